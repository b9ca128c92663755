// The oldest Rust that Cargo.toml promises.

import { join } from "node:path";
import { serve } from "../../scripts/lib/server.js";
import { expect, test } from "../browser/support/fixtures.js";
import { expectReadouts, square } from "../browser/support/widget.js";
import { run } from "../package/support.js";
import { copyCheckout } from "./checkout.js";
import { fromConda, withTools } from "./install.js";

const OLDEST = withTools('echo "$OLDEST_RUST"');

test(`on Rust ${OLDEST}, scripts/build makes a site that works, and the crate compiles`, async ({ page }) => {
  const bin = fromConda(`rust-${OLDEST}`, `rust=${OLDEST}.0`, `rust-std-wasm32-unknown-unknown=${OLDEST}.0`);
  const folder = copyCheckout("oldest-rust");
  const variables = {
    CARGO_TARGET_DIR: undefined,
    PATH: `${bin}:${withTools('need_trunk; echo "$PATH"')}`,
    // The usual folder of tools may hold a newer Rust, which the scripts would prefer.
    COIN_PUZZLE_TOOLS: join(folder, "no-tools"),
  };
  await run(folder, ["scripts/build"], variables);
  const chosen = await run(folder, ["bash", "-c", ". scripts/lib/tools.sh && rust_version"], variables);
  expect(chosen.trim()).toBe(OLDEST);
  await run(folder, ["cargo", "build", "--locked"], variables);

  const site = await serve({ folder: join(folder, "dist") });
  try {
    // One page for each script.
    for (const path of ["index.html", "embed.html?heads=17,21,38,44,55&target=11"]) {
      await page.goto(site.url + path);
      const puzzle = page.locator("coin-puzzle").first();
      await expectReadouts(puzzle, { parity: 57, flip: 50 });
      await square(puzzle, 50).click();
      await expectReadouts(puzzle, { parity: 11 });
    }
  } finally {
    site.close();
  }
});
