// Writes text and attributes safely into HTML or SVG.

/** @param {string} text */
export const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;");

/** @param {Record<string, string | number>} attributes */
export const written = (attributes) =>
  Object.entries(attributes)
    .map(([name, value]) => ` ${name}="${escaped(`${value}`)}"`)
    .join("");

/** @param {string} name @param {Record<string, string | number>} attributes @param {string} [content] Markup. */
export const tag = (name, attributes, content = "") => `<${name}${written(attributes)}>${content}</${name}>`;
