"""The Fluent files as a translator sees them: each string with its comment, variables and variants."""

import re
from functools import cache
from itertools import product
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

import locales

LOCALES = Path(locales.__file__).parent
BLANK = "□"  # where a variant has a variable, or quotes another string


class String(NamedTuple):
    key: str
    file: Path
    line: int
    comment: str
    source: str  # all that follows the equals sign, less its indentation
    span: tuple[int, int]  # of that, in the file
    variables: frozenset[str]
    variants: tuple[str, ...]

    @property
    def place(self):
        return f"{self.file.parent.name}/{self.file.name}:{self.line} {self.key}"

    @property
    def prose(self):
        """Its variants without tags, commands and addresses."""
        return [re.sub(r"<[^>]*>|https?://\S+|(?<!\w)[/@]\w+", " ", one) for one in self.variants]


class Names(Visitor):
    """A message's variables, and the keys of the strings that it quotes."""

    def __init__(self, message):
        self.variables, self.quoted = set(), set()
        self.visit(message)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):
        self.quoted.add(node.id.name)


def _variants(node):
    match node:
        case ast.Pattern():
            return ["".join(parts) for parts in product(*map(_variants, node.elements))]
        case ast.Placeable():
            return _variants(node.expression)
        case ast.SelectExpression():
            return [text for variant in node.variants for text in _variants(variant.value)]
        case ast.TextElement():
            return [node.value]
        case ast.StringLiteral():
            return [node.parse()["value"]]
    return [BLANK]


def _unindented(value):
    first, _, rest = value.partition("\n")
    return f"{first}\n{dedent(rest)}".strip()


def read(folder):
    """Every string of a language's folder, by key."""
    found = {}
    for file in sorted(folder.glob("*.ftl")):
        text = file.read_text("utf-8")
        for message in parse(text).body:
            if isinstance(message, ast.Message):
                start, end = text.index("=", message.id.span.end) + 1, message.value.span.end
                found[message.id.name] = String(
                    key=message.id.name,
                    file=file,
                    line=text.count("\n", 0, start) + 1,
                    comment=message.comment.content if message.comment else "",
                    source=_unindented(text[start:end]),
                    span=(start, end),
                    variables=frozenset(Names(message).variables),
                    variants=tuple(_variants(message.value)),
                )
    return found


@cache
def strings(language):
    return read(LOCALES / language)


def is_typed(key):
    """Whether the string is what a player types, which need not be a word."""
    is_command = key.startswith("command-") and not key.endswith("-about")
    return is_command or key.startswith("typed-rank-")
