// The npm package in an empty Vite project. scripts/test-release runs this, as it downloads Vite.

import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { inside } from "./harness/element.js";
import { playComputer, playPuzzle } from "./harness/games.js";
import { expect, ROOT, test } from "./harness/index.js";
import { freePort } from "./harness/relay.js";

const PROJECT = {
  "package.json": '{ "private": true, "type": "module" }',
  "index.html": `<!doctype html><html lang="en"><title>A project</title><link rel="icon" href="data:,">
    <script type="module" src="/main.ts"></script><grid-cade game="chess"></grid-cade><grid-cade game="snake"></grid-cade>`,
  "main.ts": `import "gridcade";
    import type { Report } from "gridcade";
    const element = document.querySelector("grid-cade")!;
    element.addEventListener("ready", async ({ detail }) => {
      const report: Report = detail;
      document.title = [report.event, (await element.state()).game].join(" ");
    });
    // @ts-expect-error There is no such command.
    export const wrong = () => element.command("cheat");`,
};

// Version 8 serves a package's files from where they are. Those before it need the module's help.
for (const version of ["6", "8"]) {
  test.describe(`Vite ${version}`, () => {
    let project;
    const run = (program, ...words) => execFileSync(program, words, { cwd: project, encoding: "utf8" });

    test.beforeAll(() => {
      project = mkdtempSync(join(tmpdir(), "gridcade-vite-"));
      for (const [name, text] of Object.entries(PROJECT)) writeFileSync(join(project, name), text);
      run("npm", "install", "--ignore-scripts", "--no-audit", "--no-fund", "--silent", `vite@${version}`, resolve(process.env.PACKAGE_DIR, "gridcade.tgz"));
    });
    test.afterAll(() => rmSync(project, { recursive: true }));

    async function playAt(page, url) {
      await page.goto(url);
      await expect(page).toHaveTitle("ready chess");
      const chess = await inside(page);
      await playComputer(chess);
      await playPuzzle(chess);
      expect(await (await inside(page, 1)).play("d")).toBe(true);
    }

    test("its development server plays", async ({ page }) => {
      const port = await freePort();
      const vite = spawn("node_modules/.bin/vite", ["--host", "127.0.0.1", "--port", port, "--strictPort"], { cwd: project, stdio: "ignore" });
      try {
        await expect(() => fetch(`http://127.0.0.1:${port}/`)).toPass({ timeout: 30_000 });
        await playAt(page, `http://127.0.0.1:${port}/`);
      } finally {
        vite.kill();
      }
    });

    test("its build plays, its types hold, and a server can import it", async ({ page, serve }) => {
      run("node_modules/.bin/vite", "build", "--base", "/site/");
      await playAt(page, (await serve({ root: join(project, "dist"), folder: "/site/" })).url);
      run(`${ROOT}node_modules/.bin/tsc`, "--strict", "--noEmit", "--module", "nodenext", "main.ts");
      run("node", "--input-type=module", "--eval", 'import "gridcade"; import "gridcade/embed.js";');
    });
  });
}
