// Wires the page: each frame goes to the parts that it concerns.

/** @import { Frame, Table } from "./frames.js" */
import { load, words } from "./art.js";
import { Connection } from "./connection.js";
import { setDoubleTap } from "./controls.js";
import { byId } from "./dom.js";
import { Player } from "./player.js";
import * as stage from "./stage.js";
import * as surroundings from "./surroundings.js";
import * as telegram from "./telegram.js";
import { Timeline } from "./timeline.js";

/** @type {Table | null} on screen */
let shown = null;
/** Frames wait here for the cards' picture. */
let inOrder = Promise.resolve();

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
const player = new Player(connection);
const timeline = new Timeline({
  act: (happening) => stage.act(happening, player.act(happening)),
  draw(table, sentAt) {
    shown = table;
    stage.draw(table, sentAt);
    player.draw(table);
    confirmShown();
  },
});

telegram.start();
telegram.onReturn(confirmShown);
// An impatient tap on the cards ends the animations.
byId("hand").addEventListener("pointerdown", () => timeline.isBusy && timeline.skip());
// A table that could not be drawn must start no clock. The style sheet says why.
if (CSS.supports("(translate: 0) and selector(:has(a))")) connection.start();

/**
 * @param {Frame} frame
 * @param {number} sentAt
 */
async function receive(frame, sentAt) {
  if (frame.type === "welcome") {
    if (frame.version !== document.body.dataset.version) return location.reload();
    setDoubleTap(frame.double_tap);
    await load(frame);
    surroundings.label(frame, (shout) => connection.send({ type: "shout", shout }));
  } else if (frame.type === "table") {
    surroundings.showConnection("");
    surroundings.record(frame);
    player.onSnapshot(frame);
    timeline.add(frame, sentAt);
  } else if (frame.type === "shout") stage.shout(frame);
  else if (frame.type === "answer") player.onAnswer(frame);
  else if (frame.retry) surroundings.showConnection(frame.text);
  else {
    timeline.skip();
    surroundings.seeOff(frame);
  }
}

function confirmShown() {
  if (shown?.confirm && telegram.isInSight()) connection.send({ type: "shown", frame: shown.frame });
}
