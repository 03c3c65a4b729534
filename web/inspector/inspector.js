// Looking inside the chip: pausing, stepping, and the panes that show its signals.
import { command } from "../connection.js";
import { byId, set, setText } from "../dom.js";
import { speedText } from "../speed.js";
import { openPane } from "../tabs.js";
import { drawDiagram } from "./diagram.js";
import { drawHierarchy } from "./hierarchy.js";
import { formatTime } from "./plot.js";
import { drawSignals, ownFirst } from "./signals.js";
import { WavePane } from "./waves.js";

/** @import { Guide, Machine, Signals } from "../protocol.js" */

export class Inspector {
  #secrets = byId("secrets", HTMLInputElement);
  #pause = byId("pause", HTMLButtonElement);
  #waves = new WavePane();
  #paused = false;
  #hertz = 1;
  /** @type {Signals | undefined} */
  #signals;
  /** @type {Partial<Record<string, (signals: Signals, showSecrets: boolean) => void>>} */
  #panes = {};

  constructor() {
    this.#pause.onclick = () => command("pause", { on: !this.#paused });
    byId("resume", HTMLButtonElement).onclick = () => command("pause", { on: false });
    for (const by of ["clock", "tick", "move"]) {
      byId(`step-${by}`, HTMLButtonElement).onclick = () => command("step", { by });
    }
    this.#secrets.onchange = () => this.refresh();
  }

  /** @param {Machine} machine */
  mount(machine) {
    const { inspector } = machine;
    this.#signals = undefined;
    this.#hertz = machine.clock_hz;
    this.#secrets.checked = false;
    const probes = inspector.blocks.flatMap((block) => block.probes);
    set(byId("secrets-field", HTMLElement), { hidden: !probes.some((probe) => probe.secret) });
    const [text, label, title] = machine.is_project
      ? ["1 ms", "Step one millisecond", "Run for a millisecond"]
      : ["Tick", "Step one tick", `Run to the next tick (${inspector.tick})`];
    setText(set(byId("step-tick", HTMLElement), { "aria-label": label, title }), text);
    this.#waves.mount(machine);
    /** @type {ReturnType<typeof drawDiagram> | undefined} Laid out when it is first looked at. */
    let diagram;
    this.#panes = {
      states: (signals) =>
        (diagram ??= drawDiagram(byId("states", HTMLElement), inspector))(signals),
      signals: machine.is_project
        ? drawHierarchy(byId("signals", HTMLElement), inspector.blocks, this.#waves)
        : drawSignals(byId("signals", HTMLElement), ownFirst(inspector.blocks)),
      waves: (signals, showSecrets) => this.#waves.show(signals, showSecrets),
    };
  }

  /** @param {Guide} guide */
  showGuide(guide) {
    const { paused } = guide;
    setText(byId("machine-speed", HTMLElement), paused ? "" : speedText(guide));
    this.#paused = paused;
    setText(this.#pause, paused ? "Run" : "Pause");
    set(byId("paused", HTMLElement), { hidden: !paused });
    this.refresh();
  }

  /** @param {Signals} signals */
  showSignals(signals) {
    this.#signals = signals;
    this.refresh();
  }

  /** Draws only the pane that is open, so that a page that is only played on stays still. */
  refresh() {
    if (!this.#signals || document.hidden) return;
    const { time, clocks } = this.#signals;
    const pane = this.#panes[openPane() ?? ""];
    pane?.(this.#signals, this.#secrets.checked);
    const exactly = `${formatTime(time, this.#hertz)} · clock ${clocks.toLocaleString("en")}`;
    setText(byId("time", HTMLElement), this.#paused ? exactly : pane ? `${time.toFixed(1)} s` : "");
  }
}
