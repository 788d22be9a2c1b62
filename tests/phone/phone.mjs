// Headless Chromium as a phone, touched through the browser's own input path.

import fs from "node:fs";
import path from "node:path";

import { chromium } from "playwright-core";

import { until } from "./game.mjs";

/** @typedef {import("./thumbs.mjs").Pair} Pair */
/** @typedef {import("./thumbs.mjs").Report} Report */

export const LANDSCAPE = { width: 844, height: 390 };
export const PORTRAIT = { width: 360, height: 640 };

/** @type {Record<"up" | "down" | "left" | "right", Pair>} */
const ARROWS = { up: [0.5, 0.1], down: [0.5, 0.9], left: [0.1, 0.5], right: [0.9, 0.5] };

/** @returns {Promise<import("playwright-core").Browser>} */
export function launchBrowser() {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const executablePath = folders.map((folder) => path.join(folder, "chromium")).find(fs.existsSync);
  if (!executablePath) throw new Error("these tests need `chromium` on the PATH");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

export class Phone {
  /**
   * @param {import("playwright-core").BrowserContext} context One browser's storage.
   * @param {string} url
   * @returns {Promise<Phone>}
   */
  static async open(context, url) {
    const page = await context.newPage();
    const phone = new Phone(page, await context.newCDPSession(page));
    await page.goto(url);
    return phone;
  }

  /**
   * @param {import("playwright-core").Page} page
   * @param {import("playwright-core").CDPSession} session
   */
  constructor(page, session) {
    this.page = page;
    this.session = session;
    /** @type {Map<number, Pair>} */
    this.fingers = new Map();
    /** @type {Report[]} */
    this.reports = [];
    /** @type {string[]} */
    this.requests = [];
    /** @type {Error[]} */
    this.errors = [];
    page.on("pageerror", (error) => this.errors.push(error));
    page.on("request", (request) => this.requests.push(request.url()));
    /** How many it has opened. */
    this.sockets = 0;
    page.on("websocket", (socket) => {
      this.sockets += 1;
      socket.on("framesent", ({ payload }) => this.reports.push(JSON.parse(String(payload))));
    });
  }

  /**
   * Puts a finger down, or moves it.
   * @param {number} finger
   * @param {Pair} at
   */
  async touch(finger, at) {
    const type = this.fingers.has(finger) ? "touchMove" : "touchStart";
    this.fingers.set(finger, at);
    const touchPoints = [...this.fingers].map(([id, [x, y]]) => ({ id, x, y }));
    await this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** @param {number} id */
  async lift(id) {
    const [x, y] = this.fingers.get(id) ?? [0, 0];
    this.fingers.delete(id);
    await this.session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [{ id, x, y }] });
  }

  /**
   * @param {string} id The element to tap, with a finger of its own.
   * @param {Pair} [share]
   */
  async tap(id, share) {
    const at = await this.place(id, share);
    // Waiting for the browser between the two would make a hold of it on a busy machine.
    await Promise.all([this.touch(9, at), this.lift(9)]);
  }

  /** @param {keyof typeof ARROWS} way */
  async tapArrow(way) {
    await this.tap("stick", ARROWS[way]);
  }

  /** Walks right, into a pit. */
  async fall() {
    const [x, y] = await this.place("steer");
    await this.touch(0, [x, y]);
    await this.touch(0, [x + 50, y]);
    await this.waitFor("headline", /^(Drone|Delivered)$/);
    await this.lift(0);
  }

  /**
   * Moves a menu's cursor, a row at a time, until the page says so.
   * @param {keyof typeof ARROWS} way
   * @param {string} id
   * @param {RegExp} text
   */
  async moveUntil(way, id, text) {
    const status = () => this.page.textContent("#status");
    await until(`the cursor to reach ${text}`, async () => {
      if (text.test(await this.text(id))) return true;
      const before = await status();
      await this.tapArrow(way);
      await until("the cursor to move", async () => (await status()) !== before);
    });
  }

  /** @param {string} selector One of the buttons behind the bar's options button. */
  async choose(selector) {
    await this.page.tap("#open-options");
    await this.page.tap(selector);
  }

  /** @param {string} name It is typed into the bar, and entered. */
  async enterName(name) {
    await this.page.fill("#name", name);
    await this.page.press("#name", "Enter");
  }

  /**
   * @param {string} id
   * @param {Pair} share How far across and down the element.
   * @returns {Promise<Pair>}
   */
  async place(id, [across, down] = [0.5, 0.5]) {
    const { x, y, width, height } = await until(`#${id} to show`, () => this.page.locator(`#${id}`).boundingBox());
    return [x + across * width, y + down * height];
  }

  /**
   * @param {string} id
   * @returns {Promise<string>}
   */
  async text(id) {
    return (await this.page.textContent(`#${id}`)) ?? "";
  }

  /**
   * @param {string} id
   * @param {string | RegExp} text
   */
  async waitFor(id, text) {
    let said = "";
    await until(`#${id} to say ${text}`, async () => {
      said = await this.text(id);
      return typeof text === "string" ? said === text : text.test(said);
    }).catch((error) => Promise.reject(new Error(`${error.message}: it says ${said}`)));
  }

  /**
   * For a text that is shown too briefly for `waitFor` on a busy machine. Call it before the cause.
   * @param {string} id
   * @param {RegExp} text
   * @returns {Promise<() => Promise<unknown>>} What waits until it has been shown.
   */
  async watchFor(id, text) {
    const said = await this.page.locator(`#${id}`).evaluateHandle((part) => {
      /** @type {string[]} */
      const texts = [];
      new MutationObserver(() => texts.push(part.textContent ?? "")).observe(part, { childList: true });
      return texts;
    });
    return () => until(`#${id} to have said ${text}`, async () => (await said.jsonValue()).some((one) => text.test(one)));
  }

  /** @returns {[number, string][]} Every press and release sent so far. */
  edges() {
    return this.reports.flatMap((report) => report.edges ?? []);
  }
}
