// <grid-cade>: what it takes from its post, what it tells it, and what it survives.

import AxeBuilder from "@axe-core/playwright";
import { call, inside, test } from "./harness/element.js";
import { FOOLS_MATE, ROOM } from "./harness/games.js";
import { expect, SIZES } from "./harness/index.js";

const LEVEL = `<grid-cade game="sokoban" board="${ROOM}"></grid-cade>`;
const FAR = '<div class="far"></div>';
const heights = (page) => page.evaluate(() => window.all().map((element) => element.offsetHeight));
const change = (page, name, value) => page.locator("grid-cade").evaluate((element, [name, value]) => element.setAttribute(name, value), [name, value]);

test("its methods answer, and its events tell of each move and of the end", async ({ page, post }) => {
  await post('<grid-cade game="chess" opponent="human"></grid-cade>', { script: "defer" });
  for (const move of FOOLS_MATE) expect(await call(page, "play", move)).toBe(true);
  expect(await call(page, "play", "e4")).toBe(false);
  const heard = await page.evaluate(() => window.heard.map(({ event, move }) => move ?? event));
  expect(heard).toEqual(["ready", ...FOOLS_MATE, "over"]);
  await expect(call(page, "open", "chess", { fen: "none" })).rejects.toThrow("fen");
  await call(page, "open", "chess", { moves: "d4" });
  expect(await call(page, "command", "flip")).toBe(true);
  expect((await call(page, "state")).moves).toEqual(["d4"]);
});

test("its text keeps a board's own indentation, whatever surrounds it", async ({ page, post }) => {
  const board = ["  ####", "###  #", "#@$ .#", "######"];
  const forms = [
    `\n\t\t${board.join("\n\t\t")}\n\t<a href="/">Play</a>`,
    board.join("\n"),
    `<template>\n    ${board.join("\r\n    ")}\n</template><noscript>No scripts</noscript>`,
    board.map((row) => row.replaceAll(" ", "&nbsp;")).join("<br>\n"),
  ];
  await post(forms.map((text) => `<grid-cade game="sokoban">${text}</grid-cade>`).join(""));
  const boards = await page.evaluate(() => Promise.all(window.all().map(async (element) => (await element.state()).board)));
  expect(boards).toEqual(forms.map(() => board));
});

test("other attributes or another text open another game, and other looks keep it", async ({ page, post }) => {
  await post('<grid-cade game="chess" view="diagram">4k3/8/8/8/8/8/8/4K2R w K - 0 1</grid-cade>');
  expect((await call(page, "state")).fen).toContain("4K2R");
  await page.locator("grid-cade").evaluate((element) => {
    element.removeAttribute("view");
    element.setAttribute("game", "sokoban");
    element.textContent = "######\n#@ $.#\n######";
  });
  expect(await call(page, "play", "r")).toBe(true);
  const arcade = await inside(page);
  await change(page, "background", "102030");
  await change(page, "class", "wide");
  await expect(arcade.locator("body")).toHaveCSS("background-color", "rgb(16, 32, 48)");
  await arcade.until({ moves: 1 });
});

test("it follows the post's language and colours, and their changes", async ({ page, post }) => {
  await post(LEVEL, { lang: "pt-BR", style: ".night { background: oklch(20% 0.02 250); transition: background 50ms }" });
  const arcade = await inside(page);
  const root = arcade.locator("html");
  await arcade.play("u");
  await expect(root).toHaveAttribute("lang", "pt");
  await expect(root).toHaveAttribute("data-theme", "light");
  await page.evaluate(() => Object.assign(document.body, { className: "night", lang: "es" }));
  await expect(root).toHaveAttribute("lang", "es");
  await expect(root).toHaveAttribute("data-theme", "dark");
  await page.evaluate(() => Object.assign(document.body, { className: "", lang: "fr" }));
  await expect(root).toHaveAttribute("lang", "en");
  await expect(root).toHaveAttribute("data-theme", "light");
  await page.addStyleTag({ content: ":root { color-scheme: dark }" });
  await expect(root).toHaveAttribute("data-theme", "dark");
  await expect(arcade.locator("#notice")).toBeEmpty();
  await arcade.until({ moves: 1 });
});

test("a transparent one shows the post, in any pair of schemes", async ({ page, post }) => {
  await post(LEVEL.replace(">", ' background="transparent">'), { style: "body { background: #402010 } :root { color-scheme: light }" });
  const arcade = await inside(page);
  const { x, y, width } = await page.locator("grid-cade").boundingBox();
  const patch = (left) => page.screenshot({ clip: { x: left, y: y + 20, width: 8, height: 8 } });
  for (const theme of ["dark", "light"]) {
    await change(page, "theme", theme);
    await expect(arcade.locator("html")).toHaveAttribute("data-theme", theme);
    expect(await patch(x + width - 12)).toEqual(await patch(x + width + 12));
  }
});

test("on a post that is neither light nor dark, a transparent one fits its text to that colour", async ({ page, post }) => {
  await post(LEVEL.replace(">", ' background="transparent">'), { style: "body { background: #2a7f9e }" });
  await expect((await inside(page)).locator("body")).toHaveCSS("background-color", "rgb(42, 127, 158)");
});

test("the reader's game outlasts a move, a removal, a new element and a reload", async ({ page, post }) => {
  await post("<grid-cade></grid-cade><aside></aside>");
  await (await inside(page)).locator("#picker [data-game=sokoban]").click();
  await call(page, "open", "sokoban", { board: ROOM });
  await call(page, "play", "u");
  const refusal = await page.locator("grid-cade").evaluate(async (element) => {
    element.remove();
    const refusal = await element.state().catch(String);
    document.querySelector("aside").append(element);
    return refusal;
  });
  expect(refusal).toContain("not in the page");
  expect(await call(page, "state")).toMatchObject({ game: "sokoban", lurd: "u" });

  await post(LEVEL);
  await call(page, "play", "d");
  await page.locator("main").evaluate((main, html) => (main.innerHTML = html), LEVEL);
  expect(await call(page, "play", "r")).toBe(true);
  await page.reload();
  expect((await call(page, "state")).lurd).toBe("dr");
});

test("it loads when the reader is near, and all share one download, though the script comes twice", async ({ page, post, cdn }) => {
  const game = '<grid-cade game="chess" view="read" src="game.pgn"></grid-cade>';
  const blog = await post(`${FAR}${game.repeat(3)}<script src="${cdn.url}embed.js?twice"></script>`, { files: { "game.pgn": "1. e4 *" } });
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  expect(cdn.requests).toEqual(["/embed.js", "/embed.js"]);
  for (const index of [0, 1, 2]) await inside(page, index);
  expect(cdn.requests.slice(2).map((path) => path.replace(/\.\w{10}\./, ".")).sort()).toEqual(["/chess.js", "/chess_bg.wasm", "/frame.js"]);
  expect(blog.requests.filter((path) => path.endsWith(".pgn"))).toEqual(["/posts/game.pgn"]);
});

test("a long post unloads those that were only passed by, and brings them back", async ({ page, post }) => {
  await post(`<grid-cade game="chess" view="read">1. e4 *</grid-cade>${FAR}`.repeat(7));
  await (await inside(page)).locator("[data-command=next]").click();
  for (let index = 1; index < 7; index++) await inside(page, index);
  const areLoaded = await page.evaluate(() => window.all().map(({ shadowRoot }) => shadowRoot.querySelectorAll("iframe").length));
  expect(areLoaded).toEqual([1, 0, 1, 1, 1, 1, 1]);
  await (await inside(page, 1)).until({ game: "chess" });
});

test("it works offline once the site is kept, and after its frame has reloaded", async ({ arcade, page, site }) => {
  await arcade.goto();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.close();
  await page.goto(`${site.url}blog.html`);
  await page.addScriptTag({ url: "embed.js" });
  await page.locator("body").evaluate((body, html) => (body.innerHTML = html), LEVEL);
  await call(page, "play", "u");
  await page.locator("iframe").evaluate((frame) => new Promise((resolve) => (addEventListener("ready", resolve), frame.contentWindow.location.reload())));
  expect((await call(page, "state")).lurd).toBe("u");
});

for (const [device, column] of [["phone", 340], ["desktop", 700]]) {
  test.describe(() => {
    test.use(SIZES[device]);

    test(`on a ${device} it reserves the height that its content asks for, and fits a flat level out of sight`, async ({ page, post }) => {
      const flat = '<grid-cade game="sokoban" board="###########|#@ $    . #|###########"></grid-cade>';
      const usual = ['game="chess"', 'game="chess" view="diagram"', 'game="snake"', ""].map((attributes) => `<grid-cade ${attributes}></grid-cade>`);
      await post(flat + FAR + usual.join("") + flat, { column });
      const before = await heights(page);
      await page.evaluate(() => Promise.all(window.all().map((element) => element.state())));
      await expect.poll(async () => (await heights(page)).at(-1)).toBeLessThan(before.at(-1) - 100);
      expect((await heights(page)).slice(0, -1)).toEqual(before.slice(0, -1));

      await page.locator("main").evaluate((main) => (main.style.width = "300px"));
      await expect.poll(async () => (await heights(page)).slice(1, 3)).toEqual([586, 336]);
      await page.setViewportSize(SIZES.sideways.viewport);
      expect(Math.max(...(await heights(page)))).toBeLessThan(390);
    });
  });
}

test("a keyboard reaches one that is far away, and it has a name", async ({ page, post }) => {
  await post(FAR + LEVEL, { lang: "es" });
  await page.keyboard.press("Tab");
  const arcade = await inside(page);
  await expect(page.locator("iframe")).toBeFocused();
  await page.keyboard.press("ArrowUp");
  await arcade.until({ moves: 1 });
  await expect(page.locator("iframe")).toHaveAttribute("title", "Sokoban · Gridcade");
  await change(page, "title", "Un almacén");
  await expect(page.locator("iframe")).toHaveAttribute("title", "Un almacén");
  expect((await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa"]).analyze()).violations).toEqual([]);
});

test("it links to a site only where it knows of one", async ({ page, post }) => {
  await post(["", 'site="javascript:0"', 'site="/games"'].map((site) => LEVEL.replace(">", ` ${site}>`)).join(""));
  for (const index of [0, 1]) await expect((await inside(page, index)).locator("#full-page")).toHaveCount(0);
  await expect((await inside(page, 2)).locator("#full-page")).toHaveAttribute("href", /^http:\/\/localhost:\d+\/games\/index\.html\?.*#game=sokoban/);
});

test("it says when a download fails, and goes on when that comes", async ({ page, post, cdn, errors }) => {
  errors.allow(/404/);
  cdn.options.missing = /frame|wasm/;
  await post(LEVEL, { lang: "pt" });
  await expect(page.getByRole("button", { name: "Tentar de novo" })).toBeVisible();
  cdn.options.missing = /wasm/;
  const frame = page.frameLocator("iframe");
  await expect(frame.locator("#notice")).toContainText("Não foi possível iniciar");
  cdn.options.missing = undefined;
  expect(await call(page, "play", "u")).toBe(true);
});

test("scrolled out of sight, a round of Snake and a chess clock wait", async ({ page, post }) => {
  await post(`<grid-cade game="snake" mode="wrap" size="40x12" seed="1"></grid-cade>${FAR}<grid-cade game="chess" opponent="human" clock="5+0"></grid-cade>`);
  for (const [index, move] of ["r", "e4"].entries()) {
    const arcade = await inside(page, index);
    await arcade.frames();
    await arcade.play(move);
    await arcade.until({ status: "playing" });
    await page.evaluate(() => scrollTo(0, 2000));
    await arcade.until({ status: "paused" });
  }
});

test("from the post's own origin, a worker that hangs is tried again", async ({ page, serve }) => {
  const post = '<!doctype html><html lang="en"><link rel="icon" href="data:,"><script src="embed.js"></script>';
  const blog = await serve({ hanging: /worker\./, pages: { "post.html": `${post}<grid-cade game="chess" opponent="1" side="black"></grid-cade>` } });
  await page.goto(`${blog.url}post.html`);
  const arcade = await inside(page);
  await expect(arcade.locator("#notice")).toContainText("connection");
  blog.options.hanging = undefined;
  await arcade.until(({ moves }) => moves.length === 1, 40_000);
});

test("its src may be on any origin that allows it, and gets no cookie", async ({ page, post, serve, context, errors }) => {
  errors.allow(/CORS|ERR_FAILED/);
  const files = await serve({ pages: { "game.pgn": "1. c4 *" } });
  await context.addCookies([{ name: "reader", value: "1", url: files.url }]);
  await post(`<grid-cade game="chess" src="${files.url}game.pgn"></grid-cade>`);
  const arcade = await inside(page);
  await expect(arcade.locator("#notice")).toContainText("CORS");
  files.options.headers = { "access-control-allow-origin": "*" };
  const asked = page.waitForRequest(/game\.pgn/);
  await arcade.button("Try again").click();
  await arcade.until({ moves: ["c4"] });
  expect(await (await asked).headerValue("cookie")).toBeNull();
});

test.describe(() => {
  test.use({ javaScriptEnabled: false });

  test("without scripts its link shows", async ({ page, post }) => {
    await post('<grid-cade game="chess"><template>1. e4 *</template><a href="/games/">Play</a></grid-cade>');
    await expect(page.getByRole("link", { name: "Play" })).toBeVisible();
    await expect(page.locator("grid-cade")).toHaveText("Play", { useInnerText: true });
  });
});
