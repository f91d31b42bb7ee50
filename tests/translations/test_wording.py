"""The rules of CONTRIBUTING.md's "Write for players" that a program can check."""

import re
from typing import NamedTuple

import pytest

from telebot.runtime.translations import LANGUAGES
from tests.translations.catalogue import is_typed, strings


class Rule(NamedTuple):
    language: str
    pattern: str
    instead: str
    example: str  # that breaks it


RULES = [
    Rule("eu", r"\bjolas", "jokatu", "Jolastu botekin"),
    Rule("eu", r"\bpasatu", "paso egin", "Bota edo pasatu"),
    Rule("eu", r"\btrikimailu", "baza", "Trikimailua zurea da"),
    Rule("eu", r"\btolest", "erretiratu", "Ane tolestu da"),
    Rule("eu", r"\bpuntuazio honekin", "markagailu honekin", "Puntuazio honekin, onartu"),
    Rule("eu", r"\b(klik|ukitu)", "sakatu", "Egin klik hemen"),
    Rule("eu", r"; beraz,", "two sentences", "Ezin duzu irabazi; beraz, bota"),
    Rule("eu", r"\beta ezin d[au]\w* gehiago", "gehienez N", "Hiru dituzu, eta ezin da gehiagotan"),
    Rule("eu", r"\bhash", "aztarna", "gakodun hash bat"),
    Rule("es", r"\btoca(r|s)? («|(el|un) botón|una carta|aquí)|\bclic\b", "pulsar", "Toca «Repaso»"),
    Rule("es", r"\b(oponente|adversari|contrincante)", "rival", "Tu oponente sube"),
    Rule("es", r"\b(querer|quieran)\b", "aceptar", "Querer compensa"),
    Rule("es", r"\bhash", "huella", "un hash con clave"),
    Rule("en", r"\bopponent", "rival", "Your opponent raised"),
    Rule("en", r"\b(a|the|this|next|each|every|today's|of) deals?\b|deal of the", "game", "Deal of the day"),
    Rule("en", r"\bboards?\b", "table", "Tap Join on the board"),
    Rule("en", r"\b(click|press)\b", "tap", "Press Start"),
    Rule("en", r"\bbot's host\b", "whoever runs this bot", "This bot's host has banned you"),
    Rule("en", r"\bthe most (one|it) can|which is the most", "at most N", "Three tables, the most one can"),
    Rule("en", r"\bhash", "a scrambled code", "a keyed hash"),
]


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: f"{rule.language}-{rule.instead}")
def test_one_word_is_used_for_one_thing(rule):
    breaks = re.compile(rule.pattern, re.IGNORECASE).search
    assert breaks(rule.example)
    wrong = {
        f"{string.place}: {found[0]}"
        for string in strings(rule.language).values()
        if not is_typed(string.key) and not string.key.startswith("typed-")  # Players may type any word.
        for text in string.prose
        if (found := breaks(text))
    }
    assert not wrong, "\n".join([f"Use “{rule.instead}”:", *sorted(wrong)])


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_command_is_quoted_as_that_language_spells_it(language):
    found = strings(language)
    spellings = {one.source for key, one in found.items() if re.fullmatch(r"command-\w+", key)}
    wrong = {
        f"{string.place}: /{command}"
        for string in found.values()
        for command in re.findall(r"(?<![\w</}])/([a-z_]+)", string.source)
        if command not in {*spellings, "start"}
    }
    assert not wrong, "\n".join(sorted(wrong))
