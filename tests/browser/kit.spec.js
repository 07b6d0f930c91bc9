// An author's embed: colours, controls, notices, events, and the dialog that makes it.

import AxeBuilder from "@axe-core/playwright";
import { covered } from "./harness/faults.js";
import { choose, ROOM } from "./harness/games.js";
import { Arcade, expect, test } from "./harness/index.js";

const STRICT = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
const fillOf = (locator) => locator.evaluate((element) => getComputedStyle(element).backgroundColor);

test("text keeps its contrast on awkward colours, under a strict policy", async ({ arcade, page, site }) => {
  site.options.headers = STRICT;
  for (const [background, accent] of [["777777", "808080"], ["ffffff", "ffee00"], ["b00020", "000000"]]) {
    await arcade.goto({ game: "chess", embed: 1, view: "read", ply: 1, pgn: "1. e4! {Best.} (1. f3?? {Worst.}) e5?!", background, accent, squares: "eeeeee,336699" });
    expect((await new AxeBuilder({ page }).withRules(["color-contrast"]).analyze()).violations).toEqual([]);
    expect(await arcade.pixel(arcade.square("d4"))).toBe("#336699");
  }
  expect([await fillOf(arcade.locator("body")), await fillOf(arcade.locator("#moves [aria-current]"))]).toEqual(["rgb(176, 0, 32)", "rgb(0, 0, 0)"]);
});

test("no notice covers a board, at any size", async ({ arcade, page }) => {
  for (const link of ["snake.html?speed=", "sokoban.html?level=", "chess.html?side=", "chess.html?moves=e4&view=diagram&side="]) {
    await arcade.goto(`${arcade.url}${link}a+value+that+is+much+too+long`);
    for (const [width, height] of [[280, 280], [400, 400], [360, 640], [640, 300], [560, 560], [1000, 600]]) {
      await page.setViewportSize({ width, height });
      await arcade.frames();
      await expect(arcade.locator("#notice")).toBeInViewport({ ratio: 1 });
      expect(await page.evaluate(covered, ["#notice", "#stage", "#toolbar"]), `${link} at ${width}x${height}`).toEqual([]);
    }
  }
});

test("a parent that listens hears each move, and then how it ended", async ({ embed, page }) => {
  await page.addInitScript(() => addEventListener("message", ({ data }) => (window.heard ??= []).push(data)));
  const arcade = await embed({ game: "sokoban", board: ROOM });
  await arcade.play("r");
  await page.evaluate(() => frames[0].postMessage({ target: "gridcade", id: 1, call: "listen", args: ["move"] }, "*"));
  await page.waitForFunction(() => window.heard.at(-1).result);
  await arcade.play("r");
  await page.waitForFunction(() => window.heard.at(-1).event === "over");
  expect(await page.evaluate(() => window.heard.filter(({ event }) => ["move", "over"].includes(event)))).toMatchObject([
    { event: "move", move: "R", score: 2 },
    { event: "over", won: true, helped: false, level: 1 },
  ]);
});

test("the Embed dialog previews the author's choices, saves nothing from there, and its element plays", async ({ arcade, page, site }) => {
  const preview = async () => new Arcade(page, site.url, await (await arcade.locator("dialog iframe").elementHandle()).contentFrame()).ready();
  await arcade.goto({ game: "chess", pgn: "1. e4 {Best & <b>bold</b>.} e5" });
  const steps = await page.evaluate(() => history.length);
  await choose(arcade, "embed");
  await arcade.locator("[data-key=studio-accent]").fill("#a0522d");
  await arcade.button("Green").click();
  await page.getByRole("radio", { name: "Phone" }).check();
  await page.getByRole("radio", { name: "Element" }).check();
  await arcade.locator("[data-key=frame-address]").fill(site.url);

  const [shown, stored] = [await preview(), await page.evaluate(() => ({ ...localStorage }))];
  await shown.play("d4");
  expect([await shown.frame.evaluate(() => innerWidth), await shown.pixel(shown.square("c5"))]).toEqual([360, "#779556"]);
  expect(await fillOf(shown.locator("#moves [aria-current]"))).toBe("rgb(160, 82, 45)");
  expect(await page.evaluate(() => [history.length, { ...localStorage }])).toEqual([steps, stored]);

  site.options.pages = { "post.html": `<!doctype html><link rel="icon" href="data:,">${await arcade.locator("#snippet").inputValue()}` };
  await page.goto(`${site.url}post.html`);
  await expect(page.frameLocator("grid-cade iframe").locator("#moves")).toContainText("Best & <b>bold</b>.");
});

test("on a sideways phone the snippet's frame fits the screen", async ({ arcade, page, site, openPost }) => {
  await arcade.goto("game=sokoban");
  await choose(arcade, "embed");
  await arcade.locator("[data-key=frame-address]").fill(site.url);
  await page.setViewportSize({ width: 844, height: 340 });
  await openPost(await arcade.locator("#snippet").inputValue());
  expect((await page.locator("iframe").boundingBox()).height).toBeLessThan(340);
});
