// What the viewer can do, with their hand and the buttons under it.

/** @import { Connection } from "./connection.js" */
/** @import { Control } from "./controls.js" */
/** @import { Answer, Happening, Request, Table } from "./frames.js" */
import { words } from "./art.js";
import * as controls from "./controls.js";
import { byId } from "./dom.js";
import { isOnTurn, isSameDecision } from "./frames.js";
import { Hand } from "./hand.js";
import { shake } from "./motion.js";
import { Moves } from "./moves.js";
import { toast } from "./surroundings.js";
import { close } from "./telegram.js";

export class Player {
  /** @type {Table | null} on screen */
  #table = null;
  /** Whether later moves are being shown. */
  #isBehind = false;
  /** From the newest snapshot, so that the button answers at once. */
  #hasQueued = false;
  /** @type {number | null} the finished game after which they have asked for another */
  #dealingAfter = null;
  #connection;
  #moves;
  #hand;

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
    this.#moves = new Moves(connection, () => this.#refresh());
    this.#hand = new Hand({
      onChoice: () => this.#refresh(),
      onPlay: ({ move, label }) => this.#play(move, label),
      onRefusal: () =>
        this.#table && isOnTurn(this.#table) ? shake(byId("status")) : toast(words("illegal-not_your_turn")),
    });
    byId("hint").addEventListener("click", () => connection.send({ type: "hint" }));
  }

  /**
   * As it arrives, which may be some seconds before it is drawn.
   * @param {Table} table
   */
  onSnapshot(table) {
    this.#hasQueued = table.queued;
    if (table.asked) this.#dealingAfter = null;
    if (table.first && this.#dealingAfter === table.game) this.#askAgain(table.game);
    this.#moves.onSnapshot(table);
    this.#refresh();
  }

  leave() {
    this.#table = this.#dealingAfter = null;
    this.#moves.forget();
    this.#hand.draw([]);
  }

  /** @param {Answer} answer */
  onAnswer(answer) {
    const text = answer.refused ?? answer.hint;
    if (text) toast(text);
    if (answer.hint) this.#hand.choose(answer.move ?? null);
    if (answer.to === "move") this.#moves.onAnswer(answer);
    if (answer.to === "again" && (answer.refused || answer.ignored)) this.#dealingAfter = null;
    this.#refresh();
  }

  /**
   * Says where its cards were, if they are the viewer's.
   * @param {Happening} happening
   */
  act({ effect, seat, cards }) {
    if (effect === "give") return null;
    const isOwn = effect === "play" && seat === this.#table?.you;
    const place = isOwn ? this.#hand.release(cards) : null;
    this.#isBehind = true;
    if (this.#hand.canPlay) this.#hand.lower();
    this.#refresh();
    return place;
  }

  /** @param {Table} table */
  draw(table) {
    // A card that was left chosen would be played by a single tap.
    if (!isSameDecision(this.#table, table)) this.#hand.lower();
    this.#table = table;
    this.#isBehind = false;
    this.#hand.draw(table.hand);
    this.#refresh();
  }

  /**
   * @param {string} move
   * @param {string} label
   */
  #play(move, label) {
    if (!this.#table) return;
    toast("");
    this.#moves.send({ type: "move", game: this.#table.game, step: this.#table.step, move }, label);
  }

  /** @param {number} game */
  #askAgain(game) {
    this.#dealingAfter = game;
    this.#connection.send({ type: "again", game });
    this.#refresh();
  }

  /** What can be done off turn stays on offer while others move: it does not depend on their moves. */
  #refresh() {
    const table = this.#table;
    if (!table) return;
    const isTurnOver = isOnTurn(table) && this.#isBehind;
    const isWaiting = this.#moves.isWaiting || (isOnTurn(table) && this.#moves.hasLanded(table));
    const row = isTurnOver ? [] : [...this.#moveControls(table), ...this.#tableControls(table)];
    controls.draw(isWaiting ? row.map((control) => ({ ...control, action: null })) : row);
    this.#hand.isOpen = !isWaiting && !this.#isBehind;
    byId("hint").hidden = isTurnOver || !table.actions.includes("hint");
  }

  /**
   * @param {Table} table
   * @returns {Control[]}
   */
  #moveControls(table) {
    const calls = this.#callControls(table);
    if (calls.length < 2) return [...calls, ...this.#playControls()];
    // Several calls fill the row, so they give way to a chosen card.
    if (!this.#hand.choice) return calls;
    const action = () => this.#hand.choose(null);
    return [
      { key: "back", label: words("live-back"), style: "", action, shifts: true },
      ...this.#playControls(),
    ];
  }

  /**
   * @param {Table} table
   * @returns {Control[]}
   */
  #callControls(table) {
    const takesBack = this.#hasQueued && !isOnTurn(table);
    return table.calls.map(({ move, label, style }) => ({
      key: move,
      label: takesBack ? words("button-unqueue") : label,
      style,
      action: () => (takesBack ? this.#connection.send({ type: "unqueue" }) : this.#play(move, label)),
    }));
  }

  /** @returns {Control[]} */
  #playControls() {
    const choice = this.#hand.choice;
    if (!this.#hand.canPlay) return [];
    if (!choice) return [{ key: "play", label: words("live-choose"), style: "primary", action: null }];
    const counts = choice.plays.map(({ move, count, label, size }) => ({
      key: `count-${count}`,
      label: size,
      description: label,
      style: "count",
      pressed: move === choice.play.move,
      action: () => this.#hand.choose(move),
    }));
    const { move, label } = choice.play;
    const confirm = {
      key: "play",
      label: `${words("live-play")} ${label}`,
      style: "primary",
      action: () => this.#play(move, label),
    };
    return [...(counts.length > 1 ? counts : []), confirm];
  }

  /**
   * @param {Table} table
   * @returns {Control[]}
   */
  #tableControls({ actions, again, sequels, game, step, status, asked }) {
    /** @type {(key: string, label: string, style: string, request: Request) => Control} */
    const sending = (key, label, style, request) => ({
      key,
      label,
      style,
      action: () => this.#connection.send(request),
    });
    if (actions.includes("resume"))
      return [sending("resume", words("button-resume"), "primary", { type: "resume" })];
    const row = sequels.map((label, index) =>
      sending(`sequel-${index}`, label, index ? "" : "primary", { type: "sequel", game, index }),
    );
    if (actions.includes("relieve")) {
      const relieve = sending("relieve", words("button-relieve"), "", { type: "relieve", game, step });
      row.push({ ...relieve, intrudes: true });
    }
    if (actions.includes("switch")) {
      row.push({ ...sending("rated", words("button-rated"), "", { type: "rated" }), intrudes: true });
    }
    if (actions.includes("again")) {
      const isDealing = this.#dealingAfter === game;
      const label = isDealing ? words("live-dealing") : again;
      row.push({
        key: "again",
        label,
        style: "primary",
        action: isDealing ? null : () => this.#askAgain(game),
      });
    }
    const goesOnInChat = status === "lobby" || (status === "over" && !asked && !row.length);
    return goesOnInChat
      ? [...row, { key: "chat", label: words("live-to-chat"), style: "", action: close }]
      : row;
  }
}
