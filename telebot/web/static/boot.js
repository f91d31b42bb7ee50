// Written into the page, so that it runs even if no other file arrives. It says what is wrong, and tries again.

/**
 * @typedef {object} Boot
 * @property {(eventType: string, eventData?: object) => void} post to the Telegram client
 * @property {(language: string) => void} speak from now on, and on the next visit
 * @property {(key: string) => string} words
 * @property {(trouble: string, offersChat?: boolean) => void} showTrouble empty once all is well
 * @property {() => void} reload
 */

(() => {
  const WAIT_MS = 8000; // before a player is pointed to the chat
  const STALLED_MS = 30000;
  const RELOAD_MS = [0, 1000, 3000, 10000];
  const page = /** @type {any} */ (window);
  const root = document.documentElement;
  const strings = JSON.parse(root.dataset.words || "{}");
  let trouble = "";
  let offersChat = false;
  let patience = 0;
  let isReloading = false;

  /**
   * A framed page may be refused its storage, and launch data may be anything.
   * @template T
   * @param {() => T} work
   */
  function attempt(work) {
    try {
      return work();
    } catch (_) {
      return null;
    }
  }

  /** @param {string} key */
  const words = (key) => strings[root.lang][key];

  /** @type {Boot["post"]} */
  function post(eventType, eventData = {}) {
    if (page.TelegramWebviewProxy) page.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
    else if (parent !== window) parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
  }

  /** @param {string} language */
  function speak(language) {
    root.lang = language;
    attempt(() => localStorage.setItem("language", language));
  }

  function draw() {
    const [text, button, tooOld] = ["connection", "give-up", "too-old"].map((id) =>
      document.getElementById(id),
    );
    if (!text || !button || !tooOld) return;
    if (text.textContent !== trouble) text.textContent = trouble;
    tooOld.textContent = words("live-too-old");
    button.textContent = words("live-to-chat");
    button.hidden = !offersChat;
    button.onclick = () => post("web_app_close");
  }

  /** @type {Boot["showTrouble"]} */
  function showTrouble(text, isLasting = false) {
    if (text && !isLasting && offersChat) return;
    if (!text || isLasting) clearTimeout(patience);
    else if (!trouble) patience = setTimeout(() => showTrouble(words("live-no-connection"), true), WAIT_MS);
    [trouble, offersChat] = [text, isLasting];
    draw();
  }

  /** Only once the page can be had. The browser's own error page would never try again. */
  function reload() {
    if (isReloading) return;
    isReloading = true;
    const reloads = Number(attempt(() => sessionStorage.getItem("reloads") || "0") || RELOAD_MS.length);
    attempt(() => sessionStorage.setItem("reloads", String(reloads + 1)));
    if (reloads > 1) showTrouble(words("live-no-connection"), true);
    /** @param {number} tries */
    const later = (tries) => setTimeout(() => probe(tries), RELOAD_MS[Math.min(tries, RELOAD_MS.length - 1)]);
    /** @param {number} tries */
    const probe = (tries) =>
      fetch(location.pathname, { method: "HEAD", cache: "no-store" }).then(
        (answer) => (answer.ok ? location.reload() : later(tries + 1)),
        () => later(tries + 1),
      );
    later(reloads);
  }

  const phones = attempt(() => {
    const signed = new URLSearchParams(location.hash.slice(1)).get("tgWebAppData") || "";
    return JSON.parse(new URLSearchParams(signed).get("user") || "").language_code.split("-")[0];
  });
  const known = [attempt(() => localStorage.getItem("language")), phones, root.lang];
  root.lang = known.find((language) => Object.keys(strings).includes(language));

  /** @type {Boot} */
  const boot = {
    post,
    speak,
    words,
    reload,
    showTrouble(text, isLasting) {
      if (!text) attempt(() => sessionStorage.removeItem("reloads"));
      showTrouble(text, isLasting);
    },
  };
  page.boot = boot;

  const stalled = setTimeout(reload, STALLED_MS);
  document.addEventListener("DOMContentLoaded", () => clearTimeout(stalled));
  // Once the page has been read, which is before its scripts have come.
  document.addEventListener("readystatechange", draw);
  addEventListener(
    "error",
    ({ target }) => target instanceof Element && target.matches("script, [rel=stylesheet]") && reload(),
    true,
  );
  showTrouble(words("live-connecting"));
  if (parent !== window) post("iframe_ready");
  post("web_app_ready");
})();
