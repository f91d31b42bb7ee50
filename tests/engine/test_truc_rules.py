"""Le Truc's cards and tricks, rule by rule. Seat 1 deals, so seat 0 leads."""

from itertools import pairwise
from random import Random

import pytest

import engine
from engine import truc
from engine.truc.state import State

RANKS_LOW_TO_HIGH = ["9", "10", "J", "Q", "K", "A", "8", "7"]


def dealt(first="7h Kh 9h", second="8s Qs 10s", **options) -> State:
    return truc.start(dealer=1, **options).deal([first.split(), second.split()])


def after(state: State, moves: str) -> State:
    for move in moves.split():
        state = state.play(move)
    return state


def refusal(state: State, move: str, seat=None) -> str:
    assert move not in map(str, state.moves(seat))
    with pytest.raises(engine.IllegalMove) as caught:
        state.play(move, seat)
    return caught.value.reason


def test_t1_three_cards_each_from_thirty_two():
    rng = Random(1)
    deals = [truc.start().shuffle(rng) for _ in range(100)]
    assert all(len(first) == len(second) == 3 and len({*first, *second}) == 6 for first, second in deals)
    seen = {str(card) for deal in deals for hand in deal for card in hand}
    assert seen == {rank + suit for rank in RANKS_LOW_TO_HIGH for suit in "shdc"}


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("7h Kh", "8s Qs 10s"),
        ("7h Kh 9h 9s", "8s Qs 10s"),
        ("7h Kh 9h", "7h Qs 10s"),
        ("7h Kh 2h", "8s Qs 10s"),
    ],
)
def test_t1_an_impossible_deal_is_refused(first, second):
    with pytest.raises(ValueError, match="deal"):
        dealt(first, second)


def test_t1_cards_are_dealt_only_when_needed_and_played_only_when_dealt():
    with pytest.raises(ValueError, match="no cards are needed"):
        dealt().deal([["7h", "Kh", "9h"], ["8s", "Qs", "10s"]])
    assert refusal(truc.start(), "7h") == "not_dealt"


@pytest.mark.parametrize(
    ("second", "moves", "score"),
    [("8s Qs 10s", "7h 8s Kh Qs", (1, 0)), ("7s Ks 9s", "7h 7s Kh Ks 9h 9s", (0, 0))],
)
def test_t1_the_deal_alternates_scored_or_not(second, moves, score):
    state = after(dealt(second=second), moves)
    assert (state.public.score, state.public.dealer, state.turn) == (score, 0, None)
    assert state.deal(state.shuffle(Random(1))).turn == 1


def test_t2_only_the_non_dealer_may_ask_and_only_as_the_first_move():
    assert after(dealt(), "redeal").turn == 1
    assert refusal(dealt(), "redeal", seat=1) == "not_your_turn"
    for moves in ("7h", "raise accept", "7h 8s"):
        assert refusal(after(dealt(), moves), "redeal") == "redeal_not_allowed"


def test_t2_an_accepted_redeal_comes_from_the_twenty_six_cards_left():
    state = after(dealt(), "redeal accept")
    assert state.turn is None
    rng = Random(1)
    seen = {str(card) for _ in range(100) for hand in state.shuffle(rng) for card in hand}
    assert len(seen) == 26
    assert seen.isdisjoint({"7h", "Kh", "9h", "8s", "Qs", "10s"})
    with pytest.raises(ValueError, match="put away"):
        state.deal([["8s", "Kd", "9d"], ["8c", "Qc", "10c"]])


def test_t2_cards_put_away_stay_unseen_and_come_back_next_hand():
    state = after(dealt(), "redeal accept").deal([["7d", "Kd", "9d"], ["8c", "Qc", "10c"]])
    assert "8s" not in repr(tuple(state.view(0)))
    assert "7h" not in repr(tuple(state.view(1)))
    assert after(state, "fold").deal([["7h", "Kh", "9h"], ["8s", "Qs", "10s"]]).turn == 1


@pytest.mark.parametrize("answer", ["accept", "refuse"])
def test_t2_either_answer_leaves_the_non_dealer_on_turn_with_no_second_redeal(answer):
    state = after(dealt(), f"redeal {answer}")
    if state.turn is None:
        state = state.deal(state.shuffle(Random(1)))
    assert (state.turn, state.public.dealer, state.public.stake, state.public.score) == (0, 1, 1, (0, 0))
    assert refusal(state, "redeal") == "redeal_not_allowed"


def test_t2_asking_for_a_redeal_is_not_a_request():
    assert after(dealt(alternate_raises=True), "redeal refuse raise accept").public.stake == 2


def test_t2_the_next_hand_has_its_own_redeal():
    state = after(dealt(), "redeal refuse fold")
    assert after(state.deal(state.shuffle(Random(1))), "redeal").turn == 0


def test_t3_the_non_dealer_leads_and_any_card_may_follow():
    assert dealt().turn == 0
    assert refusal(dealt(), "8s", seat=1) == "not_your_turn"
    assert refusal(dealt(), "8s") == "not_in_hand"
    assert {"8s", "Qh", "10d"} <= set(map(str, after(dealt(second="8s Qh 10d"), "Kh").moves()))


@pytest.mark.parametrize(("low", "high"), list(pairwise(RANKS_LOW_TO_HIGH)))
def test_t3_the_higher_rank_takes_the_trick_and_leads(low, high):
    state = dealt(f"{low}s {high}h {low}d", f"{high}s {low}h {high}d")
    assert after(state, f"{low}s {high}s").turn == 1
    assert after(state, f"{high}h {low}h").turn == 0


def test_t4_equal_ranks_spoil_the_trick_and_the_same_player_leads():
    state = after(dealt(second="7s Ks 9s"), "Kh Ks")
    assert (state.public.tricks[0].winner, state.turn) == (None, 0)


@pytest.mark.parametrize(
    ("moves", "score"),
    [
        pytest.param("7h Ks Kh 9s", (1, 0), id="won, won"),
        pytest.param("9h Ks 7s Kh", (0, 1), id="lost, lost"),
        pytest.param("7h 9s 9h Ks 7s Kh", (0, 1), id="won, lost, lost"),
        pytest.param("9h Ks 9s Kh 7h 7s", (0, 1), id="lost, won, spoiled"),
        pytest.param("Kh 9s 9h Ks 7s 7h", (1, 0), id="won, lost, spoiled"),
        pytest.param("7h 9s Kh Ks", (1, 0), id="won, spoiled"),
        pytest.param("9h Ks 7s 7h", (0, 1), id="lost, spoiled"),
        pytest.param("Kh Ks 7h 9s", (1, 0), id="spoiled, won"),
        pytest.param("Kh Ks 9h 7s", (0, 1), id="spoiled, lost"),
        pytest.param("7h 7s Kh Ks 9h 9s", (0, 0), id="three spoiled"),
    ],
)
def test_t5_play_stops_at_the_trick_that_settles_the_hand(moves, score):
    state = after(dealt(second="7s Ks 9s"), moves)
    assert (state.public.score, state.turn) == (score, None)


@pytest.mark.parametrize(("last", "score"), [("9s", (1, 0)), ("Js", (0, 1))])
def test_t5_after_two_spoiled_tricks_the_third_decides(last, score):
    assert after(dealt("7h Kh 10h", f"7s Ks {last}"), f"7h 7s Kh Ks 10h {last}").public.score == score


def test_t5_unplayed_cards_are_never_shown():
    state = after(dealt(), "7h 8s Kh Qs")
    assert "Qs" in repr(state.public)
    assert "10s" not in repr(tuple(state.view(0)))
    assert "9h" not in repr(tuple(state.view(1)))


def test_t6_a_request_puts_the_opponent_on_turn_at_the_old_stake():
    for request in ("raise", "remainder"):
        state = after(dealt(), request)
        assert (state.turn, state.public.stake) == (1, 1)
        assert set(map(str, state.moves())) == {"accept", "refuse", "fold"}
        assert {refusal(state, move) for move in ("raise", "remainder", "8s")} == {"must_answer"}


def test_t6_requests_are_made_on_turn_once_before_each_card():
    assert refusal(dealt(), "raise", seat=1) == "not_your_turn"
    state = after(dealt(), "raise accept")
    assert refusal(state, "raise") == refusal(state, "remainder") == "already_requested"
    assert after(state, "7h 8s raise accept").public.stake == 4


def test_t6_both_players_may_request_in_one_trick_whatever_the_score():
    assert after(dealt(score=(11, 11)), "raise accept 7h raise accept").public.stake == 4


def test_t6_there_is_nothing_to_answer_without_a_request():
    assert refusal(dealt(), "accept") == refusal(dealt(), "refuse") == "nothing_to_answer"


def test_t6_no_stake_is_above_twelve():
    state = dealt(ladder="2-6-8")
    for card in ("7h", "10s", "9h", "Qs", "8s"):
        state = after(state, f"raise accept {card}")
    assert refusal(state, "raise") == "top_stake"
    assert after(state, "remainder accept").public.remainder


def test_t7_accepted_the_requester_plays_for_the_new_stake():
    state = after(dealt(), "raise accept")
    assert (state.turn, state.public.stake) == (0, 2)
    assert after(state, "7h 8s Kh Qs").public.score == (2, 0)


@pytest.mark.parametrize("call", ["raise", "remainder"])
def test_t7_refused_the_requester_scores_the_old_stake(call):
    assert after(dealt(), f"{call} refuse").public.score == (1, 0)
    assert after(dealt(), f"raise accept 7h {call} refuse").public.score == (0, 2)


def test_t7_twelve_or_more_wins_the_game():
    assert after(dealt(score=(10, 3)), "raise refuse").result is None
    assert after(dealt(score=(11, 3)), "raise refuse").result == (0, 1)
    state = after(dealt(score=(3, 11)), "raise accept 7h raise refuse")
    assert (state.public.score, state.result, state.turn) == ((3, 13), (1, 0), None)
    assert refusal(state, "fold", seat=0) == "game_over"


def test_t8_an_accepted_remainder_ends_all_requests():
    for moves in ("", "7h", "7h 8s"):
        state = after(dealt(), f"remainder accept {moves}")
        assert refusal(state, "raise") == refusal(state, "remainder") == "remainder_stands"


@pytest.mark.parametrize(
    ("moves", "score", "result"), [("7h 8s Kh Qs", (12, 5), (0, 1)), ("9h 10s 8s Kh", (3, 12), (1, 0))]
)
def test_t8_whoever_wins_the_hand_wins_the_game(moves, score, result):
    state = after(dealt(score=(3, 5)), f"remainder accept {moves}")
    assert (state.public.score, state.result) == (score, result)


def test_t8_three_spoiled_tricks_void_the_call():
    state = after(dealt(second="7s Ks 9s"), "remainder accept 7h 7s Kh Ks 9h 9s")
    assert (state.public.score, state.result) == ((0, 0), None)
    assert after(state.deal(state.shuffle(Random(1))), "fold").public.score == (1, 0)


@pytest.mark.parametrize(
    ("moves", "seat", "score"),
    [
        ("", 0, (0, 1)),
        ("", 1, (1, 0)),
        ("redeal", 0, (0, 1)),
        ("redeal", 1, (1, 0)),
        ("raise", 0, (0, 1)),
        ("raise", 1, (1, 0)),
        ("remainder", 0, (0, 1)),
        ("remainder", 1, (1, 0)),
        ("raise accept 7h", 0, (0, 2)),
        ("raise accept 7h", 1, (2, 0)),
        ("remainder accept", 0, (0, 12)),
        ("remainder accept", 1, (12, 0)),
    ],
)
def test_t9_folding_in_turn_or_not_concedes_the_accepted_stake(moves, seat, score):
    assert after(dealt(), moves).play("fold", seat).public.score == score


def test_t9_off_turn_the_only_move_is_to_fold():
    assert list(map(str, dealt().moves(1))) == ["fold"]


def test_t9_only_a_dealt_hand_can_be_folded():
    assert refusal(after(dealt(), "redeal accept"), "fold", seat=0) == "not_dealt"


def test_t9_folding_instead_of_answering_is_refusing():
    state = after(dealt(remainder_refusal="game"), "remainder")
    assert state.play("fold", 1).public.score == (12, 0)
    assert state.play("fold", 0).public.score == (0, 1)


def test_option_defaults():
    assert tuple(truc.start().public.options) == (0, (0, 0), "2-4-6", "stake", False)


@pytest.mark.parametrize("dealer", [0, 1])
def test_option_dealer(dealer):
    state = truc.start(dealer=dealer)
    assert state.deal(state.shuffle(Random(1))).turn == 1 - dealer


def test_option_score():
    assert after(dealt(score=[4, 9]), "fold").public.score == (4, 10)


@pytest.mark.parametrize(
    ("ladder", "stakes"), [("2-4-6", [2, 4, 6, 8, 10, 12]), ("2-6-8", [2, 6, 8, 10, 12])]
)
def test_option_ladder(ladder, stakes):
    state = dealt(ladder=ladder)
    for card, stake in zip(("7h", "10s", "9h", "Qs", "8s", "Kh"), stakes, strict=False):
        state = after(state, "raise accept")
        assert state.public.stake == stake
        state = state.play(card)


def test_option_remainder_refusal():
    state = dealt(remainder_refusal="game", score=(2, 7))
    assert after(state, "remainder refuse").public.score == (12, 7)
    assert after(state, "remainder refuse").result == (0, 1)
    assert after(state, "raise refuse").public.score == (3, 7)


def test_option_alternate_raises():
    state = after(dealt(alternate_raises=True), "raise accept 7h")
    assert (
        refusal(after(state, "8s"), "raise") == refusal(after(state, "8s"), "remainder") == "must_alternate"
    )
    assert after(state, "raise accept 8s raise accept").public.stake == 6


def test_option_alternate_raises_starts_afresh_each_hand():
    state = after(dealt(alternate_raises=True), "7h raise refuse")
    assert after(state.deal(state.shuffle(Random(1))), "raise accept").public.stake == 2


@pytest.mark.parametrize(
    "option",
    [
        {"dealer": 2},
        {"dealer": True},
        {"score": (12, 0)},
        {"score": (0, -1)},
        {"score": (1, 2, 3)},
        {"score": 3},
        {"ladder": "1-2-3"},
        {"remainder_refusal": "hand"},
        {"alternate_raises": 1},
        {"players": 2},
    ],
)
def test_a_bad_option_is_refused_by_name(option):
    with pytest.raises(ValueError, match=next(iter(option))):
        engine.start("truc", **option)
