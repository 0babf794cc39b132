// Every URL parameter of the site and of embed.html.

const PARAMETERS = {
  lab: "The lab to open.",
  preset: "The preset to start on, by its file's name without the number.",
  theme: "light or dark; by default it follows the system.",
  hide: "Any of toolbar, about, editor, result, details and answers, parted by commas.",
  controls: "The only fields that get controls, parted by spaces.",
  locked: "Present when the inputs cannot be changed.",
  lesson: "Present for the lab's lesson, or the name of an instructor's own.",
  seed: "The seed that a lesson draws its numbers from.",
  page: "home, or instructors.",
} as const;

type Parameter = keyof typeof PARAMETERS;

export const parameter = (name: Parameter): string | null => new URLSearchParams(location.search).get(name);

/** `?lab=game&lesson` is the game lab's own lesson, and `?lesson=NAME` an instructor's. */
export function lessonInAddress(): string | undefined {
  const lesson = parameter("lesson");
  return lesson === null ? undefined : lesson || (parameter("lab") ?? "");
}
