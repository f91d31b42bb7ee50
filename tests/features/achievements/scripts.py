"""Games written out move by move."""

import json

import engine
from telebot.features.ranks.rows import CareerRow
from telebot.store.game_log import Source, Step, after
from telebot.store.models import GameRow, StepRow

SOURCES = {"?": Source.TIMEOUT, "!": Source.BOT, "~": Source.AUTOMATIC}

# Seat 1 leads the first hand, and is the one that these are about.
BLUFF = "7h 7s 8d|9c 10h Js, raise refuse, "
TRAP = "9c 10h Js|7h 7s 8d, 8d raise accept 9c 7h 10h, "
HONEST = "9c 10h Js|7h 7s 8d, raise refuse, "
ALL_OR_NOTHING = "9c 10h Js|Kh Ks Kd, Kh remainder accept 9c Ks 10h"  # in the first hand
THEN_ALL_OR_NOTHING = "9c 10h Js|Kh Ks Kd, 9c remainder accept Kh Ks 10h"  # in the second


def run(state, script, log=()):
    """Deals stand between commas. A move's last character may say who made it: see `SOURCES`."""
    log, states = list(log), [state] * len(log)
    for part in script.split(","):
        for text in [part.strip()] if "|" in part else part.split():
            source = Source.DEAL if "|" in text else SOURCES.get(text[-1], Source.PLAYER)
            log.append(Step(state.turn, text.rstrip("?!~"), source))
            state = after(state, log[-1])
            states.append(state)
    return tuple(log), states


def truc(script, **options):
    return run(engine.start("truc", **options), script)


def keep_log(ledger, outcome, options=None):
    """The ledger itself stores only results."""

    def write(session):
        game = session.get(GameRow, outcome.game_id)
        game.rules_version, game.options = 1, json.dumps(options or {})
        session.add_all(
            StepRow(game_id=game.id, number=n, **one._asdict()) for n, one in enumerate(outcome.log)
        )

    ledger.run(write)


def kept(ledger, player):
    return {
        name
        for row in ledger.rows(CareerRow)
        if row["player_id"] == player
        for name in row["achievements"] or ()
    }
