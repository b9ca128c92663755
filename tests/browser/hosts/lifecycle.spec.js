// What routers, frameworks and listeners do to the element.

import { EXAMPLE, POSITION, PUZZLE, SMALL } from "../support/examples.js";
import { expect, test } from "../support/fixtures.js";
import { button, expectReadouts, part, setAttributes, square, squaresWith } from "../support/widget.js";
import { expectWorks } from "./support.js";

const MOVES = {
  moved: (element) => document.body.prepend(element),
  "re-attached later": async (element) => {
    element.remove();
    await new Promise(requestAnimationFrame);
    document.body.append(element);
  },
  "moved through a template": (element) => {
    document.createElement("template").content.append(element);
    document.body.append(element);
  },
  "moved into a shadow root": (element) => {
    document.body.appendChild(document.createElement("div")).attachShadow({ mode: "open" }).append(element);
  },
};

for (const [name, move] of Object.entries(MOVES)) {
  test(`an element ${name} keeps its state`, async ({ post }) => {
    const widget = await post(PUZZLE, SMALL);
    await square(widget, 50).click();
    await widget.evaluate(move);
    await expectReadouts(widget, { target: 11, parity: 11 });
    await expectWorks(widget);
  });
}

test("an element moved into another document keeps its state and styles", async ({ page, post }) => {
  const widget = await post(`${PUZZLE}<iframe width="800" height="600" srcdoc="<p>"></iframe>`, SMALL);
  await square(widget, 50).click();
  await widget.evaluate((element) => frames[0].document.body.append(element));
  const moved = page.frameLocator("iframe").locator("coin-puzzle");
  await expectReadouts(moved, { parity: 11 });
  await expectWorks(moved);
});

test("an element that is changed while off the page comes back changed", async ({ post }) => {
  const widget = await post(PUZZLE, SMALL);
  await widget.evaluate((element) => {
    element.remove();
    element.heads = [1, 2];
    element.setAttribute("target", "7");
    document.body.append(element);
  });
  await expectReadouts(widget, { target: 7, parity: 3, flip: 4 });
  await expectWorks(widget);
});

for (const [name, restore] of Object.entries({
  cloned: (main) => main.replaceWith(main.cloneNode(true)),
  "restored from its markup": (main) => main.setHTMLUnsafe(main.getHTML({ serializableShadowRoots: true })),
  "restored with its shadow root": (main) =>
    main.setHTMLUnsafe(main.getHTML({ shadowRoots: [main.querySelector("coin-puzzle").shadowRoot] })),
})) {
  test(`an element ${name} has just two boards`, async ({ page, post }) => {
    const widget = await post(PUZZLE, SMALL);
    await square(widget, 50).click();
    await page.locator("main").evaluate(restore);
    await expectReadouts(widget, { parity: 57 });
    await expectWorks(widget);
  });
}

test("properties set before the element is defined are picked up, in any order", async ({ post }) => {
  const early = "Object.assign(document.querySelector('coin-puzzle'), { target: 200, heads: [255, 1], squares: 256 })";
  const widget = await post(`${PUZZLE}<script>${early}</script>`, SMALL);
  await expectReadouts(widget, { target: 200, parity: 254 });
  await widget.evaluate((element) => Object.assign(element, { target: 3 }));
  await expectReadouts(widget, { target: 3 });
});

test("a bad early property is named in the widget", async ({ post }) => {
  const early = "Object.assign(document.querySelector('coin-puzzle'), { heads: [64], target: 3 })";
  const widget = await post(`${PUZZLE}<script>${early}</script>`, SMALL);
  await expect(part(widget, "error")).toHaveText(/^heads.*64/);
});

for (const type of ["change", "update"]) {
  const listening = (code) =>
    `${PUZZLE}<script>var seen = []; var puzzle = document.querySelector("coin-puzzle");
    puzzle.addEventListener("${type}", (event) => { ${code} }, { once: true })</script>`;

  test(`a listener for ${type} reads and sets the element`, async ({ page, post }) => {
    const code =
      "seen.push(puzzle.parity, event.detail.parity); puzzle.setAttribute('target', '3'); puzzle.heads = [1]";
    const widget = await post(listening(code), SMALL);
    await square(widget, 50).click();
    expect(await page.evaluate(() => seen)).toEqual([11, 11]);
    await expectReadouts(widget, { target: 3, parity: 1 });
    await expectWorks(widget);
  });

  test(`a listener for ${type} removes the element`, async ({ page, post }) => {
    const widget = await post(listening("puzzle.remove()"), SMALL);
    await square(widget, 50).press("Enter");
    await expect(widget).toHaveCount(0);
    await page.evaluate(() => document.body.append(puzzle));
    await expectReadouts(widget, { parity: 11 });
    await expectWorks(widget);
  });
}

test("a focusout listener may set the element while a redraw removes the focused square", async ({ post }) => {
  const widget = await post(PUZZLE, SMALL);
  await square(widget, 63).focus();
  await widget.evaluate(async (element) => {
    const listener = () => {
      element.setAttribute("labels", "binary");
      element.target = 2;
    };
    element.addEventListener("focusout", listener, { once: true });
    element.squares = 4;
    await null;
    // Some engines fire no focusout for a removed element.
    element.dispatchEvent(new Event("focusout"));
  });
  await expectReadouts(widget, { target: 2 });
  await expect(square(widget, 3)).toHaveAttribute("data-label", "11");
  await square(widget, 1).click();
  expect(await squaresWith(widget, "heads")).toEqual([1]);
});

test("the focus stays in the widget when the page resizes its board", async ({ post }) => {
  const widget = await post(PUZZLE, SMALL);
  await square(widget, 63).focus();
  await setAttributes(widget, { squares: "16" });
  await expect(square(widget, 0)).toBeFocused();
});

test("buttons submit no form round the widget", async ({ page, post }) => {
  const form = `<form onsubmit="console.error('submitted'); return false"><button>Send</button>`;
  const figure = '<coin-figure kind="any-size"></coin-figure>';
  const widget = await post(`${form}<coin-puzzle ${POSITION} answer="hidden"></coin-puzzle>${figure}</form>`);
  for (const name of ["Random", "Clear", "Undo", "Reveal"]) await button(widget, name).click();
  for (const control of await page.locator("coin-figure").locator("input, button").all()) {
    if (await control.isVisible()) await control.press("Enter");
  }
  await expectWorks(widget);
});

test("memory levels off as 1,000 widgets are mounted and removed", async ({ page, post }) => {
  await page.addInitScript(() => {
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct(Instance, parts) {
        const instance = new Instance(...parts);
        window.memory = Object.values(instance.exports).find((value) => value instanceof WebAssembly.Memory);
        return instance;
      },
    });
  });
  await post(`<coin-puzzle id="p" board="${EXAMPLE}"></coin-puzzle>`);
  const devtools = await page.context().newCDPSession(page);
  const rounds = [];
  for (let round = 0; round < 10; round++) {
    await page.evaluate((puzzle) => {
      const box = document.body.appendChild(document.createElement("div"));
      box.hidden = true;
      box.innerHTML = `${puzzle.repeat(9)}<coin-figure kind="regions" for="p"></coin-figure>`.repeat(10);
      box.remove();
    }, PUZZLE);
    // Rust's share is freed by a task that follows the collection.
    await page.requestGC();
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await page.requestGC();
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    rounds.push({ nodes, jsEventListeners, wasm: await page.evaluate(() => memory.buffer.byteLength) });
  }
  for (const measure of ["nodes", "jsEventListeners", "wasm"]) {
    expect(rounds[9][measure], measure).toBeLessThanOrEqual(rounds[2][measure] * 1.05);
  }
});
