// What surrounds a project's board: its keys and sound, and its report.
import { command } from "../connection.js";
import { byId, html, set, setText, whenChanged } from "../dom.js";
import { withCode } from "../guide/circuits.js";
import { speedText } from "../speed.js";
import { toast } from "../toast.js";
import { KeysCard } from "./keys.js";
import { Sound } from "./sound.js";

/** @import { Board } from "../board/board.js" */
/** @import { Guide, Look, Machine, Part } from "../protocol.js" */

/** @param {string} sentence */
const listItem = (sentence) => html("li", {}, ...withCode(sentence));

const showDeviceWarnings = whenChanged((/** @type {string[]} */ warnings) => {
  const list = set(byId("device-warnings", HTMLElement), { hidden: warnings.length === 0 });
  list.replaceChildren(...warnings.map(listItem));
});

/**
 * The width of the board's column, where the monitor's is 6fr. A wide board gets more, so that its
 * labels can still be read.
 * @param {import("../protocol.js").Wiring} board
 */
const boardShare = ({ width }) => `${Math.min(Math.max(5, width / 16), 8)}fr`;

export class ProjectView {
  #board;
  #keys;
  #sound = new Sound();
  /** @type {Part[]} */
  #parts = [];

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    this.#keys = new KeysCard(board);
    byId("power", HTMLElement).onclick = () => command("power");
    byId("save-wiring", HTMLElement).onclick = async () => {
      if (await command("save-wiring"))
        toast("Saved gamechip.toml. Edit it to correct the wiring.");
    };
  }

  /** @param {Machine} project */
  mount(project) {
    this.#board.mount(project, this.#keys.mount(project));
    this.#setParts(project.board.parts);
    byId("table", HTMLElement).style.setProperty("--board-share", boardShare(project.board));
    setText(byId("board-title", HTMLElement), project.board.title);
    byId("choice-list", HTMLElement).replaceChildren(...(project.choices ?? []).map(listItem));
    set(byId("proposal", HTMLElement), { hidden: !project.proposal });
    setText(byId("proposal-text", HTMLElement), project.proposal ?? "");
  }

  unmount() {
    this.#keys.unmount();
    this.#setParts([]);
  }

  /** @param {Look[]} looks */
  show(looks) {
    const ofKind = (/** @type {string} */ kind) =>
      looks.filter((_, index) => this.#parts[index]?.kind === kind);
    this.#sound.show(ofKind("buzzer"));
    setText(byId("keys-down", HTMLElement), ofKind("keyboard")[0]?.text ?? "");
  }

  /** @param {Guide} guide */
  showGuide(guide) {
    setText(byId("speed", HTMLElement), speedText(guide));
    setText(byId("project-notice", HTMLElement), guide.notice);
    showDeviceWarnings(guide.device_warnings);
    this.#sound.setRunning(!guide.paused);
  }

  showOffline() {
    this.#sound.setRunning(false);
  }

  /** @param {Part[]} parts */
  #setParts(parts) {
    this.#parts = parts;
    this.#sound.show([]);
  }
}
