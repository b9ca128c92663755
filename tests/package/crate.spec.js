// The crate, as another Rust project gets it.

import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { at } from "../../scripts/lib/paths.js";
import { filesIn } from "../../scripts/lib/zip.js";
import { expect } from "../browser/support/fixtures.js";
import { run, test } from "./support.js";

const MAIN = `
use coin_puzzle::{Board, Error, Size, coin_to_flip, parity};

fn main() -> Result<(), Error> {
    let board = Board::read("17 21 38 44 55", Size::CHESSBOARD)?;
    let coin = coin_to_flip(&board, Size::CHESSBOARD.square(11)?);
    println!("{} {}", parity(&board), coin);
    Ok(())
}`;

// The first run compiles the dependencies.
test.describe.configure({ timeout: 600_000 });

test("the crate works as a git dependency, and brings nothing of the browser", async ({ outside, repository }) => {
  const folder = join(outside, "crate");
  mkdirSync(join(folder, "src"), { recursive: true });
  writeFileSync(join(folder, "src/main.rs"), MAIN);
  writeFileSync(
    join(folder, "Cargo.toml"),
    `[package]\nname = "prisoner"\nedition = "2024"\n[dependencies]\ncoin-puzzle = { git = "${repository}" }\n`,
  );
  // The same versions as ours, so that they are not compiled again.
  cpSync(at("Cargo.lock"), join(folder, "Cargo.lock"));
  expect(await run(folder, ["cargo", "run", "--quiet"])).toBe("57 50\n");
  for (const target of [[], ["--target=wasm32-unknown-unknown"]]) {
    expect(await run(folder, ["cargo", "tree", ...target])).not.toMatch(/wasm-bindgen|-sys/);
  }
});

test("the crate passes cargo package, and holds only its source", async () => {
  const command = ["cargo", "package", "--package=coin-puzzle", "--locked", "--allow-dirty"];
  await run(at(), command);
  const files = (await run(at(), [...command, "--list"])).trim().split("\n");
  expect(files.filter((file) => !/^(src\/(?!widgets)|Cargo\.|\.cargo)/.test(file))).toEqual(["LICENSE", "README.md"]);
});

test("the crate's documentation builds cleanly, and names no type that it hides", async () => {
  await run(at(), ["cargo", "doc", "--package=coin-puzzle", "--locked", "--no-deps"], {
    RUSTDOCFLAGS: "-D warnings",
    CARGO_TARGET_DIR: at("target"),
  });
  const pages = Object.entries(await filesIn(at("target/doc/coin_puzzle")));
  expect(pages.map(([name]) => name)).toContain("struct.Board.html");
  expect(pages.filter(([, page]) => /\b(Text|Show)\b/.test(page)).map(([name]) => name)).toEqual([]);
});
