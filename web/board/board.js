// A machine's or a project's board, drawn from its wiring.
import { drawingFor, isExternal } from "../devices/index.js";
import { showLabels } from "../devices/labels.js";
import { showMarks } from "../devices/marks.js";
import { set, svg, whenChanged } from "../dom.js";
import { Control } from "./controls.js";
import { Keyboard } from "./keyboard.js";
import { exactLayout, narrowLayout, wideLayout } from "./layout.js";
import { drawPcb, drawRealPcb } from "./pcb.js";
import { phonePieces, wholePieces } from "./pieces.js";
import { HEADING, outline } from "./silkscreen.js";

/** @import { Guide, Look, MachineSummary, PartElement } from "../protocol.js" */
/** @import { Box } from "./layout.js" */
/** @import { Piece } from "./pieces.js" */

/**
 * @typedef {object} Options
 * @property {boolean} [isNarrow]
 * @property {Control[]} [controls] Where the controls are collected, if they are to work.
 * @property {(element: PartElement) => string} [keyOf] Names the key that works an element.
 */

const phone = matchMedia("(max-width: 600px)");

/** @param {PartElement} element */
const ownKey = ({ key }) => key.toUpperCase();

/**
 * @param {Piece} piece
 * @param {Box} box
 * @param {boolean} isProject
 * @param {Options} options
 */
function drawPiece({ part, index, first }, box, isProject, { controls, keyOf = ownKey }) {
  const { x, y, width, height } = box;
  const heading = isProject ? 0 : HEADING; // A real board has no boxes around its parts.
  const group = svg("g", { transform: `translate(0 ${heading})` });
  const node = svg("g", { transform: `translate(${x} ${y})`, "data-part": part.name }, group);
  if (heading > 0) node.prepend(outline(part, width, height));
  /** @type {Map<number, Control>} */
  const own = new Map();
  const update = drawingFor(part)({
    part,
    group,
    width,
    height: height - heading,
    keyOf,
    control(index, area) {
      const halo = svg("rect", { ...area, rx: 7, class: "halo" });
      const handle = svg("g", { class: "control" }, halo);
      group.append(handle);
      const element = part.elements[index];
      const options = { key: keyOf(element), isProject };
      if (controls) own.set(index, new Control(handle, part, element, options));
      return handle;
    },
  });
  controls?.push(...own.values());
  if (isExternal(part)) return { node: set(node, { "aria-hidden": "true" }), show() {} };

  const title = part.caption || part.name;
  set(node, { role: own.size > 0 ? "group" : "img", "aria-label": title });
  const showLook = whenChanged((/** @type {Look} */ look) => {
    const levels = look.levels.slice(first);
    update({ ...look, levels });
    own.forEach((control, index) => control.show(levels[index] > 0));
    set(node, { "data-text": look.text });
    if (own.size === 0) set(node, { "aria-label": `${title}: ${look.text.trim() || "dark"}` });
  });
  return { node, show: (/** @type {Look[]} */ looks) => looks[index] && showLook(looks[index]) };
}

/**
 * @param {MachineSummary} machine
 * @param {Options} options
 */
function drawBoard({ name, title, board, is_project: isProject = false }, options) {
  const pieces = (isProject && options.isNarrow ? phonePieces : wholePieces)(board.parts);
  const isReal = board.fixtures.length > 0 && !options.isNarrow;
  const arrange = isReal ? exactLayout : options.isNarrow ? narrowLayout : wideLayout;
  const layout = arrange({ ...board, parts: pieces.map(({ part }) => part) });
  const { picture, edge } = isReal
    ? drawRealPcb(layout, board.fixtures)
    : drawPcb(layout, { name: isProject ? name : `${name}_chip`, title: board.title || title });
  const parts = pieces.map((piece, i) => drawPiece(piece, layout.parts[i], isProject, options));
  const viewBox = [edge.x - 2, edge.y - 5, edge.width + 4, edge.height + 8].join(" ");
  const root = svg("svg", { viewBox, class: "board" }, picture, ...parts.map(({ node }) => node));
  if (board.colour) {
    root.classList.add("coloured");
    root.style.setProperty("--mask", board.colour);
  }
  return { root, parts };
}

/**
 * A picture of a board that is switched off.
 * @param {MachineSummary} machine
 */
export function drawPreview(machine) {
  return set(drawBoard(machine, {}).root, { "aria-hidden": "true" });
}

export class Board {
  #container;
  /** @type {MachineSummary | undefined} */
  #machine;
  /** @type {ReturnType<typeof drawPiece>[]} */
  #parts = [];
  /** @type {Control[]} */
  #controls = [];
  /** @type {Look[]} */
  #looks = [];
  /** @type {Guide | undefined} */
  #guide;
  /** @type {Options["keyOf"]} */
  #keyOf;
  #keyboard = new Keyboard(() => this.#controls);

  /** @param {HTMLElement} container */
  constructor(container) {
    this.#container = container;
    for (const leaving of ["blur", "pagehide"]) addEventListener(leaving, () => this.letGo());
    phone.addEventListener("change", () => this.redraw());
    new ResizeObserver(() => showLabels(container, this.#guide?.labels ?? [])).observe(container);
  }

  get controls() {
    return this.#controls;
  }

  /**
   * @param {MachineSummary} machine
   * @param {Options["keyOf"]} [keyOf]
   */
  mount(machine, keyOf) {
    this.#keyOf = keyOf;
    this.#machine = machine;
    this.#looks = [];
    this.#guide = undefined;
    this.#draw();
  }

  letGo() {
    for (const control of this.#controls) control.letGo();
  }

  redraw() {
    this.letGo();
    this.#draw();
  }

  /** @param {Look[]} looks */
  show(looks) {
    this.#looks = looks;
    for (const part of this.#parts) part.show(looks);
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
    this.#controls = [];
    const options = { isNarrow: phone.matches, controls: this.#controls, keyOf: this.#keyOf };
    const { root, parts } = drawBoard(this.#machine, options);
    this.#parts = parts;
    this.#container.replaceChildren(set(root, { role: "group", "aria-label": "The board" }));
    this.show(this.#looks);
    if (this.#guide) this.showGuide(this.#guide);
  }
}
