// The send policy: what goes to the game, and when. It has no clock and no socket of its own.

/** @typedef {[number, number]} Pair */
/**
 * @typedef {object} Report
 * @property {number} time
 * @property {[number, string][]} [edges]
 * @property {Pair} [stick]
 * @property {Pair} [finger]
 * @property {string} [name]
 */

/** A step. The game holds a direction for longer only on the word of a report sent after this. */
export const TAP_MS = 200;
/** The game gives a phone up after 900 ms of silence. */
export const HEARTBEAT_MS = 250;
/** The stick's share of the budget. The rest is kept for urgent messages. */
const STICK_SHARE = 0.8;
/** Within these the stick has not moved. */
const SAME_DEGREES = 5;
const SAME_PUSH = 12;
/** Wider than the swing that changes direction, so that a turn does not spend two messages. */
const SHARP_DEGREES = 60;
/** Thousandths of the touch pad. */
const SAME_PLACE = 4;
/** This many, with a name, stay under the 1 KiB of a message. */
const MOST_EDGES = 24;
const DIRECTIONS = ["up", "down", "left", "right"];

/**
 * @param {Pair} a
 * @param {Pair} b
 * @returns {number}
 */
export function degreesBetween([ax, ay], [bx, by]) {
  return (Math.abs(Math.atan2(ax * by - ay * bx, ax * bx + ay * by)) * 180) / Math.PI;
}

/**
 * A token bucket of a fifth of the budget, refilled at four fifths of it a second, so that no second
 * exceeds the budget. Urgent messages take any token, and others go only when the bucket is full.
 */
export class Sender {
  /**
   * @param {number} budget The most messages in any second.
   * @param {number} pivotMs How long a direction only aims, while firing.
   */
  constructor(budget, pivotMs = 0) {
    /** The game wants to hear at once that a direction has been down for each of these. */
    this.proofsMs = pivotMs > TAP_MS ? [TAP_MS, pivotMs] : [TAP_MS];
    this.tokenMs = 1000 / (budget * STICK_SHARE);
    this.reserveMs = (budget - budget * STICK_SHARE - 1) * this.tokenMs;
    this.fullAt = -Infinity;
    this.sentAt = -Infinity;
    /** @type {[number, string][]} */
    this.edges = [];
    /** @type {Map<string, number>} What is down, and since when. */
    this.held = new Map();
    /** @type {Pair} */
    this.stick = [0, 0];
    /** @type {Pair} */
    this.sentStick = this.stick;
    /** @type {Pair} */
    this.finger = [0, 0];
    this.sentFinger = this.finger;
    this.name = "";
    /** @type {string | null} Null when the game may hold an older one. */
    this.sentName = "";
    /** The last that was really sent, which differs once the game has given another. */
    this.toldName = "";
  }

  /** @param {string} name The game's own choice, which it need not be told. */
  adopt(name) {
    this.name = this.sentName = name;
  }

  /**
   * @param {string} control A direction, `fire`, `leap`, `pause`, `pad` or `leave`.
   * @param {boolean} down
   * @param {number} now
   */
  set(control, down, now) {
    if (down === this.held.has(control)) return;
    const time = Math.floor(now);
    if (down) this.held.set(control, time);
    else this.held.delete(control);
    this.edges.push([time, (down ? "+" : "-") + control]);
  }

  /**
   * Begins a new connection, which knows nothing. What was tapped without one is long stale.
   * @param {number} now
   */
  restart(now) {
    const stillDown = [...this.held.keys()].filter((control) => control !== "pause");
    this.held.clear();
    this.edges = [];
    this.sentStick = [0, 0];
    this.sentName = this.name === "" && this.sentName === "" ? "" : null;
    for (const control of stillDown) this.set(control, true, now);
  }

  /** @returns {number} When the next report is due, if nothing changes before then. */
  dueAt() {
    const tokenAt = this.fullAt - this.reserveMs;
    const [push, sentPush] = [Math.hypot(...this.stick), Math.hypot(...this.sentStick)];
    const turn = degreesBetween(this.stick, this.sentStick);
    const isSharp = push > 0 && sentPush > 0 ? turn >= SHARP_DEGREES : push !== sentPush;
    if (this.edges.length > 0 || isSharp) return tokenAt;

    const drag = Math.hypot(this.finger[0] - this.sentFinger[0], this.finger[1] - this.sentFinger[1]);
    const stickMoved = push > 0 && (turn > SAME_DEGREES || Math.abs(push - sentPush) > SAME_PUSH);
    const hasNews = stickMoved || drag > SAME_PLACE || this.name !== this.sentName;
    const routineAt = hasNews ? this.fullAt : Math.max(this.fullAt, this.sentAt + HEARTBEAT_MS);
    const proofs = DIRECTIONS.flatMap((direction) =>
      this.proofsMs.map((length) => (this.held.get(direction) ?? Infinity) + length),
    );
    const proofAt = Math.min(...proofs.filter((at) => at > this.sentAt));
    return Math.min(routineAt, Math.max(proofAt, tokenAt));
  }

  /**
   * @param {number} now
   * @returns {Report | null} The report to send now, if one is due.
   */
  take(now) {
    if (now < this.dueAt()) return null;
    const edges = this.edges.splice(0, MOST_EDGES);
    // With edges left behind, this report can speak only for the time before them.
    /** @type {Report} */
    const report = { time: this.edges[0]?.[0] ?? Math.floor(now), stick: this.stick };
    if (edges.length > 0) report.edges = edges;
    if (this.held.has("pad") || edges.some(([, edge]) => edge.endsWith("pad"))) report.finger = this.finger;
    if (this.name !== this.sentName) {
      // The game ignores a name that it has just heard, so going back to one takes clearing it first.
      const isRepeat = this.name === this.toldName && this.sentName !== null;
      report.name = this.sentName = this.toldName = isRepeat ? "" : this.name;
    }
    this.sentStick = this.stick;
    this.sentFinger = this.finger;
    this.sentAt = now;
    this.fullAt = Math.max(this.fullAt, now) + this.tokenMs;
    return report;
  }
}
