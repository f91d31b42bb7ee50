// Relative times that keep themselves up to date, by the sandbox's clock.

import { element, redraw } from "./dom.js";
import { word } from "./words.js";

const TICK_MS = 250;
let skew = 0;

export function setClock(seconds) {
  skew = seconds - Date.now() / 1000;
}

export function countdown(unixTime) {
  const node = element("span", { class: "countdown", role: "timer", "data-testid": "countdown" });
  node.dataset.unix = unixTime;
  update(node);
  return node;
}

// Not Intl.RelativeTimeFormat: Chromium has no Basque for it.
function update(node) {
  const left = Math.round(node.dataset.unix - skew - Date.now() / 1000);
  const text = left < 0 ? word("ago", duration(-left)) : word("in", duration(left));
  redraw(node, text, () => [text]);
}

function duration(seconds) {
  if (seconds < 60) return word("seconds", seconds);
  if (seconds < 3600) return word("minutes", Math.floor(seconds / 60));
  return word("hours", Math.floor(seconds / 3600));
}

setInterval(() => document.querySelectorAll(".countdown").forEach(update), TICK_MS);
