// A row of LEDs.
import { labels } from "../board/silkscreen.js";
import { svg } from "../dom.js";
import { columns, glow, light, placed, shine, slab, tint } from "./common.js";

/**
 * One LED about the origin, 18 units across.
 * @param {string} colour
 */
export function led(colour) {
  const { dark, lit, core } = tint(colour);
  const lamp = light(
    glow(colour, 0, 0, 22),
    svg("circle", { r: 7.5, fill: lit }),
    svg("circle", { r: 4.2, fill: core }),
  );
  const shapes = [
    slab(23, 6, { fill: "#aab0b3", rx: 1 }),
    svg("circle", { r: 9, fill: dark, stroke: "#0009" }),
    svg("circle", { r: 7.5, fill: "url(#gloss)" }),
    lamp,
  ];
  return { shapes, lamp };
}

/** @type {import("./index.js").Drawing} */
export function drawLeds(site) {
  const { part, group, height } = site;
  const labelHeight = part.elements.some(({ caption }) => caption) ? 30 : 18;
  const y = Math.min((height - labelHeight) / 2, 15);
  const lamps = columns(site).map(({ element, x, pitch }) => {
    const { shapes, lamp } = led(part.colour);
    const scale = Math.min(1, pitch / 26, y / 10);
    group.append(placed(x, y, scale, ...shapes), ...labels(element, x, 2 * y, pitch));
    return lamp;
  });
  return ({ levels }) => lamps.forEach((lamp, index) => shine(lamp, levels[index]));
}
