// Sokoban by real keys, mouse and touch.

import { readFileSync } from "node:fs";
import { test, expect, SIZES } from "./harness/index.js";

const ROOM = "#######|#     #|#@$ . #|#     #|#######";
const HALL = `100#|#@97-#|#-$95-.#|${"#98-#|".repeat(96)}100#`;
const WOOD = "#e3a857";
const PACKED = "#5fc77e";
const COLLECTION = [
  "Collection: Café rooms\r\nAuthor: Ann\r\n",
  "; <b>Small</b>\r\n#######\r\n#     #\r\n#@$ . #\r\n#     #\r\n#######\r\n",
  "; Broken\r\n#####\r\n#@$$#\r\n#####\r\n",
].join("\r\n");

/** The colour of the frame of a crate on this square. */
const crateColour = (arcade, x, y) => arcade.pixel(arcade.cell(x - 0.35, y));
const press = (arcade, command) => arcade.locator(`[data-command="${command}"]`).click();

async function importCollection(arcade) {
  const file = { name: "rooms.txt", mimeType: "text/plain", buffer: Buffer.from(COLLECTION, "latin1") };
  await arcade.locator("input#open").setInputFiles(file);
  await arcade.until({ title: "<b>Small</b>" });
}

test("solves by keys, undoes the win, and advances", async ({ arcade }) => {
  await arcade.goto({ game: "sokoban", level: 2 });
  await expect.poll(() => crateColour(arcade, 2, 2)).toBe(WOOD);
  await arcade.keys("d", "ArrowUp", "ArrowUp", "ArrowRight", "s", "ArrowDown", "ArrowDown");
  await expect(arcade.locator("#message")).toContainText("Solved in 6 steps!");
  await expect(arcade.locator("#score")).toHaveText("Moves: 6 · Pushes: 4");
  await expect.poll(() => crateColour(arcade, 3, 5)).toBe(PACKED);

  await arcade.keys("z");
  await expect(arcade.locator("#message")).toBeHidden();
  await expect(arcade.locator("#score")).toHaveText("Moves: 5 · Pushes: 3");
  await expect.poll(() => crateColour(arcade, 3, 4)).toBe(WOOD);

  await arcade.keys("r");
  await arcade.until({ moves: 0, status: "ready" });
  await arcade.keys("z", "y", "Enter");
  await arcade.until({ level: 3, moves: 0 });
});

test("a held key repeats, and a mistake is one press from undone", async ({ arcade }) => {
  await arcade.goto({ game: "sokoban", board: "########|#@$    #|#  .   #|#      #|########" });
  for (let repeats = 0; repeats < 6; repeats++) await arcade.page.keyboard.down("ArrowRight");
  await arcade.page.keyboard.up("ArrowRight");
  await arcade.until({ lurd: "RRRR", deadlock: true });

  await arcade.open("sokoban", { board: ROOM });
  await arcade.keys("ArrowDown", "ArrowRight", "ArrowUp", "ArrowLeft");
  await expect(arcade.locator("#hint")).toContainText("Stuck");
  await arcade.button("Go back").click();
  await arcade.until({ lurd: "dr", deadlock: false });
});

test("the mouse drags a box, and the moves go into a link", async ({ arcade, newPlayer }) => {
  await arcade.goto({ game: "sokoban", board: ROOM });
  await arcade.drag(arcade.cell(2, 2), arcade.cell(3, 2));
  await arcade.click(arcade.cell(5, 1));
  const { board } = await arcade.until({ lurd: "Rurrr" });
  await arcade.command("share");
  const friend = await (await newPlayer()).goto(await arcade.locator("input#link").inputValue());
  await friend.until({ board, lurd: "Rurrr" });
});

test("a level is drawn, judged by the solver, and opened from its link", async ({ arcade, newPlayer }) => {
  await arcade.goto({ game: "sokoban" });
  await arcade.button("Levels").click();
  await arcade.button("Editor").click();
  await expect(arcade.locator("#hint")).toContainText("no keeper");
  await arcade.drag(arcade.cell(2, 3), arcade.cell(8, 3));
  for (const [tool, x] of Object.entries({ Keeper: 2, Box: 3, Goal: 6 })) {
    await arcade.locator(`#panel [title="${tool}"]`).click();
    await arcade.click(arcade.cell(x, 2));
  }
  await expect(arcade.locator("#hint")).toHaveText("It can be solved in 3 pushes, and no fewer. Hatched, as not needed: 2 squares.");
  await arcade.command("share");
  const friend = await (await newPlayer()).goto(await arcade.locator("input#link").inputValue());
  expect((await friend.state()).board.slice(0, 3)).toEqual(["#########", "#@$  .  #", "#########"]);
  await friend.keys("d", "d", "d");
  await friend.until({ status: "over" });
});

test("the worker gives a hint, a solution and the level of the day", async ({ arcade }) => {
  await arcade.goto({ game: "sokoban", board: ROOM });
  await arcade.button("Hint").click();
  await expect(arcade.locator("#hint")).toHaveText("With help · Push the box at row 3, column 3 right.");
  await arcade.button("Solve").click();
  await expect(arcade.locator("#message")).toContainText("Solved with help in 2 moves");
  await arcade.button("Levels").click();
  await arcade.button("Daily level").click();
  await arcade.until({ title: expect.stringMatching(/^Daily level · \d{4}-\d\d-\d\d$/), deadlock: false }, 60_000);
});

test("records of two tabs are both kept, and go into the export", async ({ arcade, newTab }) => {
  await arcade.goto({ game: "sokoban" });
  await importCollection(arcade);
  const other = await (await newTab()).goto({ game: "sokoban", board: ROOM });
  await other.play("r", "r");
  await arcade.play("u", "d", "r", "r");
  await arcade.reload();
  await arcade.button("Levels").click();
  const [download] = await Promise.all([arcade.page.waitForEvent("download"), press(arcade, "export-set")]);
  expect(readFileSync(await download.path(), "utf8")).toContain("Solution 2/2\nRR\n");
});

test("the board is read and played square by square", async ({ arcade }) => {
  await arcade.goto({ game: "sokoban", board: ROOM, lang: "pt" });
  const squares = arcade.locator("#squares tr").nth(2).locator("td");
  await expect(squares).toHaveText(["Parede", "Jogador", "Caixa", "Chão", "Alvo", "Chão", "Parede"]);
  for (const column of [2, 3]) await squares.nth(column).locator("button").press("Enter");
  await expect(arcade.locator("#live")).toContainText("Caixa na linha 3, coluna 4");
});

test.describe("on a phone", () => {
  test.use(SIZES.phone);

  test("imports a file, solves by taps alone, and finds the record after a reload", async ({ arcade }) => {
    await arcade.goto({ game: "sokoban" });
    await importCollection(arcade);
    await expect(arcade.locator("#notice")).toContainText("Level 2, line 12: 2 boxes but 0 goals");
    await arcade.locator("[data-command=dismiss]").tap();
    for (const x of [2, 4]) await arcade.tap(arcade.cell(x, 2));
    await arcade.until({ status: "over" });

    await arcade.reload();
    await arcade.button("Levels").tap();
    await expect(arcade.locator("dialog")).toContainText("Café rooms");
    await expect(arcade.locator('[data-command="level:0"]')).toHaveText("<b>Small</b>Best: 2 moves, 2 pushes");
  });

  test("the pad and a swipe step; two fingers zoom, and the view follows the keeper", async ({ arcade }) => {
    await arcade.goto({ game: "sokoban", board: HALL });
    const whole = (await arcade.state()).view.cell;
    const { x, y } = await arcade.centre("#board");
    const outwards = (side) => [
      { x: x + side * 15, y },
      { x: x + side * 150, y },
    ];
    await arcade.slide(outwards(-1), outwards(1));
    await arcade.until(({ view, moves }) => view.cell > 6 * whole && view.left < -500 && moves === 0);

    await arcade.swipe("right");
    await arcade.locator("#pad [data-dir=right]").tap();
    await arcade.until(({ view, lurd }) => lurd === "rr" && view.left > -view.cell);
  });
});

test("where the path turns, its arrow keeps the focus, and a program still finds the button that goes by number", async ({ arcade }) => {
  await arcade.goto("game=sokoban&level=15");
  await arcade.button("Next").focus();
  await arcade.keys("Enter", "Enter");
  await arcade.until({ level: 118 });
  await arcade.open("sokoban", { level: 16 });
  await expect(arcade.locator("[data-command=next]")).toBeHidden();
  await arcade.locator("[data-command=next]").evaluate((button) => button.click());
  await arcade.until({ level: 17 });
});
