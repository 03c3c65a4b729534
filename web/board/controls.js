// Working switches and buttons by mouse, by finger and by screen reader.
import { command } from "../connection.js";
import { set } from "../dom.js";

/** @import { Part, PartElement } from "../protocol.js" */

/** What holds a button after a shift-click, until the next press. */
export const PINNED = "pinned";
/** A finger that rests on a button this long is holding it, and not beginning to scroll. */
const TOUCH_HOLD_MS = 250;
/** A finger that has gone further than this, in pixels, is scrolling. */
const TOUCH_SLACK = 10;

/** One switch or button. */
export class Control {
  /** Whether a press would clear the game. */
  resets = false;
  /** @type {Set<string>} The pointers and keys that are down on it. */
  #holders = new Set();
  /** Where the program last showed it, and where this page last put it. */
  #shown = false;
  #wanted = false;

  /**
   * @param {SVGElement} node
   * @param {Part} part
   * @param {PartElement} element
   * @param {{key: string, isProject: boolean}} options `key` names the key that works it.
   */
  constructor(node, part, element, { key, isProject }) {
    this.node = node;
    this.name = element.name;
    this.key = element.key.toLowerCase();
    this.latching = part.control === "latching";
    this.enters = [element.name, element.caption].some((label) => /^enter$/i.test(label));
    set(node, {
      role: this.latching ? "switch" : "button",
      tabindex: 0,
      "aria-label": element.caption ? `${element.name}, ${element.caption}` : element.name,
      "aria-keyshortcuts": key || undefined,
      "data-control": element.name,
    });
    this.show(false);

    // A project may be steered in real time, so its buttons go down at once and never scroll.
    const isInstant = isProject && !this.latching;
    if (isInstant) {
      node.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    }
    node.onpointerdown = (event) => {
      if (event.button !== 0) return;
      node.setPointerCapture(event.pointerId);
      if (event.pointerType !== "mouse" && !isInstant) this.#followTouch(event);
      else this.press(event.shiftKey ? PINNED : `pointer ${event.pointerId}`);
    };
    // A click leaves the focus nowhere, or a later Space or Enter would work the control again.
    node.onmousedown = (event) => {
      event.preventDefault();
      /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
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

  /**
   * Presses once the touch is known to be no scroll: when the finger lifts, or has rested a while. A
   * switch or a reset gains nothing from being held, so it always waits for the finger to lift.
   * @param {PointerEvent} down
   */
  #followTouch(down) {
    const listening = new AbortController();
    const abandon = () => {
      clearTimeout(timer);
      listening.abort();
    };
    const commit = () => {
      abandon();
      this.press(`pointer ${down.pointerId}`);
    };
    const timer = this.latching || this.resets ? undefined : setTimeout(commit, TOUCH_HOLD_MS);

    const follow = (/** @type {PointerEvent} */ { type, pointerId, clientX, clientY }) => {
      if (pointerId !== down.pointerId) return;
      const travel = Math.hypot(clientX - down.clientX, clientY - down.clientY);
      if (type === "pointercancel" || travel > TOUCH_SLACK) abandon();
      else if (type === "pointerup") commit();
    };
    for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
      addEventListener(type, follow, { signal: listening.signal });
    }
  }

  /** @param {boolean} on */
  #move(on) {
    this.#wanted = on;
    command("operate", { control: this.name, on });
  }
}
