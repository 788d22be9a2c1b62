// Fingers into presses. Each finger keeps the control that it came down on, wherever it slides.

import { element, vibrate } from "./display.mjs";
import { FloatingStick, headingOf, reportStick } from "./stick.mjs";

/** @typedef {import("./sender.mjs").Pair} Pair */
/** @typedef {import("./stick.mjs").Heading} Heading */
/** @typedef {"stick" | "dpad" | "pad"} Steering */
/**
 * @typedef {object} Finger
 * @property {string} control
 * @property {Pair} at
 * @property {number} since
 * @property {Heading | null} arrow Which one it holds on the d-pad, or came down on around the stick.
 */

const CLICK_MS = 8;
/** A touch on one of the stick's arrows is a tap if it ends this soon, and is sent as no longer than this. */
const ARROW_TAP_MS = { longest: 400, sent: 60 };
/** Where the arrows are, in radii of the stick. */
const ARROW_RING = { inner: 0.45, outer: 1.25 };

export class Touches {
  /** @param {import("./sender.mjs").Sender} sender */
  constructor(sender) {
    this.sender = sender;
    /** @type {Map<number, Finger>} By pointer. */
    this.fingers = new Map();
    /** @type {FloatingStick | null} */
    this.stick = null;
    /** @type {Steering} */
    this.steering = "stick";
  }

  /**
   * @param {number} id
   * @param {string} zone `steer`, `buttons` or `pause`.
   * @param {Pair} at
   * @param {number} now
   */
  press(id, zone, at, now) {
    this.lift(id, now);
    const control = zone === "steer" ? this.steering : zone === "buttons" ? nearestButton(at) : zone;
    // The newest finger wins: the other may be a palm, and on a button this makes a new press.
    // The d-pad takes two, so that one can hold a direction while the other taps across it.
    for (const [other, finger] of this.fingers) {
      const isSame = finger.control === control && control !== "dpad";
      if (isSame || (zone === "steer" && finger.control === "stick")) this.lift(other, now);
    }
    this.fingers.set(id, { control, at, since: now, arrow: control === "stick" ? arrowAt(at) : null });
    if (control === "stick") this.stick = new FloatingStick(at);
    else if (control !== "dpad") this.sender.set(control, true, now);
    if (zone !== "steer" || control === "dpad") vibrate(CLICK_MS);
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
    if (finger.control === "dpad") finger.arrow = headingOf(fromCentre("dpad", at).offset, finger.arrow);
    if (finger.control === "stick") {
      this.stick?.move(at, now);
      if (this.stick?.heading) finger.arrow = null;
    }
    this.settle(now);
  }

  /**
   * The player has lifted a finger, which may end a tap on one of the stick's arrows.
   * @param {number} id
   * @param {number} now
   */
  release(id, now) {
    const finger = this.fingers.get(id);
    if (finger?.control === "stick" && finger.arrow && now - finger.since <= ARROW_TAP_MS.longest) {
      this.sender.set(finger.arrow, true, Math.max(finger.since, now - ARROW_TAP_MS.sent));
      vibrate(CLICK_MS);
    }
    this.lift(id, now);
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
    reportStick(this.sender, this.stick, now, this.arrowsOf("dpad"));
  }

  /**
   * @param {Steering} control
   * @returns {(Heading | null)[]} One for each finger on it.
   */
  arrowsOf(control) {
    return [...this.fingers.values()].filter((finger) => finger.control === control).map(({ arrow }) => arrow);
  }

  /**
   * A thumb on the stick stays on it until it lifts. One on the touch pad gets a stick where it is.
   * @param {Steering} steering
   * @param {number} now
   */
  steerWith(steering, now) {
    this.steering = steering;
    for (const [id, { control, at }] of [...this.fingers]) {
      if (control === "stick" || control === steering || !control.endsWith("pad")) continue;
      if (steering === "stick") this.press(id, "steer", at, now);
      else this.lift(id, now);
    }
  }
}

/**
 * @param {string} id A round element.
 * @param {Pair} at
 * @returns {{offset: Pair, radius: number}}
 */
function fromCentre(id, [x, y]) {
  const { left, top, width, height } = element(id).getBoundingClientRect();
  return { offset: [x - left - width / 2, y - top - height / 2], radius: width / 2 };
}

/**
 * @param {Pair} at
 * @returns {Heading | null} Which arrow of the resting stick is there.
 */
function arrowAt(at) {
  const { offset, radius } = fromCentre("stick", at);
  const out = Math.hypot(...offset) / radius;
  return out >= ARROW_RING.inner && out <= ARROW_RING.outer ? headingOf(offset, null) : null;
}

/**
 * The buttons share their whole side of the screen, so that a thumb cannot miss.
 * @param {Pair} at
 * @returns {string}
 */
function nearestButton(at) {
  const [toFire, toLeap] = ["fire", "leap"].map((id) => {
    const { offset, radius } = fromCentre(id, at);
    return radius === 0 ? Infinity : Math.hypot(...offset) - radius;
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
