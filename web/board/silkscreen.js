// The white print on the board.
import { svg } from "../dom.js";

/** @import { Part, PartElement } from "../protocol.js" */

/** The width of a character of the board's typeface, in ems. */
const ADVANCE = 0.61;
/** The height that a part's heading takes. */
export const HEADING = 20;

/**
 * A line of print, centred on x, and made smaller if it would be wider than `room`.
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {{size?: number, room?: number, style?: string}} options
 */
export function print(text, x, y, { size = 11, room = Infinity, style = "" } = {}) {
  const fitted = Math.min(size, room / (ADVANCE * Math.max(text.length, 1)));
  return svg("text", { x, y, "font-size": fitted, class: `print ${style}` }, text);
}

/**
 * An element's name, with what it does beneath. They take 24 units from `top`.
 * @param {PartElement} element
 * @param {number} x
 * @param {number} top
 * @param {number} room
 */
export function labels({ name, caption }, x, top, room) {
  return [
    print(name, x, top + 10, { room: room - 3 }),
    print(caption, x, top + 22, { room: room - 3, style: "caption" }),
  ];
}

/**
 * A picture of the keyboard's key that works an element, centred on x and y.
 * @param {string} key What is printed on it. Without that, nothing is drawn.
 * @param {number} x
 * @param {number} y
 */
export function keycap(key, x, y) {
  if (!key) return svg("g");
  const size = 9.5;
  const width = 14 + (key.length - 1) * size * ADVANCE;
  const outline = svg("rect", { x: x - width / 2, y: y - 7, width, height: 14, rx: 3 });
  return svg("g", { class: "keycap" }, outline, print(key, x, y + 3.5, { size }));
}

/**
 * The box around a part, with its heading let into the top edge.
 * @param {Part} part
 * @param {number} width
 * @param {number} height
 */
export function outline(part, width, height) {
  const text = part.caption.toUpperCase();
  const size = 10;
  const gap = text ? Math.min(width - 18, text.length * size * ADVANCE + 10) : 0;
  const [left, top, right, bottom] = [3, 10, width - 3, height - 1];
  const path =
    `M${(width + gap) / 2} ${top}H${right - 5}q5 0 5 5V${bottom - 5}q0 5 -5 5` +
    `H${left + 5}q-5 0 -5 -5V${top + 5}q0 -5 5 -5H${(width - gap) / 2}`;
  return svg(
    "g",
    { "aria-hidden": "true" },
    svg("rect", { x: 3, y: 3, width: width - 6, height: height - 4, rx: 5, class: "keepout" }),
    svg("path", { d: path, class: "outline" }),
    print(text, width / 2, top + 3.5, { size, room: gap - 6 }),
  );
}
