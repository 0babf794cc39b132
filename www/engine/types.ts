import type { Headline } from "#types/shared.ts";

export interface Envelope {
  format: 1;
  lab: string;
  title?: string;
  about?: string;
}

/** The shape of each lab's generated `Types`. */
export interface LabTypes {
  scenario: Envelope;
  report: { headline: Headline };
  question: unknown;
  answer: unknown;
}

type Keys<Union> = Union extends unknown ? keyof Union & string : never;
type At<Union, Key extends string> = Union extends Record<Key, infer Value> ? Value : never;

export type QuestionName<T extends { question: unknown }> = Keys<T["question"]>;
export type Details<T extends { question: unknown }, Name extends string> = At<T["question"], Name>;
export type Reply<T extends { answer: unknown }, Name extends string> = At<T["answer"], Name>;

/** Bad input. `path` names the field, such as `row[1][0]`, and is empty when no one field is at fault. */
export interface Fault {
  message: string;
  path: string;
}

export function faultOf(error: unknown): Fault {
  if (!(error instanceof Error)) return { message: String(error), path: "" };
  return { message: error.message, path: "path" in error ? String(error.path) : "" };
}

/** For a fault in a file or a link, where there is no field on screen to show it at. */
export const withPlace = ({ message, path }: Fault): string => (path ? `${message} (at ${path})` : message);
