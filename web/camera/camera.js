// A camera that watches a board of real pieces: the webcam, or the table that the program draws.
import { command, queueAction, read } from "../connection.js";
import { pictureLoader } from "../devices/monitor.js";
import { html, latestOnly, set, whenChanged } from "../dom.js";
import { toast } from "../toast.js";
import { CornerMarks } from "./corners.js";
import { Webcam } from "./webcam.js";

/** @import { Look, Part } from "../protocol.js" */

/** @type {string | undefined} The webcam in use, which outlasts a new game; "" for the usual one. */
let chosenWebcam;

/**
 * A drag on the picture moves a piece of the drawn table, and carries a copy of it meanwhile.
 * @param {HTMLImageElement} image
 * @param {HTMLImageElement} carried
 */
function followDrags(image, carried) {
  const pixelOf = (/** @type {PointerEvent} */ { offsetX, offsetY }) =>
    [offsetX, offsetY].map((at) => Math.round((at * image.naturalWidth) / image.clientWidth));
  /** @type {PointerEvent | undefined} */
  let start;
  image.onpointerdown = (event) => {
    start = event;
    image.setPointerCapture(event.pointerId);
    carried.style.clipPath = `circle(3.6% at ${event.offsetX}px ${event.offsetY}px)`;
  };
  image.onpointermove = (event) => {
    if (!start) return;
    carried.style.translate = `${event.clientX - start.clientX}px ${event.clientY - start.clientY}px`;
    carried.hidden = false;
  };
  image.onpointerup = (event) => {
    const end = pixelOf(event);
    const inside = end[0] < image.naturalWidth && end[1] < image.naturalHeight;
    if (start && inside && Math.min(...end) >= 0) queueAction(`drag ${pixelOf(start)} ${end}`);
  };
  image.onlostpointercapture = () => {
    start = undefined;
    carried.hidden = true;
  };
}

/**
 * Passes a screen's pictures to the projector's window, which asks for one when it opens.
 * @param {Part} screen
 * @param {AbortSignal} removal
 * @returns {(serial: number) => void}
 */
function projectorFeed(screen, removal) {
  const channel = new BroadcastChannel("projector");
  const post = latestOnly(async () => {
    const route = `picture.png?part=${encodeURIComponent(screen.name)}`;
    const picture = await read(route, (response) => response.blob());
    if (picture && !removal.aborted) channel.postMessage(picture);
  });
  channel.onmessage = ({ data }) => data === "hello" && post(undefined);
  removal.addEventListener("abort", () => channel.close());
  return whenChanged(post);
}

/** @param {HTMLSelectElement} sources */
async function listWebcams(sources) {
  const devices = await navigator.mediaDevices.enumerateDevices();
  const webcams = devices.filter(({ kind }) => kind === "videoinput");
  if (webcams.length < 2 || sources.length > 2) return;
  sources.append(...webcams.map(({ deviceId, label }) => new Option(label, deviceId)));
  sources.value = chosenWebcam ?? "";
}

/** @type {import("../stage.js").Peripheral} */
export function showCamera(part, parts, removal) {
  const image = html("img", {
    alt: "A drawn table, whose pieces can be dragged",
    draggable: "false",
  });
  const carried = html("img", { alt: "", class: "carried", hidden: true });
  followDrags(image, carried);
  const load = pictureLoader(part.name, (src) => (image.src = carried.src = src));

  const webcam = new Webcam();
  removal.addEventListener("abort", () => webcam.stop());
  const sendCorners = () => queueAction(`corners ${marks.inPixels(...webcam.size)}`);
  const marks = new CornerMarks("camera corners", sendCorners);
  const drawn = html("div", { class: "view" }, image, carried);
  const live = html("div", { class: "view", hidden: true }, webcam.video, marks.node);
  const help = html("p");

  const sources = html("select", { "aria-label": "What the camera sees" });
  sources.append(new Option("A drawn table", "drawn"), new Option("Your webcam", ""));
  async function use(/** @type {string | undefined} */ deviceId) {
    chosenWebcam = deviceId;
    sources.value = deviceId === undefined ? "drawn" : sources.length > 2 ? deviceId : "";
    set(drawn, { hidden: deviceId !== undefined });
    set(live, { hidden: deviceId === undefined });
    help.textContent =
      deviceId === undefined
        ? "Drag the pieces, and drag captured ones off the board."
        : "Drag the marks to the corners of the squares, named as you see them from your seat.";
    if (deviceId === undefined) {
      webcam.stop();
      return void queueAction("drawn-table");
    }
    try {
      await webcam.start(part.name, deviceId);
      if (removal.aborted || chosenWebcam === undefined) return webcam.stop();
      await Promise.all([sendCorners(), listWebcams(sources)]);
    } catch (error) {
      toast(`The webcam cannot be used: ${/** @type {Error} */ (error).message}`, "error");
      await use(undefined);
    }
  }
  sources.onchange = () => use(sources.value === "drawn" ? undefined : sources.value);
  use(chosenWebcam);

  const screen = parts.findIndex(({ kind }) => kind === "monitor");
  const project = projectorFeed(parts[screen], removal);
  const projector = html("button", {}, "Open the projector");
  projector.onclick = () => {
    open("projector.html", "projector", "popup,width=800,height=700");
    command("operate", { control: "PROJECT", on: true });
  };

  return {
    node: html(
      "figure",
      { class: "camera card", "data-peripheral": part.name },
      drawn,
      live,
      html("figcaption", {}, html("div", { class: "row" }, sources, projector), help),
    ),
    show(/** @type {Look} */ look, /** @type {Look[]} */ looks) {
      if (chosenWebcam === undefined) load(look.picture);
      project(looks[screen].picture);
    },
  };
}
