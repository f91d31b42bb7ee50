// A Mini App in its sheet, framed and spoken to as Telegram's web client does.
// Each player keeps their own. Only the present player's is loaded, or the others would count as watching.

import { byId, element } from "./dom.js";

const PERMISSIONS = "allow-scripts allow-same-origin allow-forms allow-modals";
const dark = matchMedia("(prefers-color-scheme: dark)");
const apps = new Map(); // by player
let player;
let frame;

const launch = () => apps.get(player)[dark.matches ? "dark" : "light"];
const origin = () => new URL(launch().url).origin;

export function openMiniApp(app) {
  apps.set(player, app);
  load();
  frame.focus();
}

export function showMiniAppOf(user) {
  if (user === player) return;
  player = user;
  load();
}

function close() {
  apps.delete(player);
  load();
}

// Always a new frame: an old one would not reload for an address that differs only in its fragment.
function load() {
  frame?.remove();
  frame = null;
  const app = apps.get(player);
  byId("sheet").hidden = !app;
  if (!app) return;
  byId("sheet-title").textContent = app.title;
  frame = element("iframe", { "data-testid": "mini-app", title: app.title, sandbox: PERMISSIONS, src: launch().url });
  byId("sheet").append(frame);
}

function sendTheme() {
  if (!frame) return;
  const event = { eventType: "theme_changed", eventData: { theme_params: launch().colours } };
  frame.contentWindow.postMessage(JSON.stringify(event), origin());
}

function eventType(data) {
  try {
    return JSON.parse(data).eventType;
  } catch {
    return null;
  }
}

addEventListener("message", (message) => {
  if (!frame || message.source !== frame.contentWindow || message.origin !== origin()) return;
  const type = eventType(message.data);
  if (type === "web_app_close") close();
  if (type === "web_app_request_theme") sendTheme();
});
dark.onchange = sendTheme;
byId("close-sheet").onclick = close;
