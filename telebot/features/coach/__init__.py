"""Going back over one's own finished games: their list, a replay, and a review of the moves."""
