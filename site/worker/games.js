// Keeps the program's autosave file in the browser. As on a computer, each run has a file and holds
// its lock, and a run that starts takes over the files that nobody has locked.
import { createStore, delMany, entries, set } from "idb-keyval";

const FOLDER = "/games";
const OWN_FILE = `${FOLDER}/games-1.jsonl`;

export class SavedGames {
  #store = createStore(`gamechip games ${new URL(".", location.href).pathname}`, "games");
  #name = `gamechip games ${Math.random()}`;
  #files;
  #kept = "";
  /** @type {IDBValidKey[]} They go once their games are safe under this run's name. */
  #takenOver = [];

  /** @param {any} files Emscripten's file system. */
  constructor(files) {
    this.#files = files;
  }

  /** @param {any} files */
  static async takeOver(files) {
    const games = new SavedGames(files);
    navigator.locks?.request(games.#name, () => new Promise(() => {}));
    try {
      const { held = [] } = (await navigator.locks?.query()) ?? {};
      const left = (await entries(games.#store)).filter(
        ([key]) => !held.some(({ name }) => name === key),
      );
      games.#takenOver = left.map(([key]) => key);
      files.mkdirTree(FOLDER);
      files.writeFile(OWN_FILE, left.map(([, lines]) => lines).join(""));
    } catch {
      // The browser keeps nothing. With a file in the folder's place, the program says so.
      files.writeFile(FOLDER, "");
    }
    return games;
  }

  async keepUp() {
    if (!this.#files.analyzePath(OWN_FILE).exists) return;
    const lines = this.#files.readFile(OWN_FILE, { encoding: "utf8" });
    if (lines === this.#kept) return;
    this.#kept = lines;
    await set(this.#name, lines, this.#store);
    await delMany(this.#takenOver.splice(0), this.#store);
  }
}
