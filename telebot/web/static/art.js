// The game's words and pictures, as the welcome describes them.

/** @import { Welcome } from "./frames.js" */
import { make } from "./dom.js";

const PATIENCE_MS = 2000;
const RETRY_MS = 5000;

/** @type {Welcome | null} */
let game = null;
/** @type {Map<string, {number: number, name: string}>} */
let cards = new Map();

/** @param {string} name */
const address = (name) => new URL(`${name}.webp`, import.meta.url).href;

/** @param {string} key */
export const words = (key) => game?.words[key] ?? "";

/** @param {string} id */
export const cardName = (id) => cards.get(id)?.name ?? "";

/**
 * Resolves once the cards can be drawn. Until their picture comes, they show their names.
 * @param {Welcome} welcome
 */
export async function load(welcome) {
  game = welcome;
  cards = new Map(welcome.deck.map(([id, name], index) => [id, { number: index + 1, name }]));
  const sheet = new Image();
  const { style, classList } = document.documentElement;
  let hasLoaded = false;
  await new Promise((resolve) => {
    sheet.onload = () => {
      hasLoaded = true;
      if (game === welcome) classList.remove("no-art");
      resolve(null);
    };
    sheet.onerror = () => {
      setTimeout(() => game === welcome && load(welcome), RETRY_MS);
      resolve(null);
    };
    setTimeout(resolve, PATIENCE_MS);
    sheet.src = address(`${welcome.kind}-deck-${welcome.language}`);
  });
  // A style that names a picture which has failed would not ask for it again.
  style.setProperty("--sheet", hasLoaded || !sheet.complete ? `url("${sheet.src}")` : "none");
  style.setProperty("--columns", String(welcome.columns));
  style.setProperty("--rows", String(Math.ceil((cards.size + 1) / welcome.columns)));
  classList.toggle("no-art", !hasLoaded);
}

/** @param {string} [id] none for a card's back */
export function card(id) {
  const element = make("span", "card");
  const number = cards.get(id ?? "")?.number ?? 0;
  const columns = game?.columns ?? 1;
  element.style.setProperty("--column", String(number % columns));
  element.style.setProperty("--row", String(Math.floor(number / columns)));
  if (id) Object.assign(element.dataset, { card: id, name: cardName(id) });
  return element;
}

/** @param {string} name */
function picture(name) {
  return Object.assign(make("img", ""), { src: address(name), alt: "" });
}

export const robot = () => picture("robot");

/** @param {string} name */
export const emblem = (name) => picture(`${game?.kind}-emblem-${name}`);

/**
 * @param {string} name
 * @param {boolean} isBot
 */
export const figure = (name, isBot) => picture(`${game?.kind}-${isBot ? "robot" : "figure"}-${name}`);
