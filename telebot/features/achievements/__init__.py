"""Badges for what a player has done in a game, such as winning from last place."""
