// How the scripts come by their tools. No browser is needed; the makers' downloads are a server on loopback.

import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { promisify } from "node:util";
import { expect, ROOT, test } from "./harness/index.js";

function fakeCommand(path, says) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `#!/bin/sh\necho "${says}"\n`, { mode: 0o755 });
}

/** Runs lines of shell after setup.sh, with an empty cache and the makers' downloads as the only source. */
function shell(lines, mirror = "none") {
  const folder = test.info().outputPath();
  const env = { ...process.env, XDG_CACHE_HOME: folder, GRIDCADE_MIRROR: mirror, PATH: `${folder}/bin:${process.env.PATH}` };
  const script = `. scripts/lib/setup.sh; from_conda() { false; }; from_npm() { false; }; from_source() { false; }; ${lines}`;
  return promisify(execFile)("bash", ["-c", script], { cwd: ROOT, env }).then(({ stdout }) => stdout.trim(), ({ stderr }) => `failed: ${stderr}`);
}

test("a tool on PATH is taken at the pinned version only", async () => {
  fakeCommand(test.info().outputPath("bin/wasm-opt"), "wasm-opt version 108");
  expect(await shell("need_tool wasm-opt 108; echo taken")).toBe("taken");
  expect(await shell("need_tool wasm-opt 121")).toMatch(/^failed:[^]*Could not install wasm-opt 121/);
});

test("versions are compared as numbers", async () => {
  fakeCommand(test.info().outputPath("bin/tool"), "tool 1.100.0 (abc 2027-01-01)");
  expect(await shell("for least in 1.95.0 1.100.0 1.100.1 2.0.0; do is_at_least $least tool && echo $least || true; done")).toBe("1.95.0\n1.100.0");
});

for (const [command, inArchive, address] of [
  ["trunk", "trunk", "github.com/trunk-rs/trunk/releases/download/v9.9.9/trunk-$(rust_platform).tar.gz"],
  ["node", "node-v9.9.9/bin/node", "nodejs.org/dist/v9.9.9/node-v9.9.9-$(node_platform).tar.gz"],
]) {
  test(`${command} comes ready-made from its makers, once`, async ({ serve }) => {
    const folder = test.info().outputPath("archive");
    fakeCommand(`${folder}/${inArchive}`, `${command} 9.9.9`);
    execFileSync("tar", ["-czf", "../tool.tar.gz", "."], { cwd: folder });
    const makers = await serve({ pages: { [await shell(`echo ${address}`)]: readFileSync(`${folder}/../tool.tar.gz`) } });
    for (let run = 0; run < 2; run++) {
      expect(await shell(`need_tool ${command} 9.9.9; ${command} --version`, makers.url.slice(0, -1))).toBe(`${command} 9.9.9`);
    }
    expect(makers.requests).toHaveLength(1);
  });
}
