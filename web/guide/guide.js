// What stands beside the board: the facts, what to do next, typed moves, hints and the log.
import { command } from "../connection.js";
import { byId, html, set, setText, whenChanged } from "../dom.js";
import { forgetSlots, showActions } from "./actions.js";
import { showEntry } from "./entry.js";
import { forgetHeights, keepHeights } from "./heights.js";

/** @import { Fact, Guide } from "../protocol.js" */

const hintButton = byId("ask-hint", HTMLButtonElement);
const autoContinue = byId("auto-continue", HTMLInputElement);
const autoContinueField = byId("auto-continue-field", HTMLElement);
const bounce = byId("bounce", HTMLInputElement);
const bounceText = byId("bounce-text", HTMLElement);
const log = byId("log", HTMLOListElement);

hintButton.onclick = () => command("hint");
autoContinue.onchange = () => command("auto-continue", { on: autoContinue.checked });
bounce.oninput = () => setText(bounceText, `${bounce.value} ms`);
bounce.onchange = () => command("bounce", { ms: bounce.valueAsNumber });

const showFacts = whenChanged((/** @type {Fact[]} */ facts) => {
  const tiles = facts.map(({ label, value, active }) =>
    html(
      "div",
      { class: value.length > 8 && "long", "aria-current": active && "true" },
      html("dt", {}, label),
      html("dd", {}, value),
    ),
  );
  byId("facts", HTMLElement).replaceChildren(...tiles);
});

/** Keeps the lines that are there already, so that a screen reader says only the new ones. */
const showLog = whenChanged((/** @type {string[]} */ lines) => {
  let kept = 0;
  while (kept < lines.length && log.children[kept]?.textContent === lines[kept]) ++kept;
  while (log.children.length > kept) log.lastChild?.remove();
  log.append(...lines.slice(kept).map((line) => html("li", {}, line)));
});

const showAutoContinue = whenChanged((/** @type {boolean} */ on) => (autoContinue.checked = on));

const showBounce = whenChanged((/** @type {number} */ milliseconds) => {
  bounce.valueAsNumber = milliseconds;
  setText(bounceText, `${Number(milliseconds.toFixed(3))} ms`);
});

export function resetGuide() {
  forgetSlots();
  forgetHeights();
  // Auto-continue is offered only once the machine has shown that it has a use for it.
  set(autoContinueField, { hidden: true });
}

/** @param {Guide} guide */
export function showGuide(guide) {
  if (guide.routine || guide.auto_continue) set(autoContinueField, { hidden: false });
  showFacts(guide.facts);
  for (const name of /** @type {const} */ (["prompt", "warning", "notice", "hint"])) {
    setText(byId(name, HTMLElement), guide[name]);
  }
  showActions(guide);
  showEntry(guide.entry);
  set(hintButton, { "aria-disabled": !guide.can_hint && "true" });
  showAutoContinue(guide.auto_continue);
  showBounce(guide.bounce_ms);
  showLog(guide.log);
  keepHeights();
}
