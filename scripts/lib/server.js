// The static server of scripts/serve, the tests and the benchmarks. It listens on loopback only.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, posix } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
export const TYPES = {
  ".css": "text/css",
  ".html": "text/html;charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain;charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * Read at each request, so a change to `server.options` holds from the next one.
 * @typedef {object} Options
 * @property {string} [root] The folder to serve.
 * @property {string} [folder] Where it appears, such as "/games/arcade/".
 * @property {number} [port] A free one by default.
 * @property {boolean} [gzip]
 * @property {string} [relay] A broker's address, written into the page.
 * @property {Record<string, string>} [headers]
 * @property {Record<string, string>} [types] Content types that replace the right ones.
 * @property {Record<string, string>} [pages] Further files, as text by name.
 * @property {Record<string, string>} [redirects] Addresses that names lead on to.
 * @property {RegExp} [missing] Names that answer 404.
 * @property {RegExp} [hanging] Names that never answer.
 * @property {RegExp} [stalling] Names whose answer stops half-way.
 */

/** @param {string} name @param {Options} options */
async function content(name, { root = "dist", pages, missing, relay }) {
  if (missing?.test(name)) throw new Error(`${name} is missing`);
  const body = pages?.[name] ?? (await readFile(join(root, name)));
  if (name !== "index.html" || !relay) return body;
  return body.toString().replace(/(name="gridcade-relay" content=")[^"]*/, `$1${relay}`);
}

/** @param {Options} options */
export async function startServer(options = {}) {
  const folder = options.folder ?? "/";
  /** @type {string[]} */
  const requests = [];

  const server = createServer(async (request, response) => {
    try {
      const path = posix.normalize(decodeURIComponent(request.url?.split("?")[0] ?? ""));
      requests.push(path);
      if (!path.startsWith(folder) || path.includes("\\")) throw new Error(`${path} is outside`);
      const name = path.slice(folder.length) || "index.html";
      if (options.hanging?.test(name)) return;
      if (options.redirects?.[name]) return void response.writeHead(302, { location: options.redirects[name] }).end();
      const body = await content(name, options);
      const gzip = options.gzip && request.headers["accept-encoding"]?.includes("gzip");
      response.writeHead(200, {
        "content-type": { ...TYPES, ...options.types }[extname(name)] ?? "text/plain;charset=utf-8",
        "cache-control": "no-cache",
        ...(gzip && { "content-encoding": "gzip" }),
        ...options.headers,
      });
      const sent = gzip ? gzipSync(body, { level: 9 }) : Buffer.from(body);
      if (options.stalling?.test(name)) response.write(sent.subarray(0, sent.length / 2));
      else response.end(sent);
    } catch {
      response.writeHead(404, options.headers).end("Not found");
    }
  });
  await once(server.listen(options.port ?? 0, "127.0.0.1"), "listening");

  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${port}${folder}`, port, options, requests, close };
}
