"""Serves the chat page: its files, a person's actions, and snapshots of what they see."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict
from importlib.resources import files
from typing import Any
from urllib.parse import quote

from aiohttp import web

from telebot.demo.sandbox.calls import Json
from telebot.demo.sandbox.chats import Chat, Message
from telebot.demo.sandbox.content import Button, shared_text, start_command, start_parameter
from telebot.demo.sandbox.entities import utf16_length
from telebot.demo.sandbox.groups import Group
from telebot.demo.sandbox.methods.messages import MAX_TEXT
from telebot.demo.sandbox.mini_apps import LOOPBACK_HOSTS, THEMES, is_on_loopback
from telebot.demo.sandbox.state import State
from telebot.demo.sandbox.users import User
from telebot.runtime.translations import words_in

_POLL_SECONDS = 25
_CONTENT_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
_MINI_APPS = " ".join(f"{scheme}://{host}:*" for scheme in ("http", "https") for host in LOOPBACK_HOSTS)
_HEADERS = {
    "Content-Security-Policy": (
        f"default-src 'self'; frame-src {_MINI_APPS}; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_WORDS = (
    "sandbox-title sandbox-play-as sandbox-chats sandbox-write sandbox-send sandbox-commands sandbox-reply "
    "sandbox-cancel sandbox-ok sandbox-only-you sandbox-photo sandbox-start sandbox-add-bot sandbox-empty "
    "sandbox-offline sandbox-no-answer sandbox-failed sandbox-outside-link sandbox-edited sandbox-latest "
    "sandbox-rings sandbox-in sandbox-ago sandbox-seconds sandbox-minutes sandbox-hours sandbox-close"
)

_SHOWN_MESSAGES = 200
_SERVICE_WORDS = {
    "new_chat_members": "sandbox-joined",
    "left_chat_member": "sandbox-left",
    "forum_topic_created": "sandbox-topic-created",
    "forum_topic_closed": "sandbox-topic-closed",
    "forum_topic_reopened": "sandbox-topic-reopened",
    "migrate_to_chat_id": "sandbox-upgraded",
}


class Page:
    def __init__(self, state: State) -> None:
        self._state = state

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/", self._static),
            web.get(r"/static/{name:[a-z]+\.(?:css|js|svg)}", self._static),
            web.get("/page/words", self._words),
            web.get("/page/state", self._snapshot),
            web.get("/page/file", self._file),
            web.post("/page/say", self._say),
            web.post("/page/tap", self._tap),
            web.post("/page/link", self._link),
            web.post("/page/add-bot", self._add_bot),
        ]

    async def _static(self, request: web.Request) -> web.Response:
        name = request.match_info.get("name", "index.html")
        file = files(__package__) / "static" / name
        if not file.is_file():
            raise web.HTTPNotFound
        kind = _CONTENT_TYPES[name.partition(".")[2]]
        return web.Response(body=file.read_bytes(), content_type=kind, charset="utf-8", headers=_HEADERS)

    async def _words(self, request: web.Request) -> web.Response:
        """The page fills in `{amount}`."""
        words = words_in(self._state.language)
        texts = {key: words(key, amount="{amount}") for key in _WORDS.split()}
        return _json({"language": words.language, "words": texts})

    async def _snapshot(self, request: web.Request) -> web.Response:
        """Waits while nothing has changed since `after`. An unknown user or chat means the first one."""
        state, query = self._state, request.query
        if query.get("after") == str(state.changes.count):
            await state.changes.wait(_POLL_SECONDS)
        if not state.users:
            raise web.HTTPServiceUnavailable(text="The sandbox has no users yet")
        user = state.users.get(_number(query, "user")) or next(iter(state.users.values()))
        chat, own_chats = state.chats.get(_number(query, "chat")), chats_of(state, user)
        return _json(snapshot(state, user, chat if chat is not None and chat in own_chats else own_chats[0]))

    async def _file(self, request: web.Request) -> web.Response:
        file = _message(*self._user_and_chat(request.query), _number(request.query, "message")).content.file
        if file is None:
            raise web.HTTPNotFound
        # Never a type that a browser would run: a document may well be HTML.
        headers = {**_HEADERS, "Content-Disposition": f"attachment; filename*=UTF-8''{quote(file.name, '')}"}
        return web.Response(body=file.data, content_type="application/octet-stream", headers=headers)

    async def _say(self, request: web.Request) -> web.Response:
        body = await _body(request)
        user, chat = self._user_and_chat(body)
        text = _text(body, "text").strip()
        if not 0 < utf16_length(text) <= MAX_TEXT:
            raise web.HTTPBadRequest(text="The text is empty or too long")
        replied = chat.with_serial(_number(body, "reply_to"))
        self._state.send_as(user, chat, text, replied if replied and replied.receiver is None else None)
        return _json({})

    async def _tap(self, request: web.Request) -> web.Response:
        """The page sends the button that it showed, which an edit may have replaced meanwhile."""
        body = await _body(request)
        user, chat = self._user_and_chat(body)
        if web_app := _text(body, "web_app"):
            return _json(self._mini_app(user, web_app))
        button = Button("", _text(body, "data") or None, _text(body, "url") or None)
        tap = user.tap(_message(user, chat, _number(body, "message")), button)
        with suppress(TimeoutError):
            await tap.answered()
        answer = {"answered": tap.is_answered, "text": tap.text, "alert": tap.alert}
        return _json(answer | self._destination(user, tap.url))

    async def _link(self, request: web.Request) -> web.Response:
        body = await _body(request)
        user, _ = self._user_and_chat(body)
        user.open_link(_text(body, "url"))
        return _json(self._destination(user, _text(body, "url")))

    async def _add_bot(self, request: web.Request) -> web.Response:
        user, chat = self._user_and_chat(await _body(request))
        if isinstance(chat, Group) and not chat.has_bot:
            chat.add_bot(by=user)
        return _json({})

    def _user_and_chat(self, fields: Mapping[str, Any]) -> tuple[User, Chat]:
        user = self._state.users.get(_number(fields, "user"))
        chat = self._state.chats.get(_number(fields, "chat"))
        if user is None or chat is None or chat not in chats_of(self._state, user):
            raise web.HTTPNotFound(text="No such user or chat")
        return user, chat

    def _destination(self, user: User, url: str | None) -> Json:
        state = self._state
        parameter = start_parameter(url or "", state.bot_username)
        if parameter is not None and state.main_web_app:
            return self._mini_app(user, state.main_web_app, parameter or None)
        if parameter is not None or start_command(url or "", state.bot_username):
            return {"open_chat": user.private.id}
        if shared := shared_text(url or ""):  # A client would ask which chat.
            chat = chats_of(state, user)[0]
            user.say(chat, shared)
            return {"open_chat": chat.id}
        return {"outside_link": url}

    def _mini_app(self, user: User, url: str, start_param: str | None = None) -> Json:
        """In both themes, since the page may change its own while the app is open."""
        if not is_on_loopback(url):
            return {"outside_link": url}
        app: Json = {"title": self._state.bot_name}
        for theme, colours in THEMES.items():
            address = self._state.launch_url(user, url, start_param=start_param, theme=theme)
            app[theme] = {"url": address, "colours": colours}
        return {"mini_app": app}


def _message(user: User, chat: Chat, serial: int) -> Message:
    message = chat.with_serial(serial)
    if message is None or message.receiver not in (None, user.id):
        raise web.HTTPNotFound(text="No such message")
    return message


async def _body(request: web.Request) -> Json:
    # No other site can send this content type without asking first.
    if request.content_type == "application/json":
        with suppress(ValueError):
            if isinstance(body := await request.json(), dict):
                return body
    raise web.HTTPBadRequest(text="A JSON object is expected")


def _number(fields: Mapping[str, Any], name: str) -> int:
    try:
        return int(str(fields.get(name)))
    except ValueError:
        return 0


def _text(fields: Json, name: str) -> str:
    value = fields.get(name)
    return value.encode(errors="replace").decode() if isinstance(value, str) else ""


def _json(body: Json) -> web.Response:
    return web.json_response(body, headers=_HEADERS)


def chats_of(state: State, user: User) -> list[Chat]:
    return [*(group for group in state.groups if user in group.members), user.private]


def snapshot(state: State, user: User, chat: Chat) -> Json:
    words = words_in(state.language)
    if isinstance(chat, Group):
        subtitle = words("sandbox-members", count=len(chat.members) + chat.has_bot)
        first_step = None if chat.has_bot else "add-bot"
    else:
        subtitle = words("sandbox-bot")
        first_step = None if user.private.opened and not user.private.blocked else "start"
    return {
        "version": state.changes.count,
        "now": state.now(),
        "bot": {"name": state.bot_name, "username": state.bot_username},
        "user": user.id,
        "players": [
            {"id": player.id, "name": player.name, "incoming": _incoming(state, player, player.private)}
            for player in state.users.values()
        ],
        "chats": [_chat_json(state, user, listed) for listed in chats_of(state, user)],
        "chat": {**_chat_json(state, user, chat), "subtitle": subtitle, "first_step": first_step},
        "commands": state.menus.shown_to(user, chat),
        "messages": [_message_json(state, message) for message in _shown(state, user, chat)],
    }


def _shown(state: State, user: User, chat: Chat) -> list[Message]:
    recent = chat.visible_to(user)[-_SHOWN_MESSAGES:]
    return [message for message in recent if not message.service or _service_text(state, message)]


def _incoming(state: State, user: User, chat: Chat) -> list[int]:
    """The page counts as unread those that came after the last one it showed."""
    shown = _shown(state, user, chat)
    return [message.serial for message in shown if message.sender is not user and not message.service]


def _chat_json(state: State, user: User, chat: Chat) -> Json:
    shown, is_group = _shown(state, user, chat), isinstance(chat, Group)
    return {
        "id": chat.id,
        "title": chat.title if is_group else state.bot_name,
        "is_group": is_group,
        "preview": _summary(state, shown[-1]) if shown else "",
        "incoming": _incoming(state, user, chat),
    }


def _message_json(state: State, message: Message) -> Json:
    file, replied = message.content.file, message.reply_to
    return {
        "serial": message.serial,
        "edits": message.edits,
        "date": message.date,
        "sender": message.sender.id if message.sender else None,
        "author": _author(state, message),
        "service": _service_text(state, message),
        "summary": _summary(state, message),
        "text": message.text,
        "entities": message.content.entities,
        "buttons": [[asdict(button) for button in row] for row in message.buttons],
        "ephemeral": message.receiver is not None,
        "rings": message.from_bot and not message.silent,
        "file": file
        and {"id": file.id, "name": file.name, "bytes": len(file.data), "size": file.picture_size},
        "quote": replied and {"author": _author(state, replied), "summary": _summary(state, replied)},
    }


def _author(state: State, message: Message) -> str:
    if message.sender is None:
        return state.bot_name
    return message.chat.title if message.anonymous else message.sender.name


def _summary(state: State, message: Message) -> str:
    if message.photo and not message.text:
        return words_in(state.language)("sandbox-photo")
    return (_service_text(state, message) or message.text or message.file_name or "")[:120]


def _service_text(state: State, message: Message) -> str | None:
    kind, detail = next(iter((message.service or {"": None}).items()))
    if kind not in _SERVICE_WORDS:
        return None
    subject = detail[0] if isinstance(detail, list) else detail
    name = subject.get("first_name", subject.get("name", "")) if isinstance(subject, dict) else ""
    return words_in(state.language)(_SERVICE_WORDS[kind], name=str(name))
