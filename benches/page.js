// The page's figures in Chromium: the cost of a frame, beside the latest release, and how soon input shows.
// SCENES picks the scenes whose names match it.

import { chromium } from "@playwright/test";
import { Chess } from "chess.js";
import { startServer } from "../scripts/lib/server.js";
import { Arcade } from "../tests/browser/harness/arcade.js";
import { LAUNCH, SIZES } from "../tests/browser/harness/chromium.js";
import { ROOM } from "../tests/browser/harness/games.js";
import { RELEASE, releaseSite } from "./common/release.js";
import { quantile, table } from "./common/report.js";

const FRAMES = 600;
const VISITS = 5;

// Isolation gives the page's clock steps of 5 µs.
const headers = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };
const [today, release] = [await startServer({ gzip: true, headers }), await startServer({ gzip: true, headers, root: releaseSite() })];
const browser = await chromium.launch(LAUNCH);

async function withArcade(site, work) {
  const page = await browser.newPage({ ...SIZES.desktop, locale: "en-US" });
  const result = await work(new Arcade(page, site.url), page);
  await page.close();
  return result;
}

/** Runs in the page: keeps the time that each of Gridcade's frames takes. */
function timeFrames() {
  const ask = requestAnimationFrame;
  window.nextFrame = () => new Promise((resolve) => ask(resolve));
  window.costs = [];
  window.requestAnimationFrame = (callback) =>
    ask((time) => {
      const start = performance.now();
      callback(time);
      window.costs.push(performance.now() - start);
    });
}

/** The same round and pace in either look, on the garden's board. The release has only the classic one. */
const withLongSnake = (wanted) => async (arcade) => {
  const look = arcade.url === release.url ? "classic" : wanted;
  await arcade.open("snake", { size: "18x12", seed: 1, speed: "slow", autopilot: 1, look });
  for (let times = 0; times < 3; times++) await arcade.command("faster");
  await arcade.frame.evaluate(async () => {
    while (gridcade.state().body.length < 150) await window.nextFrame();
    // From the highest speed, it goes back to the normal one.
    for (let times = 0; times < 2; times++) gridcade.command("faster");
  });
};

/** Seeded, and still open after so many plies. */
function randomGame(plies) {
  for (let seed = 1; ; ) {
    const game = new Chess();
    while (!game.isGameOver() && game.history().length < plies) {
      const moves = game.moves();
      game.move(moves[(seed = (seed * 48271) % 2147483647) % moves.length]);
    }
    if (!game.isGameOver()) return game.history();
  }
}

/** Each sets a scene, and returns the move to play every few frames, if it needs any to keep moving. */
const SCENES = {
  async "Snake, a new round"(arcade) {
    await arcade.open("snake", { size: "51x30", seed: 1, autopilot: 1 });
  },
  async "Snake of 1,000 cells, with its autopilot"(arcade) {
    await arcade.open("snake", { size: "51x30", seed: 1, autopilot: 1 });
    for (let times = 0; times < 4; times++) await arcade.command("faster");
    await arcade.until(({ body }) => body.length >= 1000, 300_000);
    // From the highest speed, this goes back to the normal one.
    await arcade.command("faster");
  },
  "Snake of 150 cells, classic look": withLongSnake("classic"),
  "Snake of 150 cells, garden": withLongSnake("garden"),
  async "Sokoban, walking on a board of 30x20 with 104 boxes"(arcade) {
    const rows = ["@", ...Array(4).fill([" ", ` ${"$".repeat(26)}`, ` ${".".repeat(26)}`, " "]).flat(), " "];
    const wall = "#".repeat(30);
    await arcade.open("sokoban", { board: [wall, ...rows.map((row) => `#${row.padEnd(28)}#`), wall].join("|") });
    return [..."rrrlll"];
  },
  async "Sokoban, pushing in a room of bricks and crates"(arcade) {
    await arcade.open("sokoban", { board: "############|#  ..  #   #|#@ $     . #|#  ## $$ # #|# $  #   . #|#  .   $   #|############" });
    return [..."rrrr", ...Array(4).fill("undo")];
  },
  async "Chess, pieces gliding"(arcade) {
    await arcade.open("chess");
    return ["e4", "undo", "Nf3", "undo"];
  },
  async "Chess, a game of 50 moves"(arcade) {
    await arcade.open("chess", { opponent: "human" });
    return randomGame(100);
  },
};

const frameCosts = (site, setScene) =>
  withArcade(site, async (arcade, page) => {
    await page.addInitScript(timeFrames);
    const moves = await setScene(await arcade.goto());
    const run = async ([moves, count]) => {
      window.costs = [];
      for (let frame = 0; window.costs.length < count; frame++) {
        if (frame > 20 * count) throw new Error("The scene has stopped moving");
        const move = frame % 6 === 0 && moves?.[(frame / 6) % moves.length];
        const start = performance.now();
        if (move && !gridcade[move === "undo" ? "command" : "play"](move)) throw new Error(`${move} was refused`);
        const moveCost = performance.now() - start;
        await window.nextFrame();
        // A move is part of the frame that shows it.
        if (move) window.costs[window.costs.length - 1] += moveCost;
      }
      return window.costs;
    };
    await arcade.devtools("Performance.enable", { timeDomain: "threadTicks" });
    const busy = async () => (await arcade.devtools("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
    const before = await busy();
    const costs = await page.evaluate(run, [moves, FRAMES]);
    return { costs, mainThread: (1000 * ((await busy()) - before)) / FRAMES };
  });

/** Each figure's median over the visits. */
function summarise(visits) {
  const [medians, worsts] = [0.5, 0.99].map((share) => visits.map(({ costs }) => quantile(costs, share)));
  const figures = [medians, worsts, visits.map(({ mainThread }) => mainThread)].map((values) => quantile(values, 0.5));
  return { figures, range: `${Math.min(...worsts).toFixed(1)} to ${Math.max(...worsts).toFixed(1)}` };
}

/** Runs in the page: `window.shown` gives the number of the first frame after an input whose picture differs. */
function watchInput(type) {
  const board = document.querySelector("#board");
  const before = board.toDataURL();
  window.shown = new Promise((resolve) => {
    // This listener is the last to hear, so its frame callback follows Gridcade's.
    const count = async () => {
      let frames = 0;
      do await new Promise(requestAnimationFrame);
      while (++frames < 60 && board.toDataURL() === before);
      resolve(frames);
    };
    addEventListener(type, count, { once: true });
  });
}

const INPUTS = {
  "Snake: the first key": ["snake", { seed: 1 }, "keydown", (arcade) => arcade.keys("ArrowDown")],
  "Sokoban: a key": ["sokoban", { board: ROOM }, "keydown", (arcade) => arcade.keys("ArrowRight")],
  "Chess: a press on a piece": ["chess", { moves: "e4 e5" }, "pointerdown", (arcade) => arcade.click(arcade.square("g1"), { delay: 50 })],
};

const inputDelays = ([game, options, type, act]) =>
  withArcade(today, async (arcade, page) => {
    await arcade.goto();
    const delays = [];
    while (delays.length < 20) {
      await arcade.open(game, options);
      await arcade.frames(15);
      await page.evaluate(watchInput, type);
      await act(arcade);
      delays.push(await page.evaluate(() => window.shown));
    }
    return delays;
  });

try {
  const frames = [];
  for (const [name, setScene] of Object.entries(SCENES).filter(([name]) => name.match(process.env.SCENES))) {
    const visits = [[], []];
    while (visits[0].length < VISITS) {
      visits[0].push(await frameCosts(today, setScene));
      visits[1].push(await frameCosts(release, setScene));
    }
    const [now, before] = visits.map(summarise);
    const compared = now.figures.map((figure, at) => `${figure.toFixed(2)} / ${before.figures[at].toFixed(2)} = ${(figure / before.figures[at]).toFixed(2)}`);
    frames.push([name, compared[0], compared[1], `${now.range} / ${before.range}`, compared[2]]);
  }
  table([`ms a frame, now / at ${RELEASE}`, "script, median", "script, 99th percentile", `its range in ${VISITS} visits`, "main thread, mean"], frames);

  const inputs = [];
  for (const [name, input] of Object.entries(INPUTS)) {
    const delays = await inputDelays(input);
    inputs.push([name, `${delays.filter((frames) => frames === 1).length} of ${delays.length}`, Math.max(...delays)]);
  }
  table(["input", "shown in the next frame", "most frames"], inputs);
} finally {
  await browser.close();
  today.close();
  release.close();
}
