// What the drawings share: light, and rows of elements.
import { set, svg } from "../dom.js";

/** @import { Site } from "./index.js" */

/** @type {Record<string, {dark: string, lit: string, core: string}>} */
const TINTS = {
  red: { dark: "#4d1f1c", lit: "#ff3324", core: "#ffc2ad" },
  green: { dark: "#24452b", lit: "#3dff62", core: "#e2ffe0" },
  amber: { dark: "#52401a", lit: "#ffb019", core: "#fff3c9" },
  blue: { dark: "#213a57", lit: "#47b0ff", core: "#e0f3ff" },
};

/**
 * A lamp's colours: when it is off, when it is on, and at its brightest spot.
 * @param {string} colour
 */
export function tint(colour) {
  return TINTS[colour] ?? TINTS.red;
}

/**
 * A group that is dark until `shine` is called on it.
 * @param {SVGElement[]} shapes
 */
export function light(...shapes) {
  return svg("g", { opacity: 0 }, ...shapes);
}

/**
 * A level is a share of the light, which the eye sees on a curve: a faint ghost is plain to see.
 * @param {SVGElement} lamp
 * @param {number} level From 0 to 255.
 */
export function shine(lamp, level) {
  set(lamp, { opacity: ((level / 255) ** 0.6).toFixed(2) });
}

/**
 * The glow around a lit lamp.
 * @param {string} colour
 * @param {number} cx
 * @param {number} cy
 * @param {number} r
 */
export function glow(colour, cx, cy, r) {
  return svg("circle", { cx, cy, r, fill: `url(#glow-${colour in TINTS ? colour : "red"})` });
}

/**
 * Shares a site's width among its elements.
 * @param {Site} site
 */
export function columns({ part, width }) {
  const margin = 6;
  const pitch = (width - 2 * margin) / part.elements.length;
  return part.elements.map((element, index) => ({
    element,
    index,
    pitch,
    x: margin + pitch * (index + 0.5),
  }));
}

/**
 * All that is drawn for an element. It is dimmed if the design does not use the element.
 * @param {import("../protocol.js").PartElement} element
 * @param {SVGElement[]} shapes
 */
export function dimmedIfUnused({ unused }, ...shapes) {
  return svg("g", { class: unused && "unused" }, ...shapes);
}

/**
 * Puts shapes that were drawn about the origin in their place.
 * @param {number} x
 * @param {number} y
 * @param {number} scale
 * @param {SVGElement[]} shapes
 */
export function placed(x, y, scale, ...shapes) {
  return svg("g", { transform: `translate(${x} ${y}) scale(${scale})` }, ...shapes);
}

/**
 * Offsets that are evenly spaced about zero.
 * @param {number} count
 * @param {number} pitch
 */
export function spread(count, pitch) {
  return Array.from({ length: count }, (_, index) => (index - (count - 1) / 2) * pitch);
}

/**
 * A rectangle about the origin.
 * @param {number} width
 * @param {number} height
 * @param {import("../dom.js").Attributes} attributes
 */
export function slab(width, height, attributes) {
  return svg("rect", { x: -width / 2, y: -height / 2, width, height, ...attributes });
}
