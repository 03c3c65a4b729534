// Hands each message from the program to the part of the page that shows it.
import { showBench } from "./bench.js";
import { Board } from "./board/board.js";
import { showMachines } from "./chooser.js";
import { listen, tellShown } from "./connection.js";
import { byId, html, set } from "./dom.js";
import { offerEarlier, showEarlier } from "./earlier.js";
import { offerFiles } from "./files.js";
import { showCircuits, showProjectBuild } from "./guide/circuits.js";
import { resetGuide, showGuide } from "./guide/guide.js";
import { Inspector } from "./inspector/inspector.js";
import { ProjectView } from "./project/project.js";
import { followSettings, showSettings } from "./settings.js";
import { Stage } from "./stage.js";
import { offerTabs, restoreTab } from "./tabs.js";

/** @import { Machine, Message } from "./protocol.js" */

const board = new Board(byId("board", HTMLElement));
const stage = new Stage();
const inspector = new Inspector();
const project = new ProjectView(board);
/** @type {Machine | null | undefined} Undefined until the program has said. */
let machine;

function showView() {
  if (machine === undefined) return;
  const playing = location.hash === "#machines" && !machine?.is_project ? null : machine;
  document.body.dataset.view = playing ? "play" : "choose";
  document.title = playing ? `${playing.title} · gamechip` : "gamechip";
  byId("title", HTMLElement).textContent = playing?.title ?? "";
  tellShown(Boolean(playing) && !document.hidden);
}

/** @param {Machine} next */
function switchOn(next) {
  showBench(next);
  if (next.bench) {
    project.unmount();
  } else if (next.is_project) {
    project.mount(next);
  } else {
    project.unmount();
    board.mount(next);
  }
  stage.mount(next.bench ? [] : next.board.parts);
  inspector.mount(next);
  restoreTab(next.bench && "waves-tab");
  resetGuide();
  showSettings(next);
  const rules = next.rules.map((rule) => html("li", {}, rule));
  byId("rule-list", HTMLElement).replaceChildren(...rules);
}

/** @param {Message} message */
function receive(message) {
  switch (message.type) {
    case "machine":
      machine = message.machine;
      document.body.dataset.design = machine?.is_project ? "project" : "machine";
      showMachines(message.machines, machine);
      showView();
      if (machine) switchOn(machine);
      break;
    case "frame":
      board.show(message.parts);
      stage.show(message.parts);
      project.show(message.parts);
      break;
    case "picture":
      stage.showPicture(message);
      break;
    case "guide":
      showGuide(message);
      followSettings(message.settings);
      board.showGuide(message);
      inspector.showGuide(message);
      project.showGuide(message);
      break;
    case "circuits":
      showCircuits(machine?.is_project ? [] : message.circuits);
      showProjectBuild(machine?.is_project ? message.circuits : []);
      break;
    case "earlier":
      showEarlier(message);
      break;
    case "signals":
      inspector.showSignals(message);
      break;
  }
}

/** @param {boolean} connected */
function showConnection(connected) {
  byId("offline", HTMLElement).hidden = connected;
  if (!connected) project.showOffline();
  for (const region of document.querySelectorAll("header, main, #banner")) {
    set(region, { inert: !connected });
  }
}

addEventListener("hashchange", showView);
document.addEventListener("visibilitychange", showView);
offerEarlier();
offerFiles();
offerTabs(() => inspector.refresh());
listen(receive, showConnection);
