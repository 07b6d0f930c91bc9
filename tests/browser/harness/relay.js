// A real broker, and a real proxy, for the tests of live chess.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, lacks, ROOT, test } from "./index.js";

/** A program that listens on a free port of loopback. */
class Server {
  async run(command, options, environment = {}) {
    this.process = spawn(command, options, { cwd: this.folder, env: { ...process.env, ...environment }, stdio: "ignore" });
    await expect.poll(() => isListening(this.port), { message: `${command} starts`, timeout: 30_000 }).toBe(true);
  }

  /** Started as root, a server becomes another user, who must be able to read it. */
  makeFolder() {
    this.folder = mkdtempSync(join(tmpdir(), "gridcade-"));
    chmodSync(this.folder, 0o777);
  }

  write(name, text) {
    writeFileSync(join(this.folder, name), text);
  }

  /** As in a crash: nobody's last will is sent. */
  async stop() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
    if (this.folder) rmSync(this.folder, { recursive: true, force: true });
    this.folder = undefined;
  }
}

const shipped = (name) => readFileSync(`${ROOT}relay/${name}`, "utf8");

export class Relay extends Server {
  /** Runs scripts/relay, and returns its address. */
  async start() {
    test.skip(lacks("Mosquitto"), "needs Mosquitto");
    this.port ??= await freePort();
    await this.run(`${ROOT}scripts/relay`, [], { RELAY_PORT: this.port });
    return `ws://127.0.0.1:${this.port}`;
  }

  /** Starts again on the same port, as a broker that admits one account. */
  async demandLogin(user, password) {
    await this.stop();
    this.makeFolder();
    this.write("games.acl", `user ${user}\ntopic readwrite chess/+/game\n`);
    this.write("passwords", "");
    execFileSync("mosquitto_passwd", ["-b", "passwords", user, password], { cwd: this.folder });
    const settings = shipped("mosquitto.conf").replace("listener 9001", `listener ${this.port}`);
    this.write("mosquitto.conf", settings.replace("allow_anonymous true", "password_file passwords"));
    await this.run("mosquitto", ["-c", "mosquitto.conf"]);
  }
}

/** nginx with relay/nginx.conf, and a certificate of its own making. */
export class Proxy extends Server {
  /** Returns its address. */
  async start(relay) {
    test.skip(lacks("nginx"), "needs nginx");
    this.port = await freePort();
    this.makeFolder();
    const request = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost -keyout privkey.pem -out fullchain.pem";
    execFileSync("openssl", request.split(" "), { cwd: this.folder, stdio: "ignore" });
    const server = shipped("nginx.conf")
      .replace("listen 443", `listen 127.0.0.1:${this.port}`)
      .replace("127.0.0.1:9001", `127.0.0.1:${relay.port}`)
      .replaceAll("/etc/ssl/relay", this.folder);
    const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`).join(" ");
    this.write("nginx.conf", `daemon off; master_process off; pid pid; events {} http { access_log off; ${paths}\n${server} }`);
    await this.run("nginx", ["-p", this.folder, "-c", "nginx.conf", "-e", "stderr"]);
    return `wss://127.0.0.1:${this.port}/mqtt`;
  }
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function isListening(port) {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect").then(() => Boolean(socket.destroy()), () => false);
}
