// Carrying something to one of several places, by mouse, pen or finger.

/** A pointer that moves fewer pixels than this has clicked. */
const SLOP = 5;

/**
 * Call on `pointerdown`. `drop` hears the place under the pointer, if the element was carried to one.
 * For styling, the element has `data-carried` on its way, and the place under it has `data-over`.
 */
export function carry(down: PointerEvent, places: HTMLElement[], drop: (place: HTMLElement) => void): void {
  if (down.button !== 0) return;
  const element = down.currentTarget as HTMLElement;
  const listening = new AbortController();
  const { signal } = listening;
  let [carried, over]: [boolean, HTMLElement | undefined] = [false, undefined];

  const hover = (place: HTMLElement | undefined): void => {
    over?.toggleAttribute("data-over", false);
    place?.toggleAttribute("data-over", true);
    over = place;
  };
  const move = ({ pageX, pageY, clientX, clientY }: PointerEvent): void => {
    const [x, y] = [pageX - down.pageX, pageY - down.pageY];
    carried ||= Math.hypot(x, y) > SLOP;
    if (!carried) return;
    const isUnder = (place: HTMLElement): boolean => {
      const { left, right, top, bottom } = place.getBoundingClientRect();
      return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
    };
    hover(places.find(isUnder));
    element.toggleAttribute("data-carried", true);
    element.style.translate = `${x}px ${y}px`;
  };
  const end = (event: PointerEvent): void => {
    const place = event.type === "pointerup" ? over : undefined;
    hover(undefined);
    element.toggleAttribute("data-carried", false);
    element.style.translate = "";
    // A click follows the release at once, and after a drag it must not count.
    if (carried)
      element.addEventListener("click", (click) => click.stopImmediatePropagation(), {
        capture: true,
        signal,
      });
    setTimeout(() => listening.abort());
    if (place) drop(place);
  };

  element.setPointerCapture(down.pointerId);
  element.addEventListener("pointermove", move, { signal });
  element.addEventListener("pointerup", end, { signal });
  element.addEventListener("pointercancel", end, { signal });
}
