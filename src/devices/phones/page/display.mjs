// Draws the status and the controls. Text from the game only ever becomes text.

import { REACH } from "./stick.mjs";

/** @typedef {import("./link.mjs").Status} Status */

/** The headline and the advice while the game has not spoken. Every other word comes from the game. */
const LINK_WORDS = new Map([
  ["connecting", ["Connecting", "Looking for the game."]],
  ["lost", ["Reconnecting", "Check the Wi-Fi, and that the game is still running."]],
  ["blocked", ["Cannot connect", "The game is there, but this browser cannot reach it. Try another browser."]],
  ["stale", ["Scan again", "A new game has started, with a new code."]],
  ["crowded", ["Too many phones", "This one connects when another leaves."]],
  ["elsewhere", ["Playing in another tab", "Touch to play here instead."]],
  ["ended", ["The game is over", "The host has ended it. Thanks for playing."]],
]);
/** What the big screen calls the two buttons, in its menus and in play. */
const MENU_NAMES = { fire: "OK", leap: "Back" };
const PLAY_NAMES = { fire: "Fire", leap: "Leap" };

/** `#` is the seat's colour, `o` is lit and `-` is dark. */
const SPRITES = {
  marine: [
    "...#####...",
    "..#######..",
    ".##-----##.",
    ".##ooo-o##.",
    ".##-----##.",
    "..###-###..",
    "##.#####.##",
    "###-----###",
    "####ooo####",
  ],
  drone: [
    "...........",
    "oooo...oooo",
    ".#.......#.",
    ".#..###..#.",
    ".####-####.",
    "...#-o-#...",
    "...##-##...",
    "....###....",
    "...#...#...",
  ],
};

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * @param {string} tag
 * @param {string} text
 * @returns {HTMLElement}
 */
function labelled(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/**
 * @param {Status} status
 * @param {import("./touches.mjs").Steering} steering
 */
export function drawStatus(status, steering) {
  const state = status.state ?? status.place;
  const { dataset, style } = document.body;
  dataset.state = state;
  dataset.linked = String(!LINK_WORDS.has(state));
  dataset.fastForward = String(status.fast_forward === true);
  dataset.steering = steering;
  style.setProperty("--seat", status.colour ? `rgb(${status.colour.join()})` : null);
  style.setProperty("--columns", String(status.width ?? 1));
  style.setProperty("--rows", String(status.height ?? 1));

  const [headline, advice] = LINK_WORDS.get(state) ?? ["Connected", ""];
  const words = status.prompt ?? { headline, advice, fire: "", leap: "", pause: "" };
  const texts = {
    headline: words.headline,
    advice: steering === "dpad" ? words.advice.replace(/\b(the) stick\b/gi, "$1 d-pad") : words.advice,
    fire: words.fire,
    leap: words.leap,
    "pause-label": words.pause,
    credits: typeof status.credits === "number" ? `${status.credits} cr` : "",
    seat: String(status.number ?? ""),
    steering: steering === "pad" ? "Use stick" : "Use pad",
  };
  for (const [id, text] of Object.entries(texts)) element(id).textContent = text;
  for (const id of /** @type {const} */ (["fire", "leap"])) {
    const hasOtherName = state === "menu" && !["", MENU_NAMES[id], PLAY_NAMES[id]].includes(words[id]);
    element(id).dataset.name = hasOtherName ? MENU_NAMES[id] : "";
    // A label wraps between its words, so the longest sets the size.
    element(id).style.setProperty("--letters", String(Math.max(...words[id].split(" ").map((word) => word.length))));
  }
  element("leave").hidden = status.place !== "seated";
  element("standings").replaceChildren(...(status.result?.standings ?? []).map(standingRow));
  element("profiles").replaceChildren(...(status.profiles ?? []).map((name) => labelled("button", name)));

  const rows = state === "drone" ? SPRITES.drone : SPRITES.marine;
  for (const path of element("sprite").children) {
    const ink = path.getAttribute("data-ink");
    const pixels = rows.flatMap((row, y) => [...row].map((at, x) => (at === ink ? `M${x} ${y}h1v1h-1z` : "")));
    path.setAttribute("d", pixels.join(""));
  }
}

/**
 * @param {import("./link.mjs").Standing} standing
 * @returns {HTMLElement}
 */
function standingRow({ name, colour, credits }) {
  const row = document.createElement("li");
  row.style.color = `rgb(${colour.join()})`;
  row.append(labelled("span", name), labelled("span", String(credits)));
  return row;
}

/** @param {import("./touches.mjs").Touches} touches */
export function drawControls(touches) {
  const { sender } = touches;
  for (const id of ["fire", "leap", "pause", "pad"]) element(id).classList.toggle("down", sender.held.has(id));
  element("dpad").dataset.heading = touches.arrowsOf("dpad").join(" ");
  element("beacon").style.left = `${sender.finger[0] / 10}%`;
  element("beacon").style.top = `${sender.finger[1] / 10}%`;

  // The stick stays put under a finger that may only be tapping an arrow.
  const [arrow] = touches.arrowsOf("stick");
  const stick = arrow ? null : touches.stick;
  const base = element("stick");
  base.classList.toggle("down", stick !== null);
  base.dataset.heading = arrow ?? stick?.heading ?? "";
  const { offsetLeft, offsetTop } = element("steer");
  base.style.left = stick ? `${stick.centre[0] - offsetLeft}px` : "";
  base.style.top = stick ? `${stick.centre[1] - offsetTop}px` : "";
  const [x, y] = stick?.offset ?? [0, 0];
  const scale = REACH / Math.max(REACH, Math.hypot(x, y));
  element("knob").style.transform = `translate(${x * scale}px, ${y * scale}px)`;
}

/** @param {number} milliseconds */
export function vibrate(milliseconds) {
  // Before the first touch a browser refuses, and complains.
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(milliseconds);
}
