// Runs the examples of docs/reference.md against the installed package.

import { readFileSync } from "node:fs";
import { at } from "../../scripts/lib/paths.js";
import { expect } from "../browser/support/fixtures.js";
import { runModule, test } from "./support.js";

/** `expression; // literal`, which a colon and a remark may follow. */
const CLAIM = /^(?!import |const |let )(\S.*?); +\/\/ (-?\d+n?|"[^"]*"|\[.*\]|\{.*\}|true|false)(?:: .*)?$/gm;
/** `expression; // throws`, which a colon and the start of the message may follow. */
const REFUSAL = /^(\S.*?); +\/\/ throws(?:: (.*))?$/gm;

test("the reference's examples give what they say", async ({ packed }) => {
  const reference = readFileSync(at("docs/reference.md"), "utf8");
  const blocks = [...reference.matchAll(/^```js\n([\s\S]*?)^```/gm)].map(([, code]) => code);
  const examples = blocks.filter((code) => code.includes('from "coin-puzzle"'));
  for (const pattern of [CLAIM, REFUSAL]) expect(examples.join("").match(pattern), `${pattern}`).not.toBeNull();
  for (const code of examples) {
    const checked = code
      .replace(CLAIM, "assert.deepEqual($1, $2);")
      .replace(
        REFUSAL,
        (_, call, start = "") => `assert.throws(() => ${call}, (e) => e.message.startsWith(${JSON.stringify(start)}));`,
      );
    expect(checked.match(/^(?!import |const |let )\S.*; +\/\/.*/gm), "claims that cannot be checked").toBeNull();
    await runModule(packed, `import assert from "node:assert/strict";\n${checked}`);
  }
});
