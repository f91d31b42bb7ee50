// Keeps the list of messages in step with the server's, editing in place.

import { avatar, byId, colourOf, element, redraw, twoLines } from "./dom.js";
import { isAtLatest, scrollToLatest } from "./scrolling.js";
import { formatted } from "./text.js";
import { word } from "./words.js";

const list = byId("messages");
const rows = new Map();

export function clearMessages() {
  rows.clear();
  list.replaceChildren();
  delete list.dataset.user;
  delete list.dataset.chat;
  scrollToLatest();
}

export function drawMessages(state, actions) {
  if (isAtLatest()) scrollToLatest();
  const live = new Set(state.messages.map((message) => message.serial));
  for (const [serial, row] of rows) {
    if (live.has(serial)) continue;
    row.remove();
    rows.delete(serial);
  }
  for (const message of state.messages) {
    if (!rows.has(message.serial)) rows.set(message.serial, list.appendChild(newRow(message, state, actions)));
    if (!message.service) fillRow(rows.get(message.serial), message, state, actions);
  }
  Object.assign(list.dataset, { user: state.user, chat: state.chat.id });
  byId("empty").hidden = live.size > 0;
}

function newRow(message, state, actions) {
  if (message.service) return element("p", { class: "note", "data-testid": "service" }, message.service);
  const own = message.sender === state.user;
  const named = state.chat.is_group && !own;
  const reply = { class: "reply", "data-testid": "reply", title: word("reply"), "aria-label": word("reply") };
  const bubble = element(
    "div",
    { class: "bubble" },
    message.ephemeral && element("div", { class: "only-you", "data-testid": "only-you" }, word("only-you")),
    named && element("div", { class: `author ${message.sender ? colourOf(message.sender) : ""}` }, message.author),
    message.quote && twoLines("quote", message.quote.author, message.quote.summary),
    element("div", { class: "attachment" }),
    element("div", { class: "body" }),
  );
  const row = element(
    "article",
    {
      class: own ? "message own" : "message",
      "data-testid": "message",
      "data-serial": message.serial,
      "data-from-bot": message.sender === null,
      "data-ephemeral": message.ephemeral,
    },
    named && avatar(message.sender, message.author),
    element("div", { class: "column" }, bubble, element("div", { class: "keyboard" })),
    !message.ephemeral && element("button", { ...reply, onclick: () => actions.reply(row.message) }),
  );
  return row;
}

function fillRow(row, message, state, actions) {
  row.message = message;
  row.dataset.edits = message.edits;
  row.classList.toggle("wide", message.buttons.length > 0 || Boolean(message.file?.size));
  fillAttachment(row.querySelector(".attachment"), message, state);
  redraw(row.querySelector(".body"), [message.text, message.entities], () => [
    element("span", { "data-testid": "message-text" }, ...formatted(message.text, message.entities, actions)),
    stamp(message),
  ]);
  fillKeyboard(row.querySelector(".keyboard"), message, actions);
}

function fillAttachment(holder, { file, serial }, state) {
  if (!file) return;
  const query = new URLSearchParams({ user: state.user, chat: state.chat.id, message: serial, file: file.id });
  const address = `/page/file?${query}`;
  if (!file.size) {
    const link = { class: "document", "data-testid": "document", href: address, download: file.name };
    const size = `${(file.bytes / 1024).toFixed(1)} KB`;
    redraw(holder, file, () => [element("a", link, twoLines("", file.name, size))]);
    return;
  }
  // The image outlives an edit, because it goes on showing the old picture until the new one has loaded.
  redraw(holder, "photo", () => [element("img", { "data-testid": "photo", alt: word("photo") })]);
  const [image, [width, height]] = [holder.firstChild, file.size];
  if (image.getAttribute("src") !== address) Object.assign(image, { width, height, src: address });
}

// Buttons outlive an edit that keeps the keyboard's shape, and with them the focus, a spinner or a press.
function fillKeyboard(keyboard, message, actions) {
  const newButton = () => element("button", { "data-testid": "button" }, element("span"));
  redraw(keyboard, message.buttons.map((buttons) => buttons.length), () =>
    message.buttons.map((buttons) => element("div", {}, ...buttons.map(newButton))),
  );
  const nodes = keyboard.querySelectorAll("button");
  message.buttons.flat().forEach((button, index) => {
    const node = nodes[index];
    redraw(node.firstChild, button.text, () => [button.text]);
    node.classList.toggle("link", Boolean(button.url));
    node.classList.toggle("opens-app", Boolean(button.web_app));
    node.dataset.style = button.style ?? "";
    node.disabled = !button.url && !button.data && !button.web_app;
    node.onclick = async () => {
      node.ariaBusy = "true";
      await actions.tap(message, button);
      node.ariaBusy = null;
    };
  });
}

function stamp({ rings, edits, sender, date }) {
  const bell = { class: "bell", "data-testid": "rings", role: "img", title: word("rings") };
  const clock = new Date(date * 1000).toTimeString().slice(0, 5);
  return element("time", {}, rings && element("span", bell), edits > 0 && sender && `${word("edited")} `, clock);
}
