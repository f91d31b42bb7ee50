"""Made-up pictures and ranks, for the benchmark and the tests."""
