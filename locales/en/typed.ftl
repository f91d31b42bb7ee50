## Data, not prose: what a player may type for a move, separated by commas. Every language's words always work.

typed-rank-A = 1, ace, aces, one, ones
typed-rank-2 = two, twos
typed-rank-3 = three, threes
typed-rank-4 = four, fours
typed-rank-5 = five, fives
typed-rank-6 = six, sixes
typed-rank-7 = seven, sevens
typed-rank-8 = eight, eights
typed-rank-9 = nine, nines
typed-rank-10 = ten, tens
typed-rank-J = jack, jacks
typed-rank-N = knight, knights
typed-rank-Q = queen, queens
typed-rank-K = king, kings
typed-confirm = confirm, yes, ok
typed-cancel = cancel, no, back
typed-hint = hint
typed-rules = rules
