// Four handles that are dragged to the corners of a real board. The browser remembers where they are.
import { html, set, svg } from "../dom.js";
import { recall, remember } from "../storage.js";

/** @typedef {[number, number][]} Corners Clockwise from the far left, as shares of the area. */

const NAMES = ["Far left", "Far right", "Near right", "Near left"];
/** @type {Corners} */
const AT_FIRST = [
  [0.25, 0.15],
  [0.75, 0.15],
  [0.75, 0.85],
  [0.25, 0.85],
];
/** @type {Partial<Record<string, [number, number]>>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {unknown} value
 * @returns {value is Corners}
 */
const areCorners = (value) =>
  Array.isArray(value) && value.length === 4 && value.flat().filter(Number.isFinite).length === 8;

/**
 * The CSS transform that takes a square of that size, at the top left, onto the corners.
 * @param {Corners} corners In pixels.
 * @param {number} size
 */
function transformOnto([[ax, ay], [bx, by], [cx, cy], [dx, dy]], size) {
  const [skewX, skewY] = [ax - bx + cx - dx, ay - by + cy - dy];
  const area = (bx - cx) * (dy - cy) - (dx - cx) * (by - cy);
  const g = (skewX * (dy - cy) - (dx - cx) * skewY) / area;
  const h = ((bx - cx) * skewY - skewX * (by - cy)) / area;
  const across = [bx - ax + g * bx, by - ay + g * by, 0, g].map((each) => each / size);
  const down = [dx - ax + h * dx, dy - ay + h * dy, 0, h].map((each) => each / size);
  return `matrix3d(${[...across, ...down, 0, 0, 1, 0, ax, ay, 0, 1].join()})`;
}

export class CornerMarks {
  /** It fills its parent. */
  node = html("div", { class: "corners" });
  /** A square of 512 pixels, which is stretched over the corners. It has the board's grid. */
  sheet = html("div", { class: "sheet" });
  #name;
  #corners;
  #handles;

  /**
   * @param {string} name Under which they are remembered.
   * @param {() => void} onChange Called once a handle has been let go.
   */
  constructor(name, onChange) {
    this.#name = name;
    const saved = recall(name);
    this.#corners = areCorners(saved) ? saved : structuredClone(AT_FIRST);
    this.#handles = NAMES.map((label, index) => this.#handle(label, index, onChange));
    const d = Array.from({ length: 9 }, (_, at) => `M${at},0v8M0,${at}h8`).join("");
    this.sheet.append(
      svg("svg", { viewBox: "0 0 8 8", "aria-hidden": "true" }, svg("path", { d })),
    );
    this.node.append(this.sheet, ...this.#handles);
    new ResizeObserver(() => this.#place()).observe(this.node);
  }

  /**
   * @param {number} width
   * @param {number} height
   * @returns {Corners} In a picture of that size.
   */
  inPixels(width, height) {
    return this.#corners.map(([x, y]) => [x * width, y * height]);
  }

  /**
   * @param {string} label
   * @param {number} index
   * @param {() => void} onChange
   */
  #handle(label, index, onChange) {
    const handle = html("button", { class: "corner" }, html("span", {}, label));
    const moveBy = (/** @type {number[]} */ ...pixels) => {
      const [x, y] = [this.node.clientWidth, this.node.clientHeight].map((size, axis) =>
        Math.min(Math.max(this.#corners[index][axis] + pixels[axis] / size, 0), 1),
      );
      this.#corners[index] = [x, y];
      this.#place();
    };
    const letGo = () => {
      remember(this.#name, this.#corners);
      onChange();
    };
    handle.onpointerdown = (event) => handle.setPointerCapture(event.pointerId);
    handle.onpointermove = ({ pointerId, clientX, clientY }) => {
      const { x, y, width, height } = handle.getBoundingClientRect();
      if (handle.hasPointerCapture(pointerId))
        moveBy(clientX - x - width / 2, clientY - y - height / 2);
    };
    handle.onlostpointercapture = letGo;
    handle.onkeydown = (event) => {
      const step = ARROWS[event.key];
      if (!step) return;
      event.preventDefault();
      event.stopPropagation();
      moveBy(2 * step[0], 2 * step[1]);
      letGo();
    };
    return set(handle, { "aria-label": `${label} corner` });
  }

  #place() {
    const corners = this.inPixels(this.node.clientWidth, this.node.clientHeight);
    corners.forEach(([x, y], index) => (this.#handles[index].style.translate = `${x}px ${y}px`));
    this.sheet.style.transform = transformOnto(corners, 512);
  }
}
