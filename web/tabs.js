// The tabs under the board.
import { byId, set } from "./dom.js";

const list = byId("tabs", HTMLElement);
const tabs = [...list.querySelectorAll("button")];

/** The id of the pane that is showing. */
export function openPane() {
  return document.body.dataset.pane;
}

/** @param {() => void} onChange */
export function offerTabs(onChange) {
  /** @param {HTMLElement} chosen */
  function choose(chosen) {
    for (const tab of tabs) {
      const pane = byId(tab.getAttribute("aria-controls") ?? "", HTMLElement);
      set(tab, { "aria-selected": String(tab === chosen), tabindex: tab === chosen ? 0 : -1 });
      set(pane, { hidden: tab !== chosen, "aria-labelledby": tab.id });
      if (tab === chosen) document.body.dataset.pane = pane.id;
    }
    sessionStorage.setItem("tab", chosen.id);
    onChange();
  }

  tabs.forEach((tab, index) => {
    tab.onclick = () => choose(tab);
    tab.onkeydown = ({ key }) => {
      const wanted = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[key];
      const next = wanted === undefined ? undefined : tabs.at(wanted % tabs.length);
      next?.focus();
      next?.click();
    };
  });
  choose(tabs.find((tab) => tab.id === sessionStorage.getItem("tab")) ?? tabs[0]);
}
