// A machine's board, drawn from its wiring.
import { drawingFor } from "../devices/index.js";
import { showLabels } from "../devices/labels.js";
import { showMarks } from "../devices/marks.js";
import { set, svg, whenChanged } from "../dom.js";
import { Control } from "./controls.js";
import { Keyboard } from "./keyboard.js";
import { narrowLayout, wideLayout } from "./layout.js";
import { drawPcb } from "./pcb.js";
import { HEADING, outline } from "./silkscreen.js";

/** @import { Guide, Look, MachineSummary, Part } from "../protocol.js" */
/** @import { Box, Layout } from "./layout.js" */

const phone = matchMedia("(max-width: 600px)");

/**
 * @param {Part} part
 * @param {Box} box
 * @param {Control[] | undefined} controls Where its controls are collected, if they are to work.
 */
function drawPart(part, { x, y, width, height }, controls) {
  const group = svg("g", { transform: `translate(0 ${HEADING})` });
  const node = svg(
    "g",
    { transform: `translate(${x} ${y})`, "data-part": part.name },
    outline(part, width, height),
    group,
  );
  /** @type {Map<number, Control>} */
  const own = new Map();
  const update = drawingFor(part.kind)({
    part,
    group,
    width,
    height: height - HEADING,
    control(index, area) {
      const halo = svg("rect", { ...area, rx: 7, class: "halo" });
      const handle = svg("g", { class: "control" }, halo);
      group.append(handle);
      if (controls) own.set(index, new Control(handle, part, part.elements[index]));
      return handle;
    },
  });
  controls?.push(...own.values());

  const title = part.caption || part.name;
  set(node, { role: own.size > 0 ? "group" : "img", "aria-label": title });
  const show = whenChanged((/** @type {Look} */ look) => {
    update(look);
    own.forEach((control, index) => control.show(look.levels[index] > 0));
    set(node, { "data-text": look.text });
    if (own.size === 0) set(node, { "aria-label": `${title}: ${look.text.trim() || "dark"}` });
  });
  return { node, show };
}

/**
 * @param {MachineSummary} machine
 * @param {Layout} layout
 * @param {Control[]} [controls]
 */
function drawBoard(machine, layout, controls) {
  const { picture, edge } = drawPcb(layout, machine);
  const parts = machine.board.parts.map((part, i) => drawPart(part, layout.parts[i], controls));
  const viewBox = [edge.x - 2, edge.y - 5, edge.width + 4, edge.height + 8].join(" ");
  const root = svg("svg", { viewBox, class: "board" }, picture, ...parts.map(({ node }) => node));
  return { root, parts };
}

/**
 * A picture of a board that is switched off.
 * @param {MachineSummary} machine
 */
export function drawPreview(machine) {
  return set(drawBoard(machine, wideLayout(machine.board)).root, { "aria-hidden": "true" });
}

export class Board {
  #container;
  /** @type {MachineSummary | undefined} */
  #machine;
  /** @type {ReturnType<typeof drawPart>[]} */
  #parts = [];
  /** @type {Control[]} */
  #controls = [];
  /** @type {Look[]} */
  #looks = [];
  /** @type {Guide | undefined} */
  #guide;
  #keyboard = new Keyboard(() => this.#controls);

  /** @param {HTMLElement} container */
  constructor(container) {
    this.#container = container;
    const letGo = () => this.#controls.forEach((control) => control.letGo());
    for (const leaving of ["blur", "pagehide"]) addEventListener(leaving, letGo);
    phone.addEventListener("change", () => {
      letGo();
      this.#draw();
    });
    new ResizeObserver(() => showLabels(container, this.#guide?.labels ?? [])).observe(container);
  }

  /** @param {MachineSummary} machine */
  mount(machine) {
    this.#machine = machine;
    this.#looks = [];
    this.#guide = undefined;
    this.#draw();
  }

  /** @param {Look[]} looks */
  show(looks) {
    this.#looks = looks;
    looks.forEach((look, index) => this.#parts[index].show(look));
  }

  /**
   * Rings the controls that the person should work next, guards the one that clears the game, and
   * draws over the screen.
   * @param {Guide} guide
   */
  showGuide(guide) {
    this.#guide = guide;
    for (const control of this.#controls) {
      control.node.classList.toggle("next", !guide.busy && guide.controls.includes(control.name));
      control.resets = control.name === guide.reset;
    }
    this.#keyboard.moves = guide.groups.flatMap(({ actions }) => actions.map(({ id }) => id));
    showMarks(this.#container, guide.marks);
    showLabels(this.#container, guide.labels);
  }

  #draw() {
    if (!this.#machine) return;
    const layout = (phone.matches ? narrowLayout : wideLayout)(this.#machine.board);
    this.#controls = [];
    const { root, parts } = drawBoard(this.#machine, layout, this.#controls);
    this.#parts = parts;
    this.#container.replaceChildren(set(root, { role: "group", "aria-label": "The board" }));
    this.show(this.#looks);
    if (this.#guide) this.showGuide(this.#guide);
  }
}
