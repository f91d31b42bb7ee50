"""Tells those who ask, in private, when their group opens a table."""
