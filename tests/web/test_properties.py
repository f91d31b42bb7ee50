"""What holds for any `initData`, and for any request from a page."""

import json
from urllib.parse import parse_qsl, urlencode

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from pydantic import ValidationError

from telebot.demo.sandbox.mini_apps import signed
from telebot.web.admission import Launch, verify
from telebot.web.limits import SIGNATURE_SECONDS
from telebot.web.requests import REQUEST
from tests.harness.strategies import made_of
from tests.harness.world import TOKEN

LAUNCHES = st.fixed_dictionaries(
    {
        "user": st.fixed_dictionaries({"id": st.integers(1, 2**52), "first_name": made_of(*"&=+% \n")}),
        "auth_date": st.integers(0, 2**32),
    },
    optional={"query_id": st.text(max_size=8), "chat_type": st.just("")},
)
NUMBER, WORD = st.integers(0, 2**31 - 1), st.text(max_size=16)
REQUESTS = st.one_of(
    st.fixed_dictionaries({"type": st.just(kind), **fields})
    for kind, fields in {
        "shown": {"frame": NUMBER},
        "move": {"game": NUMBER, "step": NUMBER, "move": WORD, "confirmed": st.booleans()},
        "again": {"game": NUMBER},
        "shout": {"shout": WORD},
        "hint": {},
    }.items()
)
WRONG = {int: [-1, 2**31, 1.5, "1", True], str: ["x" * 17, 1], bool: [1, "true"]}


@given(LAUNCHES, st.none() | st.integers(0, 10**9 - 1))
def test_what_was_signed_for_this_bot_says_who_has_come_and_to_which_table(fields, table):
    init_data = signed(TOKEN, {**fields, "start_param": None if table is None else f"t{table}"})
    expected = Launch(fields["user"]["id"], fields["auth_date"] + SIGNATURE_SECONDS, table)
    assert (verify(init_data, TOKEN), verify(init_data, f"{TOKEN}x")) == (expected, None)


@given(LAUNCHES, st.sampled_from(["user", "auth_date", "hash", "start_param"]), st.data())
def test_no_field_can_be_changed_added_or_left_out(fields, name, data):
    good = dict(parse_qsl(signed(TOKEN, fields), keep_blank_values=True))
    value = data.draw(st.sampled_from(["", "1", "t1", '{"id":1}', good["hash"][:-1]]) | st.text())
    assume(value != good.get(name))
    assert verify(urlencode({**good, name: value}), TOKEN) is None
    if good.pop(name, None):
        assert verify(urlencode(good), TOKEN) is None


@given(made_of("hash=", "user=", '{"id":1}', "auth_date=1", "%ff", "\ud800", *"&=%é"))
def test_any_other_text_admits_nobody(text):
    assert verify(text, TOKEN) is None


@given(REQUESTS, st.dictionaries(st.sampled_from(["seat", "player", "table"]), NUMBER))
def test_a_request_reads_as_it_was_sent_and_can_name_nobody(sent, extra):
    assert REQUEST.validate_json(json.dumps(sent | extra)).model_dump() == sent


@given(REQUESTS)
def test_a_field_of_the_wrong_type_or_size_is_refused(sent):
    for name, value in sent.items():
        for wrong in (*WRONG[type(value)], None, [value]):
            with pytest.raises(ValidationError):
                REQUEST.validate_json(json.dumps({**sent, name: wrong}))
