// What to paste on each platform. No snippet has a comment, a blank line or an inline script.

import { packFile, say } from "./language.js";
import { escaped, tag, written } from "./markup.js";
import { FRAME_TITLE, LIVE_LINK } from "./messages.js";

/** @import { Widget } from "./widget.js" */
/** @import { Space } from "./space.js" */
/** @import { Picture } from "../../entries/embed-picture.js" */
/**
 * `folder` ends in a slash. `link` is where the widget is live, and is empty for the post itself.
 * @typedef {Space & { widget: Widget, folder: string, fallback: string, link?: string, picture?: Picture & { src: string } }} Parts
 */
/** @typedef {(css: string) => string} Styler Writes a `style` attribute. */

/** @type {Styler} */
const inline = (style) => written({ style });
/** @type {Styler} */
const unstyled = () => "";
/** @type {Styler} */
function asObject(css) {
  const pairs = css.split(";").map((pair) => pair.split(":"));
  const fields = pairs.map(
    ([name = "", value]) => `${name.replace(/-(.)/g, (_, next) => next.toUpperCase())}: "${value}"`,
  );
  return ` style={{ ${fields.join(", ")} }}`;
}

/** A script's attributes. XHTML takes none without a value. @param {string} src */
const loading = (src) => written({ async: "async", src });

/** The picture, linked to the live widget, or else a sentence and that link. @param {Parts} parts @param {Styler} styled */
function standIn({ widget, fallback, link, picture, wideHeight }, styled) {
  const linked = (/** @type {string} */ markup) => (link === undefined ? markup : tag("a", { href: link }, markup));
  if (!picture) return escaped(fallback) + (link === undefined ? "" : ` ${linked(escaped(say(widget, LIVE_LINK)))}`);
  // A picture shows whole what the widget scrolls, and must still fit in the widget's space.
  const scale = Math.min(1, wideHeight / picture.height);
  const [width, height] = [Math.floor(picture.width * scale), Math.floor(picture.height * scale)];
  const image = written({ src: picture.src, alt: picture.alt, width, height });
  return linked(`<img${image}${styled("display:block;margin:0 auto;max-width:100%;height:auto")} />`);
}

/**
 * Holds the widget's height beside the stand-in. An empty canvas does that, because with scripts off a canvas is a
 * plain inline element, whose padding takes no room.
 * @param {Parts} parts @param {Styler} styled
 */
function inSpace(parts, styled) {
  const strut = styled(`display:inline;width:0;vertical-align:top;padding-top:${parts.height}`);
  const beside = `<span${styled("display:inline-block;width:100%;vertical-align:top")}>${standIn(parts, styled)}</span>`;
  return `<span${styled("display:flow-root;width:100%;margin-bottom:1em")}><canvas width="0" height="0"${strut}></canvas>${beside}</span>`;
}

/**
 * The fallback holds the space, so the space goes when the fallback does. The `div` stops Markdown
 * from wrapping the tag in a paragraph.
 * @param {Parts} parts
 * @param {{ onElement?: string, inside?: string, scriptTag?: string, onScript?: string }} [extras]
 */
function script(parts, { onElement = "", inside = inSpace(parts, inline), scriptTag = "script", onScript = "" } = {}) {
  const { widget, folder } = parts;
  const files = [packFile(widget), widget.script].filter(Boolean);
  const scripts = files.map((file) => `<${scriptTag}${onScript}${loading(folder + file)}></${scriptTag}>`);
  return `<div>
  <${widget.tag}${onElement}${written(widget.attributes)}>
    ${inside}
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

/**
 * With `target` first and `board` last, a cut anywhere leaves a target with no coins. So even a scene that uses none gets one.
 * @param {Widget["attributes"]} attributes
 */
const queryOf = (attributes) => new URLSearchParams({ ...(attributes.board && { target: "0" }), ...attributes });

/** @param {Widget} widget @param {string} folder */
const frameLink = ({ attributes }, folder) => `${folder}embed.html?${queryOf(attributes)}`;

/** Where a widget is live. The explainer is in English, and would give a hidden answer away. @param {Widget} widget @param {string} folder */
export function liveLink(widget, folder) {
  const { answer, tails, theme, ...position } = widget.attributes;
  const isExplained = widget.tag === "coin-puzzle" && position.board && !answer && !position.lang;
  return isExplained ? `${folder}index.html?${queryOf(position)}` : frameLink(widget, folder);
}

/** The rule that gives `coin-puzzle-space` its height for this widget. @param {Parts} parts */
export function spaceRule({ widget, height }) {
  const conditions = ["kind", "player", "step", "squares"].map((name) => {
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
${fallback} img { max-width: 100%; height: auto; }
@media (scripting: none) {
  ${fallback} { height: auto; padding: 0; }
}`;
}

/** @type {Record<string, (parts: Parts) => string>} */
export const SNIPPETS = {
  html: script,
  ghost: script,
  mkdocs: script,
  wordpress({ widget, picture }) {
    const opening = `[coin-puzzle${written({ ...widget.attributes, ...(picture && { picture: picture.src }) })}]`;
    return picture ? `${opening}${picture.alt}[/coin-puzzle]` : opening;
  },
  // The blog may live under a base path, which only Jekyll knows.
  jekyll: (parts) => script(parts).replace(/ src="(\/[^"]*)"/g, ` src="{{ '$1' | relative_url }}"`),
  jupyter: (parts) => `%%html\n${script(parts)}`,
  astro: (parts) => script(parts, { onScript: " is:inline" }),
  // A page is a Vue template, which refuses a script tag and takes an unknown tag for a component.
  vitepress: (parts) => script(parts, { onElement: " v-pre", scriptTag: "component", onScript: ' is="script"' }),
  // A book has no top folder, and many readers run no scripts, so a space held there would stay empty.
  epub: (parts) =>
    script({ ...parts, folder: "" }, { inside: standIn({ ...parts, link: parts.link || undefined }, inline) }),
  mdx: (parts) => script(parts, { inside: inSpace(parts, asObject) }),
  quarto: (parts) => `\`\`\`{=html}\n${script(parts)}\n\`\`\``,
  csp: (parts) =>
    script(parts, { onElement: ' class="coin-puzzle-space"', inside: `<span>${standIn(parts, unstyled)}</span>` }),
  hugo(parts) {
    const { widget, folder, height } = parts;
    const parameters = { ...widget.attributes, ...(folder !== "/" && { src: folder + widget.script }), space: height };
    return `{{< coin-puzzle${written(parameters)} >}}${standIn(parts, inline)}{{< /coin-puzzle >}}`;
  },
  frame,
  "fitted-frame": (parts) => frame(parts, `\n  <script${loading(`${parts.folder}coin-frame.js`)}></script>`),
};
