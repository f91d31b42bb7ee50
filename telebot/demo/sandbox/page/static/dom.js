// Builds elements. Text only ever goes in as text nodes, so no name or message can become markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node[name] = value;
    else if (value != null) node.setAttribute(name, value);
  }
  node.append(...children.filter(Boolean));
  return node;
}

// Replacing an element between press and release would swallow the click, so redraw only on a change.
export function redraw(node, source, build) {
  const signature = JSON.stringify(source);
  if (node.signature === signature) return;
  node.signature = signature;
  node.replaceChildren(...build().filter(Boolean));
}

export const colourOf = (id) => `colour-${Math.abs(id ?? 0) % 6}`;

export function avatar(id, name) {
  if (id == null) return element("img", { class: "avatar", src: "/static/icon.svg", alt: "" });
  const initial = name.match(/[\p{L}\p{N}\p{Extended_Pictographic}]/u)?.[0].toUpperCase();
  return element("span", { class: `avatar ${colourOf(id)}`, "aria-hidden": "true" }, initial);
}

export const chatAvatar = (chat) => avatar(chat.is_group ? chat.id : null, chat.title);

export const twoLines = (className, first, second) =>
  element("span", { class: `lines ${className}` }, element("b", {}, first), element("small", {}, second));
