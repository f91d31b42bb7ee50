"""How long the sample pictures take to draw, and how large they are."""

from statistics import median
from timeit import repeat

from telebot.games import GAMES
from telebot.pictures import warm_up
from telebot.runtime.translations import words_in
from tests.benchmarks.results import Measure, Result
from tests.benchmarks.samples.pictures import samples

_DRAWINGS = 5


def measure() -> Result:
    warm_up([game.pictures for game in GAMES.values()])
    pictures = samples(words_in("en"))
    times = {name: 1000 * median(repeat(draw, number=1, repeat=_DRAWINGS)) for name, draw in pictures.items()}
    sizes = {name: len(draw()) / 1000 for name, draw in pictures.items()}
    return Result(
        [
            Measure("picture_median_ms", "picture in ms, median", median(times.values()), "under", 50),
            Measure("picture_worst_ms", "picture in ms, worst", max(times.values()), "under", 50),
            Measure("picture_median_kb", "picture in KB, median", median(sizes.values()), "under", 100),
            Measure("picture_worst_kb", "picture in KB, worst", max(sizes.values()), "under", 100),
        ],
        {"picture_ms": times, "picture_kb": sizes},
    )
