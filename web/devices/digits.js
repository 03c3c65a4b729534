// Seven-segment digits behind a dark window.
import { labels } from "../board/silkscreen.js";
import { svg } from "../dom.js";
import { columns, light, placed, shine, tint } from "./common.js";

/** A digit is drawn about the origin, in a box of this size. */
const DIGIT = { width: 66, height: 100 };
const ACROSS = "l4.5 -4.5h27l4.5 4.5l-4.5 4.5h-27z";
const DOWN = "l4.5 4.5v27l-4.5 4.5l-4.5 -4.5v-27z";
/** From a to g. */
const SEGMENTS = [
  `M-18 -38${ACROSS}`,
  `M19 -37${DOWN}`,
  `M19 1${DOWN}`,
  `M-18 38${ACROSS}`,
  `M-19 1${DOWN}`,
  `M-19 -37${DOWN}`,
  `M-18 0${ACROSS}`,
];

/** @type {import("./index.js").Drawing} */
export function drawDigits(site) {
  const { part, group, width, height } = site;
  const { dark, lit, core } = tint(part.colour);
  const labelHeight = part.elements.some(({ caption }) => caption) ? 32 : 21;
  const glass = { x: 9, y: 1, width: width - 18, height: height - labelHeight - 2, rx: 4 };
  group.append(svg("rect", { ...glass, fill: "#0e0b0b", stroke: "#3a3d40", "stroke-width": 2 }));

  const lamps = columns({ ...site, width: width - 12 }).flatMap(({ element, x, pitch }) => {
    const unlit = svg("path", { d: SEGMENTS.join(""), fill: dark, opacity: 0.4 });
    const segments = SEGMENTS.map((d) =>
      light(
        svg("path", { d, fill: lit, filter: "url(#bloom)" }),
        svg("path", { d, fill: core, "fill-opacity": 0.3 }),
      ),
    );
    const scale = Math.min(pitch / DIGIT.width, glass.height / DIGIT.height);
    const slanted = svg("g", { transform: "skewX(-6)" }, unlit, ...segments);
    group.append(
      placed(x + 6, glass.y + glass.height / 2, scale, slanted),
      ...labels(element, x + 6, height - labelHeight + 3, pitch),
    );
    return segments;
  });
  group.append(svg("rect", { ...glass, fill: "url(#glass)" }));
  return ({ levels }) => lamps.forEach((lamp, index) => shine(lamp, levels[index]));
}
