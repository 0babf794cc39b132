// Everything that a lab's views are built from. docs/extending.md shows them in use.

export type { Lab, Solved } from "../frame/lab.ts";
export type { Player } from "../frame/player.ts";
export type { Answer } from "../frame/questions.ts";
export type { Ref } from "../frame/ref.ts";
export { recall, remember } from "../frame/memory.ts";
export type { LabView } from "../frame/view.ts";
export { seriesColor } from "../styles/theme.ts";
export { button, icon, iconButton, whyButton } from "./buttons.ts";
export { carry } from "./carry.ts";
export { chart } from "./chart/element.ts";
export { type ChartSpec, type Handle, type MarkSpec, through } from "./chart/spec.ts";
export { checkbox, checklist, type Choice, type Choosable, local, segmented, select } from "./choices.ts";
export { download } from "./download.ts";
export { exactField, type FieldOptions, numberField, seedField, slider, textField } from "./fields.ts";
export { fold, sectionOrFold } from "./fold.ts";
export {
  duration,
  exact,
  exactWithDecimal,
  interval,
  number,
  percent,
  powerBelow,
  range,
  toNumber,
} from "./format.ts";
export { listEditor } from "./list-editor.ts";
export {
  answered,
  badge,
  faultOf,
  foldedGroup,
  group,
  note,
  progress,
  row,
  section,
  swatch,
} from "./panels.ts";
export { playerControls } from "./player-controls.ts";
export { type Cell, type Column, table } from "./table.ts";
export { formula, working } from "./working.ts";
