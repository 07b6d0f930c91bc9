// Languages, themes, sound, help, and play without a mouse or without sight.

import AxeBuilder from "@axe-core/playwright";
import { ARROWS, choose, FOOLS_MATE, GAMES, ROOM, savedButton, solve } from "./harness/games.js";
import { expect, SIZES, test } from "./harness/index.js";
import { keptGames } from "./harness/tours.js";

test.describe("languages", () => {
  for (const [locale, lang, chess] of [["pt-BR", "pt", "Xadrez"], ["es-MX", "es", "Ajedrez"], ["de-DE", "en", "Chess"]]) {
    test(`a browser in ${locale} gets ${lang}`, async ({ newPlayer }) => {
      const arcade = await (await newPlayer({ locale })).goto();
      await expect(arcade.locator("html")).toHaveAttribute("lang", lang);
      await expect(arcade.locator("#picker [data-game=chess]")).toContainText(chess);
    });
  }

  test("the setting holds at once and after a reload, and a link's wins", async ({ arcade, page }) => {
    await arcade.goto("game=sokoban");
    await choose(arcade, "settings");
    await page.getByRole("radio", { name: "Español" }).check();
    await expect(arcade.locator("[data-command=undo]")).toHaveText("Deshacer");
    await expect((await arcade.reload()).locator("[data-command=undo]")).toHaveText("Deshacer");
    await expect((await arcade.goto("game=sokoban&lang=pt")).locator("[data-command=undo]")).toHaveText("Desfazer");
  });

  for (const [lang, step] of [["en", "step"], ["pt", "passo"], ["es", "paso"]]) {
    test(`plurals are right in ${lang}`, async ({ arcade }) => {
      await arcade.goto({ lang, game: "sokoban", board: "#####|#@$.#|#####", moves: "r" });
      await expect(arcade.locator("#message")).toContainText(new RegExp(`1 ${step}\\b`));
      await arcade.open("sokoban", { board: ROOM, moves: "rr" });
      await expect(arcade.locator("#message")).toContainText(`2 ${step}s`);
    });
  }
});

test("the theme follows the system, unless a link or the player chooses", async ({ arcade, page }) => {
  const brightness = () => page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]));
  await arcade.goto();
  expect(await brightness()).toBeGreaterThan(200);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(brightness).toBeLessThan(50);
  await expect(page.locator("meta[name=theme-color]")).toHaveAttribute("content", "rgb(17, 20, 24)");
  await arcade.goto("theme=light");
  expect(await brightness()).toBeGreaterThan(200);
  await expect(page.locator("meta[name=theme-color]")).toHaveAttribute("content", "rgb(238, 241, 245)");
});

test("each game's help is in words that fit the device", async ({ arcade, newPlayer }) => {
  const phone = await (await newPlayer(SIZES.phone)).goto();
  await arcade.goto();
  for (const game of GAMES) {
    for (const [player, words] of [[arcade, /key|click/i], [phone, /tap|swipe/i]]) {
      await player.open(game);
      await choose(player, "help");
      await expect(player.locator("dialog")).toContainText(words);
    }
    expect(await phone.locator("dialog").innerText()).not.toBe(await arcade.locator("dialog").innerText());
  }
});

test.describe("sound", () => {
  /** Runs in the page: notes the event that started audio, and counts the notes played. */
  function listen() {
    window.heard = { notes: 0 };
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.heard.startedBy = window.event?.type;
      }
      createOscillator() {
        window.heard.notes++;
        return super.createOscillator();
      }
    };
  }
  const heard = (arcade) => arcade.frame.evaluate(() => window.heard);
  const notesOfAWin = async (arcade) => {
    const { notes } = await heard(arcade);
    await arcade.open("sokoban", { board: ROOM });
    await arcade.click(arcade.cell(0, 0));
    await arcade.keys("ArrowRight", "ArrowRight");
    await arcade.until({ status: "over" });
    return (await heard(arcade)).notes - notes;
  };

  test.beforeEach(({ page }) => page.addInitScript(listen));

  test("it starts on pointerup, and mute lasts", async ({ arcade }) => {
    await arcade.goto("game=sokoban");
    expect(await heard(arcade)).toEqual({ notes: 0 });
    await expect.poll(() => notesOfAWin(arcade)).toBeGreaterThan(0);
    expect((await heard(arcade)).startedBy).toBe("pointerup");
    await choose(arcade, "mute", "close");
    expect(await notesOfAWin(arcade)).toBe(0);
    expect(await notesOfAWin(await arcade.reload())).toBe(0);
  });

  test("an embed starts muted", async ({ embed }) => {
    const arcade = await embed("game=sokoban");
    expect(await notesOfAWin(arcade)).toBe(0);
    await choose(arcade, "mute", "close");
    await expect.poll(() => notesOfAWin(arcade)).toBeGreaterThan(0);
  });
});

test.describe("by keyboard alone", () => {
  /** Presses Tab until the focus is there, and checks that it shows all the way. */
  async function tabTo(arcade, selector) {
    const look = (selector) => {
      const focused = document.activeElement;
      const isMarked = [focused, focused.parentElement].some((element) => getComputedStyle(element).outlineStyle !== "none");
      return { name: focused.outerHTML.slice(0, 80), isThere: focused.matches(selector), shows: isMarked || focused === document.body };
    };
    for (let presses = 0; presses < 40; presses++) {
      await arcade.keys("Tab");
      const { name, isThere, shows } = await arcade.page.evaluate(look, selector);
      expect(shows, `the focus shows on ${name}`).toBe(true);
      if (isThere) return;
    }
    throw new Error(`Tab never reaches ${selector}`);
  }

  test("Sokoban is picked and won, and a dialog gives the focus back", async ({ arcade }) => {
    await arcade.goto();
    await tabTo(arcade, "[data-game=sokoban]");
    await arcade.keys("Enter");
    await arcade.keys(...[...solve((await arcade.until({ game: "sokoban" })).board)].map((letter) => ARROWS[letter]));
    await arcade.until({ status: "over" });
    await tabTo(arcade, "[data-command=menu]");
    await arcade.keys("Enter");
    await tabTo(arcade, "dialog [data-command=settings]");
    await arcade.keys("Space");
    await tabTo(arcade, "[data-command=erase]");
    await arcade.keys("Escape");
    await expect(arcade.locator("dialog")).toBeHidden();
    await expect(arcade.locator("[data-command=menu]")).toBeFocused();
  });

  test("a kept game is deleted, had back, named and resumed, and the focus is never lost", async ({ arcade, page }) => {
    const games = arcade.locator("[data-saved]");
    await arcade.goto("game=chess");
    await arcade.play("e4");
    await arcade.open("chess", { moves: "d4" });
    await arcade.play("d5");
    await tabTo(arcade, "[data-command=menu]");
    await arcade.keys("Enter");
    await tabTo(arcade, "dialog [data-command=games]");
    await arcade.keys("Enter");
    // The game that is on screen, then the other.
    for (const row of [0, 1]) {
      await tabTo(arcade, "[data-command^=saved-delete]");
      if (row) await tabTo(arcade, "[data-command^=saved-delete]");
      await arcade.keys("Enter");
      await expect(savedButton(arcade, "restore")).toBeFocused();
      await arcade.keys("Enter");
      await expect(games.nth(row)).toBeFocused();
    }
    await tabTo(arcade, "[data-command^=saved-details]");
    await arcade.keys("Enter");
    await tabTo(arcade, "[data-key=saved-name]");
    await page.keyboard.type("King’s pawn, first try");
    await arcade.keys("Enter");
    await expect(games.nth(1)).toContainText("King’s pawn, first try");
    await expect(arcade.locator("dialog :focus")).toHaveCount(1);
    await tabTo(arcade, `[data-saved="${await games.nth(1).getAttribute("data-saved")}"]`);
    await arcade.keys("Enter");
    await arcade.until({ moves: ["e4"] });
    await expect(arcade.locator("#board")).toBeFocused();
  });
});

test.describe("without sight", () => {
  const square = (arcade, x, y) => arcade.frame.getByRole("table").getByRole("row").nth(y).getByRole("cell").nth(x);

  test("Sokoban is read square by square, and moves and the win are announced", async ({ arcade }) => {
    await arcade.goto({ game: "sokoban", board: ROOM });
    for (const [x, name] of [[0, /wall/i], [1, /keeper|you/i], [3, /box|crate/i], [4, /goal/i]]) await expect(square(arcade, x, 2)).toHaveAccessibleName(name);
    await arcade.keys("ArrowRight");
    await expect(arcade.locator("#live")).toContainText(/right|column/i);
    await expect(square(arcade, 2, 2)).toHaveAccessibleName(/keeper|you/i);
    await arcade.keys("ArrowRight");
    await expect(arcade.locator("#live")).toContainText("2 steps");
  });

  test("chess is played through its squares, and moves and the result are announced", async ({ arcade }) => {
    await arcade.goto("game=chess");
    await expect(arcade.frame.getByRole("table").getByRole("button")).toHaveCount(64);
    await expect(square(arcade, 5, 6)).toHaveAccessibleName(/f2.*white pawn/i);
    // A screen reader presses a button without a pointer.
    for (const y of [6, 5]) await square(arcade, 5, y).getByRole("button").dispatchEvent("click");
    await expect(arcade.locator("#live")).toContainText("f3");
    await arcade.play(...FOOLS_MATE.slice(1));
    await expect(arcade.locator("#live")).toContainText(/black wins/i);
  });

  test("the end of a Snake round is announced", async ({ arcade }) => {
    await arcade.goto("game=snake&size=8x8");
    await arcade.keys("ArrowRight");
    await expect(arcade.locator("#live")).toContainText(/game over/i);
  });
});

test.describe("axe", () => {
  async function check(arcade, screen) {
    const { violations } = await new AxeBuilder({ page: arcade.page }).setLegacyMode().options({ rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] }).analyze();
    const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(", ")}`);
    expect.soft(found, screen).toEqual([]);
  }

  const commandsIn = (arcade, region) =>
    arcade.locator(`${region} [data-command]:not([aria-disabled])`).evaluateAll((buttons) => buttons.map((button) => button.dataset.command));

  const FRAME_DIALOGS = ["share", "embed", "settings", "help"];
  /** These lead to no screen of the page. */
  const NO_SCREEN = /^(close|mute|full-screen|open-file|export|copy|send|download)/;

  // Between them they have both themes, both kinds of pointer and three layouts.
  for (const [size, theme] of [["desktop", "light"], ["phone", "dark"]]) {
    test.describe(`${size}, ${theme}`, () => {
      test.use({ ...SIZES[size], colorScheme: theme, reducedMotion: "reduce" });

      test("finds nothing in the picker, the frame's dialogs, a notice or the example post", async ({ arcade, page, site }) => {
        await check(await arcade.goto("game=unknown"), "picker");
        for (const command of ["menu", ...FRAME_DIALOGS]) {
          await arcade.command(command);
          await check(arcade, command);
        }
        await arcade.command("close");
        await choose(arcade, "settings", "erase");
        await check(arcade, "erase");
        await page.goto(`${site.url}blog.html`);
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ iframes: false }).analyze();
        expect(violations).toEqual([]);
      });

      for (const [game, end] of Object.entries({ snake: { size: "8x8", seed: 1, moves: "3r" }, sokoban: { board: ROOM, moves: "rr" }, chess: { moves: FOOLS_MATE.join(" ") } })) {
        test(`finds nothing in ${game}, or on any screen that its menu opens`, async ({ arcade }) => {
          test.slow();
          await check(await arcade.goto({ game }), game);
          await arcade.command("menu");
          await check(arcade, "menu");
          for (const command of (await commandsIn(arcade, "dialog .menu")).filter((name) => !NO_SCREEN.test(name) && !["embed", "help"].includes(name))) {
            // Or an editor that the last command opened would be resumed.
            await arcade.page.evaluate(() => localStorage.clear());
            await arcade.goto({ game });
            await choose(arcade, command);
            await check(arcade, command);
          }
          await arcade.open(game, end);
          await arcade.until({ status: "over" });
          await check(arcade, "the end");
          await keptGames(arcade, (name) => check(arcade, name), game);
        });
      }
    });
  }

  test("finds nothing in the smallest embed", async ({ newPlayer }) => {
    const arcade = await newPlayer({ ...SIZES.tiny, reducedMotion: "reduce" });
    for (const game of GAMES) await check(await arcade.goto({ game, embed: 1 }), game);
  });
});
