// The React recipes in a real Next.js app: rendered on the server, then hydrated.

import { execFileSync } from "node:child_process";
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { at } from "../../scripts/lib/paths.js";
import { expect, test, writeFiles } from "../browser/support/fixtures.js";
import { playRecipe, REACT_RECIPES } from "../browser/support/recipes.js";
import { fromNpm } from "./install.js";

const PACKAGES = ["next@16.5.3", "react@19.3.1", "react-dom@19.3.1"];

const LAYOUT = `"use client";
  import { useEffect } from "react";
  export default function Layout({ children }) {
    useEffect(() => void (globalThis.isHydrated = true), []);
    return <html lang="en"><head><link rel="icon" href="data:," /></head><body>{children}</body></html>;
  }`;

/** Builds a page for each recipe, and returns the folder that holds them. */
function buildApp() {
  const app = join(fromNpm("next-16.5.3", ...PACKAGES), "../site");
  rmSync(app, { recursive: true, force: true });
  for (const name of ["package.json", "target/npm"]) {
    cpSync(at(name), join(app, "node_modules/coin-puzzle", name), { recursive: true });
  }
  const files = { "app/layout.jsx": LAYOUT, "next.config.mjs": 'export default { output: "export" };' };
  for (const [name, recipe] of Object.entries(REACT_RECIPES)) {
    files[`app/${name}/page.jsx`] = transformSync(recipe, { loader: "tsx", jsx: "preserve" }).code;
  }
  writeFiles(app, files);
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: "1" };
  execFileSync("../node_modules/.bin/next", ["build"], { cwd: app, env, encoding: "utf8" });
  return join(app, "out");
}

test("the React recipes survive server rendering and hydration in Next.js", async ({ page, host }) => {
  const site = await host({ folder: buildApp() });
  for (const name of Object.keys(REACT_RECIPES)) {
    const response = await page.goto(`${site.url}${name}.html`);
    expect(await response.text()).toMatch(/<coin-puzzle squares="16" (heads|board)="/);
    await page.waitForFunction("globalThis.isHydrated");
    await playRecipe(page, name);
  }
});
