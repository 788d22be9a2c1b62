import assert from "node:assert/strict";
import { test } from "node:test";

import { HEARTBEAT_MS, Sender, TAP_MS } from "../../src/devices/phones/page/sender.mjs";
import { busiestSecond, play, trace, waits } from "./thumbs.mjs";

/** @returns {Sender} At a budget of 10, with the stick pushed right and long since sent. */
function running() {
  const sender = new Sender(10);
  sender.stick = [127, 0];
  assert.ok(sender.take(0));
  return sender;
}

for (const budget of [10, 5, 7, 30, 120]) {
  test(`at a budget of ${budget}, no second exceeds it, no press is lost and no silence is long`, () => {
    for (let seed = 0; seed < 24; seed += 1) {
      const played = play(trace(seed, [0.2, 2, 8, 40][seed % 4], 30), budget);
      const times = played.sent.map(({ time }) => time);
      assert.ok(busiestSecond(times) <= budget, `seed ${seed}: ${busiestSecond(times)} in a second`);
      assert.deepEqual(
        played.sent.flatMap(({ report }) => report.edges ?? []),
        played.made.map(({ time, edge }) => [Math.floor(time), edge]),
      );
      const longestWait = Math.max(...waits(played).map(({ delay }) => delay));
      assert.ok(longestWait <= 1250 / budget + 1, `seed ${seed}: a press waited ${longestWait} ms`);
      assert.ok(times.slice(1).every((time, index) => time - times[index] <= HEARTBEAT_MS + 2));
    }
  });
}

test("the stick alone uses four fifths of the budget", () => {
  const sender = new Sender(10);
  let sent = 0;
  for (let now = 0; now < 10_000; now += 1) {
    sender.stick = [127 * Math.cos(now / 500), 127 * Math.sin(now / 500)];
    if (sender.take(now)) sent += 1;
  }
  assert.equal(sent, 80);
});

test("a button goes at once, carries the stick and restarts its timer", () => {
  const sender = running();
  sender.stick = [120, 40];
  assert.equal(sender.take(100), null);
  sender.set("fire", true, 100);
  assert.deepEqual(sender.take(100), { time: 100, stick: [120, 40], edges: [[100, "+fire"]] });
  sender.stick = [127, 0];
  assert.equal(sender.dueAt(), 250);
});

test("a stick that has barely moved is not sent, so the next real change goes at once", () => {
  const sender = running();
  sender.stick = [127, 8];
  assert.equal(sender.take(200), null);
  sender.stick = [125, 20];
  assert.deepEqual(sender.take(201)?.stick, [125, 20]);
});

test("a sharp change of angle and letting go are urgent", () => {
  for (const stick of /** @type {[number, number][]} */ ([[40, 120], [0, 0]])) {
    const sender = running();
    sender.stick = stick;
    assert.deepEqual(sender.take(1)?.stick, stick);
  }
});

test("a direction that outlasts a tap is vouched for at once, and only once", () => {
  const sender = running();
  sender.set("right", true, 130);
  sender.take(130);
  assert.equal(sender.dueAt(), 130 + TAP_MS);
  assert.equal(sender.take(330)?.time, 330);
  assert.equal(sender.dueAt(), 330 + HEARTBEAT_MS);
});

test("a direction that outlasts a long pivot is vouched for again", () => {
  const sender = new Sender(10, 300);
  sender.set("right", true, 0);
  sender.take(0);
  assert.equal(sender.take(TAP_MS)?.time, TAP_MS);
  assert.equal(sender.dueAt(), 300);
});

test("a backlog is split into messages under 1 KiB, and none vouches past what it carries", () => {
  const sender = new Sender(10);
  const start = 9e9;
  [sender.name, sender.stick, sender.finger] = ["\u0001".repeat(12), [-127, -127], [1000, 1000]];
  sender.set("pad", true, start);
  for (let n = 0; n < 200; n += 1) sender.set("right", n % 2 === 0, start + n);
  const reports = Array.from({ length: 9 }, (_, n) => sender.take(start + 1000 + 125 * n));
  assert.equal(reports.flatMap((report) => report?.edges ?? []).length, 201);
  assert.ok(reports.every((report) => Buffer.byteLength(JSON.stringify(report)) <= 1024));
  assert.equal(reports[0]?.time, reports[1]?.edges?.[0][0]);
});

test("a name that was cleared while the link was down is cleared in the game too", () => {
  const sender = new Sender(10);
  sender.restart(0);
  assert.equal(sender.take(0)?.name, undefined);
  sender.name = "Ada";
  assert.equal(sender.take(1000)?.name, "Ada");
  sender.name = "";
  sender.restart(5000);
  assert.equal(sender.take(5000)?.name, "");
});

test("going back to a name that the game replaced clears it first", () => {
  const sender = new Sender(10);
  sender.name = "Ada";
  sender.take(0);
  sender.adopt("Bo");
  assert.equal(sender.take(1000)?.name, undefined);
  sender.name = "Ada";
  assert.deepEqual([2000, 3000, 4000].map((now) => sender.take(now)?.name), ["", "Ada", undefined]);
});

test("a new connection hears the name and what is still down, but no stale tap", () => {
  const sender = running();
  sender.name = "Ada";
  sender.set("right", true, 200);
  sender.take(200);
  sender.set("leap", true, 300);
  sender.set("leap", false, 350);
  sender.restart(5000);
  assert.deepEqual(sender.take(5000), { time: 5000, stick: [127, 0], edges: [[5000, "+right"]], name: "Ada" });
});
