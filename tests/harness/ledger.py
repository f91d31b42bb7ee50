"""Finished games without the chat: played by the bots, and recorded as the tables would."""

from functools import cache, partial
from random import Random

from sqlmodel import Session

import bots
import engine
from telebot.features.achievements.earning import award
from telebot.features.privacy.erasure import blank
from telebot.features.ranks import rows as rank_rows
from telebot.features.ranks.recording import record_outcome
from telebot.features.ranks.rows import OVERALL
from telebot.features.ranks.standings import careers_of
from telebot.games import GAMES
from telebot.store.game_log import Source, Step, after, deal_step, replay
from telebot.store.models import GameRow, Group, Player, TableRow
from telebot.store.settings import GroupSettings
from telebot.tables.outcome import Entrant, Outcome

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


def record(session, outcome):
    game = GAMES[outcome.kind]
    return record_outcome(session, outcome, game.statistics, awarders=[partial(award, GAMES)])


def erase_rows(session, player):
    """As the erasure's last transaction does, in a bot with no feature but the ranks."""
    rank_rows.erase(session, player)
    blank(session, player, ())


class Ledger:
    """Writes straight to a database."""

    def __init__(self, database):
        self.database = database

    def run(self, work, *arguments):
        with Session(self.database.engine, expire_on_commit=False) as session, session.begin():
            return work(session, *arguments)

    def rows(self, model):
        table = getattr(model, "__table__", model)
        return self.run(lambda session: session.connection().execute(table.select()).mappings().all())

    def add(self, row):
        return self.run(Session.merge, row).id

    def player(self, telegram_id, name="Someone"):
        return self.add(Player(telegram_id=telegram_id, name=name))

    def group(self, telegram_id, title="Somewhere"):
        return self.add(Group(telegram_id=telegram_id, title=title, settings=GroupSettings(language="en")))

    def outcome(self, kind, entrants, group=None, options=None, log=None, **changes):
        seats = max(one.seat for one in entrants) + 1
        options = options or ({"players": seats} if kind == "kakajale" else {})
        log = log or played(kind, **options)[1]
        host = next(one.player for one in entrants if one.player)
        table = {"version": 1, "revision": 1, "kind": kind, "status": "closed", "details": "{}"}
        venue = "group" if group else "solo"
        table_id = self.add(TableRow(**table, venue=venue, host_id=host, group_id=group))
        game = GameRow(table_id=table_id, kind=kind, rules_version=0, options="{}", started_at=NOW)
        usual = {"level": "normal", "ended_at": NOW, "played_out": True, "hinted": False}
        return Outcome(
            game_id=self.add(game),
            kind=kind,
            group_id=group,
            seats=seats,
            entrants=tuple(entrants),
            log=log,
            states=tuple(replay(engine.start(kind, **options), log)),
            calls=GAMES[kind].rules.CALLS,
            **{**usual, **changes},
        )

    def record(self, kind, entrants, group=None, **changes):
        outcome = self.outcome(kind, entrants, group, **changes)
        self.run(record, outcome)
        return outcome

    def career(self, player):
        (career,) = self.run(careers_of, player, GAMES)
        return career

    def points(self, player, scope=OVERALL):
        standing = self.career(player).standings.get(scope)
        return standing and standing.points
