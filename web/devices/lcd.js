// A character display of two lines of sixteen.
import { svg } from "../dom.js";
import { placed, slab } from "./common.js";

const LINES = 2;
const COLUMNS = 16;
/** From one character to the next. */
const PITCH = { x: 12, y: 21 };
const GLASS = { width: COLUMNS * PITCH.x + 10, height: LINES * PITCH.y + 8 };
const BEZEL = 6;

/** @param {number} code */
function glyph(code) {
  return code >= 0x20 && code <= 0x7e ? String.fromCharCode(code) : "?";
}

/**
 * @param {Pick<import("./index.js").Site, "group" | "width" | "height">} site
 * @returns {(look: import("../protocol.js").Look) => void}
 */
export function drawLcd({ group, width, height }) {
  const outer = { width: GLASS.width + 2 * BEZEL, height: GLASS.height + 2 * BEZEL };
  const places = Array.from({ length: LINES * COLUMNS }, (_, index) => ({
    x: ((index % COLUMNS) - (COLUMNS - 1) / 2) * PITCH.x,
    y: (Math.floor(index / COLUMNS) - (LINES - 1) / 2) * PITCH.y,
  }));
  const letters = places.map(({ x, y }) => svg("text", { x, y: y + 6 }));
  const ink = { fill: "#14230a", "font-size": 17, "font-weight": "bold", "text-anchor": "middle" };
  group.append(
    placed(
      width / 2,
      (height - 5) / 2,
      Math.min((width - 14) / outer.width, (height - 9) / outer.height),
      slab(outer.width, outer.height, { fill: "#15171a", rx: 4, stroke: "#3a3f44" }),
      slab(GLASS.width, GLASS.height, { fill: "#a6cf45", rx: 2 }),
      ...places.map(({ x, y }) => placed(x, y, 1, slab(10.6, 18.5, { fill: "#0000000f" }))),
      svg("g", ink, ...letters),
    ),
  );
  return ({ levels }) =>
    letters.forEach((letter, index) => letter.replaceChildren(glyph(levels[index])));
}
