// The table as it is watched: a snapshot at rest, and each happening on the way to the next.

/** @import { Happening, Shout, Table } from "./frames.js" */
import { words } from "./art.js";
import * as clock from "./clock.js";
import { byId, make, write } from "./dom.js";
import { isAwaited, isOnTurn, isSameDecision } from "./frames.js";
import { flash } from "./motion.js";
import * as pile from "./pile.js";
import * as podium from "./podium.js";
import * as seats from "./seats.js";
import { announce, toast } from "./surroundings.js";
import { buzz } from "./telegram.js";

const game = byId("game");

/** @type {Table | null} */
let shown = null;

/**
 * @param {Table} table
 * @param {number} sentAt
 */
export function draw(table, sentAt) {
  const before = shown;
  shown = table;
  game.hidden = false;
  byId("farewell").hidden = true;
  game.classList.toggle("watching", table.you === null);
  Object.assign(game.dataset, { game: table.game, step: table.step, status: table.status });
  write(byId("heading"), table.heading);
  write(byId("stakes"), table.stakes);
  write(byId("guidance"), table.guidance);
  showTurn(isAwaited(table), table.line);
  if (byId("notes").textContent !== table.notes.join("")) {
    byId("notes").replaceChildren(...table.notes.map((note) => make("p", "", note)));
  }
  byId("open-shouts").hidden = table.you === null;
  seats.draw(table);
  pile.draw(table);
  const ending = table.happenings.filter(({ effect }) => effect === "keep").pop();
  if (ending || table.first || table.game !== before?.game)
    pile.keep(ending ?? { cards: [], names: [], seat: null, text: "" });
  podium.draw(table);
  clock.set(table.clock, sentAt);
  if (!isAwaited(table)) return;
  if (!before || !isAwaited(before) || !isSameDecision(before, table)) buzz("success");
  else if (table.urgent && !before.urgent) buzz("warning");
}

export function leave() {
  shown = null;
  game.hidden = true;
  clock.set(null);
  for (const id of ["toast", "banner"]) write(byId(id), "");
  for (const open of document.querySelectorAll("dialog")) open.close();
}

/**
 * @param {boolean} isYours
 * @param {string} line
 */
function showTurn(isYours, line) {
  game.classList.toggle("your-turn", isYours);
  write(byId("your-turn"), isYours ? words("your-turn") : "");
  write(byId("line"), line);
}

/**
 * @param {Happening} happening
 * @param {DOMRect | null} fromHand where its cards were, if they are the viewer's
 */
export function act({ text, seat, effect, cards, spot, to, count, says, banner }, fromHand) {
  announce(text);
  if (banner) flash(byId("banner"), banner, 1100);
  if (effect === "give") return pile.swap(seat ?? 0, to, count);
  if (shown && isOnTurn(shown)) showTurn(false, "");
  clock.set(null);
  if (effect === "take") pile.award(spot, seat);
  if (seat === null) return;
  seats.pointAt(seat);
  if (says) seats.say(seat, says);
  if (effect === "clear" && !pile.isEmpty()) pile.sweep(seat);
  if (effect === "play") {
    pile.lay(spot, { seat, cards, won: false }, fromHand);
    seats.takeCards(seat, cards.length);
  }
}

/** @param {Shout} shout */
export function shout({ seat, text }) {
  seats.say(seat, text, 2500);
  const tell = shown?.podium.length ? toast : announce; // The podium hides the seats.
  tell(`${seats.nameOf(seat)}: ${text}`);
}
