// The element in three browsers: from a host without HTML, under a strict policy, in a narrow and a wide column.

import { documentedPolicy, test } from "./harness/element.js";
import { expect, lacks } from "./harness/index.js";
import { OTHER_BROWSERS, startBrowser } from "./harness/webdriver.js";

const POST = `<p>A level.</p>
  <grid-cade game="sokoban">
      #######
      #@ $. #
      #######
  </grid-cade>
  <p>A game.</p><grid-cade game="chess" opponent="1" side="white"></grid-cade>
  <p>A puzzle.</p><grid-cade game="chess" puzzle="1"></grid-cade>
  <p>A file.</p><grid-cade game="chess" view="read" src="game.pgn"></grid-cade>
  <p>Snake.</p><grid-cade game="snake"></grid-cade><p>The end.</p>`;

/** `browser` has `visit(url)`, `run(function, value)` and `click(point)`. */
async function readPost({ visit, run, click }, { publish, cdn }, column) {
  const headers = { "content-security-policy": documentedPolicy(new URL(cdn.url).origin) };
  const blog = await publish(POST, { column, headers, files: { "game.pgn": "1. d4 {Solid.} d5 *" } });
  const until = (index, fields) => expect.poll(() => run((index) => window.all()[index].state(), index), { intervals: [30] }).toMatchObject(fields);
  const press = async (index, x, y) => {
    const pointAt = async ([index, x, y]) => {
      const element = window.all()[index];
      element.scrollIntoView({ block: "center" });
      const [{ view }, box] = [await element.state(), element.getBoundingClientRect()];
      return { x: Math.round(box.x + view.left + (x + 0.5) * view.cell), y: Math.round(box.y + view.top + (y + 0.5) * view.cell) };
    };
    await click(await run(pointAt, [index, x, y]));
  };
  await visit(`${blog.url}?game=snake#level=9`);
  const steps = await run(() => history.length);

  await until(0, { board: ["#######", "#@ $. #", "#######"] });
  await press(0, 2, 1);
  await until(0, { moves: 1 });
  // A framework moves it.
  await run(() => window.all()[0].previousElementSibling.after(window.all()[0]));
  await until(0, { moves: 1 });
  await press(1, 4, 6);
  await press(1, 4, 4);
  await until(1, { moves: ["e4", expect.any(String)] });
  await until(2, { puzzle: { index: 1 } });
  await run(() => window.all()[3].command("last"));
  await until(3, { moves: ["d4", "d5"] });
  await until(4, { game: "snake" });

  const widths = await run(() => Promise.all(window.all().slice(1, 4).map(async (element) => 8 * (await element.state()).view.cell)));
  expect(Math.min(...widths), "the smallest chess board").toBeGreaterThanOrEqual(column === 340 ? 304 : 376);
  const after = await run(() => ({ faults: window.faults, moved: window.moved, address: location.search + location.hash, steps: history.length }));
  expect(after).toEqual({ faults: [], moved: 0, address: "?game=snake#level=9", steps });
  expect(cdn.requests.filter((path) => /chess_bg|\.html/.test(path))).toHaveLength(1);
}

for (const column of [340, 700]) {
  test(`Chromium plays a post of ${column} px that never moves`, async ({ page, publish, cdn }) => {
    const browser = { visit: (url) => page.goto(url), run: (work, value) => page.evaluate(work, value), click: ({ x, y }) => page.mouse.click(x, y) };
    await readPost(browser, { publish, cdn }, column);
  });
}

for (const name of OTHER_BROWSERS) {
  test(`${name} plays posts of 340 and 700 px that never move`, async ({ publish, cdn }) => {
    test.skip(lacks(name), `needs ${name}`);
    const { driver, stop } = await startBrowser(name);
    const browser = {
      async visit(url) {
        await driver.get(url);
        // Firefox's driver may return while the page is still on its way.
        await expect.poll(() => driver.executeScript("return document.readyState === 'complete' && location.href")).toBe(url);
      },
      run: (work, value) => driver.executeScript(work, value),
      click: (point) => driver.actions().move({ ...point, duration: 0 }).press().release().perform(),
    };
    try {
      await driver.manage().window().setRect({ width: 1000, height: 880 });
      for (const column of [340, 700]) {
        // Each post asks anew.
        [cdn.requests.length, cdn.options.headers["cache-control"]] = [0, "no-store"];
        await readPost(browser, { publish, cdn }, column);
      }
    } finally {
      await stop();
    }
  });
}
