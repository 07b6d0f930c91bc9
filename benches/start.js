// A first visit on a slow phone, to each page, beside the latest release.

import { chromium } from "@playwright/test";
import { startServer } from "../scripts/lib/server.js";
import { LAUNCH, SIZES } from "../tests/browser/harness/chromium.js";
import { RELEASE, releaseSite } from "./common/release.js";
import { quantile, table } from "./common/report.js";

const LOADS = 9;

/** As their makers publish them, in gzipped KB. They are not measured here. */
const PEERS = {
  "2048": 66,
  "macroquad's Snake example": 94,
  "one of Simon Tatham's puzzles, with its page": 153,
  "Stockfish 19 lite for the browser": 1197,
  "the smallest of Bevy's examples": 2100,
  "an empty Godot 4.3 export (Brotli)": 5000,
};

/** Runs in the page. Each moment is the end of the first frame that shows it. */
function watch() {
  const painted = (resolve) =>
    setTimeout(() => resolve({ millis: performance.now(), bytes: performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0) }));
  window.playable = new Promise((resolve) => addEventListener("gridcade-ready", () => requestAnimationFrame(() => painted(resolve))));
  window.picker = new Promise(function look(resolve) {
    const isInSight = () => [...document.querySelectorAll("#picker :is(svg, canvas)")].some((picture) => picture.checkVisibility());
    if (!location.search && location.pathname === "/") requestAnimationFrame(() => (isInSight() ? painted(resolve) : look(resolve)));
  });
}

const [today, release] = [await startServer({ gzip: true }), await startServer({ gzip: true, root: releaseSite() })];
const browser = await chromium.launch(LAUNCH);

async function load(url, moment) {
  const page = await browser.newPage({ ...SIZES.phone, locale: "en-US" });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(watch);
  await page.goto(url, { waitUntil: "commit" });
  const result = await page.evaluate((moment) => window[moment], moment);
  await page.close();
  return result;
}

/** What is timed, its address today and in the release, and the moment. */
const VISITS = [
  ...["snake", "sokoban", "chess"].map((game) => [`\`${game}.html\`, playable`, `${game}.html`, `?game=${game}&embed=1`, "playable"]),
  ["`index.html?game=chess`, playable", "?game=chess", "?game=chess", "playable"],
  ["`index.html`, picker in sight", "", "", "picker"],
];

try {
  const rows = [];
  for (const [name, address, addressBefore, moment] of VISITS) {
    const loads = [[], []];
    // In turns, so that a busy spell hits both alike.
    while (loads[0].length < LOADS) {
      loads[0].push(await load(today.url + address, moment));
      loads[1].push(await load(release.url + addressBefore, moment));
    }
    const seconds = loads.map((all) => all.map(({ millis }) => millis / 1000));
    const cells = loads.flatMap((all, side) => {
      const [least, median, most] = [1 / LOADS, 0.5, 1].map((share) => quantile(seconds[side], share).toFixed(2));
      return [(all[0].bytes / 1000).toFixed(0), `${median} (${least} to ${most})`];
    });
    rows.push([name, ...cells, (quantile(seconds[0], 0.5) / quantile(seconds[1], 0.5)).toFixed(2)]);
  }
  table(["first visit", "KB by then", `seconds, median of ${LOADS} (range)`, `KB at ${RELEASE}`, `seconds at ${RELEASE}`, "ratio of times"], rows);
  table(["peer, as published", "gzipped KB", "times `snake.html`"], Object.entries(PEERS).map(([name, size]) => [name, size, (size / rows[0][1]).toFixed(1)]));
} finally {
  await browser.close();
  today.close();
  release.close();
}
