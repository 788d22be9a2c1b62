// Fingers into presses. Each finger keeps the control that it came down on, wherever it slides.

import { element, vibrate } from "./display.mjs";
import { FloatingStick, reportStick } from "./stick.mjs";

/** @typedef {import("./sender.mjs").Pair} Pair */

const CLICK_MS = 8;

export class Touches {
  /** @param {import("./sender.mjs").Sender} sender */
  constructor(sender) {
    this.sender = sender;
    /** @type {Map<number, {control: string, at: Pair}>} By pointer. */
    this.fingers = new Map();
    /** @type {FloatingStick | null} */
    this.stick = null;
    this.usesPad = false;
  }

  /**
   * @param {number} id
   * @param {string} zone `steer`, `buttons` or `pause`.
   * @param {Pair} at
   * @param {number} now
   */
  press(id, zone, at, now) {
    this.lift(id, now);
    const steering = this.usesPad ? "pad" : "stick";
    const control = zone === "steer" ? steering : zone === "buttons" ? nearestButton(at) : zone;
    // The newest finger wins: the other may be a palm, and on a button this makes a new press.
    for (const [other, finger] of this.fingers) {
      if (finger.control === control || (zone === "steer" && finger.control === "stick")) this.lift(other, now);
    }
    this.fingers.set(id, { control, at });
    if (control === "stick") this.stick = new FloatingStick(at);
    else this.sender.set(control, true, now);
    if (zone !== "steer") vibrate(CLICK_MS);
    this.move(id, at, now);
  }

  /**
   * @param {number} id
   * @param {Pair} at
   * @param {number} now
   */
  move(id, at, now) {
    const finger = this.fingers.get(id);
    if (!finger) return;
    finger.at = at;
    if (finger.control === "pad") this.sender.finger = placeOnPad(at);
    if (finger.control === "stick") this.stick?.move(at, now);
    this.settle(now);
  }

  /**
   * @param {number} id
   * @param {number} now
   */
  lift(id, now) {
    const control = this.fingers.get(id)?.control;
    this.fingers.delete(id);
    if (control === "stick") this.stick = null;
    else if (control) this.sender.set(control, false, now);
    this.settle(now);
  }

  /** @param {number} now */
  liftAll(now) {
    for (const id of this.fingers.keys()) this.lift(id, now);
  }

  /** @param {number} now */
  settle(now) {
    this.stick?.settle(now);
    reportStick(this.sender, this.stick, now);
  }

  /**
   * A thumb on the stick stays on it until it lifts. One on the pad gets a stick where it is.
   * @param {boolean} usesPad
   * @param {number} now
   */
  steerWith(usesPad, now) {
    this.usesPad = usesPad;
    const stranded = [...this.fingers].find(([, finger]) => finger.control === "pad" && !usesPad);
    if (stranded) this.press(stranded[0], "steer", stranded[1].at, now);
  }
}

/**
 * The buttons share their whole side of the screen, so that a thumb cannot miss.
 * @param {Pair} at
 * @returns {string}
 */
function nearestButton([x, y]) {
  const [toFire, toLeap] = ["fire", "leap"].map((id) => {
    const { left, top, width, height } = element(id).getBoundingClientRect();
    return width === 0 ? Infinity : Math.hypot(x - left - width / 2, y - top - height / 2) - width / 2;
  });
  return toFire <= toLeap ? "fire" : "leap";
}

/**
 * @param {Pair} at
 * @returns {Pair} From 0 to 1000 on each axis.
 */
function placeOnPad([x, y]) {
  const { left, top, width, height } = element("pad").getBoundingClientRect();
  const thousandths = (/** @type {number} */ share) => Math.round(1000 * Math.min(1, Math.max(0, share)));
  return [thousandths((x - left) / width), thousandths((y - top) / height)];
}
