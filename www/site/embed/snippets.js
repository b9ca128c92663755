// What to paste on each platform. No snippet has a comment, a blank line or an inline script.

import { packFile, say } from "./language.js";
import { escaped, written } from "./markup.js";
import { FRAME_TITLE } from "./messages.js";

/** @import { Widget } from "./widget.js" */
/** @import { Space } from "./space.js" */
/** @typedef {Space & { widget: Widget, folder: string, fallback: string }} Parts `folder` ends in a slash. */

/** A script's attributes. XHTML takes none without a value. @param {string} src */
const loading = (src) => written({ async: "async", src });

/**
 * The fallback holds the space, so the space goes when the fallback does. The `div` stops Markdown
 * from wrapping the tag in a paragraph.
 * @param {Parts} parts
 * @param {{ onElement?: string, onFallback?: string, scriptTag?: string, onScript?: string }} [extras]
 */
function script({ widget, folder, height, fallback }, extras) {
  const space = ` style="display:flow-root;width:100%;height:0;margin-bottom:1em;padding-bottom:${height}"`;
  const { onElement = "", onFallback = space, scriptTag = "script", onScript = "" } = extras ?? {};
  const files = [packFile(widget), widget.script].filter(Boolean);
  const scripts = files.map((file) => `<${scriptTag}${onScript}${loading(folder + file)}></${scriptTag}>`);
  return `<div>
  <${widget.tag}${onElement}${written(widget.attributes)}>
    <span${onFallback}>${escaped(fallback)}</span>
  </${widget.tag}>
  ${scripts.join("\n  ")}
</div>`;
}

/** @param {Parts} parts @param {string} [helper] */
function frame({ widget, folder, height, phoneHeight }, helper = "") {
  // Two pixels spare a scrollbar for a rounding error. `height` serves platforms that drop styles.
  const fitted = `calc(2px + ${height.replace(/(\d)%/g, "$1cqw")})`;
  const attributes = {
    src: frameLink(widget, folder),
    title: say(widget, FRAME_TITLE),
    // Only the game copies and shares. A browser that cannot share warns in the console of every page that asks.
    ...(widget.tag === "coin-game" && { allow: "clipboard-write; web-share" }),
    width: "100%",
    height: phoneHeight + 2,
    style: `display:block;border:0;color-scheme:light;height:${fitted}`,
  };
  return `<div style="container-type:inline-size;width:100%;margin-bottom:1em">
  <iframe${written(attributes)}></iframe>${helper}
</div>`;
}

/** With `target` first and `board` last, a cut anywhere leaves a target with no coins. @param {Widget["attributes"]} attributes */
const queryOf = ({ target, ...others }) => new URLSearchParams({ ...(target && { target }), ...others });

/** @param {Widget} widget @param {string} folder */
const frameLink = ({ attributes }, folder) => `${folder}embed.html?${queryOf(attributes)}`;

/** The live board for a picture. The explainer is in English, and would give a hidden answer away. @param {Widget} widget @param {string} folder */
export function liveLink(widget, folder) {
  const { answer, tails, theme, ...position } = widget.attributes;
  return answer || position.lang ? frameLink(widget, folder) : `${folder}index.html?${queryOf(position)}`;
}

/** The rule that gives `coin-puzzle-space` its height for this widget. @param {Parts} parts */
export function spaceRule({ widget, height }) {
  const conditions = ["kind", "player", "squares"].map((name) => {
    const value = widget.attributes[name];
    return value ? `[${name}="${value}"]` : "";
  });
  const fallback = `${widget.tag}.coin-puzzle-space${conditions.join("")}:not(:defined) > span`;
  // This way round, a browser that does not know `scripting` holds the space too.
  return `${fallback} {
  display: flow-root;
  width: 100%;
  height: 0;
  margin-bottom: 1em;
  padding-bottom: ${height};
}
@media (scripting: none) {
  ${fallback} { height: auto; padding: 0; }
}`;
}

/** @type {Record<string, (parts: Parts) => string>} */
export const SNIPPETS = {
  html: script,
  ghost: script,
  mkdocs: script,
  wordpress: ({ widget }) => `[coin-puzzle${written(widget.attributes)}]`,
  // The blog may live under a base path, which only Jekyll knows.
  jekyll: (parts) => script(parts).replace(/ src="(\/[^"]*)"/g, ` src="{{ '$1' | relative_url }}"`),
  jupyter: (parts) => `%%html\n${script(parts)}`,
  astro: (parts) => script(parts, { onScript: " is:inline" }),
  // A page is a Vue template, which refuses a script tag and takes an unknown tag for a component.
  vitepress: (parts) => script(parts, { onElement: " v-pre", scriptTag: "component", onScript: ' is="script"' }),
  // A book has no top folder, and many readers run no scripts, so a space held there would stay empty.
  epub: (parts) => script({ ...parts, folder: "" }, { onFallback: "" }),
  mdx: (parts) =>
    script(parts, {
      onFallback: ` style={{ display: "flow-root", width: "100%", height: 0, marginBottom: "1em", paddingBottom: "${parts.height}" }}`,
    }),
  quarto: (parts) => `\`\`\`{=html}\n${script(parts)}\n\`\`\``,
  csp: (parts) => script(parts, { onElement: ' class="coin-puzzle-space"', onFallback: "" }),
  hugo({ widget, folder, height, fallback }) {
    const parameters = { ...widget.attributes, ...(folder !== "/" && { src: folder + widget.script }), space: height };
    return `{{< coin-puzzle${written(parameters)} >}}${fallback}{{< /coin-puzzle >}}`;
  },
  frame,
  "fitted-frame": (parts) => frame(parts, `\n  <script${loading(`${parts.folder}coin-frame.js`)}></script>`),
};
