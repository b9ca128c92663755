// Where a snippet's files are served from, and how an author gets them.

import { siteRoot, t } from "../words.js";

const PRIVATE_HOST = /(^|\.)(localhost|local)$|^\[::1?\]$|^(0|10|127|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$/;

/** offline.html carries each file as a `data:` address. @param {string} name */
const carried = (name) => document.querySelector(`data[data-file="${name}"]`)?.getAttribute("value");

/** @param {string} name */
const addressOfFile = (name) => carried(name) ?? siteRoot() + name;

/** This site's folder, if the readers of a blog can reach it. */
export function publicFolder() {
  const isPublic = /^https?:$/.test(location.protocol) && !PRIVATE_HOST.test(location.hostname);
  return isPublic && !carried("coin-puzzle.js") ? new URL(`./${siteRoot()}`, location.href).href : undefined;
}

/** The address that an author has typed, from `https://` or from `/`, or nothing if it is none. @param {string} text */
export function readAddress(text) {
  const isPath = /^\/(?![/\\])/.test(text);
  try {
    const { href, origin, protocol } = new URL(isPath ? `http://localhost${text}` : text);
    return /^https?:$/.test(protocol) ? href.slice(isPath ? origin.length : 0) : undefined;
  } catch {
    return undefined;
  }
}

/** Likewise for a folder, which ends in a slash. @param {string} text */
export const readFolder = (text) =>
  /[?#]/.test(text)
    ? undefined
    : readAddress(text)
        ?.replace(/(?<!\/)\/[^/]*\.(js|html)$|\/$/, "")
        .concat("/");

/** @type {Map<string, Promise<unknown>>} */
const running = new Map();

/** Runs one of the site's scripts, once. After a failure it may be tried again. @param {string} name */
export function runFile(name) {
  const run =
    running.get(name) ??
    new Promise((onload, fail) => {
      const onerror = () => running.delete(name) && fail(new Error(t("{file} did not load.", { file: name })));
      document.head.append(
        Object.assign(document.createElement("script"), { src: addressOfFile(name), onload, onerror }),
      );
    });
  running.set(name, run);
  return run;
}

/** offline.html carries no language but its own. @param {string} name */
export const hasFile = (name) => !carried("coin-puzzle.js") || Boolean(carried(name));

/** A browser will not save a script from beside a page that it opened from disk. @param {string} name */
export const canDownload = (name) => location.protocol !== "file:" || Boolean(carried(name));

/** The browser may still be reading the last file, so each is let go only when the next is saved. */
let lastSaved = "";

/** Saves `contents`, or else the site's file of this name. @param {string} name @param {Blob} [contents] */
export function save(name, contents) {
  URL.revokeObjectURL(lastSaved);
  lastSaved = contents ? URL.createObjectURL(contents) : "";
  Object.assign(document.createElement("a"), {
    href: lastSaved || addressOfFile(name),
    download: name.split("/").at(-1),
  }).click();
}
