"""Makes `hard`'s table: `python -m bots.truc.selfplay`. Unlike the bots themselves, it needs numpy."""
