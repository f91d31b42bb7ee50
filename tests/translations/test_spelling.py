"""Every variant of every string is spelt as hunspell's dictionaries, or the lists in allowed/, have it."""

import os
import re
import subprocess
from pathlib import Path

import pytest

from tests.translations.catalogue import BLANK, is_typed, read, strings

DICTIONARIES = {"eu": "eu", "es": "es_ES", "en": "en_GB"}
ALLOWED = Path(__file__).with_name("allowed")
WORD = re.compile(rf"[\w{BLANK}]+(?:['’.]\w+)*")


def unknown_to_hunspell(language, words):
    command = ["hunspell", "-i", "utf-8", "-d", DICTIONARIES[language], "-L"]
    utf8 = {**os.environ, "LC_ALL": "C.UTF-8"}  # In the C locale it takes accents for the ends of words.
    try:
        answer = subprocess.run(
            command,
            input="\n".join(words) + "\n",
            capture_output=True,
            encoding="utf-8",
            env=utf8,
            check=True,
        )
    except (FileNotFoundError, subprocess.CalledProcessError):
        reason = f"hunspell, or its dictionary {DICTIONARIES[language]}, is not installed"
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)
    return set(answer.stdout.split())


def allowed(language):
    texts = (ALLOWED.joinpath(f"{name}.txt").read_text("utf-8") for name in ("all", language))
    return set(re.sub("#.*", "", "\n".join(texts)).lower().split())


def misspelt(language, found):
    """Each unknown word, with a string that has it. An ending on a number or a variable is no word."""
    places = {
        word: string.place
        for string in found.values()
        if not is_typed(string.key)
        for text in string.prose
        for word in WORD.findall(text)
        if len(word) > 1 and not re.search(rf"[\d_.{BLANK}]", word)
    }
    unknown, known = unknown_to_hunspell(language, places), allowed(language)
    return {word: places[word] for word in sorted(unknown) if word.lower() not in known}


@pytest.mark.parametrize("language", DICTIONARIES)
def test_every_word_is_spelt_right(language):
    wrong = [f"{word} ({place})" for word, place in misspelt(language, strings(language)).items()]
    assert not wrong, "\n".join([f"Correct these, or add them to {ALLOWED / language}.txt:", *wrong])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "right", "typo"),
    [("eu", "kartak", "kartakk"), ("es", "puntuación", "puntuacíon"), ("en", "colours", "colors")],
)
def test_a_typo_is_found_even_in_a_rare_variant(tmp_path, language, right, typo):
    (tmp_path / "planted.ftl").write_text(
        f"planted = <b>{right}</b> /xyzzy {{ $count ->\n    [7] {typo}!\n   *[other] {right}\n}}\n", "utf-8"
    )
    assert misspelt(language, read(tmp_path)) == {typo: f"{tmp_path.name}/planted.ftl:1 planted"}
