// The catalogue of the widgets, for the build, the pages' scripts and the tests.

import { readFileSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { at, cargoFolder } from "./paths.js";
import { cargo, run } from "./run.js";

/** @typedef {{ name: string, description: string }} Described */
/** @typedef {{ key: string, english: string }} Phrase */
/**
 * @typedef {Described & { type: string, choices: string[], default: string | null, isInLinks: boolean,
 *   menu: { value: string, title: string, unused: string | null }[] }} Attribute
 */
/**
 * @typedef {object} Kind
 * @property {string} name Empty for what an element has whatever its kind.
 * @property {string} title
 * @property {string} summary
 * @property {number | null} squares The one size of position that the panel can give it, or 0 for any.
 * @property {boolean} isDiagram It shows what it is given, and never deals.
 * @property {Attribute[]} attributes
 * @property {(Phrase & { group: string, form: string | null, words: (Phrase & { slot: string })[] })[]} phrases
 * @property {Described[]} parts
 */
/**
 * @typedef {{ tag: string, interface: string, module: string, description: string, own: Kind, kinds: Kind[],
 *   members: (Described & { sort: string, type: string })[] }} Element
 */

const FILE = at("target/catalogue.json");

/** What src/widgets/print gives. @param {string[]} inputs */
export const printed = (...inputs) => run(join(cargoFolder, "debug/examples/catalogue"), ...inputs);

/** Compiles the crate natively to print the catalogue, and keeps it in target/. */
export async function writeCatalogue() {
  await cargo("build", "--target-dir", cargoFolder, "--example", "catalogue");
  await mkdir(at("target"), { recursive: true });
  await writeFile(FILE, await printed());
}

/** The catalogue as of the last build. @returns {Element[]} */
export const readCatalogue = () => JSON.parse(readFileSync(FILE, "utf8")).elements;

/** The shape of each size of board, and the names of a chessboard's squares. @returns {object} */
export const readGeometry = () => JSON.parse(readFileSync(FILE, "utf8")).geometry;

/** The HTML of the cast and the stripes, by name. @returns {Map<string, string>} */
export const readPieces = () => new Map(JSON.parse(readFileSync(FILE, "utf8")).pieces);

/** An attribute comes once for each kind that takes it. @param {Element} element */
export const attributesOf = ({ own, kinds }) => [own, ...kinds].flatMap(({ attributes }) => attributes);
