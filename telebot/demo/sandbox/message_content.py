"""What a message shows: text, buttons and a file."""

from dataclasses import dataclass, field

from telebot.demo.sandbox.errors import Json
from telebot.demo.sandbox.keyboards import Button


@dataclass(frozen=True, slots=True)
class File:
    id: str
    name: str
    data: bytes = field(repr=False)
    picture_size: tuple[int, int] | None = None  # None for a document

    def to_json(self) -> Json:
        described = {"file_id": self.id, "file_unique_id": f"u{self.id}", "file_size": len(self.data)}
        if self.picture_size is None:
            return {"document": {**described, "file_name": self.name}}
        width, height = self.picture_size
        return {"photo": [{**described, "width": width, "height": height}]}


@dataclass(frozen=True, slots=True)
class Content:
    """What an edit can change. Two contents are equal when Telegram would say "not modified"."""

    text: str = ""
    entities: list[Json] = field(default_factory=list)
    html: str = field(default="", compare=False)
    buttons: list[list[Button]] = field(default_factory=list)
    file: File | None = None
