// One run of the program, in a worker. A worker that falls silent is ended.

/** @import { Answer, FromWorker, Options, Question } from "../worker/messages.js" */

const PATIENCE_SECONDS = 30;

export class Program extends EventTarget {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {Map<number, {resolve: (answer: Answer) => void, reject: (error: Error) => void}>} */
  #waiting = new Map();
  #questions = 0;
  #silentSeconds = 0;
  #watchdog = 0;
  #onStop;
  /** @type {Error | undefined} */
  #end;
  /** @type {Promise<void>} */
  ready;

  /**
   * @param {Options} options
   * @param {(data: string | ArrayBuffer) => void} onData
   * @param {(cause: string) => void} onStop
   */
  constructor(options, onData, onStop) {
    super();
    this.#onStop = onStop;
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#stop(`it failed (${event.message ?? "as it loaded"})`);
    };
    this.ready = new Promise((resolve) => {
      this.#worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
        this.#silentSeconds = 0;
        if (data.kind === "ready") resolve(this.#watch());
        if (data.kind === "message") onData(data.data);
        if (data.kind === "crash") this.#stop(data.cause);
        if (data.kind === "wiring")
          this.dispatchEvent(new MessageEvent("wiring", { data: data.text }));
        if (data.kind !== "answer") return;
        this.#waiting.get(data.id)?.resolve(data.answer);
        this.#waiting.delete(data.id);
      };
    });
    this.#worker.postMessage({ kind: "start", options });
  }

  /** Lets time begin. */
  run() {
    this.#worker.postMessage({ kind: "run" });
  }

  /**
   * Rejects if the program is stopped first.
   * @param {Question} question
   * @returns {Promise<Answer>}
   */
  ask(question) {
    return new Promise((resolve, reject) => {
      if (this.#end) return reject(this.#end);
      this.#waiting.set(++this.#questions, { resolve, reject });
      this.#worker.postMessage({ kind: "question", id: this.#questions, question });
    });
  }

  /** It counts the timer's ticks and not the time, so that a computer may sleep. */
  #watch() {
    this.#watchdog = window.setInterval(() => {
      if (++this.#silentSeconds > PATIENCE_SECONDS)
        this.#stop(`it did not answer for ${PATIENCE_SECONDS} s`);
    }, 1000);
  }

  /** @param {string} cause */
  #stop(cause) {
    if (this.#end) return;
    this.#end = new Error(`The simulation was stopped, because ${cause}.`);
    clearInterval(this.#watchdog);
    this.#worker.terminate();
    for (const { reject } of this.#waiting.values()) reject(this.#end);
    this.#onStop(cause);
    this.dispatchEvent(new MessageEvent("stop", { data: this.#end.message }));
  }
}
