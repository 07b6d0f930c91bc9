// Nothing is lost.

import { choose, downloaded, myGames, progress, ROOM, winLevel } from "./harness/games.js";
import { expect, forbidStorage, test } from "./harness/index.js";

const stored = (arcade) => arcade.page.evaluate(() => ({ ...localStorage }));

async function exported(arcade) {
  const backup = await downloaded(arcade, () => choose(arcade, "settings", "export"));
  await arcade.command("close");
  return backup;
}

const file = (text) => ({ name: "saved.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
const open = (arcade, text) => arcade.page.setInputFiles("input#open", file(text));

/** Leaves a game of each kind under way, and returns their states. */
async function startGames(arcade) {
  const states = {};
  for (const [game, ...moves] of [["sokoban", "l"], ["chess", "e4", "c5"], ["snake", "d"]]) {
    await arcade.open(game);
    await arcade.play(...moves);
    if (game === "snake") await arcade.until(({ ticks }) => ticks > 0).then(() => arcade.command("menu"));
    const { body, food, lurd, fen } = await arcade.state();
    states[game] = JSON.parse(JSON.stringify({ body, food, lurd, fen }));
  }
  await arcade.command("close");
  return states;
}

async function expectGames(arcade, states) {
  for (const [game, state] of Object.entries(states)) {
    await arcade.locator(`#picker [data-game=${game}]`).click();
    await arcade.until(state);
  }
}

test("games under way and settings survive a reload, a second tab and a closed one", async ({ arcade, newTab, page }) => {
  await arcade.goto();
  await choose(arcade, "settings");
  await page.getByRole("radio", { name: "Dark" }).check();
  const states = await startGames(arcade);
  await expectGames(await arcade.reload(), states);
  await expectGames(await (await newTab()).goto(), states);
  for (const tab of page.context().pages()) await tab.close();
  const later = await (await newTab()).goto();
  await expectGames(later, states);
  await expect(later.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("a link's position never replaces the player's own game", async ({ arcade }) => {
  const states = await startGames(await arcade.goto());
  const links = [[{ game: "sokoban", board: ROOM }, "r"], [{ game: "chess", fen: "4k3/8/8/8/8/8/8/R3K3 w - - 0 1" }, "Ra2"], [{ game: "snake", seed: 5 }, "u"]];
  for (const [link, move] of links) expect(await (await arcade.goto(link)).play(move)).toBe(true);
  await expectGames(await arcade.goto(), states);
});

for (const hearing of [true, false]) {
  test(`two tabs keep each other's solved levels${hearing ? "" : ", even if neither hears of the other"}`, async ({ arcade, newTab, context }) => {
    if (!hearing) await context.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
    const other = await (await newTab()).goto("game=sokoban");
    await arcade.goto("game=sokoban");
    await winLevel(arcade, 1);
    await winLevel(other, 2);
    await winLevel(arcade, 3);
    expect(await progress(await other.reload(), "sokoban")).toMatch(/\b3 of/);
  });
}

test("an export brings everything to another browser, and an import merges", async ({ arcade, newPlayer }) => {
  await winLevel(await arcade.goto(), 1);
  await arcade.open("chess");
  await arcade.play("c4");
  const backup = await exported(arcade);

  const other = await (await newPlayer()).goto();
  await winLevel(other, 2);
  const [chooser] = await Promise.all([other.page.waitForEvent("filechooser"), choose(other, "settings", "open-file")]);
  // As an editor on Windows would save it.
  await chooser.setFiles(file(`\ufeff${backup.replaceAll("\n", "\r\n")}`));
  await expect(other.locator("#toast")).toContainText(/Imported: [1-9]\d* items added/);
  await expect(other.locator("#notice")).toBeHidden();
  expect(await progress(await other.reload(), "sokoban")).toMatch(/\b2 of/);
  await other.open("chess");
  await other.until({ moves: ["c4"] });
});

test("a backup that is cut short, or from a newer version, gets a message and costs nothing", async ({ arcade }) => {
  await winLevel(await arcade.goto(), 1);
  await arcade.command("picker");
  const [backup, before] = [await exported(arcade), await stored(arcade)];
  await open(arcade, backup.slice(0, -12));
  await expect(arcade.locator("#notice")).toContainText(/line \d/);
  await open(arcade, backup.replace("backup 1", "backup 2"));
  await expect(arcade.locator("#notice")).toContainText("newer version");
  expect(await stored(arcade)).toEqual(before);
});

test("erasing asks first, then leaves nothing of ours and all of the host's", async ({ arcade, page }) => {
  await arcade.goto();
  await page.evaluate(() => localStorage.setItem("the host's", "own"));
  const untouched = await progress(arcade, "sokoban");
  await startGames(arcade);
  await winLevel(arcade, 1);
  await choose(arcade, "settings", "erase");
  await arcade.button("Cancel").click();
  expect(await progress(arcade, "sokoban")).not.toBe(untouched);
  await choose(arcade, "settings", "erase", "erase:confirmed");
  expect(await progress(await arcade.reload(), "sokoban")).toBe(untouched);
  expect(await stored(arcade)).toEqual({ "the host's": "own" });
});

for (const [kind, spoilt] of [["damaged data", "v1\n\u0001 spoilt"], ["data from a newer version", "v2\n spoilt"]]) {
  test(`${kind} is set aside with a message, and never overwritten`, async ({ arcade, page, site }) => {
    await startGames(await arcade.goto());
    site.options.pages = { "blank.html": '<link rel="icon" href="data:,">' };
    await page.goto(`${site.url}blank.html`);
    const keys = Object.keys(await stored(arcade)).filter((key) => key.startsWith("gridcade:"));
    await page.evaluate(([keys, spoilt]) => keys.forEach((key) => localStorage.setItem(key, `${spoilt} ${key}`)), [keys, spoilt]);

    await arcade.goto("game=chess");
    await expect(arcade.locator("#notice")).toContainText("set aside");
    await startGames(arcade);
    const backup = await exported(await arcade.reload());
    expect(keys.length).toBeGreaterThanOrEqual(3);
    for (const key of keys) expect(backup).toContain(`spoilt ${key}`);
  });
}

const BROKEN_STORES = {
  full: () => {
    for (let size = 2 ** 22, count = 0; size >= 1; count++) {
      try {
        localStorage.setItem(String(count), "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
  forbidden: forbidStorage,
};
for (const [kind, breakStore] of Object.entries(BROKEN_STORES)) {
  test(`a ${kind} store costs only the saving, and the player is told once`, async ({ arcade, page }) => {
    await page.addInitScript(breakStore);
    await arcade.goto("game=chess");
    await arcade.play("e4");
    await expect(arcade.locator("#notice")).toContainText("can’t be saved");
    await arcade.locator("[data-command=dismiss]").click();
    await winLevel(arcade, 1);
    await expect(arcade.locator("#notice")).toBeHidden();
    expect(await exported(arcade)).toMatch(/^chess\/[^]*^sokoban\//m);
  });
}

test("a value too large for localStorage survives a reload", async ({ arcade }) => {
  await arcade.goto();
  const large = "0123456789".repeat(600_000);
  await open(arcade, `gridcade-backup 1\nlater/values/large\tv1\\n${large}\t;\nend\n`);
  await expect(arcade.locator("#toast")).toContainText("Imported");
  expect((await exported(await arcade.reload())).includes(large)).toBe(true);
});

/** Leaves a Sokoban attempt on screen that is large enough for IndexedDB, and returns its moves. */
async function startLargeGame(arcade) {
  const walks = Array.from({ length: 12_000 }, (_, index) => ["ud", "du", "rl", "urld", "drlu"][Math.floor(index ** 1.5) % 5]);
  await arcade.open("sokoban", { board: ROOM, moves: walks.join("") });
  await arcade.play("u");
  return `${walks.join("")}u`;
}

const isArchived = (arcade) => expect.poll(async () => (await stored(arcade))["gridcade-archived"]).toContain("sokoban/kept/");

async function expectLargeGame(arcade, moves) {
  await arcade.goto("game=sokoban");
  await (await myGames(arcade)).filter({ hasText: /\d\d,?\d{3}/ }).click();
  expect((await arcade.state()).lurd === moves, "every move is there").toBe(true);
}

/** Each runs in the page. */
const BROKEN_DATABASES = {
  fails: () => {
    indexedDB.open = () => {
      const request = {};
      setTimeout(() => request.onerror(new Event("error")));
      return request;
    };
  },
  hangs: () => {
    indexedDB.open = () => ({});
  },
};

test("a move in a large game is safe once it shows, with no wait for IndexedDB", async ({ arcade, page }) => {
  await arcade.goto();
  await page.evaluate(BROKEN_DATABASES.hangs);
  const moves = await startLargeGame(arcade);
  await expectLargeGame(arcade, moves);
  await arcade.play("r");
  await isArchived(arcade);
  await page.evaluate(BROKEN_DATABASES.hangs);
  await arcade.play("r");
  await expectLargeGame(arcade, `${moves}rr`);
});

for (const [kind, breakDatabase] of Object.entries(BROKEN_DATABASES)) {
  test(`where IndexedDB ${kind}, games start and are saved, and the player hears what is out of reach`, async ({ arcade, newTab }) => {
    const moves = await startLargeGame(await arcade.goto());
    await isArchived(arcade);
    await arcade.page.close();

    const broken = await newTab();
    await broken.page.addInitScript(breakDatabase);
    await broken.goto("game=sokoban");
    expect(await broken.play("l")).toBe(true);
    await (await broken.reload()).until({ lurd: "l" });
    const games = await myGames(broken);
    await expect(broken.locator("#dialog-body")).toContainText("can’t be read just now. They are not lost");
    await expect(games).toHaveCount(1);
    await expect(broken.locator("#notice")).not.toContainText("can’t be saved");
    if (kind === "fails") {
      await broken.command("close");
      await exported(broken);
      await expect(broken.locator("#notice")).toContainText("export is incomplete");
    }
    await expectLargeGame(await newTab(), moves);
  });
}

test("erasing reaches another tab, and IndexedDB", async ({ arcade, newTab }) => {
  await startLargeGame(await arcade.goto());
  await isArchived(arcade);
  const other = await (await newTab()).goto("game=chess");
  await other.play("e4");
  await choose(arcade, "settings", "erase", "erase:confirmed");
  await other.until({ moves: [] });
  await expect.poll(() => stored(arcade)).toEqual({});
  const countArchive = () =>
    new Promise((resolve) => {
      indexedDB.open("gridcade-archive").onsuccess = ({ target }) => {
        target.result.transaction("saves").objectStore("saves").count().onsuccess = ({ target }) => resolve(target.result);
      };
    });
  expect(await arcade.page.evaluate(countArchive)).toBe(0);
});

test("persistent storage is asked for once there is something to lose, and only once", async ({ arcade, page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => Boolean(++window.asked);
  });
  const asked = () => page.evaluate(() => window.asked);
  await arcade.goto();
  for (const game of ["snake", "sokoban", "chess"]) await arcade.open(game);
  await myGames(arcade);
  await arcade.command("close");
  expect(await asked()).toBe(0);
  await arcade.play("e4");
  expect(await asked()).toBe(1);
  await arcade.play("e5");
  expect(await asked()).toBe(1);
});
