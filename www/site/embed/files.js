// Where a snippet's files are served from, and how an author gets them.

const PRIVATE_HOST = /(^|\.)(localhost|local)$|^\[::1?\]$|^(0|10|127|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$/;

/** offline.html carries each file as a `data:` address. @param {string} name */
const carried = (name) => document.querySelector(`data[data-file="${name}"]`)?.getAttribute("value");

/** @param {string} name */
export const addressOfFile = (name) => carried(name) ?? name;

/** This site's folder, if the readers of a blog can reach it. */
export function publicFolder() {
  const isPublic = /^https?:$/.test(location.protocol) && !PRIVATE_HOST.test(location.hostname);
  return isPublic && !carried("coin-puzzle.js") ? location.origin + location.pathname.replace(/[^/]*$/, "") : undefined;
}

/** The folder that an author has typed, ending in a slash, or nothing if it is no address. @param {string} text */
export function readFolder(text) {
  const isPath = /^\/(?![/\\])/.test(text);
  const address = isPath ? `http://localhost${text}` : text;
  const url = /^https?:\/\/[^?#]+$/i.test(address) ? readUrl(address) : undefined;
  return url && (isPath ? "" : url.origin) + url.pathname.replace(/\/[^/]*\.(js|html)$|\/$/, "").concat("/");
}

/** @param {string} address */
function readUrl(address) {
  try {
    return new URL(address);
  } catch {
    return undefined;
  }
}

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
