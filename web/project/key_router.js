// Sends the user's keys to a project's buttons, or to its keyboard or terminal.
import { PINNED } from "../board/controls.js";
import { isShortcut } from "../board/keyboard.js";
import { command } from "../connection.js";
import { typeKey } from "./terminal.js";

/** @import { Board } from "../board/board.js" */
/** @import { Part } from "../protocol.js" */
/** @import { Bindings } from "./bindings.js" */

/**
 * @typedef {object} Destination
 * @property {Bindings} [bindings] A key that is bound here works its button or switch.
 * @property {Part} [device] Any other key goes to this keyboard or terminal.
 */

/**
 * Whether the browser, or the element with the focus, needs the key.
 * @param {KeyboardEvent} event
 */
function isForPage(event) {
  const { target, key } = event;
  if (isShortcut(event) || /^(Tab|F5|F11|F12)$/.test(key)) return true;
  if (!(target instanceof Element)) return false;
  if (target.closest('[type="text"], select, dialog')) return true;
  if (target.matches('input, [role="tab"]') && /^(Arrow|Home|End)/.test(key)) return true;
  return target.matches("a, button, input, summary") && (key === " " || key === "Enter");
}

export class KeyRouter {
  #board;
  /** @type {Destination | undefined} There is none while a machine is on. */
  #destination;
  /** @type {Map<string, string>} For each key that is down on a PS/2 keyboard, that part's name. */
  #held = new Map();

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    addEventListener("keydown", (event) => !isForPage(event) && this.#down(event));
    // The board lets go of its own buttons.
    addEventListener("keyup", ({ code }) => this.#release(code));
    for (const leaving of ["blur", "pagehide"]) addEventListener(leaving, () => this.#releaseAll());
    // What the pointer has worked gives up the focus, or it would take the game's next keys.
    for (const type of ["click", "change"]) {
      addEventListener(type, (event) => this.#destination && dropPointerFocus(event));
    }
  }

  /** @param {Destination | undefined} destination */
  sendTo(destination) {
    this.#releaseAll();
    this.#destination = destination;
  }

  /** @param {KeyboardEvent} event */
  #down(event) {
    if (!this.#destination) return;
    const { bindings, device } = this.#destination;
    const { controls } = this.#board;
    const isPress = event.key === " " || event.key === "Enter";
    const focused = isPress && controls.find(({ node }) => node === event.target);
    const bound = bindings?.find(event);
    const control = focused || controls.find(({ name }) => name === bound);
    if (control) {
      event.preventDefault();
      if (!event.repeat) control.press(focused && event.shiftKey ? PINNED : event.code);
    } else if (device?.kind === "terminal") {
      typeKey(device.name, event);
    } else if (device && event.code) {
      event.preventDefault();
      if (this.#held.has(event.code)) return; // The PS/2 keyboard repeats a key by itself.
      this.#held.set(event.code, device.name);
      command("key", { part: device.name, key: event.code, on: true });
    }
  }

  /** @param {string} key */
  #release(key) {
    const part = this.#held.get(key);
    if (this.#held.delete(key)) command("key", { part, key, on: false });
  }

  #releaseAll() {
    for (const key of this.#held.keys()) this.#release(key);
  }
}

/** Whether the last input came from a pointer and not from a key. */
let isPointing = false;
addEventListener("pointerdown", () => (isPointing = true), true);
addEventListener("keydown", () => (isPointing = false), true);

/** @param {Event} event */
function dropPointerFocus({ type }) {
  const focused = document.activeElement;
  const worked = type === "change" ? "select" : 'button, summary, input:not([type="text"])';
  if (isPointing && focused instanceof HTMLElement && focused.matches(worked)) focused.blur();
}
