// The Telegram client round the page: its launch data, its theme and its events.

/**
 * @typedef {object} Bridge
 * @property {{postEvent(name: string, json: string): void}} [TelegramWebviewProxy]
 * @property {{WebView: {receiveEvent: typeof receive}}} [Telegram]
 * @property {{receiveEvent: typeof receive}} [TelegramGameProxy]
 * @property {typeof receive} [TelegramGameProxy_receiveEvent]
 */

const bridge = /** @type {Window & Bridge} */ (window);
const launch = new URLSearchParams(location.hash.slice(1));
const root = document.documentElement;
const COLOURS = ["bg_color", "secondary_bg_color", "text_color", "button_color", "button_text_color"];

export const initData = launch.get("tgWebAppData") ?? "";
let isActive = true;
/** In full screen, the phone's own bar and Telegram's buttons both lie over the page. */
const topInsets = { safe_area_changed: 0, content_safe_area_changed: 0 };

/** A minimised Mini App can still count as visible to the browser. */
export const isInSight = () => isActive && !document.hidden;

/** @param {() => void} listener */
export function onReturn(listener) {
  document.addEventListener("visibilitychange", () => isInSight() && listener());
}

/**
 * @param {string} eventType
 * @param {object} [eventData]
 */
function post(eventType, eventData = {}) {
  if (bridge.TelegramWebviewProxy)
    bridge.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  else if (parent !== window) parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
}

/**
 * @param {string} name
 * @param {any} data
 */
function receive(name, data) {
  if (name === "theme_changed") applyTheme(data.theme_params);
  if (name === "safe_area_changed") root.style.setProperty("--inset", `${Number(data.bottom) || 0}px`);
  if (name === "safe_area_changed" || name === "content_safe_area_changed") {
    topInsets[name] = Number(data.top) || 0;
    root.style.setProperty(
      "--top-inset",
      `${topInsets.safe_area_changed + topInsets.content_safe_area_changed}px`,
    );
  }
  if (name === "visibility_changed") {
    isActive = Boolean(data.is_visible);
    document.dispatchEvent(new Event("visibilitychange"));
  }
}

/** @param {Record<string, string> | null} theme */
function applyTheme(theme) {
  const colours = COLOURS.filter((name) => /^#[0-9a-f]{6}$/i.test(theme?.[name] ?? ""));
  if (!theme || !colours.includes("bg_color")) return;
  for (const name of colours) root.style.setProperty(`--${name.replaceAll("_", "-")}`, theme[name]);
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(theme.bg_color.slice(at, at + 2), 16));
  root.dataset.theme = 0.3 * red + 0.59 * green + 0.11 * blue < 128 ? "dark" : "light";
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
    if (event?.eventData) receive(event.eventType, event.eventData);
  });
  if (parent !== window) post("iframe_ready");
  post("web_app_ready");
  post("web_app_expand");
  post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
  post("web_app_request_safe_area");
  post("web_app_request_content_safe_area");
  post("web_app_request_theme");
}

export const close = () => post("web_app_close");

/** @param {"success" | "warning"} kind */
export const buzz = (kind) =>
  post("web_app_trigger_haptic_feedback", { type: "notification", notification_type: kind });
