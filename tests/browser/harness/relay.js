// A real broker for the tests of live chess.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { expect, lacks, ROOT, test } from "./index.js";

/** scripts/relay on a free port of loopback. */
export class Relay {
  /** Returns its address. */
  async start() {
    test.skip(lacks("Mosquitto"), "needs Mosquitto");
    this.port ??= await freePort();
    this.process = spawn(`${ROOT}scripts/relay`, { env: { ...process.env, RELAY_PORT: this.port }, stdio: "ignore" });
    await expect.poll(() => isListening(this.port), { message: "the relay starts", timeout: 30_000 }).toBe(true);
    return `ws://127.0.0.1:${this.port}`;
  }

  /** As in a crash: nobody's last will is sent. */
  async stop() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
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
