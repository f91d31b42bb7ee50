// All that stands round the table: labels, the connection's state, passing messages and the history.

/** @import { Farewell, Table, Welcome } from "./frames.js" */
import { words } from "./art.js";
import { byId, dialog, make, write } from "./dom.js";
import { flash } from "./motion.js";
import * as telegram from "./telegram.js";

const MOST_ANNOUNCED = 8;
const TEXTS = {
  hint: "button-hint",
  cancel: "button-cancel",
  confirm: "button-confirm",
  "close-help": "live-close",
  "close-shouts": "live-close",
  "history-heading": "live-history",
  "other-heading": "live-other-tables",
};
const LABELS = {
  seats: "live-seats",
  hand: "live-hand",
  help: "live-help",
  "open-help": "live-help",
  shouts: "live-shouts",
  "open-shouts": "live-shouts",
};

for (const id of ["help", "shouts"]) {
  byId(`open-${id}`).addEventListener("click", () => dialog(id).showModal());
  byId(id).addEventListener("click", ({ target }) => target === byId(id) && dialog(id).close());
}
byId("leave").addEventListener("click", telegram.close);
byId("toast").addEventListener("click", () => byId("toast").replaceChildren());

/**
 * @param {Welcome} welcome
 * @param {(shout: string) => void} onShout
 */
export function label(welcome, onShout) {
  byId("felt").dataset.layout = welcome.layout;
  for (const [id, key] of Object.entries(TEXTS)) write(byId(id), words(key));
  for (const [id, key] of Object.entries(LABELS)) byId(id).setAttribute("aria-label", words(key));
  write(byId("crib"), welcome.crib);
  const shouts = welcome.shouts.map(([shout, text]) =>
    Object.assign(make("button", "", text), { onclick: () => onShout(shout) }),
  );
  byId("shout-list").replaceChildren(...shouts);
}

/**
 * @param {string} trouble empty while all is well
 * @param {boolean} [offersChat] at once, and not only after a wait
 */
export function showConnection(trouble, offersChat) {
  telegram.boot.showTrouble(trouble, offersChat);
  byId("game").classList.toggle("offline", trouble !== "");
}

/** @param {Farewell} farewell */
export function seeOff({ text, advice, close }) {
  showConnection("");
  byId("farewell").hidden = false;
  write(byId("farewell-text"), `${text} ${advice}`.trim());
  write(byId("leave"), close);
  byId("leave").focus();
}

/** @param {string} text */
export const toast = (text) => flash(byId("toast"), text, 1800 + 45 * text.length);

/**
 * For a screen reader.
 * @param {string} text
 */
export function announce(text) {
  const log = byId("announcer");
  log.append(make("p", "", text));
  if (log.children.length > MOST_ANNOUNCED) log.firstElementChild?.remove();
}

let recordedGame = 0;

/** @param {Table} table */
export function record({ first, game, history: lines }) {
  const history = byId("history");
  if (first || game !== recordedGame) history.replaceChildren();
  recordedGame = game;
  for (const text of lines) history.prepend(make("li", "", text));
  byId("history-heading").hidden = !history.children.length;
}
