// Starts the wasm, and takes out the styles that travel inside it.

import { bind, imports } from "#linking";

/** Empty until the wasm has started. */
export let css = "";

/** @param {WebAssembly.WebAssemblyInstantiatedSource} source */
function adopt({ instance, module }) {
  bind(instance, module);
  css = new TextDecoder().decode(WebAssembly.Module.customSections(module, "css")[0]);
}

/** Engines compile each function on first use, so this is quicker than waiting for another thread. @param {BufferSource} bytes */
export function startNow(bytes) {
  const module = new WebAssembly.Module(bytes);
  adopt({ instance: new WebAssembly.Instance(module, imports()), module });
}

/**
 * Chrome before 115 refuses to compile more than 4 KB on the page's own thread.
 * @param {BufferSource} bytes
 * @returns {Promise<void> | undefined} A promise only if the start must wait.
 */
export function startSoon(bytes) {
  try {
    startNow(bytes);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return WebAssembly.instantiate(bytes, imports()).then(adopt);
  }
}
