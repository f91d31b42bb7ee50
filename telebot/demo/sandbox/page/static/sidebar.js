// The players, their chats and the unread marks.

import { avatar, byId, chatAvatar, element, redraw, twoLines } from "./dom.js";

const lastRead = new Map();

function unread(user, chat, incoming) {
  const read = lastRead.get(`${user} ${chat}`) ?? 0;
  return incoming.filter((serial) => serial > read).length;
}

const badge = (count) => count > 0 && element("span", { class: "badge", "data-testid": "unread" }, `${count}`);

export function drawSidebar(state, open) {
  lastRead.set(`${state.user} ${state.chat.id}`, state.chat.incoming.at(-1) ?? 0);

  // A private chat has its user's id.
  const players = state.players.map(({ id, name, incoming }) => [id, name, unread(id, id, incoming)]);
  redraw(byId("players"), [players, state.user, state.chat.id], () =>
    players.map(([id, name, count]) =>
      element(
        "button",
        {
          "data-testid": "player",
          "data-id": id,
          "aria-current": id === state.user,
          onclick: () => open(id, state.chat.is_group ? state.chat.id : id),
        },
        avatar(id, name),
        element("bdi", {}, name),
        id !== state.user && badge(count),
      ),
    ),
  );

  redraw(byId("chats"), [state.user, state.chats.map((chat) => chat.id)], () =>
    state.chats.map(({ id, is_group }) =>
      element("button", {
        "data-testid": is_group ? "chat-group" : "chat-private",
        "data-id": id,
        onclick: () => open(state.user, id),
      }),
    ),
  );
  state.chats.forEach((chat, index) => {
    const tab = byId("chats").children[index];
    const count = unread(state.user, chat.id, chat.incoming);
    tab.ariaCurrent = chat.id === state.chat.id;
    redraw(tab, [chat.preview, count], () => [
      chatAvatar(chat),
      twoLines("", chat.title, chat.preview),
      badge(count),
    ]);
  });

  const { title, subtitle } = state.chat;
  redraw(byId("heading"), [title, subtitle], () => [chatAvatar(state.chat), twoLines("", title, subtitle)]);
}
