// A post with 30 games to read on a slow phone: as elements, and as lichess's PGN viewers.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { startServer } from "../scripts/lib/server.js";
import { LAUNCH, SIZES } from "../tests/browser/harness/chromium.js";
import { randomGames } from "./common/games.js";
import { quantile, table } from "./common/report.js";

const [GAMES, VISITS] = [30, 5];
const PEER = "node_modules/@lichess-org/pgn-viewer/dist/lichess-pgn-viewer";

const peer = Object.fromEntries([".min.js", ".css"].map((end) => [`peer${end}`, readFileSync(PEER + end, "utf8")]));
const cdn = await startServer({ gzip: true, pages: peer, headers: { "access-control-allow-origin": "*", "cache-control": "max-age=3600" } });

/** Runs in the page. A game counts from the end of the first frame that shows it. */
function watch() {
  window.times = [];
  window.opened = () => requestAnimationFrame(() => setTimeout(() => window.times.push(performance.now())));
  addEventListener("ready", window.opened);
}

/** @param {string} head @param {(pgn: string) => string} embed */
const post = (head, embed) => `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
  ${head}${randomGames(GAMES).map((pgn) => `<p>${"Some words on the game. ".repeat(10)}</p><section>${embed(pgn)}</section>`).join("")}`;

/** @param {string} start Runs `open` for each `box`. */
const peersPost = (start) =>
  post(
    `<link rel="stylesheet" href="${cdn.url}peer.css"><script type="module">import viewer from "${cdn.url}peer.min.js";
     const open = (box) => opened(viewer(box.firstChild, { pgn: box.textContent }));
     for (const box of document.querySelectorAll("section")) ${start}</script>`,
    (pgn) => `<div>${pgn}</div>`,
  );

const POSTS = {
  "elements": post(`<script src="${cdn.url}embed.js"></script>`, (pgn) => `<grid-cade game="chess" view="read">${pgn}</grid-cade>`),
  "viewers": peersPost("open(box)"),
  "viewers, made when near": peersPost(
    'new IntersectionObserver(([{ isIntersecting }], observer) => isIntersecting && (observer.disconnect(), open(box)), { rootMargin: "100% 0px" }).observe(box)',
  ),
};
const blog = await startServer({ gzip: true, pages: Object.fromEntries(Object.values(POSTS).map((html, index) => [`${index}.html`, html])) });

/** The resident megabytes of the browser's renderers, after a garbage collection. */
async function memory(browser, devtools) {
  await devtools.send("HeapProfiler.collectGarbage");
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const sizes = execFileSync("ps", ["-o", "rss=", "-p", ids.join()], { encoding: "utf8" }).trim().split(/\s+/);
  return sizes.reduce((sum, size) => sum + (size * 1024) / 1e6, 0);
}

/** @param {number} index */
async function visit(index) {
  const browser = await chromium.launch(LAUNCH);
  try {
    const page = await browser.newPage({ ...SIZES.phone, locale: "en-US" });
    const devtools = await page.context().newCDPSession(page);
    const slowDown = async (isSlow) => {
      await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: isSlow ? 150 : 0, downloadThroughput: isSlow ? 200_000 : -1, uploadThroughput: -1 });
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: isSlow ? 4 : 1 });
    };
    let bytes = 0;
    devtools.on("Network.loadingFinished", ({ encodedDataLength }) => (bytes += encodedDataLength));
    await devtools.send("Network.enable");
    await slowDown(true);
    await page.addInitScript(watch);
    cdn.requests.length = blog.requests.length = 0;

    await page.goto(`${blog.url}${index}.html`, { waitUntil: "commit" });
    await page.waitForFunction(() => window.times.length > 0, null, { polling: 200 });
    await slowDown(false);
    await page.waitForTimeout(700);
    const atFirst = await memory(browser, devtools);
    for (let game = 0; game < GAMES; game++) {
      await page.evaluate((game) => document.querySelectorAll("section")[game].scrollIntoView(), game);
      await page.waitForFunction((game) => window.times.length > game, game);
    }
    const seconds = (await page.evaluate(() => window.times[0])) / 1000;
    return { seconds, requests: cdn.requests.length + blog.requests.length, kilobytes: bytes / 1000, atFirst, atEnd: await memory(browser, devtools) };
  } finally {
    await browser.close();
  }
}

const FIGURES = [
  ["seconds until the first is playable", "seconds", 2],
  ["requests, once all 30 are read", "requests", 0],
  ["KB, once all 30 are read", "kilobytes", 0],
  ["MB of memory, at the top of the post", "atFirst", 0],
  ["MB of memory, once all 30 are read", "atEnd", 0],
];

try {
  const visits = Object.keys(POSTS).map(() => []);
  // In turns, so that a busy spell hits all alike.
  while (visits[0].length < VISITS) for (const [index, own] of visits.entries()) own.push(await visit(index));
  const rows = FIGURES.map(([name, key, digits]) => {
    const [own, ...peers] = visits.map((all) => quantile(all.map((visit) => visit[key]), 0.5));
    return [name, own.toFixed(digits), ...peers.flatMap((peer) => [peer.toFixed(digits), (own / peer).toFixed(2)])];
  });
  const [own, ...peers] = Object.keys(POSTS);
  table([`median of ${VISITS}`, own, ...peers.flatMap((name) => [name, "ratio"])], rows);
} finally {
  cdn.close();
  blog.close();
}
