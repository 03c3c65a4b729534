// A row of LEDs, of one colour or of red, green and blue.
import { labels } from "../board/silkscreen.js";
import { set, svg } from "../dom.js";
import { columns, dimmedIfUnused, glow, light, placed, shine, slab, tint } from "./common.js";

/** @import { Drawing, Site } from "./index.js" */

/**
 * One LED about the origin, 18 units across.
 * @param {string} colour
 */
function led(colour) {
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

/** An LED of any colour about the origin. Its lamp shines in the colour of its `fill`. */
function rgbLed() {
  const lamp = light(
    svg("circle", { r: 11, filter: "url(#bloom)" }),
    svg("circle", { r: 3.5, fill: "#fffc" }),
  );
  const shapes = [
    slab(21, 21, { fill: "#dcdad2", rx: 2, stroke: "#0009" }),
    svg("circle", { r: 8, fill: "#8b8d88" }),
    lamp,
  ];
  return { shapes, lamp };
}

/**
 * Gives the lamps of the row.
 * @param {Site} site
 * @param {() => {shapes: SVGElement[], lamp: SVGElement}} drawOne
 */
function drawLamps(site, drawOne) {
  const { part, group, height } = site;
  const labelHeight = part.elements.some(({ caption }) => caption) ? 30 : 18;
  const y = Math.min((height - labelHeight) / 2, 15);
  return columns(site).map(({ element, x, pitch }) => {
    const { shapes, lamp } = drawOne();
    const scale = Math.min(1, pitch / 26, y / 10);
    group.append(
      dimmedIfUnused(element, placed(x, y, scale, ...shapes), ...labels(element, x, 2 * y, pitch)),
    );
    return lamp;
  });
}

/** @type {Drawing} */
export function drawLeds(site) {
  const lamps = drawLamps(site, () => led(site.part.colour));
  return ({ levels }) => lamps.forEach((lamp, index) => shine(lamp, levels[index]));
}

/** @type {Drawing} */
export function drawRgbLeds(site) {
  const lamps = drawLamps(site, rgbLed);
  return ({ levels }) =>
    lamps.forEach((lamp, index) => {
      const channels = levels.slice(3 * index, 3 * index + 3);
      const brightest = Math.max(...channels);
      const hue = channels.map((level) => Math.round((255 * level) / (brightest || 1)));
      shine(set(lamp, { fill: `rgb(${hue.join(" ")})` }), brightest);
    });
}
