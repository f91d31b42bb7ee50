import re
from ast import literal_eval
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_the_engine_example_runs(capsys):
    exec(re.search(r"```python\n(.*?)```", (ROOT / "docs/rules.md").read_text("utf-8"), re.DOTALL)[1], {})
    assert sorted(literal_eval(capsys.readouterr().out)) == [0, 1, 2, 3]


def test_links_between_pages_lead_somewhere():
    for page in (*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")):
        for target in re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)"#]+)', page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"
