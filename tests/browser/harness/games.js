// The little that tests of the frame need to know of the games.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { Arcade } from "./arcade.js";

export const GAMES = ["snake", "sokoban", "chess"];
export const ARROWS = { u: "ArrowUp", d: "ArrowDown", l: "ArrowLeft", r: "ArrowRight" };
export const FOOLS_MATE = ["f3", "e5", "g4", "Qh4#"];
/** A Sokoban level with room to walk about, won by "rr". */
export const ROOM = "#######|#     #|#@ $. #|#     #|#######";

/** A shortest solution of a small Sokoban board, in lower case, by plain search. */
export function solve(rows) {
  const width = Math.max(...rows.map((row) => row.length));
  const cells = [...rows.map((row) => row.padEnd(width)).join("")];
  const where = (marks) => cells.flatMap((mark, cell) => (marks.includes(mark) ? [cell] : []));
  const goals = where(".*+");
  const [queue, seen] = [[[where("@+")[0], where("$*"), ""]], new Set()];
  for (const [keeper, boxes, moves] of queue) {
    if (boxes.every((box) => goals.includes(box))) return moves;
    for (const [letter, step] of Object.entries({ u: -width, d: width, l: -1, r: 1 })) {
      const to = keeper + step;
      const after = boxes.map((box) => (box === to ? to + step : box)).sort();
      const isBlocked = [to, ...after].some((cell) => cells[cell] === "#") || new Set(after).size < after.length;
      if (isBlocked || seen.has(`${to} ${after}`)) continue;
      seen.add(`${to} ${after}`);
      queue.push([to, after, moves + letter]);
    }
  }
  throw new Error("The board has no solution");
}

export async function winLevel(arcade, level) {
  await arcade.open("sokoban", { level });
  await arcade.play(...solve((await arcade.state()).board));
  await arcade.until({ status: "over" });
}

/** Plays a short game to its end. One that a link only shows is not the player's, and isn't kept. */
export async function finishGame(arcade, game) {
  const [link, ...moves] = { snake: [{ size: "8x8", seed: 1 }, "r"], sokoban: [{ board: ROOM }, "r", "r"], chess: [{ opponent: "human" }, ...FOOLS_MATE] }[game];
  await arcade.open(game, link);
  await arcade.play(...moves);
  await arcade.until({ status: "over" });
}

/** What the picker's card says of a game. It leaves the picker on screen. */
export async function progress(arcade, game) {
  await arcade.command("picker");
  return arcade.locator(`#picker [data-game=${game}]`).innerText();
}

/** Presses a button of the menu, then any buttons of the dialogs that follow. */
export async function choose(arcade, ...commands) {
  await arcade.locator("[data-command=menu]").click();
  for (const command of commands) await arcade.locator(`dialog [data-command="${command}"]`).click();
}

/** Presses a command's button, which a small screen may have put into the menu. */
export async function press(arcade, command) {
  const button = arcade.locator(`[data-command="${command}"]:visible`).first();
  await arcade.frames();
  if (!(await button.isVisible())) await arcade.locator("[data-command=menu]").click();
  await button.click();
}

/** Opens "My games", and returns the locator of its games. */
export async function myGames(arcade) {
  await choose(arcade, "games");
  return arcade.locator("dialog [data-saved]");
}

/** The buttons "details", "delete", "restore", "export" or "review" of "My games". */
export const savedButton = (arcade, name) => arcade.locator(`dialog [data-command^="saved-${name}:"]`);

/** Presses a button that downloads a file, and returns its text. */
export async function downloaded(arcade, pressButton) {
  const [download] = await Promise.all([arcade.page.waitForEvent("download"), pressButton()]);
  return readFileSync(await download.path(), "utf8");
}

/** Shows that a game of chess against the computer works, and so that the worker does. */
export async function playComputer(arcade) {
  await arcade.open("chess", { opponent: 1, side: "white" });
  await arcade.click(arcade.square("e2"));
  await arcade.click(arcade.square("e4"));
  await arcade.until({ moves: ["e4", expect.any(String)] });
}

/** Shows that a game with a distant friend starts. */
export async function playByLink(arcade) {
  await arcade.open("chess", { opponent: "human" });
  // An embed has no button for it.
  await arcade.command("post");
  await arcade.until({ remote: { kind: "post" } });
  expect(await arcade.play("Nf3")).toBe(true);
}

/** Solves the built-in puzzle that is on its way, and returns its number. `play` makes a move that is given in UCI. */
export async function solveBuiltIn(arcade, play = (move) => arcade.play(move)) {
  const { puzzle, moves: lead } = await arcade.until(({ puzzle }) => puzzle);
  const line = readFileSync(new URL("../../../levels/puzzles.txt", import.meta.url), "utf8").split("\n")[puzzle.index - 1];
  const moves = line.split(",").at(-1).split(" ");
  for (let ply = lead.length; ply < moves.length; ply += 2) {
    await arcade.until(({ moves }) => moves.length === ply);
    await play(moves[ply]);
  }
  await arcade.until({ puzzle: { solved: true, mistakes: 0 } });
  return puzzle.index;
}

/** Shows that the data file of puzzles is at hand. */
export async function playPuzzle(arcade) {
  await arcade.open("chess", { puzzle: 1 });
  await solveBuiltIn(arcade);
}

/** Goes down the example post, and returns its four embeds, which have started without a fault. */
export async function examplePost(page, site) {
  await page.goto(`${site}blog.html`);
  const embeds = [];
  for (const [index, game] of ["chess", "chess", "sokoban", "snake"].entries()) {
    const figure = page.locator("figure").nth(index);
    await figure.scrollIntoViewIfNeeded();
    const arcade = await new Arcade(page, site, await (await figure.locator("iframe").elementHandle()).contentFrame()).ready();
    await arcade.until({ game });
    await expect(arcade.locator("#notice")).toBeHidden();
    embeds.push(arcade);
  }
  return embeds;
}
