// The real binary in a pseudo-terminal, and a slow link to put in front of it. All on loopback.

import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

import { seeded } from "./thumbs.mjs";

/** @typedef {{event: string, tick: number, seat?: number, from: number[], to: number[], url: string}} LogLine */

const BINARY = path.resolve(
  process.env.TERMKREEP ?? fileURLToPath(new URL("../../target/debug/termkreep", import.meta.url)),
);
const PATIENCE_MS = 30_000;

/**
 * @template T
 * @param {string} what
 * @param {() => T | Promise<T>} attempt
 * @returns {Promise<NonNullable<T>>} The first truthy result.
 */
export async function until(what, attempt) {
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await sleep(20)) {
    const result = await attempt();
    if (result) return result;
  }
  throw new Error(`gave up waiting for ${what}`);
}

export class Game {
  /**
   * @param {string[]} words The arguments, before `--phones`. Files are in a folder of its own.
   * @param {Record<string, string>} files
   */
  constructor(words, files) {
    fs.accessSync(BINARY, fs.constants.X_OK);
    this.home = fs.mkdtempSync(path.join(os.tmpdir(), "termkreep-phone-"));
    for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(this.home, name), text);
    const command = `stty cols 80 rows 24; exec "$TERMKREEP" ${words.join(" ")} --phones 127.0.0.1:0`;
    const folders = { HOME: this.home, XDG_CONFIG_HOME: this.home, XDG_DATA_HOME: this.home };
    const terminal = { TERM: "xterm-256color", LANG: "C.UTF-8", SHELL: "/bin/sh" };
    this.child = spawn("script", ["-qefc", command, "/dev/null"], {
      cwd: this.home,
      env: { PATH: process.env.PATH, TERMKREEP: BINARY, ...folders, ...terminal },
    });
    this.exited = once(this.child, "exit");
    this.output = "";
    this.child.stdout.setEncoding("utf8").on("data", (text) => (this.output += text));
  }

  /**
   * @param {string} kind
   * @param {number} [seat]
   * @returns {LogLine[]} From `--log log`.
   */
  events(kind, seat) {
    const file = path.join(this.home, "log");
    const lines = fs.existsSync(file) ? fs.readFileSync(file, "utf8").split("\n").slice(0, -1) : [];
    return lines.map((line) => JSON.parse(line)).filter((line) => line.event === kind && line.seat === seat);
  }

  /** @returns {Promise<string>} */
  async url() {
    const opened = () => {
      if (this.child.exitCode !== null) throw new Error(`the game did not start: ${this.output}`);
      return this.events("phones")[0];
    };
    return (await until("the server", opened)).url;
  }

  async quit() {
    if (this.child.exitCode === null) this.child.stdin.write("\x03");
    const stuck = setTimeout(() => this.child.kill("SIGKILL"), PATIENCE_MS);
    await this.exited;
    clearTimeout(stuck);
    // A game whose terminal was killed may still be saving.
    fs.rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}

/**
 * Passes bytes on in order, each way, after `delay` milliseconds give or take `jitter`.
 * @param {string} url
 * @param {number} delay
 * @param {number} jitter
 * @returns {Promise<{url: string, close: () => void}>}
 */
export async function slowLink(url, delay, jitter) {
  const target = new URL(url);
  const draw = seeded(80);
  /** @type {(from: net.Socket, to: net.Socket) => void} */
  const relay = (from, to) => {
    /** @type {Promise<unknown>} */
    let earlier = Promise.resolve();
    const later = (/** @type {() => void} */ action) => {
      earlier = Promise.all([earlier, sleep(draw(delay - jitter, delay + jitter))]).then(action);
    };
    from.on("data", (bytes) => later(() => to.write(bytes)));
    from.on("close", () => later(() => to.end()));
    from.on("error", () => to.destroy());
  };
  const server = net.createServer({ noDelay: true }, (phone) => {
    const game = net.connect({ host: target.hostname, port: Number(target.port), noDelay: true });
    relay(phone, game);
    relay(game, phone);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {net.AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}${target.pathname}`, close: () => server.close() };
}
