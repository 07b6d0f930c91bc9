// The pages that hold one game, each in a post of another origin.

import { choose, GAMES, playComputer, solve, ARROWS } from "./harness/games.js";
import { Arcade, expect, SIZES, test } from "./harness/index.js";

const wasmAsked = (site) => site.requests.flatMap((path) => /(\w+)_bg/.exec(path)?.[1] ?? []);

test.describe("by touch", () => {
  test.use(SIZES.phone);

  test("Snake is steered by a swipe", async ({ embedPage, site }) => {
    const arcade = await embedPage("snake.html?size=12x12&seed=1", { host: "localhost" });
    await arcade.tap(arcade.centre("#board"));
    await arcade.swipe("up");
    await arcade.until(({ body, ticks }) => ticks > 0 && body.at(-1)[1] < 5);
    expect(wasmAsked(site)).toEqual(["snake"]);
  });
});

test("Sokoban gives a hint from its own worker, is solved by keys, and survives a reload", async ({ embedPage, site, page }) => {
  const arcade = await embedPage("sokoban.html#level=2");
  await arcade.button("Hint").click();
  const { board } = await arcade.until(({ hint }) => hint);
  const solution = solve(board);
  await arcade.keys(...[...solution].map((letter) => ARROWS[letter]));
  await arcade.until({ level: 2, status: "over" });
  expect(wasmAsked(site)).toEqual(["sokoban", "sokoban_worker"]);
  await page.reload();
  await (await new Arcade(page, site.url, page.frames()[1]).ready()).until({ moves: solution.length });
});

test("Chess plays the computer, and leads to the full page for a distant friend", async ({ embedPage, site, context }) => {
  const arcade = await embedPage("chess.html");
  await playComputer(arcade);
  expect(wasmAsked(site)).toEqual(["chess", "chess_worker"]);
  const { moves } = await arcade.state();
  const [tab] = await Promise.all([context.waitForEvent("page"), arcade.frame.getByRole("link", { name: "Open in Gridcade" }).click()]);
  const full = await new Arcade(tab, site.url).ready();
  await full.until({ moves });
  await choose(full, "friends");
  await full.until({ remote: { kind: "post" } });
});

for (const game of GAMES) {
  test(`${game}.html looks as embed=1 does, answers its post, and refuses another game`, async ({ embedPage, page, site }) => {
    const arcade = await embedPage(`${game}.html`, { host: "localhost" });
    await expect(arcade.locator("#picker")).toBeHidden();
    await expect(arcade.locator("#full-page")).toHaveAttribute("href", new RegExp(`^${site.url}index.html#game=${game}`));
    const call = (call, ...args) =>
      page.evaluate(
        (message) =>
          new Promise((resolve) => {
            addEventListener("message", ({ data }) => data.id === message.id && resolve(data));
            frames[0].postMessage(message, "*");
          }),
        { target: "gridcade", id: call + args[0], call, args },
      );
    const other = GAMES.find((name) => name !== game);
    expect((await call("open", other)).error).toMatch(/This page holds only/);
    expect((await call("open", game, { lang: "pt" })).error).toBeUndefined();
    expect((await call("state")).result.game).toBe(game);
  });
}
