// Seven-segment digits behind a dark window.
import { labels } from "../board/silkscreen.js";
import { set, svg } from "../dom.js";
import { columns, dimmedIfUnused, light, placed, shine, tint } from "./common.js";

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
const POINT = "M25 39a4 4 0 1 0 8 0a4 4 0 1 0 -8 0";

/** @type {import("./index.js").Drawing} */
export function drawDigits(site) {
  const { part, group, width, height } = site;
  const { dark, lit, core } = tint(part.colour);
  const labelHeight = part.elements.some(({ caption }) => caption) ? 32 : 21;
  const glass = { x: 9, y: 1, width: width - 18, height: height - labelHeight - 2, rx: 4 };
  group.append(svg("rect", { ...glass, fill: "#0e0b0b", stroke: "#3a3d40", "stroke-width": 2 }));

  const drawLamp = (/** @type {string} */ d) =>
    light(
      svg("path", { d, fill: lit, filter: "url(#bloom)" }),
      svg("path", { d, fill: core, "fill-opacity": 0.3 }),
    );
  const digits = columns({ ...site, width: width - 12 }).map(({ element, x, pitch }) => {
    const unlit = svg("path", { d: SEGMENTS.join(""), fill: dark, opacity: 0.4 });
    const segments = SEGMENTS.map(drawLamp);
    const point = drawLamp(POINT);
    const unlitPoint = svg("path", { d: POINT, fill: dark, opacity: 0.4, display: "none" });
    const scale = Math.min(pitch / DIGIT.width, glass.height / DIGIT.height);
    const slanted = svg("g", { transform: "skewX(-6)" }, unlit, unlitPoint, ...segments, point);
    group.append(
      dimmedIfUnused(
        element,
        placed(x + 6, glass.y + glass.height / 2, scale, slanted),
        ...labels(element, x + 6, height - labelHeight + 3, pitch),
      ),
    );
    return { segments, point, unlitPoint };
  });
  group.append(svg("rect", { ...glass, fill: "url(#glass)" }));

  // The points' levels come after those of all the segments, and only if the points are wired.
  const lamps = [
    ...digits.flatMap(({ segments }) => segments),
    ...digits.map(({ point }) => point),
  ];
  return ({ levels }) => {
    lamps.forEach((lamp, index) => shine(lamp, levels[index] ?? 0));
    const display = levels.length < lamps.length && "none";
    for (const { unlitPoint } of digits) set(unlitPoint, { display });
  };
}
