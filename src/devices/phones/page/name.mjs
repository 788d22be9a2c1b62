// The name field. The game turns a name into a profile, and has the last word on what it is.

import { recall, remember } from "./identity.mjs";

/** Until this long after a name was sent, the game may still be showing the one before. */
const ANSWER_MS = 1500;

export class NameField {
  /**
   * @param {HTMLInputElement} input
   * @param {(name: string) => void} chosen Never called for a half-typed name, which would become a profile.
   */
  constructor(input, chosen) {
    this.input = input;
    this.chosen = chosen;
    this.answerDueAt = 0;
    input.value = recall("name") ?? "";
    input.addEventListener("input", () => remember("name", this.text()));
    input.addEventListener("change", () => this.choose(input.value));
    input.addEventListener("keydown", (event) => event.key === "Enter" && input.blur());
  }

  /** @returns {string} */
  text() {
    // Half of a surrogate pair is not valid JSON text to the game.
    return this.input.value.slice(0, this.input.maxLength).replace(/\p{Cs}/gu, "").trim();
  }

  /** @param {string} name */
  choose(name) {
    this.input.value = name;
    remember("name", this.text());
    this.awaitAnswer();
    this.chosen(this.text());
  }

  awaitAnswer() {
    this.answerDueAt = performance.now() + ANSWER_MS;
  }

  /**
   * The game's name differs when the typed one was taken, or another was picked on the big screen.
   * @param {string | undefined} name Undefined while the phone has no seat.
   * @returns {boolean} Whether the field changed.
   */
  follow(name) {
    this.input.placeholder = name ?? "Your name";
    if (name === undefined) this.awaitAnswer();
    const isSettled = performance.now() >= this.answerDueAt && document.activeElement !== this.input;
    if (!name || !isSettled || this.input.value === "" || this.input.value === name) return false;
    this.input.value = name;
    remember("name", name);
    return true;
  }
}
