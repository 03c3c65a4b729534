// A project's monitor, which stands beside the board and can fill the window.
import { html, set, setText } from "../dom.js";
import { download } from "../files.js";

/** @import { Part, Picture } from "../protocol.js" */

/** @param {boolean} on */
export function fillWindow(on) {
  set(document.body, { "data-filled": on });
}

// A PS/2 keyboard or a button that takes Escape has prevented its default by now.
addEventListener("keydown", (event) => {
  if (event.key === "Escape") setTimeout(() => event.defaultPrevented || fillWindow(false));
});

/**
 * A run's bytes are red, green, blue, and its length less one. So on a little-endian computer, a run
 * with 255 in its top byte is a canvas's opaque pixel.
 * @param {Uint32Array} runs
 * @param {Uint32Array} pixels
 */
function decode(runs, pixels) {
  for (let index = 0, at = 0; index < runs.length; ++index) {
    const pixel = runs[index] | 0xff000000;
    for (const end = at + (runs[index] >>> 24); at <= end; ++at) pixels[at] = pixel;
  }
}

/**
 * Makes a function that puts a picture on the canvas, unless a newer one comes before the browser's
 * next frame.
 * @param {HTMLCanvasElement} canvas
 */
function painter(canvas) {
  const context = canvas.getContext("2d", { alpha: false });
  let image = new ImageData(1, 1);
  /** @type {Picture | undefined} */
  let waiting;
  function paint() {
    if (!waiting) return;
    const { width, height, runs } = waiting;
    waiting = undefined;
    if (width !== image.width || height !== image.height) image = new ImageData(width, height);
    decode(runs, new Uint32Array(image.data.buffer));
    set(canvas, { width, height });
    context?.putImageData(image, 0, 0);
  }
  return (/** @type {Picture} */ picture) => {
    if (!waiting) requestAnimationFrame(paint);
    waiting = picture;
  };
}

/** @type {import("../stage.js").Peripheral} */
export function showMonitor(/** @type {Part} */ part) {
  const canvas = html("canvas", { role: "img", "aria-label": "The monitor's picture" });
  const reason = html("p", { class: "no-signal" });
  const mode = html("span", { class: "mode" });
  const toggle = () => fillWindow(!("filled" in document.body.dataset));
  const button = html(
    "button",
    {},
    html("span", { class: "unless-filled" }, "Fill the window"),
    html("span", { class: "when-filled" }, "Show the board"),
  );
  button.onclick = canvas.ondblclick = toggle;
  const save = html("button", { class: "unless-filled" }, "Screenshot");
  save.onclick = () =>
    download(`picture.png?part=${encodeURIComponent(part.name)}`, "screenshot.png");
  const node = html(
    "figure",
    { class: "monitor", "data-peripheral": part.name },
    html("div", { class: "glass" }, canvas, reason),
    html("figcaption", { class: "row" }, mode, save, button),
  );

  return {
    node,
    showPicture: painter(canvas),
    show({ size, text }) {
      setText(reason, size ? "" : text);
      set(save, { disabled: !size });
      setText(mode, size ? text : "");
    },
  };
}
