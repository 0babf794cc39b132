import adaptations from "./adaptations.css?inline";
import base from "./base.css?inline";
import charts from "./charts.css?inline";
import controls from "./controls.css?inline";
import dialogs from "./dialogs.css?inline";
import layout from "./layout.css?inline";
import tables from "./tables.css?inline";

export const styles = [base, controls, layout, tables, charts, dialogs, adaptations].join("\n");
