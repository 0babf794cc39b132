// Carrying a machine to another host by mouse, pen or finger.

/** A pointer that moves fewer pixels than this has clicked. */
const SLOP = 5;

/** Call on `pointerdown`. `drop` hears the host under the pointer, if the machine was carried to one. */
export function carry(down: PointerEvent, drop: (host: number) => void): void {
  if (down.button !== 0) return;
  const machine = down.currentTarget as HTMLElement;
  const hosts = [...(machine.closest(".rack")?.querySelectorAll<HTMLElement>(".host") ?? [])];
  const listening = new AbortController();
  const { signal } = listening;
  let [carried, over]: [boolean, HTMLElement | undefined] = [false, undefined];

  const hover = (host: HTMLElement | undefined): void => {
    over?.toggleAttribute("data-over", false);
    host?.toggleAttribute("data-over", true);
    over = host;
  };
  const move = ({ pageX, pageY, clientX, clientY }: PointerEvent): void => {
    const [x, y] = [pageX - down.pageX, pageY - down.pageY];
    carried ||= Math.hypot(x, y) > SLOP;
    if (!carried) return;
    const isUnder = (host: HTMLElement): boolean => {
      const { left, right, top, bottom } = host.getBoundingClientRect();
      return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
    };
    hover(hosts.find(isUnder));
    machine.toggleAttribute("data-carried", true);
    machine.style.translate = `${x}px ${y}px`;
  };
  const end = (event: PointerEvent): void => {
    const host = event.type === "pointerup" ? over : undefined;
    hover(undefined);
    machine.toggleAttribute("data-carried", false);
    machine.style.translate = "";
    // A click follows the release at once, and after a drag it must not select the machine.
    if (carried)
      machine.addEventListener("click", (click) => click.stopImmediatePropagation(), {
        capture: true,
        signal,
      });
    setTimeout(() => listening.abort());
    if (host) drop(Number(host.dataset.host));
  };

  machine.setPointerCapture(down.pointerId);
  machine.addEventListener("pointermove", move, { signal });
  machine.addEventListener("pointerup", end, { signal });
  machine.addEventListener("pointercancel", end, { signal });
}
