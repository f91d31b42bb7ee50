"""Judges a page as an eye would: is all that matters on the screen, apart, whole and legible?"""

import os
from collections import Counter
from io import BytesIO
from itertools import combinations
from pathlib import Path

from PIL import Image

PARTS = (
    "header > *, .plate, .score, .spot, #stakes, .last-hand, #guidance, #status, #hand, #controls button, "
    ".step, #crowd, #tally-heading, #tally li"
)
LEAST_CONTRAST = 4.5  # WCAG's AA

_MEASURE = """(parts) => {
    const isShown = (one) =>
        one.checkVisibility({ visibilityProperty: true }) && one.getBoundingClientRect().width > 1;
    const name = (one) => `${one.id || one.className} “${one.textContent.trim().slice(0, 30)}”`;
    const edges = ({ left, top, right, bottom }) => [left, top, right, bottom];
    const window = (one) => {
        let [left, top, right, bottom] = [0, 0, innerWidth, innerHeight];
        for (; one; one = one.parentElement) {
            if (getComputedStyle(one).overflowY === "visible") continue;
            const box = one.getBoundingClientRect();
            [left, top] = [Math.max(left, box.left), Math.max(top, box.top)];
            [right, bottom] = [Math.min(right, box.right), Math.min(bottom, box.bottom)];
        }
        return [left, top, right, bottom];
    };
    const all = [...document.querySelectorAll(parts)].filter(isShown);
    const boxes = all.map((one) => ({
        name: name(one),
        edges: edges(one.getBoundingClientRect()),
        window: window(one.parentElement),
        inside: all.flatMap((other, index) => (other.contains(one) ? [index] : [])),
        spills: one.matches("button:not(.other)") && one.scrollWidth > one.clientWidth + 1,
    }));
    const texts = [];
    const walker = document.createTreeWalker(document.querySelector("dialog[open]") ?? document.body, 4);
    while (walker.nextNode()) {
        const node = walker.currentNode, parent = node.parentElement, range = document.createRange();
        const word = /[\\p{L}\\p{N}]+|[♠♣]/u.exec(node.data);
        if (!word || !isShown(parent) || getComputedStyle(parent).clipPath !== "none") continue;
        if (!parent.closest(parts) || parent.closest(".unseen, .avatar")) continue;
        range.setStart(node, word.index);
        range.setEnd(node, word.index + word[0].length);
        const box = range.getBoundingClientRect();
        texts.push({ name: name(parent), edges: edges(box), window: window(parent) });
    }
    return [boxes, texts];
}"""


async def faults_of(page, name, parts=PARTS):
    """To look at the pictures too, name a folder in SCREENSHOTS."""
    picture = await page.screenshot(animations="disabled")
    if folder := os.environ.get("SCREENSHOTS"):
        Path(folder, f"{name}.png").write_bytes(picture)
    boxes, texts = await page.evaluate(_MEASURE, parts)
    assert boxes and texts
    faults = [f"{one['name']} is cut off" for one in boxes if one["spills"] or not _is_in_sight(one)]
    for (index, one), (later, other) in combinations(enumerate(boxes), 2):
        is_nested = index in other["inside"] or later in one["inside"]
        if not is_nested and overlap(one["edges"], other["edges"]):
            faults.append(f"{one['name']} overlaps {other['name']}")
    image = Image.open(BytesIO(picture)).convert("RGB")
    scale = image.width / page.viewport_size["width"]
    for text in filter(_is_in_sight, texts):
        if (ratio := _contrast(image.crop([round(scale * at) for at in text["edges"]]))) < LEAST_CONTRAST:
            faults.append(f"{text['name']} has a contrast of {ratio:.1f}")
    return [f"{name}: {fault}" for fault in faults]


def overlap(one, other):
    across = min(one[2], other[2]) - max(one[0], other[0])
    return across > 1 and min(one[3], other[3]) - max(one[1], other[1]) > 1


def _is_in_sight(box):
    (left, top, right, bottom), window = box["edges"], box["window"]
    return min(left - window[0], top - window[1], window[2] - right, window[3] - bottom) > -1


def _contrast(word):
    """Between its commonest colour, which is the background, and the one furthest from that."""
    colours = Counter({colour: count for count, colour in word.getcolors(word.width * word.height)})
    behind = _brightness(colours.most_common(1)[0][0])
    return max(max(one / behind, behind / one) for one in map(_brightness, colours))


def _brightness(colour):
    linear = [((one / 255 + 0.055) / 1.055) ** 2.4 if one > 10 else one / 255 / 12.92 for one in colour]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05
