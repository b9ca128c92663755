import { at } from "../../scripts/lib/paths.js";
import browser from "../browser/playwright.config.js";

export default {
  ...browser,
  outputDir: at("target/platform-results"),
  // One worker and a long wait, because a test installs what it needs.
  workers: 1,
  timeout: 900_000,
  projects: [{}, { name: "current WordPress", testMatch: "wordpress.spec.js", use: { isCurrent: true } }],
};
