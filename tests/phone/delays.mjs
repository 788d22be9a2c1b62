// How long input waits on the phone at 10 messages a second: the page's policy beside plain polling.
// The clock is simulated, so the figures are the same on every machine. Network time is extra.

import { degreesBetween } from "../../src/devices/phones/page/sender.mjs";
import { busiestSecond, play, quantile, trace, waits } from "./thumbs.mjs";

/** @typedef {ReturnType<typeof play>} Played */
/** @typedef {{button: number[], turn: number[], stick: number[], lost: number, busiest: number}} Delays */

const BUDGET = 10;
const POLL_MS = 1000 / BUDGET;
const SEEDS = 20;
const SECONDS = 60;
const TARGET = { milliseconds: 5, upToRate: 2 };

const isButton = (/** @type {{edge: string}} */ { edge }) => edge === "+fire" || edge === "+leap";
const isTurn = (/** @type {{edge: string}} */ { edge }) => /^\+(up|down|left|right)$/.test(edge);

/**
 * How long after each move of the stick the game has it to within ten degrees, or has a newer one.
 * Moves that it already has that closely do not count.
 * @param {Played["sticks"]} sticks
 * @param {Played["sticks"]} messages
 * @returns {number[]}
 */
function stickWaits(sticks, messages) {
  let next = 0;
  return sticks.flatMap(({ time, stick }) => {
    while (messages[next].time < time) next += 1;
    const isNews = next > 0 && degreesBetween(stick, messages[next - 1].stick) > 10;
    return isNews ? [messages[next].time - time] : [];
  });
}

/**
 * @param {Played} played
 * @returns {Delays}
 */
function underPolicy(played) {
  const waited = waits(played);
  const messages = played.sent.map(({ time, report }) => ({ time, stick: report.stick ?? [0, 0] }));
  return {
    button: waited.filter(isButton).map(({ delay }) => delay),
    turn: waited.filter(isTurn).map(({ delay }) => delay),
    stick: stickWaits(played.sticks, /** @type {Played["sticks"]} */ (messages)),
    lost: waited.filter(({ edge, delay }) => edge.startsWith("+") && Number.isNaN(delay)).length,
    busiest: busiestSecond(messages.map(({ time }) => time)),
  };
}

/**
 * Polling sends what is down at each poll, so a tap between two polls is lost.
 * @param {Played} played
 * @param {number} phase When the first poll is.
 * @returns {Delays}
 */
function underPolling({ made, sticks }, phase) {
  const pollAfter = (/** @type {number} */ time) => phase + Math.ceil((time - phase) / POLL_MS) * POLL_MS;
  const presses = made.flatMap(({ time, edge }, index) => {
    const release = made.find((later, at) => at > index && later.edge === edge.replace("+", "-"));
    const isSeen = !release || release.time > pollAfter(time);
    return edge.startsWith("+") ? [{ edge, delay: pollAfter(time) - time, isSeen }] : [];
  });
  const seen = presses.filter(({ isSeen }) => isSeen);
  const polls = new Map(sticks.map(({ time, stick }) => [pollAfter(time), stick]));
  return {
    button: seen.filter(isButton).map(({ delay }) => delay),
    turn: seen.filter(isTurn).map(({ delay }) => delay),
    stick: stickWaits(sticks, [...polls].map(([time, stick]) => ({ time, stick }))),
    lost: presses.length - seen.length,
    busiest: BUDGET,
  };
}

console.log(`Milliseconds on the phone (median / 95th percentile / worst), over ${SEEDS} traces of ${SECONDS} s.\n`);
console.log("| Taps and turns a second | Sending | Button | Sharp turn | Stick | Presses lost | Busiest second |");
console.log("|---|---|---|---|---|---|---|");
for (const rate of [1, 2, 4, 8]) {
  const plays = Array.from({ length: SEEDS }, (_, seed) => play(trace(seed, rate, SECONDS), BUDGET));
  const polled = plays.map((played, seed) => underPolling(played, ((seed + 0.37) * POLL_MS) / SEEDS));
  for (const [name, runs] of Object.entries({ policy: plays.map(underPolicy), polling: polled })) {
    const kinds = /** @type {const} */ (["button", "turn", "stick"]);
    const spreads = kinds.map((kind) => [0.5, 0.95, 1].map((share) => quantile(runs.flatMap((run) => run[kind]), share)));
    const cells = spreads.map((spread) => spread.map(Math.round).join(" / "));
    const lost = runs.reduce((sum, run) => sum + run.lost, 0);
    const busiest = Math.max(...runs.map((run) => run.busiest));
    console.log(`| ${[rate, name, ...cells, lost, busiest].join(" | ")} |`);

    const [[button], [turn]] = spreads;
    if (name === "policy" && rate <= TARGET.upToRate && !(Math.max(button, turn) < TARGET.milliseconds)) {
      console.error(`A median is not under ${TARGET.milliseconds} ms.`);
      process.exitCode = 1;
    }
  }
}
