game-kakajale = Kakajale
about-kakajale = Be the first to run out of cards. The last is the Kakajale!
rank-jack = Jack
rank-knight = Knight
rank-king = King
title-president = President
title-vice-president = Vice-President
title-herria = Citizen
title-kaka = Kaka
title-kakajale = Kakajale
button-pass = Pass

## The board

cards =
    { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
seat-finished = place { $place }
event-plost = { $name }: { $cards } 💥 Plost!
event-pass = { $name }: pass
event-skip = { $name } is skipped
event-lead = 🧹 Table cleared. { $name } leads
event-out = 🏁 { $name } is out of cards
event-stranded = 💩 { $name } ends on the two of coins: last place
event-tax =
    { $count ->
        [one] 💰 Tax: { $poor } ⇄ { $rich }, 1 card
       *[other] 💰 Tax: { $poor } ⇄ { $rich }, { $count } cards
    }
prompt-open = Open with the 3🪙, alone or with more threes.
prompt-lead = Empty table: lead what you like.
prompt-follow = On the table: { $top }. Match or beat it.

## Pop-ups

tax-news = 💰 Tax. You gave { $paid } and got { $received }
ask-count = You hold { $rank }×{ $count }: tap again to play them all, or pick a count (×1, ×2…).
warning-strands-two = That leaves you only the two of coins, and whoever ends on it comes last.
illegal-must_open_with_threes = The deal opens with the three of coins: play threes.
illegal-leader_cannot_pass = You lead, so you can't pass.
illegal-wrong_count = It takes the same number of cards.
illegal-too_low = That's too low.
illegal-not_enough_cards = You haven't enough of those.
illegal-count_is_set = Tap a card or Pass.
illegal-pick_rank_first = Tap a card first, then how many.

## Each is shown once, in a first solo game

lesson-kakajale-goal = Play as many cards as are on the table, equal or higher. 3 is lowest; above the King come 1 and 2.
lesson-three-of-coins = Whoever holds the three of coins (3🪙) opens the deal with it.
lesson-plost = Plost: matching the rank on the table skips the next player.
lesson-two-of-coins = The two of coins (2🪙), alone, beats anything and clears the table. Don't keep it till last: that's last place!
lesson-tax = Tax: the Kakajale's two best cards go to the President, whose two worst come back. Kaka and Vice-President swap one.
