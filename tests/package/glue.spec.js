// The renaming of wasm-bindgen's glue, which must stop the build when the glue changes its form.

import { expect, test } from "@playwright/test";
import { renameInGlue } from "../../scripts/lib/glue.js";

const GLUE = `
export const parity = () => wasm.parity(wasm.memory);
const import0 = { __wbg_get_1: function() {}, __wbg_set_2: function() {}, __wbg_unused_3: function() {} };
const imports = { "./core_bg.js": import0 };`;
const LONG = { modules: ["./core_bg.js"], imports: ["__wbg_get_1", "__wbg_set_2"], exports: ["memory", "parity"] };
const SHORT = { modules: ["a"], imports: ["b", "c"], exports: ["d", "e"] };

test("every shared name is shortened", () => {
  expect(renameInGlue(GLUE, LONG, SHORT)).toBe(`
export const parity = () => wasm.e(wasm.d);
const import0 = { b: function() {}, c: function() {}, __wbg_unused_3: function() {} };
const imports = { "a": import0 };`);
});

for (const [change, from, to, message] of [
  ["an import is written as a method", "__wbg_set_2: function", "__wbg_set_2", "__wbg_set_2"],
  ["the module is quoted otherwise", '"./core_bg.js"', "'./core_bg.js'", "./core_bg.js"],
  ["an export is unknown", "wasm.memory", "wasm.table", "table"],
  ["an export is reached by a string", "wasm.memory", 'wasm["memory"]', "wasm["],
  ["the exports have another name", "wasm.", "core.", "exports"],
]) {
  test(`it throws when ${change}`, () => {
    expect(() => renameInGlue(GLUE.replaceAll(from, to), LONG, SHORT)).toThrow(message);
  });
}
