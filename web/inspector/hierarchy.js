// A project's signals, as a tree of its modules with a search. There may be thousands, so rows are
// made only for the modules that are open, and only those rows are kept up to date.
import { search } from "../dialogs.js";
import { html, set, setText } from "../dom.js";

/** @import { Block, Probe, Signals } from "../protocol.js" */
/** @import { WavePane } from "./waves.js" */

/**
 * @typedef {object} Scope An instance of a module.
 * @property {string} path
 * @property {Block} [block]
 * @property {Map<string, Scope>} children
 */

const MOST_ROWS = 300;

/** The user's place in the tree, which outlasts a reload of the design. */
const place = { query: "", /** @type {Map<string, boolean>} */ isOpen: new Map() };

/**
 * Every probe, labelled with its whole path.
 * @param {Block[]} blocks
 */
export const labelledProbes = (blocks) =>
  blocks.flatMap(({ name, probes }) =>
    probes.map((probe) => ({ probe, label: `${name}.${probe.name}` })),
  );

/** @param {Probe} probe */
export const describe = ({ meaning, width }) =>
  [meaning, width > 1 && `${width} bits`].filter(Boolean).join(", ");

/** @param {Block[]} blocks */
function treeOf(blocks) {
  /** @type {Scope} */
  const root = { path: "", children: new Map() };
  for (const block of blocks) {
    let scope = root;
    for (const name of block.name.split(".")) {
      const child = scope.children.get(name) ?? {
        path: `${scope.path}.${name}`,
        children: new Map(),
      };
      scope.children.set(name, child);
      scope = child;
    }
    scope.block = block;
  }
  return root;
}

/**
 * @param {HTMLElement} pane
 * @param {Block[]} blocks
 * @param {WavePane} waves
 * @returns {(signals: Signals) => void}
 */
export function drawHierarchy(pane, blocks, waves) {
  const all = labelledProbes(blocks);
  const tree = treeOf(blocks);
  const list = html("div", { class: "hierarchy" });
  /** @type {string[]} */
  let values = [];
  /** @type {{probe: Probe, value: HTMLElement, toggle: HTMLElement}[]} */
  let cells = [];

  function refresh() {
    cells = cells.filter(({ value }) => value.isConnected);
    for (const { probe, value, toggle } of cells) {
      setText(value, values[probe.id] ?? "");
      set(value, { "data-look": probe.width === 1 && values[probe.id] === "1" && "high" });
      set(toggle, { "aria-pressed": String(waves.has(probe)) });
    }
  }

  /** @param {{probe: Probe, label: string}} signal */
  function row({ probe, label }) {
    const value = html("span", { class: "value" });
    const toggle = html("button", { "aria-label": `Show ${label} as a wave` }, "Wave");
    toggle.onclick = () => {
      waves.toggle(probe);
      refresh();
    };
    cells.push({ probe, value, toggle });
    const name = html("span", { class: "name", title: describe(probe) }, label);
    return html("li", { "data-probe": label }, toggle, name, value);
  }

  /** @param {{probe: Probe, label: string}[]} signals */
  function rows(signals) {
    const more = signals.length - MOST_ROWS;
    return [
      html("ul", {}, ...signals.slice(0, MOST_ROWS).map(row)),
      more > 0 ? html("p", {}, `${more} more signals. Search to find them.`) : "",
    ];
  }

  /**
   * @param {Scope} parent
   * @returns {HTMLElement[]}
   */
  function branches(parent) {
    return [...parent.children].map(([name, scope]) => {
      const { title = "", probes = [] } = scope.block ?? {};
      const note = [name, scope.block?.name].includes(title) ? "" : title;
      const content = html("div");
      const summary = html("summary", {}, name, " ", html("small", {}, note));
      const open = place.isOpen.get(scope.path) ?? (parent === tree && scope.block === blocks[0]);
      const details = html("details", { open }, summary, content);
      details.ontoggle = () => {
        place.isOpen.set(scope.path, details.open);
        const signals = probes.map((probe) => ({ probe, label: probe.name }));
        content.replaceChildren(...(details.open ? [...rows(signals), ...branches(scope)] : []));
        refresh();
      };
      return details;
    });
  }

  const field = html("input", {
    type: "text",
    "aria-label": "Search the signals",
    placeholder: `Search ${all.length.toLocaleString("en")} signals`,
    value: place.query,
    spellcheck: "false",
  });
  function showMatches() {
    place.query = field.value.trim();
    const found = search(all, place.query);
    if (!place.query) list.replaceChildren(...branches(tree));
    else if (found.length > 0) list.replaceChildren(...rows(found));
    else list.replaceChildren(html("p", {}, "No signal has such a name."));
    refresh();
  }
  field.oninput = showMatches;
  field.onkeydown = ({ key }) => void (key === "Escape" && field.blur());
  pane.replaceChildren(field, list);
  showMatches();

  return (signals) => {
    values = signals.values;
    refresh();
  };
}
