"""Follows a refusal with what to do instead, but only with what will work for that person now."""

from telebot.chat.context import Context
from telebot.errors import Refused
from telebot.runtime.translations import words_in
from telebot.store.models import Group
from telebot.tables import opening
from telebot.tables.public import LIVE
from telebot.tables.rights import Unseated

_NEED_A_TABLE = {
    "no-seat",
    "not-seated-anywhere",
    "seat-reserved",
    "table-full",
    "table-is-closed",
    "table-unknown",
}


async def advice(context: Context, refusal: Refused) -> str:
    if isinstance(refusal, Unseated):
        group_id = refusal.table.group_id
        own = [one for one in await context.tables_here(LIVE) if context.player.id in one.people]
        if group_id and any(one.group_id == group_id and one.id != refusal.table.id for one in own):
            return context.words("advice-own-table")
        if refusal.key == "not-seated":
            return _naming_join(context, "advice-join", await context.views.group_of(refusal.table))
    if refusal.key == "no-longer-friendly":
        return _naming_join(context, "advice-join-rated", context.group)
    if refusal.key in _NEED_A_TABLE and await _may_open(context):
        return context.words("advice-play")
    return ""


def _naming_join(context: Context, key: str, group: Group | None) -> str:
    """The button is in the group's language, whatever the reader's is."""
    board_words = words_in(group.settings.language) if group else context.words
    return context.words(key, button=board_words("button-join-short"))


async def _may_open(context: Context) -> bool:
    try:
        if context.group:
            await opening.require_room(context.tables, context.group, context.player.id)
    except Refused:
        return False
    return True
