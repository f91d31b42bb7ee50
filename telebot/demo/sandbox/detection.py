"""What Telegram makes tappable by itself in a text: commands, mentions, tags, addresses and phone numbers."""

import re
from collections.abc import Iterator, Sequence

from telebot.demo.sandbox.errors import Json
from telebot.demo.sandbox.markup import utf16_length

_LEFT_ALONE = frozenset(("text_link", "text_mention", "code", "pre"))
# Telegram knows every top-level domain. Here, any two letters pass for a country's.
_ENDINGS = "com|org|net|edu|gov|info|biz|app|dev|xyz|top|site|shop|club|online|link|eus|cat|gal|ton|рф"
_ENDING = rf"{_ENDINGS}|[a-z]{{2}}|{_ENDINGS.upper()}|[A-Z]{{2}}|xn--[a-z0-9]+"
# Emoji count, but not spaces and general punctuation, apart from dashes and two joiners.
_IN_HOST = r"[A-Za-z0-9_~\-\xc0-\u167f\u1681-\u1fff\u200c\u200d\u2010-\u2015\u2070-\u2fff\u3001-\U0010ffff]"
_BYTE = r"(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])"
_HOST = rf"(?:(?:{_IN_HOST}+\.)+(?:{_ENDING})|{_BYTE}(?:\.{_BYTE}){{3}})(?!\.?{_IN_HOST})"
_PATH = r"""(?:[/?#](?:[^\s<>"«»\u2000-\u206f]*[^\s<>"«»\u2000-\u206f.:;,('?!`])?)?"""
_URL = rf"(?<!{_IN_HOST})(?:(?i:https?|ftp)://)?{_HOST}(?::[0-9]{{1,5}})?{_PATH}"

# The first pattern of each is a quick look, which most of a bot's texts fail.
_KINDS = [
    (kind, re.compile(sign), re.compile(pattern))
    for kind, sign, pattern in (
        ("url", "://", rf"(?i:tg|ton)://[A-Za-z0-9_-]+{_PATH}"),
        ("email", "@", rf"(?<![\w.+-])[A-Za-z0-9_.+-]+@(?:[A-Za-z0-9-]+\.)+[A-Za-z]{{2,8}}(?!{_IN_HOST})"),
        ("url", r"\.\w", _URL),
        ("bot_command", "/", r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?(?![\w/<>])"),
        ("mention", "@", r"(?<!\w)@[A-Za-z0-9_]{4,32}(?!\w)"),
        ("hashtag", "#", r"(?<![\w·])#(?=[\w·]*[^\W\d_])[\w·]++(?!#)"),
        ("cashtag", r"\$", r"(?<![\w$])\$(?:[A-Z]{1,8}|1INCH)(?![\w$])"),
        ("phone_number", r"\+[0-9]", r"(?<!\w)\+[0-9](?:[ -]?[0-9]){6,14}(?!\w)"),
    )
]


def detected_entities(text: str, given: Sequence[Json] = ()) -> list[Json]:
    """Nothing is looked for in the links and the code among the `given` entities."""
    taken, found = [one for one in given if one["type"] in _LEFT_ALONE], []
    for entity in sorted(_candidates(text), key=lambda one: (one["offset"], -one["length"])):
        if not any(_overlap(entity, other) for other in taken):
            taken.append(entity)
            found.append(entity)
    return found


def _candidates(text: str) -> Iterator[Json]:
    for kind, sign, pattern in _KINDS:
        for match in pattern.finditer(text) if sign.search(text) else ():
            offset = utf16_length(text[: match.start()])
            yield {"type": kind, "offset": offset, "length": utf16_length(match[0])}


def _overlap(one: Json, other: Json) -> bool:
    return bool(-one["length"] < one["offset"] - other["offset"] < other["length"])
