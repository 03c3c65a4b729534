// The machine's settings, such as the opponent. Changing one switches the machine on afresh.
import { command } from "./connection.js";
import { byId, html } from "./dom.js";
import { toast } from "./toast.js";

/** @import { Machine, Setting } from "./protocol.js" */

const form = byId("settings", HTMLElement);

/**
 * A closed list would take an arrow or a character as a choice, and so start a new game. The list
 * gives up the focus instead, and the key goes on to the board. Space or Alt+Down opens the list.
 * @param {HTMLSelectElement} select
 * @param {KeyboardEvent} event
 */
function ignoreStrayKey(select, event) {
  const isArrow = /^(Arrow|Page|Home$|End$)/.test(event.key) && !event.altKey;
  if (isArrow) event.preventDefault();
  if (isArrow || /^\S$/.test(event.key)) select.blur();
}

/**
 * @param {Machine} machine
 * @param {Setting} setting
 */
function field(machine, { name, label, value, choices }) {
  const select = html(
    "select",
    { id: `setting-${name}`, title: "Changing this starts a new game" },
    ...choices.map((choice) => html("option", { value: choice.value }, choice.label)),
  );
  // The command line can give a value that is not on offer, such as a player with options.
  if (!choices.some((choice) => choice.value === value)) {
    select.prepend(html("option", { value, disabled: true }, value));
  }
  select.value = select.dataset.inForce = value;
  select.onkeydown = (event) => ignoreStrayKey(select, event);
  select.onchange = async () => {
    select.blur();
    if (await command("open", { machine: machine.name, settings: { [name]: select.value } })) {
      toast("The machine was switched on afresh, for a new game.");
    } else {
      select.value = select.dataset.inForce ?? value;
    }
  };
  return html("div", { class: "field" }, html("label", { for: select.id }, label), select);
}

/** @param {Machine} machine */
export function showSettings(machine) {
  form.replaceChildren(...machine.settings.map((setting) => field(machine, setting)));
}

/**
 * Shows a setting that was changed on the board, and leaves alone one that is being chosen.
 * @param {Record<string, string>} values
 */
export function followSettings(values) {
  for (const [name, value] of Object.entries(values)) {
    const select = document.getElementById(`setting-${name}`);
    if (select instanceof HTMLSelectElement && select.dataset.inForce !== value) {
      select.value = select.dataset.inForce = value;
    }
  }
}
