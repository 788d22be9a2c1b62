// Each kind of status at its wordiest, on small screens. Set SHOTS to a folder to keep the pictures.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";

import { until } from "./game.mjs";
import { LANDSCAPE, PORTRAIT } from "./phone.mjs";
import { HALL, pickUp, play } from "./table.mjs";

const VIEWS = [LANDSCAPE, { width: 568, height: 232 }, PORTRAIT];
const NAME = "Bartholomeus";
const WORDY = "Every bolt goes through one more cell, and the next one too. Left and right choose the one to vote for.";
const SEAT = { place: "seated", number: 2, colour: [70, 160, 255], name: NAME, credits: 12 };
const DRONE = { ...SEAT, state: "drone", width: 20, height: 11 };

/**
 * @param {string} words The headline, the advice and the three buttons, between bars.
 * @returns {Record<string, string>}
 */
function prompt(words) {
  const [headline, advice, fire, leap, pause] = words.split("|");
  return { headline, advice, fire, leap, pause };
}

const standings = Array.from({ length: 8 }, (_, place) => ({ name: NAME, colour: [255, 30 * place, 90], credits: 12 - place }));
const STATUSES = {
  unseated: { place: "unseated", prompt: prompt("Press fire to join|A match is on. You take over from a bot.|Fire||") },
  full: { place: "table_full", prompt: prompt("The table is full|You can join when someone leaves.|||") },
  marine: { ...SEAT, state: "marine", prompt: prompt(`Lobby|${NAME} has the menu. Try your marine.|Fire|Leap|`) },
  marked: { ...SEAT, state: "marked", prompt: prompt("Marked|You killed a crewmate: no purge pay.|Fire|Leap|Pause") },
  drone: { ...DRONE, prompt: prompt("Drone|Dash to burn the KREEP or stun a marine.|Dash||Pause") },
  watching: { ...DRONE, fast_forward: true, prompt: prompt("Drone|Only bots are left. Hold Faster.|Dash|Faster|Pause") },
  menu: { ...SEAT, state: "menu", prompt: prompt(`Paused|${NAME} paused. Choose with the stick.|OK|Resume|Resume`) },
  wordy: { ...SEAT, state: "menu", prompt: prompt(`Sharpshooter rounds|${WORDY}|Add to playlist|Cancel|Set up`) },
  result: { ...SEAT, state: "menu", result: { standings }, prompt: prompt(`${NAME} wins|The match is over.|Rematch|Lobby|`) },
};

/** @returns {string[]} What is off the screen, or lies over something else. It runs in the page. */
function faults() {
  const parts = "header > *, #headline, #advice, #standings:has(li), #stick, #dpad, #pad, #fire, #leap";
  const boxes = [...document.querySelectorAll(parts)]
    .filter((part) => part.checkVisibility({ visibilityProperty: true }))
    .map((part) => ({ id: part.id, box: part.getBoundingClientRect() }));
  /** The corners of a round part's box are empty. */
  const CORNER = 12;
  return boxes.flatMap(({ id, box }, index) => {
    const isWhole = box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
    const covered = boxes.slice(0, index).filter(({ box: other }) => {
      const across = Math.min(box.right, other.right) - Math.max(box.left, other.left);
      return Math.min(across, Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top)) > CORNER;
    });
    return [...(isWhole ? [] : [`${id} is clipped`]), ...covered.map((other) => `${id} covers ${other.id}`)];
  });
}

test("nothing is clipped or covered, in any state and on any screen", async (t) => {
  /** @type {import("playwright-core").WebSocketRoute | undefined} */
  let line;
  let shown = {};
  const tell = () => line?.send(JSON.stringify({ status: { ...shown, profiles: [NAME, "Ada", "Cy"] } }));
  const phone = await pickUp(t, await play(t, "phone", HALL).url(), LANDSCAPE, (storage) => {
    return storage.routeWebSocket(/./, (socket) => (line = socket).onMessage(tell));
  });
  /** @type {string[]} */
  const found = [];
  const resize = async (/** @type {typeof PORTRAIT} */ view) => {
    await phone.page.setViewportSize(view);
    await until("the new size", () => phone.page.evaluate((width) => innerWidth === width, view.width));
  };
  const look = async (/** @type {string} */ state) => {
    for (const view of VIEWS) {
      await resize(view);
      found.push(...(await phone.page.evaluate(faults)).map((fault) => `${state} at ${view.width}: ${fault}`));
      if (process.env.SHOTS) await phone.page.screenshot({ path: path.join(process.env.SHOTS, `${view.width}-${state}.png`) });
    }
  };
  for (const [state, status] of Object.entries(STATUSES)) {
    shown = status;
    await phone.waitFor("advice", status.prompt.advice);
    await look(state);
  }
  shown = STATUSES.menu;
  await phone.page.tap("#open-options");
  await phone.waitFor("headline", "Paused");
  await look("options");
  for (const view of VIEWS) {
    await resize(view);
    const { y = NaN, height = NaN } = (await phone.page.locator("#profiles >> text=Ada").boundingBox()) ?? {};
    assert.ok(y + height <= view.height, `a profile is out of sight at ${view.width}`);
  }
  await phone.page.tap("#use-dpad");
  await phone.waitFor("advice", /with the d-pad/);
  await look("dpad");
  await line?.close({ code: 4003 });
  await phone.waitFor("headline", "The game is over");
  await look("ended");
  assert.deepEqual(found, []);
});
