// What readers are told by our JavaScript, and not by a widget. Each export is a message for translators.

export const NO_WASM = "This puzzle needs WebAssembly, which cannot run here.";
export const OLD_BROWSER = "This puzzle needs a newer browser: Chrome 111, Firefox 115 or Safari 16.4.";
export const NOT_LOADED = "The interactive 64-coins puzzle has not loaded here.";
export const CUT_LINK = "This link is cut short.";
export const NO_COINS = "This link gives no coins.";
export const REPEATED_KEY = "This link gives “{key}” two values.";
export const DROPPED_QUERY = "This site’s server drops the end of a link.";
export const MAYBE_ANOTHER = "You may be seeing another board than the one that was meant.";
