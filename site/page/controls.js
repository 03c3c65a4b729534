// What the site adds to the panel's page.
import { byId, html } from "../../web/dom.js";
import { toast } from "../../web/toast.js";
import { onDrop } from "../editor/uploads.js";
import { keepWork } from "../editor/works.js";
import { shareLink } from "./links.js";

/** @param {string} message */
export const tell = (message) => toast(message, "error");

/** @param {typeof import("./transport.js").send} send */
export function addSiteControls(send) {
  const share = html("button", { class: "when-playing" }, "Share");
  share.onclick = async () => {
    const response = await send("game");
    if (!response.ok) return tell((await response.json()).error);
    await shareLink("./", "game", await response.text()).catch((error) => tell(error.message));
  };
  byId("load", HTMLElement).after(share);
  byId("offline", HTMLElement).textContent = "The simulation is starting again.";
  if (window.parent !== window) return;

  onDrop(window, (work) =>
    work.then(keepWork).then(
      () => location.assign("editor.html"), // It opens the newest work.
      (error) => tell(error.message),
    ),
  );
  byId("machine-list", HTMLElement).before(
    html(
      "p",
      { class: "site-links" },
      html("a", { href: "editor.html" }, "Write your own circuit, or run your FPGA project"),
      html("a", { href: "manual/docs/README.html" }, "Read the manual"),
    ),
  );
}
