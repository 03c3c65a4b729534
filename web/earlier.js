// Going back: the Undo button, the list of earlier games, and the offer of the last run's game.
import { changeGame } from "./connection.js";
import { listRow, showDialog } from "./dialogs.js";
import { byId, set, setText, whenChanged } from "./dom.js";

/** @import { Earlier, EarlierGame } from "./protocol.js" */

const undoButton = byId("undo", HTMLButtonElement);
const banner = byId("banner", HTMLElement);
const bannerText = byId("banner-text", HTMLElement);
const carryOn = byId("carry-on", HTMLButtonElement);

/** @param {EarlierGame} game */
const resume = ({ id }) => changeGame("resume", JSON.stringify({ id }));

/** @param {EarlierGame} game */
const dateOf = ({ time }) =>
  new Date(1000 * time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

const showList = whenChanged((/** @type {EarlierGame[]} */ games) => {
  const rows = games.map((game) => listRow(game.title, dateOf(game), () => resume(game)));
  byId("earlier-list", HTMLElement).replaceChildren(...rows);
  byId("earlier-none", HTMLElement).hidden = games.length > 0;
});

/** Once it has been closed, the banner stays away until it has something else to say. */
const showBanner = whenChanged(
  (/** @type {Pick<Earlier, "offer" | "problem">} */ { offer, problem }) => {
    const kept = offer ? `Your last game was kept: ${offer.title}.` : "";
    setText(bannerText, `${problem} ${kept}`.trim());
    banner.hidden = !offer && !problem;
    carryOn.hidden = !offer;
    carryOn.onclick = () => offer && resume(offer);
  },
);

/** @param {Earlier} earlier */
export function showEarlier({ undo, offer, games, problem }) {
  set(undoButton, {
    "aria-disabled": !undo && "true",
    title: undo
      ? `Go back to ${undo.title}`
      : "Undoes a reset, new game, load or change of setting",
  });
  showList(games);
  showBanner({ offer, problem });
}

export function offerEarlier() {
  undoButton.onclick = () => changeGame("undo");
  byId("close-banner", HTMLElement).onclick = () => (banner.hidden = true);
  byId("games", HTMLElement).onclick = () => showDialog("earlier");
}
