"""Looks up player-facing words in the Fluent files."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource

_LOCALES = files("locales")
_SOUND_I = re.compile(r"(<[^>]*>)*h?[ií](?![aeou])", re.IGNORECASE)
_FIRST = ("eu", "es", "en")
_FOUND = {folder.name for folder in _LOCALES.iterdir() if (folder / "chat.ftl").is_file()}
LANGUAGES = (*_FIRST, *sorted(_FOUND - set(_FIRST)))


class Words:
    """One language. It escapes nothing: callers escape players' text before it goes into HTML."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.bundle = FluentBundle([language], use_isolating=False)
        for file in (_LOCALES / language).iterdir():
            if file.name.endswith(".ftl"):
                self.bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
        # A board repeats most of its lines from one move to the next.
        self._format = lru_cache(maxsize=8192)(self._resolve)

    def __call__(self, key: str, /, **variables: str | int) -> str:
        return self._format(key, **variables)

    def listed(self, items: Iterable[str]) -> str:
        """Joins them as a sentence does: "Ane, Ben and Cris"."""
        *first, last = list(items) or [""]
        key = "list-and-i" if _SOUND_I.match(last) else "list-and"
        return self(key, first=", ".join(first), last=last) if first else last

    def _resolve(self, key: str, /, **variables: str | int) -> str:
        pattern = self.bundle.get_message(key).value
        assert pattern is not None, key
        text, errors = self.bundle.format_pattern(pattern, variables)
        if errors:  # Fluent itself would print a placeholder and carry on.
            raise LookupError(f"{self.language}/{key}: {errors[0]}")
        return str(text)


@cache
def words_in(language: str) -> Words:
    return Words(language)
