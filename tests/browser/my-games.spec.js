// Kept games: the list of them, two tabs on one game, and an embed's place.

import { choose, downloaded, finishGame, FOOLS_MATE, myGames, press, savedButton, solve } from "./harness/games.js";
import { expect, test } from "./harness/index.js";

test.use({ reducedMotion: "reduce" });

/** For each game: the result, the state and the export of what `finishGame` plays, then the link and the move of another. */
const KEPT = {
  snake: [/Score: \d/, { cols: 8 }, /^snake\/kept\//m, { size: "10x9", seed: 1 }, "u"],
  sokoban: [/2 moves/, { lurd: "rR" }, /^rR$/m, { level: 1 }, "l"],
  chess: ["Black wins, 2 moves", { moves: FOOLS_MATE }, /2\. g4 Qh4# 0-1/, { moves: "e4" }, "e5"],
};

/** Runs in the page. */
function countColours(canvas) {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}

for (const [game, [result, state, file, link, move]] of Object.entries(KEPT)) {
  test(`My games shows, names, exports, deletes, restores and resumes a game of ${game}`, async ({ arcade }) => {
    await finishGame(await arcade.goto(), game);
    await arcade.open(game, link);
    await arcade.play(move);
    if (game === "snake") await arcade.until({ status: "over" });
    const games = await myGames(arcade);
    await expect(games).toHaveCount(2);
    await expect(games.last()).toContainText(/Today, \d\d:\d\d|Yesterday, 23:59/);
    await expect(games.last().locator("canvas + * > :nth-child(2)")).toHaveText(result);
    expect(await games.last().locator("canvas").evaluate(countColours)).toBeGreaterThan(4);

    await savedButton(arcade, "details").last().click();
    await arcade.locator("[data-key=saved-name]").fill("My best");
    expect(await downloaded(arcade, () => savedButton(arcade, "export").click())).toMatch(file);
    await savedButton(arcade, "delete").click();
    await expect(games).toHaveCount(1);
    await savedButton(arcade, "restore").click();
    await expect(arcade.locator("#toast")).toHaveText("The game is back.");
    await savedButton(arcade, "delete").first().click();

    await myGames(await arcade.goto({ game }));
    await expect(games).toHaveText([/My best/]);
    await games.click();
    await arcade.until({ ...state, status: "over" });
    await expect(arcade.locator("dialog")).toBeHidden();
  });
}

test("two tabs on one game follow each other, and keep it once", async ({ arcade, newTab }) => {
  await (await arcade.goto("game=chess")).play("e4");
  const other = await (await newTab()).goto("game=chess");
  await other.play("c5");
  await arcade.until({ moves: ["e4", "c5"] });
  await arcade.play("Nf3");
  await other.until({ moves: ["e4", "c5", "Nf3"] });
  await expect(await myGames(other)).toHaveCount(1);
});

test("where two tabs part without hearing of each other, both games are kept", async ({ arcade, newTab, context }) => {
  await context.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await (await arcade.goto("game=chess")).play("e4");
  const other = await (await newTab()).goto("game=chess");
  await other.play("c5");
  await arcade.play("e5");
  await other.reload();
  const replies = [];
  for (const index of [0, 1]) {
    const games = await myGames(other);
    await expect(games).toHaveCount(2);
    await games.nth(index).click();
    replies.push((await other.state()).moves[1]);
  }
  expect(replies.sort()).toEqual(["c5", "e5"]);
});

test("an embed resumes what its reader went on to, and offers the author's start", async ({ embedPage, page }) => {
  const reload = async () => {
    await page.reload();
    arcade.frame = page.frames()[1];
    return arcade.ready();
  };
  const arcade = await embedPage("sokoban.html?level=2");
  const { board } = await arcade.state();
  await press(arcade, "previous");
  await arcade.play(...solve((await arcade.state()).board).slice(0, -1));
  const left = await arcade.state();
  expect(left.board).not.toEqual(board);
  await (await reload()).until({ board: left.board, lurd: left.lurd });
  await choose(arcade, "start-over");
  await arcade.until({ board, lurd: "" });
  await (await reload()).until({ board, lurd: "" });
  await arcade.command("games");
  await arcade.locator("[data-saved]").click();
  await arcade.until({ board: left.board, lurd: left.lurd });
});

test("a name can't reverse the words after it", async ({ arcade }) => {
  await arcade.goto();
  await finishGame(arcade, "chess");
  await myGames(arcade);
  await savedButton(arcade, "details").click();
  await arcade.locator("[data-key=saved-name]").fill("Club\u202e final");
  expect(await arcade.locator("dialog .saved .strong").textContent()).toBe("Club final");
});
