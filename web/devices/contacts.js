// Rows of slide switches, which are on when up, and of push buttons.
import { keycap, labels } from "../board/silkscreen.js";
import { svg } from "../dom.js";
import { columns, placed, slab, tint } from "./common.js";

/** @import { Drawing, Site } from "./index.js" */

/** Each body is drawn about the origin, and is this tall. */
const BODY_HEIGHT = 50;

/**
 * @param {Site} site
 * @param {number} bodyWidth
 * @param {() => SVGElement[]} body
 */
function drawRow(site, bodyWidth, body) {
  const { elements } = site.part;
  const labelHeight = elements.some(({ caption }) => caption) ? 25 : 13;
  const keyHeight = elements.some(({ key }) => key) && site.height >= 80 ? 17 : 0;
  const height = site.height - 5;
  const room = height - labelHeight - keyHeight - 2;
  for (const { element, index, x, pitch } of columns(site)) {
    const scale = Math.min(1.2, room / BODY_HEIGHT, (pitch - 4) / bodyWidth);
    site
      .control(index, { x: x - pitch / 2 + 1, y: -2, width: pitch - 2, height: height + 2 })
      .append(
        placed(x, room / 2, scale, ...body()),
        ...labels(element, x, room + 1, pitch),
        ...(keyHeight > 0 ? [keycap(element, x, height - 10)] : []),
      );
  }
  return () => {}; // The style sheet moves a control that is on.
}

/** @type {Drawing} */
export function drawSwitches(site) {
  return drawRow(site, 24, () => [
    slab(24, 48, { fill: "#0006", rx: 3, transform: "translate(1 2)" }),
    slab(23, 47, { fill: "url(#steel)", rx: 2.5, stroke: "#565c61", "stroke-width": 0.7 }),
    slab(15, 38, { fill: "#08090a", rx: 1.5 }),
    svg("rect", { x: -5, y: 4, width: 10, height: 12, rx: 1, fill: "#ff8a3d" }),
    svg(
      "g",
      { class: "slider" },
      slab(15, 20, { fill: "#f1efe8", rx: 2, stroke: "#55595c", "stroke-width": 0.7 }),
      svg("path", { d: "M-5 -4h10M-5 0h10M-5 4h10", stroke: "#a8a79f", "stroke-width": 1.5 }),
    ),
  ]);
}

/** @type {Drawing} */
export function drawButtons(site) {
  const cap = site.part.colour ? tint(site.part.colour).lit : "#23262b";
  const rivets = "M-16.5 -16.5h0M16.5 -16.5h0M-16.5 16.5h0M16.5 16.5h0";
  return drawRow(site, 52, () => [
    svg("path", { d: "M-26 -12h52M-26 12h52", stroke: "#aab0b3", "stroke-width": 5 }),
    slab(45, 45, { fill: "#0006", rx: 5, transform: "translate(1 2)" }),
    slab(44, 44, { fill: "url(#steel)", rx: 4, stroke: "#565c61", "stroke-width": 0.7 }),
    svg("path", { d: rivets, stroke: "#24272b", "stroke-width": 5, "stroke-linecap": "round" }),
    svg("circle", { r: 16.5, class: "well" }),
    svg(
      "g",
      { class: "cap" },
      svg("circle", { r: 15, fill: cap }),
      svg("circle", { r: 15, fill: "url(#gloss)" }),
    ),
  ]);
}
