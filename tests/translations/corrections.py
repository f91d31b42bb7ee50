"""Writes a reviewer's corrections into the Fluent files, and prints their notes."""

import argparse
import csv
import re
import sys
from pathlib import Path
from textwrap import indent

from fluent.syntax import ast, parse

from tests.translations.catalogue import LOCALES, Names, read

COLUMNS = ["key", "language", "now", "correction"]


class Refused(Exception):
    pass


def rows_in(file):
    """A spreadsheet that has saved the file again may have put semicolons for its commas."""
    try:
        with file.open(encoding="utf-8-sig", newline="") as lines:
            delimiter = ";" if ";" in lines.readline() else ","
            lines.seek(0)
            header, *rows = list(csv.reader(lines, delimiter=delimiter)) or [[]]
    except (OSError, UnicodeError, csv.Error) as error:
        raise Refused(f"{file} cannot be read as CSV in UTF-8: {error}") from None
    rows = [[cell.replace("\r\n", "\n").strip() for cell in row] for row in rows if any(row)]
    if header != COLUMNS or any(len(row) != len(COLUMNS) for row in rows):
        raise Refused(f"{file} must have these columns: {', '.join(COLUMNS)}")
    return rows


def correct(folder, key, now, correction):
    string = read(folder).get(key) if folder else None
    if string is None:
        raise Refused("there is no such string")
    if string.source == correction:
        return
    if string.source != now:
        raise Refused("the string has changed since the page was made")
    if _markup(correction) != _markup(now):
        raise Refused("it must keep the same variables and tags")
    rewrite(string, correction)


def rewrite(string, source):
    text, (start, end) = string.file.read_text("utf-8"), string.span
    string.file.write_text(text[:start] + _value(source) + text[end:], "utf-8", newline="\n")


def _value(source):
    return "\n" + indent(source, "    ") if "\n" in source else f" {source}"


def _markup(source):
    match parse(f"key ={_value(source)}\n").body:
        case [ast.Message(attributes=[]) as message]:
            names = Names(message)
            return names.variables, names.quoted, re.findall(r"</?\w+>|[<&]", source)
    raise Refused("it is empty, or its braces and brackets are not valid Fluent")


def main(arguments=None, locales=LOCALES):
    parser = argparse.ArgumentParser(prog="python -m tests.translations.corrections", description=__doc__)
    parser.add_argument("file", type=Path, help="the corrections.csv that the page of screens saved")
    try:
        rows = rows_in(parser.parse_args(arguments).file)
    except Refused as refusal:
        parser.error(str(refusal))
    folders, status = {one.name: one for one in locales.iterdir()}, 0
    for key, language, now, correction in rows:
        if language == "note":
            print(f"note on {key}: {correction}")
            continue
        try:
            correct(folders.get(language), key, now, correction)
            print(f"corrected {language}/{key}")
        except Refused as refusal:
            print(f"LEFT {language}/{key}, as {refusal}: {correction}")
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
