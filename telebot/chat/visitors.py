"""Reads a Telegram message or tap into a `Visit`."""

from dataclasses import replace

from telegram import CallbackQuery, Chat, Message, User

from telebot.chat.visit import Visit
from telebot.people import People, Player
from telebot.runtime.translations import words_in

# Anonymous admins, channels and Telegram's own notices all write as one of these.
NOT_PEOPLE = (1087968824, 136817688, 777000)


def is_person(user: User | None) -> bool:
    return user is not None and not user.is_bot and user.id not in NOT_PEOPLE


async def visit_of(people: People, user: User | None, chat: Chat, cause: str, arrival: int) -> Visit:
    player = (
        await people.meet_player(user.id, user.first_name)
        if user and is_person(user)
        else Player(0, None, "")
    )
    group = None if chat.type == Chat.PRIVATE else await people.meet_group(chat.id, chat.title or "")
    if group is None and not player.reachable:
        player = (
            await people.keep_player(player, reachable=True) if player.id else replace(player, reachable=True)
        )
    words = words_in(people.language_of(player, group))
    return Visit(
        player=player,
        group=group,
        chat_id=(group and group.telegram_id) or chat.id,
        thread_id=None,
        message_id=0,
        words=words,
        chat_words=words_in(group.language) if group else words,
        cause=cause,
        arrival=arrival,
        language_hint=user.language_code.partition("-")[0] if user and user.language_code else None,
    )


def thread_of(message: object) -> int | None:
    """Outside forums the thread's id is that of a reply chain, and sending to it fails."""
    return message.message_thread_id if isinstance(message, Message) and message.is_topic_message else None


async def from_message(people: People, message: Message, text: str, arrival: int) -> Visit:
    user = None if message.sender_chat else message.from_user
    visit = await visit_of(people, user, message.chat, "", arrival)
    # Messages are numbered within a chat, and afresh when a group becomes a supergroup.
    visit.cause = f"{message.chat.type[0]}{(visit.group or visit.player).id}.{message.message_id}"
    visit.thread_id, visit.message_id, visit.text = thread_of(message), message.message_id, text
    visit.anonymous = not is_person(user)
    visit.anonymous_admin = message.sender_chat is not None and message.sender_chat.id == message.chat.id
    quoted = message.reply_to_message
    if quoted and not quoted.forum_topic_created:  # Everything in a topic "replies" to its creation.
        visit.reply_to_message, other = quoted.message_id, quoted.from_user
        if other and is_person(other) and other != user and not quoted.sender_chat:
            visit.reply_to_person = other.id, other.first_name
    return visit


async def from_tap(people: People, query: CallbackQuery, chat: Chat, arrival: int) -> Visit:
    visit = await visit_of(people, query.from_user, chat, f"q{query.id}", arrival)
    visit.query_id, visit.thread_id = query.id, thread_of(query.message)
    # A message of the group that a supergroup used to be cannot be reached by its number any more.
    visit.message_id = query.message.message_id if query.message and visit.chat_id == chat.id else 0
    return visit
