import type { Request } from "#types/lessons/request.ts";
import type { Response } from "#types/lessons/response.ts";
import { Runner } from "../engine/runner.ts";
import { engineFor } from "../engine/source.ts";
import type { Details, QuestionName, Reply } from "../engine/types.ts";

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
