// The card that says where the user's keys go, and in which they are bound to buttons.
import { isShortcut } from "../board/keyboard.js";
import { byId, html, set, setText } from "../dom.js";
import { Bindings } from "./bindings.js";
import { KeyRouter } from "./key_router.js";

/** @import { Board } from "../board/board.js" */
/** @import { Machine, PartElement } from "../protocol.js" */
/** @import { Destination } from "./key_router.js" */

const USUAL_HELP = "Click a key to change it.";

/**
 * The places to which the keys can go, by their labels. The first is the default.
 * @param {Machine} project
 * @param {Bindings} bindings
 */
function destinationsOf({ board }, bindings) {
  const devices = board.parts.filter((part) => part.takes_keys);
  /** @type {Map<string, Destination>} */
  const all = new Map();
  for (const device of devices) {
    const isAlone = devices.filter(({ kind }) => kind === device.kind).length === 1;
    const kind = device.kind === "keyboard" ? "PS/2 keyboard" : "Terminal";
    all.set(isAlone ? kind : device.name, { device });
  }
  if (bindings.elements.length > 0 || all.size === 0) all.set("Board", { bindings });
  if (bindings.elements.length > 0 && devices.length > 0) {
    all.set(`Board, then ${[...all.keys()][0]}`, { bindings, device: devices[0] });
  }
  return all;
}

export class KeysCard {
  #board;
  #router;
  #help = byId("key-help", HTMLElement);
  /** @type {Bindings | undefined} */
  #bindings;
  /** The label of the destination that the user chose. It outlasts a reload of the design. */
  #chosen = "";
  /** @type {PartElement | undefined} The element that will get the next key. */
  #rebinding;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    this.#router = new KeyRouter(board);
    addEventListener("keydown", (event) => this.#rebind(event), true);
    addEventListener("pointerdown", () => this.#awaitKey(undefined));
    byId("default-keys", HTMLElement).onclick = () => {
      this.#bindings?.restoreDefaults();
      this.#showChange();
    };
  }

  /**
   * Gives the function that names the key of each element.
   * @param {Machine} project
   */
  mount(project) {
    const bindings = (this.#bindings = new Bindings(project));
    const destinations = destinationsOf(project, bindings);
    const choose = (/** @type {string} */ label) => {
      const destination = destinations.get(label);
      this.#router.sendTo(destination);
      set(document.body, { "data-unbound": !destination?.bindings });
    };
    const first = destinations.has(this.#chosen) ? this.#chosen : [...destinations.keys()][0];
    const options = [...destinations.keys()].map((label) => {
      const radio = html("input", { type: "radio", name: "destination", checked: label === first });
      radio.onchange = () => choose((this.#chosen = label));
      return html("label", { class: "row" }, radio, label);
    });
    byId("key-destinations", HTMLElement).replaceChildren(...options);
    set(byId("key-destination-field", HTMLElement), {
      hidden: destinations.size === 1 && first === "Board",
    });
    set(byId("keys", HTMLElement), { hidden: first === "Board" && bindings.elements.length === 0 });
    choose(first);

    const buttons = bindings.elements.map((element) => {
      const button = html("button", { "data-binds": element.name }, element.name, " ", html("kbd"));
      button.onclick = () => this.#awaitKey(element);
      return button;
    });
    byId("key-list", HTMLElement).replaceChildren(...buttons);
    this.#awaitKey(undefined);
    return (/** @type {PartElement} */ element) => bindings.labelOf(element);
  }

  unmount() {
    this.#bindings = this.#rebinding = undefined;
    this.#router.sendTo(undefined);
    set(document.body, { "data-unbound": false });
  }

  /** @param {PartElement | undefined} element */
  #awaitKey(element) {
    this.#rebinding = element;
    const prompt = `Press the key for ${element?.name}. Delete leaves it with none, and Esc cancels.`;
    setText(this.#help, element ? prompt : USUAL_HELP);
    const buttons = byId("key-list", HTMLElement).children;
    this.#bindings?.elements.forEach((each, index) => {
      set(buttons[index], { "aria-pressed": String(each === element) });
      setText(buttons[index].children[0], this.#bindings?.labelOf(each) || "none");
    });
  }

  /** @param {KeyboardEvent} event */
  #rebind(event) {
    if (!this.#rebinding || event.repeat || isShortcut(event)) return;
    if (event.key === "Tab") return this.#awaitKey(undefined);
    event.preventDefault();
    event.stopImmediatePropagation();
    if (event.key !== "Escape") {
      this.#bindings?.bind(this.#rebinding, event.key === "Delete" ? undefined : event);
    }
    this.#showChange();
  }

  #showChange() {
    this.#awaitKey(undefined);
    this.#board.redraw();
  }
}
