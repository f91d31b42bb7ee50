"""Changes that put a table at a position, for `Tables.change`. `TableInChat` has a method for each.

The engine checks every card and move, and the log, the format and the features' rows come out as they
would from play. Only the chat is skipped: no tap is made, no time passes, and one screen is drawn.
"""

from telebot.store.game_log import Source, Step
from telebot.tables import dealing, turns
from telebot.tables.bot_moves import quick_move
from telebot.tables.game import PASS
from telebot.tables.public import Status


def deal(table, tables, hands, options):
    """Starts a game in which each seat holds the cards given for it, and random ones besides."""
    dealing.deal(table, None, tables.rng)
    options = {**table.game.options, **options}
    undealt = table.rules.ENGINES[table.game.rules_version](**options)
    table.game = table.game._replace(options=options, undealt=undealt, state=undealt, log=())
    dealt = [list(map(str, hand)) for hand in undealt.shuffle(tables.rng)]
    table.record(Step(None, "|".join(map(" ".join, _stacked(dealt, hands))), Source.DEAL))


def _stacked(dealt, hands):
    """Swaps each wanted card into place."""
    free = [(seat, place) for seat, hand in enumerate(dealt) for place in range(len(hand))]
    for seat, hand in enumerate(hands):
        for place, card in enumerate(hand.split()):
            for other, index in [(s, p) for s, p in free if dealt[s][p] == card][:1]:
                dealt[other][index] = dealt[seat][place]
            dealt[seat][place] = card
            free.remove((seat, place))
    return dealt


def make_moves(table, tables, texts):
    """Each is for the seat on turn. Leave out the passes that everyone can foresee: the table makes them."""
    for text in texts:
        assert table.status is Status.PLAYING, f"the game was over before {text}"
        _move(table, tables, text)


def play(table, tables, condition, rng):
    """Until the game stops, or `condition` holds while a person has a choice to make. Says which."""
    while table.status is Status.PLAYING:
        seat = table.seats[table.turn]
        if seat.played_by_bot:
            _move(table, tables, quick_move(table, tables.rng))
        elif seat.player in table.round.queued:
            _record(table, tables, PASS, Source.QUEUED)
        elif table.settings.auto_pass and turns.has_no_play(table):
            _record(table, tables, PASS, Source.AUTOMATIC)
        elif condition(table):
            return True
        else:
            _move(table, tables, str(table.rules.BOTS["normal"](table.state.view(table.turn), rng)))
    return False


def near_end(table, tables, rng, choices_left):
    """Plays a copy to its end, and takes its steps up to the people's last few choices."""
    copy = table.draft()
    play(copy, tables, lambda _: False, rng)
    steps = copy.log[table.step :]
    choices = [number for number, step in enumerate(steps) if step.source is Source.PLAYER]
    for step in steps[: min(choices[-choices_left:], default=0)]:
        table.record(step)


def _move(table, tables, text):
    seat = table.seats[table.turn]
    if seat.played_by_bot:
        _record(table, tables, text, Source.BOT)
    else:
        table.set_seat(table.turn, misses=0)
        _record(table, tables, text, Source.PLAYER)


def _record(table, tables, text, source):
    before = table.draft()
    table.record(Step(table.turn, text, source))
    turns.advance(before, table, tables.clock.date(), tables.rng)
