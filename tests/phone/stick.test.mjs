import assert from "node:assert/strict";
import { test } from "node:test";

import { DWELL_MS, FloatingStick } from "../../src/devices/phones/page/stick.mjs";
import { play, seeded } from "./thumbs.mjs";

/** @typedef {import("./thumbs.mjs").Pair} Pair */

/**
 * @param {Pair[]} corners The thumb goes straight from each to the next in 80 ms.
 * @returns {string} The directions pressed.
 */
function presses(corners) {
  const path = corners.flatMap(([x, y], index) => {
    const [fromX, fromY] = corners[index - 1] ?? [0, 0];
    return [0.2, 0.4, 0.6, 0.8, 1].map((done) => [fromX + (x - fromX) * done, fromY + (y - fromY) * done]);
  });
  const { made } = play(path.map(([x, y], frame) => ({ time: 16 * frame, thumb: [x, y] })), 30);
  return made.flatMap(({ edge }) => (edge.startsWith("+") ? [edge.slice(1)] : [])).join(" ");
}

test("a flick up and back is one press of up, whatever its shape", () => {
  for (const top of /** @type {Pair[]} */ ([[0, -50], [20, -45], [50, -85], [50, -120], [-20, -70]])) {
    assert.equal(presses([[50, 0], top, [50, 0]]), "right up right", `through ${top}`);
  }
  assert.equal(presses([[50, 0], [0, 0], [0, -50], [0, 0], [50, 0]]), "right up right");
});

test("a straight flick of 40 to 70 px is one press at any reach, however well it comes back", () => {
  for (const reach of [24, 52, 80, 110, 200]) {
    for (const height of [40, 55, 70, 110]) {
      for (const miss of [-12, 0, 12]) {
        const flick = presses([[reach, 0], [reach, 0], [reach, -height], [reach, miss], [reach, miss]]);
        assert.equal(flick, "right up right", `${height} px at ${reach} px, back to ${miss}`);
      }
    }
    /** @type {Pair[]} */
    const aside = [[0, reach], [-50, reach], [0, reach]];
    assert.equal(presses([...aside, ...aside, [0, reach]]), "down left down left down", `twice at ${reach} px`);
  }
});

test("a thumb that overshoots on its way back, and corrects that, makes no second flick", () => {
  for (const over of [20, 35, 45]) {
    assert.equal(presses([[80, 0], [80, -50], [80, over], [80, 0], [80, 0]]), "right up right", `by ${over} px`);
  }
});

test("a flick that stays is a turn, until the thumb pushes on", () => {
  assert.equal(presses([[80, 0], [80, -50], [80, -50], [80, -50], [80, -50], [80, -50]]), "right up");
  assert.equal(presses([[60, 0], [60, -50], [100, -50]]), "right up right");
});

test("a thumb that sets off askew, drifts or circles the rim makes no flick", () => {
  assert.equal(presses([[90, -70]]), "right");
  assert.equal(presses(Array.from({ length: 12 }, (_, step) => [70, -5 * step])), "right");
  const rim = Array.from({ length: 9 }, (_, step) => (step * Math.PI) / 4);
  assert.equal(presses(rim.map((angle) => [52 * Math.cos(angle), -52 * Math.sin(angle)])), "right up left down right");
});

test("a thumb that reverses beside the centre presses no side", () => {
  for (const beside of [0, 10, 20, 26]) {
    assert.equal(presses([[60, -beside], [-60, -beside]]), "right left", `${beside} px above`);
  }
});

test("a small turn counts once it has lasted", () => {
  const stick = new FloatingStick([0, 0]);
  stick.move([22, 0], 0);
  stick.move([0, -22], 100);
  stick.settle(99 + DWELL_MS);
  assert.deepEqual([stick.heading, stick.settlesAt], ["right", 100 + DWELL_MS]);
  stick.settle(100 + DWELL_MS);
  assert.equal(stick.heading, "up");
});

test("a thumb trembling on a diagonal, or at the dead zone's edge, presses once", () => {
  const draw = seeded(1);
  /** @type {(x: number, y: number, by: number) => Pair[]} */
  const tremble = (x, y, by) => Array.from({ length: 200 }, () => [x + draw(-by, by), y + draw(-by, by)]);
  /** @type {Pair[]} */
  const drift = Array.from({ length: 10 }, (_, step) => [50 - step, -4 * step]);
  assert.equal(presses([...drift, ...tremble(40, -40, 6)]), "right");
  assert.equal(presses([[50, 0], ...tremble(50, -45, 6)]), "right up");
  assert.equal(presses(tremble(15, 0, 3)), "right");
  assert.equal(presses(tremble(0, 0, 10)), "");
});

test("the centre follows a thumb that wanders, so turning back is never far", () => {
  assert.equal(presses([[400, 0], [270, 0]]), "right left");
});

test("the analogue position keeps any angle and stays in range", () => {
  const stick = new FloatingStick([100, 100]);
  stick.move([160, 20], 0);
  assert.deepEqual(stick.position(), [76, -102]);
  stick.move([100, 61], 10);
  assert.deepEqual(stick.position(), [0, -95]);
  stick.move([103, 104], 20);
  assert.deepEqual(stick.position(), [0, 0]);
});
