"""What a literal reader makes of a message or a pop-up, in whichever language it comes."""

import re
from functools import cache
from typing import NamedTuple

from telebot.runtime.translations import LANGUAGES, words_in
from tests.translations.catalogue import BLANK, strings

_TAP = re.compile(r"\b(taps?|puls[ae]n?|sakatu|sakatzen)\b", re.IGNORECASE)
_THEN = re.compile(r"\b(?:then|luego|después|gero)\b")  # What follows is for the next screen.
_IN_GROUP = re.compile(r"\b(in (the|a|your) group|en (el|un|tu) grupo|talde(an| batean))\b")
_IN_PRIVATE = re.compile(r"\b(private|privado|pribatuan)\b")
_COMMAND = re.compile(r"(?<=\s)/[a-z_]+\b")


class Advice(NamedTuple):
    sentence: str
    words: str  # a command, or what a button says
    place: str = ""  # "group" or "private", if it says where to send the command

    @property
    def is_command(self):
        return self.words.startswith("/")


def bare(label):
    """Without its emoji."""
    return re.sub(r"^\W+|[^\w!?]+$", "", label)


@cache
def _pattern(key):
    texts = [text for language in LANGUAGES for text in strings(language)[key].variants]
    plain = [re.escape(re.sub("<[^>]+>", "", text).strip(f"{BLANK} ")) for text in texts]
    return re.compile("|".join(text.replace(BLANK, ".*") for text in plain))


def says(text, *keys):
    return any(_pattern(key).search(text) for key in keys)


def after(text, key):
    """The rest of the line that has this string's opening words, as in "Turn: Ane", or None."""
    found = re.search(rf"(?:{_pattern(key).pattern})\s*(.*)", text)
    return found and found[1]


def calls(message, name):
    """Whether it gives the turn to this reader. A screen of their own does unless it says otherwise."""
    if (on_turn := after(message.text, "turn")) is not None:
        return name in on_turn
    return bool(with_verb(message, "p", "c")) and not says(message.text, "panel-waiting")


def cards_in(text):
    """The ranks and cards that it names, by their first letters, so that "two kings" is "King"."""
    names = {name[:3].lower() for name in re.findall(r"\w+[🪙♠♥♦♣]?", text)}
    return names | {"3"} if "3🪙" in names else names


@cache
def _labels():
    keys = [key for key, one in strings("en").items() if key.startswith("button-") and not one.variables]
    labels = {bare(words_in(language)(key)) for key in keys for language in LANGUAGES} - {""}
    return re.compile(rf"(?<=[ «“])({'|'.join(map(re.escape, sorted(labels, key=len, reverse=True)))})(?!\w)")


def advice_in(text):
    """Each command within a sentence, and each button that a sentence says to tap."""
    found = []
    for sentence in re.split(r"(?<=[.!?])\s+(?!/)|\n", text):
        place = "group" if _IN_GROUP.search(sentence) else "private" if _IN_PRIVATE.search(sentence) else ""
        found += [Advice(sentence, command, place) for command in _COMMAND.findall(sentence)]
        if _TAP.search(sentence):
            found += [Advice(sentence, label) for label in _labels().findall(bare(_THEN.split(sentence)[0]))]
    return found


def buttons_of(message):
    return [button for row in message.buttons for button in row]


def verb_of(button):
    return (button.data or "").partition(":")[0]


def with_verb(message, *verbs):
    return [button for button in buttons_of(message) if verb_of(button) in verbs]
