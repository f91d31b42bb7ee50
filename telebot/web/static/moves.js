// A move on its way. It is sent again after a drop, which is safe: it counts for one decision only.

/** @import { Connection } from "./connection.js" */
/** @import { Answer, Decision, Move, Table } from "./frames.js" */
import { byId, dialog, write } from "./dom.js";
import { isSameDecision } from "./frames.js";

const question = dialog("question");

export class Moves {
  /** @type {{move: Move, label: string} | null} */
  #unanswered = null;
  /** @type {Move | null} */
  #inQuestion = null;
  /** @type {Move | null} */
  #landed = null;
  #connection;
  #onSend;

  /**
   * @param {Connection} connection
   * @param {() => void} onSend
   */
  constructor(connection, onSend) {
    this.#connection = connection;
    this.#onSend = onSend;
    byId("confirm").addEventListener("click", () => {
      if (this.#inQuestion) this.send({ ...this.#inQuestion, confirmed: true }, "");
    });
  }

  get isWaiting() {
    return this.#unanswered !== null;
  }

  /**
   * Its snapshot comes after its answer, and until then the old one must not be played again.
   * @param {Decision} decision
   */
  hasLanded(decision) {
    return isSameDecision(this.#landed, decision);
  }

  /**
   * @param {Move} move
   * @param {string} label
   */
  send(move, label) {
    this.#unanswered = { move, label };
    this.#connection.send(move);
    this.#onSend();
  }

  forget() {
    this.#unanswered = this.#inQuestion = this.#landed = null;
  }

  /** @param {Answer} answer */
  onAnswer({ ask, step, refused, ignored }) {
    if (!this.#unanswered) return;
    const { move, label } = this.#unanswered;
    this.#unanswered = null;
    if (ask) {
      // A fold may have been tapped on an earlier position than the one that it is asked about.
      this.#inQuestion = { ...move, step: step ?? move.step };
      write(byId("question-move"), label);
      write(byId("question-text"), ask);
      question.showModal();
    } else if (!refused && !ignored) this.#landed = move;
  }

  /** @param {Table} table */
  onSnapshot(table) {
    if (!isSameDecision(this.#inQuestion, table)) question.close();
    if (!table.first) return;
    this.#landed = null; // A database may have been restored.
    if (!this.#unanswered) return;
    if (isSameDecision(this.#unanswered.move, table)) this.#connection.send(this.#unanswered.move);
    else this.#unanswered = null;
  }
}
