"""What holds for any HTML that the sandbox is sent."""

from html import escape

from hypothesis import given
from hypothesis import strategies as st

from telebot.demo.sandbox.calls import ApiError
from telebot.demo.sandbox.entities import detected_entities, parse_html, trim, utf16_length
from tests.harness.strategies import made_of

TAGS = {"b": "bold", "I": "italic", "code": "code", 'a href="https://a.example/?a&amp;b"': "text_link"}
TREES = st.recursive(
    made_of("😀", "&lt;", *"<>& \na", most=3),
    lambda inner: st.tuples(st.sampled_from(list(TAGS)), st.lists(inner, max_size=3)),
    max_leaves=6,
)
NEARLY_HTML = made_of(
    *["<b>", "</b>", "<b>x</b>", "</>", "<a href=", "<span", "<tg-time unix=", "&#", "&#x", "55357;", "&amp"],
    *["a.com", "/go", "@name", *"<>\"' 😀"],
)


def written(tree):
    """Its HTML, its text, and each entity's type with the text that it covers."""
    if isinstance(tree, str):
        return escape(tree, quote=False), tree, []
    tag, parts = tree[0], list(map(written, tree[1]))
    html, text = ("".join(part[n] for part in parts) for n in (0, 1))
    inner = [entity for part in parts for entity in part[2]]
    return f"<{tag}>{html}</{tag.split()[0]}>", text, [(TAGS[tag], text), *inner]


def covered(text, entity):
    start = 2 * entity["offset"]
    return text.encode("utf-16-le")[start : start + 2 * entity["length"]].decode("utf-16-le")


@given(TREES)
def test_well_formed_html_gives_its_text_and_an_entity_for_each_tag(tree):
    html, text, entities = written(tree)
    read, found = parse_html(html, knows_tg_time=True)
    assert (read, [(one["type"], covered(read, one)) for one in found]) == (text, entities)


@given(NEARLY_HTML | TREES.map(lambda tree: written(tree)[0]))
def test_anything_is_refused_as_telegram_would_or_has_its_entities_within_its_text(source):
    try:
        text, entities = trim(*parse_html(source, knows_tg_time=True))
    except ApiError as error:
        assert "can't parse entities" in error.description
    else:
        for one in [*entities, *detected_entities(text, entities)]:
            assert 0 <= one["offset"] < one["offset"] + one["length"] <= utf16_length(text)
            assert covered(text, one)
