"""What a message shows: text, a file, and buttons with the deep links that they may carry."""

import re
from dataclasses import dataclass, field
from urllib.parse import parse_qsl

from telebot.demo.sandbox.calls import Json, bad_request
from telebot.demo.sandbox.mini_apps import is_on_loopback

MAX_IN_ROW = 8
MAX_BUTTONS = 100
MAX_DATA_BYTES = 64
_STYLES = ("primary", "success", "danger")
_DEEP_LINK = re.compile(r"(?:https?://)?t\.me/(\w+)(?:\?start=([A-Za-z0-9_-]{1,64}))?")
_APP_LINK = re.compile(r"(?:https?://)?t\.me/(\w+)\?startapp(?:=([A-Za-z0-9_-]{1,512}))?")


@dataclass(frozen=True, slots=True)
class Button:
    """A button with no data, URL or Mini App is a disabled one."""

    text: str
    data: str | None = None
    url: str | None = None
    style: str | None = None
    web_app: str | None = None  # its address

    def to_json(self) -> Json:
        face = {"text": self.text, "style": self.style} if self.style else {"text": self.text}
        if self.data is not None:
            return {**face, "callback_data": self.data}
        if self.url is not None:
            return {**face, "url": self.url}
        if self.web_app is not None:
            return {**face, "web_app": {"url": self.web_app}}
        return {**face, "disabled": {}}


def parse_keyboard(markup: Json | None) -> list[list[Button]]:
    if not markup:
        return []
    rows = markup.get("inline_keyboard")
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise bad_request("inline keyboard expected")
    # Telegram may drop the surplus silently; a refusal lets a test see the mistake.
    if any(len(row) > MAX_IN_ROW for row in rows) or sum(map(len, rows)) > MAX_BUTTONS:
        raise bad_request("reply markup is too long")
    return [[_parse_button(button) for button in row] for row in rows if row]


def start_command(url: str, bot_username: str) -> str | None:
    """What a client sends on following this link, if it is a valid link to the bot."""
    link = _DEEP_LINK.fullmatch(url)
    if link is None or link[1].lower() != bot_username.lower():
        return None
    return f"/start {link[2]}" if link[2] else "/start"


def start_parameter(url: str, bot_username: str) -> str | None:
    """What this link passes, perhaps nothing, if it is a valid link to the bot's Main Mini App."""
    link = _APP_LINK.fullmatch(url)
    return link[2] or "" if link and link[1].lower() == bot_username.lower() else None


def shared_text(url: str) -> str | None:
    """The message that this link offers to send, if it is a share link."""
    address, _, query = url.partition("?")
    fields = dict(parse_qsl(query))
    if address != "https://t.me/share/url" or "url" not in fields:
        return None
    return f"{fields['url']}\n{fields.get('text', '')}".strip()


def _parse_button(button: object) -> Button:
    if not isinstance(button, dict) or not isinstance(text := button.get("text"), str) or not text:
        raise bad_request("can't parse inline keyboard button: Can't find field \"text\"")
    if (style := button.get("style")) not in (None, *_STYLES):
        raise bad_request("can't parse inline keyboard button: Invalid button style specified")
    if (url := button.get("url")) is not None:
        if not isinstance(url, str) or not url.startswith(("https://", "http://", "tg://", "t.me/")):
            raise bad_request("BUTTON_URL_INVALID")
        return Button(text, url=url, style=style)
    if (data := button.get("callback_data")) is not None:
        if not isinstance(data, str) or not 1 <= len(data.encode()) <= MAX_DATA_BYTES:
            raise bad_request("BUTTON_DATA_INVALID")
        return Button(text, data=data, style=style)
    if (web_app := button.get("web_app")) is not None:
        return Button(text, style=style, web_app=_web_app_address(web_app))
    if "disabled" in button:
        return Button(text, style=style)
    raise bad_request("can't parse inline keyboard button: Text buttons are unallowed in the inline keyboard")


def _web_app_address(web_app: object) -> str:
    """Plain HTTP passes on loopback, much as it does on Telegram's test servers."""
    if not isinstance(web_app, dict) or not isinstance(url := web_app.get("url"), str):
        raise bad_request("can't parse inline keyboard button: Can't find field \"url\"")
    if not (re.match(r"(?i)https://[^/\s]", url) or is_on_loopback(url)):
        reason = "Only HTTPS links are allowed"
        raise bad_request(f"inline keyboard button Web App URL '{url}' is invalid: {reason}")
    return url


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
