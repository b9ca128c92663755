// The main journey, in Chromium, Firefox and WebKit.

import { test } from "@playwright/test";
import { serveWatched } from "./driving.js";
import { ENGINES, isOnPath, withBrowser } from "./engines.js";
import { mainJourney } from "./journey.js";

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`the main journey in ${name}`, async () => {
    const missing = engine.programs.filter((program) => !isOnPath(program)).join(" and ");
    if (missing) {
      if (process.env.CI) throw new Error(`CI must test ${name}, but cannot find ${missing}`);
      console.log(`Skipped ${name}: cannot find ${missing}.`);
      test.skip();
    }
    const site = await serveWatched();
    await withBrowser(engine, (browser) => mainJourney(browser, site, name.toLowerCase())).finally(site.close);
  });
}
