// Hosts that get things wrong, offline play, and updates.

import { readFileSync } from "node:fs";
import { siteFile } from "../../scripts/lib/site.js";
import { GAMES, playByLink, playComputer, playPuzzle } from "./harness/games.js";
import { Arcade, expect, ROOT, test } from "./harness/index.js";

const INDEX = () => readFileSync(`${ROOT}dist/index.html`, "utf8");
const isKept = (page) => expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller)), { timeout: 60_000 }).toBe(true);

test("wasm that is served with the wrong type still runs", async ({ arcade, site }) => {
  site.options.types = { ".wasm": "application/octet-stream" };
  await playComputer(await arcade.goto());
  await playByLink(arcade);
});

test("the page can be installed, and a link to each page has a preview of its own", async ({ arcade, page, site }) => {
  await arcade.goto();
  const { errors, data } = await arcade.devtools("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { installabilityErrors } = await arcade.devtools("Page.getInstallabilityErrors");
  // A test's browser is always a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  const previews = new Set();
  for (const name of ["index", ...GAMES]) {
    await arcade.goto(`${site.url}${name}.html`);
    previews.add(await page.locator('meta[property="og:image"]').getAttribute("content"));
  }
  expect(previews.size).toBe(4);
  const pictures = [...previews].map((src) => ({ src: src.replace(/.*\/(?=icons\/)/, ""), sizes: "1200x630" }));
  for (const { src, sizes } of [...pictures, ...JSON.parse(data).icons.filter((icon) => icon.type === "image/png")]) {
    const png = await (await page.request.get(site.url + src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, src).toBe(sizes);
  }
});

test("after one visit everything works offline, in a sub-folder too", async ({ arcade, page, serve }) => {
  const host = await serve({ folder: "/games/", headers: { "cache-control": "no-store" } });
  await arcade.goto(host.url);
  await isKept(page);
  host.close();
  for (const game of GAMES) await (await arcade.goto(`${host.url}?game=${game}`)).until({ game });
  await playPuzzle(arcade);
  await playComputer(arcade);
  await playByLink(arcade);
});

for (const vary of ["User-Agent", "Accept", "Origin", "*"]) {
  test(`with Vary: ${vary}, the full page and the example post work offline`, async ({ arcade, page, serve, context }) => {
    const host = await serve({ headers: { vary, "cache-control": "no-store" } });
    await arcade.goto(host.url);
    await isKept(page);
    host.close();
    // As after an update of the browser.
    await (await context.newCDPSession(page)).send("Emulation.setUserAgentOverride", { userAgent: "Newer" });
    await playComputer(await arcade.goto(host.url));
    await page.goto(`${host.url}blog.html`);
    for (const [index, iframe] of (await page.locator("iframe").elementHandles()).entries()) {
      await iframe.scrollIntoViewIfNeeded();
      await (await new Arcade(page, host.url, await iframe.contentFrame()).ready()).until({ game: GAMES[index] });
    }
  });
}

test("on a connection that has fallen silent, a page for posts opens from what is kept", async ({ arcade, page, site }) => {
  await arcade.goto();
  await isKept(page);
  site.options.hanging = /./;
  await (await arcade.goto(`${site.url}snake.html`)).until({ game: "snake" });
});

test("an embed caches nothing, and fetches no further code until it is needed", async ({ page, site }) => {
  // On the same site, where the browser would let it.
  site.options.pages = { "post.html": '<link rel="icon" href="data:,"><iframe src="./?game=chess" width="400" height="400"></iframe>' };
  await page.goto(`${site.url}post.html`);
  const arcade = await new Arcade(page, site.url, page.frames()[1]).ready();
  await arcade.play("e4");
  await arcade.frames(30);
  expect(await page.evaluate(async () => [...(await navigator.serviceWorker.getRegistrations()), ...(await caches.keys())])).toEqual([]);
  expect(site.requests.filter((path) => /worker|offline|puzzles/.test(path))).toEqual([]);
});

test("an update arrives whole, and never in mid-game", async ({ arcade, page, site, newTab }) => {
  const versions = (arcade) => arcade.frame.evaluate(() => [window.pageVersion, window.startVersion]);
  await arcade.goto("game=chess");
  await isKept(page);
  await arcade.play("d4");

  // The next version has other names for all its files, and marks in two.
  const pages = { "index.html": INDEX().replace(/\.[0-9a-f]{10}\./g, ".0000000002.") };
  for (const name of new Set(INDEX().match(/\w+\.[0-9a-f]{10}\.\w+/g).map((name) => name.replace(/\.\w+\./, ".")))) {
    const [content, mark] = [siteFile(name, `${ROOT}dist`), /^(page|start)\.js$/.exec(name)?.[1]];
    pages[name.replace(".", ".0000000002.")] = mark ? `${content};window.${mark}Version = 2` : content;
  }
  Object.assign(site.options, { pages, missing: /^start/ });
  const tab = await (await newTab()).goto();
  expect(await versions(tab), "while one file has yet to arrive").toEqual([undefined, undefined]);

  // Now it is whole, and the old files are gone.
  site.options.missing = /\.(?!0000000002)\w{10}\./;
  await expect.poll(async () => versions(await tab.reload()), { timeout: 60_000 }).toEqual([2, 2]);

  expect(await versions(arcade)).toEqual([undefined, undefined]);
  await arcade.until({ moves: ["d4"] });
  await page.bringToFront();
  await playComputer(arcade);

  site.close();
  expect(await versions(await arcade.reload())).toEqual([2, 2]);
});

test("a host's edit of index.html reaches a returning player", async ({ arcade, page, site }) => {
  await arcade.goto();
  await isKept(page);
  site.options.pages = { "index.html": INDEX().replace("</title>", '$&<meta name="edited">') };
  await expect.poll(async () => (await arcade.reload()).locator("meta[name=edited]").count()).toBe(1);
});
