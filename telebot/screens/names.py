"""Makes players' names fit to show: short, visible, inert and told apart."""

import html
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache, partial
from itertools import count

from telebot.runtime.translations import Words
from telebot.screens.screen import clip

BOT_MARK = "🤖 "
CHAMPION_MARK = "🏅"
_LONGEST = 16
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
# Telegram would turn these into commands and mentions, and the marks must be earned.
_INERT = str.maketrans({"/": "∕", "@": "＠", "🤖": None, CHAMPION_MARK: None, **dict.fromkeys(_BLANKS, " ")})
# Telegram finds links, tags and phone or card numbers in any text. None can span this invisible mark.
_WORD_JOINER = "\u2060"
# Even as a name's last character, since our own text follows. The keycap emoji "#️⃣" stays whole.
_LINKING_SIGN = re.compile(r"[.。．｡:#$+](?! |\ufe0f?\u20e3)")
_START_OF_LONG_NUMBER = re.compile(r"(?:\d[^\w\u2060]*){5}(?=\d)")

escape = partial(html.escape, quote=False)


@lru_cache(maxsize=8192)
def tidy(text: str, longest: int = _LONGEST) -> str:
    """Plain text, still to be escaped for HTML. Empty if nothing would show."""
    spaced = " ".join(text.translate(_INERT).split())
    kept = "".join(char for char in spaced if unicodedata.category(char) not in ("Cc", "Cf", "Cs")).strip()
    if all(unicodedata.category(char)[0] in "MZ" for char in kept):
        return ""
    kept = clip(_unlinked(kept), longest)
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in kept):
        return f"\u2068{kept}\u2069"  # Isolated, or it would turn the rest of its line around.
    return kept


def _unlinked(text: str) -> str:
    for pattern in (_LINKING_SIGN, _START_OF_LONG_NUMBER):
        text = pattern.sub(rf"\g<0>{_WORD_JOINER}", text)
    return text


def display_name(name: str, words: Words) -> str:
    return tidy(name) or words("nameless")


def marked(name: str, is_champion: bool) -> str:
    return f"{name} {CHAMPION_MARK}" if is_champion else name


def bot_name(seat: int, words: Words) -> str:
    return BOT_MARK + words("bot-names").split(", ")[seat]


def told_apart(names: Iterable[str]) -> list[str]:
    distinct: list[str] = []
    for name in names:
        numbered = (f"{name} ({number})" if number > 1 else name for number in count(1))
        distinct.append(next(one for one in numbered if one not in distinct))
    return distinct
