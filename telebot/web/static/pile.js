// The cards on the table.

/** @import { Happening, Laid, Table } from "./frames.js" */
import { card, cardName, words } from "./art.js";
import { byId, make } from "./dom.js";
import { flyIn, flyOut } from "./motion.js";
import { nameOf, whereIs } from "./seats.js";

const IN_SIGHT = 3;
const pile = byId("pile");

/** @type {Laid[][]} */
let spots = [];
let near = 0;

// Hundredths of the room for the cards. iOS 15 has no container units.
new ResizeObserver(([{ contentRect }]) => {
  byId("middle").style.setProperty("--across", `${contentRect.width / 100}px`);
  byId("middle").style.setProperty("--down", `${contentRect.height / 100}px`);
}).observe(byId("middle"));

/** @param {Table} table */
export function draw(table) {
  const wanted = table.spots.filter((spot) => spot.length);
  const isSame = near === (table.you ?? 0) && JSON.stringify(wanted) === JSON.stringify(spots);
  near = table.you ?? 0;
  if (!isSame) show(wanted);
  const told = spots.flat().map((laid) => `${playerOf(laid)}: ${laid.cards.map(cardName).join(", ")}`);
  pile.setAttribute("aria-label", [words("live-pile"), ...told].join(". "));
}

/** @param {Laid} laid */
const playerOf = ({ seat, name }) => name ?? nameOf(seat);

/** @param {Laid[][]} wanted */
function show(wanted) {
  spots = wanted;
  pile.replaceChildren(...spots.map((spot) => make("div", "spot", ...spot.map(heap))));
}

/** @param {Laid} laid */
function heap(laid) {
  const { seat, cards, won } = laid;
  const element = make("div", `laid ${seat === near ? "near" : "far"}`, ...cards.map(card));
  element.classList.toggle("won", won);
  element.style.setProperty("--cards", String(cards.length));
  element.dataset.name = playerOf(laid);
  return element;
}

/**
 * @param {number} spot
 * @param {Laid} laid
 * @param {DOMRect | null} fromHand
 */
export function lay(spot, laid, fromHand) {
  const wanted = [...spots];
  const at = Math.min(spot, wanted.length);
  wanted[at] = [...(wanted[at] ?? []), laid].slice(-IN_SIGHT);
  show(wanted);
  const element = pile.children[at].lastElementChild;
  if (element) flyIn(element, fromHand ?? whereIs(laid.seat), { scale: fromHand ? 1 : 0.4 });
}

/**
 * @param {number} spot
 * @param {number | null} winner
 */
export function award(spot, winner) {
  show(
    spots.map((laid, at) => (at === spot ? laid.map((one) => ({ ...one, won: one.seat === winner })) : laid)),
  );
}

/** @param {number} seat */
export function sweep(seat) {
  const swept = /** @type {HTMLElement} */ (pile.cloneNode(true));
  swept.removeAttribute("id");
  swept.setAttribute("aria-hidden", "true");
  swept.classList.add("swept");
  pile.after(swept);
  flyOut(swept, whereIs(seat));
  show([]);
}

/**
 * The trick that decided the last hand, which the next deal has swept away.
 * @param {Pick<Happening, "cards" | "names" | "seat" | "text">} ending
 */
export function keep({ cards, names, seat: winner, text }) {
  for (const figure of document.querySelectorAll("figure")) {
    const laid = cards.map((id, seat) =>
      make("div", seat === winner ? "kept won" : "kept", card(id), make("bdi", "name", names[seat])),
    );
    const told = cards.map((id, seat) => `${names[seat]}: ${cardName(id)}`);
    const title = words(figure.closest("#podium") ? "live-last-hand" : "live-previous-hand");
    figure.hidden = !cards.length;
    figure.setAttribute("aria-label", [title, ...told, text].join(". "));
    figure.replaceChildren(make("figcaption", "", title), ...(near ? laid : laid.reverse()));
  }
}

export const isEmpty = () => !spots.length;

/**
 * Face down, and as many the other way.
 * @param {number} from
 * @param {number} to
 * @param {number} count
 */
export function swap(from, to, count) {
  const felt = byId("felt");
  const corner = felt.getBoundingClientRect();
  for (let number = 0; number < 2 * count; number++) {
    const [start, end] = (number < count ? [from, to] : [to, from]).map(whereIs);
    const back = make("span", "flying", card());
    back.style.left = `${start.x + start.width / 2 - corner.x}px`;
    back.style.top = `${start.y + start.height / 2 - corner.y}px`;
    felt.append(back);
    flyOut(back, end, { duration: 520, delay: 130 * number });
  }
}
