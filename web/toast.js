// A passing message at the foot of the page.
import { byId, set } from "./dom.js";

const SHOWN_MS = 7000;
const element = byId("toast", HTMLElement);
let timer = 0;

/**
 * @param {string} text
 * @param {"news" | "error"} kind
 */
export function toast(text, kind = "news") {
  set(element, { class: kind }).textContent = text.charAt(0).toUpperCase() + text.slice(1);
  clearTimeout(timer);
  timer = window.setTimeout(dismissToast, SHOWN_MS);
}

export function dismissToast() {
  element.textContent = "";
}

element.addEventListener("click", dismissToast);
