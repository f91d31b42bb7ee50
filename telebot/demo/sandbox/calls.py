"""One API call: its decoded request, and the result or error that it ended in."""

import json
import math
from dataclasses import dataclass, field
from typing import Any

from aiohttp import web
from pydantic_core import PydanticSerializationError, from_json, to_json

Json = dict[str, Any]

# A form carries only strings, so a parameter's type follows from its name.
_NAMES_BY_TYPE: dict[type, str] = {
    int: "chat_id user_id message_id message_thread_id receiver_user_id ephemeral_message_id "
    "direct_messages_topic_id reply_to_message_id offset limit timeout cache_time max_connections",
    bool: "show_alert disable_notification protect_content drop_pending_updates has_spoiler "
    "allow_sending_without_reply disable_web_page_preview show_caption_above_media "
    "disable_content_type_detection return_bots",
    dict: "reply_markup reply_parameters link_preview_options ephemeral_message_parameters media scope",
    list: "allowed_updates commands entities caption_entities",
    str: "text caption parse_mode callback_query_id url secret_token language_code photo document",
}
_TYPES = {name: kind for kind, names in _NAMES_BY_TYPE.items() for name in names.split()}


class ApiError(Exception):
    """An answer with `ok: false`."""

    def __init__(self, status: int, description: str, **parameters: int) -> None:
        super().__init__(description)
        self.status = status
        self.description = description
        self.parameters = parameters

    def to_json(self) -> Json:
        body: Json = {"ok": False, "error_code": self.status, "description": self.description}
        if self.parameters:
            body["parameters"] = self.parameters
        return body


def bad_request(reason: str, **parameters: int) -> ApiError:
    return ApiError(400, f"Bad Request: {reason}", **parameters)


def forbidden(reason: str) -> ApiError:
    return ApiError(403, f"Forbidden: {reason}")


def too_many_requests(seconds: float) -> ApiError:
    wait = max(1, math.ceil(seconds))
    return ApiError(429, f"Too Many Requests: retry after {wait}", retry_after=wait)


def parse_json(text: str) -> Any:
    """Tries pydantic's quick parser, for the benchmark's sake. That refuses half a surrogate pair."""
    try:
        return from_json(text)
    except (ValueError, TypeError):
        return json.loads(text)


def dump_json(value: object) -> bytes:
    try:
        return to_json(value)
    except PydanticSerializationError:
        return json.dumps(value).encode()


@dataclass(frozen=True, slots=True)
class Upload:
    name: str
    data: bytes = field(repr=False)


@dataclass(slots=True)
class Call:
    """An uploaded file is in `files`, and `params` refers to it as `attach://name`."""

    method: str
    params: Json = field(default_factory=dict)
    files: dict[str, Upload] = field(default_factory=dict)
    at: float = 0.0
    status: int = 200  # 0 when the connection was dropped
    description: str | None = None
    result: Any = field(default=None, repr=False)  # set whenever the call took effect
    injected: bool = False  # the failure was a planned fault, not the bot's mistake

    @property
    def uploaded(self) -> int:
        """How many bytes of files came with the call."""
        return sum(len(upload.data) for upload in self.files.values())

    def require(self, name: str) -> Any:
        if name not in self.params:
            raise bad_request(f"{name} is empty")
        return self.params[name]


async def read_request(request: web.Request, call: Call) -> None:
    raw: Json = dict(request.query)
    try:
        if request.content_type == "application/json" and request.body_exists:
            raw.update(await request.json(loads=parse_json))
        else:
            raw.update(await request.post())
    except (ValueError, TypeError):
        raise bad_request("can't parse the request body") from None
    for name, value in raw.items():
        if isinstance(value, web.FileField):
            with value.file:
                call.files[name] = Upload(value.filename, value.file.read())
            if name in ("photo", "document"):
                call.params[name] = f"attach://{name}"
        elif value is not None:
            call.params[name] = _decode(name, value)


def _decode(name: str, value: object) -> object:
    kind = _TYPES.get(name)
    if kind is None or type(value) is kind:
        return value
    if kind is bool:
        return str(value).lower() in ("true", "yes", "1")
    if kind is str and isinstance(value, int):
        return str(value)
    try:
        decoded = parse_json(value) if isinstance(value, str) else None
    except ValueError:
        decoded = None
    if type(decoded) is not kind:
        raise bad_request("chat not found" if name == "chat_id" else f"can't parse {name}")
    return decoded
