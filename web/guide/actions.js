// The one-click actions, which have the program press the board's controls. The moves, the other
// actions and the restarts each have their own place, so no button comes where another kind was.
import { queueAction } from "../connection.js";
import { byId, html, set, whenChanged } from "../dom.js";
import { dismissToast } from "../toast.js";

/** @import { Action, ActionGroup, Guide } from "../protocol.js" */

const panel = byId("actions", HTMLElement);
const others = byId("others", HTMLElement);
const restarts = byId("restarts", HTMLElement);
const allButtons = () =>
  [panel, others, restarts].flatMap((p) => [...p.querySelectorAll("button")]);
/** The action whose presses are being made, if this page asked for it. */
let underWay = "";
let lastClicked = "";

/**
 * Carries out an action or a typed move, after the input before it. The program keeps the queue,
 * and ignores the second half of a double click on a move. Resolves to whether it was taken.
 * @param {string} action
 */
export async function act(action) {
  dismissToast();
  markUnderWay(action);
  const taken = await queueAction(action);
  if (!taken) markUnderWay("");
  return taken;
}

/** @param {string} action */
function markUnderWay(action) {
  underWay = action;
  for (const button of allButtons()) {
    set(button, { "aria-disabled": button.value === action && "true" });
  }
}

/**
 * @param {Action} action
 * @param {string} routine
 */
function actionButton({ id, label, detail, role }, routine) {
  const button = html(
    "button",
    { value: id, class: id === routine ? "action primary" : "action" },
    html("span", {}, label),
    " ",
    html("small", {}, detail),
  );
  // The second half of a double click may land on a button that has only just appeared, and
  // must not restart twice.
  button.onclick = ({ detail }) => {
    const repeats = id === routine || (id === lastClicked && role !== "restart");
    if (detail < 2 || repeats) act((lastClicked = id));
  };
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

/** @type {(Action | undefined)[]} */
let otherSlots = [];

/** An action keeps its slot for as long as it is on offer, and a new one takes the first free slot. */
const showOthers = whenChanged((/** @type {Action[]} */ actions) => {
  otherSlots = otherSlots.map((old) => actions.find(({ id }) => id === old?.id));
  for (const action of actions.filter((each) => !otherSlots.includes(each))) {
    otherSlots[[...otherSlots, undefined].indexOf(undefined)] = action;
  }
  others.replaceChildren(...otherSlots.map((each) => (each ? actionButton(each, "") : html("i"))));
});

const showRestarts = whenChanged((/** @type {Action[]} */ actions) => {
  restarts.replaceChildren(...actions.map((action) => actionButton(action, "")));
});
// A restart does not keep the focus, or a later Enter or Space would clear the next game too.
restarts.addEventListener("click", () => panel.focus({ preventScroll: true }));

const showMoves = whenChanged((/** @type {Pick<Guide, "groups" | "routine">} */ offer) => {
  const groups = offer.groups.filter(({ actions }) => actions.length > 0);
  panel.replaceChildren(...groups.map((group) => actionGroup(group, offer.routine)));
});

/**
 * If the action with the focus has gone, the focus waits on the panel.
 * @param {Guide} guide
 */
function showGroups({ groups, routine, controls, reset }) {
  const focused = allButtons().find((button) => button === document.activeElement);
  const withRole = (/** @type {Action["role"]} */ role) =>
    groups.map((group) => ({ ...group, actions: group.actions.filter((a) => a.role === role) }));
  showMoves({ groups: withRole("move"), routine });
  showOthers(withRole("other").flatMap(({ actions }) => actions));
  showRestarts(withRole("restart").flatMap(({ actions }) => actions));
  restarts.classList.toggle("next", controls.includes(reset));
  markUnderWay(underWay);
  if (!focused || focused.isConnected) return;
  const same = allButtons().find((button) => button.value === focused.value);
  (same && !restarts.contains(same) ? same : panel).focus({ preventScroll: true });
}

/**
 * Nothing until the person is asked for something.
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

/** For a machine that has just been switched on. */
export function forgetSlots() {
  otherSlots = [];
  showOthers([]);
}

/** @param {Guide} guide */
export function showActions(guide) {
  showGroups(guide);
  set(panel, { "aria-busy": String(guide.busy) });
  if (guide.busy) return;

  markUnderWay("");
  if (document.activeElement === panel) nextToFocus(guide)?.focus({ preventScroll: true });
}
