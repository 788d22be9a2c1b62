// Connects the browser's events, the send policy and the link.

import { drawControls, drawStatus, element, vibrate } from "./display.mjs";
import { recall, remember } from "./identity.mjs";
import { Link } from "./link.mjs";
import { Sender } from "./sender.mjs";
import { Touches } from "./touches.mjs";

const sender = new Sender(Number(document.body.dataset.budget), Number(document.body.dataset.pivot));
const touches = new Touches(sender);
const link = new Link({
  opened: () => act((now) => sender.restart(now)),
  status: showStatus,
  buzz: vibrate,
});
const nameField = /** @type {HTMLInputElement} */ (element("name"));
/** @type {import("./link.mjs").Status} */
let shownStatus = { place: "connecting" };
let prefersPad = recall("steering") !== "stick";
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
  drawControls(touches.stick, sender);
}

/** @param {import("./link.mjs").Status} status */
function showStatus(status) {
  shownStatus = status;
  const usesPad = status.state === "drone" && prefersPad;
  drawStatus(status, usesPad);
  act((now) => touches.steerWith(usesPad, now));
}

function takeName() {
  // Half of a surrogate pair is not valid JSON text to the game.
  sender.name = nameField.value.slice(0, nameField.maxLength).replace(/\p{Cs}/gu, "").trim();
  remember("name", sender.name);
}

/** A hidden page hears of no lifted fingers, and a locked phone should not hold a connection. */
function followVisibility() {
  act((now) => touches.liftAll(now));
  if (document.hidden) link.close();
  else link.open();
}

/** @param {Event} event */
function suppress(event) {
  if (event.cancelable && event.target !== nameField) event.preventDefault();
}

for (const zone of ["steer", "buttons", "pause"]) {
  element(zone).addEventListener("pointerdown", (event) => {
    act((now) => touches.press(event.pointerId, zone, [event.clientX, event.clientY], now));
    nameField.blur();
  });
  // Safari zooms on a double tap and magnifies on a long press, whatever the style sheet says.
  element(zone).addEventListener("touchstart", suppress, { passive: false });
}
addEventListener("pointerdown", () => link.open());
addEventListener("pointermove", (event) => {
  act((now) => touches.move(event.pointerId, [event.clientX, event.clientY], now));
});
for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
  addEventListener(type, (event) => act((now) => touches.lift(event.pointerId, now)));
}
for (const type of ["touchmove", "gesturestart", "contextmenu", "selectstart", "dblclick"]) {
  document.addEventListener(type, suppress, { passive: false });
}
document.addEventListener("visibilitychange", followVisibility);
addEventListener("pageshow", followVisibility);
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
nameField.addEventListener("change", () => act(takeName));
nameField.addEventListener("keydown", (event) => event.key === "Enter" && nameField.blur());

nameField.value = recall("name") ?? "";
takeName();
showStatus(shownStatus);
followVisibility();
