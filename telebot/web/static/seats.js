// The players round the table, with the viewer at the bottom and the next to play on their right: play runs anticlockwise.

/** @import { Seat, Table } from "./frames.js" */
import { card, emblem, robot, words } from "./art.js";
import { arrange, byId, make } from "./dom.js";
import { flash } from "./motion.js";

const MOST_BACKS = 4;
const ROOMY_SEATS = 6;
const MOST_BUBBLES = 2; // More would hide the cards.

/** @type {{element: HTMLElement, plate: HTMLElement, bubble: HTMLElement, drawn: string, seat: Seat}[]} */
let places = [];
/** @type {HTMLElement[]} */
let speaking = [];

/** @param {Table} table */
export function draw(table) {
  const count = table.seats.length;
  places = table.seats.map((seat, number) => {
    const place = places[number] ?? newPlace(seat);
    const drawn = JSON.stringify([seat, number === table.you, words("live-you")]);
    if (place.drawn !== drawn) place.plate.replaceChildren(...plate(seat, number === table.you));
    place.element.classList.toggle(
      "idle",
      seat.away || (table.turn !== null && !seat.standing.cards && !!seat.standing.note),
    );
    return { ...place, drawn, seat };
  });
  const [own, ...others] = places.map((_, step) => places[((table.you ?? 0) + step) % count].element);
  const side = others.length < 3 ? 0 : Math.floor(count / 3);
  arrange(byId("seats-bottom"), [own]);
  arrange(byId("seats-right"), others.slice(0, side));
  arrange(byId("seats-top"), others.slice(side, others.length - side));
  arrange(byId("seats-left"), others.slice(others.length - side));
  byId("felt").classList.toggle("crowded", count > ROOMY_SEATS);
  pointAt(table.turn);
}

/** @param {Seat} seat */
function newPlace(seat) {
  const plate = make("div", "plate");
  const bubble = make("span", "bubble");
  bubble.setAttribute("aria-hidden", "true");
  const element = make("div", "seat", plate, bubble);
  element.setAttribute("role", "listitem");
  return { element, plate, bubble, drawn: "", seat };
}

/**
 * @param {Seat} seat
 * @param {boolean} isOwn
 */
function plate({ name, bot, standing, holds }, isOwn) {
  const initial = name.match(/[\p{L}\p{N}\p{S}]/u)?.[0].toUpperCase() ?? "";
  const avatar = make("span", "avatar", bot ? robot() : initial);
  if (standing.emblem) avatar.append(make("span", "emblem", emblem(standing.emblem)));
  const backs = Array.from({ length: Math.min(standing.cards, MOST_BACKS) }, () => card());
  const held = make(
    "span",
    "backs",
    ...backs,
    make("b", "count", standing.cards ? String(standing.cards) : ""),
  );
  const top = make("span", "top", avatar, held);
  top.setAttribute("aria-hidden", "true");
  return [
    top,
    make("bdi", "name", name),
    make("span", "unseen", `${isOwn ? ` (${words("live-you")})` : ""}, ${holds}, `),
    make("span", standing.note ? "unseen" : "title", standing.title),
    make("span", "note", standing.note),
    make("b", "score", String(standing.score ?? "")),
  ];
}

/** @param {number | null} turn */
export function pointAt(turn) {
  places.forEach(({ element }, number) => {
    element.setAttribute("aria-current", String(number === turn));
  });
}

/** @param {number} seat */
export const whereIs = (seat) => (places[seat]?.plate ?? byId("felt")).getBoundingClientRect();

/** @param {number} seat */
export const nameOf = (seat) => places[seat]?.seat.name ?? "";

/**
 * Ahead of the snapshot, which comes after the animations.
 * @param {number} seat
 * @param {number} played
 */
export function takeCards(seat, played) {
  const count = places[seat]?.plate.querySelector(".count");
  if (!count) return;
  count.textContent = String(Math.max(0, Number(count.textContent) - played) || "");
  places[seat].drawn = "";
}

/**
 * @param {number} seat
 * @param {string} text
 */
export function say(seat, text, duration = 1500) {
  if (!places[seat]) return;
  const { bubble } = places[seat];
  speaking = [...speaking.filter((one) => one !== bubble), bubble];
  if (speaking.length > MOST_BUBBLES) speaking.shift()?.replaceChildren();
  flash(bubble, text, duration);
}
