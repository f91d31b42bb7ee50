"""A translator sees a string without its screen, so the comment above it must say what goes into it."""

import re

import pytest

from telebot.runtime.translations import LANGUAGES
from tests.translations.catalogue import read, strings


def unexplained(found):
    return [
        f"{string.place}: {' '.join(f'${name}' for name in sorted(missing))}"
        for string in found.values()
        if (missing := string.variables - set(re.findall(r"\$(\w+)", string.comment)))
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_variable_is_named_in_its_strings_comment(language):
    wrong = unexplained(strings(language))
    assert not wrong, "\n".join(["Give an example of each, in a comment directly above the string:", *wrong])


def test_a_comment_that_stands_apart_or_skips_a_variable_does_not_count(tmp_path):
    (tmp_path / "planted.ftl").write_text(
        "# $name is Ane.\n\napart = { $name }\n"
        "# $names are Ane and Ben.\npartial = { $name -> \n *[other] { $names }\n}\n"
        "# $name is Ane.\nwhole = { $name }\n"
    )
    assert [one.partition(" ")[2] for one in unexplained(read(tmp_path))] == [
        "apart: $name",
        "partial: $name",
    ]
