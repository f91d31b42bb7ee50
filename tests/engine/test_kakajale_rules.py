"""Kakajale's rules of play, K3 to K11, on small made-up hands."""

import pytest

import engine
from engine.kakajale.public import Event
from engine.kakajale.state import State
from tests.engine.kakajale_positions import after, position


def texts(items) -> str:
    return " ".join(map(str, items))


def refusal(state: State, move, seat: int | None = None) -> str:
    with pytest.raises(engine.IllegalMove) as caught:
        state.play(move, seat)
    return caught.value.reason


def leads(state: State, seat: int) -> bool:
    return state.turn == seat and state.public.top is None and "pass" not in texts(state.moves())


FOUR_HANDS = ("4o 5o 7o Ko", "4c 5c 7c Kc", "4e 5e 7e 2o", "4b 5b 7b Kb")


def test_k3_the_opening_is_the_three_of_coins_alone_or_with_more_threes():
    state = position("3b 3o 3c 5o 2o", "3e 4o", "4c 4e", opening=True)
    assert texts(state.moves()) == "3x1 3x2 3x3"
    assert texts(state.play("3x1").public.events[0].cards) == "3o"
    assert texts(state.play("3x2").public.events[0].cards) == "3o 3c"
    assert {refusal(state, move) for move in ("5x1", "2o", "pass")} == {"must_open_with_threes"}


def test_k3_the_three_of_coins_is_then_an_ordinary_three():
    state = after(position("3o 5o", "3e 4o", "4c 4e", opening=True), "3x1 3x1")
    assert state.public.events[1].plost


def test_k4_a_lead_is_any_number_of_one_rank_and_never_a_pass():
    state = position("5o 5c 5e 5b 5b Ko", "4o", "4c", packs=2)
    assert texts(state.moves()) == "5x1 5x2 5x3 5x4 5x5 Kx1"
    assert refusal(state, "pass") == "leader_cannot_pass"
    assert refusal(state, "Kx2") == "not_enough_cards"
    assert refusal(state, "6x1") == "not_in_hand"


def test_k5_followers_play_as_many_cards_of_an_equal_or_higher_rank():
    state = position("5o 5c 7o", "4o 4c 5e 5b 6o Ko Kc Ke", "4e").play("5x2")
    assert texts(state.moves()) == "5x2 Kx2 pass"
    assert refusal(state, "4x2") == "too_low"
    assert refusal(state, "Kx3") == refusal(state, "6x1") == "wrong_count"


def test_k5_sets_may_be_split_and_suits_leave_in_order():
    state = after(position("5o 5c 7o", "Kb Ke Ko", "4e"), "5x2 Kx2")
    assert texts(state.view(1).hand) == "Kb"


def test_k5_ranks_run_from_three_up_to_two():
    state = position("3c 4c", "2c Ao Ko No Jo 10o 9o 8o 7o 6o 5o 4o 3e", "4e", deck=52).play("3x1")
    assert texts(state.moves()).replace("x1", "") == "3 4 5 6 7 8 9 10 J N K A 2 pass"


def test_k5_only_the_seat_on_turn_moves():
    state = position(*FOUR_HANDS)
    assert state.moves(1) == state.view(1).moves == ()
    assert refusal(state, "4x1", seat=1) == "not_your_turn"


def test_k6_a_plost_skips_the_next_player_and_a_higher_rank_does_not():
    state = after(position(*FOUR_HANDS), "4x1 4x1")
    assert (state.turn, state.public.events[-1]) == (3, Event("skip", 2))
    assert after(position(*FOUR_HANDS), "4x1 5x1").turn == 2


def test_k6_passes_in_between_do_not_stop_a_plost():
    assert after(position(*FOUR_HANDS), "4x1 pass 4x1").turn == 0


def test_k6_plosts_can_follow_one_another():
    assert after(position(*FOUR_HANDS), "4x1 4x1 4x1").turn == 1


def test_k6_leading_the_rank_that_ended_the_last_round_is_no_plost():
    assert after(position("4o 4c 5o", "7o", "7c"), "4x1 pass pass 4x1").turn == 1


def test_k6_the_skip_falls_on_a_player_still_in_the_round():
    state = after(position(*FOUR_HANDS, reentry=False), "4x1 pass 5x1 7x1 7x1")
    assert (state.turn, state.public.events[-1]) == (3, Event("skip", 2))


def test_k7_the_last_to_play_leads_once_the_others_have_passed():
    state = after(position(*FOUR_HANDS), "4x1 5x1 pass pass")
    assert state.turn == 0
    assert leads(state.play("pass"), 1)


def test_k7_a_skip_counts_as_a_pass():
    assert leads(after(position(*FOUR_HANDS), "4x1 4x1 pass pass"), 1)


def test_k7_with_two_players_left_a_plost_wins_the_lead():
    assert leads(after(position("3c", "4o 5o", "4c 5c"), "3x1 4x1 4x1"), 2)


def test_k7_with_reentry_a_player_who_passed_may_play_again():
    assert after(position(*FOUR_HANDS), "4x1 pass 5x1 pass 7x1").turn == 1


def test_k7_without_reentry_a_pass_lasts_the_round_two_of_coins_and_all():
    state = after(position(*FOUR_HANDS, reentry=False), "4x1 5x1 pass 7x1 pass Kx1")
    assert state.turn == 3
    assert after(state, "pass 4x1").turn == 2


def test_k7_without_reentry_a_skipped_player_stays_in():
    assert after(position(*FOUR_HANDS, reentry=False), "4x1 4x1 5x1 pass 7x1").turn == 2


def test_k8_the_two_of_coins_goes_alone_on_any_set_and_wins_the_lead():
    state = position("2c 2e 2b 4o", "2o 5o", "6o").play("2x3")
    assert texts(state.moves()) == "2o pass"
    assert leads(state.play("2o"), 1)


def test_k8_the_two_of_coins_may_be_led_but_not_played_out_of_turn():
    assert leads(position("2o 4o", "5o", "6o").play("2o"), 0)
    assert refusal(position(*FOUR_HANDS).play("4x1"), "2o", seat=2) == "not_your_turn"


def test_k8_the_two_of_coins_is_never_a_plost_but_other_twos_are():
    state = position("2c 4o", "2o 2e 5o", "6o").play("2x1")
    assert [event.kind for event in state.play("2o").public.events[2:]] == ["play", "lead"]
    assert not state.play("2o").public.events[2].plost
    assert state.play("2x1").turn == 0


def test_k8_a_set_of_twos_never_includes_the_two_of_coins():
    state = position("Ao 2o 2c 2e", "5o", "6o")
    assert refusal(state, "2x3") == "not_enough_cards"
    assert texts(state.play("2x2").view(0).hand) == "Ao 2o"
    assert texts(state.play("2o").view(0).hand) == "Ao 2c 2e"


def test_k9_finishing_with_the_two_of_coins_takes_last_place_and_the_rest_play_on():
    state = position("2o", "4o", "5o", "6o").play("2o")
    assert leads(state, 1)
    assert after(state, "4x1 5x1").result == (1, 2, 3, 0)


def test_k9_it_takes_last_place_even_as_the_move_that_ends_the_deal():
    assert after(position("4o", "2o", "5o 6o"), "4x1 2o").result == (0, 2, 1)


def test_k10_running_out_clears_the_table_for_the_next_player_with_cards():
    state = position("4o Ko", "5o", "6o 6c", "7o 7c").play("4x1").play("5x1")
    assert leads(state, 2)
    assert leads(after(state, "6x1 pass Kx1"), 2)


def test_k10_a_last_play_that_is_a_plost_skips_nobody():
    assert leads(after(position("4o Ko", "4c", "6o", "7o"), "4x1 4x1"), 2)


def test_k10_the_next_player_leads_even_if_they_had_passed():
    state = after(position("4o Ko", "5o 5c", "6o 6c", "7o 7c", reentry=False), "4x1 pass 6x1 pass Kx1")
    assert leads(state, 1)
    assert state.public.passed == ()


def test_k11_the_deal_ends_when_one_player_has_cards():
    state = after(position("4o 4c", "Ko", "5o"), "4x1 Kx1")
    assert state.result is None
    state = state.play("5x1")
    assert (state.result, state.turn, state.moves()) == ((1, 2, 0), None, ())
    assert refusal(state, "4x1") == "game_over"


@pytest.mark.parametrize("move", ["", "4", "4x0", "4x13", "4o", "2ox1", "PASS", None, 4])
def test_what_is_not_a_move_is_refused(move):
    assert refusal(position(*FOUR_HANDS), move) == "unknown_move"


def test_nobody_moves_before_the_deal():
    assert refusal(engine.start("kakajale"), "3x1") == "not_dealt"


def test_possible_moves_show_when_public_facts_force_a_pass():
    state = position("2c 2e 2b 2o 4o", "5o 5c 5e", "6o")
    assert texts(state.play("2x3").public.possible_moves()) == "2o pass"
    assert texts(after(state, "2o 2x3").public.possible_moves()) == "pass"
