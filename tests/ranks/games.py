"""Finished games without the chat: played by the bots, and recorded as the tables would."""

from functools import cache
from random import Random

from sqlalchemy import select

import bots
import engine
from telebot.ranks.outcome import Entrant, Outcome
from telebot.ranks.profile import careers_of
from telebot.ranks.recording import record_outcome
from telebot.store import people, tables
from telebot.store.game_log import Source, Step, after, deal_step
from telebot.store.rank_models import OVERALL

NOW = 1_800_000_000.0


@cache
def played(kind, seed=0, **options):
    """The options, log and final state of a game with `normal` in every seat."""
    rng, log, state = Random(seed), [], engine.start(kind, **options)
    while state.result is None:
        if state.turn is None:
            log.append(deal_step(state, rng))
        else:
            log.append(Step(state.turn, str(bots.policy(kind)(state.view(state.turn), rng)), Source.PLAYER))
        state = after(state, log[-1])
    return options, tuple(log), state


def in_order(*players):
    """Entrants from first to last, seated in that order. None is a bot."""
    return [Entrant(place, player, place) for place, player in enumerate(players)]


class Ledger:
    """Writes straight to a database."""

    def __init__(self, database):
        self.database = database

    def run(self, work, *arguments):
        with self.database.engine.begin() as connection:
            return work(connection, *arguments)

    def rows(self, table):
        return self.run(lambda connection: connection.execute(select(table)).mappings().all())

    def player(self, telegram_id, name="Someone"):
        row = {"telegram_id": telegram_id, "name": name, "hidden": False, "settings": {}}
        return self.run(people.save_player, 0, row)

    def group(self, telegram_id, title="Somewhere"):
        settings = {"language": "en", "turn_seconds": 60}
        return self.run(
            people.save_group, 0, {"telegram_id": telegram_id, "title": title, "settings": settings}
        )

    def outcome(self, kind, entrants, group=None, **changes):
        seats = max(one.seat for one in entrants) + 1
        options, log, _ = played(kind, **({"players": seats} if kind == "kakajale" else {}))
        host = next(one.player for one in entrants if one.player)
        table = {"version": 1, "kind": kind, "status": "closed", "undrawn": False, "details": "{}"}
        table_id = self.run(tables.add_table, {**table, "host_id": host, "group_id": group})
        game = {"table_id": table_id, "kind": kind, "rules_version": 0, "options": "{}", "started_at": NOW}
        usual = {"level": "normal", "ended_at": NOW, "played_out": True, "hinted": False}
        return Outcome(
            game_id=self.run(tables.add_game, game),
            kind=kind,
            group_id=group,
            seats=seats,
            entrants=tuple(entrants),
            **{**usual, "options": options, "log": log, **changes},
        )

    def record(self, kind, entrants, group=None, **changes):
        outcome = self.outcome(kind, entrants, group, **changes)
        self.run(record_outcome, outcome)
        return outcome

    def career(self, player):
        (career,) = self.run(careers_of, player)
        return career

    def points(self, player, scope=OVERALL):
        standing = self.career(player).standings.get(scope)
        return standing and standing.points
