// A press does what it was aimed at, and nothing else.

import { ROOM } from "./harness/games.js";
import { expect, SIZES, test } from "./harness/index.js";
import { Relay } from "./harness/relay.js";

const control = (command) => `[data-command="${command}"]:visible`;

async function pressByKey(arcade, command) {
  await arcade.locator(control(command)).press("Enter");
}

/** Stops the time for which a place ignores presses, so that load can't part two taps. Returns what starts it again. */
async function holdTheMoment(arcade) {
  await expect(arcade.locator(".shield")).toHaveCount(0);
  await arcade.devtools("Animation.setPlaybackRate", { playbackRate: 0 });
  return () => arcade.devtools("Animation.setPlaybackRate", { playbackRate: 1 });
}

/** A tap that waits for nothing, unlike the harness's. */
async function tapAtOnce(arcade, { x, y }) {
  await arcade.page.touchscreen.tap(x, y);
  await arcade.frames();
}

/** Taps a point twice, not quite on the same spot. */
async function doubleTap(arcade, point) {
  const { x, y } = await point;
  const release = await holdTheMoment(arcade);
  await tapAtOnce(arcade, { x, y });
  await tapAtOnce(arcade, { x: x + 5, y: y - 4 });
  await release();
}

const doubleTapOn = (arcade, command) => doubleTap(arcade, arcade.centre(control(command)));

test.describe("a game's key takes the focus back", () => {
  test("a typed move is played after New game, and after Undo", async ({ arcade }) => {
    await arcade.goto("game=chess");
    await arcade.keys("Tab");
    await arcade.button("New game").press("Enter");
    await pressByKey(arcade, "start");
    await expect(arcade.button("New game")).toBeFocused();
    await arcade.keys("e", "4", "Enter", "e", "5", "Enter");
    await arcade.until({ moves: ["e4", "e5"] });
    await pressByKey(arcade, "undo");
    await arcade.keys("c", "5", "Enter");
    await arcade.until({ moves: ["e4", "c5"] });
  });

  test("Space pauses Snake after Restart", async ({ arcade }) => {
    await arcade.goto("game=snake&mode=wrap&seed=1");
    await pressByKey(arcade, "restart");
    await arcade.keys("ArrowDown", "Space");
    await arcade.until({ status: "paused" });
  });

  test("but a button keeps it through its own keys, and those that the game leaves", async ({ arcade }) => {
    await arcade.goto("game=chess&moves=e4+e5+Nf3+Nc6");
    await pressByKey(arcade, "undo");
    await arcade.keys("Space", "j", "Enter");
    await arcade.until({ moves: ["e4"] });
    await arcade.keys("Tab");
    await expect(arcade.locator(`${control("undo")} + button`)).toBeFocused();
  });
});

test("a double click closes no dialog, though its second press outlasts the moment", async ({ arcade, page }) => {
  await arcade.goto("game=chess");
  const release = await holdTheMoment(arcade);
  await arcade.click(arcade.centre(control("menu")));
  await page.mouse.down();
  await release();
  await expect(arcade.locator(".shield")).toHaveCount(0);
  await page.mouse.move(1270, 700);
  await page.mouse.up();
  await expect(arcade.locator("dialog")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(SIZES.phone);

  test("a double tap on Next doesn't steer with the arrow that takes its place, and a later tap does", async ({ arcade }) => {
    await arcade.goto({ game: "sokoban", set: `${ROOM}\n\n#######|#.$ @ #|#######`.replaceAll("|", "\n") });
    const place = await arcade.centre("#pad-left");
    await arcade.play("r", "r");
    await doubleTap(arcade, await arcade.pressable(place));
    await arcade.until({ level: 2, moves: 0 });
    await arcade.tap(place);
    await arcade.until({ moves: 1 });
  });

  test("a double tap on Go back asks for no hint", async ({ arcade }) => {
    await arcade.goto({ game: "sokoban", board: "#######|#     #|#@$ . #|#     #|#######" });
    await arcade.play(..."dru");
    await doubleTapOn(arcade, "go-back");
    await arcade.until({ lurd: "dr" });
    await expect(arcade.button("Hint")).toBeVisible();
  });

  test("a double tap on Slow starts no autopilot", async ({ arcade }) => {
    await arcade.goto("game=snake");
    await doubleTapOn(arcade, "slow");
    expect(await arcade.state()).toMatchObject({ speed: "slow", status: "ready", autopilot: false });
  });

  for (const [name, command, status] of [["Race it", "race", "ready"], ["Replay", "replay", "playing"]]) {
    test(`a double tap on ${name} does only that`, async ({ arcade }) => {
      await arcade.goto("game=snake&size=36x12&seed=1");
      await arcade.play("r");
      await arcade.until({ status: "over" });
      await doubleTapOn(arcade, command);
      expect(await arcade.state()).toMatchObject({ status, autopilot: false });
    });
  }

  test("an offer takes no tap that was aimed at Draw, and a double tap on Accept offers nothing", async ({ arcade, newPlayer, site }) => {
    const relay = new Relay();
    site.options.relay = await relay.start();
    try {
      await arcade.goto("game=chess");
      await arcade.command("invite");
      const friend = await (await newPlayer()).goto(await arcade.locator("#link").inputValue());
      for (const player of [arcade, friend]) await player.until({ remote: { begun: true, friend: true } });
      await arcade.play("e4");
      await friend.until({ moves: ["e4"] });
      await friend.play("e5");
      await arcade.until({ moves: ["e4", "e5"] });

      const draw = await arcade.centre(control("draw"));
      const release = await holdTheMoment(arcade);
      await friend.command("undo");
      await expect(arcade.button("Accept")).toBeVisible();
      await tapAtOnce(arcade, draw);
      await expect(arcade.button("Accept")).toBeVisible();
      await release();

      await doubleTapOn(arcade, "accept");
      await friend.until({ moves: ["e4"] });
      await expect(arcade.locator(control("draw"))).toBeEnabled();
      await expect(friend.button("Accept")).toBeHidden();
      for (const player of [arcade, friend]) await player.page.close();
    } finally {
      await relay.stop();
    }
  });

  test("a second tap doesn't close a new dialog, and a prompt tap elsewhere in it counts", async ({ arcade }) => {
    await arcade.goto("game=chess");
    await holdTheMoment(arcade);
    const menu = await arcade.centre(control("menu"));
    await tapAtOnce(arcade, menu);
    await tapAtOnce(arcade, menu);
    await expect(arcade.locator("#dialog-title")).toHaveText("Menu");
    await tapAtOnce(arcade, await arcade.centre(control("settings")));
    await expect(arcade.locator("#dialog-title")).toHaveText("Settings");
  });

  test("a second tap doesn't press the button of a dialog that opens under it", async ({ arcade }) => {
    await arcade.goto({ game: "sokoban", board: ROOM });
    await arcade.command("menu");
    const help = await arcade.centre(control("help"));
    await arcade.command("close");
    await holdTheMoment(arcade);
    // Where dialogs put their buttons depends on the screen, so this one is made to open under the tap.
    await arcade.page.evaluate(() => addEventListener("click", () => gridcade.command("menu"), { once: true }));
    await tapAtOnce(arcade, help);
    await tapAtOnce(arcade, help);
    await expect(arcade.locator("#dialog-title")).toHaveText("Menu");
  });

  test("a second tap doesn't reach the board behind a dialog", async ({ arcade }) => {
    await arcade.goto("game=snake&mode=wrap");
    await arcade.play("r");
    await arcade.command("menu");
    await doubleTap(arcade, arcade.centre("#dialog-close"));
    await expect(arcade.locator("dialog")).toBeHidden();
    expect((await arcade.state()).status).toBe("paused");
  });

  test("the same control takes two taps", async ({ arcade }) => {
    await arcade.goto("game=chess&moves=e4+e5+Nf3+Nc6+Bb5");
    await doubleTapOn(arcade, "undo");
    await arcade.until({ moves: ["e4", "e5", "Nf3"] });
    await arcade.command("first");
    await doubleTapOn(arcade, "next");
    await arcade.until({ moves: ["e4", "e5"] });

    await arcade.open("snake", { mode: "wrap" });
    await arcade.play("r");
    await doubleTapOn(arcade, "pause");
    expect((await arcade.state()).status).toBe("playing");
  });

  test("a control that is back at once takes a tap, and a script never waits", async ({ arcade }) => {
    await arcade.goto({ game: "sokoban", board: ROOM });
    await holdTheMoment(arcade);
    const hint = await arcade.centre(control("hint"));
    await tapAtOnce(arcade, hint);
    await expect(arcade.button("Do it")).toBeVisible();
    await tapAtOnce(arcade, hint);
    await arcade.until({ lurd: "rR" });
    for (const command of ["undo", "hint"]) expect(await arcade.command(command)).toBe(true);
  });

  test("a scroll from an untouched embed's pad moves the post, and a tap the keeper", async ({ embed, page }) => {
    const arcade = await embed({ game: "sokoban", board: ROOM }, { width: 380, height: 600, above: 200 });
    const from = await arcade.centre("#pad-up");
    // The post glides on after the finger has lifted, and would carry the pad from under a tap.
    await page.evaluate(() => addEventListener("scrollend", () => (window.restsAt = scrollY)));
    await arcade.slide([from, { x: from.x, y: from.y - 100 }]);
    await expect.poll(() => page.evaluate(() => window.restsAt)).toBeGreaterThan(0);
    expect((await arcade.state()).lurd).toBe("");
    await arcade.locator("#pad-down").tap();
    await arcade.until({ lurd: "d" });
    // Once engaged, the pad answers as the finger comes down.
    await arcade.touch("Start", arcade.centre("#pad-up"));
    await arcade.until(({ lurd }) => lurd.startsWith("du"));
  });
});
