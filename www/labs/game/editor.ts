import {
  button,
  download,
  exactField,
  faultOf,
  foldedGroup,
  group,
  iconButton,
  note,
  numberField,
  range,
  row,
  slider,
  swatch,
  textField,
} from "#kit";
import type { Scenario } from "#types/game/scenario.ts";
import { html, nothing } from "lit";
import { Download, Plus, X } from "lucide";
import { type GameLab, type Side, SIDES } from "./types.ts";

const MATRICES = ["row", "column"] as const;
const NAMES = ["row_strategies", "column_strategies"] as const;

export function editor(lab: GameLab): unknown {
  const { fields } = lab;
  const last = lab.solved?.report.strategies.map((names) => names.at(-1)) ?? [];
  const player = (side: Side): unknown =>
    textField(fields.at("players").at(side), { label: side === 0 ? "Row player" : "Column player" });
  return [
    group("Payoffs", fields.at("row").offered ? matrix(lab) : nothing),
    group(
      "Change the incentives",
      slider(fields.at("fine"), {
        label: `Fine for ${[...new Set(last)].join(" or ")}`,
        hint: "Each player pays it for choosing their last strategy.",
        min: 0,
        max: 5,
        step: 0.05,
        exact: true,
      }),
    ),
    foldedGroup(
      "More options",
      row(SIDES.map(player)),
      numberField(fields.at("budget"), {
        label: "Budget",
        unit: "corners",
        hint: "Raise it if the list of equilibria is partial, which can happen only beyond 12 × 12.",
      }),
      button("Save for Gambit (.nfg)", (event) => void saveNfg(lab, event), { icon: Download }),
    ),
  ];
}

async function saveNfg(lab: GameLab, click: Event): Promise<void> {
  const [title, cause] = [lab.scenario.title ?? "Game", { target: click.target }];
  const text = await lab.ask("nfg", { title });
  if (text !== undefined) download(cause, title, "nfg", text);
}

function matrix(lab: GameLab): unknown {
  const { fields, scenario } = lab;
  const counts = [scenario.row.length, scenario.row[0]?.length ?? 0] as const;
  const players = lab.solved?.report.players ?? [];
  const heading = (side: Side, index: number): unknown => {
    const label = `${MATRICES[side]} ${index + 1}`;
    const rename = (name: string): void => {
      const names = range(counts[side]).map((at) =>
        at === index ? name : (scenario[NAMES[side]][at] ?? ""),
      );
      lab.edit({ ...scenario, [NAMES[side]]: names }, label);
    };
    return html`<div class="strategy">
      <input
        type="text"
        dir="auto"
        aria-label="Name of ${label}"
        placeholder="${side === 0 ? "R" : "C"}${index + 1}"
        .value=${scenario[NAMES[side]][index] ?? ""}
        @input=${(event: Event) => rename((event.target as HTMLInputElement).value)}
      />
      ${iconButton(X, `Remove ${label}`, () => lab.edit(without(scenario, side, index)), { disabled: counts[side] < 2 })}
    </div>`;
  };
  const payoff = (side: Side, r: number, c: number): unknown =>
    exactField(fields.at(MATRICES[side]).at(r).at(c), {
      label: `${side === 0 ? "Row" : "Column"} player’s payoff in row ${r + 1}, column ${c + 1}`,
      bare: true,
    });
  return html`<div class="control stack">
    ${note(html`In each cell: ${swatch(0)}${players[0]}, then ${swatch(1)}${players[1]}.`)}
    <div class="scroller">
      <table class="payoffs ${counts[1] > 3 ? "broad" : ""}" aria-label="Payoffs">
        <tr>
          <td></td>
          ${range(counts[1]).map((c) => html`<td class="side-1">${heading(1, c)}</td>`)}
        </tr>
        ${range(counts[0]).map(
          (r) =>
            html`<tr>
              <td class="side-0">${heading(0, r)}</td>
              ${range(counts[1]).map((c) => html`<td><div class="pair">${SIDES.map((side) => payoff(side, r, c))}</div></td>`)}
            </tr>`,
        )}
      </table>
    </div>
    ${MATRICES.map((name) => faultOf(fields.at(name)))}
    <div class="buttons">
      ${SIDES.map((side) => button(`Add ${MATRICES[side]}`, () => lab.edit(widened(scenario, side)), { icon: Plus }))}
    </div>
  </div>`;
}

function widened(scenario: Scenario, side: Side): Scenario {
  const grow = (lines: Scenario["row"]): Scenario["row"] =>
    side === 0 ? [...lines, (lines[0] ?? []).map(() => 0)] : lines.map((line) => [...line, 0]);
  return { ...scenario, row: grow(scenario.row), column: grow(scenario.column) };
}

function without(scenario: Scenario, side: Side, index: number): Scenario {
  const shrink = (lines: Scenario["row"]): Scenario["row"] =>
    side === 0 ? lines.toSpliced(index, 1) : lines.map((line) => line.toSpliced(index, 1));
  const names = scenario[NAMES[side]].toSpliced(index, 1);
  return { ...scenario, row: shrink(scenario.row), column: shrink(scenario.column), [NAMES[side]]: names };
}
