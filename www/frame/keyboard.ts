import type { AllotLab } from "./lab-element.ts";
import type { Workbench } from "./workbench.ts";

export function onKey(event: KeyboardEvent, element: AllotLab, { lab }: Workbench): void {
  const key = event.key.toLowerCase();
  if ((event.ctrlKey || event.metaKey) && (key === "z" || key === "y") && !element.locked) {
    event.preventDefault();
    lab.step(key === "y" || event.shiftKey ? "redo" : "undo");
  }
  // Outside the shadow root a key seems to come from no input, and books turn their pages on it.
  const isShortcut = event.ctrlKey || event.metaKey || event.key === "Tab" || event.key === "Escape";
  if (event.defaultPrevented || !isShortcut) event.stopPropagation();
}

/** A button that removes itself would send the keyboard back to the top of the page. */
export function keepFocus(click: MouseEvent): void {
  const around = click.composedPath().filter((node) => node instanceof Element);
  const [pressed] = around;
  if (click.detail !== 0 || !pressed) return;
  requestAnimationFrame(() => {
    const isLost = document.activeElement === document.body || pressed.matches(":disabled");
    if (!isLost || (pressed.isConnected && !pressed.matches(":disabled"))) return;
    const usable = around
      .filter((node) => node.isConnected)
      .map((node) => [...node.querySelectorAll<HTMLElement>("button:enabled")]);
    usable
      .find((buttons) => buttons.length > 0)
      ?.at(-1)
      ?.focus();
  });
}
