"""What holds for both games under every option, checked by seeded random play."""

from collections import Counter
from itertools import product
from random import Random

import pytest

import engine
from engine import kakajale, truc
from engine.kakajale.moves import count_ranks

MOST_STEPS = 3000


def kakajale_tables(rng):
    for players, deck, packs, reentry in product(range(3, 13), (40, 48, 52), (1, 2, 3), (True, False)):
        previous = rng.sample([*range(players), None], rng.randint(3, players))
        previous = rng.choice([None, previous, previous])
        yield {"players": players, "deck": deck, "packs": packs, "reentry": reentry, "previous": previous}


def truc_tables(rng):
    names = ("dealer", "ladder", "remainder_refusal", "alternate_raises", "score")
    scores = [(0, 0), (11, 11), *((rng.randrange(12), rng.randrange(12)) for _ in range(4))]
    for values in product((0, 1), ("2-4-6", "2-6-8"), ("stake", "game"), (False, True), scores):
        yield dict(zip(names, values, strict=True))


def kakajale_cards(state):
    played = [card for event in state.public.events for card in event.cards]
    assert state.public.left == tuple(map(len, state.hands))
    assert state.counts == tuple(map(count_ranks, state.hands))
    return [*played, *(card for hand in state.hands for card in hand)]


def identity(game, card):
    """Kakajale shows stand-ins, which keep only a card's rank, but for two cards."""
    text = str(card)
    return text[:-1] if game == "kakajale" and text not in ("3o", "2o") else text


def truc_cards(state):
    played = [card for trick in state.public.tricks for card in (trick.led, trick.followed)]
    return [*played, *filter(None, [state.public.led]), *state.hands[0], *state.hands[1]]


TABLES = {"kakajale": kakajale_tables, "truc": truc_tables}
CARDS_IN_PLAY = {"kakajale": kakajale_cards, "truc": truc_cards}
EVERY_MOVE = {"kakajale": kakajale.moves.MOVES, "truc": truc.moves.MOVES}


def random_game(game, options, rng):
    """The states in order, and the log that made them: hands as text, or (move text, seat)."""
    states, log = [engine.start(game, **options)], []
    while (state := states[-1]).result is None:
        assert len(log) < MOST_STEPS
        if state.turn is None:
            hands = state.shuffle(rng)
            log.append([[str(card) for card in hand] for hand in hands])
            states.append(state.deal(hands))
            continue
        seat = state.turn if rng.random() < 0.95 or not state.moves(0) else 0
        move = rng.choice(state.moves(seat))
        log.append((str(move), seat))
        states.append(state.play(move, seat))
    return states, log


@pytest.fixture(scope="module", params=engine.GAMES)
def played(request):
    game, rng = request.param, Random(1)
    return game, [(options, *random_game(game, options, rng)) for options in TABLES[game](rng)]


def test_games_end_with_every_seat_placed(played):
    for options, states, _ in played[1]:
        assert sorted(states[-1].result) == list(range(options.get("players", 2)))
        assert (states[-1].turn, states[-1].moves()) == (None, ())


def test_cards_are_conserved(played):
    game, games = played
    for _, states, log in games:
        for step, (entry, state) in enumerate(zip(log, states[1:], strict=True)):
            if isinstance(entry, list):
                dealt = Counter(identity(game, card) for hand in entry for card in hand)
            if state.turn is not None and step % 5 == 0:
                assert Counter(identity(game, card) for card in CARDS_IN_PLAY[game](state)) == dealt


def test_replaying_the_log_as_text_gives_the_same_state(played):
    game, games = played
    for options, states, log in games:
        state = engine.start(game, **options)
        for entry in log:
            state = state.deal(entry) if isinstance(entry, list) else state.play(*entry)
        assert state == states[-1]
        assert hash(state) == hash(states[-1])  # Only what cannot change has a hash.


def test_play_takes_exactly_the_moves_on_offer(played):
    game, games = played
    rng = Random(2)
    for _, states, _ in games:
        for state in (*states[:2], *rng.choices(states, k=3), states[-1]):
            for seat in {state.turn or 0, rng.randrange(len(state.hands))}:
                accepted = [text for text in (*EVERY_MOVE[game], "nonsense") if is_legal(state, text, seat)]
                assert sorted(accepted) == sorted(map(str, state.moves(seat)))
                assert state.view(seat).moves == state.moves(seat)


def is_legal(state, move, seat):
    try:
        state.play(move, seat)
    except engine.IllegalMove as error:
        assert error.reason.isidentifier()
        return False
    return True


def test_there_is_no_view_from_a_seat_that_is_not_there(played):
    state = played[1][0][1][1]
    for seat in (-1, len(state.hands), None, "0"):
        with pytest.raises(ValueError, match="no seat"):
            state.view(seat)


def test_an_unknown_game_is_refused():
    with pytest.raises(ValueError, match="unknown game 'mus'"):
        engine.start("mus")
