// Downloads, and loading a saved game.
import { changeGame, request } from "./connection.js";
import { closeDialogs, pick } from "./dialogs.js";
import { byId, html } from "./dom.js";
import { dismissToast, toast } from "./toast.js";

/** @import { GameHeading } from "./protocol.js" */

const LARGEST_FILE_MIB = 32;
const DOWNLOAD_LIFE_MS = 60_000;

/**
 * Unlike a plain link, this shows a refusal as a message instead of saving it as the file.
 * @param {string} route
 * @param {string} [name] The file's name, unless the program gives it one.
 */
export async function download(route, name) {
  const response = await request(route);
  if (!response) return;
  name = response.headers.get("Content-Disposition")?.match(/filename="(.*)"/)?.[1] ?? name;
  const bytes = new Blob([await response.arrayBuffer()], { type: "application/octet-stream" });
  const href = URL.createObjectURL(bytes);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}

/**
 * @param {File} file
 * @param {number} number
 */
function load(file, number) {
  toast(`Playing "${file.name}" into the chip…`);
  return changeGame(`game?name=${encodeURIComponent(file.name)}&number=${number}`, file);
}

/**
 * @param {File} file
 * @param {GameHeading[]} games
 */
function askWhichGame(file, games) {
  const placeholder = "Search by name, event, date or number";
  pick(
    { title: `The games in "${file.name}"`, plural: "games", placeholder },
    games.map(({ title, moves, error }, index) => ({
      label: `${index + 1}. ${title}`,
      detail: error || `${moves} ${moves === 1 ? "move" : "moves"}`,
      choose: () => load(file, index + 1),
    })),
  );
}

/** @param {File} file */
async function open(file) {
  if (file.size > LARGEST_FILE_MIB << 20) {
    toast(`"${file.name}" is larger than the limit of ${LARGEST_FILE_MIB} MiB.`, "error");
    return;
  }
  toast(`Reading "${file.name}"…`);
  const route = `games?name=${encodeURIComponent(file.name)}`;
  const response = await request(route, { method: "POST", body: file });
  if (!response) return;
  const { games } = await response.json();
  dismissToast();
  if (games.length === 1) load(file, 1);
  else askWhichGame(file, games);
}

export function offerFiles() {
  for (const button of document.querySelectorAll("[data-download]")) {
    button.addEventListener("click", () => download(button.getAttribute("data-download") ?? ""));
  }
  const picker = byId("game-file", HTMLInputElement);
  byId("load", HTMLButtonElement).onclick = () => picker.click();
  picker.onchange = () => {
    if (picker.files?.length) open(picker.files[0]);
    picker.value = ""; // So that the same file can be chosen again.
  };
  byId("paste-form", HTMLFormElement).onsubmit = (event) => {
    event.preventDefault();
    closeDialogs();
    open(new File([byId("pasted", HTMLInputElement).value], "the pasted text"));
  };
}
