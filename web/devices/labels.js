// Prints the guide's labels over the small print of a screen's picture, at a size that can be read.
import { svg } from "../dom.js";

/** @import { Label } from "../protocol.js" */

/** The type is at least this large in the window's pixels, and in the picture's. */
const LEAST_SIZE = { window: 12, picture: 16 };

/**
 * Replaces the labels on a board's screen, if it has one. Call it again when the board is resized.
 * @param {Element} board
 * @param {Label[]} labels
 */
export function showLabels(board, labels) {
  board.querySelector(".labels")?.remove();
  const group = board.querySelector(".screen")?.appendChild(svg("g", { class: "labels" }));
  const scale = group?.getScreenCTM()?.a;
  if (!group || !scale) return;

  const size = Math.max(LEAST_SIZE.window / scale, LEAST_SIZE.picture);
  for (const { x, y, text } of labels) {
    const width = (0.58 * text.length + 0.15) * size;
    group.append(
      svg("rect", { x, y, width, height: 0.95 * size }),
      svg("text", { x: x + width / 2, y: y + 0.84 * size, "font-size": size }, text),
    );
  }
}
