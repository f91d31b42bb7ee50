"""The deal of the day: the same cards for everyone, one try each."""
