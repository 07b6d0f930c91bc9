// Each game, by real keys and clicks, in the browsers that the other tests don't use.

import { readFileSync } from "node:fs";
import { By, Key } from "selenium-webdriver";
import { solve } from "./harness/games.js";
import { expect, lacks, ROOT, test } from "./harness/index.js";
import { OTHER_BROWSERS, startBrowser } from "./harness/webdriver.js";

const ARROWS = { u: Key.ARROW_UP, d: Key.ARROW_DOWN, l: Key.ARROW_LEFT, r: Key.ARROW_RIGHT };

/** WebDriver can't read the console everywhere, so the page keeps its own errors. */
const WATCH = `<script>
  const errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  console.error = (...parts) => errors.push(parts.join(" "));
  window.errors = errors;
</script>`;

for (const name of OTHER_BROWSERS) {
  test.describe(name, () => {
    test.describe.configure({ mode: "default" });
    test.skip(lacks(name), `needs ${name}`);
    let driver, stop;

    const state = () => driver.executeScript("return window.gridcade?.state()");
    const until = (fields) => expect.poll(async () => (await state()) ?? {}).toMatchObject(fields);
    const label = (id) => driver.findElement(By.id(id)).getText();
    const press = (...keys) => driver.actions().sendKeys(...keys).perform();

    async function pointAt(x, y) {
      const { left, top, cell } = (await state()).view;
      return { x: Math.round(left + (x + 0.5) * cell), y: Math.round(top + (y + 0.5) * cell), duration: 0 };
    }

    async function clickSquares(squares) {
      for (const [file, rank] of squares.split(" ")) {
        const point = await pointAt(file.charCodeAt(0) - 97, 8 - rank);
        await driver.actions().move(point).press().release().perform();
      }
    }

    async function pixel(x, y) {
      const read = ({ x, y }) => {
        const board = document.querySelector("#board");
        const { left, top, width } = board.getBoundingClientRect();
        const scale = board.width / width;
        return [...board.getContext("2d").getImageData((x - left) * scale, (y - top) * scale, 1, 1).data];
      };
      return driver.executeScript(read, await pointAt(x, y));
    }

    async function pick(game) {
      await driver.findElement(By.css(`#picker [data-game=${game}]`)).click();
      await until({ game });
    }

    test.beforeAll(async () => ({ driver, stop } = await startBrowser(name)));
    test.afterAll(() => stop?.());

    test.beforeEach(async ({ site }) => {
      site.options.pages = { "index.html": readFileSync(`${ROOT}dist/index.html`, "utf8").replace("</title>", `$&${WATCH}`) };
      await driver.get(`${site.url}?lang=en`);
      await until({ game: null });
    });

    test.afterEach(async () => expect(await driver.executeScript("return window.errors")).toEqual([]));

    test("Snake is steered into a wall, and restarts", async () => {
      await pick("snake");
      await expect.poll(() => pixel(4, 5)).toEqual([0x33, 0xff, 0x33, 0xff]);
      await press(ARROWS.u);
      await expect(async () => {
        // A busy machine can stall the frames, which pauses the game.
        if ((await state()).status === "paused") await press(Key.SPACE);
        expect((await state()).status).toBe("over");
      }).toPass({ timeout: 30_000 });
      expect((await state()).body.at(-1)).toEqual([5, 0]);
      await expect.poll(() => label("message")).toContain("GAME OVER");
      await expect(async () => {
        await press(Key.RETURN);
        expect((await state()).status).not.toBe("over");
      }).toPass({ timeout: 20_000 });
    });

    test("Sokoban is solved by keys, and the game survives a reload", async () => {
      await pick("sokoban");
      const solution = solve((await state()).board);
      await press(...[...solution].map((letter) => ARROWS[letter]));
      await until({ status: "over", moves: solution.length });
      await expect.poll(() => label("message")).toContain(String(solution.length));
      await press("z");
      await until({ status: "playing", moves: solution.length - 1 });
      await driver.navigate().refresh();
      await until({ game: "sokoban", moves: solution.length - 1 });
    });

    test("Chess is played to mate by mouse", async () => {
      await pick("chess");
      await expect.poll(() => pixel(0, 4)).toEqual([0xf0, 0xd9, 0xb5, 0xff]);
      await clickSquares("f2 f3 e7 e5 g2 g4 d8 h4");
      await until({ result: "0-1", reason: "checkmate" });
    });

    test("the computer answers from its worker", async () => {
      await driver.executeScript("gridcade.open('chess', { opponent: 1, side: 'white' })");
      await clickSquares("e2 e4");
      await until({ moves: ["e4", expect.any(String)] });
    });

    test("a game by link starts", async () => {
      await pick("chess");
      await driver.executeScript("gridcade.command('post')");
      await until({ remote: { kind: "post" } });
    });

    test("each game's own page plays in a post of another site", async ({ serve, site }) => {
      const plays = {
        "snake.html?seed=1": ["d", { game: "snake", ticks: expect.any(Number), status: expect.not.stringMatching("ready") }],
        "sokoban.html?level=1": ["l", { game: "sokoban", moves: 1 }],
        "chess.html?opponent=1": ["e4", { game: "chess", moves: ["e4", expect.any(String)] }],
      };
      for (const [address, [move, after]] of Object.entries(plays)) {
        const blog = await serve({ pages: { "index.html": `<iframe src="${site.url}${address}" width="500" height="500"></iframe>` } });
        await driver.get(`http://localhost:${blog.port}/`);
        await driver.switchTo().frame(0);
        await until({ game: after.game });
        await driver.executeScript("gridcade.play(arguments[0])", move);
        await until(after);
        await driver.switchTo().defaultContent();
      }
      await driver.get(site.url);
    });
  });
}
