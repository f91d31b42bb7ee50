// The socket, which comes back by itself. A phone drops one without a word, so silence counts as a drop.

/** @import { Frame, Request } from "./frames.js" */
import { initData, isInSight, onReturn } from "./telegram.js";

const RETRY_MS = [250, 500, 1000, 2000, 3000];
const REFUSED_RETRY_MS = 5000;
const PING_MS = 10_000;
const PATIENCE_MS = 5000;
const OPENING_PATIENCE_MS = 15_000;

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #isOver = false;
  #retry = 0;
  #patience = 0;
  /** The table is remembered, so that a page opened with none comes back to the same one. */
  #table = Number(new URLSearchParams(location.search).get("table")?.match(/^\d{1,9}$/)) || null;
  #onFrame;
  #onDrop;
  /** Whether this socket has brought a snapshot. */
  isUp = false;

  /**
   * @param {(frame: Frame) => void} onFrame
   * @param {() => void} onDrop
   */
  constructor(onFrame, onDrop) {
    this.#onFrame = onFrame;
    this.#onDrop = onDrop;
  }

  start() {
    const check = () => (this.#socket ? this.send({ type: "ping" }) : this.#open());
    onReturn(check);
    addEventListener("online", check);
    addEventListener("offline", check);
    setInterval(() => isInSight() && this.send({ type: "ping" }), PING_MS);
    this.#open();
  }

  /** @param {Request} request */
  send(request) {
    if (!this.isUp) return;
    this.#socket?.send(JSON.stringify(request));
    if (request.type !== "shown") this.#patience ||= setTimeout(() => this.#drop(), PATIENCE_MS);
  }

  #open() {
    if (this.#isOver) return;
    clearTimeout(this.#retry);
    const address = new URL(`${document.body.dataset.path}/socket`, location.origin.replace("http", "ws"));
    const socket = new WebSocket(address);
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", initData, table: this.#table }));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#drop();
    this.#socket = socket;
    this.#patience = setTimeout(() => this.#drop(), OPENING_PATIENCE_MS);
  }

  /** @param {Frame} frame */
  #receive(frame) {
    this.#stopWaiting();
    if (frame.type === "table") {
      this.isUp = true;
      this.#failures = 0;
      this.#table = frame.table;
    } else if (frame.type === "farewell") {
      this.#isOver = !frame.retry;
      this.#drop(REFUSED_RETRY_MS);
    }
    this.#onFrame(frame);
  }

  #stopWaiting() {
    clearTimeout(this.#patience);
    this.#patience = 0;
  }

  #drop(delay = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)]) {
    this.#stopWaiting();
    if (this.#socket) {
      this.#socket.onmessage = null;
      this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.isUp = false;
    if (this.#isOver) return;
    // Spread out, or every page would come back at once after a restart.
    this.#retry = setTimeout(() => this.#open(), delay * (0.75 + Math.random() / 2));
    this.#onDrop();
  }
}
