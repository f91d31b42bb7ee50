"""The bot's profile: its two descriptions, by language, and its picture."""

import re
from dataclasses import dataclass, field

from telebot.demo.sandbox.errors import bad_request
from telebot.demo.sandbox.message_content import File

_LANGUAGE = re.compile(r"([a-z]{2})?")


@dataclass
class Description:
    limit: int
    refusal: str
    texts: dict[str, str] = field(default_factory=dict)  # by language, and the default under ""

    def shown_in(self, language: str) -> str:
        return self.texts.get(_checked(language)) or self.texts.get("", "")

    def set(self, language: str, text: str) -> None:
        """An empty text removes the language's own."""
        if len(text) > self.limit:
            raise bad_request(self.refusal)
        self.texts.pop(_checked(language), None)
        if text.strip():
            self.texts[language] = text.strip()


class Profile:
    def __init__(self) -> None:
        self.description = Description(512, "BOT_DESC_INVALID")
        self.short_description = Description(120, "BOT_SHARETEXT_INVALID")
        self.photos: list[File] = []  # the newest first


def _checked(language: str) -> str:
    if not _LANGUAGE.fullmatch(language):
        raise bad_request("invalid language code specified")
    return language
