"""The sandbox, the demo and the benchmark, with their sample data. Only `cli` imports them."""
