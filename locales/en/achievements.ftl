button-achievements = 🎖️ Achievements
# Heads the list of them after a game. $count: 2
achievements-new = { $count ->
    [one] 🎖️ New achievement!
   *[other] 🎖️ New achievements!
}
achievements-see = 🎖️ New achievements: /my_rank
achievements-left = Still to earn:
achievements-none = None yet. Winning a game is a good start.
achievements-terms = Only your own moves count, in finished games with no hints. 🤫 = only you are told.
