// The things on a real board that only make it recognisable: chips, headers, ports and lettering.
import { placed, slab, spread } from "../devices/common.js";
import { drawLcd } from "../devices/lcd.js";
import { svg } from "../dom.js";
import { centre } from "./layout.js";
import { print } from "./silkscreen.js";

/** @import { Box } from "./layout.js" */

/** @typedef {(box: Box, label: string) => SVGElement} FixtureDrawing */
/** @typedef {(width: number, height: number) => SVGElement} Face The front of a socket. */

/** From one pin of a header to the next. */
const PIN_PITCH = 13;
const LABEL_HEIGHT = 14;

/**
 * Shapes that were drawn about the origin, in the middle of a box.
 * @param {Box} box
 * @param {SVGElement[]} shapes
 */
function centred(box, ...shapes) {
  return placed(centre(box).x, centre(box).y, 1, ...shapes);
}

/**
 * The same, with a label under the shapes.
 * @param {Box} box
 * @param {string} label
 * @param {SVGElement[]} shapes
 */
function labelled(box, label, ...shapes) {
  return centred(
    box,
    placed(0, -LABEL_HEIGHT / 2, 1, ...shapes),
    print(label, 0, box.height / 2 - 3, { size: 10, room: box.width }),
  );
}

/** @type {FixtureDrawing} */
function drawChip(box, label) {
  const height = box.height - 6;
  const isFpga = height > 50;
  const width = isFpga ? Math.min(box.width - 6, height) : box.width - 6;
  return centred(
    box,
    slab(width + 5, height + 5, { class: "keepout", rx: 4 }),
    slab(width, height, { fill: "#0007", rx: 3, transform: "translate(1.5 2.5)" }),
    slab(width, height, { fill: "url(#epoxy)", rx: 3, stroke: "#4a4f55" }),
    svg("circle", { cx: 7 - width / 2, cy: 7 - height / 2, r: 2.2, fill: "#565c61" }),
    print(label, 0, isFpga ? 5 : 3.5, {
      size: isFpga ? 16 : 10,
      room: width - 14,
      style: "etched",
    }),
  );
}

/**
 * Two rows of sockets, along the box's longer side.
 * @type {FixtureDrawing}
 */
function drawHeader(box, label) {
  const room = { width: box.width - 8, height: box.height - LABEL_HEIGHT };
  const along = Math.max(1, Math.floor(Math.max(room.width, room.height) / PIN_PITCH));
  const [columns, rows] = room.width >= room.height ? [along, 2] : [2, along];
  const holes = spread(columns, PIN_PITCH).flatMap((x) =>
    spread(rows, PIN_PITCH).map((y) => `M${x - 2.5} ${y - 2.5}h5v5h-5z`),
  );
  return labelled(
    box,
    label,
    slab(columns * PIN_PITCH, rows * PIN_PITCH, { fill: "#1b1d20", rx: 1.5, stroke: "#4a4f55" }),
    svg("path", { d: holes.join(""), fill: "#000", stroke: "#8a7440" }),
  );
}

/**
 * The face of a VGA socket: three rows of five holes, between two screws.
 * @type {Face}
 */
function vgaFace(width, height) {
  const holes = spread(3, 7).flatMap((y, row) =>
    spread(5, 10).map((x) => `M${x + (row === 1 ? 2.5 : -2.5)} ${y}h0`),
  );
  return placed(
    0,
    0,
    Math.min(width / 116, height / 38),
    svg("path", {
      d: "M-36 -14h72l-6 28h-60z",
      fill: "#2456c4",
      stroke: "#565c61",
      "stroke-width": 2,
    }),
    svg("path", {
      d: holes.join(""),
      stroke: "#0a1330",
      "stroke-width": 4,
      "stroke-linecap": "round",
    }),
    ...[-48, 48].map((cx) =>
      svg("circle", { cx, r: 4.5, fill: "#24272b", stroke: "#7d8489", "stroke-width": 3 }),
    ),
  );
}

/** @type {Face} */
function roundFace(width, height) {
  const r = 0.4 * Math.min(width, height);
  return svg("circle", { r: 0.75 * r, fill: "#15171a", stroke: "#4a4f55", "stroke-width": r / 2 });
}

/** @type {Face} */
function slotFace(width, height) {
  return slab(0.72 * width, 0.4 * height, { fill: "#15171a", rx: 2 });
}

/**
 * The face of the socket that has this label, and its greatest width as a multiple of its height.
 * @param {string} label
 */
function socketOf(label) {
  if (/VGA/i.test(label)) return { face: vgaFace, aspect: 3.2 };
  if (/PS\/2|audio|video/i.test(label)) return { face: roundFace, aspect: 1.1 };
  return { face: slotFace, aspect: /DVI|HDMI|RS-232/i.test(label) ? 2.8 : 1.8 };
}

/** @type {FixtureDrawing} */
export function drawPort(box, label) {
  const { face, aspect } = socketOf(label);
  const height = Math.max(4, box.height - LABEL_HEIGHT - 2);
  const width = Math.min(box.width - 8, aspect * height);
  return labelled(
    box,
    label,
    slab(width, height, { fill: "#0006", rx: 3, transform: "translate(1 2)" }),
    slab(width, height, { fill: "url(#steel)", rx: 3, stroke: "#565c61", "stroke-width": 0.7 }),
    face(width, height),
  );
}

/** @type {FixtureDrawing} */
function drawLettering(box, label) {
  const size = 0.75 * box.height;
  return centred(box, print(label, 0, 0.36 * size, { size, room: box.width, style: "lettering" }));
}

/** @type {FixtureDrawing} */
function drawUnusedLcd({ x, y, width, height }) {
  const group = svg("g", { class: "unused", transform: `translate(${x} ${y})` });
  drawLcd({ group, width, height });
  return group;
}

/** @type {Record<string, FixtureDrawing>} */
export const FIXTURES = {
  chip: drawChip,
  header: drawHeader,
  lcd: drawUnusedLcd,
  port: drawPort,
  text: drawLettering,
};
