// Draws text with its entities. Their offsets count UTF-16 units, as JavaScript's strings do.

import { countdown } from "./countdown.js";
import { element } from "./dom.js";

const TAGS = {
  bold: "b",
  italic: "i",
  underline: "u",
  strikethrough: "s",
  code: "code",
  pre: "pre",
  blockquote: "blockquote",
};

export function formatted(text, entities, actions) {
  const waiting = [...entities];

  function nodesOf(start, end) {
    const nodes = [];
    while (waiting.length && waiting[0].offset < end) {
      const entity = waiting.shift();
      const from = Math.max(start, entity.offset);
      const to = Math.max(from, Math.min(end, entity.offset + entity.length));
      const node = wrapper(entity, text.slice(from, to), actions);
      const inner = nodesOf(from, to);
      // Of a time's formats only the relative one is drawn; the others keep the bot's own text.
      node.append(...(entity.date_time_format === "r" ? [countdown(entity.unix_time)] : inner));
      nodes.push(text.slice(start, from), node);
      // A block breaks the line by itself.
      start = node.matches("pre, blockquote") && to < end && text[to] === "\n" ? to + 1 : to;
    }
    return [...nodes, text.slice(start, end)];
  }

  return nodesOf(0, text.length);
}

function wrapper(entity, covered, actions) {
  switch (entity.type) {
    case "bot_command":
      return link("command-link", () => actions.command(covered));
    case "text_link":
      return link("text-link", () => actions.follow(entity.url));
    case "url":
      return link("bare-link", () => actions.follow(covered.includes("://") ? covered : `https://${covered}`));
    case "text_mention":
    case "mention":
    case "hashtag":
    case "cashtag":
    case "email":
    case "phone_number":
      return element("span", { class: "mention" });
    case "spoiler":
      return element("span", { class: "spoiler", onclick() { this.className = ""; } });
    case "expandable_blockquote":
      return element("blockquote", { class: "folded", onclick() { this.classList.toggle("folded"); } });
    default:
      return element(TAGS[entity.type] ?? "span");
  }
}

function link(testId, action) {
  const onclick = (event) => {
    event.preventDefault();
    action();
  };
  return element("a", { href: "#", "data-testid": testId, onclick });
}
