// The Telegram client round the page: its launch data, its theme and its events.

/**
 * @typedef {object} Bridge
 * @property {Boot} boot
 * @property {{WebView: {receiveEvent: typeof receive}}} [Telegram]
 * @property {{receiveEvent: typeof receive}} [TelegramGameProxy]
 * @property {typeof receive} [TelegramGameProxy_receiveEvent]
 */

import { applyTheme } from "./theme.js";

const bridge = /** @type {Bridge} */ (/** @type {unknown} */ (window));
const launch = new URLSearchParams(location.hash.slice(1));
const root = document.documentElement;

export const { boot } = bridge;
export const initData = launch.get("tgWebAppData") ?? "";
const { post } = boot;
let isActive = true;
let isExpanded = true;
/**
 * In full screen, the phone's own bars and Telegram's buttons both lie over the page.
 * @type {Record<string, Record<string, unknown>>}
 */
const insets = { safe_area_changed: {}, content_safe_area_changed: {} };

/** A minimised Mini App can still count as visible to the browser. */
export const isInSight = () => isActive && !document.hidden;

/** With no dialog over it, and not dragged half off the screen. */
export const isInFullView = () => isInSight() && isExpanded && !openDialog();

export const openDialog = () => [...document.querySelectorAll("dialog")].find(({ open }) => open);

/** @param {() => void} listener */
export function onReturn(listener) {
  document.addEventListener("visibilitychange", () => isInSight() && listener());
}

/** @param {() => void} listener */
export function onFullView(listener) {
  for (const name of ["visibilitychange", "uncovered"]) {
    document.addEventListener(name, () => isInFullView() && listener());
  }
}

/**
 * @param {string} name
 * @param {any} data
 */
function receive(name, data) {
  if (name === "theme_changed") applyTheme(data?.theme_params);
  if (name === "back_button_pressed") openDialog()?.close();
  if (name === "safe_area_changed" || name === "content_safe_area_changed") {
    insets[name] = data ?? {};
    for (const side of ["top", "right", "bottom", "left"]) {
      const inset = Object.values(insets).reduce((sum, one) => sum + (Number(one[side]) || 0), 0);
      root.style.setProperty(`--${side}-inset`, `${inset}px`);
    }
  }
  if (name === "viewport_changed" && data?.is_state_stable) {
    // Half open, the page keeps its full height and its lower part is off the screen.
    isExpanded = data.is_expanded !== false;
    root.style.setProperty(
      "--height",
      isExpanded ? "" : `min(100vh, ${Number(data.height) || innerHeight}px)`,
    );
    document.dispatchEvent(new Event("uncovered"));
  }
  if (name === "visibility_changed") {
    isActive = Boolean(data?.is_visible);
    document.dispatchEvent(new Event("visibilitychange"));
  }
}

/** @param {unknown} json */
function parsed(json) {
  try {
    return JSON.parse(String(json));
  } catch {
    return null;
  }
}

export function start() {
  root.dataset.theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  applyTheme(parsed(launch.get("tgWebAppThemeParams")));
  // Each family of apps calls its own of these.
  bridge.Telegram = { WebView: { receiveEvent: receive } };
  bridge.TelegramGameProxy = { receiveEvent: receive };
  bridge.TelegramGameProxy_receiveEvent = receive;
  addEventListener("message", ({ source, data }) => {
    const event = source === parent && parsed(data);
    if (event) receive(event.eventType, event.eventData);
  });
  // The phone's Back comes to the page only while Telegram shows a Back button of its own.
  new MutationObserver(() => {
    post("web_app_setup_back_button", { is_visible: Boolean(openDialog()) });
    document.dispatchEvent(new Event("uncovered"));
  }).observe(document.body, { subtree: true, attributeFilter: ["open"] });
  post("web_app_setup_back_button", { is_visible: false }); // It outlives a reload.
  post("web_app_expand");
  post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
  for (const wanted of ["safe_area", "content_safe_area", "theme", "viewport"])
    post(`web_app_request_${wanted}`);
}

export const close = () => post("web_app_close");

/** @param {"success" | "warning"} kind */
export const buzz = (kind) =>
  post("web_app_trigger_haptic_feedback", { type: "notification", notification_type: kind });
