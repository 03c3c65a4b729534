// Downloads, and loading a saved game.
import { request } from "./connection.js";
import { byId, html } from "./dom.js";
import { toast } from "./toast.js";

const LARGEST_GAME_BYTES = 1 << 20;
const DOWNLOAD_LIFE_MS = 60_000;

/**
 * Unlike a plain link, this shows a refusal as a message instead of saving it as the file.
 * @param {string} route
 */
async function download(route) {
  const response = await request(route);
  if (!response) return;
  const name = response.headers.get("Content-Disposition")?.match(/filename="(.*)"/)?.[1];
  const bytes = new Blob([await response.arrayBuffer()], { type: "application/octet-stream" });
  const href = URL.createObjectURL(bytes);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}

/** @param {File} file */
async function load(file) {
  if (file.size > LARGEST_GAME_BYTES) {
    toast(`"${file.name}" is larger than the limit of 1 MiB.`, "error");
    return;
  }
  toast(`Playing "${file.name}" into the chip…`);
  const route = `game?name=${encodeURIComponent(file.name)}`;
  const response = await request(route, { method: "POST", body: file });
  if (!response) return;
  toast((await response.json()).message);
  location.hash = "";
}

export function offerFiles() {
  for (const button of document.querySelectorAll("[data-download]")) {
    button.addEventListener("click", () => download(button.getAttribute("data-download") ?? ""));
  }
  const picker = byId("game-file", HTMLInputElement);
  byId("load", HTMLButtonElement).onclick = () => picker.click();
  picker.onchange = () => {
    if (picker.files?.length) load(picker.files[0]);
    picker.value = ""; // So that the same file can be chosen again.
  };
}
