"""Makes the library's handlers out of ours, which start with the sender throttled and identified."""

from collections.abc import Awaitable, Callable, Coroutine
from typing import TypeVar

from telegram import Update
from telegram.ext import CallbackQueryHandler, MessageHandler, filters

from telebot.chat.context import Context
from telebot.chat.delivery.answers import LATER, CallbackAnswer
from telebot.chat.handlers import double_taps
from telebot.chat.handlers.commands import Named, OwnWords
from telebot.chat.handlers.errors import after_failure
from telebot.errors import Refused
from telebot.runtime.translations import LANGUAGES, words_in
from telebot.screens.callbacks import Callback, HandMove, Move, MyCards, MyPanel

_Button = TypeVar("_Button", bound=Callback)
_OnMessage = Callable[[Context], Awaitable[None]]
_OnTap = Callable[[Context, _Button], Awaitable[CallbackAnswer | None]]
_TapHandler = CallbackQueryHandler[Context, None]
_AGAINST_THE_CLOCK = (Move, HandMove, MyCards, MyPanel)


def command(name: str, handler: _OnMessage) -> MessageHandler[Context, None]:
    """Every language's spelling works. `start` is Telegram's own."""
    spellings = [name] if name == "start" else [words_in(code)(f"command-{name}") for code in LANGUAGES]
    return message(Named(spellings), handler)


def message(matching: filters.BaseFilter, handler: _OnMessage) -> MessageHandler[Context, None]:
    """Only what the sender has just written: not an edit, and not somebody else's words."""
    return MessageHandler(filters.UpdateType.MESSAGE & matching & OwnWords(), _admitting(handler))


def button(kind: type[_Button], handler: _OnTap[_Button], private: bool = False) -> _TapHandler:
    """A handler that returns None has nothing to say, and its tap gets a blank answer."""

    async def on_tap(context: Context) -> None:
        if not (context.query and context.query.data and context.match and context.user):
            raise Refused("button-unknown")  # The library lets blank data match any pattern.
        if private and context.group:  # Data can be forged, and such a screen must never reach a group.
            raise Refused("button-unknown")
        tapped, answer = kind.unpack(context.match), None
        if not double_taps.is_second_half(context):
            answer = await handler(context, tapped)
            double_taps.after_tap(context, tapped)
        if answer is not LATER:
            context.services.answers.send(context.query.id, answer or CallbackAnswer())

    return CallbackQueryHandler(_admitting(on_tap, urgent=issubclass(kind, _AGAINST_THE_CLOCK)), kind.pattern)


def unknown_button() -> _TapHandler:
    async def refuse(context: Context) -> None:
        raise Refused("button-unknown")

    return CallbackQueryHandler(_admitting(refuse))


def _admitting(
    handler: _OnMessage, urgent: bool = False
) -> Callable[[Update, Context], Coroutine[None, None, None]]:
    async def admit(update: Update, context: Context) -> None:
        services, sender = context.services, update.effective_sender.id if update.effective_sender else 0
        context.in_flight.language = services.languages.get(sender, services.settings.default_language)
        if not services.throttle.allows(sender, services.clock.now()):
            raise Refused("slow-down")
        await context.identify(update)
        context.in_flight.language = services.languages[sender] = context.words.language
        if not urgent:
            await context.wait_in_line()
        try:
            await handler(context)
        except Exception as error:
            await after_failure(context, error)
            raise

    return admit
