// The projector's window. It stretches the chip's picture, which the panel sends, over a real board.
import { byId, html } from "../dom.js";
import { CornerMarks } from "./corners.js";

const marks = new CornerMarks("projector corners", () => {});
const picture = html("img", { alt: "The computer's pieces" });
marks.sheet.prepend(picture);
document.body.prepend(marks.node);

const channel = new BroadcastChannel("projector");
channel.onmessage = (/** @type {MessageEvent} */ { data }) => {
  if (!(data instanceof Blob)) return;
  URL.revokeObjectURL(picture.src);
  picture.src = URL.createObjectURL(data);
};
channel.postMessage("hello");

byId("full-screen", HTMLElement).onclick = () => document.documentElement.requestFullscreen();
byId("fitted", HTMLElement).onclick = () => document.body.classList.add("fitted");
addEventListener("dblclick", () => document.body.classList.remove("fitted"));
addEventListener("keydown", ({ key }) => key === "f" && document.body.classList.toggle("fitted"));
