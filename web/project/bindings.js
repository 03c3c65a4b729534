// Which key works each button and switch of a project.
import { recall, remember } from "../storage.js";

/** @import { Machine, PartElement } from "../protocol.js" */

/** @type {Record<string, string>} */
const ARROWS = { ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→" };

/**
 * A key is known by its character if it has one, so that its name is right on every layout.
 * Any other key is known by its code, such as "ArrowUp" or "Numpad4".
 * @param {KeyboardEvent} event
 */
export function keyOf({ key, code }) {
  return /^\S$/u.test(key) && !code.startsWith("Numpad") ? key.toLowerCase() : code;
}

/**
 * What is printed for a key.
 * @param {string} key
 */
export function keyLabel(key) {
  return ARROWS[key] ?? (key.length === 1 ? key.toUpperCase() : key.replace(/^(Key|Digit)/, ""));
}

export class Bindings {
  #storageName;
  /** @type {Map<string, string>} Keys by the element's name. */
  #keys = new Map();

  /** @param {Machine} project */
  constructor({ title, name, board }) {
    this.#storageName = `keys of ${title}/${name}`;
    /** The elements that the design uses, buttons before switches. */
    this.elements = ["momentary", "latching"]
      .flatMap((control) => board.parts.filter((part) => part.control === control))
      .flatMap(({ elements }) => elements.filter(({ unused }) => !unused));
    this.#load(recall(this.#storageName));
  }

  /** @param {PartElement} element */
  labelOf({ name }) {
    return keyLabel(this.#keys.get(name) ?? "");
  }

  /**
   * The name of the element that a key works.
   * @param {KeyboardEvent} event
   */
  find(event) {
    const names = [keyOf(event), event.code];
    return [...this.#keys].find(([, key]) => key && names.includes(key))?.[0];
  }

  /**
   * Takes the key away from any other element.
   * @param {PartElement} element
   * @param {KeyboardEvent} [event] Without it, the element is left with no key.
   */
  bind({ name }, event) {
    const other = event && this.find(event);
    if (other) this.#keys.set(other, "");
    this.#keys.set(name, event ? keyOf(event) : "");
    remember(this.#storageName, Object.fromEntries(this.#keys));
  }

  restoreDefaults() {
    remember(this.#storageName, null);
    this.#load(null);
  }

  /**
   * An element that is new to the design gets its default key, unless that key is taken.
   * @param {unknown} stored
   */
  #load(stored) {
    this.#keys.clear();
    const chosen = new Map(Object.entries(stored ?? {}));
    for (const { name } of this.elements) {
      if (typeof chosen.get(name) === "string") this.#keys.set(name, chosen.get(name));
    }
    for (const { name, held_key: heldKey, key } of this.elements) {
      const taken = [...this.#keys.values()];
      const free = [heldKey, key.toLowerCase()].find((each) => each && !taken.includes(each));
      if (!this.#keys.has(name)) this.#keys.set(name, free ?? "");
    }
  }
}
