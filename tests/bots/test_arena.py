"""The arena, through its command line."""

import argparse
import json
import re
import sys
from pathlib import Path

import pytest

from bots import arena
from bots.arena import speed
from bots.arena.intervals import mean_of, share_of

pytestmark = pytest.mark.slow


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def run(line):
        parser = argparse.ArgumentParser()
        arena.add_arguments(parser)
        status = arena.run(parser.parse_args(["--jobs=1", *line.split()]))
        return status, *capsys.readouterr()

    return run


def matches(run, line):
    status, out, _ = run(f"{line} --json")
    assert status == 0
    return json.loads(out)["matches"]


def test_the_table_goes_to_stdout_and_the_progress_bar_to_stderr(run):
    status, out, err = run("kakajale normal random lowest --deals 5")
    assert status == 0
    assert re.search(r"^normal +random +20 +1\.\d{3} +\d\.\d{3} to \d\.\d{3} ", out, re.MULTILINE)
    assert re.search(r"^normal +lowest +20 ", out, re.MULTILINE)
    assert "0/5" in err


def test_with_no_game_it_gives_an_overview_of_both(run):
    assert {match["game"] for match in matches(run, "--deals 1")} == {"kakajale", "truc"}


@pytest.mark.parametrize(
    ("line", "par"), [("kakajale lowest lowest -o players=5", 3), ("truc caller caller", 0.5)]
)
def test_the_same_cards_from_every_seat_leave_no_luck(run, line, par):
    (match,) = matches(run, f"{line} --deals 7")
    assert match["value"] == match["par"] == par
    assert match["low"] < par < match["high"]


def test_results_depend_on_the_seed_and_not_on_the_number_of_processes(run):
    def figures(flags):
        (match,) = matches(run, f"kakajale easy random --deals 12 {flags}")
        return match["value"], match["low"], match["high"]

    assert figures("--jobs 1") == figures("--jobs 2") != figures("--seed 2")


def test_options_reach_the_engine(run):
    (match,) = matches(run, "kakajale easy --deals 1 -o players=3 -o reentry=false -o previous=2,None,0")
    assert match["options"] == {"players": 3, "reentry": False, "previous": [2, None, 0]}
    assert match["games"] == 3
    (match,) = matches(run, "truc easy --deals 1 -o ladder=2-6-8 -o score=11,3")
    assert match["options"] == {"ladder": "2-6-8", "score": [11, 3]}


def test_the_learner_trains_and_then_plays(run):
    (match,) = matches(run, "truc learner caller --train 300 --deals 20")
    assert (match["bot"], match["games"]) == ("learner", 40)


def test_bluffs_are_counted(run):
    (match,) = matches(run, "truc maniac honest --bluffs --deals 20")
    assert 0.2 < match["bluffs"]["low"] < match["bluffs"]["value"] < match["bluffs"]["high"] < 0.8


def examples(language):
    page = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)


def test_the_manuals_examples_print_what_it_shows(run, capsys):
    def without_times(table):
        return [re.sub(r"( +[\d.]+){2}$", "", line) for line in table.splitlines()]

    (bot, program), (*tables, hint) = examples("python"), examples("text")
    Path("mybot.py").write_text(bot)
    for command, table in zip(examples("sh"), tables, strict=True):
        assert without_times(run(command.removeprefix("kakajale arena"))[1]) == without_times(table)
    exec(program, {})
    assert capsys.readouterr().out == hint


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("mus", "unknown game 'mus'"),
        ("kakajale honest", "kakajale has no bot 'honest'"),
        ("kakajale learner", "kakajale has no bot 'learner'"),
        ("truc normal learner", "name it first"),
        ("kakajale nowhere:play", "cannot load nowhere:play"),
        ("kakajale math:pi", "not a function"),
        ("kakajale --deals 0", "--deals must be 1 or more"),
        ("kakajale --jobs -1", "--jobs must be 1 or more"),
        ("kakajale -o players", "NAME=VALUE"),
        ("kakajale -o players=2", "players must be one of"),
        ("truc -o players=4", "unknown option: players"),
        ("-o players=4", "need a game"),
        ("kakajale --bluffs", "no bluffing"),
        ("truc --bluffs -o dealer=1", "default options"),
    ],
)
def test_a_bad_argument_gets_one_line(run, line, complaint):
    status, out, err = run(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert complaint in err


@pytest.mark.parametrize(
    ("bot", "complaint"),
    [("cheat", "played 2x9 in deal 0, which is illegal"), ("crash", "failed in deal 0: ZeroDivisionError")],
)
def test_a_broken_bot_is_named(run, bot, complaint):
    Path("broken.py").write_text("cheat = lambda view, rng: '2x9'\ncrash = lambda view, rng: 1 / 0\n")
    status, _, err = run(f"kakajale broken:{bot} --deals 2 --jobs 2")
    assert status == 2
    assert f"arena: broken:{bot} {complaint}" in err


def test_the_engines_speed_is_given_without_any_match(run, monkeypatch):
    monkeypatch.setattr(speed, "MOVES_A_ROUND", 100)
    report = json.loads(run("--speed --json")[1])
    assert report["matches"] == []
    assert report["speed"]["kakajale"].keys() == {"value", "low", "high"}
    assert re.search(r"^Kakajale +[\d,]+ +[\d,]+ to [\d,]+$", run("--speed")[1], re.MULTILINE)


def test_intervals_match_the_textbook():
    assert mean_of([1, 2, 3, 4, 5], 0, 9) == pytest.approx((3, 1.037, 4.963), abs=0.02)
    assert mean_of([1.0] * 100, 0, 1) == pytest.approx((1, 0.97, 1))
    assert share_of(20, 100) == pytest.approx((0.2, 0.1334, 0.2888), abs=0.001)
