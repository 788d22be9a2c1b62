// What the Chromium tests share: one browser, small decks, and phones to pick up.

import { after, before } from "node:test";

import { Game, until } from "./game.mjs";
import { LANDSCAPE, launchBrowser, Phone } from "./phone.mjs";

/** @typedef {import("node:test").TestContext} TestContext */

const FLOOR = ".".repeat(126);
export const HALL = [FLOOR, FLOOR, FLOOR, `1${FLOOR.slice(1)}`, FLOOR, FLOOR, `2${FLOOR.slice(1)}`];
/** Seat 1 faces a pit, and the KREEP is walled in behind a grille. Two more keep the round going. */
export const LEDGE = ["1_....|*", "......|#", "2.....|#", "3.....|#"];

/** @type {import("playwright-core").Browser} */
let browser;
before(async () => {
  browser = await launchBrowser();
});
after(() => browser?.close());

/**
 * @param {TestContext} context
 * @param {string} seats And any further arguments.
 * @param {string[]} rows
 * @returns {Game} At a budget of 10.
 */
export function play(context, seats, rows) {
  const wall = "#".repeat(rows[0].length + 2);
  const game = new Game(["play --level deck.toml --config settings.toml --log log --seats", seats], {
    "deck.toml": `map = '''\n${[wall, ...rows.map((row) => `#${row}#`), wall].join("\n")}\n'''\n`,
    "settings.toml": "[phones]\nbudget = 10\n",
  });
  context.after(() => game.quit());
  return game;
}

/**
 * @param {TestContext} context
 * @param {string} seats
 * @returns {Game} On the built-in arenas, for longer than any test.
 */
export function playRotation(context, seats) {
  const game = new Game(["play --log log --to-win 99 --seats", seats], {});
  context.after(() => game.quit());
  return game;
}

/**
 * @param {TestContext} context
 * @param {string} url
 * @param {{width: number, height: number}} viewport
 * @param {(storage: import("playwright-core").BrowserContext) => Promise<unknown>} [prepare]
 * @returns {Promise<Phone>} In a browser of its own.
 */
export async function pickUp(context, url, viewport = LANDSCAPE, prepare) {
  const storage = await browser.newContext({ viewport, hasTouch: true, isMobile: true });
  context.after(() => storage.close());
  await prepare?.(storage);
  return Phone.open(storage, url);
}

/**
 * @param {Game} game
 * @param {number} seat
 * @returns {string} Its steps so far, a letter each.
 */
export function route(game, seat) {
  const letter = (/** @type {import("./game.mjs").LogLine} */ { from, to }) =>
    to[0] === from[0] ? (to[1] < from[1] ? "U" : "D") : to[0] < from[0] ? "L" : "R";
  return game.events("step", seat).map(letter).join("");
}

/**
 * @param {TestContext} context
 * @returns {Promise<[Game, string]>} A game with its lobby open on the code, and the address there.
 */
export async function openLobby(context) {
  const game = new Game([], {});
  context.after(() => game.quit());
  await until("the title", () => game.output.includes("Party"));
  game.child.stdin.write("\r");
  const [url] = await until("the address", () => /http:\/\/127\.0\.0\.1:\d+\/\w{16}/.exec(game.output));
  return [game, url];
}

/** @param {Phone} phone It has just joined, with the code still up. */
export async function openSetUp(phone) {
  await phone.waitFor("headline", "Who plays?");
  await phone.tap("fire");
  await phone.waitFor("headline", "Lobby");
  // The code's panel names this button.
  await phone.waitFor("leap", "Back");
  await phone.tap("leap");
  await phone.waitFor("pause-label", "Set up");
  await phone.tap("pause");
  await phone.waitFor("headline", "Set up");
}

/** @param {Phone} phone */
export async function join(phone) {
  await phone.waitFor("headline", "Press fire to join");
  await phone.tap("fire");
  await phone.waitFor("seat", /\d/);
}
