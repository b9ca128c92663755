// react.d.ts: the elements and their attributes, for React's JSX.

import { readCatalogue } from "./catalogue.js";
import { plainAttributes, textAttributes } from "./manifest.js";

/** @import { Element } from "./catalogue.js" */

/** Coins are text alone: React sets a new array on every render, and leaves it out on a server. */
const NUMBERS = ["squares", "target"];

/** @param {string} name @param {string} type @param {string} comment */
const prop = (name, type, comment) => `  /** ${comment} */\n  "${name}"?: ${type} | null | undefined;\n`;

/** @param {Element} element */
const propsName = (element) => element.interface.replace("Element", "Props");

/** @param {Element} element */
function propsOf(element) {
  const props = [
    ...plainAttributes(element).map(({ name, type, description }) =>
      prop(name, NUMBERS.includes(name) ? "number | string" : type.text, description),
    ),
    ...textAttributes(element).map(({ name, description }) => prop(name, "string", description)),
    ...element.members
      .filter(({ sort }) => sort === "event")
      .map(({ name, type }) => {
        const advice = `Lost in hydration. Use ${name === "change" ? "`onChange`" : "a `ref`"}.`;
        return prop(`on${name}`, `((event: ${type}) => void)`, `@deprecated ${advice}`);
      }),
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
