// The site of the latest release, to measure beside. RELEASE_SITE names one that is built already.

import { execSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";

export const RELEASE = "d5393c8";

export function releaseSite() {
  const folder = `target/release-${RELEASE}`;
  if (process.env.RELEASE_SITE) return process.env.RELEASE_SITE;
  if (!existsSync(`${folder}/dist/index.html`)) {
    mkdirSync(folder, { recursive: true });
    // That commit's build needs micromamba, or a Binaryen with wasm-split.
    execSync(`git archive ${RELEASE} | tar -x -C ${folder} && ${folder}/scripts/build >&2`, { stdio: "inherit" });
  }
  return `${folder}/dist`;
}
