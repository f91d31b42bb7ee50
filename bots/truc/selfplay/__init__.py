"""Makes `hard`'s table: `python -m bots.truc.selfplay`. Unlike the bots, it needs NumPy and a C compiler."""
