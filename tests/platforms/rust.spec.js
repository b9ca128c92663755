// The oldest Rust that Cargo.toml promises.

import { at } from "../../scripts/lib/paths.js";
import { expect, test } from "../browser/support/fixtures.js";
import { run } from "../package/support.js";
import { fromConda, withTools } from "./install.js";

const OLDEST = withTools('echo "$OLDEST_RUST"');

test(`the crate compiles on Rust ${OLDEST}`, async () => {
  const bin = fromConda(`rust-${OLDEST}`, `rust=${OLDEST}.0`, `rust-std-wasm32-unknown-unknown=${OLDEST}.0`);
  const variables = { PATH: `${bin}:${process.env.PATH}`, CARGO_TARGET_DIR: at("target/oldest-rust/target") };
  expect(await run(at(), ["rustc", "--version"], variables)).toContain(`rustc ${OLDEST}.`);
  await run(at(), ["cargo", "check", "--locked"], variables);
});
