// Wires the page: each frame goes to the parts that it concerns.

/** @import { Farewell, Frame, Table } from "./frames.js" */
import { load } from "./art.js";
import { Connection } from "./connection.js";
import { ignoreTaps, setDoubleTap } from "./controls.js";
import { byId } from "./dom.js";
import { Player } from "./player.js";
import * as stage from "./stage.js";
import * as surroundings from "./surroundings.js";
import { OtherTables } from "./tables.js";
import * as telegram from "./telegram.js";
import { Timeline } from "./timeline.js";

const { boot } = telegram;

/** @type {Table | null} on screen, if it came by the present socket */
let shown = null;
/** Frames wait here for the cards' picture. */
let inOrder = Promise.resolve();
/** Counts the moves to another table. What is still waiting from the last one is dropped. */
let visit = 0;
/** @type {{isPicked: boolean, reason: string} | null} until the new table is drawn */
let arrival = null;
/** Why no table is on screen, if that is known. */
let reason = "";

const connection = new Connection(
  (frame) => {
    const sentAt = performance.now();
    enqueue(() => receive(frame, sentAt));
  },
  (isLost) => enqueue(() => onDrop(isLost)),
);
const others = new OtherTables(goTo);
const player = new Player(connection);
const timeline = new Timeline({
  act: (happening) => stage.act(happening, player.act(happening)),
  draw,
});

telegram.start();
telegram.onFullView(confirmShown);
// An impatient tap on the cards ends the animations.
byId("hand").addEventListener("pointerdown", () => timeline.isBusy && timeline.skip());
// A table that could not be drawn must start no clock. The style sheet says why, or boot.js tries again.
if (CSS.supports("(translate: 0) and selector(:has(a))") && hasStyles()) connection.start();

function hasStyles() {
  const sheets = [...document.querySelectorAll("link")].filter(({ rel }) => rel === "stylesheet");
  try {
    return sheets.every(({ sheet }) => sheet?.cssRules.length);
  } catch {
    return false;
  }
}

/** @param {() => unknown} work */
function enqueue(work) {
  const during = visit;
  inOrder = inOrder.then(async () => void (during === visit && (await work()))).catch(console.error);
}

/**
 * @param {Frame} frame
 * @param {number} sentAt
 */
async function receive(frame, sentAt) {
  if (frame.type === "welcome") {
    boot.speak(frame.language);
    if (frame.version !== document.body.dataset.version) return upgrade();
    setDoubleTap(frame.double_tap);
    await load(frame);
    surroundings.label(frame, (shout) => connection.send({ type: "shout", shout }));
  } else if (frame.type === "table") {
    reason = "";
    surroundings.showConnection("");
    surroundings.record(frame);
    player.onSnapshot(frame);
    timeline.add(frame, sentAt);
  } else if (frame.type === "tables") others.onList(frame);
  else if (frame.type === "shout") stage.shout(frame);
  else if (frame.type === "farewell") onFarewell(frame);
  else if (frame.table) others.goTo(frame.table, true);
  else player.onAnswer(frame);
}

/**
 * @param {Table} table
 * @param {number} sentAt
 */
function draw(table, sentAt) {
  shown = connection.isUp ? table : null;
  stage.draw(table, sentAt);
  player.draw(table);
  others.onTable(table);
  if (arrival) {
    ignoreTaps(arrival.isPicked ? 1 : 2);
    if (arrival.reason) surroundings.toast(arrival.reason);
    arrival = null;
  }
  confirmShown();
}

function confirmShown() {
  if (shown?.confirm && telegram.isInFullView()) connection.send({ type: "shown", frame: shown.frame });
}

/** @param {boolean} isLost */
function onDrop(isLost) {
  shown = null;
  if (reason) return;
  others.onDrop();
  surroundings.showConnection(boot.words(isLost ? "live-reconnecting" : "live-connecting"));
}

/** @param {Farewell} farewell */
function onFarewell(farewell) {
  const isParked = farewell.reason === "parked";
  if (farewell.retry && !isParked) {
    if (!reason) surroundings.showConnection(farewell.text, ["full", "too-many"].includes(farewell.reason));
    return;
  }
  leaveTable();
  reason = farewell.text;
  surroundings.seeOff(farewell);
  if (isParked) others.onTable({ idle: true, status: "over" });
  else others.onDrop();
  if (farewell.elsewhere) others.onTurnedAway();
}

/**
 * @param {number} table
 * @param {boolean} isPicked
 */
function goTo(table, isPicked) {
  visit++;
  leaveTable();
  arrival = { isPicked, reason: isPicked ? "" : reason };
  reason = "";
  byId("farewell").hidden = true;
  surroundings.showConnection(boot.words("live-connecting"));
  connection.goTo(table);
}

/** So that no tap meant for this table can reach the next. */
function leaveTable() {
  shown = null;
  timeline.clear();
  player.leave();
  stage.leave();
}

/** The bot is newer than this page, whose code may misread its frames. */
function upgrade() {
  visit++;
  connection.stop();
  surroundings.showConnection(boot.words("live-connecting"));
  boot.reload();
}
