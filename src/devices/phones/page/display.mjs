// Draws the status and the controls. Text from the game only ever becomes text.

import { REACH } from "./stick.mjs";

/** @typedef {import("./link.mjs").Status} Status */

/** For each state: the headline, the advice, and the labels of fire and leap. */
const WORDS = {
  connecting: ["Connecting", "Looking for the game.", "Fire", "Leap"],
  lost: ["Reconnecting", "Check the Wi-Fi, or scan the code again.", "Fire", "Leap"],
  crowded: ["Too many phones", "This one connects when another leaves.", "Fire", "Leap"],
  elsewhere: ["Playing in another tab", "Touch to play here instead.", "Fire", "Leap"],
  unseated: ["Press fire to join", "Seats are taken in the lobby.", "Fire", "Leap"],
  table_full: ["The table is full", "Press fire when a seat is free.", "Fire", "Leap"],
  menu: ["Menu", "Choose with the stick.", "OK", "Back"],
  marine: ["Marine", "Eyes on the big screen.", "Fire", "Leap"],
  marked: ["Marked", "You killed a crewmate: no purge pay.", "Fire", "Leap"],
  drone: ["Drone", "Dash to burn the KREEP or stun a marine.", "Dash", "Leap"],
  watching: ["Drone", "Only bots are left. Hold Faster to speed them up.", "Dash", "Faster"],
};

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
 * @param {Status} status
 * @param {boolean} usesPad
 */
export function drawStatus(status, usesPad) {
  const state = status.state ?? /** @type {keyof WORDS} */ (status.place);
  const { dataset, style } = document.body;
  dataset.state = state;
  dataset.fastForward = String(status.fast_forward === true);
  dataset.steering = usesPad ? "pad" : "stick";
  style.setProperty("--seat", status.colour ? `rgb(${status.colour.join()})` : null);
  style.setProperty("--columns", String(status.width ?? 1));
  style.setProperty("--rows", String(status.height ?? 1));

  const [headline, advice, fire, leap] = WORDS[status.fast_forward ? "watching" : state];
  const credits = typeof status.credits === "number" ? `${status.credits} cr` : "";
  const texts = { headline, advice, fire, leap, credits, seat: String(status.number ?? "") };
  for (const [id, text] of Object.entries(texts)) element(id).textContent = text;
  element("steering").textContent = usesPad ? "Use stick" : "Use pad";
  element("name").setAttribute("placeholder", status.name ?? "Your name");

  const rows = state === "drone" ? SPRITES.drone : SPRITES.marine;
  for (const path of element("sprite").children) {
    const ink = path.getAttribute("data-ink");
    const pixels = rows.flatMap((row, y) => [...row].map((at, x) => (at === ink ? `M${x} ${y}h1v1h-1z` : "")));
    path.setAttribute("d", pixels.join(""));
  }
}

/**
 * @param {import("./stick.mjs").FloatingStick | null} stick
 * @param {import("./sender.mjs").Sender} sender
 */
export function drawControls(stick, sender) {
  for (const id of ["fire", "leap", "pause", "pad"]) element(id).classList.toggle("down", sender.held.has(id));
  element("beacon").style.left = `${sender.finger[0] / 10}%`;
  element("beacon").style.top = `${sender.finger[1] / 10}%`;

  const base = element("stick");
  base.classList.toggle("down", stick !== null);
  base.dataset.heading = stick?.heading ?? "";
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
