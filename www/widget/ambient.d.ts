// What the build supplies, and the global that the classic scripts set.

declare module "#base64" {
  const wasm: string;
  export default wasm;
}

declare module "#linking" {
  export function imports(): WebAssembly.Imports;
  export function bind(instance: WebAssembly.Instance, module: WebAssembly.Module): void;
}

declare var CoinPuzzle: typeof import("../package/index.js") & { ready: Promise<void> };
