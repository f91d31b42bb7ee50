"""A text's entities: those that its HTML gives, and those that Telegram detects by itself, such as links."""

import re
from collections.abc import Iterator, Sequence

from telebot.demo.sandbox.calls import ApiError, Json, bad_request

_ENTITY_TYPES = {
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "ins": "underline",
    "s": "strikethrough",
    "strike": "strikethrough",
    "del": "strikethrough",
    "span": "spoiler",
    "tg-spoiler": "spoiler",
    "a": "text_link",
    "code": "code",
    "pre": "pre",
    "blockquote": "blockquote",
    "tg-time": "date_time",
}
_NAMED_CHARACTERS = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
_CHARACTER = re.compile(r"&(lt|gt|amp|quot|#[0-9]{1,7}|#x[0-9a-fA-F]{1,6})(?:;|(?![0-9A-Za-z]))")
_PLAIN_TAG = re.compile(r"<(/?)(b|i|blockquote)>")
_TAG_NAME = re.compile(r"<(/?)([^\s>]*)")
_ATTRIBUTE = re.compile(r"""\s+([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([\w.-]+)))?""")
_TAG_END = re.compile(r"\s*>")
_UNIX_TIME = re.compile(r"[1-9][0-9]{0,9}")
_TIME_FORMAT = re.compile(r"r|w?[dD]?[tT]?")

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


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def parse_html(source: str, *, knows_tg_time: bool) -> tuple[str, list[Json]]:
    pieces: list[str] = []
    entities: list[Json] = []
    open_tags: list[tuple[str, Json]] = []
    position = length = 0
    while True:
        start = source.find("<", position)
        pieces.append(_unescape(source[position:] if start < 0 else source[position:start]))
        length += utf16_length(pieces[-1])
        if start < 0:
            break
        name, closing, attributes, position = _read_tag(source, start, knows_tg_time)
        if not closing:
            entities.append({"offset": length, **_entity(name, attributes)})
            open_tags.append((name, entities[-1]))
            continue
        if not open_tags:
            raise _unparsable(f"Unexpected end tag {_at(source, start)}")
        expected, entity = open_tags.pop()
        if name not in (expected, ""):
            raise _unparsable(
                f'Unmatched end tag {_at(source, start)}, expected "</{expected}>", found "</{name}>"'
            )
        entity["length"] = length - entity["offset"]
    if open_tags:
        raise _unparsable(f'Can\'t find end tag corresponding to start tag "{open_tags[-1][0]}"')
    return "".join(pieces), entities


def trim(text: str, entities: list[Json]) -> tuple[str, list[Json]]:
    """Telegram drops the white space around a text, and the entities left with nothing to cover."""
    trimmed = text.strip()
    cut, size = len(text) - len(text.lstrip()), utf16_length(trimmed)
    kept = []
    for entity in entities:
        start = max(0, entity["offset"] - cut)
        end = min(size, entity["offset"] + entity["length"] - cut)
        if start < end:
            kept.append({**entity, "offset": start, "length": end - start})
    return trimmed, kept


def _read_tag(source: str, start: int, knows_tg_time: bool) -> tuple[str, bool, dict[str, str], int]:
    if plain := _PLAIN_TAG.match(source, start):  # Most are, and need none of the checks below.
        return plain[2], bool(plain[1]), {}, plain.end()
    head = _TAG_NAME.match(source, start)
    assert head is not None
    closing, name, position = bool(head[1]), head[2].lower(), head.end()
    known = name in _ENTITY_TYPES and (knows_tg_time or name != "tg-time")
    if not closing and not known and position < len(source):
        raise _unparsable(f'Unsupported start tag "{name}" {_at(source, start)}')
    attributes = {}
    while not closing and (attribute := _ATTRIBUTE.match(source, position)):
        attributes[attribute[1]] = _unescape(attribute[2] or attribute[3] or attribute[4] or "")
        position = attribute.end()
    end = _TAG_END.match(source, position)
    if end is None:
        raise _unparsable(f"Unclosed {'end' if closing else 'start'} tag {_at(source, start)}")
    if name == "span" and not closing and attributes.get("class") != "tg-spoiler":
        raise _unparsable(f'Tag "span" must have class "tg-spoiler" {_at(source, start)}')
    return name, closing, attributes, end.end()


def _entity(tag: str, attributes: dict[str, str]) -> Json:
    if tag == "a":
        return {"type": "text_link", "url": attributes.get("href", "")}
    if tag == "blockquote" and "expandable" in attributes:
        return {"type": "expandable_blockquote"}
    if tag == "tg-time":
        return _date_time(attributes.get("unix", ""), attributes.get("format", ""))
    return {"type": _ENTITY_TYPES[tag]}


def _date_time(unix: str, format: str) -> Json:
    # Telegram may drop a bad one silently; a refusal lets a test see the mistake.
    if not _UNIX_TIME.fullmatch(unix) or not _TIME_FORMAT.fullmatch(format):
        raise _unparsable("Invalid date or date format")
    return {"type": "date_time", "unix_time": int(unix), **({"date_time_format": format} if format else {})}


def _unescape(text: str) -> str:
    """Telegram knows four named characters; any other ampersand stays as it is."""
    return _CHARACTER.sub(_character, text) if "&" in text else text


def _character(found: re.Match[str]) -> str:
    name = found[1]
    if name in _NAMED_CHARACTERS:
        return _NAMED_CHARACTERS[name]
    code = int(name[2:], 16) if name[1] == "x" else int(name[1:])
    return chr(code) if 0 < code < 0x110000 and not 0xD800 <= code < 0xE000 else found[0]


def _at(source: str, position: int) -> str:
    return f"at byte offset {len(source[:position].encode())}"


def _unparsable(reason: str) -> ApiError:
    return bad_request(f"can't parse entities: {reason}")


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
