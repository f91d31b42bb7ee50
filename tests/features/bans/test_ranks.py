"""Bans beside the other writers of the ranks."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from random import Random

from telebot.features.bans.rows import Ban, bans_on
from telebot.features.ranks.rows import Rating, RatingCount, set_hidden
from telebot.hosting import bans
from telebot.store.models import Player
from tests.harness.ledger import NOW, in_order, record


def unban(session, telegram_id):
    bans.lift(session, bans_on(session, telegram_id))


def test_places_stay_true_through_games_hiding_and_bans(ledger):
    """On PostgreSQL these run at once, sharing their players."""
    rng, group = Random(1), ledger.group(-1)
    players = [ledger.player(number) for number in range(1, 9)]
    work = [(record, ledger.outcome("truc", in_order(*rng.sample(players, 2)), group)) for _ in range(40)]
    for number, player in enumerate(players, 1):
        work += [(bans.add, number, NOW), (unban, number)]
        work += [(set_hidden, player, hidden) for hidden in (True, False, False)]
    rng.shuffle(work)
    with ThreadPoolExecutor(1 if ledger.database.is_sqlite else 8) as threads:
        list(threads.map(lambda job: ledger.run(*job), work))

    banned = {row["player_id"] for row in ledger.rows(Ban)}
    unlisted = banned | {row["id"] for row in ledger.rows(Player) if row["hidden"]}
    ratings = ledger.rows(Rating)
    assert all(row["listed"] != (row["player_id"] in unlisted) for row in ratings)
    crowd = Counter({(row["scope"], row["points"]): row["players"] for row in ledger.rows(RatingCount)})
    assert crowd == Counter((row["scope"], row["points"]) for row in ratings if row["listed"])
