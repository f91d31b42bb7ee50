"""The export holds all that is kept on a player, as far as their seat may know it."""

import json
from dataclasses import fields

from sqlmodel import SQLModel, update

from telebot.store.game_log import Source
from telebot.store.models import StepRow, TableRow
from telebot.tables.table import Round, Seating, TableDetails, TurnClock
from tests.harness.ledger import in_order
from tests.harness.privacy import export

# Whoever adds a column to one of these, or a stored field, decides here what the export and erasure do with
# it. A new table need not be listed: test_every_table.py holds it to the erasure.
ABOUT_PLAYERS = {
    "player": "id telegram_id name hidden settings",
    "ban": "digest player_id chat_id banned_at told",
    "card_table": "id version revision venue group_id kind status host_id game_id due_at changed_at details",
    "sitting": "table_id player_id",
    "live_message": "kind subject_id player_id thread_kind thread_id message_id has_picture ephemeral is_copy"
    " edition is_final posted_revision shown_revision repost_revision",
    "game": "id table_id kind rules_version options started_at",
    "step": "game_id number seat text source",
    "finish": "game_id lineup played_out",
    "result": "game_id player_id kind group_id ended_at seat seats place gave_up scope change"
    " first_step last_step",
    "career": "player_id kind totals achievements unjudged_before",
    "rating": "player_id kind scope mu sigma points games history rated_at listed"
    " month month_gain month_games day_began_at day_began_with withheld limited_by",
    "rivalry": "player_id kind rival_id games ahead",
    "honour": "id group_id contest kind edition player_id month won_at figures announced",
    "championship": "id group_id kind organiser_id stage revision sign_up_until details",
    "championship_entry": "championship_id player_id",
    "daily_try": "day player_id table_id days_before ended place",
    "daily_spent": "day digest",
    "daily_follower": "group_id player_id day",
    "next_game_request": "group_id player_id expires_at after_table",
}
# The inbox holds an update only until it has been handled.
ABOUT_NOBODY = "chat crowd heartbeat bot hash_key inbox season daily_deal id_counter"
DETAILS_ABOUT_PLAYERS = (
    "seats challenged waiting stints quitters notes finishing_order tally queued moved_at"
    " left_turn left_misses friendly hinted format expelled shut_out_by awards rematch"
    " left_out waiting_since want_rated walked_out"
)
DETAILS_ABOUT_THE_TABLE = (
    "settings number reason request_ids new_settings cleared_at shown_step wait seconds_left"
    " shown_events seen_decision auto_pass_after"
    " reminded turn_revision alert_revision weakened ended_at is_sized is_idle is_recorded"
)


def test_everything_stored_has_been_considered_for_the_export():
    tables = SQLModel.metadata.tables
    for name, columns in ABOUT_PLAYERS.items():
        assert set(tables[name].columns.keys()) == set(columns.split()), name
    for name in ABOUT_NOBODY.split():
        assert not [key for key in tables[name].foreign_keys if key.references(tables["player"])], name
    in_parts = {one.name for part in (Seating, Round, TurnClock) for one in fields(part)}
    considered = f"{DETAILS_ABOUT_PLAYERS} {DETAILS_ABOUT_THE_TABLE}".split()
    assert {one.name for one in fields(TableDetails)} - {"seating", "round", "clock"} | in_parts == set(
        considered
    )


def cards(hand):
    return " ".join(map(str, hand))


def dealt(table):
    return [step.text.split("|") for step in table.log if step.source is Source.DEAL]


async def test_three_live_games_are_there_with_their_group_and_tax_and_no_other_seats_cards(world):
    ane = world.ane
    taxed = await world.game("kakajale", *world.people[:4])
    await taxed.skip_to_end()
    await taxed.play_again()
    await taxed.skip_to_turn_of(ane)
    await taxed.move()
    duel = await world.game("truc", ane, world.ben, chat=await world.add_group("Work"))
    await duel.skip_until(lambda now: now.state.public.hand_number == 2)
    solo = await world.solo("truc", ane)
    await solo.on_turn()
    data = await export(world, ane)

    live = data["live_games"]
    assert [(one["group"], one["solo"]) for one in live] == [
        (None, True),
        ("Work", False),
        ("Friends", False),
    ]
    for game, in_chat in zip(live, (solo, duel, taxed), strict=True):
        table, seat = await in_chat.get(), await in_chat.seat_of(ane)
        assert game["seat"] == seat and game["hand"] == cards(table.state.view(seat).hand)
        assert [deal["dealt"] for deal in game["deals"]] == [hands[seat] for hands in dealt(table)]
        moves = [move for deal in game["deals"] for move in deal["moves"]]
        assert moves == [step.text for step in table.log if step.seat == seat]
    # Le Truc's cards are not disguised, so not one of the rival's may show in that deal.
    for game, in_chat in zip(live[:2], (solo, duel), strict=True):
        for deal, hands in zip(game["deals"], dealt(await in_chat.get()), strict=True):
            assert not [card for card in hands[1 - game["seat"]].split() if card in json.dumps(deal)]

    table, text = await taxed.get(), json.dumps(data)
    tax = (await taxed.view_of(ane)).tax
    assert live[2]["deals"][0]["tax"] == {
        "seat": tax.partner,
        "paid": cards(tax.paid),
        "received": cards(tax.received),
    }
    for seat in {0, 1, 2, 3} - {live[2]["seat"]}:
        assert dealt(table)[0][seat] not in text and cards(table.state.view(seat).hand) not in text
    assert not [user for user in world.people[1:] if str(user.id) in text]
    assert [(one["group"], one["solo"]) for one in data["games"]] == [("Friends", False)]
    assert [one["id"] for one in data["tables"]] == [solo.id, duel.id, taxed.id]
    assert data["tables"][2]["tally"] and data["tables"][2]["host"]

    await taxed.skip_to_end()
    assert (await export(world, ane))["games"][0]["deals"][0]["tax"] == live[2]["deals"][0]["tax"]


async def test_a_seat_that_changed_hands_shows_each_holder_only_their_own_time(world):
    table = await world.game("truc", world.ane, world.ben)
    await table.skip_until(lambda now: now.step > 2 and now.log[-1].seat is not None)
    seat, held = await table.seat_of(world.ben), cards((await table.view_of(world.ben)).hand)
    await world.insist(world.ben, "/leave")
    bens = len(dealt(await table.get()))
    await table.skip_until(lambda now: len(dealt(now)) > bens and now.log[-1].seat is not None)
    missed = len(dealt(await table.get()))
    await table.tap(world.cris, "Join")
    taken = cards((await table.view_of(world.cris)).hand)
    await table.skip_until(lambda now: len(dealt(now)) > missed)

    (left,) = (await export(world, world.ben))["live_games"]
    assert left["hand"] == held and len(left["deals"]) <= bens
    (joined,) = (await export(world, world.cris))["live_games"]
    assert (joined["deals"][0]["dealt"], joined["deals"][0]["first_hand"]) == (None, taken)
    assert [one["dealt"] for one in joined["deals"][1:]] == [
        one[seat] for one in dealt(await table.get())[missed:]
    ]

    await table.skip_to_end()
    assert (await export(world, world.ben))["games"][0]["deals"] == left["deals"]
    assert (await export(world, world.cris))["games"][0]["deals"][0] == joined["deals"][0]


async def test_a_game_that_counted_for_nobody_and_a_place_in_a_queue_are_there(world):
    stopped = await world.game("truc", world.ben, world.cris)
    hands, seat = dealt(await stopped.get())[0], await stopped.seat_of(world.cris)
    await world.insist(world.ane, "/stop")
    full = await world.game("kakajale", world.ane, world.ben, world.dani, world.eli)
    await full.tap(world.cris, "Join")
    await world.restart()
    data = await export(world, world.cris)
    assert not data["games"] and not data["live_games"]
    assert [game["deals"][0]["dealt"] for game in data["unrecorded_games"]] == [hands[seat]]
    assert [(one["status"], one.get("waiting")) for one in data["tables"]] == [
        ("playing", True),
        ("closed", None),
    ]


async def test_a_lobby_that_remembers_their_leaving_is_there(world):
    lobby = await world.lobby("kakajale", world.ane, world.ben)
    await lobby.tap(world.ben, "Leave")
    (table,) = (await export(world, world.ben))["tables"]
    assert table["left_the_lobby"]


async def test_solo_is_the_tables_venue_and_a_long_career_comes_whole(world, ledger):
    await world.whisper(world.ane, "/start")
    ane = await world.player_id(world.ane)
    games = [ledger.record("truc", in_order(ane, None)).game_id for _ in range(27)]
    ledger.run(lambda session: session.exec(update(TableRow).filter_by(id=1).values(venue="group")))
    data = await export(world, world.ane)
    assert [(one["id"], one["solo"]) for one in data["games"]] == [(one, one != 1) for one in games[::-1]]
    assert data["careers"]["truc"]["ratings"][0]["games"] == 27


async def test_a_damaged_game_costs_only_what_cannot_be_read(world, ledger):
    table = await world.game("truc", world.ane, world.ben)
    await table.skip_until(lambda now: now.step > 2)
    ledger.run(lambda session: session.exec(update(StepRow).filter_by(number=1).values(text="?")))
    ledger.run(lambda session: session.exec(update(StepRow).filter_by(number=2).values(source="?")))
    (game,) = (await export(world, world.ane))["live_games"]
    assert game["hand"] is None and game["deals"][0]["dealt"] == dealt(await table.get())[0][game["seat"]]


async def test_a_live_game_says_on_what_terms_it_is_played(world):
    await world.choose(world.ane, level="easy")
    solo = await world.solo("truc", world.ane)
    await solo.on_turn()
    await solo.tap(world.ane, "Hint")
    friendly = await world.lobby("truc", world.ane, world.ben)
    await friendly.tap(world.ane, "Friendly")
    await friendly.tap(world.ane, "Start")
    data = await export(world, world.ane)
    for listed in (data["live_games"], data["tables"]):
        terms = [(one["friendly"], one["hinted"], one["level"]) for one in listed]
        assert terms == [(True, False, "normal"), (False, True, "easy")]
    await friendly.skip_to_end()
    (game,) = (await export(world, world.ane))["games"]
    assert (game["rated"], game["change"]) == (None, 0)
