// A project's monitor, which stands beside the board and can fill the window.
import { read } from "../connection.js";
import { html, latestOnly, set, setText, whenChanged } from "../dom.js";

/** @import { Look, Part } from "../protocol.js" */

/** @param {boolean} on */
export function fillWindow(on) {
  set(document.body, { "data-filled": on });
}

// A PS/2 keyboard or a button that takes Escape has prevented its default by now.
addEventListener("keydown", (event) => {
  if (event.key === "Escape") setTimeout(() => event.defaultPrevented || fillWindow(false));
});

/**
 * Makes a function that puts the newest picture on the canvas. Pixels that come back in another
 * size are dropped: the mode has changed, and the next look gives the new size.
 * @param {HTMLCanvasElement} canvas
 * @param {string} part
 */
function painter(canvas, part) {
  const context = canvas.getContext("2d", { alpha: false });
  const route = `picture.rgba?part=${encodeURIComponent(part)}`;
  return latestOnly(async (/** @type {Pick<Look, "picture" | "size">} */ { picture, size }) => {
    // This also waits for as long as the page is hidden.
    await new Promise(requestAnimationFrame);
    if (!size) return void set(canvas, { "data-picture": false });
    const [width, height] = size;
    const bytes = await read(route, (response) => response.arrayBuffer());
    if (bytes?.byteLength !== 4 * width * height) return;
    set(canvas, { width, height, "data-picture": picture });
    context?.putImageData(new ImageData(new Uint8ClampedArray(bytes), width, height), 0, 0);
  });
}

/** @type {import("./project.js").Peripheral} */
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
  const node = html(
    "figure",
    { class: "monitor", "data-peripheral": part.name },
    html("div", { class: "glass" }, canvas, reason),
    html("figcaption", { class: "row" }, mode, button),
  );

  const paint = whenChanged(painter(canvas, part.name));
  return {
    node,
    show({ picture, size, text }) {
      setText(reason, size ? "" : text || "No signal");
      setText(mode, size ? text : "");
      paint({ picture, size });
    },
  };
}
