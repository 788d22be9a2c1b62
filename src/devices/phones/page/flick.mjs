// A flick across the stick's heading. Far from the centre it is too small an angle to turn the stick.

/** @typedef {import("./sender.mjs").Pair} Pair */

/** A flick covers this many CSS pixels within this long, and goes more across than along. */
const FLICK = 30;
const FLICK_MS = 300;
const ACROSS = 1.3;
/** For this long after a turn, a thumb that keeps moving the same way is only finishing it. */
export const FOLLOW_THROUGH_MS = 150;
/** For this long after a flick, coming back to where it began only corrects an overshoot. */
const CORRECTION_MS = 600;

/** Follows a thumb for as long as the stick has one heading. Places are along that heading, and across it. */
export class FlickWatcher {
  /**
   * @param {Pair} place
   * @param {number} turnedFrom The side that the thumb came from, -1 or 1, or else 0.
   * @param {number} now
   */
  constructor(place, turnedFrom, now) {
    this.place = place;
    this.turn = { from: turnedFrom, at: now };
    /** Where the last flick began, across the heading. */
    this.home = { across: 0, until: -Infinity };
    /** @type {{place: Pair, leftAt: number}[]} */
    this.trail = [];
    /** @type {{side: number, from: number, farthest: number, nearest: number} | null} */
    this.flick = null;
  }

  /** @returns {number} The side that is being flicked to, -1 or 1, or else 0. */
  side() {
    return this.flick?.side ?? 0;
  }

  /**
   * @param {Pair} place
   * @param {number} now
   */
  move(place, now) {
    this.trail = [...this.trail.filter(({ leftAt }) => now - leftAt <= FLICK_MS), { place: this.place, leftAt: now }];
    this.place = place;
    if (this.flick) this.followFlick(this.flick, now);
    else this.lookForFlick(now);
  }

  /** @param {number} now */
  lookForFlick(now) {
    const [along, across] = this.place;
    for (const { place, leftAt } of this.trail) {
      const [side, length] = [Math.sign(across - place[1]), Math.abs(across - place[1])];
      const isFollowThrough = side === -this.turn.from && leftAt - this.turn.at < FOLLOW_THROUGH_MS;
      const isCorrection = now < this.home.until && (across - this.home.across) * side < FLICK / 2;
      if (length >= FLICK && length > ACROSS * Math.abs(along - place[0]) && !isFollowThrough && !isCorrection) {
        this.flick = { side, from: place[1], farthest: length, nearest: along };
        return;
      }
    }
  }

  /**
   * It ends halfway back, or with a new push along the heading.
   * @param {NonNullable<FlickWatcher["flick"]>} flick
   * @param {number} now
   */
  followFlick(flick, now) {
    const [along, length] = [this.place[0], (this.place[1] - flick.from) * flick.side];
    flick.farthest = Math.max(flick.farthest, length);
    flick.nearest = Math.min(flick.nearest, along);
    if (length > flick.farthest / 2 && along - flick.nearest < FLICK) return;
    if (length <= flick.farthest / 2) this.home = { across: flick.from, until: now + CORRECTION_MS };
    this.flick = null;
    this.trail = [];
    this.turn = { from: flick.side, at: now };
  }
}
