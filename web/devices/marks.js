// Draws the guide's marks over a screen's picture: the last move, and the move that a hint gives.
import { svg } from "../dom.js";

/** @import { Mark } from "../protocol.js" */

const LAST_MOVE_COLOUR = "#ffd84a";
const HINT_COLOUR = "#3fe0ff";

/**
 * A frame round each square of the move. The frame is dashed where the piece no longer is.
 * @param {Mark} mark
 */
function frames({ path, square_size: size }) {
  return path.map(([x, y], index) =>
    svg("rect", {
      x: x - size / 2,
      y: y - size / 2,
      width: size,
      height: size,
      fill: "none",
      stroke: LAST_MOVE_COLOUR,
      "stroke-width": size / 16,
      "stroke-dasharray": index < path.length - 1 && size / 8,
    }),
  );
}

/**
 * An arrow along the move, over a dark outline that keeps it clear on any colour.
 * @param {Mark} mark
 */
function arrow({ path, square_size: size }) {
  const [[fromX, fromY], [x, y]] = path.slice(-2);
  const back = Math.atan2(fromY - y, fromX - x);
  const barb = (/** @type {number} */ turn) =>
    [x + 0.35 * size * Math.cos(back + turn), y + 0.35 * size * Math.sin(back + turn)].join();
  const d = `M${path.join(" L")} M${barb(-0.55)} L${x},${y} L${barb(0.55)}`;
  const line = { d, fill: "none", "stroke-linecap": "round", "stroke-linejoin": "round" };
  return [
    svg("path", { ...line, stroke: "#000", "stroke-width": size / 6 }),
    svg("path", { ...line, stroke: HINT_COLOUR, "stroke-width": size / 9 }),
  ];
}

/**
 * Replaces the marks on a board's screen, if it has one.
 * @param {Element} board
 * @param {Mark[]} marks
 */
export function showMarks(board, marks) {
  for (const old of board.querySelectorAll("[data-mark]")) old.remove();
  for (const mark of marks) {
    const shapes = mark.kind === "hint" ? arrow(mark) : frames(mark);
    board.querySelector(".screen")?.append(svg("g", { "data-mark": mark.kind }, ...shapes));
  }
}
