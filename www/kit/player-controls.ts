import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { Pause, Play, SkipBack, StepBack, StepForward } from "lucide";
import type { Player } from "../frame/player.ts";
import { button, iconButton } from "./buttons.ts";

const SPEEDS = [1, 2, 4, 0.5];

/** `caption` says what happens at the current step. */
export function playerControls(player: Player, label: string, caption?: unknown): unknown {
  const { step, steps, playing, speed } = player;
  const faster = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length] ?? 1;
  return html`<div class="player" role="group" aria-label=${label}>
    <div class="buttons">
      ${iconButton(playing ? Pause : Play, playing ? "Pause" : "Play", () => (playing ? player.pause() : player.play()), { primary: true })}
      ${iconButton(SkipBack, "First step", () => player.seek(0), { disabled: step === 0 })}
      ${iconButton(StepBack, "Step back", () => player.seek(step - 1), { disabled: step === 0 })}
      ${iconButton(StepForward, "Step forward", () => player.seek(step + 1), { disabled: player.atEnd })}
      <input
        type="range"
        aria-label="${label}, step"
        aria-valuetext="${step} of ${steps - 1}"
        min="0"
        max=${steps - 1}
        .value=${live(String(step))}
        @input=${(event: Event) => player.seek((event.target as HTMLInputElement).valueAsNumber)}
      />
      ${button(`${speed}×`, () => player.setSpeed(faster), { quiet: true, hint: "Change the speed" })}
    </div>
    ${caption === undefined ? nothing : html`<p class="caption" aria-live=${playing ? "off" : "polite"}>${caption}</p>`}
  </div>`;
}
