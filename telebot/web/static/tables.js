// The player's other tables: the one that is calling them, the list of them all, and when to go unasked.

/** @import { OtherTable, Table, Tables } from "./frames.js" */
import { byId, make } from "./dom.js";
import { buzz, isInFullView } from "./telegram.js";

/** Without a touch or a change, so that an ending is read and no finger is on its way down. */
const QUIET_MS = 4000;
const CHECK_MS = 250;

export class OtherTables {
  /** @type {OtherTable[]} the likeliest first */
  #listed = [];
  /** @type {Set<number>} those that were calling already when the player chose to be here */
  #passedOver = new Set();
  /** @type {Set<number>} */
  #calling = new Set();
  /** @type {Pick<Table, "idle" | "status"> | null} */
  #here = null;
  #hasNoTable = false;
  #isArriving = true;
  #wasPicked = false;
  #quietSince = 0;
  #go;

  /** @param {(table: number, isPicked: boolean) => void} go */
  constructor(go) {
    this.#go = go;
    for (const name of ["pointerdown", "keydown"]) {
      addEventListener(name, () => this.#stir(), true);
    }
    setInterval(() => this.#goIfIdle(), CHECK_MS);
  }

  /** @param {Tables} frame */
  onList({ tables, first }) {
    const calling = tables.filter(({ call }) => call).map(({ table }) => table);
    const isChosenOver = first && this.#isArriving;
    this.#passedOver = new Set(calling.filter((table) => isChosenOver || this.#passedOver.has(table)));
    if (calling.some((table) => !this.#calling.has(table))) buzz("warning");
    this.#calling = new Set(calling);
    this.#list(tables);
    this.#goIfIdle();
  }

  /** @param {Pick<Table, "idle" | "status">} table as it is drawn */
  onTable({ idle, status }) {
    if (idle !== this.#here?.idle || status !== this.#here.status) this.#stir();
    this.#here = { idle, status };
  }

  onTurnedAway() {
    this.#hasNoTable = true;
  }

  /** The next socket brings the list again, unless it is empty. */
  onDrop() {
    this.#isArriving &&= !this.#here;
    this.#list([]);
  }

  /**
   * @param {number} table
   * @param {boolean} isPicked
   */
  goTo(table, isPicked) {
    [this.#here, this.#hasNoTable, this.#isArriving, this.#wasPicked] = [null, false, true, isPicked];
    this.#passedOver.clear();
    this.#list([]);
    this.#go(table, isPicked);
  }

  #stir() {
    this.#quietSince = performance.now();
  }

  #goIfIdle() {
    if (!this.#listed.length || !isInFullView()) return;
    if (this.#hasNoTable) return this.goTo(this.#listed[0].table, false);
    if (!this.#here?.idle || performance.now() - this.#quietSince < QUIET_MS) return;
    // An old link leads to a finished game by accident. Anywhere else, they have come to watch.
    const isAstray = this.#here.status === "over" && !this.#wasPicked;
    const wanted = this.#listed.find(({ table, call }) => call && (isAstray || !this.#passedOver.has(table)));
    if (wanted) this.goTo(wanted.table, false);
  }

  /** @param {OtherTable[]} tables */
  #list(tables) {
    this.#listed = tables;
    /** @param {OtherTable} other */
    const button = ({ table, name, call }) => {
      const element = make(
        "button",
        call ? "other calling" : "other",
        make("b", "", call),
        make("bdi", "", name),
      );
      return Object.assign(element, { type: "button", onclick: () => this.goTo(table, true) });
    };
    const calling = tables.filter(({ call }) => call).slice(0, 1);
    for (const id of ["call", "farewell-call"]) byId(id).replaceChildren(...calling.map(button));
    byId("other-tables").replaceChildren(...tables.map(button));
    byId("other-heading").hidden = !tables.length;
  }
}
