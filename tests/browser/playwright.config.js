import { defineConfig } from "@playwright/test";
import { LAUNCH, SIZES } from "./harness/chromium.js";

/** These install other people's programs, so only scripts/test-release runs them. */
const forRelease = process.env.PACKAGE_DIR ? [] : ["vite.spec.js", "wordpress.spec.js"];

export default defineConfig({
  outputDir: "../../test-results",
  snapshotPathTemplate: "looks/{arg}{ext}",
  fullyParallel: true,
  // The storm is the longest test, so it starts first.
  projects: [{ name: "storm", testMatch: "storm.spec.js" }, { testIgnore: ["storm.spec.js", ...forRelease] }],
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Generous, for a busy machine: tests wait for states, so a quick one loses nothing.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    ...SIZES.desktop,
    launchOptions: LAUNCH,
    locale: "en-US",
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
  },
});
