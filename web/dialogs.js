// The dialogs in which a person picks a game or a signal from a list.
import { byId, html, set, setText } from "./dom.js";

const MOST_ROWS = 200;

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
export function listRow(title, detail, choose) {
  const button = html("button", {}, html("span", {}, title), " ", html("small", {}, detail));
  button.onclick = () => {
    closeDialogs();
    choose();
  };
  return html("li", {}, button);
}

/**
 * The items whose labels hold every word of the query, in any letter case.
 * @template {{label: string}} Item
 * @param {Item[]} items
 * @param {string} query
 */
export function search(items, query) {
  const words = query.toLowerCase().split(" ");
  return items.filter(({ label }) => words.every((word) => label.toLowerCase().includes(word)));
}

/**
 * Offers a list of any length. A long one is cut short, and the search reaches the rest.
 * @param {{title: string, plural: string, placeholder: string}} wording
 * @param {{label: string, detail: string, choose: () => void}[]} items
 */
export function pick({ title, plural, placeholder }, items) {
  const field = byId("picker-search", HTMLInputElement);
  const showMatches = () => {
    const found = search(items, field.value);
    const rows = found
      .slice(0, MOST_ROWS)
      .map(({ label, detail, choose }) => listRow(label, detail, choose));
    byId("picker-list", HTMLElement).replaceChildren(...rows);
    const more = found.length > rows.length ? " Search to find the others." : "";
    setText(
      byId("picker-count", HTMLElement),
      `Showing ${rows.length} of ${items.length} ${plural}.${more}`,
    );
  };
  set(field, { "aria-label": `Search the ${plural}`, placeholder }).value = "";
  field.oninput = showMatches;
  showMatches();
  setText(byId("picker-title", HTMLElement), title);
  showDialog("picker");
}
