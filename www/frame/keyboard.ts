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
