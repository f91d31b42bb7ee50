"""Runs the manual's examples, and follows its links.

An example is a `python` block, or a `kakajale` command with its output. The output stands under the command's
`$` line in a `console` block, or in a `text` block straight after the example's own. In a command's output,
numbers, dates and paths may differ, and a line `...` stands for any lines.
"""

import re
import shlex
import subprocess
import sys
import tomllib
from importlib.util import find_spec
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

import pytest
import time_machine
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from telebot import cli
from tests.harness.stage import until

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
MANUAL = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PUBLIC_BOT = ROOT / "docs/public-bot.md"

BLOCK = re.compile(r"^```(\w*)\n(.*?)^```\n(?:\n```text\n(.*?)^```\n)?", re.MULTILINE | re.DOTALL)
VARYING = re.compile(r"(?<!\S)(?:/[\w.-]+){2,}|\d+(?:[.,]\d+)*")


class Command(NamedTuple):
    settings: dict
    arguments: list
    shown: list

    @classmethod
    def parse(cls, line, shown):
        words = shlex.split(line, comments=True)
        settings = dict(word.split("=", 1) for word in takewhile(lambda word: "=" in word, words))
        program, *arguments = words[len(settings) :]
        assert Path(program).name == "kakajale", f"only kakajale's output can be checked: {line}"
        assert not any(re.search("URL|PROXY", name.upper()) for name in settings), (
            "it must stay in the sandbox"
        )
        return cls(settings, arguments, shown.splitlines())

    def check(self, status, printed):
        assert is_as_shown(printed, self.shown), "\n".join([shlex.join(self.arguments), *printed])
        assert status == any(line.startswith(("MEND", "kakajale:")) for line in self.shown), self.arguments


def is_as_shown(printed, shown):
    def outline(line):
        return " ".join(VARYING.sub("#", line).split()) + "\n"

    pattern = "".join(r"(?:.*\n)*" if line == "..." else re.escape(outline(line)) for line in shown)
    return bool(re.fullmatch(pattern, "".join(map(outline, printed))))


def commands_in(page):
    for language, code, shown in BLOCK.findall(page.read_text("utf-8")):
        if language == "console":
            for example in re.split(r"^\$ ", code, flags=re.MULTILINE)[1:]:
                yield Command.parse(*example.split("\n", 1))
        elif language == "sh" and shown and re.search(r"(?:^|[ /])kakajale ", code.split("\n")[0]):
            yield Command.parse(code, shown)


def python_in(page):
    """Each block's code, its output, and the file that the paragraph above says to save it as."""
    text = page.read_text("utf-8")
    for block in BLOCK.finditer(text):
        if block[1] == "python":
            saved = re.search(r"Save .*?`(\w+\.py)`", text[: block.start()].split("\n\n")[-2], re.DOTALL)
            yield block[2], block[3], saved and saved[1]


def pages_with(examples_in):
    pages = [page for page in MANUAL if any(examples_in(page))]
    assert pages
    return [pytest.param(page, id=page.name) for page in pages]


@pytest.mark.slow
@pytest.mark.parametrize("page", pages_with(python_in))
def test_python_examples_print_what_is_shown(page, tmp_path):
    for code, shown, _ in python_in(page):
        ran = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True)
        assert ran.returncode == 0, ran.stderr
        assert ran.stdout == (shown or "")


@pytest.mark.slow
@pytest.mark.sqlite_only
@pytest.mark.parametrize("page", [one for one in pages_with(commands_in) if one.id != PUBLIC_BOT.name])
async def test_commands_print_what_is_shown(page, stage):
    """In order, in a new folder. `run` and `demo` keep running until the end of the page."""
    for code, _, name in python_in(page):
        if name:
            (stage.folder / name).write_text(code, "utf-8")
    running = []
    for example in commands_in(page):
        process = await stage.launch(
            *example.arguments, **example.settings, TQDM_DISABLE=1
        )  # no progress bar
        if example.arguments[0] in ("run", "demo") and not example.shown[0].startswith("kakajale:"):
            await wait_for_lines(process, len(example.shown))
            example.check(0, process.lines)
            running.append(process)
        else:
            example.check(await process.ended(), process.lines)
    for process in running:
        assert process.child.returncode is None, process.lines
        await process.stop()


async def wait_for_lines(process, count):
    await until(lambda: len(process.lines) >= count or process.child.returncode is not None)


@pytest.mark.slow
async def test_a_public_bots_commands_print_what_is_shown(world, command):
    """That page's bot has had players: Ane and Ben in a group, and Ane alone the next day."""
    table = await world.game("kakajale", world.ane, world.ben)
    await table.play_out()
    await world.wait(86_400)
    await world.solo("truc", world.ane)
    await world.stop_bot()
    examples = list(commands_in(PUBLIC_BOT))
    assert examples
    with time_machine.travel(world.clock.date()):
        for example in examples:
            example.check(*await command(*example.arguments, **example.settings))


@pytest.mark.parametrize(
    ("printed", "is_same"),
    [
        (["Saved  /var/lib/b.db (8 bytes)", "done"], True),
        (["Saved /var/lib/b.db (8 bytes)", "one", "two", "done"], True),
        (["Copied /var/lib/b.db (8 bytes)", "done"], False),
        (["Saved /var/lib/b.db (no bytes)", "done"], False),
        (["Saved /var/lib/b.db (8 bytes)"], False),
        (["Saved /var/lib/b.db (8 bytes)", "done", "and more"], False),
    ],
)
def test_only_numbers_and_paths_may_differ(printed, is_same):
    assert is_as_shown(printed, ["Saved /home/ane/a.db (315,392 bytes)", "...", "done"]) == is_same


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.name)
def test_commands_shown_without_output_exist(page, capsys):
    text = page.read_text("utf-8")
    blocks = [code for language, code, _ in BLOCK.findall(text) if language == "sh"]
    code = "\n".join([*blocks, *re.findall(r"`([^`]+)`", BLOCK.sub("", text))])
    for name, rest in re.findall(r"^(?:\S*/)?kakajale ([a-z-]+)(.*)", code, re.MULTILINE):
        with pytest.raises(SystemExit, match="0"):
            cli.main([name, "--help"])
        assert set(re.findall(r"--[\w-]+", rest)) <= set(re.findall(r"--[\w-]+", capsys.readouterr().out)), (
            name
        )
    targets = " ".join(re.findall(r"^([a-z -]+):", (ROOT / "Makefile").read_text("utf-8"), re.MULTILINE))
    assert set(re.findall(r"^make ([a-z-]+)", code, re.MULTILINE)) <= set(targets.split())
    for module in re.findall(r"python -m ([\w.]+)", code):
        assert find_spec(module), module
    for path in re.findall(r"pytest .*?(tests/[\w./]+)", code):
        assert (ROOT / path).exists(), path


def anchors_in(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text("utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_between_pages_lead_somewhere():
    broken = []
    for page in {*ROOT.glob("*.md"), *MANUAL}:
        for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', BLOCK.sub("", page.read_text("utf-8"))):
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors_in(target)):
                broken.append(f"{page.name} links to {link}")
    assert not broken, "\n".join(broken)


def test_the_readme_lists_every_page():
    readme = MANUAL[0].read_text("utf-8")
    assert not [page.name for page in MANUAL[1:] if f"(docs/{page.name})" not in readme]


def test_the_changelog_starts_with_this_version():
    """pip upgrades from a git URL only when the version has risen."""
    released = re.findall(r"^## (.*)", (ROOT / "CHANGELOG.md").read_text("utf-8"), re.MULTILINE)
    assert released[0] == PROJECT["version"]
    assert released == sorted(set(released), key=Version, reverse=True)


def test_every_dependency_has_a_lowest_version_and_a_pin_within_its_range():
    lines = (ROOT / "constraints.txt").read_text("utf-8").splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    for wanted in map(Requirement, PROJECT["dependencies"] + PROJECT["optional-dependencies"]["postgres"]):
        own = [pin for pin in pins if canonicalize_name(pin.name) == canonicalize_name(wanted.name)]
        pinned = [one.version for pin in own for one in pin.specifier]
        assert any(one.operator == ">=" for one in wanted.specifier), wanted
        assert pinned and all(version in wanted.specifier for version in pinned), wanted
