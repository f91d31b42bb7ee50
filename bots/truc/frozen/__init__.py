"""The first release's `normal` and `hard`, kept as fixed rivals for the arena. Their moves must never change.

They share `odds` and `policy` with today's levels. A test holds their moves to the release's, so copy a
shared part here before changing how it behaves.
"""
