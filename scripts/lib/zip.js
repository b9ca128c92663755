// Reads and writes many files at once, in a folder or a zip.

import { mkdir, readdir, readFile, stat, writeFile } from "node:fs/promises";
import { dirname, join, sep } from "node:path";
import JSZip from "jszip";

/** @typedef {Record<string, string | Buffer>} Files Contents, by path. */

/** Every file under `folder`. @param {string} folder @returns {Promise<Files>} */
export async function filesIn(folder) {
  /** @type {Files} */
  const files = {};
  for (const name of (await readdir(folder, { recursive: true })).sort()) {
    const path = join(folder, name);
    if ((await stat(path)).isFile()) files[name.replaceAll(sep, "/")] = await readFile(path);
  }
  return files;
}

/** @param {string} folder @param {Files} files */
export async function writeFiles(folder, files) {
  for (const [name, contents] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), contents);
  }
}

/** The same contents give the same bytes. @param {string} path @param {string} folder What it unpacks to. @param {Files} files */
export async function writeZip(path, folder, files) {
  const zip = new JSZip();
  const options = { date: new Date("2026-01-01"), createFolders: false };
  for (const [name, contents] of Object.entries(files)) zip.file(`${folder}/${name}`, contents, options);
  await writeFile(path, await zip.generateAsync({ type: "nodebuffer", compression: "DEFLATE" }));
}
