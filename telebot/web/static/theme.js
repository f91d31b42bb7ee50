// Telegram's colours, as far as they can be read.

const COLOURS = ["bg_color", "secondary_bg_color", "text_color", "button_color", "button_text_color"];
const LEAST_CONTRAST = 4.6; // WCAG asks for 4.5, and Telegram's own blue buttons have 3.3.
const root = document.documentElement;

/** @param {string} colour */
const channels = (colour) => [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

/**
 * WCAG's relative luminance, plus its allowance for glare, so that a contrast is the ratio of two.
 * @param {number[]} colour
 */
function brightness(colour) {
  const [red, green, blue] = colour.map((one) => ((one / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
}

/** @param {number[]} colour */
const isDark = (colour) => brightness(colour) < 0.23;

/**
 * Darkens or lightens a background until the text stands out from it.
 * @param {number[]} background
 * @param {number[]} text
 */
function behind(background, text) {
  const away = isDark(text) ? 255 : 0;
  for (let share = 0; share < 1; share += 0.02) {
    const mixed = background.map((one) => Math.round(one + (away - one) * share));
    const ratio = brightness(mixed) / brightness(text);
    if (Math.max(ratio, 1 / ratio) >= LEAST_CONTRAST) return mixed;
  }
  return [away, away, away];
}

/** @param {Record<string, string> | null | undefined} theme */
export function applyTheme(theme) {
  const given = COLOURS.filter((name) => /^#[0-9a-f]{6}$/i.test(theme?.[name] ?? ""));
  if (!theme || !given.includes("bg_color")) return;
  for (const name of COLOURS) {
    root.style.setProperty(`--${name.replaceAll("_", "-")}`, given.includes(name) ? theme[name] : "");
  }
  root.dataset.theme = isDark(channels(theme.bg_color)) ? "dark" : "light";
  if (given.includes("button_color") && given.includes("button_text_color")) {
    const button = behind(channels(theme.button_color), channels(theme.button_text_color));
    root.style.setProperty("--button-color", `rgb(${button})`);
  }
}
