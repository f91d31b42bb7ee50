// Text only ever enters the page as text.

const SUITS = /([♠♣♥♦](?:\uFE0E|\uFE0F)?)/;

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** @param {string} id */
export const dialog = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children.flatMap((child) => (typeof child === "string" ? withSuits(child) : [child])));
  return element;
}

/**
 * A phone may draw ♠ and ♣ black whatever the theme, so each suit gets a card's paper behind it.
 * @param {string} text
 * @returns {(Node | string)[]}
 */
function withSuits(text) {
  return text.split(SUITS).map((part, index) => {
    if (index % 2 === 0) return part;
    const className = /[♥♦]/.test(part) ? "suit red" : "suit";
    return Object.assign(document.createElement("span"), { className, textContent: part });
  });
}

/**
 * A screen reader repeats a live region whenever it is written, even with the same words.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.replaceChildren(...(text ? withSuits(text) : []));
}

/**
 * Leaves alone the children that stay, and so the focus and any tap that is half made.
 * The parent takes the focus of one that goes: on a neighbour, a repeated Enter would make a move.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
export function arrange(parent, children) {
  for (const old of [...parent.children]) {
    if (children.some((child) => child === old)) continue;
    if (old === document.activeElement) parent.focus({ preventScroll: true });
    old.remove();
  }
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}
