// The state diagram, with the present state lit.
import { centre } from "../board/layout.js";
import { set, svg } from "../dom.js";
import { routeArrows } from "./arrows.js";

/** @import { Box } from "../board/layout.js" */
/** @import { Inspector, Signals, State } from "../protocol.js" */
/** @import { Arrow } from "./arrows.js" */

const STATE = { width: 116, height: 36 };
const PITCH = { x: 230, y: 104 };

/**
 * @param {State} state
 * @param {Box} box
 */
function drawState({ value, name }, box) {
  const { x, y } = centre(box);
  const size = Math.min(13, 165 / (name.length + 2));
  return svg(
    "g",
    { class: "state", "data-state": value },
    svg("rect", { ...box, rx: box.height / 2 }),
    svg("text", { x, y, "font-size": size }, svg("tspan", {}, `${value} `), name),
  );
}

/**
 * @param {Arrow} arrow
 * @param {string} text
 */
function drawArrow({ points, label }, text) {
  const path = points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");
  return svg(
    "g",
    { class: "arrow" },
    svg("polyline", { points: path, "marker-end": "url(#arrowhead)" }),
    svg("text", centre(label), text),
  );
}

/** @param {Box[]} boxes */
function viewBoxAround(boxes) {
  const left = Math.min(...boxes.map((box) => box.x)) - 8;
  const top = Math.min(...boxes.map((box) => box.y)) - 8;
  const right = Math.max(...boxes.map((box) => box.x + box.width)) + 8;
  const bottom = Math.max(...boxes.map((box) => box.y + box.height)) + 8;
  return `${left} ${top} ${right - left} ${bottom - top}`;
}

/**
 * @param {HTMLElement} pane
 * @param {Inspector} inspector
 * @returns {(signals: Signals) => void}
 */
export function drawDiagram(pane, { states, transitions }) {
  const boxes = states.map(({ column, row }) => ({
    x: column * PITCH.x,
    y: row * PITCH.y,
    ...STATE,
  }));
  const boxOf = (/** @type {number} */ value) => boxes[states.findIndex((s) => s.value === value)];
  const edges = transitions.map(({ from, to, label }) => ({
    from,
    source: boxOf(from),
    target: boxOf(to),
    text: label,
  }));
  const arrows = routeArrows(edges, boxes);

  const arrowNodes = arrows.map((arrow, index) => drawArrow(arrow, edges[index].text));
  const stateNodes = states.map((state, index) => drawState(state, boxes[index]));
  const dots = arrows.flatMap(({ points }) => points.map((p) => ({ ...p, width: 0, height: 0 })));
  const viewBox = viewBoxAround([...boxes, ...dots, ...arrows.map(({ label }) => label)]);
  const root = svg("svg", { viewBox, role: "img", class: "diagram" }, ...arrowNodes, ...stateNodes);
  pane.replaceChildren(root);

  return ({ state }) => {
    stateNodes.forEach((node, i) => node.classList.toggle("present", states[i].value === state));
    arrowNodes.forEach((node, i) => node.classList.toggle("present", edges[i].from === state));
    const name = states.find(({ value }) => value === state)?.name ?? "unnamed";
    set(root, { "aria-label": `State diagram. The chip is in state ${state}, ${name}.` });
  };
}
