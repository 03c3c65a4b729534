// The drawing of each kind of device. A new kind is a file here and a line in the table.
import { print } from "../board/silkscreen.js";
import { drawBar } from "./bar.js";
import { drawBuzzer } from "./buzzer.js";
import { drawButtons, drawSwitches } from "./contacts.js";
import { drawDigits } from "./digits.js";
import { drawKeypad } from "./keypad.js";
import { drawLcd } from "./lcd.js";
import { drawLeds, drawRgbLeds } from "./leds.js";
import { drawMatrix } from "./matrix.js";
import { drawMonitor } from "./monitor.js";
import { drawSocket } from "./socket.js";
import { drawText } from "./text.js";

/** @import { Box } from "../board/layout.js" */
/** @import { Look, Part, PartElement } from "../protocol.js" */

/**
 * @typedef {object} Site Where a part goes, below its heading. A cell is 10 by 20 units.
 * @property {Part} part
 * @property {SVGGElement} group What to draw into. Its origin is at the top left.
 * @property {number} width
 * @property {number} height
 * @property {(element: PartElement) => string} keyOf The name of the key that works it, if any.
 * @property {(index: number, area: Box) => SVGGElement} control Adds a group in which to draw an
 *   element that can be worked, by pointer or keyboard. It has the class "on" while it is on.
 */

/**
 * @callback Drawing Draws a part that is switched off.
 * @param {Site} site
 * @returns {(look: Look) => void} Shows each new look.
 */

/** @type {Record<string, Drawing>} */
const DRAWINGS = {
  bar: drawBar,
  buttons: drawButtons,
  buzzer: drawBuzzer,
  digits: drawDigits,
  fifo: drawLeds,
  keypad: drawKeypad,
  lcd: drawLcd,
  leds: drawLeds,
  matrix: drawMatrix,
  monitor: drawMonitor,
  rgb_leds: drawRgbLeds,
  switches: drawSwitches,
  text: drawText,
};

/** @type {Drawing} */
function drawAsText({ group, width, height }) {
  return ({ text }) =>
    group.replaceChildren(print(text, width / 2, height / 2, { room: width, style: "undrawn" }));
}

/**
 * Whether the part stands beside the board, which has only its socket.
 * @param {Part} part
 */
export function isExternal({ kind, view }) {
  return ["camera", "keyboard", "terminal"].includes(kind) || (kind === "monitor" && view[2] === 0);
}

/** @param {Part} part */
export function drawingFor(part) {
  return isExternal(part) ? drawSocket : (DRAWINGS[part.kind] ?? drawAsText);
}
