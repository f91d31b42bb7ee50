"""`kakajale demo`, and the sandbox that it and the tests play against."""
