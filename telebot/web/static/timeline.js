// Plays snapshots in order, each after its happenings, so that bots who move at once are still seen to.

/** @import { Happening, Table } from "./frames.js" */
import { isInSight } from "./telegram.js";

const BEAT_MS = 380;
const BANNER_MS = 850;
const PODIUM_MS = 2500;
const MOST_LAG_MS = 2600;

/** @typedef {{show(): void, before: number, after: number}} Cue with the pauses round it */

export class Timeline {
  /** @type {Cue[]} */
  #cues = [];
  #timer = 0;
  #readyAt = 0;
  #lastAt = 0;
  #wasOver = false;
  #stage;

  /** @param {{act(happening: Happening): void, draw(table: Table, sentAt: number): void}} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  get isBusy() {
    return this.#cues.length > 0;
  }

  /**
   * @param {Table} table
   * @param {number} sentAt
   */
  add(table, sentAt) {
    const isNews = isInSight() && (!table.first || table.step <= 1);
    const isNewGame = table.first || this.#wasOver;
    const draw = () => this.#stage.draw(table, sentAt);
    const isOver = table.podium.length > 0;
    if (!isNews) this.skip();
    // A new game's seats must be there before its tax can cross them.
    const isDealt = isNews && isNewGame && table.step <= 1;
    if (isDealt) this.#cues.push({ show: draw, before: 0, after: 0 });
    for (const happening of isNews ? table.happenings : []) {
      if (isDealt && happening.effect !== "give") continue;
      const after = happening.banner ? BANNER_MS : happening.effect === "clear" ? 200 : BEAT_MS;
      const before = happening.effect === "clear" ? 2 * BEAT_MS : 0;
      this.#cues.push({ show: () => this.#stage.act(happening), before, after });
    }
    const isEnding = isNews && isOver && !this.#wasOver;
    const last = { show: draw, before: isEnding ? BANNER_MS : 0, after: 0 };
    // The snapshot undoes no animation, so the turn passes at once and the pause comes after it.
    if (isNews && !isDealt && !isOver && table.happenings.length) {
      const latest = this.#cues[this.#cues.length - 1];
      [last.after, latest.after] = [latest.after, 0];
    }
    this.#cues.push(last);
    this.#hurry();
    if (isEnding) last.after = PODIUM_MS;
    this.#wasOver = isOver;
    this.#next();
  }

  /** Goes straight to the newest snapshot. */
  skip() {
    clearTimeout(this.#timer);
    this.#readyAt = 0;
    while (this.#cues.length) this.#cues.shift()?.show();
  }

  /** Shows nothing more. */
  clear() {
    this.#cues = [];
    this.skip();
  }

  /** The board may have started the viewer's clock, however much there is to show. */
  #hurry() {
    const lag = this.#cues.reduce((sum, { before, after }) => sum + before + after, 0);
    const haste = Math.min(1, MOST_LAG_MS / (lag || 1));
    for (const cue of this.#cues) {
      cue.before *= haste;
      cue.after *= haste;
    }
  }

  #next() {
    clearTimeout(this.#timer);
    while (this.#cues.length) {
      const [cue] = this.#cues;
      const wait = Math.max(this.#readyAt, this.#lastAt + cue.before) - performance.now();
      if (wait > 0) {
        this.#timer = setTimeout(() => this.#next(), wait);
        return;
      }
      this.#cues.shift();
      this.#lastAt = performance.now();
      this.#readyAt = this.#lastAt + cue.after;
      cue.show();
    }
  }
}
