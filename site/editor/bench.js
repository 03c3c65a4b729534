// The board beside the editor, and the requests that the editor makes of its program.
import { Tools } from "./tools.js";

/** @import { Program } from "../page/program.js" */
/** @import { Question } from "../worker/messages.js" */

export class Bench {
  #frame;
  #tools;
  #onWiring;
  #onStop;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  /** @type {Promise<unknown>} */
  #loaded = Promise.resolve();

  /**
   * @param {HTMLIFrameElement} frame
   * @param {object} listener
   * @param {(share: number) => void} listener.onLoading Of Yosys.
   * @param {(text: string) => void} listener.onWiring The board has saved a gamechip.toml.
   * @param {(message: string) => void} listener.onStop The program has ended, and the board is empty.
   */
  constructor(frame, { onLoading, onWiring, onStop }) {
    const dataOf = (/** @type {Event} */ event) => /** @type {MessageEvent} */ (event).data;
    this.#frame = frame;
    this.#tools = new Tools(onLoading);
    this.#onWiring = (/** @type {Event} */ event) => onWiring(dataOf(event));
    this.#onStop = (/** @type {Event} */ event) => {
      onStop(dataOf(event));
      this.restart();
    };
  }

  /** Starts the program anew, as it must be for another design. */
  restart() {
    this.#loaded = new Promise((resolve) =>
      this.#frame.addEventListener("load", resolve, { once: true }),
    );
    this.#last = Promise.resolve();
    this.#frame.contentWindow?.location.replace(`index.html${location.search}`);
  }

  /**
   * Makes a request after those before it, and runs the jobs that it needs. Rejects with a message
   * for the person, or once it is unwanted.
   * @param {string} route
   * @param {object} command
   * @param {AbortSignal} unwanted
   * @param {Question["work"]} [work]
   * @returns {Promise<any>}
   */
  ask(route, command, unwanted, work) {
    const question = { route: `editor/${route}`, method: "POST", body: JSON.stringify(command) };
    const answer = this.#last.then(() => this.#carryOut(question, unwanted, work));
    this.#last = answer.catch(() => {});
    return answer;
  }

  /**
   * @param {Question} question
   * @param {AbortSignal} unwanted
   * @param {Question["work"]} work
   */
  async #carryOut(question, unwanted, work) {
    await this.#loaded;
    /** @type {Program} */
    const program = /** @type {any} */ (this.#frame.contentWindow).gamechip;
    program.addEventListener("wiring", this.#onWiring);
    program.addEventListener("stop", this.#onStop);
    await program.ready;
    unwanted.throwIfAborted();
    let answer = await program.ask({ ...question, work });
    while (answer.job) {
      const finished = await this.#tools.run(answer.job, unwanted);
      unwanted.throwIfAborted();
      answer = await program.ask({ ...question, finished });
    }
    unwanted.throwIfAborted();
    const result = JSON.parse(new TextDecoder().decode(answer.body));
    if (answer.status !== 200) throw new Error(result.error);
    return result;
  }
}
