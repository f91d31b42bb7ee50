"""Names that Telegram would turn into links, tags or numbers to call."""

import re

import pytest

from telebot.demo.sandbox.entities import detected_entities, parse_html
from telebot.screens.names import tidy
from tests.features.championships.test_knockout import win_quickly
from tests.harness.championship import ChampionshipInChat

TITLE = "Visit shop.example.org #now"
LINKS = [
    *("example.com", "#offer", "$USD", "EXAMPLE.COM", "ane@example.com", "пример.рф", "😀.ws", "שלום.com"),
    *("1.2.3.4", "tg://resolve", "ton://a", "https://t.me/a", "+34600123456", "+34 600 123 456", "@someone"),
]


def seen(text):
    return text.replace("\u2060", "").replace("\xa0", " ")


def sent_texts(world):
    for call in world.sandbox.calls:
        for fields in (call.params, call.params.get("media") or {}):
            if fields.get("parse_mode") and (html := fields.get("text") or fields.get("caption")):
                yield parse_html(html, knows_tg_time=True)


def check_all_stayed_text(world, *names):
    texts = list(sent_texts(world))
    for name in names:
        assert any(name in seen(text) for text, _ in texts), f"{name} was never shown"
    for text, entities in texts:
        assert {one["type"] for one in detected_entities(text, entities)} <= {"bot_command"}, text


@pytest.mark.parametrize("name", LINKS)
def test_a_link_is_one_no_longer(name):
    assert detected_entities(name)
    assert not detected_entities(tidy(name))


@pytest.mark.parametrize(
    ("before", "name", "after"),
    [("example", ".com", ""), ("", "Jr.", "es"), ("", "#", "a"), ("", "$", "USD"), ("", "+", "34600123456")],
)
def test_a_name_makes_no_link_with_the_text_that_it_touches(before, name, after):
    assert detected_entities(before + name + after)
    assert not detected_entities(before + tidy(name) + after)


@pytest.mark.parametrize(
    "name", ["a.\u200bcom", "a.\u2060\u2060com", "#🤖a", "$\u202eUSD", "a.com" + "x" * 30]
)
def test_what_is_dropped_from_a_name_leaves_no_link(name):
    assert not detected_entities(tidy(name, 6))


@pytest.mark.parametrize("name", ["4111111111111111", "4111 1111-1111 1111", "600 12 34 56", "(943) 123456"])
def test_no_card_or_phone_number_is_left_whole(name):
    assert seen(tidy(name, 40)) == name
    assert all(len(re.findall(r"\d", piece)) <= 5 for piece in tidy(name, 40).split("\u2060"))


@pytest.mark.parametrize("name", ["a。com", "a．com", "a｡com", "tg:resolve", "1:23"])
def test_what_only_an_app_might_link_is_broken_too(name):
    assert seen(tidy(name)) == name != tidy(name)


@pytest.mark.parametrize("name", ["J.R.", "J.R.R. Tolkien", "Ke$ha", "C#", "example.com"])
def test_a_name_reads_as_it_was_written(name):
    assert seen(tidy(name)) == name


@pytest.mark.parametrize("name", ["Mª José", "M. Ángeles", "Ane 48001", "#️⃣ Jon 1️⃣", "山田太郎"])
def test_a_harmless_name_is_untouched(name):
    assert tidy(name) == name


async def test_names_stay_text_on_boards_panels_and_leaderboards(world):
    users = [world.sandbox.add_user(name) for name in LINKS[:3]]
    group = await world.add_group(TITLE)
    table = await world.game("kakajale", *users, chat=group)
    await world.whisper(users[0], "/start")
    await table.tap(users[0], "My panel")
    await world.wait(200)
    await table.play_out()
    await world.wait(30)
    leaderboard = await world.say(users[0], "/ranking", group)
    assert any(user.name in seen(leaderboard.text) for user in users)
    await world.tap(users[0], leaderboard, "Ratings")
    assert all(user.name in seen(leaderboard.text) for user in users)
    for command in ("/my_rank", "/nextgame", "/daily"):
        await world.say(users[1], command, group)
    for command in ("/my_rank", "/my_games"):
        await world.whisper(users[0], command)
    check_all_stayed_text(world, *LINKS[:3], "shop.example")


async def test_names_stay_text_through_a_championship(world):
    for user, name in zip(world.people, LINKS[:4], strict=False):
        user.name = name
    cup = await ChampionshipInChat.start(world, "truc", *world.people[:4])
    for _ in ("semi-finals", "final"):
        for table in (await cup.matches()).values():
            winner = await win_quickly(cup, table)
    assert f"{winner.name} 🏅 wins the txapela" in seen(world.last().text)
    check_all_stayed_text(world, *LINKS[:4])
