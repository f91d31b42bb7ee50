"""The bot's table of contents: every command, button and event, with its handler."""

from functools import partial
from typing import Any

from telegram import Update
from telegram.ext import Application, ChatMemberHandler, ContextTypes, MessageHandler, TypeHandler, filters

from telebot.chat.bans import Bans
from telebot.chat.context import Context
from telebot.chat.handlers import (
    championships,
    daily,
    events,
    greeting,
    guide,
    hall_of_fame,
    hands,
    invitations,
    leaving,
    links,
    moves,
    my_tables,
    next_game,
    opening,
    privacy,
    ranks,
    replays,
    reviews,
    seats,
    settings,
    typed,
)
from telebot.chat.handlers.adapters import button, command, message, unknown_button
from telebot.chat.handlers.commands import ExpectsAnswer
from telebot.chat.handlers.errors import on_error
from telebot.chat.intake.dispatcher import App
from telebot.chat.services import Services
from telebot.screens import callbacks

_UPDATE = filters.StatusUpdate


async def build_application(services: Services, bans: Bans) -> App:
    """It needs no shutting down: all that it holds open is the bot, which outlives it."""
    # The library's updater confirms updates before they are handled, so `intake` takes its place.
    builder = Application.builder().bot(services.bot).updater(None).job_queue(None)
    types: ContextTypes[Context, Any, Any, Any] = ContextTypes(Context)
    application = builder.context_types(types).build()
    application.bot_data = services
    add = application.add_handler

    add(TypeHandler(Update, partial(bans.keep_out, application)), group=-1)  # before any other

    # Playing. The first handler that matches is the only one to run, so the busiest come first.
    add(button(callbacks.BoardMove, moves.board_tap))
    add(button(callbacks.HandMove, moves.hand_tap))
    add(button(callbacks.PanelMove, moves.panel_tap))
    add(button(callbacks.ConfirmMove, moves.confirm_tap))
    add(button(callbacks.CancelMove, moves.cancel_tap))
    add(button(callbacks.Unqueue, moves.unqueue_tap))
    add(button(callbacks.Hint, moves.hint_tap))
    add(button(callbacks.MyCards, hands.my_cards_tap))
    add(button(callbacks.MyPanel, hands.my_panel_tap))
    add(button(callbacks.Crib, hands.crib_tap))
    add(command("hand", hands.hand_command))

    # Opening a table
    add(command("play", opening.pick_game))
    for kind in services.games:
        add(command(kind, partial(opening.game_command, kind=kind)))
    add(button(callbacks.PickGame, opening.pick_game))
    add(button(callbacks.NewTable, opening.new_tap))
    add(button(callbacks.Resize, opening.resize_tap))
    add(button(callbacks.Start, opening.start_tap))
    add(button(callbacks.PlayAgain, opening.again_tap))
    add(command("nextgame", next_game.next_game_command))
    add(button(callbacks.AskNextGame, next_game.ask_tap))
    add(button(callbacks.CancelNextGame, next_game.cancel_tap))

    # Invitations, and a player's tables
    add(command("invite", invitations.invite_command))
    add(button(callbacks.Invite, invitations.invite_tap, private=True))
    add(button(callbacks.GuestLanguage, invitations.language_tap, private=True))
    add(button(callbacks.SetLink, invitations.link_tap, private=True))
    add(button(callbacks.ClockMenu, invitations.clock_menu_tap, private=True))
    add(button(callbacks.SetClock, invitations.clock_tap, private=True))
    add(command("games", my_tables.my_tables_command))
    add(button(callbacks.OpenTable, my_tables.open_tap, private=True))

    # Championships
    add(command("championship", championships.championship_command))
    add(button(callbacks.NewChampionship, championships.new_tap))
    add(button(callbacks.Enter, championships.enter_tap))
    add(button(callbacks.SetDeals, championships.deals_tap))
    add(button(callbacks.StartChampionship, championships.start_tap))
    add(button(callbacks.Ready, championships.ready_tap))
    add(button(callbacks.Withdraw, championships.withdraw_tap))
    add(button(callbacks.ConfirmWithdraw, championships.confirm_withdraw_tap))
    add(button(callbacks.CallOff, championships.call_off_tap))
    add(button(callbacks.ConfirmCallOff, championships.confirm_call_off_tap))

    # The deal of the day
    add(command("daily", daily.daily_command))
    add(button(callbacks.PlayDaily, daily.play_tap))

    # Coming and going
    add(button(callbacks.Join, seats.join_tap))
    add(button(callbacks.JoinNext, seats.next_tap))
    add(button(callbacks.Resume, seats.resume_tap))
    add(button(callbacks.Leave, leaving.leave_tap))
    add(button(callbacks.ConfirmLeave, leaving.confirm_leave_tap))
    add(command("leave", leaving.leave_command))
    add(button(callbacks.Stop, leaving.stop_tap))
    add(button(callbacks.ConfirmStop, leaving.stop_tap))
    add(command("stop", leaving.stop_command))
    add(button(callbacks.Dismiss, leaving.dismiss_tap))
    add(command("table", seats.table_command))

    # Welcome, help and rules
    add(command("start", links.start_command))
    add(button(callbacks.OpenPrivate, links.private_tap))
    add(button(callbacks.WelcomeLanguage, guide.language_tap))
    add(command("help", guide.help_command))
    add(command("rules", guide.rules_command))
    add(button(callbacks.Rules, guide.rules_tap))
    add(button(callbacks.RulesPage, guide.page_tap))

    # Settings
    add(command("language", settings.language_command))
    add(button(callbacks.SetLanguage, settings.language_tap))
    add(command("settings", settings.settings_command))
    add(button(callbacks.SettingsMenu, settings.overview_tap))
    add(button(callbacks.SettingMenu, settings.setting_tap))
    add(button(callbacks.SetSetting, settings.set_tap))

    # Ranks and past games
    add(command("rank", ranks.rank_command))
    add(button(callbacks.MyRank, ranks.rank_tap))
    add(button(callbacks.RankPage, ranks.page_tap, private=True))
    add(button(callbacks.Achievements, ranks.achievements_tap))
    add(command("ranking", ranks.ranking_command))
    add(button(callbacks.HallOfFame, hall_of_fame.hall_tap))
    add(button(callbacks.Ranking, hall_of_fame.back_tap))
    add(button(callbacks.History, replays.history_tap, private=True))
    add(button(callbacks.Replay, replays.replay_tap, private=True))
    add(button(callbacks.Review, reviews.review_tap))

    # A player's data
    add(command("privacy", privacy.privacy_command))
    add(button(callbacks.PrivacyMenu, privacy.overview_tap, private=True))
    add(button(callbacks.Hide, privacy.hide_tap))
    add(button(callbacks.Export, privacy.export_tap, private=True))
    add(button(callbacks.AskErase, privacy.ask_erase_tap, private=True))
    add(button(callbacks.Erase, privacy.erase_tap, private=True))

    # What happens to a chat
    add(ChatMemberHandler(events.membership_changed))
    add(MessageHandler(_UPDATE.NEW_CHAT_MEMBERS | _UPDATE.CHAT_CREATED, greeting.joined))
    add(ChatMemberHandler(events.member_changed, ChatMemberHandler.CHAT_MEMBER))
    add(MessageHandler(_UPDATE.LEFT_CHAT_MEMBER, events.member_left))
    add(MessageHandler(_UPDATE.MIGRATE, events.migrated))
    add(MessageHandler(_UPDATE.FORUM_TOPIC_CLOSED | _UPDATE.GENERAL_FORUM_TOPIC_HIDDEN, events.topic_closed))
    add(MessageHandler(_UPDATE.FORUM_TOPIC_REOPENED | _UPDATE.GENERAL_FORUM_TOPIC_UNHIDDEN, events.reopened))

    # The rest. In a group, whatever is not addressed to us is not for us.
    add(unknown_button())
    add(message(ExpectsAnswer(), guide.unknown_command))
    add(message(filters.ChatType.PRIVATE & (filters.TEXT | filters.ATTACHMENT), typed.typed))
    application.add_error_handler(on_error)

    await application.initialize()
    return application
