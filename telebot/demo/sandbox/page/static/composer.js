// The line to type in, the command menu and the message being replied to.

import { byId, element, redraw, twoLines } from "./dom.js";

const input = byId("input");
const menu = byId("menu");
let commands = [];
let actions;
let replied = null;

export function drawComposer(state, currentActions) {
  commands = state.commands;
  actions = currentActions;
  const step = state.chat.first_step;
  byId("start").hidden = step !== "start";
  byId("add-bot").hidden = step !== "add-bot";
  byId("commands").disabled = commands.length === 0;
}

export function replyTo(message) {
  replied = message;
  byId("replying").hidden = !message;
  if (!message) return;
  byId("replying-to").replaceChildren(twoLines("quote", message.author, message.summary));
  input.focus();
}

export function resetComposer() {
  input.value = "";
  menu.hidden = true;
  replyTo(null);
}

function showMenu(prefix) {
  const matching = commands.filter(({ command }) => `/${command}`.startsWith(prefix));
  redraw(menu, matching, () => matching.map(menuItem));
  menu.hidden = matching.length === 0;
}

function menuItem({ command, description }) {
  const onclick = () => {
    actions.command(`/${command}`, replied);
    resetComposer();
  };
  const attributes = { "data-testid": "command", "data-command": command, onclick };
  return element("button", attributes, element("b", {}, `/${command}`), element("span", {}, description));
}

input.oninput = () => {
  if (input.value.startsWith("/")) showMenu(input.value.toLowerCase());
  else menu.hidden = true;
};
input.onkeydown = (event) => {
  if (event.key === "Escape") resetComposer();
};
byId("commands").onclick = () => {
  if (menu.hidden) showMenu("/");
  else menu.hidden = true;
};
byId("scroller").onpointerdown = () => {
  menu.hidden = true;
};
byId("cancel-reply").onclick = () => replyTo(null);
byId("start").onclick = () => actions.say("/start");
byId("add-bot").onclick = () => actions.addBot();
byId("composer").onsubmit = (event) => {
  event.preventDefault();
  if (!actions || !input.value.trim()) return;
  actions.say(input.value, replied);
  resetComposer();
};
