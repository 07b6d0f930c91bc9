// Gridcade in another site's post.

import { choose, examplePost, GAMES, playByLink, playComputer, ROOM } from "./harness/games.js";
import { Arcade, expect, SIZES, test } from "./harness/index.js";

const scrolled = (page) => page.evaluate(() => scrollY);
const engage = (arcade) => arcade.click(arcade.cell(0, 0));

test("an embed takes no focus or keys unasked, and then never scrolls its post", async ({ embed, page }) => {
  const arcade = await embed({ game: "sokoban", board: ROOM }, { above: 900 });
  await arcade.open("sokoban", { board: ROOM });
  expect(await page.evaluate(() => [scrollY, document.activeElement.tagName])).toEqual([0, "BODY"]);
  await arcade.keys("d");

  await page.evaluate(() => scrollTo(0, 800));
  await engage(arcade);
  await arcade.keys("ArrowDown", "ArrowDown", "Space", "ArrowRight");
  await arcade.until({ lurd: "dr" });
  await choose(arcade, "help", "close");
  await arcade.frames(20);
  expect(await scrolled(page)).toBe(800);
});

test("a script's calls don't pull a reader to the embed", async ({ embed, page }) => {
  const arcade = await embed("game=chess", { above: 2000 });
  await arcade.play("e4", "e5");
  for (const command of ["undo", "share", "close", "restart"]) await arcade.command(command);
  await arcade.open("sokoban");
  expect(await page.evaluate(() => [scrollY, document.activeElement.tagName])).toEqual([0, "BODY"]);
});

test("the wheel scrolls past an embed that the reader hasn't started", async ({ embed, page }) => {
  await embed("game=chess&moves=e4+e5");
  await page.mouse.move(200, 200);
  await page.mouse.wheel(0, 300);
  await expect.poll(() => scrolled(page)).toBeGreaterThan(0);
});

test("Snake pauses when it is scrolled out of sight", async ({ embed, page }) => {
  const arcade = await embed("game=snake&mode=wrap&size=40x12&seed=1");
  await engage(arcade);
  await arcade.keys("ArrowRight");
  await arcade.until(({ ticks }) => ticks > 0);
  await page.evaluate(() => scrollTo(0, 2000));
  // The absence is the thing under test.
  await page.waitForTimeout(2000);
  const { ticks } = await arcade.state();
  await page.evaluate(() => scrollTo(0, 0));
  await arcade.until({ status: "paused", ticks });
});

test("an iframe adds nothing to its host's history", async ({ embed, page }) => {
  const arcade = await embed("");
  const before = await page.evaluate(() => history.length);
  for (const game of GAMES) {
    await arcade.locator(`#picker [data-game=${game}]`).click();
    await arcade.until({ game });
  }
  expect(await page.evaluate(() => history.length)).toBe(before);
});

test("an embed of one game has no picker, and links to the full page", async ({ embed, context }) => {
  const arcade = await embed({ game: "sokoban", board: ROOM }, { width: 280, height: 280 });
  await expect(arcade.locator("#picker")).toBeHidden();
  const [tab] = await Promise.all([context.waitForEvent("page"), arcade.locator("#full-page").click()]);
  const full = await new Arcade(tab).ready();
  await full.until({ game: "sokoban", board: ROOM.split("|") });
  await expect(full.locator("#picker")).toBeVisible();
});

test("several embeds on one page each play their own game", async ({ openPost, site }) => {
  const iframe = (query) => `<iframe src="${site.url}?embed=1&${query}" width="300" height="300"></iframe>`;
  const [first, second, chess] = await openPost([`game=sokoban&board=${encodeURIComponent(ROOM)}`, "game=sokoban&level=1", "game=chess"].map(iframe).join(""));
  await engage(first);
  await first.keys("ArrowUp");
  await engage(second);
  await second.keys("ArrowLeft");
  await chess.drag(chess.square("e2"), chess.square("e4"));
  await chess.until({ moves: ["e4"] });
  await first.until({ lurd: "u" });
  await second.until({ lurd: "l" });
});

test.describe("on a phone", () => {
  test.use(SIZES.phone);

  test("a swipe scrolls past an embed until it is tapped, and steers after that", async ({ embed, page }) => {
    const arcade = await embed({ game: "sokoban", board: ROOM }, { width: 380, above: 300 });
    await arcade.swipe("up", 100);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(0);
    await arcade.until({ moves: 0 });

    await page.reload();
    arcade.frame = await (await page.locator("iframe").elementHandle()).contentFrame();
    await arcade.ready();
    const before = await scrolled(page);
    await arcade.tap(arcade.cell(0, 0));
    await arcade.frames(5);
    await arcade.swipe("up");
    await arcade.until({ lurd: "u" });
    expect(await scrolled(page)).toBe(before);
  });

  test("a touch on the pad brings the keys into the iframe", async ({ embed }) => {
    const arcade = await embed({ game: "sokoban", board: ROOM }, { width: 380, height: 600 });
    await arcade.tap(arcade.centre("#pad [data-dir=up]"));
    await arcade.keys("ArrowRight");
    await arcade.until({ lurd: "ur" });
  });
});

test.describe("the Embed dialog", () => {
  test("its snippet shows what was on screen, and is allowed the clipboard and full screen", async ({ arcade, page, context, site, openPost }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await arcade.goto({ game: "sokoban", board: ROOM, theme: "dark", lang: "es" });
    await choose(arcade, "embed");
    await arcade.locator("[data-key=frame-address]").fill(site.url);
    await arcade.button("Copiar").click();
    await expect(arcade.locator("#toast")).toHaveText("Copiado");
    const snippet = await page.evaluate(() => navigator.clipboard.readText());
    await expect(arcade.locator("#snippet")).toHaveValue(snippet);

    await page.setViewportSize({ width: 320, height: 600 });
    const [embedded] = await openPost(snippet);
    await embedded.until({ game: "sokoban", board: ROOM.split("|") });
    expect(await embedded.locator("html").evaluate((html) => [html.lang, html.dataset.theme])).toEqual(["es", "dark"]);
    const attributes = (iframe) => ({ title: iframe.title, loading: iframe.loading, width: iframe.offsetWidth });
    expect(await page.locator("iframe").evaluate(attributes)).toEqual({ title: "Gridcade: Sokoban", loading: "lazy", width: 320 });
    await choose(embedded, "share");
    await embedded.button("Copiar").click();
    await expect(embedded.locator("#toast")).toHaveText("Copiado");
    await embedded.command("close");
    await choose(embedded, "full-screen");
    await expect.poll(() => page.evaluate(() => document.fullscreenElement?.tagName)).toBe("IFRAME");
  });

  test("its snippet holds a chess position", async ({ arcade, site, openPost }) => {
    await arcade.goto("game=chess");
    await arcade.play("e4", "c5");
    const { fen } = await arcade.state();
    await choose(arcade, "embed");
    await arcade.locator("[data-key=frame-address]").fill(site.url);
    const [embedded] = await openPost(await arcade.locator("#snippet").inputValue());
    await embedded.until({ fen });
  });

  test("where the clipboard and full screen are denied, text is shown selected", async ({ embed }) => {
    const arcade = await embed("game=chess");
    await choose(arcade);
    await expect(arcade.locator("[data-command=full-screen]")).toHaveCount(0);
    await arcade.locator("dialog [data-command=share]").click();
    await arcade.locator("dialog [data-command^=copy-text]").first().click();
    const selected = (link) => link === document.activeElement && link.value.slice(link.selectionStart, link.selectionEnd);
    await expect.poll(() => arcade.locator("input#link").evaluate(selected)).toMatch(/^http.*game=chess/);
  });
});

test.describe("messages", () => {
  /** Runs in the post: keeps what the iframe says, and offers `call`. */
  function listen() {
    if (window !== top) return;
    window.heard = [];
    addEventListener("message", ({ data }) => window.heard.push(data));
    window.call = (call, ...args) =>
      new Promise((resolve) => {
        const id = `call ${window.heard.length}`;
        addEventListener("message", ({ data }) => data.id === id && resolve(data));
        frames[0].postMessage({ target: "gridcade", id, call, args }, "*");
      });
  }
  const call = (page, ...args) => page.evaluate((args) => window.call(...args), args);

  test.beforeEach(({ page }) => page.addInitScript(listen));

  test("the parent hears ready, score and over, and may make every call", async ({ embed, page }) => {
    await embed({ game: "sokoban", board: ROOM });
    expect(await call(page, "play", "l")).toEqual({ source: "gridcade", id: expect.any(String), result: false });
    for (const move of "rr") expect((await call(page, "play", move)).result).toBe(true);
    const report = (event, status, score) => ({ source: "gridcade", event, game: "sokoban", status, score });
    expect(await page.evaluate(() => window.heard.filter((message) => message.event))).toEqual([
      report("ready", "ready", 0),
      report("score", "playing", 1),
      report("score", "over", 2),
      { ...report("over", "over", 2), won: true, helped: false, level: 1 },
    ]);
    await call(page, "command", "undo");
    expect((await call(page, "state")).result).toMatchObject({ lurd: "r", status: "playing" });
    expect((await call(page, "open", "chess", { fen: "8/8" })).error).toContain("fen");
    expect((await call(page, "constructor")).error).toContain("constructor");
    await call(page, "open", "chess", { moves: "e4" });
    expect((await call(page, "state")).result).toMatchObject({ game: "chess", moves: ["e4"] });
  });

  test("the parent can't erase, export or delete what is saved, by message or by script", async ({ embedPage, page }) => {
    const downloads = [];
    page.on("download", (download) => downloads.push(download));
    const arcade = await embedPage("chess.html");
    await arcade.play("e4");
    const stored = () => arcade.frame.evaluate(() => ({ ...localStorage }));
    const before = await stored();
    expect(before).not.toEqual({});
    expect((await call(page, "command", "games")).result).toBe(true);
    const id = await arcade.locator("[data-saved]").getAttribute("data-saved");
    for (const command of [`saved-delete:${id}`, `saved-export:${id}`, "export", "erase", "erase:confirmed"]) {
      expect((await call(page, "command", command)).result, command).toBe(false);
      expect(await arcade.command(command), command).toBe(false);
    }
    await expect(arcade.locator("[data-saved]")).toBeVisible();
    expect([await stored(), downloads]).toEqual([before, []]);
  });

  test("nobody but the parent is obeyed, and stray messages do no harm", async ({ openPost, page, site }) => {
    const [, sibling] = await openPost(`<iframe src="${site.url}?game=chess"></iframe>`.repeat(2));
    await sibling.frame.evaluate(() => parent.frames[0].postMessage({ target: "gridcade", id: 1, call: "play", args: ["e4"] }, "*"));
    await page.evaluate(() => {
      const strays = [null, "gridcade", 7, [], { call: "play", args: ["d4"] }, { target: "gridcade", call: "open", args: 5 }];
      for (const stray of strays) frames[0].postMessage(stray, "*");
    });
    await call(page, "open", "chess");
    expect((await call(page, "state")).result.moves).toEqual([]);
  });
});

test("a same-origin parent can call the iframe's script directly", async ({ page, site }) => {
  site.options.pages = { "post.html": '<link rel="icon" href="data:,"><iframe src="./"></iframe>' };
  await page.goto(`${site.url}post.html`);
  const arcade = await new Arcade(page, site.url, page.frames()[1]).ready();
  await page.evaluate(() => frames[0].gridcade.open("chess", { moves: "e4" }));
  await arcade.until({ moves: ["e4"] });
});

test("all of the example post plays", async ({ page, site }) => {
  const [game, puzzles, levels] = await examplePost(page, site.url);
  await game.command("last");
  await game.until({ reason: "checkmate" });
  for (const solution of [["Qg8+", "Nf7#"], ["Ne7+", "Nxc8"], ["Qd1+", "Rxd1#"]]) {
    await puzzles.play(...solution);
    await puzzles.until({ puzzle: { solved: true, mistakes: 0, count: 3 } });
    await puzzles.command("next");
  }
  await expect(levels.locator("#labels")).toContainText(/1 of 3.*The pantry · Three small cellars/s);
});

test("from a sub-folder under a strict policy, all works and no other host is asked", async ({ serve, embed, page }) => {
  const headers = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
  const { url } = await serve({ folder: "/blog/my-games/", headers });
  const elsewhere = [];
  page.on("request", (request) => request.url().startsWith(url) || elsewhere.push(request.url()));
  const arcade = await embed("", { url });
  for (const game of [null, ...GAMES]) {
    await arcade.open(game);
    for (const command of ["menu", "settings", "help", "share", "embed", "close"]) await arcade.command(command);
  }
  await playComputer(arcade);
  await playByLink(arcade);
  expect(elsewhere).toEqual([page.url()]);
});

test("sandboxed, on a host that sends CORS headers, it plays and says once that it can't save", async ({ embed, site }) => {
  site.options.headers = { "access-control-allow-origin": "*" };
  const arcade = await embed("game=chess", { attributes: 'sandbox="allow-scripts"' });
  await arcade.play("d4");
  await expect(arcade.locator("#notice")).toContainText("can’t be saved");
  await arcade.locator("[data-command=dismiss]").click();
  await playComputer(arcade);
  await playByLink(arcade);
  await expect(arcade.locator("#notice")).toBeHidden();
  // Downloads and dialog forms are blocked there.
  await choose(arcade, "settings", "export");
  await expect(arcade.locator("dialog textarea")).toHaveValue(/^gridcade-backup/);
  await arcade.locator("#dialog-close").click();
  await expect(arcade.locator("dialog")).toBeHidden();
});
