// Working switches and buttons by pointer, by keyboard and by screen reader.
import { command } from "../connection.js";
import { set } from "../dom.js";

/** @import { Part, PartElement } from "../protocol.js" */

/** What holds a button after a shift-click, until the next press. */
const PINNED = "pinned";

/** One switch or button. */
export class Control {
  /** @type {Set<string>} The pointers and keys that are down on it. */
  #holders = new Set();
  /** Where the program last showed it, and where this page last put it. */
  #shown = false;
  #wanted = false;

  /**
   * @param {SVGElement} node
   * @param {Part} part
   * @param {PartElement} element
   */
  constructor(node, part, element) {
    this.node = node;
    this.name = element.name;
    this.key = element.key.toLowerCase();
    this.latching = part.control === "latching";
    set(node, {
      role: this.latching ? "switch" : "button",
      tabindex: 0,
      "aria-label": element.caption ? `${element.name}, ${element.caption}` : element.name,
      "aria-keyshortcuts": element.key || undefined,
      "data-control": element.name,
    });
    this.show(false);

    node.onpointerdown = (event) => {
      if (event.button !== 0) return;
      node.setPointerCapture(event.pointerId);
      this.press(event.shiftKey ? PINNED : `pointer ${event.pointerId}`);
    };
    node.onlostpointercapture = (event) => this.release(`pointer ${event.pointerId}`);
    node.oncontextmenu = (event) => event.preventDefault(); // A long touch is a long press.
    node.onclick = (event) => {
      if (event.detail !== 0) return; // Only a screen reader clicks without a pointer.
      this.press("click");
      this.release("click");
    };
  }

  /** @param {boolean} on */
  show(on) {
    if (on !== this.#shown) this.#shown = this.#wanted = on;
    set(this.node, { [this.latching ? "aria-checked" : "aria-pressed"]: String(on) });
    this.node.classList.toggle("on", on);
  }

  /** @param {string} holder */
  press(holder) {
    if (this.latching) return this.#move(!this.#wanted);
    if (holder === PINNED && this.#holders.has(PINNED)) return this.release(PINNED);
    if (this.#holders.size === 0) this.#move(true);
    this.#holders.delete(PINNED);
    this.#holders.add(holder);
  }

  /** @param {string} holder */
  release(holder) {
    if (this.#holders.delete(holder) && this.#holders.size === 0) this.#move(false);
  }

  letGo() {
    for (const holder of this.#holders) this.release(holder);
  }

  /** @param {boolean} on */
  #move(on) {
    this.#wanted = on;
    command("operate", { control: this.name, on });
  }
}

/**
 * The control that a key works: the one with the focus for Space and Enter, or one by its hotkey.
 * @param {KeyboardEvent} event
 * @param {Control[]} controls
 */
function controlFor(event, controls) {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  if (event.key === " " || event.key === "Enter") {
    return controls.find((control) => control.node === event.target);
  }
  // A list of settings does not count: a hotkey would pick from it, and so end the game.
  const typing = event.target instanceof HTMLInputElement && event.target.type === "text";
  if (typing || document.body.dataset.view !== "play") return undefined;
  return controls.find((control) => control.key === event.key.toLowerCase());
}

/**
 * Lets the keyboard work the controls, and lets go of them when the person leaves the page.
 * @param {() => Control[]} controls
 */
export function watchKeyboard(controls) {
  addEventListener("keydown", (event) => {
    const control = controlFor(event, controls());
    if (!control) return;
    event.preventDefault();
    // Shift pins a button, unless it is needed to type the hotkey.
    const pin = event.shiftKey && /^([a-z ]|Enter)$/i.test(event.key);
    if (!event.repeat) control.press(pin ? PINNED : event.code);
  });
  addEventListener("keyup", (event) => {
    for (const control of controls()) control.release(event.code);
  });
  for (const leaving of ["blur", "pagehide"]) {
    addEventListener(leaving, () => controls().forEach((control) => control.letGo()));
  }
}
