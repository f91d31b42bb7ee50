// The socket, which comes back by itself. A phone drops one without a word, so silence counts as a drop.

/** @import { Frame, Request } from "./frames.js" */
import { initData, isInSight, onReturn } from "./telegram.js";

const RETRY_MS = [250, 500, 1000, 2000, 3000];
const REFUSED_RETRY_MS = 5000;
const PING_MS = 10_000;
const PATIENCE_MS = 5000;
const OPENING_PATIENCE_MS = 15_000;
const SLEEP_MS = 3000;
const PAGE = Math.random().toString(36).slice(2, 12);

/** It grows when the phone has slept, which stops `performance.now`, or when its clock has been set. */
const clockGap = () => Date.now() - performance.now();

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #isOver = false;
  #isTableless = false;
  #retry = 0;
  #patience = 0;
  #heardAt = 0;
  #gap = clockGap();
  /** The table is remembered, so that a page opened with none comes back to the same one. */
  #table = Number(new URLSearchParams(location.search).get("table")?.match(/^\d{1,9}$/)) || null;
  #onFrame;
  #onDrop;
  /** Whether this socket has brought what it was opened for. */
  isUp = false;

  /**
   * @param {(frame: Frame) => void} onFrame
   * @param {(isLost: boolean) => void} onDrop not if it is only being renewed
   */
  constructor(onFrame, onDrop) {
    this.#onFrame = onFrame;
    this.#onDrop = onDrop;
  }

  start() {
    const check = () => this.#check();
    onReturn(check);
    for (const name of ["online", "offline", "focus"]) addEventListener(name, check);
    setInterval(() => isInSight() && this.isUp && check(), PING_MS);
    this.#open();
  }

  /** @param {Request} request */
  send(request) {
    if (!this.isUp) return;
    this.#socket?.send(JSON.stringify(request));
    if (request.type !== "shown") this.#patience ||= setTimeout(() => this.#drop(), PATIENCE_MS);
  }

  /** @param {number} table */
  goTo(table) {
    this.#remember(table);
    this.#isTableless = false;
    this.#hangUp();
    this.#open();
  }

  /** For good. */
  stop() {
    this.#isOver = true;
    this.#hangUp();
  }

  /** What is on screen after a sleep may be long out of date, so it is not trusted while a ping is out. */
  #check() {
    const hasSlept = Math.abs(clockGap() - this.#gap) > SLEEP_MS;
    const isStale = this.isUp && performance.now() - this.#heardAt > 2 * PING_MS + PATIENCE_MS;
    this.#gap = clockGap();
    if (!this.#socket) this.#open();
    else if (hasSlept || isStale) this.#drop(0);
    else this.send({ type: "ping" });
  }

  #open() {
    if (this.#isOver) return;
    clearTimeout(this.#retry);
    const address = new URL(`${document.body.dataset.path}/socket`, location.origin.replace("http", "ws"));
    const hello = { type: "hello", initData, table: this.#table, tableless: this.#isTableless, page: PAGE };
    const socket = new WebSocket(address);
    socket.onopen = () => socket.send(JSON.stringify(hello));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#drop();
    this.#socket = socket;
    this.#gap = clockGap();
    this.#patience = setTimeout(() => this.#drop(), OPENING_PATIENCE_MS);
  }

  /** @param {Frame} frame */
  #receive(frame) {
    this.#heardAt = performance.now();
    if (frame.type === "table") this.#remember(frame.table);
    if (frame.type === "table" || (frame.type === "answer" && frame.to === "hello")) {
      this.isUp = true;
      this.#failures = 0;
    }
    if (this.isUp) this.#stopWaiting();
    if (frame.type === "farewell") {
      this.#isTableless ||= frame.elsewhere;
      this.#isOver = !frame.retry && !frame.elsewhere;
      this.#drop(frame.elsewhere ? 0 : REFUSED_RETRY_MS);
    }
    this.#onFrame(frame);
  }

  /**
   * In the address too, since a phone may reload the page at any time.
   * @param {number} table
   */
  #remember(table) {
    if (table !== this.#table) history.replaceState(null, "", `?table=${table}${location.hash}`);
    this.#table = table;
  }

  #stopWaiting() {
    clearTimeout(this.#patience);
    this.#patience = 0;
  }

  #hangUp() {
    this.#stopWaiting();
    if (this.#socket) {
      this.#socket.onmessage = null;
      this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.isUp = false;
  }

  #drop(delay = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)]) {
    this.#hangUp();
    if (this.#isOver) return;
    // Spread out, or every page would come back at once after a restart.
    this.#retry = setTimeout(() => this.#open(), delay * (0.75 + Math.random() / 2));
    this.#onDrop(delay > 0);
  }
}
