"""The judges, on positions whose answer is known."""

import re
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

import engine
from bots import policy
from bots.review import Decision, Finding, Review, kakajale, review, truc
from bots.training import audit
from bots.training.playouts import kakajale_gains
from engine.kakajale.moves import COINS
from engine.kakajale.moves import MOVES as KAKAJALE_MOVES
from telebot.features.coach.screens import finding_lines
from telebot.games import GAMES
from telebot.runtime.translations import LANGUAGES, words_in
from telebot.screens.screen import plain

JUDGES = {"kakajale": kakajale.JUDGE, "truc": truc.JUDGE}


def judged(game, state, move, seat=None):
    view = state.view(state.turn if seat is None else seat)
    judge = JUDGES[game]
    return review(judge._replace(effort=judge.effort // 4), [Decision(0, view, move)], Random(1))


def truc_hand(mine, theirs, *moves, **options):
    """Seat 0 leads."""
    state = engine.start("truc", dealer=1, **options).deal([mine.split(), theirs.split()])
    for move in moves:
        state = state.play(move)
    return state


def positions(game, games, **options):
    """Of games played at random, by people who never fold and who hoard the two of coins."""
    rng = Random(1)
    for _ in range(games):
        state = engine.start(game, **options)
        while state.result is None:
            if state.turn is None:
                state = state.deal(state.shuffle(rng))
            yield state
            state = state.play(
                rng.choice([one for one in state.moves() if str(one) not in ("fold", "2o")] or ["2o"])
            )


def test_keeping_the_two_of_coins_for_last_is_a_mistake():
    state = next(
        state
        for state in positions("kakajale", 200)
        if len(state.hands[state.turn]) == 2 and state.public.top is None and not state.public.finished
        if "2o" in map(str, state.moves())
    )
    other = str(state.moves()[0])
    [mistake] = judged("kakajale", state, other).mistakes
    assert (mistake.good, mistake.why.code, round(mistake.gain)) == ("2o", "strands_coins", 3)
    assert next(kakajale_gains([], state, (policy("kakajale"),) * 4, ("2o", other), Random(1))) == 3
    assert not judged("kakajale", state, "2o").mistakes


def test_a_forced_move_is_no_decision():
    state = next(state for state in positions("kakajale", 1) if len(state.moves()) == 1)
    assert judged("kakajale", state, str(state.moves()[0])) == Review(0, 0, (), None)


@pytest.mark.parametrize(
    ("mine", "moves", "played", "better", "reason"),
    [
        ("7s 7h 7d", ["7s", "remainder"], "refuse", "accept", "worth_accepting"),
        ("9s 9h 10d", ["10d", "remainder"], "accept", "refuse", "too_weak"),
        ("7s 7h 7d", ["raise", "accept"], "fold", "7s", "folds"),
    ],
)
def test_a_blunder_of_le_truc_is_told_with_its_reason(mine, moves, played, better, reason):
    state = truc_hand(mine, "8c Kc Qc", *moves)
    [mistake] = judged("truc", state, played).mistakes
    assert (mistake.good, mistake.why.code) == (better, reason)
    assert not judged("truc", state, better).mistakes


@pytest.mark.parametrize("answer", ["accept", "refuse"])
@pytest.mark.parametrize("mine", ["7s 7h 7d", "9s 9h 10d"])
@pytest.mark.parametrize("score", [(0, 0), (4, 9)])
def test_no_odds_are_quoted_for_points_that_cannot_change_the_game(score, mine, answer):
    """Where a remainder cannot be refused, a lead is worth nothing until it wins."""
    state = truc_hand(mine, "8c Kc Qc", mine[:2], "raise", score=score, remainder_refusal="game")
    other = "accept" if answer == "refuse" else "refuse"
    assert not truc.JUDGE.why(state.view(0), other, answer).code
    assert not judged("truc", state, answer).mistakes


def test_folding_out_of_turn_is_judged_too():
    [mistake] = judged("truc", truc_hand("7s 7h 7d", "8c Kc Qc", "7s"), "fold", seat=0).mistakes
    assert mistake.good == truc.PLAY_ON


def test_no_bluff_that_hard_makes_is_called_a_mistake():
    rng, hard = Random(1), policy("truc", "hard")
    bluffs = [
        (state, move)
        for state in positions("truc", 80)
        if (move := hard(view := state.view(state.turn), rng)) in ("raise", "remainder")
        if truc.reasons.is_bluff(view)
    ]
    assert len(bluffs) >= 10
    assert not [move for state, move in bluffs[:10] if judged("truc", state, str(move)).mistakes]


@pytest.mark.parametrize(
    ("game", "games", "options"), [("kakajale", 15, {}), ("truc", 100, {"score": (10, 8)})]
)
def test_every_reason_reads_in_every_language(game, games, options):
    judge, seen = JUDGES[game], {}
    for state in positions(game, games, **options):
        view = state.view(state.turn)
        for good, poor in ((str(a), str(b)) for a in view.moves[:6] for b in view.moves[-6:] if a != b):
            why = judge.why(view, good, poor)
            seen.setdefault(why.code, Finding(Decision(0, view, poor), good, poor, 0.2, why))
    source = (Path(kakajale.__file__).parent.parent / game / "reasons.py").read_text("utf-8")
    assert set(re.findall(r'Why\("(\w+)"', source)) <= seen.keys()
    for language in LANGUAGES:
        for finding in seen.values():
            lines = finding_lines(GAMES[game], game, 1, finding, ["&lt;"] * 4, words_in(language))
            assert len(plain("\n".join(lines))) < 900  # four of them fit a message
            reason = plain(lines[-1])
            assert all(sentence[0].isupper() for sentence in re.split(r"\. [«“]?", reason)), reason
            assert len(reason) < 220 and reason.count("%") <= 1, reason


@pytest.mark.parametrize(
    ("language", "told"),
    [
        ("eu", "Akatsa. Hiruko bat botata plost egiten duzu, eta aurkari bakarrak txanda galtzen du. "),
        ("es", "Un fallo. Con un tres haces plost y saltas a tu único rival. "),
        ("en", "A mistake. Playing a three is a plost, and skips your only rival. "),
    ],
)
def test_a_plost_on_the_only_rival_is_told_as_one_and_names_its_card(language, told):
    view = next(
        view
        for state in positions("kakajale", 300, players=3)
        if str(state.public.top) == "3x1" and len(state.public.finished) == 1
        if (view := state.view(state.turn)).counts[0] == 1 < len(view.hand) - view.counts[COINS]
    )
    finding = Finding(Decision(0, view, "pass"), "3x1", "pass", 0.5, kakajale.JUDGE.why(view, "3x1", "pass"))
    lines = finding_lines(GAMES["kakajale"], "kakajale", 1, finding, ["Ane"] * 3, words_in(language))
    assert lines[-1].startswith(told)


@pytest.mark.parametrize(("game", "gains"), [("kakajale", (0.2, 0.6, 2)), ("truc", (0.04, 0.15, 0.4))])
def test_what_a_mistake_cost_is_told_without_a_figure(game, gains):
    told = [GAMES[game].review.cost(gain, words_in("en")) for gain in gains]
    assert told == ["A small slip.", "A mistake.", "A big mistake."]


@pytest.mark.parametrize(
    ("game", "games", "options"),
    [
        ("kakajale", 1, {"players": 3, "reentry": False, "deck": 52, "previous": (2, 0, 1)}),
        ("kakajale", 1, {"players": 12, "deck": 48, "previous": (*range(11), None)}),
        ("truc", 6, {"remainder_refusal": "game"}),
        ("truc", 6, {"ladder": "2-6-8", "alternate_raises": True}),
    ],
)
def test_a_move_can_be_judged_under_other_house_rules(game, games, options):
    judge, rng = JUDGES[game], Random(1)
    for state in list(positions(game, games, **options))[:: 1 if game == "truc" else 10]:
        view = state.view(state.turn)
        move, legal = str(rng.choice(view.moves)), set(map(str, view.moves))
        better, worse, _ = judge.options(view, move, rng)
        assert {*better, *worse} <= legal - {move}
        for model in judge.models(view, rng):
            assert -len(state.hands) < next(model)(move) <= 1


def test_what_is_said_to_be_unanswerable_is_so_whatever_the_rivals_hold():
    claims = 0
    for state in positions("kakajale", 15):
        view = state.view(state.turn)
        for good in view.moves[:-1]:
            code, facts = kakajale.JUDGE.why(view, str(good), str(view.moves[-1]))
            if code in ("then_out", "runs_out", "wins_lead", "keeps_lead"):
                claims, after = claims + 1, state.play(good)
                while after.turn != view.seat and KAKAJALE_MOVES["pass"] in after.moves():
                    assert set(map(str, after.moves())) <= ({"pass", "2o"} if facts["coins"] else {"pass"})
                    after = after.play("pass")
                assert (after.turn, after.public.top) == (view.seat, None)
    assert claims > 50


def test_a_lead_that_nobody_can_answer_is_not_called_hard_to_get_rid_of():
    codes = [
        kakajale.JUDGE.why(view, str(good), str(poor)).code
        for state in positions("kakajale", 15)
        if (view := state.view(state.turn)).public.top is None
        for good, poor in combinations(view.moves, 2)
        if (position := kakajale.reasons.Position(view)).holds(good) and not position.holds(poor)
        if good.rank < poor.rank and position.is_high(poor)
    ]
    assert "keeps_lead" in codes and "low_first" not in codes


def test_the_cards_that_would_take_a_rival_out_are_counted_as_they_lie():
    claims = 0
    for state in positions("kakajale", 15):
        view = state.view(state.turn)
        for poor, good in combinations(view.moves, 2):
            code, facts = kakajale.JUDGE.why(view, str(good), str(poor))
            if code == "last_card":
                claims += 1
                others = [state.view(seat).counts for seat in range(4) if seat != view.seat]
                counted = [sum(sum(hand[move.rank : COINS]) for hand in others) for move in (good, poor)]
                assert counted == [facts["fewer"], facts["more"]]
    assert claims


def test_cards_that_are_nearly_good_enough_are_not_blamed_alone():
    state = truc_hand("10s Js 8h", "7c Kc Qc", "raise", "accept", "Js", "remainder", score=(3, 6))
    code, facts = truc.JUDGE.why(state.view(0), "refuse", "accept")
    assert code == "rival_is_strong" and facts["chance"] < facts["needed"]


def test_the_audit_prints_its_figures_with_their_samples(monkeypatch, capsys):
    subject = audit.SUBJECTS["kakajale"]
    monkeypatch.setitem(audit.SUBJECTS, "kakajale", subject._replace(judge=subject.judge._replace(effort=1)))
    monkeypatch.setattr(audit, "BATCH", 4)
    monkeypatch.setattr(audit, "MOST_PLAYOUTS", 4)
    audit.main(["kakajale", "--blunders", "2", "--careless", "1"])
    assert re.search(r"planted blunders found: \d+% \(\d+% to \d+%\), [0-2] of 2\n", capsys.readouterr().out)


def test_staking_a_lead_on_poor_cards_is_a_mistake_though_one_rival_would_let_it_pass():
    view = truc_hand("Qs 9h 8d", "7h 7d 9c", score=(8, 5)).view(0)
    [mistake] = review(truc.JUDGE, [Decision(0, view, "remainder")], Random(1)).mistakes
    assert mistake.why.code == "risks_game"
