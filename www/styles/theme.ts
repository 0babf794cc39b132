// The colours, defined once for CSS and for the charts. The series follow Okabe and Ito's palette for
// colour-blind readers, darkened or lightened to stand out on each background.

import type { ReactiveController, ReactiveControllerHost } from "lit";

const light = {
  ground: 0xf4f5f8,
  paper: 0xffffff,
  ink: 0x1a2030,
  muted: 0x576074,
  line: 0xdfe3ea,
  edge: 0x868fa1,
  accent: 0x3350d4,
  good: 0x0a7250,
  warn: 0x8f5600,
  bad: 0xbb2a2a,
  series: [0x1674c1, 0xdb8300, 0x0a9a72, 0xc85a9e, 0x7357c8, 0x3fa7dc, 0xcf4f1b, 0x77808f],
};

export type Palette = typeof light;

const dark: Palette = {
  ground: 0x10141c,
  paper: 0x1a202b,
  ink: 0xe9ecf3,
  muted: 0xa3acbe,
  line: 0x303847,
  edge: 0x707b90,
  accent: 0x94a8ff,
  good: 0x55d3a3,
  warn: 0xf0b452,
  bad: 0xff8e88,
  series: [0x4ba0ee, 0xf0a52e, 0x2fc397, 0xe68ac2, 0xa68ff5, 0x8ad6f7, 0xf57d4d, 0x9aa4b5],
};

const palettes = { light, dark };
type ThemeName = keyof typeof palettes;

/** A series' colour in CSS, the same that the charts give to that place. */
export const seriesColor = (place: number): string => `var(--series-${place % light.series.length})`;

export function variablesOf(name: ThemeName): string {
  const { series, ...tones } = palettes[name];
  const colors = [
    ...Object.entries(tones),
    ...series.map((color, place) => [`series-${place}`, color] as const),
  ];
  const lines = colors.map(([key, color]) => `--${key}: #${color.toString(16).padStart(6, "0")};`);
  return `color-scheme: ${name}; ${lines.join(" ")}`;
}

export const paletteAround = (element: Element): Palette =>
  element.closest<HTMLElement>(".allot")?.style.colorScheme === "dark" ? dark : light;

const prefersDark = (): MediaQueryList => matchMedia("(prefers-color-scheme: dark)");

/** Follows an element's `theme` attribute, or else the system. */
export class Appearance implements ReactiveController {
  readonly #system = prefersDark();
  readonly #changed = (): void => this.host.requestUpdate();

  constructor(private readonly host: ReactiveControllerHost & { theme: string | null }) {
    host.addController(this);
  }

  get name(): ThemeName {
    const { theme } = this.host;
    return theme === "light" || theme === "dark" ? theme : this.#system.matches ? "dark" : "light";
  }

  get variables(): string {
    return variablesOf(this.name);
  }

  hostConnected(): void {
    this.#system.addEventListener("change", this.#changed);
  }

  hostDisconnected(): void {
    this.#system.removeEventListener("change", this.#changed);
  }
}
