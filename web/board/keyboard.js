// Works a machine's board from the keyboard, and sends a typed move to its field instead.
import { beginMove } from "../guide/entry.js";
import { toast } from "../toast.js";
import { PINNED } from "./controls.js";

/** @import { Control } from "./controls.js" */

/** The key of a button that clears the game must be held this long, so that a slip does nothing. */
const RESET_HOLD_MS = 700;
/** Two keys can spell a move only if the second comes this soon after the first. */
const TYPING_GAP_MS = 1500;

/**
 * Whether the key is meant for the browser. Some layouts need AltGr or Option to type a sign such as
 * #. Browsers report Option as Alt, and AltGr on Windows as Ctrl with Alt.
 * @param {KeyboardEvent} event
 */
export function isShortcut({ key, altKey, ctrlKey, metaKey }) {
  return metaKey || (altKey ? !/^[^\w\s]$/.test(key) : ctrlKey);
}

/** @param {KeyboardEvent} event */
function isForBoard(event) {
  const { target } = event;
  const elsewhere = target instanceof Element && target.closest('[type="text"], dialog');
  const { view, design } = document.body.dataset;
  return view === "play" && design === "machine" && !elsewhere && !isShortcut(event);
}

export class Keyboard {
  /** @type {string[]} The moves that the guide offers. */
  moves = [];
  #controls;
  /**
   * The last key, if it was one of the board's.
   * @type {{key: string, time: number, moves: string[]} | undefined}
   */
  #previous;
  /** @type {{control: Control, code: string, timer: number} | undefined} A reset's key that is down. */
  #pending;

  /** @param {() => Control[]} controls */
  constructor(controls) {
    this.#controls = controls;
    addEventListener("keydown", (event) => isForBoard(event) && this.#down(event));
    addEventListener("keyup", (event) => this.#up(event));
    addEventListener("pointerdown", () => (this.#previous = undefined));
    addEventListener("blur", () => this.#cancelReset());
  }

  /** @param {KeyboardEvent} event */
  #down(event) {
    const key = event.key.toLowerCase();
    const control = this.#controlFor(event);
    if (event.repeat) return void (control && event.preventDefault());

    this.#cancelReset();
    const typed = this.#typedBefore(key);
    this.#previous = undefined;
    if (typed !== undefined) return beginMove(typed);
    if (!control) return;

    event.preventDefault();
    const isFocused = control.node === event.target && control.key !== key;
    if (!isFocused) this.#previous = { key, time: performance.now(), moves: this.moves };
    // Shift pins a button, unless it is needed to type the key.
    const holder = event.shiftKey && /^([a-z ]|enter)$/.test(key) ? PINNED : event.code;
    if (isFocused || !control.resets) return control.press(holder);
    const timer = window.setTimeout(() => {
      this.#pending = undefined;
      control.press(holder);
    }, RESET_HOLD_MS);
    this.#pending = { control, code: event.code, timer };
  }

  /** @param {KeyboardEvent} event */
  #up({ code }) {
    for (const control of this.#controls()) control.release(code);
    if (this.#pending?.code !== code) return;
    toast(`To clear the game, hold ${this.#pending.control.key.toUpperCase()} down for a second.`);
    this.#cancelReset();
  }

  #cancelReset() {
    clearTimeout(this.#pending?.timer);
    this.#pending = undefined;
  }

  /**
   * Space and Enter work whatever has the focus. Enter works the board's own enter key if nothing
   * that can be pressed has the focus, or if it follows another of the board's keys.
   * @param {KeyboardEvent} event
   */
  #controlFor({ key, target }) {
    const controls = this.#controls();
    if (key !== " " && key !== "Enter") return controls.find((c) => c.key === key.toLowerCase());
    const pressable = target instanceof Element && target.matches("a, button, select, summary");
    const focused = controls.find((control) => control.node === target);
    const entering = key === "Enter" && (this.#previous || !(pressable || focused));
    return (entering && controls.find((control) => control.enters)) || focused;
  }

  /**
   * If the key is part of a typed move, gives what came before it. A digit begins a move on a board
   * that has no digit keys. On any board, two keys are a move if they spell one that was on offer
   * as the first went down.
   * @param {string} key
   */
  #typedBefore(key) {
    const previous = this.#previous;
    const isRecent = previous && performance.now() - previous.time < TYPING_GAP_MS;
    if (isRecent && previous.moves.includes(previous.key + key)) return previous.key;
    const hasDigitKeys = this.#controls().some((control) => /\d/.test(control.key));
    return /^\d$/.test(key) && !hasDigitKeys ? "" : undefined;
  }
}
