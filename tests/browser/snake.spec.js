import { readFileSync } from "node:fs";
import { test, expect, SIZES } from "./harness/index.js";

const KEYS = { u: "ArrowUp", d: "ArrowDown", l: "ArrowLeft", r: "ArrowRight" };
const [GROUND, SNAKE, FOOD] = ["#1a1a1a", "#33ff33", "#ff0000"];

/** Opens a round, from options or a link, on a clock that only the test moves, so that load can't change the play. */
async function open(arcade, options) {
  await arcade.page.clock.install({ time: new Date("2027-03-01T12:00:00Z") });
  await arcade.goto(typeof options === "string" ? options : { game: "snake", seed: 1, ...options });
  await arcade.page.clock.pauseAt(new Date("2027-03-01T13:00:00Z"));
  return arcade.state();
}

/** Lets the round take so many steps, or end. */
async function step(arcade, count = 1) {
  const goal = (await arcade.state()).ticks + count;
  for (;;) {
    await arcade.page.clock.runFor(64);
    const state = await arcade.state();
    if (state.ticks >= goal || state.status !== "playing") return state;
  }
}

function towardsFood({ body, food }) {
  const [[neckX, neckY], [x, y]] = body.slice(-2);
  if (food[0] > x && neckX <= x) return "r";
  if (food[0] < x && neckX >= x) return "l";
  if (food[1] > y && neckY <= y) return "d";
  if (food[1] < y && neckY >= y) return "u";
  return neckY === y ? "d" : "r";
}

async function eatUntil(arcade, score) {
  for (let state = await arcade.state(); state.score < score; state = await step(arcade)) {
    expect(state.status).not.toBe("over");
    await arcade.keys(KEYS[towardsFood(state)]);
  }
}

/** Checks the middle of every cell of the canvas against the state. */
async function expectPicture(arcade) {
  await arcade.page.clock.runFor(1100);
  const { cols, rows, body, food } = await arcade.state();
  const expected = Array.from({ length: rows }, () => Array(cols).fill(GROUND));
  for (const [x, y] of body) expected[y][x] = SNAKE;
  expected[food[1]][food[0]] = FOOD;
  const painted = await arcade.locator("#board").evaluate((canvas) => {
    const { cols, rows, view } = window.gridcade.state();
    const box = canvas.getBoundingClientRect();
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const pixel = (offset, cell) => Math.floor((offset + (cell + 0.5) * view.cell) * devicePixelRatio);
    const colour = (x, y) => {
      const at = 4 * (pixel(view.top - box.top, y) * canvas.width + pixel(view.left - box.left, x));
      return `#${[...data.slice(at, at + 3)].map((part) => part.toString(16).padStart(2, "0")).join("")}`;
    };
    return Array.from({ length: rows }, (_, y) => Array.from({ length: cols }, (_, x) => colour(x, y)));
  });
  expect(painted).toEqual(expected);
}

test("the classic round fills the play area with cells of 20 px, and waits", async ({ arcade }) => {
  const state = await open(arcade);
  const { width, height } = await arcade.locator("#board").boundingBox();
  expect(state).toMatchObject({ cols: Math.floor(width / 20), rows: Math.floor(height / 20), view: { cell: 20 } });
  await expectPicture(arcade);
  expect(await arcade.state()).toMatchObject({ status: "ready", ticks: 0, body: [[3, 5], [4, 5], [5, 5]] });
});

test("eats three foods, dies and restarts", async ({ arcade }) => {
  await open(arcade, { size: "17x15" });
  await eatUntil(arcade, 3);
  await expect(arcade.locator("#score")).toHaveText("Score: 3");
  await arcade.keys("p");
  await expectPicture(arcade);
  await arcade.keys("Space");
  await step(arcade, 20);
  await expect(arcade.locator("#message")).toContainText(/GAME OVER.*New record!.*Enter/s);
  await expectPicture(arcade);
  await arcade.keys("ArrowDown");
  expect((await arcade.state()).status).toBe("over");
  await arcade.keys("Enter");
  await expectPicture(arcade);
  await expect(arcade.locator("#score")).toHaveText("Score: 0");
  await expect(arcade.locator("#message")).toBeHidden();
  expect(await arcade.state()).toMatchObject({ status: "ready", best: 3 });
});

test("a round and a best score survive a reload and reach another tab", async ({ arcade, newTab }) => {
  await open(arcade, { size: "17x15" });
  await eatUntil(arcade, 1);
  const { body } = await step(arcade);
  await arcade.reload();
  expect(await arcade.state()).toMatchObject({ status: "paused", score: 1, best: 1, body });
  const tab = await newTab();
  await tab.goto({ game: "snake", size: "17x15" });
  expect(await tab.state()).toMatchObject({ status: "ready", best: 1 });
});

test("a shared round can be watched and raced by a friend", async ({ arcade, newPlayer }) => {
  await open(arcade, { size: "17x15" });
  await eatUntil(arcade, 1);
  const { body, ticks } = await step(arcade, 20);
  await arcade.command("share");
  await arcade.page.clock.runFor(50);
  const link = await arcade.locator("input#link").inputValue();
  const friend = await newPlayer();
  expect(await open(friend, link)).toMatchObject({ status: "over", score: 1, body, best: 0 });
  await friend.click(friend.centre("[data-command=replay]"));
  expect(await step(friend)).toMatchObject({ status: "playing", ticks: 1 });
  expect(await step(friend, ticks)).toMatchObject({ status: "over", body });
  await friend.click(friend.centre("[data-command=race]"));
  await friend.keys("ArrowRight");
  await step(friend);
  await expect(friend.locator("#best")).toContainText("Ghost: ");
});

test("the autopilot fills a board", async ({ arcade }) => {
  await arcade.goto({ game: "snake", size: "10x9", seed: 1 });
  await arcade.locator("[data-command=menu]").click();
  await arcade.click(arcade.centre("[data-command=autopilot]"));
  for (let press = 0; press < 3; press++) await arcade.locator("[data-command=faster]").click();
  expect(await arcade.until({ status: "over" }, 20_000)).toMatchObject({ score: 87, food: null, best: 0 });
  await expect(arcade.locator("#message")).toContainText("BOARD FULL");
});

test("choices apply and are remembered", async ({ arcade }) => {
  await arcade.goto({ game: "snake" });
  await arcade.locator("[data-command=modes]").click();
  for (const name of [/^Portals/, /^Poison/]) await arcade.page.getByRole("button", { name }).click();
  for (const name of ["Fast", "17x15", "3"]) await arcade.page.getByRole("radio", { name, exact: true }).check();
  await arcade.reload();
  const state = await arcade.state();
  expect(state).toMatchObject({ twists: ["portals", "poison"], speed: "fast", cols: 17, rows: 15 });
  expect([state.foods.length, state.portals.length]).toEqual([3, 4]);
});

test("the tiles of the modes move", async ({ arcade }) => {
  await arcade.goto({ game: "snake" });
  await arcade.locator("[data-command=modes]").click();
  const picture = () => arcade.locator('[data-command="tile:9"] canvas').evaluate((canvas) => canvas.toDataURL());
  const first = await picture();
  await expect.poll(picture).not.toBe(first);
});

test("a stage of the journey is won with three stars, and leads to the next", async ({ arcade }) => {
  await open(arcade, { stage: 8, speed: "fast" });
  const run = readFileSync(new URL("../snake/journey.txt", import.meta.url), "utf8").split("\n")[7];
  for (const [, count, letter] of run.matchAll(/(\d*)([udlr])/g)) {
    await arcade.keys(KEYS[letter]);
    const goal = (await arcade.state()).ticks + Number(count || 1);
    while ((await arcade.state()).ticks < goal) await arcade.page.clock.runFor(48);
  }
  expect(await arcade.state()).toMatchObject({ status: "over", stars: 3 });
  await arcade.page.clock.runFor(700);
  await expect(arcade.locator("#result").getByRole("img")).toHaveAccessibleName("3 stars of 3");
  await arcade.keys("Enter");
  expect(await arcade.state()).toMatchObject({ status: "ready", stage: 9 });
});

test.describe("on a phone", () => {
  test.use(SIZES.phone);

  test("a first round offers the slow speed; one stroke turns twice; a late tap restarts", async ({ arcade }) => {
    await open(arcade);
    await arcade.tap(arcade.centre("[data-command=slow]"));
    await arcade.until({ speed: "slow" });
    const { x, y } = await arcade.centre("#board");
    await arcade.touch("Start", { x, y });
    await arcade.touch("Move", { x, y: y + 40 });
    await arcade.until({ status: "playing" });
    await arcade.touch("Move", { x: x - 40, y: y + 40 });
    await arcade.touch("End");
    expect((await step(arcade, 2)).body.at(-1)).toEqual([4, 6]);
    await step(arcade, 9);
    await arcade.tap({ x, y });
    expect((await arcade.state()).status).toBe("over");
    await expectPicture(arcade);
    await arcade.tap({ x, y });
    await arcade.until({ status: "ready" });
  });

  test("the garden is one tap away, is remembered, and keeps its size and its labels off the board", async ({ arcade }) => {
    await arcade.goto({ game: "snake" });
    await arcade.tap(arcade.centre('[data-command="way:garden"]'));
    await arcade.until({ speed: "gentle" });
    await arcade.reload();
    const { view } = await arcade.until({ cols: 11, rows: 16, speed: "gentle" });
    const [labels, board] = await Promise.all(["#labels", "#board"].map((part) => arcade.locator(part).boundingBox()));
    expect(labels.y + labels.height).toBeLessThanOrEqual(board.y);
    await arcade.swipe("up");
    await expect(arcade.locator("#starts")).toBeHidden();
    await arcade.until({ status: "over" });
    await expect.poll(async () => (await arcade.state()).view).toEqual(view);
  });

  test("two players swipe at once", async ({ arcade }) => {
    await open(arcade, { mode: "duel", size: "17x15" });
    const { x, y } = await arcade.centre("#board");
    await arcade.touch("Start", { x, y: y - 100 }, { x, y: y + 100 });
    await arcade.touch("Move", { x, y: y - 140 }, { x, y: y + 140 });
    await arcade.touch("End");
    await arcade.until({ status: "playing" });
    const { body, secondBody } = await step(arcade);
    expect([body.at(-1), secondBody.at(-1)]).toEqual([[3, 4], [13, 10]]);
  });
});
