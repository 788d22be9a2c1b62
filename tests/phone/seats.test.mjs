// Coming, going and returning, as a phone sees it.

import assert from "node:assert/strict";
import { test } from "node:test";

import { until } from "./game.mjs";
import { Phone } from "./phone.mjs";
import { HALL, LEDGE, join, openLobby, pickUp, play, playRotation, route } from "./table.mjs";

/** Seat 1 faces a pit, and a bot has a long walk to the KREEP. */
const MARCH = [`1_${".".repeat(118)}#.*`, `2${".".repeat(122)}`];

/**
 * Seats more phones than a busy machine has browsers for. They are sockets in the page of `phone`,
 * which speak the wire format and press fire until they have a seat.
 * @param {Phone} phone
 * @param {number} count
 * @param {string} family Friends of another family are strangers to the game.
 * @returns {Promise<() => Promise<void>>} What sends them all away.
 */
async function bringFriends(phone, count, family = "friend") {
  const friends = await phone.page.evaluateHandle(({ length, prefix }) => {
    return Array.from({ length }, (_, number) => {
      const friend = { isSeated: false, isGone: false, socket: /** @type {WebSocket | null} */ (null) };
      const connect = () => {
        if (friend.isGone) return;
        friend.socket = new WebSocket(`ws://${location.host}${location.pathname}/own/${`${prefix}${number}`.padEnd(16, "_")}`);
        friend.socket.onclose = connect;
        friend.socket.onmessage = ({ data }) => {
          friend.isSeated ||= JSON.parse(data).status?.place === "seated";
          friend.socket?.send(JSON.stringify({ time: 0, edges: friend.isSeated ? [] : [[0, "+fire"], [0, "-fire"]] }));
        };
      };
      connect();
      return friend;
    });
  }, { length: count, prefix: family });
  await until("the friends' seats", () => friends.evaluate((all) => all.every(({ isSeated }) => isSeated)));
  return () => friends.evaluate((all) => all.forEach((friend) => Object.assign(friend, { isGone: true }).socket?.close()));
}

test("a bot stands in for a closed page, whose owner gets the seat back, until anyone can take it", async (t) => {
  const game = play(t, "phone,arrows", MARCH);
  const url = await game.url();
  const owner = await pickUp(t, url);
  await owner.waitFor("headline", "Marine");
  const stranger = await pickUp(t, url);
  await stranger.waitFor("headline", "The table is full");

  await owner.page.close();
  await until("a bot to walk", () => route(game, 1) !== "");
  const back = await Phone.open(owner.page.context(), url);
  await back.waitFor("seat", "1");
  await stranger.waitFor("headline", "The table is full");

  await back.page.close();
  await stranger.waitFor("advice", /seat is kept for \d+ s/);
  await join(stranger);
  await stranger.waitFor("seat", "1");
});

test("the seats of eight phones that went away free themselves", async (t) => {
  const [, url] = await openLobby(t);
  const phone = await pickUp(t, url);
  const sendAway = await bringFriends(phone, 8);
  await phone.waitFor("headline", "The table is full");
  await sendAway();
  await join(phone);
  await bringFriends(phone, 7, "stranger");
});

test("a fifth phone takes a bot's seat in a match that began with large decks in its rotation", async (t) => {
  const game = playRotation(t, "phone,bot,bot,bot,bot,bot");
  const url = await game.url();
  const first = await pickUp(t, url);
  await first.waitFor("seat", "1");
  await bringFriends(first, 3);
  const fifth = await pickUp(t, url);
  await fifth.waitFor("advice", /take over from a bot/);
  await join(fifth);
});

test("a phone that takes the winning bot's seat on the result is not the winner", async (t) => {
  const game = play(t, "phone,bot --to-win 1", MARCH);
  const url = await game.url();
  const loser = await pickUp(t, url);
  await loser.waitFor("seat", "1");
  const late = await pickUp(t, url);
  await late.enterName("Ada");
  await loser.fall();
  await loser.waitFor("headline", / wins$/);
  const [headline, standings] = await Promise.all([loser.text("headline"), loser.text("standings")]);
  await join(late);
  assert.deepEqual(
    await Promise.all([late.text("headline"), late.text("standings"), late.text("credits"), loser.text("headline")]),
    [headline, standings, "", headline],
  );
  assert.doesNotMatch(standings, /Ada/);
});

test("Leave gives the seat to a bot, and fire takes one again", async (t) => {
  const game = play(t, "phone,arrows", HALL);
  const phone = await pickUp(t, await game.url());
  await phone.waitFor("seat", "1");
  await phone.choose("#leave");
  await phone.waitFor("advice", /take over from a bot/);
  await join(phone);
});

test("scanning again gets the same seat, but not while the first tab is playing", async (t) => {
  const game = play(t, "phone,phone", LEDGE);
  const url = await game.url();
  const first = await pickUp(t, url);
  await first.waitFor("seat", "1");
  const second = await Phone.open(first.page.context(), url);
  await second.waitFor("seat", "2");
  const onlooker = await pickUp(t, url);

  await first.page.close();
  await onlooker.waitFor("advice", /seat is kept|take over/);
  const again = await Phone.open(second.page.context(), url);
  await again.waitFor("seat", "1");
});
