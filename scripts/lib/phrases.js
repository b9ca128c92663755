// Reads the `phrases!` blocks of src/view, and works out which widgets say each phrase.

import { readdir, readFile } from "node:fs/promises";
import { at } from "./paths.js";

/** @typedef {{ tag: string, kind?: string, key: string, english: string }} Phrase No `kind` means any. */
/** @typedef {Pick<Phrase, "tag" | "kind">} Speaker */

const STRING = String.raw`"((?:[^"\\]|\\[^])*)"`;
/** A block ends at the first closing brace that begins a line. */
const BLOCK = /^phrases! \{$[\s\S]*?^\}/gm;
const ENTRY = new RegExp(String.raw`${STRING}\s*=\s*${STRING};`, "g");

/** The values of `<coin-figure kind>`. */
export async function kinds() {
  const source = await readFile(at("src/widget/kinds.rs"), "utf8");
  return [...source.matchAll(/\("([\w-]+)", open::/g)].map(([, kind]) => String(kind));
}

/** The text of a Rust string literal. @param {string} literal */
function unescaped(literal) {
  return literal.replace(/\\(?:u\{(\w+)\}|\n\s*|(.))/g, (_, code, letter = "") =>
    code ? String.fromCodePoint(Number.parseInt(code, 16)) : letter.replace("n", "\n").replace("t", "\t"),
  );
}

/** @param {string} path A file of src/view. @param {string[]} kinds */
async function readView(path, kinds) {
  const [top, ...inner] = path.replace(/([\\/]mod)?\.rs$/, "").split(/[\\/]/);
  return {
    path,
    top,
    /** How one figure's source names this part of the figures, such as `any_size::odd_boards`. */
    module: inner.join("::"),
    kind: top === "figures" ? kinds.find((kind) => kind === inner[0]?.replaceAll("_", "-")) : undefined,
    source: await readFile(at("src/view", path), "utf8"),
  };
}

/** @typedef {Awaited<ReturnType<typeof readView>>} View */

/** Who draws with a file. @param {View} view @param {View[]} views @returns {Speaker[]} */
function speakersOf(view, views) {
  const [puzzle, figure, game] = [{ tag: "coin-puzzle" }, { tag: "coin-figure" }, { tag: "coin-game" }];
  if (view.top === "two_boards") return [puzzle];
  if (view.top === "game") return [game];
  if (view.top === "board") return [puzzle, figure, game];
  if (view.top !== "figures") return [figure, game];
  if (!view.module) return [figure];
  // Its own kind, and any that borrow from it.
  const users = views.filter((other) => other === view || other.source.includes(`${view.module}::`));
  const owners = users.filter(({ kind }) => kind).map(({ kind }) => ({ ...figure, kind }));
  return owners.length ? owners : [figure];
}

/** @returns {Promise<Phrase[]>} */
export async function phrases() {
  const known = await kinds();
  const paths = (await readdir(at("src/view"), { recursive: true })).filter((path) => path.endsWith(".rs")).sort();
  const views = await Promise.all(paths.map((path) => readView(path, known)));
  return views.flatMap((view) => {
    const blocks = view.source.match(BLOCK) ?? [];
    if (blocks.length !== view.source.split("phrases! {").length - 1) {
      throw new Error(`cannot read the phrases in src/view/${view.path}`);
    }
    return [...blocks.join("").matchAll(ENTRY)].flatMap(([, key = "", literal = ""]) =>
      speakersOf(view, views).map((speaker) => ({ ...speaker, key, english: unescaped(literal) })),
    );
  });
}
