"""What holds for any setting, in the environment or in `.env`."""

import os
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from hypothesis import given
from hypothesis import strategies as st

from telebot.config import NAMES, Settings, load_settings
from telebot.errors import HostError
from tests.harness.strategies import made_of

SECRET = "hunter2"
GOOD = st.fixed_dictionaries(
    {"telegram_bot_token": st.text("aZ9_-", min_size=1).map("12:{}".format)},
    optional={
        "default_language": st.sampled_from(["eu", "es", "en"]),
        "turn_seconds": st.integers(1, 10**8),
        "double_tap_seconds": st.floats(0, 5),
        "http_port": st.integers(1, 65535),
        "database_url": st.text("aé/ =", max_size=6).map("sqlite:///{}.db".format),
    },
)
LINES = st.sampled_from(["{}={}", "export {}={}", " {} = {} ", "{}='{}'", '{}="{}"  # why', "\n# a\n{}={}"])
VALUES = made_of(
    *["https://", "http://", "a.example", "[::1]", "[", ":99999", "/mahaia", "/..", "xn--"],
    *["12:", "nan", "1e9", "Europe/", "Madrid", SECRET, *"01-@#?%\\'\" \n"],
    most=5,
)
ENOUGH = {"TELEGRAM_BOT_TOKEN": "1:a", "HTTP_PORT": "8080", "WEBHOOK_SECRET": "a"}


def load(file="", **environment):
    """Only reads: nothing is started with what it gives."""
    with TemporaryDirectory() as folder, chdir(folder), patch.dict(os.environ, environment, clear=True):
        Path(".env").write_bytes(file.encode())
        return load_settings()


@given(GOOD, LINES, st.sampled_from(["\n", "\r\n"]), st.sampled_from([str.upper, str.lower]))
def test_good_settings_read_alike_however_they_are_written(values, line, newline, case):
    file = newline.join(line.format(case(name), value) for name, value in values.items())
    environment = {name.upper(): str(value) for name, value in values.items()}
    assert load(file) == load(**environment) == Settings(**values)


@given(GOOD, GOOD)
def test_the_environment_wins_over_the_file(in_file, given):
    file = "\n".join(f"{name.upper()}={value}" for name, value in in_file.items())
    environment = {name.upper(): str(value) for name, value in given.items()}
    assert load(file, **environment) == Settings(**in_file | given)


@given(st.sampled_from(["", "https://"]), VALUES.filter(lambda text: "\0" not in text))
def test_any_value_is_taken_or_refused_in_one_line_that_names_its_setting(start, value):
    for name in NAMES[: NAMES.index("PORT") + 1]:
        try:
            load(**{**ENOUGH, name: start + value})
        except HostError as error:
            assert name in str(error) or not (start + value).strip()
            assert "\n" not in str(error) and (SECRET not in str(error) or name == "TIMEZONE")


@given(made_of("TURN_SECONDS", "WEBHOOK_SECRET", "export ", SECRET, "\ufeff", *"=='\"#\\ \n\r1"))
def test_any_file_is_read_or_refused_without_being_quoted(text):
    try:
        load(text, TELEGRAM_BOT_TOKEN="1:a")
    except HostError as error:
        assert SECRET not in str(error) and "\n" not in str(error)
