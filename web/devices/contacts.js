// Rows of slide switches, which are on when up, and rows or crosses of push buttons.
import { keycap, labels, print } from "../board/silkscreen.js";
import { svg } from "../dom.js";
import { columns, dimmedIfUnused, placed, slab, tint } from "./common.js";

/** @import { Drawing, Site } from "./index.js" */

/** Each body is drawn about the origin, and is this tall. */
const BODY_HEIGHT = 50;
const BUTTON_WIDTH = 52;
/** The column and the row of each button of a cross: up, left, centre, right and down. */
const CROSS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [2, 1],
  [1, 2],
];

/**
 * @param {Site} site
 * @param {number} bodyWidth
 * @param {() => SVGElement[]} body
 */
function drawRow(site, bodyWidth, body) {
  const { elements } = site.part;
  const labelHeight = elements.some(({ caption }) => caption) ? 25 : 13;
  const keyHeight = elements.some(site.keyOf) && site.height >= 80 ? 17 : 0;
  const height = site.height - 5;
  const room = height - labelHeight - keyHeight - 2;
  for (const { element, index, x, pitch } of columns(site)) {
    const scale = Math.min(1.2, room / BODY_HEIGHT, (pitch - 4) / bodyWidth);
    site
      .control(index, { x: x - pitch / 2 + 1, y: -2, width: pitch - 2, height: height + 2 })
      .append(
        dimmedIfUnused(
          element,
          placed(x, room / 2, scale, ...body()),
          ...labels(element, x, room + 1, pitch),
        ),
        keycap(keyHeight > 0 ? site.keyOf(element) : "", x, height - 10),
      );
  }
  return () => {}; // The style sheet moves a control that is on.
}

/**
 * A cross is too tight for keys under the names, so each button has its key on its cap.
 * @param {Site} site
 * @param {() => SVGElement[]} body
 */
function drawCross(site, body) {
  const [width, height] = [site.width / 3, site.height / 3];
  const room = height - 13;
  const scale = Math.min(1.2, room / BODY_HEIGHT, (width - 4) / BUTTON_WIDTH);
  site.part.elements.forEach((element, index) => {
    const [left, top] = [CROSS[index][0] * width, CROSS[index][1] * height];
    const [x, y] = [left + width / 2, top + room / 2];
    const key = print(site.keyOf(element), 0, 4.5, { size: 20, room: 28, style: "keycap" });
    site
      .control(index, { x: left, y: top - 1, width, height })
      .append(
        dimmedIfUnused(
          element,
          placed(x, y, scale, ...body(), key),
          print(element.name, x, top + room + 9, { room: width }),
        ),
      );
  });
  return () => {};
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
  const body = () => [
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
  ];
  return site.part.is_cross ? drawCross(site, body) : drawRow(site, BUTTON_WIDTH, body);
}
