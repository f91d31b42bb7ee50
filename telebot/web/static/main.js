// Wires the page: frames in, requests out.

/** @import { Control } from "./controls.js" */
/** @import { Answer, Frame, Happening, Table } from "./frames.js" */
import { load, words } from "./art.js";
import * as clock from "./clock.js";
import { Connection } from "./connection.js";
import * as controls from "./controls.js";
import { byId, make, write } from "./dom.js";
import { Hand } from "./hand.js";
import { flash, shake } from "./motion.js";
import { Moves } from "./moves.js";
import * as pile from "./pile.js";
import * as podium from "./podium.js";
import * as seats from "./seats.js";
import * as surroundings from "./surroundings.js";
import * as telegram from "./telegram.js";
import { Timeline } from "./timeline.js";

/** @type {Table | null} on screen */
let shown = null;
/** @type {number | null} the finished game after which the viewer has asked for another */
let dealingAfter = null;
let isYourTurn = false;
/** Frames wait here for the cards' picture. */
let inOrder = Promise.resolve();

telegram.start();
const connection = new Connection(
  (frame) => {
    const sentAt = performance.now();
    inOrder = inOrder.then(() => receive(frame, sentAt)).catch(console.error);
  },
  () => {
    inOrder = inOrder.then(() => {
      if (words("live-reconnecting")) surroundings.showConnection(words("live-reconnecting"));
    });
  },
);
const timeline = new Timeline({ act, draw });
const moves = new Moves(connection, drawControls);
const hand = new Hand({
  onChoice: drawControls,
  onPlay: ({ move, label }) => play(move, label),
  onRefusal: () => (isYourTurn ? shake(byId("status")) : surroundings.toast(words("illegal-not_your_turn"))),
});
telegram.onReturn(confirmShown);
byId("hint").addEventListener("click", () => connection.send({ type: "hint" }));
// An impatient tap on the cards ends the animations.
byId("hand").addEventListener("pointerdown", () => timeline.isBusy && timeline.skip());

/**
 * @param {Frame} frame
 * @param {number} sentAt
 */
async function receive(frame, sentAt) {
  if (frame.type === "welcome") {
    if (frame.version !== document.body.dataset.version) return location.reload();
    await load(frame);
    surroundings.label(frame, (shout) => connection.send({ type: "shout", shout }));
  } else if (frame.type === "table") {
    if (frame.first) dealingAfter = null;
    surroundings.showConnection("");
    surroundings.record(frame);
    moves.onSnapshot(frame);
    timeline.add(frame, sentAt);
  } else if (frame.type === "shout") {
    seats.say(frame.seat, frame.text, 2500);
    if (shown?.podium.length) surroundings.toast(`${seats.nameOf(frame.seat)}: ${frame.text}`);
    else surroundings.announce(`${seats.nameOf(frame.seat)}: ${frame.text}`);
  } else if (frame.type === "answer") onAnswer(frame);
  else if (frame.retry) surroundings.showConnection(frame.text);
  else {
    timeline.skip();
    surroundings.seeOff(frame);
  }
}

/** @param {Answer} answer */
function onAnswer(answer) {
  const text = answer.refused ?? answer.hint;
  if (text) surroundings.toast(text);
  if (answer.hint) hand.choose(answer.move ?? null);
  if (answer.to === "move") moves.onAnswer(answer);
  if (answer.to === "again" && answer.refused) dealingAfter = null;
  // A move that landed is followed by its snapshot, and until then the old one must not be played again.
  if (shown && !timeline.isBusy && (answer.refused || answer.ask)) hand.draw(shown.hand);
  if (answer.refused || answer.ask || shown?.queued) drawControls();
}

/** @param {Happening} happening */
function act({ text, seat, effect, cards, spot, to, count, says, banner }) {
  surroundings.announce(text);
  if (banner) flash(byId("banner"), banner, 1100);
  if (effect === "give") return pile.swap(seat ?? 0, to, count);
  hand.close();
  controls.close();
  clock.set(null);
  if (effect === "take") pile.award(spot, seat);
  if (seat === null) return;
  seats.pointAt(seat);
  if (says) seats.say(seat, says);
  if (effect === "clear" && !pile.isEmpty()) pile.sweep(seat);
  if (effect === "play") {
    pile.lay(spot, { seat, cards, won: false }, seat === shown?.you ? hand.release(cards) : null);
    seats.takeCards(seat, cards.length);
  }
}

/**
 * @param {Table} table
 * @param {number} sentAt
 */
function draw(table, sentAt) {
  const before = shown;
  const wasYourTurn = isYourTurn && before?.step === table.step;
  shown = table;
  isYourTurn = table.you !== null && table.turn === table.you && !table.actions.includes("resume");
  byId("game").hidden = false;
  byId("game").classList.toggle("your-turn", isYourTurn);
  byId("game").classList.toggle("watching", table.you === null);
  Object.assign(byId("game").dataset, { game: table.game, step: table.step, status: table.status });
  write(byId("heading"), table.heading);
  write(byId("stakes"), table.stakes);
  write(byId("your-turn"), isYourTurn ? words("your-turn") : "");
  write(byId("line"), table.line);
  byId("notes").replaceChildren(...table.notes.map((note) => make("p", "", note)));
  byId("hint").hidden = !table.actions.includes("hint");
  byId("open-shouts").hidden = table.you === null;
  seats.draw(table);
  pile.draw(table);
  podium.draw(table);
  hand.draw(table.hand);
  clock.set(table.clock, sentAt);
  drawControls();
  if (isYourTurn && !wasYourTurn) telegram.buzz("success");
  else if (isYourTurn && table.urgent && !before?.urgent) telegram.buzz("warning");
  confirmShown();
}

function confirmShown() {
  if (shown?.confirm && telegram.isInSight()) connection.send({ type: "shown", frame: shown.frame });
}

/**
 * @param {string} move
 * @param {string} label
 */
function play(move, label) {
  if (!shown || moves.isWaiting) return;
  moves.send({ type: "move", game: shown.game, step: shown.step, move }, label);
  hand.close();
  controls.close();
}

function drawControls() {
  if (!shown) return;
  // Several calls fill the row, so they give way to a chosen card.
  const isFull = shown.calls.length > 1;
  const cancel = { key: "cancel", label: words("button-cancel"), style: "", action: () => hand.choose(null) };
  const calls = isFull && hand.choice ? [cancel] : callControls(shown);
  controls.draw([...calls, ...(isFull && !hand.choice ? [] : playControls()), ...tableControls(shown)]);
  if (moves.isWaiting && !connection.isUp) controls.close();
}

/**
 * @param {Table} table
 * @returns {Control[]}
 */
function callControls({ calls, queued }) {
  return calls.map(({ move, label, style }) => ({
    key: move,
    label,
    style,
    pressed: queued || undefined,
    action: () => (queued && !isYourTurn ? connection.send({ type: "unqueue" }) : play(move, label)),
  }));
}

/** @returns {Control[]} */
function playControls() {
  const choice = hand.choice;
  if (!hand.canPlay) return [];
  if (!choice) return [{ key: "play", label: words("live-choose"), style: "primary", action: null }];
  const counts = choice.plays.map(({ move, count, label }) => ({
    key: `count-${count}`,
    label: `×${count}`,
    description: label,
    style: "count",
    pressed: move === choice.play.move,
    action: () => hand.choose(move),
  }));
  const { move, label } = choice.play;
  const confirm = {
    key: "play",
    label: `${words("live-play")} ${label}`,
    style: "primary",
    action: () => play(move, label),
  };
  return [...(counts.length > 1 ? counts : []), confirm];
}

/**
 * @param {Table} table
 * @returns {Control[]}
 */
function tableControls({ actions, game }) {
  const again = () => {
    dealingAfter = game;
    connection.send({ type: "again", game });
    drawControls();
  };
  if (actions.includes("resume")) {
    const action = () => connection.send({ type: "resume" });
    return [{ key: "resume", label: words("button-resume"), style: "primary", action }];
  }
  if (!actions.includes("again")) return [];
  const isDealing = dealingAfter === game;
  const label = words(isDealing ? "live-dealing" : "button-again");
  return [{ key: "again", label, style: "primary", action: isDealing ? null : again }];
}
