"""The first release's levels, kept as fixed rivals for the arena. Their moves must never change.

They share `easy`, `outlook` and `hard`'s guesses and play-outs with today's levels. A test holds their moves
to the release's, so copy a shared part here before changing how it behaves.
"""
