// A static server on loopback, for the tests and the benchmark.

import { once } from "node:events";
import { createServer } from "node:http";
import compression from "compression";
import { lookup } from "mrmime";
import sirv from "sirv";
import { at } from "./paths.js";

/**
 * Serves `folder` under `base`, and before it whatever is put in `pages` by path.
 * @param {{ folder?: string, base?: string, gzip?: boolean, headers?: Record<string, string> }} [options]
 */
export async function serve({ folder = at("dist"), base = "/", gzip = false, headers = {} } = {}) {
  /** @type {Map<string, { body: string | Buffer, headers?: Record<string, string> }>} */
  const pages = new Map([["/favicon.ico", { body: "" }]]);
  const files = sirv(folder, { dev: true, extensions: [] });
  const compress = /** @type {import("sirv").RequestHandler} */ (compression({ level: 9, threshold: 0 }));

  const server = createServer((request, response) => {
    const path = new URL(`http://localhost${request.url}`).pathname.replace(/\/$/, "/index.html");
    const page = pages.get(path);
    // sirv's own no-store would keep a page out of the browser's back-and-forward cache.
    const usual = { "content-type": `${lookup(path) ?? "text/plain"}; charset=utf-8`, "cache-control": "no-cache" };
    response.setHeaders(new Headers({ ...usual, ...headers, ...page?.headers }));
    // Browsers ask for Brotli too, but our budgets are for gzip.
    request.headers["accept-encoding"] = gzip ? "gzip" : "identity";
    request.url = path.slice(base.length - 1);
    compress(request, response, () => {
      if (page) response.end(page.body);
      else if (path.startsWith(base)) files(request, response);
      else response.writeHead(404).end();
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}${base}`, pages, close: () => server.close().closeAllConnections() };
}
