"""Makes the page on which a native speaker reviews the bot's words."""

import argparse
import asyncio
from pathlib import Path

from telebot.runtime.translations import LANGUAGES
from tests.translations.page import page
from tests.translations.tour import tour


def main(arguments=None):
    parser = argparse.ArgumentParser(prog="python -m tests.translations", description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=Path("build/screens.html"))
    file = parser.parse_args(arguments).file
    shots = {language: asyncio.run(tour(language)) for language in LANGUAGES}
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(page(shots), "utf-8")
    print(f"{len(shots[LANGUAGES[0]])} screens in {len(shots)} languages: {file.resolve().as_uri()}")


if __name__ == "__main__":
    main()
