// An 8x8 matrix with a red and a green LED behind each dot.
import { svg } from "../dom.js";
import { glow, light, placed, shine, slab, tint } from "./common.js";

const SIDE = 8;
const PITCH = 30;

/**
 * Amber is what the two LEDs make together. It is drawn smaller than either alone, so that a grid
 * or a frame in it stays behind the picture.
 * @param {string} colour
 */
function dot(colour) {
  const { lit, core } = tint(colour);
  if (colour === "amber") return light(svg("circle", { r: 7, fill: lit }));
  return light(
    glow(colour, 0, 0, 27),
    svg("circle", { r: 12, fill: lit }),
    svg("circle", { r: 5.5, fill: core }),
  );
}

/** @type {import("./index.js").Drawing} */
export function drawMatrix({ group, width, height }) {
  const size = SIDE * PITCH + 10;
  const dots = Array.from({ length: SIDE * SIDE }, (_, index) => ({
    x: ((index % SIDE) - (SIDE - 1) / 2) * PITCH,
    y: (Math.floor(index / SIDE) - (SIDE - 1) / 2) * PITCH,
    lamps: ["red", "green", "amber"].map(dot),
  }));
  group.append(
    placed(
      width / 2,
      (height - 5) / 2,
      Math.min(width - 18, height - 14) / size,
      slab(size, size, { fill: "#101113", rx: 4, stroke: "#3a3f44" }),
      ...dots.map(({ x, y }) => svg("circle", { cx: x, cy: y, r: 12, fill: "#2a2c2f" })),
      ...dots.map(({ x, y, lamps }) => placed(x, y, 1, ...lamps)),
    ),
  );
  return ({ levels }) =>
    dots.forEach(({ lamps }, index) => {
      const [red, green] = [levels[2 * index], levels[2 * index + 1]];
      const both = Math.min(red, green);
      [red - both, green - both, both].forEach((level, lamp) => shine(lamps[lamp], level));
    });
}
