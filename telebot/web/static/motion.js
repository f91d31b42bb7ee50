// Short animations. With reduced motion nothing moves, and words still show for as long.

import { write } from "./dom.js";

const reduced = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {WeakMap<HTMLElement, number>} */
const timers = new WeakMap();

/**
 * @param {DOMRect} place
 * @param {Element} element
 */
function offset(place, element) {
  const own = element.getBoundingClientRect();
  const x = place.x + place.width / 2 - own.x - own.width / 2;
  return `${x}px ${place.y + place.height / 2 - own.y - own.height / 2}px`;
}

/**
 * @param {Element} element
 * @param {DOMRect} from
 */
export function flyIn(element, from, { scale = 0.4, delay = 0 } = {}) {
  if (reduced.matches) return;
  const start = { translate: offset(from, element), scale, offset: 0 };
  element.animate([start], { duration: 240, delay, easing: "ease-out", fill: "backwards" });
}

/**
 * And removes it.
 * @param {Element} element
 * @param {DOMRect} to
 */
export function flyOut(element, to, { duration = 260, delay = 0 } = {}) {
  if (reduced.matches) return element.remove();
  const end = { translate: offset(to, element), scale: 0.4, opacity: 0.2 };
  const flight = element.animate([end], { duration, delay, easing: "ease-in" });
  flight.onfinish = () => element.remove();
}

/** @param {Element} element */
export function shake(element) {
  if (!reduced.matches) element.animate({ translate: ["0", "-4px", "4px", "0"] }, 180);
}

/**
 * Shows the text for a while. The element hides itself when it is empty.
 * @param {HTMLElement} element
 * @param {string} text
 * @param {number} duration
 */
export function flash(element, text, duration) {
  clearTimeout(timers.get(element));
  write(element, text);
  timers.set(
    element,
    setTimeout(() => element.replaceChildren(), duration),
  );
  if (!reduced.matches) element.animate([{ scale: 0.6, opacity: 0, offset: 0 }], 130);
}
