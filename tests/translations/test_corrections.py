import csv
import shutil

import pytest

from tests.translations import corrections
from tests.translations.catalogue import LOCALES, read, strings

BEFORE = """\
# $name is Ane.
turn = Turn: <b>{ $name }</b>
cards = You have { $count ->
    [one] a card
   *[other] { $count } cards
}
last = Bye
"""
TURN = "Turn: <b>{ $name }</b>"


@pytest.fixture
def send(tmp_path, capsys):
    """Returns the exit status, what was printed, and the Fluent file afterwards."""
    folder, file = tmp_path / "locales/en", tmp_path / "corrections.csv"
    folder.mkdir(parents=True)
    (folder / "a.ftl").write_text(BEFORE, "utf-8")

    def send(*rows, **dialect):
        with file.open("w", encoding="utf-8-sig", newline="") as lines:
            csv.writer(lines, **dialect).writerows([corrections.COLUMNS, *rows])
        status = corrections.main([str(file)], folder.parent)
        return status, capsys.readouterr().out, (folder / "a.ftl").read_text("utf-8")

    return send


@pytest.mark.parametrize("delimiter", ",;")
def test_a_correction_changes_its_string_alone_and_may_be_sent_twice(send, delimiter):
    rows = ("turn", "en", TURN, 'Now, "¡<b>{ $name }</b>!"'), ("last", "note", "", "Too curt")
    for _ in range(2):
        assert send(*rows, delimiter=delimiter) == (
            0,
            "corrected en/turn\nnote on last: Too curt\n",
            BEFORE.replace(TURN, 'Now, "¡<b>{ $name }</b>!"'),
        )


def test_a_correction_of_several_lines_cannot_become_another_string(send, tmp_path):
    now = "You have { $count ->\n    [one] a card\n   *[other] { $count } cards\n}"
    assert (
        send(("cards", "en", now, now.replace("have", "hold")), ("last", "en", "Bye", "Bye\r\nx = y"))[0] == 0
    )
    found = read(tmp_path / "locales/en")
    assert found["cards"].variants == ("You hold a card", "You hold □ cards")
    assert found["last"].variants == ("Bye\nx = y",) and len(found) == 3


@pytest.mark.parametrize(
    ("row", "why"),
    [
        (("turn", "en", TURN, "Turn: <b>Ane</b>"), "same variables"),
        (("turn", "en", TURN, "Turn: <b>{ $name }"), "same variables and tags"),
        (("turn", "en", TURN, "Turn: </b>{ $name }<b>"), "same variables and tags"),
        (("turn", "en", TURN, "Turn: <b>{ $name </b>"), "not valid Fluent"),
        (("last", "en", "Bye", "Bye & thanks"), "same variables and tags"),
        (("last", "en", "Bye", ""), "empty"),
        (("last", "en", "Farewell", "So long"), "has changed"),
        (("first", "en", "Hi", "Hello"), "no such string"),
        (("last", "../locales/en", "Bye", "So long"), "no such string"),
    ],
)
def test_a_correction_that_would_break_a_string_is_left_with_its_reason(send, row, why):
    status, printed, after = send(row)
    assert (status, after) == (1, BEFORE) and why in printed


@pytest.mark.parametrize(
    "content", [None, b"", b"\xff\xfe", b"a,b\n", b"key,language,now,correction\nturn,en\n"]
)
def test_any_other_file_is_refused_in_words(tmp_path, capsys, content):
    if content is not None:
        (tmp_path / "other.csv").write_bytes(content)
    with pytest.raises(SystemExit, match="2"):
        corrections.main([str(tmp_path / "other.csv")], tmp_path)
    assert "other.csv" in capsys.readouterr().err


def test_every_real_string_reads_the_same_when_it_is_written_back(tmp_path):
    shutil.copytree(LOCALES / "eu", tmp_path / "eu")
    for string in reversed(strings("eu").values()):
        corrections.rewrite(string._replace(file=tmp_path / "eu" / string.file.name), string.source)
    written = read(tmp_path / "eu")
    assert {key: one.variants for key, one in written.items()} == {
        key: one.variants for key, one in strings("eu").items()
    }
