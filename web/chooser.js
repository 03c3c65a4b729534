// The opening page: a card for each machine.
import { drawPreview } from "./board/board.js";
import { command } from "./connection.js";
import { byId, html } from "./dom.js";

/** @import { MachineSummary } from "./protocol.js" */

/**
 * @param {MachineSummary} machine
 * @param {boolean} isOn
 */
function card(machine, isOn) {
  const button = html(
    "button",
    { class: "machine card", "data-machine": machine.name },
    drawPreview(machine),
    html("strong", {}, machine.title),
    html("span", { class: "summary" }, machine.summary),
    html("span", { class: "go" }, isOn ? "Back to your game" : "Switch on"),
  );
  button.onclick = async () => {
    if (isOn || (await command("open", { machine: machine.name }))) location.hash = "";
  };
  return html("li", {}, button);
}

/**
 * @param {MachineSummary[]} machines
 * @param {MachineSummary | null} present The one that is switched on.
 */
export function showMachines(machines, present) {
  const cards = machines.map((machine) => card(machine, machine.name === present?.name));
  byId("machine-list", HTMLElement).replaceChildren(...cards);
  byId("chooser-note", HTMLElement).textContent = present
    ? `${present.title} is on. If you switch another one on, Undo brings its game back.`
    : "Each is a real circuit, simulated clock by clock on a virtual board.";
}
