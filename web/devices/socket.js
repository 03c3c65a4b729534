// The socket of a device that stands beside the board, such as a monitor.
import { drawPort } from "../board/fixtures.js";

/** @type {import("./index.js").Drawing} */
export function drawSocket({ part, group, width, height }) {
  group.append(drawPort({ x: 0, y: 0, width, height }, part.caption || part.name));
  return () => {};
}
