"""The table of contents of play itself: each command, button and event, with its handler."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from telegram.ext import Application, ChatMemberHandler, ContextTypes, MessageHandler, filters

from telebot.chat.contents import Command, Entry, Gate, Link, Tap, Text
from telebot.chat.context import Context
from telebot.chat.handlers import guide, hands, leaving, moves, my_tables, opening, settings, typed
from telebot.chat.handlers.admission import Admission
from telebot.chat.handlers.chat_news import ChatNews
from telebot.chat.handlers.commands import ExpectsAnswer, Named
from telebot.chat.intake.dispatcher import App
from telebot.chat.parts import Parts
from telebot.screens import callbacks
from telebot.screens.settings import SettingsSection

_UPDATE = filters.StatusUpdate

# The first entry that matches is the only one to run, so the busiest come before any feature's.
_PLAYING: list[Entry] = [
    Tap(callbacks.BoardMove, moves.board_tap),
    Tap(callbacks.HandMove, moves.hand_tap),
    Tap(callbacks.PanelMove, moves.panel_tap, private=True),
    Tap(callbacks.ConfirmMove, moves.confirm_tap),
    Tap(callbacks.CancelMove, moves.cancel_tap),
    Tap(callbacks.Unqueue, moves.unqueue_tap),
    Tap(callbacks.Hint, moves.hint_tap),
    Tap(callbacks.MyCards, hands.my_cards_tap),
    Tap(callbacks.MyPanel, hands.my_panel_tap),
    Tap(callbacks.Crib, hands.crib_tap),
]


def table_of_contents(parts: Parts, features: Iterable[Entry]) -> list[Entry]:
    news, live = ChatNews(parts.chat_events, parts.sender, parts.clock), parts.settings.web_app_url
    entries: list[Entry] = [
        *_PLAYING,
        *features,
        # Opening a table
        Command("play", opening.pick_game, 0),
        *(Command(kind, partial(opening.game_command, kind=kind), 135) for kind in parts.games),
        Tap(callbacks.PickGame, opening.pick_game),
        Tap(callbacks.NewTable, opening.new_tap),
        Tap(callbacks.Resize, opening.resize_tap),
        Tap(callbacks.SetFriendly, opening.friendly_tap),
        Tap(callbacks.Start, opening.start_tap),
        Tap(callbacks.PlayAgain, opening.again_tap),
        # Finding one's table and one's cards
        Command("games", my_tables.my_tables_command, 40, "private", has_link=True),
        Tap(callbacks.OpenTable, my_tables.open_tap, private=True),
        Command("table", opening.table_command, 50),
        Command("hand", hands.hand_command, 60),
        Link("hand_([0-9]{1,9})", hands.panel_link),
        *([Link("live_([0-9]{1,9})", partial(guide.live_link, live))] if live else []),
        # Coming and going
        Tap(callbacks.Join, opening.join_tap),
        Tap(callbacks.JoinFriendly, opening.join_tap),
        Tap(callbacks.Relieve, opening.relieve_tap),
        Tap(callbacks.Resume, opening.resume_tap),
        Command("leave", leaving.leave_command, 70),
        Tap(callbacks.Leave, leaving.leave_tap),
        Tap(callbacks.ConfirmLeave, leaving.confirm_leave_tap),
        Command("stop", leaving.stop_command, 80),
        Tap(callbacks.Stop, leaving.stop_tap),
        Tap(callbacks.ConfirmStop, leaving.stop_tap),
        Tap(callbacks.Dismiss, leaving.dismiss_tap),
        # Welcome, help and rules
        Tap(callbacks.OpenPrivate, guide.private_tap),
        Tap(callbacks.WelcomeLanguage, guide.language_tap),
        Command("help", guide.help_command, 170, quiet=True),
        Command("rules", guide.rules_command, 130, quiet=True),
        Tap(callbacks.Rules, guide.rules_tap),
        Tap(callbacks.RulesPage, guide.page_tap),
        # Settings
        Command("language", settings.language_command, 140),
        Tap(callbacks.SetLanguage, settings.language_tap),
        Command("settings", settings.settings_command, 150, has_link=True),
        Tap(callbacks.SettingsMenu, settings.overview_tap),
        Tap(SettingsSection, settings.section_tap),
        Tap(callbacks.SettingMenu, settings.setting_tap),
        Tap(callbacks.SetSetting, settings.set_tap),
        # What happens to a chat
        ChatMemberHandler(news.bot_changed),
        MessageHandler(_UPDATE.NEW_CHAT_MEMBERS | _UPDATE.CHAT_CREATED, news.joined),
        ChatMemberHandler(news.member_changed, ChatMemberHandler.CHAT_MEMBER),
        MessageHandler(_UPDATE.LEFT_CHAT_MEMBER, news.member_left),
        MessageHandler(_UPDATE.MIGRATE, news.migrated),
        MessageHandler(_UPDATE.FORUM_TOPIC_CLOSED | _UPDATE.GENERAL_FORUM_TOPIC_HIDDEN, news.topic_closed),
        MessageHandler(_UPDATE.FORUM_TOPIC_REOPENED | _UPDATE.GENERAL_FORUM_TOPIC_UNHIDDEN, news.reopened),
        # The rest. In a group, whatever is not addressed to us is not for us.
        Text(Named(["start"]), news.start_command),
        Text(ExpectsAnswer(), guide.unknown_command),
    ]
    in_private = filters.ChatType.PRIVATE & (filters.TEXT | filters.ATTACHMENT)
    return [*entries, Text(in_private, typed.handler(parts, entries))]


async def _checking_menus(command: Command, context: Context) -> None:
    context.check_command_menus()
    await command.handler(context)


async def build_application(parts: Parts, contents: Iterable[Entry]) -> App:
    """It needs no shutting down: all that it holds open is the bot, which outlives it."""
    # The library's updater confirms updates before they are handled, so `intake` takes its place.
    builder = Application.builder().bot(parts.bot).updater(None).job_queue(None)
    types: ContextTypes[Context, Any, Any, Any] = ContextTypes(Context)
    application = builder.context_types(types).build()
    application.bot_data = parts
    admission = Admission(parts.throttle, parts.failures, parts.answers, parts.settings.default_language)
    for entry in contents:
        if isinstance(entry, Command):
            entry = replace(entry, handler=partial(_checking_menus, entry))
        application.add_handler(admission.handler(entry), group=-1 if isinstance(entry, Gate) else 0)
    application.add_handler(admission.outdated_buttons())
    application.add_error_handler(admission.on_error)
    await application.initialize()
    return application
