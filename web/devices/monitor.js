// A game's screen: the picture that the program decoded from the chip's pins. Clicks and drags on it
// go back as actions, in the picture's own pixels.
import { print } from "../board/silkscreen.js";
import { read } from "../connection.js";
import { latestOnly, set, svg, whenChanged } from "../dom.js";
import { act } from "../guide/actions.js";

const BEZEL = 9;
/** A pointer that has gone no further than this, in pixels of the picture, is clicking. */
const CLICK_SLACK = 6;
/** A tile of the picture is this many of the board's cells wide. */
const TILE_CELLS = 4;

/**
 * Makes a function that takes the number of each picture, and calls back once the picture can be
 * shown without a flicker.
 * @param {string} part
 * @param {(url: string) => void} show
 */
export function pictureLoader(part, show) {
  let shown = "";
  const load = latestOnly(async (/** @type {number} */ serial) => {
    if (serial === 0) return;
    const url = await read(`picture.png?part=${encodeURIComponent(part)}`, async (response) => {
      const picture = new Image();
      picture.src = URL.createObjectURL(await response.blob());
      await picture.decode();
      return picture.src;
    });
    if (!url) return;
    show(url);
    URL.revokeObjectURL(shown);
    shown = url;
  });
  return whenChanged(load);
}

/**
 * @param {SVGSVGElement} screen
 * @param {number} tile Its size in pixels. A drag carries the round middle of one.
 * @returns {SVGImageElement} The copy of the picture that a drag carries a piece of.
 */
function followPointer(screen, tile) {
  const hole = svg("circle", { r: 0.42 * tile });
  const copy = svg("image", { "clip-path": "url(#carried)", visibility: "hidden" });
  screen.append(svg("clipPath", { id: "carried" }, hole), copy);

  // Firefox leaves the view box out of the matrix of the screen itself, but not out of a child's.
  const space = screen.appendChild(svg("g"));
  const pixelOf = (/** @type {PointerEvent} */ { clientX, clientY }) =>
    new DOMPoint(clientX, clientY).matrixTransform(space.getScreenCTM()?.inverse());
  const middle = (/** @type {number} */ at) => (Math.floor(at / tile) + 0.5) * tile;
  const spell = (/** @type {DOMPoint} */ { x, y }) => [x, y].map(Math.floor).join(",");
  /** @type {DOMPoint | undefined} */
  let start;
  const drop = () => {
    start = undefined;
    copy.setAttribute("visibility", "hidden");
  };

  // Browsers ignore `touch-action` inside an SVG, and would take the drag for a scroll.
  screen.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  screen.onpointerdown = (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    start = pixelOf(event);
    screen.setPointerCapture(event.pointerId);
    set(hole, { cx: middle(start.x), cy: middle(start.y) });
    // It counts as a click at once, so that the board gets ready while a drag is under way.
    act(`stroke ${spell(start)} ${spell(start)}`);
  };
  screen.onpointermove = (event) => {
    if (!start || !event.isPrimary) return;
    const [dx, dy] = [pixelOf(event).x - start.x, pixelOf(event).y - start.y];
    copy.setAttribute("transform", `translate(${dx} ${dy})`);
    if (Math.hypot(dx, dy) > CLICK_SLACK) copy.setAttribute("visibility", "visible");
  };
  screen.onpointerup = (event) => {
    if (!event.isPrimary) return;
    const end = pixelOf(event);
    const { x, y, width, height } = screen.viewBox.baseVal;
    const inside = end.x >= x && end.x < x + width && end.y >= y && end.y < y + height;
    if (
      start &&
      inside &&
      (middle(end.x) !== middle(start.x) || middle(end.y) !== middle(start.y))
    ) {
      act(`stroke ${spell(start)} ${spell(end)}`);
    }
    drop();
  };
  screen.onpointercancel = drop;
  return copy;
}

/** @type {import("./index.js").Drawing} */
export function drawMonitor({ part, group, width, height }) {
  const [viewX, viewY, viewWidth, viewHeight] = part.view;
  const scale = Math.min(
    (width - 10 - 2 * BEZEL) / viewWidth,
    (height - 6 - 2 * BEZEL) / viewHeight,
  );
  const glass = { width: viewWidth * scale, height: viewHeight * scale };
  const [x, y] = [(width - glass.width) / 2, (height - 4 - glass.height) / 2];

  const image = svg("image");
  const screen = svg(
    "svg",
    { x, y, ...glass, viewBox: part.view.join(" "), class: "screen" },
    image,
  );
  const notice = print("", width / 2, height / 2, { size: 18 });
  group.append(
    svg("rect", {
      x: x - BEZEL,
      y: y - BEZEL,
      width: glass.width + 2 * BEZEL,
      height: glass.height + 2 * BEZEL,
      rx: 6,
      fill: "url(#epoxy)",
      stroke: "#3d4147",
    }),
    svg("rect", { x, y, ...glass, fill: "#050607" }),
    screen,
    notice,
  );

  /** @type {SVGImageElement | undefined} Only a screen that is switched on can be worked. */
  let carried;
  const load = pictureLoader(part.name, (href) => {
    carried ??= followPointer(screen, (viewWidth * TILE_CELLS) / part.place[2]);
    for (const each of [image, carried]) {
      set(each, { href, x: viewX, y: viewY, width: viewWidth, height: viewHeight });
    }
  });
  return ({ picture, text }) => {
    set(screen, { visibility: picture === 0 && "hidden" });
    notice.textContent = picture === 0 ? text : "";
    load(picture);
  };
}
