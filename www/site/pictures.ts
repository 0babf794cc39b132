// A small picture of each lab for the home page, on a 240 by 140 grid. Classes c0 to c7 are the palette.

import { svg, type SVGTemplateResult } from "lit";

type Box = [x: number, y: number, width: number, height: number, color: number];

const boxes = (list: Box[], round = 3): SVGTemplateResult[] =>
  list.map(
    ([x, y, width, height, color], order) =>
      svg`<rect class="c${color} pop" .style=${`--order: ${order}`} x=${x} y=${y} width=${width} height=${height} rx=${round} />`,
  );

const dots = (list: [x: number, y: number, radius: number, color: number][]): SVGTemplateResult[] =>
  list.map(
    ([x, y, radius, color], order) =>
      svg`<circle class="c${color} pop" .style=${`--order: ${order}`} cx=${x} cy=${y} r=${radius} />`,
  );

const game = svg`${(
  [
    [0, 0, 3, 3],
    [1, 0, 1, 4],
    [0, 1, 4, 1],
    [1, 1, 2, 2],
  ] as const
).map(
  ([column, row, mine, theirs], order) => svg`<g transform="translate(${42 + 80 * column} ${14 + 58 * row})">
    <g class="pop" .style=${`--order: ${order}`}>
      <rect class=${order === 3 ? "paper chosen" : "paper"} width="76" height="54" rx="8" />
      <text class="c0" x="24" y="35">${mine}</text><text class="c1" x="52" y="35">${theirs}</text>
    </g></g>`,
)}`;

const moves = ["00000100000", "00001000000", "00110101011", "01101010111"];
const tournament = svg`${dots(
  moves.flatMap((line, row) =>
    Array.from(
      line,
      (move, round) =>
        [25 + 19 * round, 30 + 21 * row + (row > 1 ? 17 : 0), 7.5, Number(move)] as [
          number,
          number,
          number,
          number,
        ],
    ),
  ),
)}`;

const coalitions = svg`<path class="paper" d="M120 12 L188 128 H52 Z" />
  <path class="c2 soft" d="M108 56 h26 l17 29 -12 21 H98 l-10 -17 Z" />
  <path class="wire dashed" d="M94 56 h52 M65 106 h110 M73 92 l22 36" />
  ${dots([
    [120, 12, 7, 0],
    [52, 128, 7, 1],
    [188, 128, 7, 3],
    [119, 84, 6, 2],
  ])}`;

const auction = svg`${boxes(
  [
    [40, 84, 30, 42, 0],
    [83, 22, 30, 104, 2],
    [126, 54, 30, 72, 0],
    [169, 98, 30, 28, 0],
  ],
  5,
)}
  <path class="wire dashed strong" d="M26 54 H214" /><path class="wire" d="M26 127 H214" />`;

const packing = svg`${boxes([
  [52, 70, 58, 58, 0],
  [52, 20, 48, 48, 5],
  [112, 86, 42, 42, 2],
  [112, 48, 36, 36, 4],
  [102, 16, 30, 30, 1],
  [156, 98, 30, 30, 3],
  [156, 72, 24, 24, 1],
  [150, 50, 20, 20, 0],
  [134, 28, 18, 18, 3],
  [154, 34, 14, 14, 2],
  [172, 58, 12, 12, 6],
])}<path class="wire dashed strong" d="M36 14 H204" />`;

const managers = svg`<path class="wire" d="M28 24 H120 L72 68 48 110 M72 68 96 110 M120 24 168 68 144 110 M168 68 192 110" />
  ${dots([
    [120, 24, 13, 6],
    [72, 68, 11, 0],
    [168, 68, 11, 0],
    [98, 24, 4, 1],
    [87, 24, 4, 1],
    [76, 24, 4, 1],
    [65, 24, 4, 1],
    [46, 24, 4, 1],
  ])}
  ${boxes(
    [
      [31, 104, 34, 22, 2],
      [79, 104, 34, 22, 2],
      [127, 104, 34, 22, 2],
      [175, 104, 34, 22, 2],
    ],
    5,
  )}`;

const batch = svg`${boxes([
  [24, 70, 64, 56, 0],
  [24, 44, 38, 24, 5],
  [64, 44, 24, 24, 1],
  [24, 18, 52, 24, 2],
  [90, 18, 46, 108, 4],
  [138, 88, 78, 38, 0],
  [138, 52, 42, 34, 3],
  [182, 62, 26, 24, 1],
  [138, 26, 60, 24, 2],
])}`;

const placement = svg`${[22, 90, 158].map((x) => svg`<rect class="paper" x=${x} y="16" width="60" height="92" rx="8" />`)}
  <path class="wire" d="M52 108 v18 H188 v-18 M120 108 v18" />
  ${boxes(
    [
      [29, 63, 46, 38, 0],
      [29, 23, 46, 36, 0],
      [97, 81, 46, 20, 0],
      [97, 41, 46, 36, 1],
      [165, 63, 46, 38, 2],
      [165, 41, 21, 18, 1],
      [190, 41, 21, 18, 3],
    ],
    4,
  )}`;

const lanes = [
  [34, 22, 46, 30, 40],
  [18, 52, 26, 44, 32],
  [58, 28, 20, 36, 30],
  [26, 38, 42, 18, 48],
];
const cluster = svg`${boxes(
  lanes.flatMap((lane, row) =>
    lane.map((width, at): Box => [
      30 + lane.slice(0, at).reduce((sum, each) => sum + each + 2, 0),
      18 + 27 * row,
      width,
      22,
      [0, 2, 1, 4, 3][Math.min(4, at + (row % 2))] ?? 0,
    ]),
  ),
)}
  <path class="wire strong" d="M150 8 V132" />`;

export const pictures: Record<string, SVGTemplateResult> = {
  game,
  tournament,
  coalitions,
  auction,
  packing,
  managers,
  batch,
  placement,
  cluster,
};

export const logo = svg`<rect class="c0" width="14" height="24" rx="3" />
  <rect class="c1" x="16" width="8" height="9" rx="2.5" /><rect class="c2" x="16" y="11" width="8" height="13" rx="2.5" />`;
