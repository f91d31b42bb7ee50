"""The parts of Kakajale's `hard`: its model of the rules, and its guesses."""

from itertools import islice, product
from random import Random

import pytest

import engine
from bots.kakajale import BASELINES, hard, normal
from bots.kakajale.guesses import guesses
from bots.kakajale.playout import BYTE, CASTING_OUT, TWO_OF_COINS, careful, eager, pack, pack_move, play_out
from engine.kakajale.cards import RANKS
from tests.engine.kakajale_positions import after, position

pytestmark = pytest.mark.slow


def turns(rng, bot=BASELINES["random"], **options):
    """Each state of one deal with the move made in it, and the result."""
    state, made = engine.start("kakajale", **options), []
    state = state.deal(state.shuffle(rng))
    while state.result is None:
        made.append((state, bot(state.view(state.turn), rng)))
        state = state.play(made[-1][1])
    return made, state.result


def hoarder(view, rng):
    """Keeps the two of coins to the end, which random play seldom does."""
    return rng.choice([move for move in view.moves if str(move) != "2o"] or view.moves)


def question(state):
    hands = [pack(counts) for counts in state.counts]
    return hands[state.turn], pack_move(state.public.top), sum(hands) - hands[state.turn]


def scripted(seat, script):
    """Repeats the engine's moves, checking that it is asked in the same order and the same positions."""

    def style(*asked):
        state, move = next(script)
        assert (seat, asked) == (state.turn, question(state))
        return pack_move(move)

    return style


@pytest.mark.parametrize("reentry", [True, False])
def test_the_model_follows_the_engine_move_for_move(reentry):
    rng, stranded = Random(1), 0
    for players, packs, bot in product(range(3, 13), (1, 2, 3), (BASELINES["random"], hoarder)):
        made, result = turns(
            rng, bot, players=players, packs=packs, deck=rng.choice([40, 52]), reentry=reentry
        )
        stranded += made[-1][0].public.stranded is not None
        for start in (0, *rng.sample(range(len(made)), 5), len(made) - 1):
            (state, move), script = made[start], iter(made[start + 1 :])
            styles = [scripted(seat, script) for seat in range(players)]
            place = play_out(state.public, [*map(pack, state.counts)], styles, pack_move(move))
            assert place == result.index(state.turn)
    assert stranded


@pytest.mark.parametrize("style", [eager, careful])
def test_the_styles_play_legally(style):
    rng = Random(1)
    for players, packs in product((3, 4, 7, 12), (1, 2, 3)):
        for state, _ in turns(rng, players=players, packs=packs, deck=52)[0][1:]:
            assert style(*question(state)) in map(pack_move, state.moves())


def test_guesses_fit_all_that_the_seat_knows():
    rng = Random(1)
    for state, _ in turns(rng, players=5, packs=2, previous=range(5))[0][::4]:
        for hands, _ in islice(guesses(state.view(state.turn), rng), 3):
            assert hands[state.turn] == pack(state.counts[state.turn])
            assert tuple(hand % CASTING_OUT for hand in hands) == state.public.left
            assert sum(hands) == pack(state.public.unplayed())


def test_a_card_paid_in_tax_is_guessed_to_be_where_it_went():
    state = engine.start("kakajale", previous=(0, 1, 2, 3))
    deals = (state.deal(state.shuffle(Random(seed))) for seed in range(50))
    view = next(deal.view(3) for deal in deals if "2o" in map(str, deal.view(3).tax.paid))
    assert all(guess.hands[0] & TWO_OF_COINS for guess in islice(guesses(view, Random(1)), 30))


def test_a_rival_who_passed_is_guessed_not_to_hold_the_card_that_would_have_played():
    state = after(position("5o Ko Ao 2c", "3c 3e", "4b 6c 7c"), "5x1 pass 6x1")
    sevens = [
        guess.hands[1] >> BYTE * RANKS.index("7") for guess in islice(guesses(state.view(0), Random(1)), 200)
    ]
    assert sum(sevens) < 40  # A blind guess would give it the seven 100 times.


def test_rivals_are_guessed_to_have_the_style_they_have_shown():
    def share_eager(bot):
        rng, styles = Random(1), []
        for _ in range(15):
            state = turns(rng, bot)[0][-8][0]
            rivals = [seat for seat, left in enumerate(state.public.left) if left and seat != state.turn]
            styles += [
                g.styles[seat] for g in islice(guesses(state.view(state.turn), rng), 10) for seat in rivals
            ]
        return styles.count(eager) / len(styles)

    assert share_eager(normal.play) < 0.35 < 0.65 < share_eager(BASELINES["lowest"])


def test_the_work_is_bounded_at_the_biggest_table(monkeypatch):
    played_out = []
    monkeypatch.setattr(hard, "play_out", lambda *args: played_out.append(args) or 0)
    made, _ = turns(Random(1), players=12, packs=3, deck=52)
    work = []
    for state, _ in made[:20] + made[-80:]:
        played_out.clear()
        hard.play(state.view(state.turn), Random(1))
        work.append(len(played_out) * sum(state.public.left))
    assert not any(work[:20])
    assert 0 < max(work) <= hard.EFFORT / 2
