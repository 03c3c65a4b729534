// Where things go on the board, in the units of its picture.

/** @import { Place, Wiring } from "../protocol.js" */

/**
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {{width: number, height: number, parts: Box[], chip?: Box, oscillator?: Box}} Layout
 */

const CELL = { width: 10, height: 20 };
const CHIP = { width: 140, height: 140 };
const OSCILLATOR = { width: 100, height: 60 };
/** A phone's board is no wider than this, at which its print can still be read. */
const NARROW_WIDTHS = { least: 400, most: 540 };
/** A screen is where the game is played, so it gets more room than a terminal can give it. */
const SCREEN_ZOOM = 1.5;

/** @param {{place: Place}} thing */
export function boxOf({ place: [x, y, width, height] }) {
  return {
    x: x * CELL.width,
    y: y * CELL.height,
    width: width * CELL.width,
    height: height * CELL.height,
  };
}

/** @param {Wiring} wiring */
const partBoxes = (wiring) => wiring.parts.map(boxOf);

/**
 * @param {Box} a
 * @param {Box} b
 */
export function overlap(a, b) {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** @param {Box} box */
export function centre(box) {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/**
 * A place of that size in the middle of the board's roomiest gap, if any is large enough.
 * @param {{width: number, height: number}} size
 * @param {{width: number, height: number}} board
 * @param {Box[]} taken
 */
function findRoom(size, board, taken) {
  /** @type {Box | undefined} */
  let best;
  let mostClearance = -1;
  for (let y = 0; y + size.height <= board.height; y += 10) {
    for (let x = 0; x + size.width <= board.width; x += 10) {
      const clearance = Math.min(
        ...[x, y, board.width - x - size.width, board.height - y - size.height],
        ...taken.map((box) =>
          Math.max(
            ...[box.x - x - size.width, x - box.x - box.width],
            ...[box.y - y - size.height, y - box.y - box.height],
          ),
        ),
      );
      if (clearance > mostClearance) [best, mostClearance] = [{ x, y, ...size }, clearance];
    }
  }
  return best;
}

/**
 * Grows a box about its top left corner, and pushes along whatever lies beyond it.
 * @param {Box} grown
 * @param {Box[]} boxes
 * @param {{width: number, height: number}} board
 */
function enlarge(grown, boxes, board) {
  const [dx, dy] = [grown.width * (SCREEN_ZOOM - 1), grown.height * (SCREEN_ZOOM - 1)];
  for (const box of boxes) {
    if (box.x >= grown.x + grown.width) box.x += dx;
    if (box.y >= grown.y + grown.height) box.y += dy;
  }
  for (const size of [grown, board]) {
    size.width += dx;
    size.height += dy;
  }
}

/**
 * The parts where the wiring puts them, and no more.
 * @param {Wiring} wiring
 * @returns {Layout}
 */
export function exactLayout(wiring) {
  const { width, height } = boxOf({ place: [0, 0, wiring.width, wiring.height] });
  return { width, height, parts: partBoxes(wiring) };
}

/**
 * The parts where the wiring puts them. The chip takes a gap between them, or else a margin.
 * @param {Wiring} wiring
 * @returns {Layout}
 */
export function wideLayout(wiring) {
  const { parts, ...size } = exactLayout(wiring);
  wiring.parts.forEach(({ view }, index) => view[2] > 0 && enlarge(parts[index], parts, size));
  let chip = findRoom(CHIP, size, parts);
  if (!chip) {
    size.height = Math.max(size.height, CHIP.height);
    chip = { x: size.width + CELL.width, y: (size.height - CHIP.height) / 2, ...CHIP };
    size.width = chip.x + chip.width;
  }
  return { ...size, parts, chip, oscillator: findRoom(OSCILLATOR, size, [...parts, chip]) };
}

/**
 * The parts in their order, in centred rows of that width. Short ones pile up beside a tall one.
 * @param {Wiring} wiring
 * @param {number} width
 * @returns {Layout}
 */
function packRows(wiring, width) {
  const parts = partBoxes(wiring);
  /** @type {(Box & {parts: Box[]})[]} */
  const rows = [];
  parts.forEach((box, index) => {
    const isScreen = wiring.parts[index].view[2] > 0;
    if (isScreen) Object.assign(box, { width, height: (box.height * width) / box.width });

    let row = rows.at(-1);
    const last = parts[index - 1];
    const beneath = last && { ...box, x: last.x, y: last.y + last.height };
    if (row && beneath.y + box.height <= row.y + row.height && beneath.x + box.width <= width) {
      Object.assign(box, beneath);
    } else {
      if (!row || row.width + box.width > width) {
        row = { x: 0, y: row ? row.y + row.height : 0, width: 0, height: 0, parts: [] };
        rows.push(row);
      }
      Object.assign(box, { x: row.width, y: row.y });
    }
    row.parts.push(box);
    row.width = Math.max(row.width, box.x + box.width);
    row.height = Math.max(row.height, box.height);
  });

  for (const row of rows) {
    for (const box of row.parts) box.x += (width - row.width) / 2;
  }
  return { width, height: rows.reduce((sum, row) => sum + row.height, 0), parts };
}

/**
 * For a phone: the parts in rows, at the width that leaves the least of the board bare.
 * @param {Wiring} wiring
 * @returns {Layout}
 */
export function narrowLayout(wiring) {
  const least = Math.max(NARROW_WIDTHS.least, ...partBoxes(wiring).map((box) => box.width));
  let best = packRows(wiring, least);
  for (let width = least; width <= NARROW_WIDTHS.most; width += CELL.width) {
    const layout = packRows(wiring, width);
    if (layout.width * layout.height < best.width * best.height) best = layout;
  }
  return best;
}
