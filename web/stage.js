// The parts that stand beside the board: a project's monitor and terminal, and a camera.
import { showCamera } from "./camera/camera.js";
import { isExternal } from "./devices/index.js";
import { byId, set } from "./dom.js";
import { fillWindow, showMonitor } from "./project/monitor.js";
import { showTerminal } from "./project/terminal.js";

/** @import { Look, Part, Picture } from "./protocol.js" */

/**
 * @typedef {object} PeripheralView
 * @property {HTMLElement} node
 * @property {(look: Look, all: Look[]) => void} show
 * @property {(picture: Picture) => void} [showPicture]
 */

/**
 * @callback Peripheral Builds the view of a part that stands beside the board.
 * @param {Part} part
 * @param {Part[]} all
 * @param {AbortSignal} removal Tells it that it has left the stage.
 * @returns {PeripheralView}
 */

/** @type {Partial<Record<string, Peripheral>>} */
const PERIPHERALS = { camera: showCamera, monitor: showMonitor, terminal: showTerminal };

export class Stage {
  /** @type {(PeripheralView | undefined)[]} One for each part. */
  #views = [];
  #removal = new AbortController();

  /** @param {Part[]} parts */
  mount(parts) {
    this.#removal.abort();
    this.#removal = new AbortController();
    this.#views = parts.map((part) =>
      isExternal(part) ? PERIPHERALS[part.kind]?.(part, parts, this.#removal.signal) : undefined,
    );
    const nodes = this.#views.flatMap((view) => view?.node ?? []);
    const stage = set(byId("stage", HTMLElement), { hidden: nodes.length === 0 });
    stage.replaceChildren(...nodes);
    if (!stage.querySelector(".monitor")) fillWindow(false);
  }

  /** @param {Look[]} looks */
  show(looks) {
    this.#views.forEach((view, index) => view?.show(looks[index], looks));
  }

  /** @param {Picture} picture */
  showPicture(picture) {
    this.#views[picture.part]?.showPicture?.(picture);
  }
}
