// Finds a way for each arrow of a state diagram, round the states and the arrows before it.
import { centre, overlap } from "../board/layout.js";

/** @import { Box } from "../board/layout.js" */

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{source: Box, target: Box, text: string}} Edge
 * @typedef {{points: Point[], label: Box}} Arrow
 */

const SAMPLES = 64;
/** How far a curve's middle may swing to either side. The gentlest come first. */
const SWINGS = [0, ...[18, 34, 50, 68, 88, 110].flatMap((swing) => [swing, -swing])];
/** How far along an arrow its label may stand. */
const LABEL_PLACES = [0.5, 0.35, 0.65];
/** How many arrows are tried as the first. */
const OPENINGS = 4;
const CHARACTER_WIDTH = 6.6;

/**
 * @param {Point} point
 * @param {Box} box
 * @param {number} margin
 */
function isNear({ x, y }, box, margin) {
  return overlap({ x: x - margin, y: y - margin, width: 2 * margin, height: 2 * margin }, box);
}

/**
 * A parabola between two boxes, or a loop on one.
 * @param {Box} source
 * @param {Box} target
 * @param {number} swing
 */
function curve(source, target, swing) {
  const [from, to] = [centre(source), centre(target)];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  const points = Array.from({ length: SAMPLES + 1 }, (_, index) => {
    const t = index / SAMPLES;
    const bulge = 4 * t * (1 - t) * swing;
    if (length === 0) return { x: from.x - 26 * Math.sin(2 * Math.PI * t), y: from.y - bulge };
    return {
      x: from.x + dx * t + (dy / length) * bulge,
      y: from.y + dy * t - (dx / length) * bulge,
    };
  });
  return points.filter((point) => !isNear(point, source, 2) && !isNear(point, target, 3));
}

/**
 * How much a line would be in the way.
 * @param {Point[]} points
 * @param {Box[]} states
 * @param {Arrow[]} others
 */
function lineClutter(points, states, others) {
  const boxes = [...states, ...others.map((other) => other.label)];
  const lines = others.flatMap((other) => other.points);
  const hits = points.filter((point) => boxes.some((box) => isNear(point, box, 1.5)));
  const touches = points.filter((a) =>
    lines.some((b) => Math.abs(a.x - b.x) < 7 && Math.abs(a.y - b.y) < 7),
  );
  return 90 * hits.length + 15 * touches.length;
}

/**
 * The same for a label.
 * @param {Box} label
 * @param {Box[]} states
 * @param {Arrow[]} others
 */
function labelClutter(label, states, others) {
  const boxes = [...states, ...others.map((other) => other.label)];
  const covered = others.flatMap((other) => other.points.filter((at) => isNear(at, label, 1)));
  return 400 * boxes.filter((box) => overlap(label, box)).length + 45 * covered.length;
}

/**
 * @param {Edge} edge
 * @param {Box[]} states
 * @param {Arrow[]} others
 */
function routeArrow({ source, target, text }, states, others) {
  const width = text.length * CHARACTER_WIDTH + 4;
  const candidates = SWINGS.flatMap((swing) => {
    const points = curve(source, target, swing);
    if (points.length < SAMPLES / 5) return [];
    const lineCost = lineClutter(points, states, others) + Math.abs(swing);
    return LABEL_PLACES.map((share) => {
      const { x, y } = points[Math.floor(share * points.length)];
      const arrow = { points, label: { x: x - width / 2, y: y - 8, width, height: 16 } };
      return {
        arrow,
        cost: lineCost + labelClutter(arrow.label, states, others) + (share === 0.5 ? 0 : 9),
      };
    });
  });
  return candidates.reduce((best, next) => (next.cost < best.cost ? next : best));
}

/**
 * Whichever arrow chooses first may block a better drawing, so the longest take turns at it.
 * The others follow from the shortest, which have the fewest ways to go.
 * @param {Edge[]} edges
 * @param {Box[]} states
 * @returns {Arrow[]} In the order of the edges.
 */
export function routeArrows(edges, states) {
  const length = (/** @type {Edge} */ { source, target }) =>
    Math.hypot(source.x - target.x, source.y - target.y) || Number.MAX_VALUE;
  const byLength = [...edges].sort((a, b) => length(a) - length(b));
  let best = { total: Infinity, arrows: /** @type {Arrow[]} */ ([]) };
  for (const first of byLength.slice(-OPENINGS)) {
    const drawing = { total: 0, arrows: /** @type {Arrow[]} */ ([]) };
    for (const edge of new Set([first, ...byLength])) {
      const { arrow, cost } = routeArrow(edge, states, drawing.arrows.filter(Boolean));
      drawing.arrows[edges.indexOf(edge)] = arrow;
      drawing.total += cost;
    }
    if (drawing.total < best.total) best = drawing;
  }
  return best.arrows;
}
