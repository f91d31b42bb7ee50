// The turn's clock, in figures and as a ring round the player.

/** @import { Clock } from "./frames.js" */
import { byId, write } from "./dom.js";

const SHORT_SECONDS = 10;
const figures = byId("clock");

/** @type {{ends: number, whole: number} | null} */
let running = null;

/**
 * @param {Clock | null} clock
 * @param {number} sentAt by `performance.now`
 */
export function set(clock, sentAt = 0) {
  running = clock && { ends: sentAt / 1000 + clock.left, whole: clock.whole };
  tick();
}

function tick() {
  const left = running ? Math.max(0, running.ends - performance.now() / 1000) : 0;
  const seconds = Math.ceil(left);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  const shown = parts.slice(parts[0] ? 0 : 1).map((part, index) => String(part).padStart(index ? 2 : 1, "0"));
  figures.hidden = !running;
  write(figures, shown.join(":"));
  byId("seats").style.setProperty("--left", String(running ? left / running.whole : 1));
  byId("game").classList.toggle("hurry", !!running && left < Math.min(SHORT_SECONDS, running.whole / 2));
}

setInterval(() => running && tick(), 250);
