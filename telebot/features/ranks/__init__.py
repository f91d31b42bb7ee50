"""Ratings, statistics and leaderboards, from each game's result."""
