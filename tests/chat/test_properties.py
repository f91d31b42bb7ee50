"""What holds for any command, and for any link to the private chat."""

from contextvars import copy_context
from types import SimpleNamespace

from hypothesis import given
from hypothesis import strategies as st
from telegram import Update

from telebot.chat.handlers.commands import Linked, Named, command_in
from telebot.chat.intake.dispatcher import IN_FLIGHT
from telebot.demo.sandbox.content import start_command
from telebot.demo.sandbox.entities import detected_entities
from tests.harness.strategies import made_of

US = "cards_bot"
NAMES = st.text("abAB1_", min_size=1, max_size=32)
REST = made_of("/stop", "@other_bot", "😀", " ", "\n", "hand_1")
PAYLOADS = st.lists(st.sampled_from(["hand_", "1", "07", "999999999", "x", "-"]), min_size=1, max_size=4)


def update(text, chat="private", as_caption=False):
    """With the entities that the sandbox finds in it."""
    words, entities = ("caption", "caption_entities") if as_caption else ("text", "entities")
    fields = {"message_id": 1, "date": 1, "chat": {"id": 1, "type": chat}}
    message = {**fields, words: text, entities: detected_entities(text)}
    return Update.de_json({"update_id": 1, "message": message}, None)


def passes(matching, update):
    context = copy_context()
    context.run(IN_FLIGHT.set, SimpleNamespace(usernames={US}))
    return bool(context.run(matching.check_update, update))


@given(NAMES, st.sampled_from(["", US, US.upper(), "other_bot"]), REST, st.booleans())
def test_a_command_is_read_in_any_case_and_is_ours_unless_it_names_another_bot(name, bot, rest, as_caption):
    sent = update(f"/{name}{'@' * bool(bot)}{bot} {rest}", as_caption=as_caption)
    assert command_in(sent.message) == (name.lower(), bot.lower(), rest.strip())
    assert passes(Named([name.lower()]), sent) == (bot != "other_bot")
    assert not passes(Named([f"{name.lower()}x", name.lower()[:-1]]), sent)


@given(REST.filter(lambda text: not text.startswith("/")), NAMES)
def test_a_command_counts_only_at_the_start(before, name):
    assert command_in(update(f"{before} /{name}").message) is None


@given(PAYLOADS.map("".join), st.sampled_from(["private", "supergroup"]))
def test_a_link_is_followed_only_in_private_and_only_if_all_of_it_fits(end, chat):
    sent = update(start_command(f"https://t.me/{US}?start=hand_{end}", US), chat)
    fits = end.isdigit() and len(end) <= 9
    assert passes(Linked("hand_([0-9]{1,9})"), sent) == (fits and chat == "private")
