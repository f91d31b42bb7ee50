"""A group's championship: a knockout for a game of two, and an evening of several deals for any other."""
