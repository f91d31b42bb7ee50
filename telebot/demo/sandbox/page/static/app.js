// Follows the server's state for one player and one chat, and sends what that player does.

import { drawComposer, replyTo, resetComposer } from "./composer.js";
import { setClock } from "./countdown.js";
import { byId } from "./dom.js";
import { clearMessages, drawMessages } from "./messages.js";
import { openMiniApp, showMiniAppOf } from "./miniapp.js";
import { hideToast, showAlert, showToast } from "./popups.js";
import { scrollToLatest } from "./scrolling.js";
import { drawSidebar } from "./sidebar.js";
import { word } from "./words.js";

const RETRY_MS = 1000;
let state;
let place; // who is acting and where; it changes at the click, before the new state has arrived
let watching;

const actions = {
  say(text, replied) {
    scrollToLatest();
    return post("say", { text, reply_to: replied?.serial });
  },
  // In a group a client names the bot, which is what gets the command past privacy mode.
  command(command, replied) {
    const bare = state.chat.is_group && !command.includes("@");
    return actions.say(bare ? `${command}@${state.bot.username}` : command, replied);
  },
  tap: (message, { data, url, web_app }) => post("tap", { message: message.serial, data, url, web_app }),
  follow: (url) => post("link", { url }),
  addBot: () => post("add-bot", {}),
  reply: replyTo,
};

async function post(action, fields) {
  const { user } = place;
  try {
    const response = await fetch(`/page/${action}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ ...place, ...fields }),
    });
    if (!response.ok) throw new Error(response.statusText);
    const answer = await response.json();
    // A late answer may hold one player's cards, and another may have the screen by now.
    if (user === place.user) showAnswer(answer);
  } catch {
    showToast(word("failed"));
  }
}

function showAnswer(answer) {
  if (answer.open_chat) open(place.user, answer.open_chat);
  if (answer.mini_app) openMiniApp(answer.mini_app);
  if (answer.answered === false) showToast(word("no-answer"));
  else if (answer.outside_link) showAlert(word("title"), `${word("outside-link")}\n${answer.outside_link}`);
  else if (answer.text && answer.alert) showAlert(state.bot.name, answer.text);
  else if (answer.text) showToast(answer.text);
}

async function open(user, chat) {
  watching?.abort();
  const { signal } = (watching = new AbortController());
  place = { user, chat };
  clearMessages();
  resetComposer();
  hideToast();
  showMiniAppOf(user);
  let after = "";
  while (!signal.aborted) {
    const fresh = await fetchState(after, signal);
    if (signal.aborted) return;
    byId("offline").hidden = Boolean(fresh);
    if (fresh) {
      // After an outage this may be another sandbox, whose messages reuse the old numbers.
      if (after === "" || fresh.chat.id !== place.chat) clearMessages();
      draw(fresh);
    } else {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    after = fresh?.version ?? "";
  }
}

async function fetchState(after, signal) {
  try {
    const response = await fetch(`/page/state?${new URLSearchParams({ ...place, after })}`, { signal });
    return response.ok ? await response.json() : null;
  } catch {
    return null;
  }
}

function draw(fresh) {
  state = fresh;
  place = { user: state.user, chat: state.chat.id };
  const search = `?${new URLSearchParams(place)}`;
  if (location.search !== search) history.replaceState(null, "", search);
  setClock(state.now);
  showMiniAppOf(state.user);
  drawSidebar(state, open);
  drawMessages(state, actions);
  drawComposer(state, actions);
}

const asked = new URLSearchParams(location.search);
open(asked.get("user"), asked.get("chat"));
