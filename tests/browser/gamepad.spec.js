// No browser here has a gamepad, so one is put in its place.

import { ROOM } from "./harness/games.js";
import { expect, test } from "./harness/index.js";

const BUTTONS = { a: 0, b: 1, select: 8, start: 9, down: 13, right: 15 };

/** Plugs it into a page or frame, and returns a function that presses a button, or leans the stick, for one reading.
 * `others` are further pads, which never change. */
async function plugIn(frame, others = []) {
  await frame.evaluate((others) => {
    window.readings = [];
    navigator.getGamepads = () => {
      const { button, axes = [0, 0], taken } = window.readings.shift() ?? {};
      taken?.();
      const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === button }));
      return [null, { mapping: "standard", axes, buttons }, ...others];
    };
    dispatchEvent(new Event("gamepadconnected"));
  }, others);
  return (input) =>
    frame.evaluate(
      (reading) => new Promise((taken) => window.readings.push(reading, { taken })),
      Array.isArray(input) ? { axes: input } : { button: BUTTONS[input] },
    );
}

test("a gamepad picks Sokoban, walks, undoes and leaves", async ({ arcade, page }) => {
  await arcade.goto({ game: "sokoban", board: ROOM });
  const press = await plugIn(page);
  await press("select");
  await arcade.until({ game: null });
  for (const button of ["right", "right", "a"]) await press(button);
  await arcade.until({ game: "sokoban" });
  await press([0.9, 0.2]);
  await arcade.until({ moves: 1 });
  await press("b");
  await arcade.until({ moves: 0 });
});

test("a gamepad steers and pauses Snake", async ({ arcade, page }) => {
  await arcade.goto({ game: "snake", mode: "peaceful", seed: 1 });
  await arcade.frames(3);
  const press = await plugIn(page);
  await press("down");
  await arcade.until(({ body }) => body.at(-1)[1] !== 5);
  await press("start");
  expect((await arcade.state()).status).toBe("paused");
});

test("a gamepad plays only in the embed that the reader is at", async ({ openPost, page, site }) => {
  const iframe = `<iframe src="${site.url}?embed=1&game=sokoban&board=${encodeURIComponent(ROOM)}" width="300" height="300"></iframe>`;
  const embeds = await openPost(iframe.repeat(2));
  const pads = await Promise.all(embeds.map(({ frame }) => plugIn(frame)));
  async function movesAfter(button) {
    for (const press of pads) await press(button);
    return Promise.all(embeds.map(async (embed) => (await embed.state()).lurd));
  }
  expect(await movesAfter("down")).toEqual(["", ""]);
  await embeds[0].click(embeds[0].cell(0, 0));
  expect(await movesAfter("down")).toEqual(["d", ""]);
  await embeds[1].locator("#board").focus();
  expect(await movesAfter("right")).toEqual(["d", ""]);
  await embeds[1].keys("ArrowUp");
  expect(await movesAfter("right")).toEqual(["d", "ur"]);
  await page.mouse.click(900, 500);
  expect(await movesAfter("right")).toEqual(["d", "ur"]);
});

test("a pad without the standard mapping is ignored", async ({ arcade, page }) => {
  await arcade.goto({ game: "sokoban", board: ROOM });
  const press = await plugIn(page, [{ mapping: "", axes: [0, -1], buttons: [] }]);
  await press("down");
  expect((await arcade.state()).lurd).toBe("d");
});
