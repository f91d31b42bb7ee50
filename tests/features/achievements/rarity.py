"""How often each achievement is earned: `python -m tests.features.achievements.rarity [games]`."""

import sys
from collections import Counter
from random import Random

from telebot.features.achievements.earning import earned
from telebot.games import GAMES
from telebot.store.game_log import Source, Step, after, deal_step
from telebot.tables.game import every_rule

DEALS_A_SITTING = 5
WHIM = 0.1


def play(kind, options, rng):
    """The log and states. Every seat is a person who plays as `normal` does, but for a whim now and then."""
    rules = GAMES[kind].rules
    state, log, states = rules.ENGINES[max(rules.ENGINES)](**options), [], []
    while state.result is None:
        if state.turn is None:
            step = deal_step(state, rng)
        else:
            view = state.view(state.turn)
            move = str(rng.choice(view.moves))
            if rng.random() >= WHIM or rules.warning(view, move):  # Nobody confirms a whim.
                move = str(rules.BOTS["normal"](view, rng))
            step = Step(state.turn, move, Source.PLAYER)
        state = after(state, step)
        log.append(step)
        states.append(state)
    return log, states


def rates(kind, games):
    """For one player, the share of games that would earn each."""
    game, rng, counts, previous = GAMES[kind], Random(0), Counter(), None
    seats = game.rules.USUAL_SEATS
    for number in range(games):
        previous = previous if number % DEALS_A_SITTING else None
        log, states = play(kind, game.rules.options(every_rule(game.rules, {}), seats, previous, rng), rng)
        previous = list(states[-1].result)
        for seat in range(seats):
            counts.update(one.name for one in earned(game.achievements, log, states, seat, range(len(log))))
    return {one.name: counts[one.name] / (games * seats) for one in game.achievements}


if __name__ == "__main__":
    for kind in GAMES:
        for name, rate in rates(kind, int(sys.argv[1]) if sys.argv[1:] else 5000).items():
            print(f"{kind:9} {name:15}", f"one game in {1 / rate:.1f}" if rate else "never")
