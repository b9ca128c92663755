// The GitHub workflows, as far as they can be checked without GitHub.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { at } from "../../scripts/lib/paths.js";
import { fromConda } from "./install.js";

test("actionlint passes both workflows", () => {
  const actionlint = join(fromConda("actionlint", "actionlint"), "actionlint");
  const files = ["pages", "release"].map((name) => `.github/workflows/${name}.yml`);
  expect(spawnSync(actionlint, files, { cwd: at(), encoding: "utf8" })).toMatchObject({ stdout: "", status: 0 });
});
