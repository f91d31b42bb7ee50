"""What a client hands a Mini App as it opens: who is there, signed, and the client's colours."""

import hmac
import json
import re
from collections.abc import Mapping
from typing import Literal
from urllib.parse import quote, urldefrag, urlencode

Theme = Literal["light", "dark"]

LOOPBACK_HOSTS = ("127.0.0.1", "localhost")
_LOOPBACK = re.compile(rf"(?i)https?://({'|'.join(map(re.escape, LOOPBACK_HOSTS))})(:[0-9]+)?([/?#]|$)")
_VERSION, _PLATFORM = "9.1", "weba"
_COLOURS = {
    "bg_color": ("#ffffff", "#212121"),
    "secondary_bg_color": ("#f4f4f5", "#0f0f0f"),
    "section_bg_color": ("#ffffff", "#212121"),
    "header_bg_color": ("#ffffff", "#212121"),
    "bottom_bar_bg_color": ("#f4f4f5", "#0f0f0f"),
    "section_separator_color": ("#dadce0", "#303030"),
    "text_color": ("#000000", "#ffffff"),
    "hint_color": ("#707579", "#aaaaaa"),
    "subtitle_text_color": ("#707579", "#aaaaaa"),
    "section_header_text_color": ("#707579", "#aaaaaa"),
    "link_color": ("#3390ec", "#8774e1"),
    "accent_text_color": ("#3390ec", "#8774e1"),
    "button_color": ("#3390ec", "#8774e1"),
    "button_text_color": ("#ffffff", "#ffffff"),
    "destructive_text_color": ("#e53935", "#ff595a"),
}
THEMES: dict[Theme, dict[str, str]] = {
    "light": {name: light for name, (light, _) in _COLOURS.items()},
    "dark": {name: dark for name, (_, dark) in _COLOURS.items()},
}


def is_on_loopback(url: str) -> bool:
    return bool(_LOOPBACK.match(url))


def signed(token: str, fields: Mapping[str, object]) -> str:
    """The fields as `initData`. None leaves one out, and anything but text goes as JSON."""
    texts = {name: _text(value) for name, value in fields.items() if value is not None}
    checked = "\n".join(f"{name}={texts[name]}" for name in sorted(texts))
    key = hmac.digest(b"WebAppData", token.encode(), "sha256")
    return urlencode({**texts, "hash": hmac.digest(key, checked.encode(), "sha256").hex()}, quote_via=quote)


def with_launch_data(url: str, init_data: str, theme: Theme) -> str:
    launch = {
        "tgWebAppData": init_data,
        "tgWebAppVersion": _VERSION,
        "tgWebAppPlatform": _PLATFORM,
        "tgWebAppThemeParams": _text(THEMES[theme]),
    }
    return f"{urldefrag(url).url}#{urlencode(launch, quote_via=quote)}"


def _text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, separators=(",", ":"))
