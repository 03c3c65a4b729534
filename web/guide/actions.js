// The one-click actions, which have the program press the board's controls.
import { command } from "../connection.js";
import { byId, html, set, whenChanged } from "../dom.js";
import { dismissToast } from "../toast.js";

/** @import { Action, ActionGroup, Guide } from "../protocol.js" */

const panel = byId("actions", HTMLElement);
/** The action whose presses are being made, if this page asked for it. */
let underWay = "";
let busy = false;
/** @type {((goAhead: boolean) => void) | undefined} Wakes the action that waits its turn. */
let waiting;

/**
 * Carries out an action or a typed move, after the presses that are under way. Asking again for
 * the one under way, as a double click does, is ignored. Resolves to whether it was taken.
 * @param {string} action
 */
export async function act(action) {
  if (action === underWay) return false;
  waiting?.(false);
  if (busy && !(await new Promise((resolve) => (waiting = resolve)))) return false;
  dismissToast();
  markUnderWay(action);
  const taken = await command("act", { action });
  if (!taken) markUnderWay("");
  return taken;
}

/** @param {string} action */
function markUnderWay(action) {
  underWay = action;
  for (const button of panel.querySelectorAll("button")) {
    set(button, { "aria-disabled": button.value === action && "true" });
  }
}

/**
 * @param {Action} action
 * @param {string} routine
 */
function actionButton({ id, label, detail }, routine) {
  const button = html(
    "button",
    { value: id, class: id === routine ? "action primary" : "action" },
    html("span", {}, label),
    " ",
    html("small", {}, detail),
  );
  // The second half of a double click may land on a button that has only just appeared.
  button.onclick = ({ detail }) => (detail < 2 || id === routine) && act(id);
  return button;
}

/**
 * @param {ActionGroup} group
 * @param {string} routine
 */
function actionGroup({ title, columns, actions }, routine) {
  const buttons = actions.map((action) => actionButton(action, routine));
  const grid = html("div", { class: columns > 2 ? "grid" : "grid wide" }, ...buttons);
  grid.style.setProperty("--columns", String(columns));
  return html("div", { role: "group", "aria-label": title }, html("h2", {}, title), grid);
}

/** If the action with the focus has gone, the focus waits on the panel. */
const showGroups = whenChanged((/** @type {Pick<Guide, "groups" | "routine">} */ offer) => {
  const focused = panel.querySelector("button:focus")?.getAttribute("value");
  panel.replaceChildren(...offer.groups.map((group) => actionGroup(group, offer.routine)));
  markUnderWay(underWay);
  if (!focused) return;
  const same = [...panel.querySelectorAll("button")].find((button) => button.value === focused);
  (same ?? panel).focus({ preventScroll: true });
});

/**
 * Nothing until the person is asked for something, or Enter could land on "New game".
 * @param {Guide} guide
 */
function nextToFocus({ routine, entry, controls }) {
  const buttons = [...panel.querySelectorAll("button")];
  if (routine) return buttons.find((button) => button.value === routine);
  if (entry && !buttons.some((button) => button.value === entry)) {
    // Not after a click or a touch: the field would take the hotkeys, or raise a phone's keyboard.
    return panel.matches(":focus-visible") ? byId("entry", HTMLElement) : undefined;
  }
  return entry || controls.length > 0 ? buttons[0] : undefined;
}

/** @param {Guide} guide */
export function showActions(guide) {
  showGroups({ groups: guide.groups, routine: guide.routine });
  busy = guide.busy;
  set(panel, { "aria-busy": String(busy) });
  if (busy) return;

  markUnderWay("");
  waiting?.(true);
  if (document.activeElement === panel) nextToFocus(guide)?.focus({ preventScroll: true });
}
