// Connects the browser's events, the send policy and the link.

import { ScreenKeeper } from "./awake.mjs";
import { drawControls, drawStatus, element, vibrate } from "./display.mjs";
import { recall, remember } from "./identity.mjs";
import { Link } from "./link.mjs";
import { NameField } from "./name.mjs";
import { Sender } from "./sender.mjs";
import { Touches } from "./touches.mjs";

/** Safari can hang on a socket that is opened while the page is still loading. */
const AFTER_LOAD_MS = 50;

const sender = new Sender(Number(document.body.dataset.budget), Number(document.body.dataset.pivot));
const touches = new Touches(sender);
const link = new Link({
  opened: () => act((now) => sender.restart(now)),
  status: showStatus,
  buzz: vibrate,
});
const nameField = new NameField(/** @type {HTMLInputElement} */ (element("name")), (name) => {
  act(() => (sender.name = name));
});
const screenKeeper = new ScreenKeeper(/** @type {HTMLVideoElement} */ (element("awake")));
/** @type {import("./link.mjs").Status} */
let shownStatus = { place: "connecting" };
/** What was last drawn. The game repeats itself, and a redrawn button would lose the finger on it. */
let drawn = "";
let prefersPad = recall("steering") !== "stick";
let prefersDpad = recall("layout") === "dpad";
let wakeTimer = 0;

/**
 * Makes a change, sends what is due, and sets a timer for what is not yet. Drawing comes last.
 * @param {(now: number) => void} change
 */
function act(change) {
  const now = performance.now();
  change(now);
  const report = link.isOpen() && sender.take(now);
  if (report) link.send(report);
  clearTimeout(wakeTimer);
  const wakeAt = Math.min(link.isOpen() ? sender.dueAt() : Infinity, touches.stick?.settlesAt ?? Infinity);
  if (wakeAt < Infinity) {
    wakeTimer = window.setTimeout(() => act((then) => touches.settle(then)), Math.ceil(wakeAt - now));
  }
  drawControls(touches);
}

/** @param {import("./link.mjs").Status} status */
function showStatus(status) {
  shownStatus = status;
  const steering = status.state === "drone" && prefersPad ? "pad" : prefersDpad ? "dpad" : "stick";
  const picture = JSON.stringify([status, steering]);
  if (picture !== drawn) drawStatus(status, steering);
  drawn = picture;
  element("use-stick").ariaPressed = String(!prefersDpad);
  element("use-dpad").ariaPressed = String(prefersDpad);
  if (nameField.follow(status.name)) sender.adopt(nameField.text());
  if (link.hasEnded) screenKeeper.release();
  act((now) => touches.steerWith(steering, now));
}

function wake() {
  link.open();
  if (!link.hasEnded) screenKeeper.keep();
}

/** @param {boolean} isShown */
function showOptions(isShown) {
  act((now) => touches.liftAll(now));
  element("options").hidden = !isShown;
}

/** A hidden page hears of no lifted fingers, and a locked phone should not hold a connection. */
function followVisibility() {
  act((now) => touches.liftAll(now));
  if (document.hidden) link.close();
  else wake();
}

/** @param {Event} event */
function suppress(event) {
  if (event.cancelable && event.target !== nameField.input && element("options").hidden) event.preventDefault();
}

for (const zone of ["steer", "buttons", "pause"]) {
  element(zone).addEventListener("pointerdown", (event) => {
    act((now) => touches.press(event.pointerId, zone, [event.clientX, event.clientY], now));
    nameField.input.blur();
  });
  // Safari zooms on a double tap and magnifies on a long press, whatever the style sheet says.
  element(zone).addEventListener("touchstart", suppress, { passive: false });
}
addEventListener("pointerdown", wake);
addEventListener("pointermove", (event) => {
  act((now) => touches.move(event.pointerId, [event.clientX, event.clientY], now));
});
addEventListener("pointerup", (event) => act((now) => touches.release(event.pointerId, now)));
addEventListener("pointercancel", (event) => act((now) => touches.lift(event.pointerId, now)));
for (const type of ["touchmove", "gesturestart", "contextmenu", "selectstart", "dblclick"]) {
  document.addEventListener(type, suppress, { passive: false });
}
document.addEventListener("visibilitychange", followVisibility);
addEventListener("pageshow", () => setTimeout(followVisibility, AFTER_LOAD_MS));
addEventListener("pagehide", () => link.close());
addEventListener("blur", () => act((now) => touches.liftAll(now)));
addEventListener("orientationchange", () => act((now) => touches.liftAll(now)));

// A click never comes while another finger is down.
element("steering").addEventListener("pointerdown", () => {
  prefersPad = !prefersPad;
  remember("steering", prefersPad ? "pad" : "stick");
  showStatus(shownStatus);
});
element("fullscreen").hidden = !document.fullscreenEnabled;
element("fullscreen").addEventListener("click", () => {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen({ navigationUI: "hide" });
});
element("open-options").addEventListener("click", () => showOptions(element("options").hidden === true));
element("close-options").addEventListener("click", () => showOptions(false));
for (const layout of ["stick", "dpad"]) {
  element(`use-${layout}`).addEventListener("click", () => {
    prefersDpad = layout === "dpad";
    remember("layout", layout);
    showStatus(shownStatus);
    showOptions(false);
  });
}
element("profiles").addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  nameField.choose(target.textContent ?? "");
  showOptions(false);
});
element("leave").addEventListener("click", () => {
  act((now) => [true, false].forEach((down) => sender.set("leave", down, now)));
  showOptions(false);
});

sender.name = nameField.text();
showStatus(shownStatus);
