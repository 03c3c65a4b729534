// Plays a project's buzzers through WebAudio.
import { byId, set } from "../dom.js";
import { recall, remember } from "../storage.js";

/** @import { Look } from "../protocol.js" */

/** The gain of a buzzer at its loudest. A square wave is harsh at full scale. */
const FULL_GAIN = 0.08;
/** The gain follows a change with this time constant, in seconds, so that notes do not click. */
const FADE = 0.004;

export class Sound {
  #button = byId("mute", HTMLButtonElement);
  #isMuted = recall("muted") === true;
  #isRunning = false;
  /** @type {Look[]} */
  #buzzers = [];
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {{oscillator: OscillatorNode, volume: GainNode}[]} */
  #voices = [];

  constructor() {
    this.#button.onclick = () => {
      remember("muted", (this.#isMuted = !this.#isMuted));
      this.#play();
    };
    // A browser makes no sound until the user has done something in the page.
    for (const type of ["pointerup", "keydown"]) addEventListener(type, () => this.#start(), true);
    document.addEventListener("visibilitychange", () => this.#play());
  }

  /** @param {Look[]} buzzers */
  show(buzzers) {
    this.#buzzers = buzzers;
    this.#play();
  }

  /** @param {boolean} isRunning A design that is paused or out of reach is silent. */
  setRunning(isRunning) {
    this.#isRunning = isRunning;
    this.#play();
  }

  #start() {
    if (this.#buzzers.length === 0) return;
    (this.#context ??= new AudioContext()).resume();
    this.#play();
  }

  #play() {
    set(this.#button, {
      hidden: this.#buzzers.length === 0,
      "aria-pressed": String(this.#isMuted),
    });
    const context = this.#context;
    if (!context) return;
    while (this.#voices.length < this.#buzzers.length) {
      const oscillator = new OscillatorNode(context, { type: "square" });
      const volume = new GainNode(context, { gain: 0 });
      oscillator.connect(volume).connect(context.destination);
      oscillator.start();
      this.#voices.push({ oscillator, volume });
    }
    const isHeard = this.#isRunning && !this.#isMuted && !document.hidden;
    this.#voices.forEach(({ oscillator, volume }, index) => {
      const look = this.#buzzers[index];
      const hertz = parseFloat(look?.text);
      const sounds = isHeard && hertz > 0 && hertz < context.sampleRate / 2;
      if (sounds) oscillator.frequency.value = hertz;
      const gain = sounds ? (FULL_GAIN * look.levels[0]) / 255 : 0;
      volume.gain.setTargetAtTime(gain, context.currentTime, FADE);
    });
  }
}
