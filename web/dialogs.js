// The dialogs in which a person picks a game from a list.
import { byId, html } from "./dom.js";

/** @param {string} id */
export function showDialog(id) {
  const dialog = byId(id, HTMLDialogElement);
  dialog.onkeydown = (event) => event.stopPropagation(); // The board's keys must not see it.
  dialog.showModal();
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * @param {string} title
 * @param {string} detail
 * @param {() => void} choose
 */
export function gameRow(title, detail, choose) {
  const button = html("button", {}, html("span", {}, title), " ", html("small", {}, detail));
  button.onclick = () => {
    closeDialogs();
    choose();
  };
  return html("li", {}, button);
}
