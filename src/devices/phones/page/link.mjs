// The WebSocket, kept open for as long as the page is in view.

import { Identity } from "./identity.mjs";

/** @typedef {"connecting" | "lost" | "blocked" | "stale" | "crowded" | "elsewhere" | "ended"} LinkState */
/** @typedef {{name: string, colour: number[], credits: number}} Standing */
/**
 * @typedef {object} Status
 * @property {"unseated" | "table_full" | "seated" | LinkState} place
 * @property {"menu" | "marine" | "marked" | "drone"} [state]
 * @property {number} [number]
 * @property {number[]} [colour]
 * @property {string} [name]
 * @property {number | null} [credits]
 * @property {number} [width]
 * @property {number} [height]
 * @property {boolean} [fast_forward]
 * @property {{headline: string, advice: string, fire: string, leap: string, pause: string}} [prompt]
 * @property {{standings: Standing[]}} [result]
 * @property {string[]} [profiles]
 */
/**
 * @typedef {object} Listener
 * @property {() => void} opened
 * @property {(status: Status) => void} status
 * @property {(milliseconds: number) => void} buzz
 */

/** The game speaks twice a second. A socket that has lost its Wi-Fi can take minutes to notice. */
const PATIENCE_MS = 2500;
const RETRY_MS = { first: 100, longest: 2000 };
const CLOSE_CODES = { crowded: 1013, replaced: 4001, keyInUse: 4002, ended: 4003 };
/** After this many failures in a row, a page that still loads points at the browser. */
const BLOCKED_AFTER = 3;
const FORBIDDEN = 403;

export class Link {
  /** @param {Listener} listener */
  constructor(listener) {
    this.listener = listener;
    this.identity = new Identity();
    /** @type {WebSocket | null} */
    this.socket = null;
    this.retryMs = RETRY_MS.first;
    this.timer = 0;
    /** Attempts since the game last spoke. */
    this.failures = 0;
    this.hasEnded = false;
  }

  /** Connects, unless it is connected or on its way, or the game is over. */
  open() {
    if (this.socket || this.hasEnded) return;
    const socket = new WebSocket(`ws://${location.host}/${location.pathname.split("/")[1]}/${this.identity.claim()}`);
    socket.onopen = () => this.listener.opened();
    socket.onmessage = (message) => this.hear(JSON.parse(message.data));
    socket.onclose = (close) => this.lose(close.code);
    this.socket = socket;
    this.after(PATIENCE_MS, () => this.lose());
  }

  close() {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  /** @returns {boolean} */
  isOpen() {
    return this.socket?.readyState === WebSocket.OPEN;
  }

  /** @param {import("./sender.mjs").Report} report */
  send(report) {
    this.socket?.send(JSON.stringify(report));
  }

  /** @param {{status?: Status, buzz?: number}} notice */
  hear({ status, buzz }) {
    this.identity.accepted();
    this.retryMs = RETRY_MS.first;
    this.failures = 0;
    this.after(PATIENCE_MS, () => this.lose());
    if (status) this.listener.status(status);
    if (buzz) this.listener.buzz(buzz);
  }

  /** @param {number} [code] */
  lose(code) {
    this.close();
    if (code === CLOSE_CODES.keyInUse) {
      this.identity.refused();
      this.open();
    } else if (code === CLOSE_CODES.replaced) {
      // Reconnecting unasked, two pages would take the seat from each other for ever.
      this.listener.status({ place: "elsewhere" });
    } else if (code === CLOSE_CODES.ended) {
      this.end("ended");
    } else {
      if (code === CLOSE_CODES.crowded) this.listener.status({ place: "crowded" });
      else this.diagnose();
      this.after(this.retryMs, () => this.open());
      this.retryMs = Math.min(2 * this.retryMs, RETRY_MS.longest);
    }
  }

  /** Asks for the page again, to tell a lost network from a new game and from a browser that is stuck. */
  async diagnose() {
    const failures = (this.failures += 1);
    if (failures === 1) return this.listener.status({ place: "connecting" });
    const request = new AbortController();
    setTimeout(() => request.abort(), PATIENCE_MS);
    const response = await fetch(location.href, { method: "HEAD", signal: request.signal }).catch(() => null);
    if (this.failures < failures || this.hasEnded) return;
    if (response?.status === FORBIDDEN) this.end("stale");
    else if (!response) this.listener.status({ place: "lost" });
    else this.listener.status({ place: failures >= BLOCKED_AFTER ? "blocked" : "connecting" });
  }

  /** @param {LinkState} place */
  end(place) {
    this.close();
    this.hasEnded = true;
    this.listener.status({ place });
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} action It replaces any that was waiting.
   */
  after(milliseconds, action) {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(action, milliseconds);
  }
}
