"""Verifies `initData`, the only thing that says who has opened the page."""

import hmac
import re
from typing import NamedTuple
from urllib.parse import parse_qsl

from pydantic import BaseModel, Json

from telebot.web.limits import SIGNATURE_SECONDS


class Launch(NamedTuple):
    telegram_id: int
    expires_at: float  # by the wall clock
    table: int | None  # named by a direct link


class _User(BaseModel):
    id: int


class _Signed(BaseModel):
    user: Json[_User]
    auth_date: int
    start_param: str = ""


def verify(init_data: str, token: str) -> Launch | None:
    """None unless Telegram signed it, for this bot and for a user."""
    try:
        fields = dict(parse_qsl(init_data, keep_blank_values=True, strict_parsing=True))
        claimed = fields.pop("hash", "")
        lines = "\n".join(f"{key}={value}" for key, value in sorted(fields.items()))
        key = hmac.digest(b"WebAppData", token.encode(), "sha256")
        if not hmac.compare_digest(
            hmac.digest(key, lines.encode(), "sha256").hex().encode(), claimed.encode()
        ):
            return None
        signed = _Signed.model_validate(fields)
    except ValueError:
        return None
    table = re.fullmatch(r"t([0-9]{1,9})", signed.start_param)
    return Launch(signed.user.id, signed.auth_date + SIGNATURE_SECONDS, int(table[1]) if table else None)
