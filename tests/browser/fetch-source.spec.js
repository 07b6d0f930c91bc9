// How a page fetches the file that `src` names, and what it refuses.

import { expect, test } from "./harness/index.js";

const fetched = (page, src) =>
  page.evaluate(async (src) => {
    const answer = await window.gridcadeHost.fetchSource(src);
    return typeof answer === "string" ? answer : new TextDecoder().decode(answer);
  }, src);

test("a file is told from a page by its content, and has a limit", async ({ arcade, page, site, errors }) => {
  errors.allow(/404/);
  const levels = '<?xml version="1.0"?><SokobanLevels/>';
  const pages = { "game.pgn": "1. e4 *", "set.slc": levels, "login.txt": "\n<!-- hi -->\n<!DOCTYPE html><p>", "huge.pgn": " ".repeat((20 << 20) + 1) };
  Object.assign(site.options, { pages, types: { ".pgn": "text/html" } });
  await arcade.goto("game=snake");
  const answers = { "game.pgn": "1. e4 *", "set.slc": levels, "login.txt": "page", "huge.pgn": "large", "none.pgn": "missing" };
  for (const [src, answer] of Object.entries(answers)) expect(await fetched(page, src), src).toBe(answer);
});

test("another origin is never asked, not even through a redirect", async ({ arcade, page, site, serve, errors }) => {
  errors.allow(/Unsafe attempt|Fetch API cannot load|ERR_FAILED/);
  const other = await serve({ pages: { "game.pgn": "1. e4 *" }, headers: { "access-control-allow-origin": "*" } });
  Object.assign(site.options, { pages: { "game.pgn": "1. d4 *" }, redirects: { "away.pgn": `${other.url}game.pgn`, "moved.pgn": "/game.pgn" } });
  await arcade.goto("game=snake");
  for (const src of [`${other.url}game.pgn`, `\\\\127.0.0.1:${other.port}/game.pgn`, "away.pgn", "data:,1. e4"]) {
    expect(await fetched(page, src), src).toBe("foreign");
  }
  expect(other.requests).toEqual([]);
  expect(await fetched(page, "moved.pgn")).toBe("1. d4 *");
});

test("a download that falls silent ends", async ({ arcade, page, site }) => {
  Object.assign(site.options, { hanging: /pgn/ });
  await arcade.goto("game=snake");
  await page.clock.install();
  const [answer] = await Promise.all([fetched(page, "game.pgn"), page.waitForRequest(/pgn/).then(() => page.clock.fastForward(7000))]);
  expect(answer).toBe("refused");
});

test("a parent can ask an iframe for its height", async ({ embedPage, page }) => {
  await embedPage("chess.html?view=diagram");
  const ask = (width) =>
    new Promise((resolve) => {
      addEventListener("message", ({ data }) => data.id === width && resolve(data.result ?? data.error));
      frames[0].postMessage({ target: "gridcade", id: width, call: "height", args: [width] }, "*");
    });
  expect(await page.evaluate(ask, 340)).toBe(376);
  expect(await page.evaluate(ask, "wide")).toContain("width in pixels");
});
