// A move on its way. It is sent again after a drop, which is safe: it counts for one decision only.

/** @import { Connection } from "./connection.js" */
/** @import { Answer, Move, Table } from "./frames.js" */
import { byId, dialog, write } from "./dom.js";

const question = dialog("question");

export class Moves {
  /** @type {{move: Move, label: string} | null} */
  #unanswered = null;
  /** @type {Move | null} */
  #inQuestion = null;
  #connection;

  /**
   * @param {Connection} connection
   * @param {() => void} onSend
   */
  constructor(connection, onSend) {
    this.#connection = connection;
    byId("confirm").addEventListener("click", () => {
      if (this.#inQuestion) this.send({ ...this.#inQuestion, confirmed: true }, "");
      onSend();
    });
  }

  get isWaiting() {
    return this.#unanswered !== null;
  }

  /**
   * @param {Move} move
   * @param {string} label
   */
  send(move, label) {
    this.#unanswered = { move, label };
    this.#connection.send(move);
  }

  /** @param {Answer} answer */
  onAnswer({ ask }) {
    if (ask && this.#unanswered) {
      this.#inQuestion = this.#unanswered.move;
      write(byId("question-move"), this.#unanswered.label);
      write(byId("question-text"), ask);
      question.showModal();
    }
    this.#unanswered = null;
  }

  /** @param {Table} table */
  onSnapshot({ first, game, step }) {
    /** @param {Move | null | undefined} move */
    const isCurrent = (move) => move?.game === game && move.step === step;
    if (!isCurrent(this.#inQuestion)) question.close();
    if (!first || !this.#unanswered) return;
    if (isCurrent(this.#unanswered.move)) this.#connection.send(this.#unanswered.move);
    else this.#unanswered = null;
  }
}
