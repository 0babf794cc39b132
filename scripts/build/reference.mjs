// docs/scenarios.md, from the doc comments of the Rust types. The lint checks that it is current.

const ENVELOPE = ["format", "lab", "title", "about", "$schema"];

const OPENING = `# Scenarios

This page is generated from the Rust types, as are \`dist/schema.json\` and the package's TypeScript types, which also describe
the reports.

A scenario is a JSON object with \`"format": 1\` and a \`lab\`, and it may have a \`title\` and an \`about\`. A field that is not
listed here is an error. An *exact* number may be written \`3\`, \`0.1\` or \`"8/3"\`.`;

const cell = (text = "") => text.replaceAll("\n", " ").replaceAll("|", String.raw`\|`);
const code = (value) => `\`${typeof value === "string" ? value : JSON.stringify(value)}\``;
const alternatives = (schema) => schema.oneOf ?? schema.anyOf ?? schema.allOf;

function typeOf(schema) {
  if (schema.$ref)
    return schema.$ref
      .split("/")
      .at(-1)
      .replace(/^Exact$/, "exact");
  if ("const" in schema) return code(schema.const);
  if (schema.enum) return schema.enum.map(code).join(", ");
  if (alternatives(schema)) return alternatives(schema).map(typeOf).filter(Boolean).join(" or ");
  const named = {
    array: () => `list of ${[schema.items].flat().map(typeOf).join(", ")}`,
    object: () =>
      schema.additionalProperties ? `names to ${typeOf(schema.additionalProperties)}` : "object",
    integer: () => "whole number",
    string: () => "text",
    null: () => "",
  };
  return [schema.type ?? "any"]
    .flat()
    .map((type) => named[type]?.() ?? type)
    .filter(Boolean)
    .join(" or ");
}

const table = (heading, rows) =>
  [heading, heading.map(() => "---"), ...rows].map((row) => `| ${row.map(cell).join(" | ")} |`).join("\n");

function fields({ properties, required = [] }, skipped = []) {
  const fallback = (name, field) => {
    if (required.includes(name)) return "required";
    if (field.default === undefined || field.default === null) return "";
    return code(field.default).length > 60 ? "see the type" : code(field.default);
  };
  const rows = Object.entries(properties).filter(([name]) => !skipped.includes(name));
  return table(
    ["Field", "Type", "Default", "Meaning"],
    rows.map(([name, field]) => [code(name), typeOf(field), fallback(name, field), field.description]),
  );
}

function definition(schema) {
  if (schema.properties) return fields(schema);
  const cases = alternatives(schema);
  if (cases?.some((each) => each.properties))
    return cases
      .map((each) => [each.description, definition(each)].filter(Boolean).join("\n\n"))
      .join("\n\n");
  return cases
    ? table(
        ["Value", "Meaning"],
        cases.map((each) => [typeOf(each), each.description]),
      )
    : typeOf(schema);
}

function section({ lab, scenario, question, exercises }) {
  const types = Object.entries(scenario.definitions ?? {}).filter(([name]) => name !== "Exact");
  const questions = alternatives(question).map(({ properties, description }) => {
    const [[name, details]] = Object.entries(properties);
    return [
      code(name),
      Object.keys(details.properties ?? {})
        .map(code)
        .join(", "),
      description,
    ];
  });
  return [
    `## \`${lab}\``,
    fields(scenario, ENVELOPE),
    ...types.flatMap(([name, schema]) =>
      [`### ${name}`, schema.description ?? [], definition(schema)].flat(),
    ),
    "### Questions and exercises",
    table(["Question", "Fields", "Answer"], questions),
    `Exercises: ${exercises.map(code).join(", ")}.`,
  ];
}

export const reference = ({ labs }) => `${[OPENING, ...labs.flatMap(section)].join("\n\n")}\n`;
