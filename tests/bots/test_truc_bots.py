"""Le Truc's levels and baselines."""

import pickle
import zlib
from collections import Counter
from itertools import product
from pathlib import Path
from random import Random

import pytest
from fluent.syntax import FluentParser, ast

import locales
from bots.truc import BASELINES, LEVELS, REASONS, explain, hard, normal, rivals
from bots.truc.habits import bluff_share, hand_endings, second_cards, throws_away
from bots.truc.learner import train
from bots.truc.odds import chance
from bots.truc.policy import winner_of_game
from bots.truc.reading import guess_hand, read_opponent
from engine import truc
from engine.truc.moves import CARDS, Call

pytestmark = pytest.mark.slow

BOTS = {**LEVELS, **BASELINES}
RULES = [
    {"ladder": ladder, "remainder_refusal": refusal, "alternate_raises": alternate}
    for ladder, refusal, alternate in product(("2-4-6", "2-6-8"), ("stake", "game"), (False, True))
]


def view_after(first, second, moves="", **options):
    """What the seat on turn sees. Seat 0 holds `first` and leads."""
    state = truc.start(dealer=1, **options).deal([first.split(), second.split()])
    for move in moves.split():
        state = state.play(move)
    return state.view(state.turn)


def choices(name, view):
    return {str(BOTS[name](view, Random(seed))) for seed in range(60)}


def decisions(players, seed, **options):
    """Each view and move of one game. The engine refuses any illegal move."""
    rng = Random(seed)
    state = truc.start(dealer=seed % 2, **options)
    while state.result is None:
        if state.turn is None:
            state = state.deal(state.shuffle(rng))
            continue
        view = state.view(state.turn)
        move = players[state.turn](view, rng)
        yield view, move
        state = state.play(move)


def win_rate(bot, opponent, games):
    return sum(winner_of_game((bot, opponent), seed % 2, Random(seed)) == 0 for seed in range(games)) / games


@pytest.mark.parametrize("rules", RULES, ids=lambda rules: "-".join(map(str, rules.values())))
@pytest.mark.parametrize("level", LEVELS)
def test_levels_play_legally_and_never_give_a_game_away(level, rules):
    for seed, opponent in enumerate([*BOTS.values()] * 3):
        score = (seed * 5 % 12, seed * 7 // 3 % 12)
        for view, move in decisions((BOTS[level], opponent), seed, score=score, **rules):
            assert move in view.moves
            if view.seat == 1:
                continue
            assert move is not Call.FOLD
            if move is Call.REFUSE and view.public.request is not Call.REDEAL:
                assert view.public.score[1] + view.public.stake < 12
                assert (view.public.request, rules["remainder_refusal"]) != (Call.REMAINDER, "game")


@pytest.mark.parametrize("name", BOTS)
def test_a_bot_is_picklable_and_reproducible_from_its_generator(name):
    copy = pickle.loads(pickle.dumps(BOTS[name]))
    for seed in range(3):
        assert list(decisions((BOTS[name], copy), seed)) == list(decisions((copy, BOTS[name]), seed))


def test_the_levels_stay_in_order():
    assert 0.15 < win_rate(LEVELS["easy"], LEVELS["normal"], 300) < 0.35
    assert win_rate(LEVELS["hard"], LEVELS["normal"], 400) > 0.55
    assert win_rate(LEVELS["normal"], BASELINES["honest"], 500) > 0.68


@pytest.mark.parametrize(("name", "checksum"), [("easy", 3353889451), ("steady", 690289496)])
def test_the_rule_based_bots_keep_their_moves(name, checksum):
    games = (decisions((BOTS[name], BOTS[name]), seed, **RULES[seed % 8]) for seed in range(40))
    assert zlib.crc32(" ".join(str(move) for game in games for _, move in game).encode()) == checksum


@pytest.mark.parametrize("name", rivals.TUNED_ON)
def test_normal_beats_a_rival_with_one_trick(name):
    assert win_rate(LEVELS["normal"], BOTS[name], 120) > 0.5


def test_two_normal_bots_see_their_cards_out_far_more_often_than_steady_ones():
    def refused(name, games=50):
        endings = [each for seed in range(games) for each in hand_endings(BOTS[name], seed % 2, Random(seed))]
        return sum(endings) / len(endings)

    assert refused("normal", 500) < 0.6 < 0.8 < refused("steady")
    assert refused("caller") == 0


@pytest.mark.parametrize("rules", RULES, ids=lambda rules: "-".join(map(str, rules.values())))
@pytest.mark.parametrize(
    ("first", "second", "moves", "right", "wrong"),
    [
        ("Qh Kh 10h", "Qs 9s Js", "Qh Qs", "Kh", "10h"),  # leading after a spoiled trick
        ("Ah Qh 9h", "9s Ks 10s", "Ah 9s Qh", "Ks", "10s"),  # following after a lost one
    ],
)
def test_hard_never_throws_a_hand_away_in_the_second_trick(first, second, moves, right, wrong, rules):
    for score in product(range(0, 12, 2), repeat=2):
        view = view_after(first, second, moves, score=score, **rules)
        assert CARDS[wrong] not in hard.probabilities(view)
    assert throws_away(view, CARDS[wrong])
    assert not throws_away(view, CARDS[right])


def test_hard_throws_no_hand_away_in_play():
    def thrown(name):
        return sum(
            sum(second_cards(BOTS[name], BOTS["caller"], seed % 2, Random(seed))) for seed in range(30)
        )

    assert thrown("hard") == 0 < thrown("easy")


@pytest.mark.parametrize("level", [normal, hard])
def test_probabilities_cover_any_view_and_are_what_the_bot_plays(level):
    views = [
        view
        for seed in range(24)
        for view, _ in decisions(
            (BOTS["maniac"], BOTS["hard" if seed % 3 else "random"]), seed, **RULES[seed % 8]
        )
    ]
    for view in views:
        shares = level.probabilities(view)
        assert set(shares) <= set(view.moves)
        assert sum(shares.values()) == pytest.approx(1)
    view, rng = min(views, key=lambda view: max(level.probabilities(view).values())), Random(1)
    drawn = Counter(level.choose(view, rng) for _ in range(500))
    assert len(drawn) > 1
    for move, share in level.probabilities(view).items():
        assert drawn[move] / 500 == pytest.approx(share, abs=0.07)


@pytest.mark.parametrize("rule", ["stake", "game"])
def test_the_winning_chance_grows_with_ones_points(rule):
    for theirs, dealing in product(range(12), (False, True)):
        chances = [hard.winning_chance(mine, theirs, dealing, rule) for mine in range(0, 13, 3)]
        assert chances == pytest.approx(sorted(chances), abs=0.005)
        assert chances[1] + hard.winning_chance(theirs, 3, not dealing, rule) == pytest.approx(1)
    assert hard.winning_chance(0, 0, False, rule) == pytest.approx(0.5, abs=0.07)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_stronger_levels_bluff_in_moderation(level):
    bluffs, requests = bluff_share(LEVELS[level], BASELINES["honest"], 120, Random(1))
    assert 0.10 < bluffs / requests < 0.35


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_stronger_levels_want_a_redeal_only_with_poor_cards(level):
    assert "redeal" in choices(level, view_after("9h 10h Jh", "7s 7d 8s"))
    assert choices(level, view_after("9h 10h Jh", "7s 7d 8s", "redeal")) == {"refuse"}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_stronger_levels_play_to_the_score(level):
    cards = ("9h 10h Jh", "8s As Ks", "remainder")
    behind, ahead = (view_after(*cards, score=score) for score in ((10, 0), (0, 10)))
    assert "accept" in choices(level, behind)
    assert choices(level, ahead) == {"refuse"}


def test_normal_gives_every_reason_and_explains_the_move_it_makes():
    given = set()
    for seed in range(160):
        opponent = (LEVELS["hard"], BASELINES["maniac"])[seed % 5 == 0]
        for view, _ in decisions((LEVELS["normal"], opponent), seed, **RULES[2 if seed < 10 else 0]):
            move, reason = explain(view, Random(len(view.public.events)))
            assert move == LEVELS["normal"](view, Random(len(view.public.events)))
            assert reason != "bluff" or chance(view) < 0.5
            given.add(reason)
    assert given == set(REASONS)


@pytest.mark.parametrize("language", ["eu", "es", "en"])
def test_every_reason_has_one_short_plain_hint(language):
    text = (Path(locales.__file__).parent / language / "hints-truc.ftl").read_text(encoding="utf-8")
    messages = [one for one in FluentParser().parse(text).body if isinstance(one, ast.Message)]
    assert sorted(message.id.name for message in messages) == sorted(f"hint-truc-{code}" for code in REASONS)
    for message in messages:
        (sentence,) = message.value.elements
        assert isinstance(sentence, ast.TextElement)
        assert len(sentence.value) <= 110


def test_chance_counts_the_unseen_cards():
    assert chance(view_after("7h Kh 9h", "9s 10s Js", "7h 9s 9h 10s Js")) == 1
    view = view_after("9s 7h Kh", "10s 9h Js", "9s 10s 9h 7h")
    assert chance(view) == pytest.approx((2 + 3 + 4 + 4) / 27)  # the 9s, 10s, jacks and queens unseen


def test_reading_counts_the_opponents_requests_and_refusals():
    cards = ("7h Kh 9h", "8s Qs 10s")
    bold, quiet = (read_opponent(view_after(*cards, moves)) for moves in ("raise accept 7h", "7h"))
    assert bold.boldness > quiet.boldness
    assert (bold.has_requested, bold.held_back) == (True, False)
    assert (quiet.has_requested, quiet.held_back) == (False, True)
    assert read_opponent(view_after(*cards, "raise accept")).timidity < quiet.timidity
    assert read_opponent(view_after(*cards, "redeal refuse")).timidity == quiet.timidity


def test_a_guess_heeds_the_card_led_and_a_request():
    def winning(moves, **how):
        view = view_after("Qh 9h 10h", "As Ks 9s", moves)
        return guess_hand(view, read_opponent(view), **how).winning()

    assert winning("Qh") > chance(view_after("Qh 9h 10h", "As Ks 9s", "Qh"))  # It was probably their best.
    assert winning("raise", in_earnest=True) < winning("raise") < winning("redeal refuse Qh")


@pytest.mark.parametrize("name", ["caller", "maniac", "honest"])
def test_baselines_share_one_card_play_and_refuse_redeals(name):
    def follows(led):
        return choices(name, view_after(f"{led}h 9d 10d", "Js Ks As", f"remainder accept {led}h"))

    assert choices(name, view_after("9h 7h Kh", "Js Ks As", "remainder accept")) == {"7h"}
    assert [follows(led) for led in ("9", "J", "K", "A", "7")] == [{"Js"}, {"Ks"}, {"As"}, {"As"}, {"Js"}]
    assert choices(name, view_after("7h 7d 7c", "9s 9d 9c", "redeal")) == {"refuse"}


def test_baselines_request_and_answer_as_defined():
    for seed in range(25):
        for view, _ in decisions((LEVELS["normal"], BASELINES["maniac"]), seed, **RULES[seed % len(RULES)]):
            caller, maniac, honest = (BOTS[name](view, Random(0)) for name in ("caller", "maniac", "honest"))
            request, winning = view.public.request, chance(view)
            if request is None:
                assert caller in view.hand
                assert maniac == (Call.RAISE if Call.RAISE in view.moves else caller)
                wanted = [(Call.REMAINDER, 0.9), (Call.RAISE, 0.7), (caller, 0)]
                assert honest == next(move for move, bar in wanted if move in view.moves and winning >= bar)
            elif request is not Call.REDEAL:
                assert caller is maniac is Call.ACCEPT
                assert (honest is Call.ACCEPT) == (winning >= (0.4 if request is Call.RAISE else 0.9))


def test_random_makes_any_legal_move():
    view = view_after("7h Kh 9h", "8s Qs 10s")
    assert choices("random", view) == set(map(str, view.moves))


def test_bluff_share_counts_only_the_measured_bots_requests():
    assert bluff_share(BASELINES["caller"], BASELINES["maniac"], 5, Random(1)) == (0, 0)
    bluffs, requests = bluff_share(BASELINES["honest"], BASELINES["maniac"], 20, Random(1))
    assert bluffs == 0 < requests
    bluffs, requests = bluff_share(BASELINES["maniac"], BASELINES["honest"], 20, Random(1))
    assert 0 < bluffs < requests


def test_the_learner_learns_to_farm_a_predictable_bot():
    honest = BASELINES["honest"]
    assert win_rate(train(honest, 0, Random(1)), honest, 100) < 0.5
    assert win_rate(pickle.loads(pickle.dumps(train(honest, 700, Random(1)))), honest, 100) > 0.8


def test_normal_gives_up_middling_cards_to_a_first_raise_from_a_stranger():
    assert choices("normal", view_after("7s 7d 8s", "Kh Kd Qh", "raise")) == {"refuse"}
    assert choices("normal", view_after("9s 9d Js", "7h 8h Ah", "raise")) == {"accept"}
    assert explain(view_after("7s 7d 8s", "Kh Kd Qh", "raise"), Random(1))[1] == "more_to_come"


@pytest.mark.parametrize("score", [(10, 11), (10, 10), (10, 5)])
def test_normal_fears_no_second_raise_when_the_first_would_win_its_rival_the_game(score):
    assert choices("normal", view_after("9s 9d Js", "Ah Ad Kh", "raise", score=score)) == {"accept"}
