// The floating stick: a thumb's path into clean presses and an analogue position.

import { FlickWatcher } from "./flick.mjs";
import { degreesBetween } from "./sender.mjs";

/** @typedef {import("./sender.mjs").Pair} Pair */
/** @typedef {"up" | "down" | "left" | "right"} Heading */

/** Distances are in CSS pixels, about six to a millimetre. At this one the stick is fully out. */
export const REACH = 52;
const PRESS = 16;
const RELEASE = 11;
/**
 * The centre follows a thumb that wanders farther than this. Any shorter, and a flick would drag
 * the centre along, so that coming back to the same spot would point another way.
 */
const LEASH = 110;
/** A thumb must go this far round from its heading to leave it: ten degrees past the diagonal. */
const KEEP_DEGREES = 55;
/** Reversing, a thumb passes beside the centre. This near it, a side counts only if it lasts. */
const SURE = 30;
export const DWELL_MS = 70;

/** @type {Record<Heading, Pair>} */
const HEADINGS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/**
 * @param {Pair} offset
 * @param {Heading | null} current It is kept until the thumb is well past the diagonal.
 * @returns {Heading | null}
 */
export function headingOf([x, y], current) {
  if (Math.hypot(x, y) < (current ? RELEASE : PRESS)) return null;
  if (current && degreesBetween([x, y], HEADINGS[current]) < KEEP_DEGREES) return current;
  if (Math.abs(x) >= Math.abs(y)) return x > 0 ? "right" : "left";
  return y > 0 ? "down" : "up";
}

/**
 * @param {Pair} point
 * @param {Heading} heading
 * @returns {Pair} How far it is along the heading, and how far to its right.
 */
function alongAndAcross([x, y], heading) {
  const [forwardX, forwardY] = HEADINGS[heading];
  return [x * forwardX + y * forwardY, y * forwardX - x * forwardY];
}

export class FloatingStick {
  /** @param {Pair} centre Where the thumb came down. */
  constructor(centre) {
    /** @type {Pair} */
    this.centre = centre;
    /** @type {Pair} From the centre to the thumb. */
    this.offset = [0, 0];
    /** @type {Heading | null} */
    this.heading = null;
    /** @type {Heading | null} The latest heading, even if the thumb has gone back to the centre. */
    this.latest = null;
    /** @type {Heading | null} Where the thumb is from the centre. Only a flick makes the heading differ. */
    this.pointed = null;
    /** @type {FlickWatcher | null} */
    this.flicks = null;
    /** When a doubtful side becomes the heading. Call `settle` then. */
    this.settlesAt = Infinity;
  }

  /**
   * @param {Pair} thumb
   * @param {number} now
   */
  move([x, y], now) {
    const [dx, dy] = [x - this.centre[0], y - this.centre[1]];
    const scale = Math.min(1, LEASH / Math.hypot(dx, dy));
    this.offset = [dx * scale, dy * scale];
    this.centre = [x - this.offset[0], y - this.offset[1]];
    const pointed = headingOf(this.offset, this.flicks?.side() ? this.pointed : this.heading);
    if (pointed === null) {
      this.flicks = null;
    } else if (pointed === this.pointed) {
      this.flicks?.move(alongAndAcross([x, y], pointed), now);
    } else {
      const turnedFrom = this.latest ? alongAndAcross(HEADINGS[this.latest], pointed)[1] : 0;
      this.flicks = new FlickWatcher(alongAndAcross([x, y], pointed), turnedFrom, now);
    }
    this.pointed = pointed;
    this.settle(now);
  }

  /** @param {number} now */
  settle(now) {
    const wanted = this.wanted();
    const isSide = wanted && this.latest && degreesBetween(HEADINGS[wanted], HEADINGS[this.latest]) === 90;
    if (isSide && Math.hypot(...this.offset) < SURE) {
      this.settlesAt = Math.min(this.settlesAt, now + DWELL_MS);
      if (now < this.settlesAt) return;
    }
    this.settlesAt = Infinity;
    this.heading = wanted;
    this.latest = wanted ?? this.latest;
  }

  /** @returns {Pair} From -127 to 127 on each axis, and centred while there is no heading. */
  position() {
    if (!this.heading) return [0, 0];
    const scale = 127 / Math.max(REACH, Math.hypot(...this.offset));
    return [Math.round(this.offset[0] * scale), Math.round(this.offset[1] * scale)];
  }

  /** @returns {Heading | null} */
  wanted() {
    const side = this.flicks?.side();
    if (!this.pointed || !side) return this.pointed;
    const [x, y] = HEADINGS[this.pointed];
    return headingOf([-y * side * REACH, x * side * REACH], null);
  }
}

/**
 * Tells `sender` what the stick and the d-pad say, releases first.
 * @param {import("./sender.mjs").Sender} sender
 * @param {FloatingStick | null} stick Null once the thumb has lifted.
 * @param {number} now
 * @param {(Heading | null)[]} arms What fingers hold on the d-pad.
 */
export function reportStick(sender, stick, now, arms = []) {
  const held = [stick?.heading, ...arms];
  for (const heading of Object.keys(HEADINGS)) {
    if (!held.some((way) => way === heading)) sender.set(heading, false, now);
  }
  for (const heading of held) if (heading) sender.set(heading, true, now);
  sender.stick = stick?.position() ?? [0, 0];
}
