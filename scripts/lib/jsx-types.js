// react.d.ts: the elements and their attributes, for React's JSX.

import { readCatalogue } from "./catalogue.js";
import { plainAttributes, textAttributes } from "./manifest.js";

/** @import { Element } from "./catalogue.js" */

/**
 * Until the script has loaded React writes a prop as its text, so a BigInt or an array would not do for a board.
 * @type {Record<string, string>}
 */
const PROP_TYPES = {
  squares: "number | string",
  heads: "string | readonly (number | string)[]",
  target: "number | string",
};

/** @param {string} name @param {string} type @param {string} comment */
const prop = (name, type, comment) => `  /** ${comment} */\n  "${name}"?: ${type} | null | undefined;\n`;

/** @param {Element} element */
const propsName = (element) => element.interface.replace("Element", "Props");

/** @param {Element} element */
function propsOf(element) {
  const props = [
    ...plainAttributes(element).map(({ name, type, description }) =>
      prop(name, PROP_TYPES[name] ?? type.text, description),
    ),
    ...textAttributes(element).map((one) =>
      prop(one.name, "string", "deprecated" in one ? `@deprecated ${one.deprecated}` : one.description),
    ),
    ...element.members
      .filter(({ sort }) => sort === "event")
      .map(({ name, type, description }) => prop(`on${name}`, `((event: ${type}) => void)`, description)),
  ];
  return `interface ${propsName(element)} extends Usual<${element.interface}> {\n${props.join("")}}\n`;
}

export function jsxTypes() {
  const elements = readCatalogue();
  return `import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { Detail, ${elements.map((element) => element.interface).join(", ")} } from "./explainer.js";

type Usual<T> = DetailedHTMLProps<HTMLAttributes<T>, T>;

${elements.map(propsOf).join("\n")}
declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
${elements.map((element) => `      "${element.tag}": ${propsName(element)};`).join("\n")}
    }
  }
}

export {};
`;
}
