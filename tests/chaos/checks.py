"""Checks that say what they saw. A bare `assert` says nothing outside pytest's own test modules."""

from collections import Counter
from pprint import pformat


def expect(is_kept, otherwise, /, **seen):
    if not is_kept:
        raise AssertionError(f"{otherwise}\n{pformat(seen, width=110, sort_dicts=False)}")


def expect_same(found, wanted, otherwise, /, **seen):
    """For collections, in any order. It tells only the differences."""
    found, wanted = Counter(list(found)), Counter(list(wanted))
    extra, missing = list((found - wanted).elements()), list((wanted - found).elements())
    expect(found == wanted, otherwise, extra=extra, missing=missing, **seen)
