// TypeScript types and the JSON Schema, from the Rust types.

import { mkdirSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";
import { fail, output } from "../setup/shell.mjs";

const OUT = "build/types";

function printedBy(...example) {
  const json = output("cargo", ["run", "-q", ...example], { stdio: ["ignore", "pipe", "inherit"] });
  return JSON.parse(json ?? fail("The schemas could not be made."));
}

export const readSchemas = (slice) =>
  printedBy("-p", "allot-engine", "--example", "schemas", "--no-default-features", "--features", slice);

/** A reference wrapped only to carry a description would get a numbered copy of its type. */
const unwrapped = (schema) =>
  JSON.parse(JSON.stringify(schema), (_, node) =>
    node?.allOf?.length === 1 ? node.allOf[0] : node?.$ref ? { $ref: node.$ref } : node,
  );

function declare(schema, name) {
  const options = { bannerComment: "", additionalProperties: false, format: false };
  return compile({ ...unwrapped(schema), title: name }, name, options);
}

/** An editor's scenario has its defaults written out, but its exact numbers stay as they were typed. */
function asEdited(schema) {
  const { Exact } = schema.definitions ?? {};
  return Exact
    ? { ...schema, definitions: { ...schema.definitions, Exact: { type: ["number", "string"] } } }
    : schema;
}

async function writeLab({ lab, scenario, completed, report, question, answer }) {
  const parts = { written: scenario, scenario: asEdited(completed), report, question, answer };
  const typeName = (part) => part[0].toUpperCase() + part.slice(1);
  mkdirSync(`${OUT}/${lab}`, { recursive: true });
  for (const [part, schema] of Object.entries(parts)) {
    writeFileSync(`${OUT}/${lab}/${part}.ts`, await declare(schema, typeName(part)));
  }
  const fields = Object.keys(parts).map((part) => `  ${part}: import("./${part}.ts").${typeName(part)};\n`);
  writeFileSync(`${OUT}/${lab}/index.ts`, `export interface Types {\n${fields.join("")}}\n`);
}

export async function writeTypes({ labs, shared }) {
  for (const lab of labs) await writeLab(lab);
  const definitions = {};
  for (const [name, { definitions: inner, ...schema }] of Object.entries(shared)) {
    Object.assign(definitions, inner, { [name]: { ...schema, title: name } });
  }
  const properties = Object.fromEntries(
    Object.keys(shared).map((name) => [name, { $ref: `#/definitions/${name}` }]),
  );
  writeFileSync(`${OUT}/shared.ts`, await declare({ type: "object", properties, definitions }, "Shared"));
}

export function writeIndex({ labs }) {
  const fields = labs.map(({ lab }) => `  ${lab}: import("./${lab}/index.ts").Types;\n`);
  writeFileSync(`${OUT}/index.ts`, `export interface Labs {\n${fields.join("")}}\n`);
}

/** One schema for a scenario of any lab. Each lab keeps its own definitions, whose names may clash. */
export function scenarioSchema({ labs }) {
  const nested = ({ lab, scenario: { $schema: _, ...schema } }) => [
    lab,
    JSON.parse(
      JSON.stringify({ ...schema, title: lab }).replaceAll(
        '"#/definitions/',
        `"#/definitions/${lab}/definitions/`,
      ),
    ),
  ];
  return {
    $schema: labs[0].scenario.$schema,
    title: "An Allot scenario",
    oneOf: labs.map(({ lab }) => ({ $ref: `#/definitions/${lab}` })),
    definitions: Object.fromEntries(labs.map(nested)),
  };
}

export async function writeLessonTypes() {
  const { request, response } = printedBy("-p", "allot-lessons", "--example", "lesson-schemas");
  mkdirSync(`${OUT}/lessons`, { recursive: true });
  writeFileSync(`${OUT}/lessons/request.ts`, await declare(request, "Request"));
  writeFileSync(`${OUT}/lessons/response.ts`, await declare(response, "Response"));
}
