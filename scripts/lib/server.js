// A static server on loopback, for the tests and the benchmark.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";
import { at } from "./paths.js";

/** @typedef {{ body: string | Buffer, headers?: Record<string, string> }} Page */

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/**
 * Serves `folder` under `base`, and before it whatever is put in `pages` by path.
 * @param {{ folder?: string, base?: string, gzip?: boolean, headers?: Record<string, string> }} [options]
 */
export async function serve({ folder = at("dist"), base = "/", gzip = false, headers = {} } = {}) {
  /** @type {Map<string, Page>} */
  const pages = new Map();
  /** @type {Map<string, Buffer>} */
  const zipped = new Map();

  /** @param {string} path @returns {Promise<Page | undefined>} */
  async function find(path) {
    if (pages.has(path) || !path.startsWith(base)) return pages.get(path);
    const body = await readFile(join(folder, normalize(`/${path.slice(base.length)}`))).catch(() => undefined);
    return body && { body };
  }

  const server = createServer(async (request, response) => {
    const path = new URL(`http://localhost${request.url}`).pathname.replace(/\/$/, "/index.html");
    const page = await find(path);
    if (!page) return void response.writeHead(path === "/favicon.ico" ? 204 : 404).end();
    if (gzip && !zipped.has(path)) zipped.set(path, gzipSync(page.body, { level: 9 }));
    const type = `${TYPES[extname(path)] ?? "text/plain"}; charset=utf-8`;
    const encoding = gzip ? { "content-encoding": "gzip" } : {};
    response.writeHead(200, { "content-type": type, ...encoding, ...headers, ...page.headers });
    response.end(zipped.get(path) ?? page.body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}${base}`,
    pages,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
