// A project's serial terminal. What the design sends is shown as text, and keys go out as typed.
import { isShortcut } from "../board/keyboard.js";
import { command } from "../connection.js";
import { html, setText } from "../dom.js";

/** @type {Record<string, string>} What a VT100 sends for the keys that are no characters. */
const SEQUENCES = {
  Enter: "\r",
  Backspace: "\b",
  Delete: "\x7f",
  Escape: "\x1b",
  ArrowUp: "\x1b[A",
  ArrowDown: "\x1b[B",
  ArrowRight: "\x1b[C",
  ArrowLeft: "\x1b[D",
};

/**
 * @param {string} part
 * @param {string} text
 */
const send = (part, text) => command("type", { part, text });

/**
 * Sends a key, if a terminal has it.
 * @param {string} part
 * @param {KeyboardEvent} event
 */
export function typeKey(part, event) {
  const text = event.key.length === 1 ? event.key : SEQUENCES[event.key];
  if (!text || isShortcut(event)) return;
  event.preventDefault();
  send(part, text);
}

/** @param {string} part */
function inputField(part) {
  const field = html("input", {
    type: "text",
    "aria-label": "Type into the terminal",
    placeholder: "Type or paste here: each key is sent at once",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  field.onkeydown = (event) => typeKey(part, event);
  field.onpaste = (event) => {
    event.preventDefault();
    send(part, event.clipboardData?.getData("text").replace(/\r?\n/g, "\r") ?? "");
  };
  // A phone's keyboard does not name its keys, and only changes the field.
  field.oninput = () => {
    send(part, field.value);
    field.value = "";
  };
  return field;
}

/** @type {import("../stage.js").Peripheral} */
export function showTerminal({ name, takes_keys: takesKeys }) {
  const screen = html("pre", { role: "log", "aria-label": "The terminal's text", tabindex: 0 });
  const node = html("div", { class: "terminal", "data-peripheral": name }, screen);
  if (takesKeys) node.append(inputField(name));
  return {
    node,
    show({ text }) {
      if (text === screen.textContent) return;
      const isAtEnd = screen.scrollHeight - screen.scrollTop - screen.clientHeight < 20;
      setText(screen, text);
      if (isAtEnd) screen.scrollTop = screen.scrollHeight;
    },
  };
}
