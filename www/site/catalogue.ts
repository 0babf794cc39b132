// The labs as the site presents them, in the order of a course.

export interface LabInfo {
  name: string;
  title: string;
  question: string;
  part: string;
}

const PARTS = [
  "When everyone chooses for themselves",
  "When a scheduler decides",
  "All of it together",
] as const;

export const catalogue: LabInfo[] = (
  [
    ["game", "Games", "Why do two executors hoard memory when both would gain by releasing it?", 0],
    ["tournament", "Tournaments", "When do repetition and reputation make cooperation pay?", 0],
    ["coalitions", "Coalitions", "What is each member’s fair share of a joint gain or cost?", 0],
    ["auction", "Auctions", "Which price rule makes an honest bid the best bid?", 0],
    ["packing", "Packing", "How tightly can jobs fit into time × processors?", 1],
    ["managers", "Manager trees", "How deep must a tree of managers be to carry a stream of jobs?", 1],
    ["batch", "Batch queues", "Which queue policy suits this pool of jobs, and by what measure?", 1],
    ["placement", "VM placement", "Where should a cluster’s virtual machines sit?", 1],
    [
      "cluster",
      "The cluster",
      "Do auctions, Shapley shares and reputation beat first come, first served?",
      2,
    ],
  ] as const
).map(([name, title, question, part]) => ({ name, title, question, part: PARTS[part] }));

export const labInfo = (name: string | null): LabInfo | undefined =>
  catalogue.find((lab) => lab.name === name);
