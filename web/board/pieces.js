// What a phone shows of a project's board, which is far wider than the phone.
import { isExternal } from "../devices/index.js";

/** @import { Part } from "../protocol.js" */

/**
 * @typedef {object} Piece A part, or a run of its elements, that is drawn in one place.
 * @property {Part} part With only those elements.
 * @property {number} index Of the whole part, on its board.
 * @property {number} first The index of its first element, in the whole part.
 */

/** In cells. */
const WIDEST = 48;
/** The width and height of a cross of buttons that a thumb can work. */
const CROSS = /** @type {const} */ ([26, 11]);
/** These have one level for each element, so a row of them can be cut anywhere. */
const ROWS = ["buttons", "leds", "switches"];

/**
 * A camera has no place on the board.
 * @param {Part[]} parts
 * @returns {Piece[]}
 */
export const wholePieces = (parts) =>
  parts.map((part, index) => ({ part, index, first: 0 })).filter(({ part }) => part.place[2] > 0);

/**
 * @param {Piece} whole
 * @returns {Piece[]}
 */
function cut({ part, index }) {
  const [x, y, width, height] = part.place;
  const { elements } = part;
  if (part.is_cross) return [{ part: { ...part, place: [x, y, ...CROSS] }, index, first: 0 }];
  const count = ROWS.includes(part.kind) ? Math.ceil(width / WIDEST) : 1;
  if (count === 1) return [{ part, index, first: 0 }];
  const most = Math.ceil(elements.length / count);
  return Array.from({ length: Math.ceil(elements.length / most) }, (_, row) => {
    const some = elements.slice(row * most, (row + 1) * most);
    /** @type {Part["place"]} */
    const place = [x, y, (width * some.length) / elements.length, height];
    return { part: { ...part, elements: some, place }, index, first: row * most };
  });
}

/**
 * Long rows are cut up, and whatever the design does not use is left out. The buttons come first,
 * so that they are in view together with the monitor.
 * @param {Part[]} parts
 */
export function phonePieces(parts) {
  const isUsed = (/** @type {Part} */ { elements }) =>
    elements.length === 0 || elements.some(({ unused }) => !unused);
  const rank = (/** @type {Piece} */ { part }) =>
    part.control === "momentary" ? -1 : part.place[1];
  return wholePieces(parts)
    .flatMap(cut)
    .filter(({ part }) => !isExternal(part) && isUsed(part))
    .sort((a, b) => rank(a) - rank(b));
}
