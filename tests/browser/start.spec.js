// The page before its wasm has come: the picker, downloads that fail, and old browsers.

import { readFileSync } from "node:fs";
import { expect, ROOT, SIZES, test } from "./harness/index.js";

/** Holds the wasm back, and returns the function that lets it come. */
async function holdWasm(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/page_bg/, async (route) => route.continue(await released));
  return release;
}

const boxes = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.filter((part) => part.checkVisibility()).map((part) => part.getBoundingClientRect().toJSON()));

for (const size of ["desktop", "phone", "sideways", "embed"]) {
  test.describe(size, () => {
    test.use(SIZES[size]);

    test("the picker shows before the wasm has come, and nothing moves when it does", async ({ arcade, page, site }) => {
      const release = await holdWasm(page);
      await page.goto(`${site.url}?lang=pt`, { waitUntil: "domcontentloaded" });
      await expect(page.locator("#picker [data-game=chess]")).toContainText("Xadrez");
      const texts = () => page.locator("#home, #tagline, #picker").allInnerTexts();
      const [pictures, today, words] = [await boxes(page, "#picker .picture"), await boxes(page, "#today"), await texts()];
      expect(pictures).toHaveLength(3);
      release();
      await arcade.ready();
      expect(await boxes(page, "#picker canvas")).toEqual(pictures);
      expect([await boxes(page, "#today"), await texts()]).toEqual([today, words]);
    });
  });
}

test("a press before the wasm has come is marked, and opens its game", async ({ arcade, page, site }) => {
  const release = await holdWasm(page);
  await page.goto(site.url, { waitUntil: "domcontentloaded" });
  await page.locator("#picker [data-game=sokoban]").dblclick();
  await expect(page.locator("#picker [aria-busy=true]")).toHaveAttribute("data-game", "sokoban");
  release();
  await (await arcade.ready()).until({ game: "sokoban" });
  await expect(page.locator("#board")).toBeFocused();
  await arcade.keys("ArrowLeft");
  await arcade.until({ moves: 1 });
  await page.goBack();
  await arcade.until({ game: null });
});

test("a press that the wasm's arrival cuts in two still counts", async ({ arcade, page, site }) => {
  const release = await holdWasm(page);
  await page.goto(site.url, { waitUntil: "domcontentloaded" });
  await page.locator("#picker [data-game=chess]").hover();
  await page.mouse.down();
  release();
  await arcade.ready();
  await page.mouse.up();
  await arcade.until({ game: "chess" });
});

for (const [fault, file, lang, words] of [
  ["missing", /page_bg/, "en", "could not start"],
  ["missing", /^page\./, "pt", "Não foi possível"],
  ["missing", /^style\./, "en", "could not start"],
  ["hanging", /page_bg/, "es", "No se pudo"],
  ["hanging", /^page\./, "en", "could not start"],
  ["stalling", /page_bg/, "en", "could not start"],
]) {
  test(`${file.source} that is ${fault} gives a message in ${lang}, and is tried again`, async ({ arcade, page, site, errors }) => {
    errors.allow(/404|MIME/);
    site.options[fault] = file;
    await page.goto(`${site.url}#game=chess&lang=${lang}`, { waitUntil: "commit" });
    await expect(page.locator("#notice")).toContainText(words);
    if (!file.test("style.")) await expect(page.locator("#notice button")).toBeInViewport();
    site.options[fault] = undefined;
    await (await arcade.ready()).until({ game: "chess" });
    await expect(page.locator("#notice")).toBeHidden();
  });
}

test("a script that comes after it was given up lets the next try start", async ({ arcade, page, site }) => {
  await page.route(/\/snake\.\w+\.js$/, async (route) => {
    await expect(page.locator("#notice")).toContainText("could not start");
    await route.continue();
  });
  await page.goto(`${site.url}snake.html`, { waitUntil: "commit" });
  await (await arcade.ready()).until({ game: "snake" });
});

test("the button tries at once, with no help from a timer", async ({ arcade, page, site, errors }) => {
  errors.allow(/404/);
  await page.addInitScript(() => (window.setTimeout = () => 0));
  site.options.missing = /snake_bg/;
  await page.goto(`${site.url}snake.html`);
  await expect(arcade.button("Try again")).toBeVisible();
  site.options.missing = undefined;
  await arcade.button("Try again").click();
  await (await arcade.ready()).until({ game: "snake" });
});

test("a cached page whose files are gone makes way for the host's new one", async ({ arcade, page, site, errors }) => {
  errors.allow(/404/);
  const stale = readFileSync(`${ROOT}dist/snake.html`, "utf8").replace(/(snake_bg)\.\w+/g, "$1.0000000001");
  await page.route(/snake\.html/, (route) => route.fulfill({ contentType: "text/html", body: stale }), { times: 1 });
  await (await arcade.goto(`${site.url}snake.html`)).until({ game: "snake" });
});

test("without its script, the page still says what to do", async ({ page, site, errors }) => {
  errors.allow(/404/);
  site.options.missing = /^start/;
  await page.goto(site.url);
  await expect(page.getByText("reload the page")).toBeVisible();
});

const OLD_BROWSERS = {
  "has no WebAssembly": () => delete window.WebAssembly,
  "can't compile this wasm": () => (WebAssembly.compile = WebAssembly.compileStreaming = () => Promise.reject(new WebAssembly.CompileError("opcode"))),
  "lacks :has": () => (CSS.supports = () => false),
  "is a Safari before 16.4": () => delete Navigator.prototype.userActivation,
};

for (const [age, script] of Object.entries(OLD_BROWSERS)) {
  test(`a browser that ${age} is told that it is too old`, async ({ page, site }) => {
    await page.addInitScript(script);
    await page.goto(site.url);
    await expect(page.locator("#notice")).toContainText(/too old.*Chrome 105, Firefox 121, Safari 16\.4/);
    await expect(page.locator("#notice")).toBeInViewport();
  });
}

test("an old browser that can run the wasm may try anyway", async ({ arcade, page, site }) => {
  await page.addInitScript(OLD_BROWSERS["lacks :has"]);
  await page.goto(`${site.url}chess.html`);
  await arcade.button("Try anyway").dblclick();
  expect(await (await arcade.ready()).play("e4")).toBe(true);
});
