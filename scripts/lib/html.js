// Parses pages, for the build to edit.

import { load } from "cheerio";

/** A page as a browser without scripts sees it, so that what is in `noscript` can be found. @param {string | Buffer} html */
export const parsePage = (html) => load(`${html}`, { scriptingEnabled: false });
