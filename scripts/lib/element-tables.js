// docs/elements.md: the catalogue as tables.

import { readCatalogue } from "./catalogue.js";
import { manifest } from "./manifest.js";

/** @param {string} title @param {string[]} head @param {(string | undefined)[][]} rows */
function table(title, head, rows) {
  const lines = [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |\n`);
  return rows.length ? `\n### ${title}\n\n${lines.join("")}` : "";
}

const code = (name = "") => name && `\`${name}\``;
const values = (type = "") => (type.includes("'") ? type.replaceAll("'", "`").replaceAll(" |", ",") : type);

export function elementTables() {
  const elements = manifest().modules.flatMap(({ declarations }) => declarations);
  const kinds = readCatalogue().flatMap(({ kinds }) => kinds);
  const figures = kinds.map(({ name, summary, attributes }) => {
    const steps = attributes.find(({ name }) => name === "step")?.menu ?? [];
    return [code(name), summary, steps.map(({ value, title }) => `${code(value)} (${title})`).join(", ")];
  });
  const sections = elements.map(({ tagName, description, attributes, members, events, cssParts }) => {
    const plain = attributes.filter(({ name }) => !name.startsWith("text-"));
    const rows = (/** @type {{ name: string, description: string }[]} */ all) =>
      all.map(({ name, description }) => [code(name), description]);
    // Every element has the first one's parts.
    const isOwn = (/** @type {{ name: string }} */ part) =>
      tagName === elements[0]?.tagName || !elements[0]?.cssParts.some(({ name }) => name === part.name);
    return [
      `\n## \`<${tagName}>\`\n\n${description}\n`,
      table("Kinds", ["`kind`", "Shows", "Values of `step`"], tagName === "coin-figure" ? figures : []),
      table(
        "Attributes",
        ["Name", "Values", "Default", "Meaning"],
        plain.map((one) => [code(one.name), values(one.type.text), code(one.default), one.description]),
      ),
      table("Properties and methods", ["Name", "Meaning"], rows(members)),
      table("Events", ["Name", "Meaning"], rows(events)),
      table("Parts", ["Name", "Meaning"], rows(cssParts.filter(isOwn))),
    ].join("");
  });
  return `# Element tables

The build writes this page from the widgets' own catalogue, so do not edit it. For examples, see
[reference.md](reference.md) and [figures.md](figures.md). Every \`text-*\` attribute is in \`custom-elements.json\`.
The figures and the game also have the parts of \`<coin-puzzle>\`, wherever they show such a thing.
${sections.join("")}`;
}
