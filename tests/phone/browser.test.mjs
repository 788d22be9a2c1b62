// The real page in Chromium, against the real binary.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { FOLLOW_THROUGH_MS } from "../../src/devices/phones/page/flick.mjs";
import { TAP_MS } from "../../src/devices/phones/page/sender.mjs";
import { slowLink, until } from "./game.mjs";
import { LANDSCAPE, PORTRAIT } from "./phone.mjs";
import { HALL, LEDGE, openLobby, openSetUp, pickUp, play, route } from "./table.mjs";
import { busiestSecond, seeded } from "./thumbs.mjs";

/** @typedef {import("./game.mjs").Game} Game */
/** @typedef {import("./phone.mjs").Phone} Phone */

/**
 * With finger 0 holding right, flicks toward the middle lane and back, and checks that it moves one lane.
 * @param {Game} game
 * @param {Phone} phone
 * @param {number} milliseconds
 * @param {number} height
 * @returns {Promise<boolean>} False if a busy machine made a hold of it, or dropped the link.
 */
async function flick(game, phone, milliseconds, height = 50) {
  // Straight after a flick, a move the other way would be taken for its follow-through.
  await sleep(FOLLOW_THROUGH_MS);
  const [x, y] = phone.fingers.get(0) ?? [NaN, NaN];
  const [before, edges, sockets] = [route(game, 1), phone.edges().length, phone.sockets];
  const isHigh = before.split("U").length > before.split("D").length;
  await Promise.all([phone.touch(0, [x, y + (isHigh ? height : -height)]), sleep(milliseconds)]);
  await phone.touch(0, [x, y]);
  const aside = () => /([UD]+)R/.exec(route(game, 1).slice(before.length))?.[1];
  const sent = () => phone.edges().slice(edges).filter(([, edge]) => edge.endsWith(isHigh ? "down" : "up"));
  await until("a change of lane", () => phone.sockets > sockets || (aside() && sent().length >= 2));
  if (phone.sockets > sockets || sent()[1][0] - sent()[0][0] > TAP_MS) return false;
  assert.equal(aside(), isHigh ? "D" : "U");
  return true;
}

/**
 * @param {Game} game
 * @param {Phone} phone
 * @param {number} reach
 */
async function runRight(game, phone, reach = 50) {
  const [x, y] = await phone.place("steer");
  await phone.touch(0, [x, y]);
  await phone.touch(0, [x + reach, y]);
  await until("a run", () => route(game, 1).endsWith("RRR"));
}

test("a phone joins, walks, changes lane, fires with a second finger, reloads and keeps its seat", async (t) => {
  const game = play(t, "phone,phone", HALL);
  const url = await game.url();
  const phone = await pickUp(t, url);
  await phone.waitFor("seat", "1");
  const other = await pickUp(t, url, PORTRAIT);
  await other.waitFor("seat", "2");

  await runRight(game, phone);
  await until("a flick", () => flick(game, phone, 60));
  await phone.tap("fire");
  await until("a shot", () => game.events("shot", 1).length > 0);
  const walked = route(game, 1).length;
  await until("the run to go on", () => route(game, 1).length > walked + 2);
  await other.tap("leap");
  await until("the other's leap", () => game.events("leap", 2).length === 1);
  assert.deepEqual([route(game, 2), game.events("shot", 2), game.events("leap", 1)], ["", [], []]);

  await phone.lift(0);
  await phone.page.reload();
  await phone.waitFor("seat", "1");
  const shots = game.events("shot", 1).length;
  await phone.tap("fire");
  await until("a shot after the reload", () => game.events("shot", 1).length > shots);
  assert.deepEqual([...phone.errors, ...other.errors], []);
  assert.deepEqual(phone.requests, [url, url]);
});

test("every flick is one lane at a budget of 10, behind 80 ms of delay and 40 ms of jitter", async (t) => {
  const draw = seeded(2);
  for (let [flicks, runs] = [0, 0]; flicks < 24; runs += 1) {
    assert.ok(runs < 8, `only ${flicks} flicks were short enough to count`);
    const game = play(t, "phone", HALL);
    const link = await slowLink(await game.url(), 80, 40);
    t.after(link.close);
    const phone = await pickUp(t, link.url);
    await phone.waitFor("headline", "Marine");
    await runRight(game, phone);
    // A run stops well short of the hall's end.
    while (flicks < 24 && route(game, 1).length < 100) {
      await sleep(draw(0, 200));
      if (await flick(game, phone, draw(30, 190))) flicks += 1;
    }
    assert.ok(busiestSecond(phone.reports.map(({ time }) => time)) <= 10);
    await Promise.all([phone.page.close(), game.quit()]);
  }
});

test("a straight flick of 40 or 70 px is one lane, at any reach", async (t) => {
  for (const reach of [52, 150]) {
    const game = play(t, "phone", HALL);
    const phone = await pickUp(t, await game.url());
    await phone.waitFor("headline", "Marine");
    await runRight(game, phone, reach);
    for (const height of [40, 70]) await until("a flick", () => flick(game, phone, 60, height));
    await phone.page.close();
  }
});

test("a phone joins in the lobby, starts the match from there, and its name stays text", async (t) => {
  const [, url] = await openLobby(t);
  const phone = await pickUp(t, url, PORTRAIT);
  await phone.waitFor("headline", "Press fire to join");
  await phone.tap("fire");
  await until("a seat", () => phone.page.textContent("#seat"));

  await phone.page.fill("#name", "<b>Ada</b>");
  await phone.page.press("#name", "Enter");
  await until("the name to come back", async () => {
    return (await phone.page.getAttribute("#name", "placeholder")) === "<b>Ada</b>";
  });
  assert.equal(await phone.page.locator("b").count(), 0);

  await openSetUp(phone);
  await phone.tap("fire");
  await phone.waitFor("credits", "0 cr");
});

test("the pause menu works from the phone, and nothing scrolls, zooms or is selected", async (t) => {
  const game = play(t, "phone", HALL);
  const phone = await pickUp(t, await game.url());
  await phone.waitFor("seat", "1");
  await phone.tap("pause");
  await phone.waitFor("fire", "OK");
  await phone.tap("fire");
  await phone.waitFor("fire", "Fire");

  for (let spread = 10; spread < 200; spread += 30) {
    await phone.touch(0, [400 - spread, 300 - spread]);
    await phone.touch(1, [450 + spread, 300 - spread]);
  }
  const view = await phone.page.evaluate(() => [visualViewport?.scale, scrollX, scrollY, String(getSelection())]);
  assert.deepEqual(view, [1, 0, 0, ""]);
});

test("a latecomer is told that the table is full, and a dead player gets a touch pad in the deck's shape", async (t) => {
  const game = play(t, "phone,wasd,arrows", LEDGE);
  const phone = await pickUp(t, await game.url());
  await phone.waitFor("seat", "1");
  await (await pickUp(t, await game.url())).waitFor("headline", "The table is full");
  await phone.fall();

  const pad = await phone.page.locator("#pad").boundingBox();
  assert.ok(pad && Math.abs(pad.width / pad.height - 10 / 6) < 0.01);
  await phone.touch(0, await phone.place("pad", [0.25, 0.75]));
  const { finger = [NaN, NaN] } = await until("the touch", () => phone.reports.find((report) => report.finger));
  assert.ok(Math.hypot(finger[0] - 250, finger[1] - 750) < 5, `${finger}`);

  await phone.tap("steering");
  await phone.waitFor("steering", "Use pad");
  await until("the pad to be let go", () => phone.edges().some(([, edge]) => edge === "-pad"));
});

test("the shortest tap on the touch pad sends a drone all the way", async (t) => {
  // A sixth of the way, and a dash from there, would be far short of seat 2.
  const game = play(t, "phone,script,script", [`1_${".".repeat(15)}2`, "#".repeat(18), `3${".".repeat(15)}|*`]);
  const phone = await pickUp(t, await game.url());
  await phone.waitFor("seat", "1");
  await phone.fall();
  await phone.tap("pad", [0.92, 0.3]);
  await sleep(5000);
  await phone.tap("fire");
  await until("the dash to stun", () => game.events("stun", 2).length > 0);
});

test("once every person is a drone, a Faster button stands clear of Dash and holds leap", async (t) => {
  for (const viewport of [LANDSCAPE, PORTRAIT]) {
    // Nobody sits in the scripted seats, so the round goes on.
    const game = play(t, "phone,script,script", LEDGE);
    const phone = await pickUp(t, await game.url(), viewport);
    await phone.waitFor("seat", "1");
    await phone.fall();
    await phone.waitFor("leap", "Faster");

    const [faster, dash] = [await phone.place("leap"), await phone.place("fire")];
    const widths = await Promise.all(["#leap", "#fire"].map((id) => phone.page.locator(id).boundingBox()));
    const reach = widths.reduce((sum, box) => sum + (box?.width ?? NaN) / 2, 0);
    assert.ok(Math.hypot(faster[0] - dash[0], faster[1] - dash[1]) > reach);
    await phone.touch(0, faster);
    await until("the round to speed up", () => game.output.includes("SPEED"));
  }
});

test("an arrow of the stick is one step when tapped, and a stick like any other when dragged", async (t) => {
  const game = play(t, "phone", HALL);
  const phone = await pickUp(t, await game.url());
  await phone.waitFor("headline", "Marine");
  for (const [way, steps] of /** @type {const} */ ([["up", "U"], ["right", "UR"], ["down", "URD"]])) {
    await phone.tapArrow(way);
    await until(steps, () => route(game, 1) === steps);
  }
  const [x, y] = await phone.place("stick", [0.5, 0.1]);
  await Promise.all([phone.touch(0, [x, y]), phone.touch(0, [x + 40, y]), phone.lift(0)]);
  await until("a step to the right", () => route(game, 1).length > 3);
  assert.match(route(game, 1), /^URDR+$/);
});

test("on the d-pad one finger holds a direction while another taps across it, and the choice is kept", async (t) => {
  const game = play(t, "phone", HALL);
  const phone = await pickUp(t, await game.url());
  // Until the page has heard from the game it has not stored its key, and a reload would be a stranger.
  await phone.waitFor("seat", "1");
  await phone.choose("#use-dpad");
  await phone.page.reload();
  await phone.waitFor("headline", "Marine");
  await phone.touch(0, await phone.place("dpad", [0.9, 0.5]));
  await until("a run", () => route(game, 1).endsWith("RRR"));
  await phone.tap("dpad", [0.5, 0.1]);
  await until("a change of lane", () => /^R+UR+$/.test(route(game, 1)));
  assert.ok(!phone.edges().some(([, edge]) => edge === "-right"));
});

test("a video plays to keep the screen awake, until the game is over", async (t) => {
  const game = play(t, "phone", HALL);
  const phone = await pickUp(t, await game.url());
  const isPlaying = () => phone.page.$eval("video", (video) => !video.paused && video.videoWidth > 0);
  await until("the video", isPlaying);
  await phone.waitFor("seat", "1");
  await game.quit();
  await until("it to stop", async () => !(await isPlaying()));
});
