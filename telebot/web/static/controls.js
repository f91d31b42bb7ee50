// The buttons under the hand.

import { arrange, byId, make, write } from "./dom.js";

/**
 * @typedef {object} Control
 * @property {string} key tells it from the others, from one drawing to the next
 * @property {string} label
 * @property {string} style
 * @property {(() => void) | null} action none while it cannot be used
 * @property {boolean} [pressed]
 * @property {boolean} [shifts] a tap changes what is under the finger, and the bot never hears of it
 * @property {boolean} [intrudes] it comes unasked, and takes some of the room of the others
 * @property {string} [description] for a screen reader, in the place of a short label
 */

const row = byId("controls");
let doubleTapMs = 0;
let restsUntil = 0;
/** @type {Map<string, HTMLButtonElement>} */
let buttons = new Map();

/** @param {number} seconds as the bot's own guard has it */
export function setDoubleTap(seconds) {
  doubleTapMs = 1000 * seconds;
}

/**
 * Anywhere on the page, after something else has come under the finger.
 * @param {number} doubleTaps for as long as so many take
 */
export function ignoreTaps(doubleTaps) {
  restsUntil = performance.now() + doubleTaps * doubleTapMs;
}

addEventListener("click", (event) => performance.now() < restsUntil && event.stopPropagation(), true);

/** @param {Control[]} controls */
export function draw(controls) {
  if (buttons.size && controls.some(({ key, intrudes }) => intrudes && !buttons.has(key))) ignoreTaps(2);
  buttons = new Map(controls.map((control) => [control.key, button(control)]));
  row.dataset.count = String(controls.length);
  arrange(row, [...buttons.values()]);
}

/** @param {Control} control */
function button({ key, label, style, action, pressed, shifts, description }) {
  const element = buttons.get(key) ?? make("button", "");
  element.type = "button";
  element.className = style;
  element.dataset.key = key;
  element.onclick = () => {
    if (shifts) ignoreTaps(1);
    action?.();
  };
  // Not `disabled`, which would throw the keyboard's focus out at every move.
  element.setAttribute("aria-disabled", String(!action));
  for (const [name, value] of Object.entries({ "aria-pressed": pressed, "aria-label": description })) {
    if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
  write(element, label);
  return element;
}
