"""Judges one seat's decisions after a game. It is given that seat's views only, so it has no hindsight."""

from bots.review.judging import Decision, Finding, Judge, Review, Why, review

__all__ = ["Decision", "Finding", "Judge", "Review", "Why", "review"]
