import { run } from "allot-lab";
import "allot-lab/element";

const scenario = { format: 1, lab: "game", row: [[5, 0], [8, 1]], column: [[5, 8], [0, 1]] };

document.querySelector("allot-lab").scenario = scenario;
document.querySelector("output").value = (await run(scenario)).headline.finding;
