// The person's own circuits, or their project: whether each is the one in its file, and if not, why.
import { byId, html, set, whenChanged } from "../dom.js";

/** @import { Circuit, Problem } from "../protocol.js" */

/**
 * Text with its `names` set as code.
 * @param {string} text
 */
export const withCode = (text) =>
  text.split(/`([^`]+)`/).map((piece, index) => (index % 2 ? html("code", {}, piece) : piece));

/** @param {Problem} problem */
function problemItem({ file, line, message, fix, source }) {
  const place = file && `${file.slice(file.lastIndexOf("/") + 1)}${line ? `, line ${line}` : ""}: `;
  return html(
    "li",
    {},
    html("p", {}, html("b", { title: file }, place), ...withCode(message)),
    source && html("pre", {}, source),
    fix && html("p", {}, "Fix: ", ...withCode(fix)),
  );
}

/** @typedef {{running: string, broken: string}} Wording */

/**
 * @param {Circuit} circuit
 * @param {Wording} wording
 */
function news({ state, version }, { running, broken }) {
  if (state === "building") return "is being built…";
  if (state === "broken") return `has an error. ${broken}`;
  return version === 1 ? running : `was reloaded: version ${version}.`;
}

/**
 * @param {Circuit} circuit
 * @param {Wording} wording
 */
function circuitItem(circuit, wording) {
  const { name, state, problems } = circuit;
  const list = html("ul", {}, ...problems.map(problemItem));
  const count = `${problems.length} warning${problems.length === 1 ? "" : "s"}`;
  const warnings = problems.length ? html("details", {}, html("summary", {}, count), list) : "";
  return html(
    "div",
    {},
    html("p", { "data-state": state }, html("b", {}, name), ` ${news(circuit, wording)}`),
    state === "broken" ? list : warnings,
  );
}

/**
 * Makes the function that fills a card.
 * @param {string} id
 * @param {Wording} wording
 */
function buildCard(id, wording) {
  return whenChanged((/** @type {Circuit[]} */ circuits) => {
    const card = set(byId(id, HTMLElement), { hidden: circuits.length === 0 });
    card.replaceChildren(...circuits.map((circuit) => circuitItem(circuit, wording)));
  });
}

export const showCircuits = buildCard("circuits", {
  running: "is playing. Save it to reload it.",
  broken: "The last good circuit plays on.",
});

export const showProjectBuild = buildCard("build", {
  running: "is running. Save a file to reload it.",
  broken: "The last good version runs on.",
});
