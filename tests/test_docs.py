import re
import tomllib
from ast import literal_eval
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]


def test_the_engine_example_runs(capsys):
    exec(re.search(r"```python\n(.*?)```", (ROOT / "docs/rules.md").read_text("utf-8"), re.DOTALL)[1], {})
    assert sorted(literal_eval(capsys.readouterr().out)) == [0, 1, 2, 3]


def test_links_between_pages_lead_somewhere():
    for page in (*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")):
        for target in re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)"#]+)', page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"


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
