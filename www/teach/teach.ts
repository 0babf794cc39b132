import { readNumber } from "#engine";
import type { Request } from "#types/lessons/request.ts";
import type { Response } from "#types/lessons/response.ts";
import { Runner } from "../engine/runner.ts";
import { engineFor } from "../engine/source.ts";
import { type Details, faultOf, type QuestionName, type Reply } from "../engine/types.ts";

interface Teaching {
  question: Request;
  answer: Response;
}

/** In a worker of its own, since a file that is being marked may hold anything. */
export async function teach<Name extends QuestionName<Teaching>>(
  name: Name,
  details: Details<Teaching, Name>,
) {
  const request = JSON.stringify({ [name]: details });
  const response = await Runner.once(await engineFor("all"), (engine) => engine.teach(request));
  return (JSON.parse(response) as Record<Name, Reply<Teaching, Name>>)[name];
}

/** The engine's reader of typed numbers, so that a bad seed is refused in its words. */
export function seedIn(text: string): number {
  try {
    return readNumber(text);
  } catch (error) {
    throw new Error(`The seed cannot be read. ${faultOf(error).message}`, { cause: error });
  }
}
