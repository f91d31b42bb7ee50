## Kakajale: the board's picture. Two short lines, which read as one.

picture-play-one = Play { $rank ->
    [3] a three
    [4] a four
    [5] a five
    [6] a six
    [7] a seven
    [8] an eight
    [9] a nine
    [10] a ten
    [jack] a jack
    [knight] a knight
    [king] a king
    [1] an ace
   *[2] a two
}
picture-play-several = Play { $count ->
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
    [10] ten
    [11] eleven
   *[12] twelve
} { $rank ->
    [3] threes
    [4] fours
    [5] fives
    [6] sixes
    [7] sevens
    [8] eights
    [9] nines
    [10] tens
    [jack] jacks
    [knight] knights
    [king] kings
    [1] aces
   *[2] twos
}
picture-or-higher = { $count ->
    [1] or a higher card
    [2] or a higher pair
    [3] or a higher triple
   *[other] or a higher set of { $count }
}
picture-or-two-of-coins = or the two of coins
picture-opening = The three of coins
picture-opening-how = opens the game
picture-lead-how = play any card or set

## Le Truc: the board's picture. Two short lines, which read as one.

picture-beat = Beat { $rank ->
    [9] the nine
    [10] the ten
    [J] the jack
    [Q] the queen
    [K] the king
    [A] the ace
   *[8] the eight
}
picture-beat-how = with a higher card
picture-unbeatable = Nothing beats a seven
picture-unbeatable-how = another seven ties
picture-no-card = No card yet
picture-no-card-how = the higher card wins
