"""Puts the screens and the strings into page.html. The result needs no other file."""

import json
import re
from base64 import b64encode
from html import escape
from io import BytesIO
from pathlib import Path

from PIL import Image

from telebot.runtime.translations import words_in
from tests.translations.catalogue import BLANK, strings

PICTURE_WIDTH = 480  # Small enough to send the page by email.


def page(shots):
    """`shots` has each language's, in the same order."""
    rows = list(zip(*shots.values(), strict=True))
    names = {language: words_in(language)("language-name") for language in shots}
    texts = {
        key: {"comment": first.comment, "texts": {one: strings(one)[key].source for one in shots}}
        for key, first in strings(next(iter(shots))).items()
    }
    parts = {
        "screens": "\n".join(_screen(number, list(shots), row) for number, row in enumerate(rows, 1)),
        "data": json.dumps({"languages": names, "strings": texts}).replace("<", r"\u003c"),
    }
    template = Path(__file__).with_name("page.html").read_text("utf-8")
    return re.sub(r"\{\{(\w+)\}\}", lambda found: parts[found[1]], template)


def shared_keys(row):
    """A key that matches in one language alone is a coincidence."""
    return [key for key in dict.fromkeys(row[0].keys) if all(key in shot.keys for shot in row)]


def _screen(number, languages, row):
    columns = "".join(_shot(language, shot) for language, shot in zip(languages, row, strict=True))
    keys = " ".join(_key(strings(languages[0])[key]) for key in shared_keys(row))
    return (
        f'<section id="screen-{number}"><h3>{number}. {escape(row[0].title)}</h3>'
        f'<div class="columns">{columns}</div><p class="keys">{keys}</p></section>'
    )


def _key(string):
    """With the start of its text, by which the reviewer knows it."""
    start = string.prose[-1].replace(BLANK, "…")[:60]
    return f'<button data-key="{string.key}" title="{escape(start)}">{string.key}</button>'


def _shot(language, shot):
    picture = f'<img alt="" src="{_address(shot.picture)}">' if shot.picture else ""
    text = re.sub(r"<a [^>]*>", "<a>", shot.html)  # Its links lead to a bot that no longer runs.
    rows = ("".join(f"<span>{escape(label)}</span>" for label in row) for row in shot.buttons)
    keyboard = "".join(f'<div class="row">{row}</div>' for row in rows)
    return f'<div lang="{language}"><div class="{shot.style}">{picture}{text}</div>{keyboard}</div>'


def _address(picture):
    image, small = Image.open(BytesIO(picture)), BytesIO()
    image.thumbnail((PICTURE_WIDTH, image.height))
    image.save(small, "JPEG", quality=80)
    return f"data:image/jpeg;base64,{b64encode(small.getvalue()).decode()}"
