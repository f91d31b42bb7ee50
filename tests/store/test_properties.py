"""What holds for any game's log, any stored settings and any database URL."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import URL

import engine
from telebot.errors import HostError
from telebot.store.database import parse_url
from telebot.store.game_log import Source, replay
from telebot.store.settings import GroupSettings, PlayerSettings, SettingsColumn
from tests.harness.strategies import games, made_of

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.sampled_from(["", "eu", "hard", "never", "0", "x"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner, max_size=2),
    max_leaves=3,
)


@pytest.mark.parametrize("kind", engine.GAMES)
@given(st.data())
def test_a_log_replays_to_each_state_that_the_game_went_through(kind, data):
    undealt, log, states = data.draw(games(kind))
    assert list(replay(undealt, log)) == states
    assert not any(one.text in repr(log) for one in log if one.source is Source.DEAL)


@pytest.mark.parametrize("kind", engine.GAMES)
@given(st.data())
def test_a_move_logged_for_the_wrong_seat_does_not_replay(kind, data):
    undealt, log, _ = data.draw(games(kind))
    for number, step in enumerate(log):
        if step.seat is not None and step.text != "fold":  # Either seat may fold.
            with pytest.raises(engine.IllegalMove):
                list(replay(undealt, [*log[:number], step._replace(seat=int(not step.seat))]))


@pytest.mark.parametrize("model", [PlayerSettings, GroupSettings])
@given(st.data())
def test_whatever_is_stored_reads_as_settings_and_a_bad_value_costs_only_itself(model, data):
    column, names = SettingsColumn(model), st.sampled_from([*model.model_fields, "unknown"])
    assert isinstance(column.process_result_value(data.draw(JSON), None), model)
    stored = data.draw(st.dictionaries(names, JSON, max_size=4)) | {"level": "hard"}
    read = column.process_result_value(stored, None)
    assert read.level == "hard"
    assert column.process_result_value(column.process_bind_param(read, None), None) == read


@given(st.sampled_from(["postgres", "postgresql", "postgresql+psycopg2"]), st.text(min_size=1))
def test_any_password_survives_in_a_postgresql_url(scheme, password):
    written = URL.create(scheme, "bot", password, "db.example", 5432, "cards")
    url = parse_url(written.render_as_string(hide_password=False))
    assert url == written.set(drivername="postgresql+psycopg")


@given(
    st.sampled_from(["postgres://bot:", "sqlite:///", "sqlite://", "mysql://bot:", ""]),
    made_of(*"@:/?#%=[]", "db", "5432", ":memory:", most=4),
    made_of(*"@:/?#%=[]", "db", "5432", "@db/cards", most=4),
)
def test_any_url_is_one_that_we_can_use_or_is_refused_without_being_quoted(start, middle, end):
    try:
        url = parse_url(f"{start}{middle}hunter2{end}")
    except HostError as error:
        assert "hunter2" not in str(error)
    else:
        if url.drivername == "sqlite":
            assert url.database and not (url.host or url.query)
        else:
            assert url.drivername == "postgresql+psycopg" and "@" not in f"{url.host}{url.database}"
