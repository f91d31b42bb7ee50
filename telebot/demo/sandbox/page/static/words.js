// The page's own words, in the sandbox's language.

const { language, words } = await (await fetch("/page/words")).json();

export const word = (key, amount) => words[`sandbox-${key}`].replace("{amount}", amount);

document.documentElement.lang = language;
for (const node of document.querySelectorAll("[data-word]")) node.textContent = word(node.dataset.word);
for (const node of document.querySelectorAll("[data-label]")) {
  node.ariaLabel = word(node.dataset.label);
  if (node.matches("input")) node.placeholder = node.ariaLabel;
  if (node.matches("button")) node.title = node.ariaLabel;
}
