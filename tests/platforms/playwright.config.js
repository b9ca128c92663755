import { at } from "../../scripts/lib/paths.js";
import browser from "../browser/playwright.config.js";

// One worker and a long wait, because a test installs what it needs.
export default { ...browser, outputDir: at("target/platform-results"), workers: 1, timeout: 900_000 };
