// What the browser remembers: the key that gets a phone its own seat back, and preferences.

/** @typedef {"localStorage" | "sessionStorage"} Shelf */

/**
 * @param {string} item
 * @param {Shelf} shelf
 * @returns {string | null}
 */
export function recall(item, shelf = "localStorage") {
  try {
    return window[shelf].getItem(`termkreep.${item}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} item
 * @param {string} value
 * @param {Shelf} shelf
 */
export function remember(item, value, shelf = "localStorage") {
  try {
    window[shelf].setItem(`termkreep.${item}`, value);
  } catch {
    // Storage is blocked. The page still works, and forgets on a reload.
  }
}

/** @returns {string} */
function mintKey() {
  return [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * A tab owns its key across reloads. Scanning the code again opens a new tab, which borrows the
 * browser's key, and mints another only if the game says that one is still playing.
 */
export class Identity {
  constructor() {
    const own = recall("key", "sessionStorage");
    this.key = own ?? recall("key") ?? mintKey();
    this.isOwn = own !== null;
  }

  /** @returns {string} The end of the socket's address. */
  claim() {
    return `${this.isOwn ? "own" : "borrowed"}/${this.key}`;
  }

  accepted() {
    if (this.isOwn) return;
    this.isOwn = true;
    remember("key", this.key, "sessionStorage");
    if (recall("key") === null) remember("key", this.key);
  }

  refused() {
    this.key = mintKey();
  }
}
