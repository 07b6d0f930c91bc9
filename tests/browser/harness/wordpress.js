// A real WordPress on loopback, with its own database. It asks no other host for anything.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { freePort } from "./relay.js";

const STYLE = "main { max-width: 700px; margin: auto; padding: 0 25px } body { margin: 0; font: 18px/1.5 serif }";

/** WordPress comes without a theme. These are the least of both kinds. */
const THEMES = {
  "classic/style.css": "/* Theme Name: Classic */",
  "classic/index.php": `<!doctype html><html <?php language_attributes() ?>><head><meta name="viewport" content="width=device-width">
    <link rel="icon" href="data:,"><style>${STYLE}</style><?php wp_head() ?></head>
    <body><main><?php while (have_posts()) { the_post(); the_title('<h1>', '</h1>'); the_content(); } ?></main><?php wp_footer() ?>`,
  "blocks/style.css": "/* Theme Name: Blocks */",
  "blocks/templates/index.html": "<!-- wp:post-content /-->",
};

const config = (url, socket) => `<?php
  const DB_NAME = 'blog', DB_USER = 'root', DB_PASSWORD = '', DB_HOST = 'localhost:${socket}', DB_CHARSET = 'utf8mb4';
  const WP_HOME = '${url}', WP_SITEURL = '${url}', WP_DEFAULT_THEME = 'classic', FS_METHOD = 'direct';
  const WP_HTTP_BLOCK_EXTERNAL = true, DISABLE_WP_CRON = true;
  $table_prefix = 'wp_';
  require ABSPATH . 'wp-settings.php';`;

export async function startWordPress() {
  const scratch = mkdtempSync(join(tmpdir(), "gridcade-wordpress-"));
  const [root, socket, host] = [join(scratch, "blog"), join(scratch, "socket"), `127.0.0.1:${await freePort()}`];
  const children = [];
  const stop = async () => {
    for (const child of children) if (child.kill("SIGKILL")) await once(child, "exit");
    rmSync(scratch, { recursive: true });
  };

  /** Runs PHP inside WordPress, with `$given`, and returns what it returns. */
  const php = (code, given = null, before = "") => {
    const program = `${before} $_SERVER['HTTP_HOST'] = '${host}'; require 'wp-load.php'; require 'wp-admin/includes/admin.php';
      echo "\\n", json_encode((function ($given) { ${code} })(json_decode(stream_get_contents(STDIN), true)));`;
    return JSON.parse(execFileSync("php", ["-r", program], { cwd: root, input: JSON.stringify(given), encoding: "utf8" }).split("\n").at(-1));
  };

  try {
    // Debian's package has links, some of them to nothing.
    execFileSync("sh", ["-c", 'cp -RL "$0" "$1" 2>/dev/null; test -f "$1/wp-load.php"', process.env.WORDPRESS, root]);
    writeFileSync(join(root, "wp-config.php"), config(`http://${host}`, socket));
    for (const [name, text] of Object.entries(THEMES)) {
      mkdirSync(join(root, "wp-content/themes", name, ".."), { recursive: true });
      writeFileSync(join(root, "wp-content/themes", name), text);
    }
    const database = ["--no-defaults", `--datadir=${join(scratch, "data")}`, `--user=${userInfo().username}`];
    execFileSync("mariadb-install-db", [...database, "--auth-root-authentication-method=normal"], { stdio: "ignore" });
    children.push(spawn("mariadbd", [...database, "--skip-networking", `--socket=${socket}`], { stdio: "ignore" }));
    await expect.poll(() => existsSync(socket), { timeout: 60_000 }).toBe(true);
    execFileSync("php", ["-r", `(new mysqli('localhost', 'root', '', null, 0, '${socket}'))->query('create database blog');`]);
    const installing = "define('WP_INSTALLING', true); function wp_new_blog_notification() {}";
    php("require 'wp-admin/includes/upgrade.php'; wp_install('A blog', 'admin', 'admin@example.com', false);", null, installing);
    children.push(spawn("php", ["-S", host], { cwd: root, stdio: "ignore" }));
    await expect(() => fetch(`http://${host}/readme.html`)).toPass({ timeout: 30_000 });
  } catch (error) {
    await stop();
    throw error;
  }
  return { php, stop };
}
