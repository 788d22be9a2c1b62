// Seeded thumb traces, played through the page's own stick and sender on a simulated clock.

import { Sender } from "../../src/devices/phones/page/sender.mjs";
import { FloatingStick, reportStick } from "../../src/devices/phones/page/stick.mjs";

/** @typedef {import("../../src/devices/phones/page/sender.mjs").Pair} Pair */
/** @typedef {import("../../src/devices/phones/page/sender.mjs").Report} Report */
/** @typedef {{time: number, thumb?: Pair, button?: string, down?: boolean}} Sample */

/** A touch screen reports once a frame. */
const FRAME_MS = 1000 / 60;

/**
 * Mulberry32.
 * @param {number} seed
 * @returns {(low: number, high: number) => number} Draws evenly from a range.
 */
export function seeded(seed) {
  return (low, high) => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return low + ((high - low) * ((mixed ^ (mixed >>> 14)) >>> 0)) / 2 ** 32;
  };
}

/**
 * The left thumb drifts and trembles without rest, and swings a quarter or half turn in 50 to 100 ms.
 * The right thumb taps. Turns and taps come at random, half of `rate` a second each.
 * @param {number} seed
 * @param {number} rate
 * @param {number} seconds
 * @returns {Sample[]}
 */
export function trace(seed, rate, seconds) {
  const draw = seeded(seed);
  const gap = () => (-Math.log(1 - draw(0, 1)) * 2000) / rate;
  /** @type {Sample[]} */
  const samples = [];
  for (let time = gap(); time < seconds * 1000; time += gap()) {
    const button = draw(0, 1) < 0.8 ? "fire" : "leap";
    samples.push({ time, button, down: true });
    time += draw(40, 140);
    samples.push({ time, button, down: false });
  }
  let [from, to, swingAt, swingMs, nextAt, drift] = [0, 0, 0, 1, gap(), 0];
  for (let time = 0; time < seconds * 1000; time += FRAME_MS) {
    if (time >= nextAt) {
      [from, to, swingAt, swingMs] = [to, to + 90 * [-1, 1, -1, 1, 2][Math.floor(draw(0, 5))], time, draw(50, 100)];
      nextAt = time + swingMs + gap();
    }
    drift = 0.95 * drift + draw(-4, 4);
    const done = Math.min(1, (time - swingAt) / swingMs);
    const along = (/** @type {(radians: number) => number} */ axis) =>
      55 * ((1 - done) * axis(((from + drift) * Math.PI) / 180) + done * axis(((to + drift) * Math.PI) / 180));
    samples.push({ time, thumb: [along(Math.cos) + draw(-1, 1), along(Math.sin) + draw(-1, 1)] });
  }
  return samples.sort((a, b) => a.time - b.time);
}

/**
 * Plays a trace as the page would. Its timers, like a browser's, take whole milliseconds.
 * @param {Sample[]} samples
 * @param {number} budget
 * @returns {{
 *   made: {time: number, edge: string}[],
 *   sticks: {time: number, stick: Pair}[],
 *   sent: {time: number, report: Report}[],
 * }} Every press and release, every position of the stick, and every message.
 */
export function play(samples, budget) {
  const sender = new Sender(budget);
  const stick = new FloatingStick([0, 0]);
  /** @type {ReturnType<typeof play>} */
  const played = { made: [], sticks: [], sent: [] };
  let wakeAt = 0;

  /** @type {(time: number, change: () => void) => void} */
  const act = (time, change) => {
    const before = new Set(sender.held.keys());
    change();
    reportStick(sender, stick, time);
    for (const name of before) if (!sender.held.has(name)) played.made.push({ time, edge: `-${name}` });
    for (const name of sender.held.keys()) if (!before.has(name)) played.made.push({ time, edge: `+${name}` });
    const report = sender.take(time);
    if (report) played.sent.push({ time, report });
    wakeAt = time + Math.max(1, Math.ceil(Math.min(sender.dueAt(), stick.settlesAt) - time));
  };
  const waitUntil = (/** @type {number} */ time) => {
    while (wakeAt < time) act(wakeAt, () => stick.settle(wakeAt));
  };

  for (const { time, thumb, button, down } of samples) {
    waitUntil(time);
    act(time, () => (thumb ? stick.move(thumb, time) : sender.set(String(button), Boolean(down), time)));
    if (thumb) played.sticks.push({ time, stick: sender.stick });
  }
  waitUntil(samples[samples.length - 1].time + 1000);
  return played;
}

/**
 * @param {number[]} times In order.
 * @returns {number} The most in any window of a second, both of its ends included.
 */
export function busiestSecond(times) {
  let first = 0;
  return times.reduce((most, time, index) => {
    while (time - times[first] > 1000) first += 1;
    return Math.max(most, index - first + 1);
  }, 0);
}

/**
 * @param {ReturnType<typeof play>} played
 * @returns {{edge: string, delay: number}[]} How long each press and release waited on the phone.
 */
export function waits({ made, sent }) {
  const departures = sent.flatMap(({ time, report }) => (report.edges ?? []).map(() => time));
  return made.map(({ time, edge }, index) => ({ edge, delay: departures[index] - time }));
}

/**
 * @param {number[]} values
 * @param {number} share 0.5 for the median.
 * @returns {number}
 */
export function quantile(values, share) {
  return [...values].sort((a, b) => a - b)[Math.round(share * (values.length - 1))];
}
