// The two ways a bot can answer a tap.

import { byId } from "./dom.js";

const TOAST_MS = 3500;
let toastTimer;

export function showToast(text) {
  byId("toast").textContent = text;
  byId("toast").hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(hideToast, TOAST_MS);
}

export function hideToast() {
  byId("toast").hidden = true;
}

export function showAlert(title, text) {
  hideToast();
  byId("alert-title").textContent = title;
  byId("alert-text").textContent = text;
  if (!byId("alert").open) byId("alert").showModal();
}

byId("alert").onclick = (event) => {
  if (event.target === byId("alert")) byId("alert").close();
};
