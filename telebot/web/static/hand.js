// The viewer's cards. One tap chooses, and a second plays.

/** @import { Held, Play } from "./frames.js" */
import { card, cardName } from "./art.js";
import { arrange, byId, make } from "./dom.js";
import { flyIn, shake } from "./motion.js";

// In a card's widths: how much of it shows under its like, and under the next group.
const LIKE_STEP = 0.27;
const LEAST_STEP = 0.46;
const MOST_STEP = 1.08;
const MOST_ROWS = 3;

const hand = byId("hand");

export class Hand {
  /** @type {Held[]} */
  #groups = [];
  /** @type {Map<string, HTMLButtonElement>} by their cards */
  #buttons = new Map();
  /** @type {string | null} */
  #move = null;
  #listeners;
  /** Not while a move is on its way, or the table is catching up. */
  isOpen = false;

  /** @param {{onChoice(): void, onPlay(play: Play): void, onRefusal(): void}} listeners */
  constructor(listeners) {
    this.#listeners = listeners;
    new ResizeObserver(() => this.#fan()).observe(hand);
    hand.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** The plays of the chosen group, and the one of them that is chosen. */
  get choice() {
    const group = this.#groups.find(({ plays }) => plays.some(({ move }) => move === this.#move));
    const play = group?.plays.find(({ move }) => move === this.#move);
    return group && play ? { plays: group.plays, play } : null;
  }

  get canPlay() {
    return this.#groups.some(({ plays }) => plays.length);
  }

  /** @param {Held[]} groups */
  draw(groups) {
    const isDealt = groups.length > 1 && groups.every(({ cards }) => !this.#buttons.has(cards.join()));
    const buttons = groups.map(({ cards }) => this.#buttons.get(cards.join()) ?? this.#button(cards));
    this.#groups = groups;
    this.#buttons = new Map(groups.map(({ cards }, index) => [cards.join(), buttons[index]]));
    if (!this.choice) this.#move = null;
    arrange(hand, buttons);
    this.#mark();
    this.#fan();
    if (!isDealt) return;
    const middle = byId("middle").getBoundingClientRect();
    buttons.forEach((button, index) => {
      flyIn(button, middle, { delay: 25 * index });
    });
  }

  /** Leaves no card raised or chosen. */
  lower() {
    this.#groups = this.#groups.map((held) => ({ ...held, plays: [] }));
    this.#move = null;
    this.#mark();
  }

  /** @param {string | null} move */
  choose(move) {
    this.#move = move;
    this.#mark();
    this.#listeners.onChoice();
  }

  /**
   * Takes played cards out, and says where they were.
   * @param {string[]} played
   */
  release(played) {
    const group = this.#groups.find(({ cards }) => played.every((id, index) => cards[index] === id));
    const place = group && this.#buttons.get(group.cards.join())?.getBoundingClientRect();
    const left = this.#groups.map((held) => ({
      ...held,
      cards: held.cards.slice(held === group ? played.length : 0),
      plays: [],
    }));
    this.draw(left.filter(({ cards }) => cards.length));
    return place ?? null;
  }

  /** @param {string[]} cards */
  #button(cards) {
    const button = make("button", "held", ...cards.map(card));
    button.type = "button";
    button.addEventListener("click", () => this.#onTap(cards.join(), button));
    return button;
  }

  /**
   * @param {string} key
   * @param {HTMLElement} button
   */
  #onTap(key, button) {
    const plays = this.#groups.find(({ cards }) => cards.join() === key)?.plays ?? [];
    const chosen = plays.find(({ move }) => move === this.#move);
    if (!this.isOpen) return;
    if (chosen) this.#listeners.onPlay(chosen);
    else if (plays.length) this.choose(plays[plays.length - 1].move);
    else {
      shake(button);
      this.choose(null);
      this.#listeners.onRefusal();
    }
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const buttons = [...this.#buttons.values()];
    const at = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    if (step) buttons.at(at < 0 ? Math.min(step, 0) : (at + step) % buttons.length)?.focus();
    if (event.key === "Escape") this.choose(null);
  }

  #mark() {
    hand.classList.toggle("choosing", this.canPlay);
    for (const { cards, label, plays } of this.#groups) {
      const button = this.#buttons.get(cards.join());
      const chosen = plays.find(({ move }) => move === this.#move)?.count ?? 0;
      button?.setAttribute("aria-label", cards.length > 1 ? label : cardName(cards[0]));
      button?.setAttribute("aria-pressed", String(chosen > 0));
      button?.classList.toggle("playable", plays.length > 0);
      button?.setAttribute("aria-disabled", String(!plays.length));
      [...(button?.children ?? [])].forEach((one, index) => {
        one.classList.toggle("chosen", index < chosen);
      });
    }
  }

  /** In as few rows as leave each group wide enough for a finger. */
  #fan() {
    const buttons = [...this.#buttons.values()];
    const width = /** @type {HTMLElement | undefined} */ (buttons[0]?.firstElementChild)?.offsetWidth;
    if (!width) return;
    const room = hand.clientWidth / width;
    /** @param {HTMLElement[]} row */
    const stepOf = (row) => {
      const likes = row.reduce((sum, button) => sum + button.children.length - 1, 0);
      const like = Math.min(LIKE_STEP, (room - 1) / (likes + 1.5 * (row.length - 1)));
      return { like, step: Math.min(MOST_STEP, (room - 1 - likes * like) / (row.length - 1 || 1)), likes };
    };
    let rows = [buttons];
    for (
      let count = 2;
      count <= MOST_ROWS && rows.some((row) => row.length > 1 && stepOf(row).step < LEAST_STEP);
      count++
    ) {
      const length = Math.ceil(buttons.length / count);
      rows = Array.from({ length: count }, (_, row) => buttons.slice(row * length, (row + 1) * length));
    }
    hand.style.setProperty("--hand-rows", String(rows.length));
    rows.forEach((row, number) => {
      const { like, step, likes } = stepOf(row);
      let left = (room - 1 - likes * like - step * (row.length - 1)) / 2;
      for (const button of row) {
        button.style.setProperty("--left", String(left));
        button.style.setProperty("--like", String(like));
        button.style.setProperty("--hand-row", String(number));
        left += step + like * (button.children.length - 1);
      }
    });
  }
}
