// Writes target/explainer/bound.d.ts, the types of `#wasm`, and the file that `#choices` names.

import { writeCatalogue } from "./catalogue.js";
import { writeChoices } from "./choices.js";
import { compile } from "./wasm.js";

await compile("explainer", { release: false });
await writeCatalogue();
await writeChoices();
