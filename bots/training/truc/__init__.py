"""Makes `hard`'s table: `python -m bots.training.truc`. Unlike the bots, it needs NumPy and a C compiler."""
