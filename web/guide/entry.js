// The field in which a move is typed.
import { byId, set } from "../dom.js";
import { dismissToast } from "../toast.js";
import { act } from "./actions.js";

const field = byId("entry", HTMLInputElement);
const touchScreen = matchMedia("(pointer: coarse)");

byId("entry-form", HTMLFormElement).onsubmit = async (event) => {
  event.preventDefault();
  const typed = field.value;
  if (!typed.trim()) return;
  // The next move may be typed before the program answers. A refused move comes back to be mended.
  field.value = "";
  const taken = await act(typed.trim());
  if (!taken) field.value ||= typed;
  else if (touchScreen.matches) field.blur(); // The on-screen keyboard would hide the answer.
};
field.addEventListener("keydown", ({ key }) => key === "Escape" && field.blur());

/**
 * Takes over a move that is being typed outside the field. The key that is going down lands here.
 * @param {string} typedBefore
 */
export function beginMove(typedBefore) {
  dismissToast();
  field.value = typedBefore;
  field.focus();
}

/**
 * The field is never disabled, which would take the focus from someone who plays by typing.
 * @param {string} example Empty while no move can be typed.
 */
export function showEntry(example) {
  set(field, { placeholder: example ? `Type a move, like ${example}` : "Type a move" });
  if (example) set(field, { inputmode: /^\d+$/.test(example) && "numeric" });
}
