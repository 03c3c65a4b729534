// The bare board: its laminate, the FPGA, the copper to each part, and the fittings at its edges.
import { slab, spread } from "../devices/common.js";
import { svg } from "../dom.js";
import { FIXTURES } from "./fixtures.js";
import { boxOf, centre } from "./layout.js";
import { print } from "./silkscreen.js";

/** @import { Box, Layout } from "./layout.js" */

/**
 * @param {{x: number, y: number}} point
 * @param {SVGElement[]} children
 */
function at({ x, y }, ...children) {
  return svg("g", { transform: `translate(${x} ${y})` }, ...children);
}

/**
 * Parallel tracks that run straight, then at 45 degrees, then straight again.
 * @param {Box} source
 * @param {Box} target
 */
function tracks(source, target) {
  const [from, to] = [centre(source), centre(target)];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const slant = Math.min(Math.abs(dx), Math.abs(dy));
  const [slantX, slantY] = [slant * Math.sign(dx), slant * Math.sign(dy)];
  const [runX, runY] = [(dx - slantX) / 2, (dy - slantY) / 2];
  const d = `M${from.x} ${from.y}l${runX} ${runY}l${slantX} ${slantY}l${runX} ${runY}`;
  // Ever narrower strokes of copper and of gap keep the tracks parallel through the bends.
  return [27, 23, 17, 13, 7, 3].map((width, index) =>
    svg("path", { d, "stroke-width": width, class: index % 2 ? "track gap" : "track" }),
  );
}

/** @param {{x: number, y: number}} point */
function capacitor(point) {
  return at(point, slab(11, 5, { fill: "#c9cdd0", rx: 1 }), slab(6, 5, { fill: "#a9814f" }));
}

/**
 * @param {Box} box
 * @param {string} name
 */
function chip(box, name) {
  const legs = spread(18, 5).map((offset) => `M${offset} -58V58M-58 ${offset}H58`);
  return at(
    centre(box),
    slab(122, 122, { class: "keepout", rx: 12 }),
    svg("path", { d: legs.join(""), stroke: "#c4c9cc", "stroke-width": 2.4 }),
    slab(102, 102, { fill: "#0007", rx: 4, transform: "translate(1.5 2.5)" }),
    slab(100, 100, { fill: "url(#epoxy)", rx: 3, stroke: "#3d4147" }),
    svg("circle", { cx: -39, cy: -39, r: 3.5, fill: "#101113", stroke: "#3d4147" }),
    print("FPGA", 0, -2, { size: 22, style: "etched" }),
    print(name, 0, 16, { size: 10, room: 88, style: "etched" }),
    ...[-30, 0, 30].map((x) => capacitor({ x, y: -66 })),
  );
}

/** @param {Box} box */
function oscillator(box) {
  return at(
    centre(box),
    slab(58, 28, { fill: "#0006", rx: 14, transform: "translate(1 2)" }),
    slab(56, 26, { fill: "url(#steel)", rx: 13, stroke: "#6d7378" }),
    slab(48, 18, { fill: "none", rx: 9, stroke: "#fff8" }),
    print("CLK", 0, 3.5, { size: 10, style: "stamped" }),
    ...[-8, 8].map((y) => capacitor({ x: 40, y })),
  );
}

/**
 * The USB socket and the power light, along the top edge.
 * @param {Box} edge
 */
function power(edge) {
  return at(
    { x: edge.x + edge.width - 92, y: edge.y },
    svg("rect", { x: -19, y: -4, width: 38, height: 24, rx: 3, fill: "url(#steel)" }),
    svg("path", { d: "M-19 0h38M0 0v7l3 2v3l-3 2v6", fill: "none", stroke: "#6d7378" }),
    print("USB", 36, 19, { size: 9 }),
    svg("circle", { cx: -42, cy: 15, r: 10, fill: "url(#glow-amber)" }),
    svg("rect", { x: -46, y: 12.5, width: 8, height: 5, rx: 1, fill: "#fffbe6" }),
    print("PWR", -64, 19, { size: 9 }),
  );
}

/** @param {Box} edge */
function mountingHoles({ x, y, width, height }) {
  return [x + 15, x + width - 15].flatMap((cx) =>
    [y + 15, y + height - 15].map((cy) => svg("circle", { cx, cy, r: 7, class: "hole" })),
  );
}

/**
 * A real board, on which all but the laminate and its holes is a fixture.
 * @param {Layout} layout
 * @param {import("../protocol.js").Fixture[]} fixtures
 * @returns {{picture: SVGElement, edge: Box}}
 */
export function drawRealPcb(layout, fixtures) {
  const edge = { x: -26, y: -8, width: layout.width + 52, height: layout.height + 14 };
  const picture = svg(
    "g",
    { "aria-hidden": "true" },
    svg("rect", { ...edge, rx: 12, class: "laminate" }),
    ...mountingHoles(edge),
    ...fixtures.map((fixture) => FIXTURES[fixture.kind](boxOf(fixture), fixture.label)),
  );
  return { picture, edge };
}

/**
 * A board of our own design.
 * @param {Layout} layout
 * @param {{name: string, title: string}} machine
 * @returns {{picture: SVGElement, edge: Box}}
 */
export function drawPcb(layout, machine) {
  const side = layout.chip ? 28 : 8;
  const foot = layout.chip ? 22 : 12;
  const edge = {
    x: -side,
    y: -30,
    width: layout.width + 2 * side,
    height: layout.height + 30 + foot,
  };
  const picture = svg("g", { "aria-hidden": "true" });
  picture.append(svg("rect", { ...edge, rx: 12, class: "laminate" }));

  if (layout.chip) {
    const source = layout.chip;
    const targets = layout.oscillator ? [layout.oscillator, ...layout.parts] : layout.parts;
    picture.append(...targets.flatMap((box) => tracks(source, box)), chip(source, machine.name));
    picture.append(...mountingHoles(edge));
  }
  if (layout.oscillator) picture.append(oscillator(layout.oscillator));
  picture.append(power(edge), print(machine.title, 6, -9, { size: 15, style: "brand" }));
  return { picture, edge };
}
