"""The garbage collector's settings, which the benchmark's peers share."""

import gc


def shorten_pauses() -> None:
    """A collection stops every chat. Spare it the libraries, keep young ones small and full ones rare."""
    gc.freeze()
    gc.set_threshold(5000, 3, 150)
