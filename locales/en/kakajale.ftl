game-kakajale = Kakajale
about-kakajale = Be the first to run out of cards. The last is the Kakajale!
crib-kakajale =
    Run out of cards first. Play as many as are on the table, equal or higher, or pass.
    3 ‹ … ‹ King ‹ 1 ‹ 2
    An equal play skips the next player.
    The 2🪙 beats anything, but don't end on it.
rank-jack = Jack
rank-knight = Knight
rank-king = King
# A set on a button or in a hand, where its faces would be too long. It gets a capital: “Two kings”.
set-label = { card-name-several }
title-president = President
title-vice-president = Vice-President
title-herria = Citizen
title-kaka = Kaka
title-kakajale = Kakajale
button-pass = Pass
# A button that says how many cards to lead, of about 9 characters. $count: 2.
button-count =
    { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
# One card inside a sentence, as after “Play”. $rank: 3, or “king”.
card-name-one = { $rank ->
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
# A set inside a sentence, and with a capital on a button. $count: 2. $rank: 5, or “king”.
card-name-several = { $count ->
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
card-name-two-of-coins = the two of coins
card-name-three-of-coins = the three of coins

## The board

# After a name on the board: how many they hold. $count: 7.
cards =
    { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
# On the board: how many each player holds. $seats: “Ane 7 · Ben 5 · Cris 6”.
cards-left = Cards: { $seats }
# After the name of someone who has finished. $place: 2.
seat-finished = place { $place }
# In the history. $name: “Ane”. $cards: “5 5” or “King”.
event-plost = { $name }: { $cards } 💥 Plost!
# In the history. $name: “Ane”, or “Ane and Ben”.
event-pass = { $name }: pass
# In the history. $name: “Ane”.
event-skip = { $name } is skipped
# In the history. $name: “Ane”.
event-lead = 🧹 Table cleared. { $name } leads
# In the history. $name: “Ane”.
event-out = 🏁 { $name } is out of cards
# In the history, as the player would say it. $name: “Ane”. $cards: “5 5”, their last.
event-out-with = { $name }: { $cards } 🏁 Finished!
# In the history. $name: “Ane”.
event-stranded = 💩 { $name } ends on the two of coins: last place
# In the history. $poor: “Ane”, who gives the best cards. $rich: “Ben”. $count: 1 or 2, each way.
event-tax =
    { $count ->
        [one] 💰 Tax: { $poor } ⇄ { $rich }, 1 card
       *[other] 💰 Tax: { $poor } ⇄ { $rich }, { $count } cards
    }
prompt-open = Open with the three of coins (3🪙).
prompt-lead = Empty table: lead what you like.
# To the player on turn, also in a pop-up (200 characters with the hand). $top: “5 5” or “King”.
prompt-follow = On the table: { $top }. Match or beat it.

## Pop-ups

# To one player, also in a pop-up (200 characters with the hand). $paid: “an ace and the two of coins”.
# $received: “two threes”.
tax-news = 💰 Tax. You gave { $paid } and got { $received }
# In a pop-up (200 characters with the hand), after a tap on a card held several times. $cards: “5 5 5”.
ask-count = { $cards }: tap again to play them all, or tap how many.
warning-strands-two = That leaves you only the two of coins, and whoever ends on it comes last.
illegal-must_open_with_threes = The game opens with the three of coins: play threes.
illegal-leader_cannot_pass = You lead, so you can't pass.
illegal-wrong_count = Play as many cards as are on the table.
illegal-too_low = That's too low.
illegal-not_enough_cards = You haven't enough of those.
illegal-count_is_set = Tap a card, or pass.
illegal-pick_rank_first = Tap a card first, then how many.

## Each is shown once, in a first game. At most 125 characters, to share a pop-up with a hand.

lesson-kakajale-goal = Run out of cards first. Play as many as are on the table, equal or higher. Threes are lowest, twos highest.
lesson-three-of-coins = Whoever holds the three of coins (3🪙) opens the game with it.
lesson-plost = Plost: matching the rank on the table skips the next player.
lesson-two-of-coins = The two of coins (2🪙) beats anything and clears the table. Don't keep it till last, or you'll be the Kakajale!
lesson-tax = Tax: the Kakajale's two best cards go to the President, whose two worst come back. The Kaka swaps one.

## Command

# Data, not prose: a command, in lower-case letters with no accents.
command-kakajale = kakajale
command-kakajale-about = Play Kakajale

## The rules

# A page of the rules. $packs: 1, or 0 for automatic. $deck: 40. $order: “3 ‹ 4 ‹ … ‹ King ‹ 1 ‹ 2”.
rules-kakajale-1 =
    <b>The aim</b>
    Run out of cards before the others. Every card is dealt.

    <b>The cards</b>
    { $packs ->
        [0] One pack of { $deck } (two, for seven players or more).
        [1] One pack of { $deck }.
       *[other] { $packs } packs of { $deck }.
    } From low to high:
    { $order }

    Whoever holds the three of coins (3🪙) opens with it, alone or with more threes.

# A page of the rules. $reentry: “yes” or “no”, whether one may play after passing.
rules-kakajale-2 =
    <b>Playing</b>
    The leader plays one or more cards of one rank. The others, in turn, play as many, equal or higher, or pass.

    <i>For example: on two fives (5 5) you may play two fives, two sevens or two kings, but not two fours or a single seven.</i>

    { $reentry ->
        [no] Whoever passes sits out until the table is cleared.
       *[yes] After passing, you may still play when your turn comes round.
    } When nobody else plays, the table is cleared and the last to play leads.

rules-kakajale-3 =
    <b>Plost!</b>
    Match the rank on the table and the next player is skipped.
    <i>For example: a six on a six.</i>

    <b>The two of coins (2🪙)</b>
    It is played alone, on anything. It clears the table and you lead. But if it's your last card, you come last!

    When someone runs out of cards the table is cleared too, and the next player leads.

rules-kakajale-4 =
    <b>Titles</b>
    👑 President: first
    🎩 Vice-President: second
    👤 Citizen: those in between
    🧻 Kaka: last but one
    💩 Kakajale: last
    With three players, the titles are President, Citizen and Kakajale.

    <b>The tax</b>
    In the next game, the Kakajale's two best cards go to the President, whose two worst come back. Kaka and Vice-President swap one.

## House rules

setting-deck = 👑 Cards in a pack
setting-deck-about = Kakajale. 40 is the usual pack; 48 adds eights and nines; 52 adds tens too.
setting-packs = 👑 Packs
setting-packs-about = Kakajale. Automatic: one for up to six players, two for more.
setting-reentry = 👑 Play after passing
setting-reentry-about = Kakajale. May someone who passed still play in that round?

## Statistics

# On a player's own page. $title: “👑 President”.
stat-title = Current title: { $title }
# On a player's own page. $titles: “👑 3 · 💩 1”.
stat-titles = Titles: { $titles }
# On a player's own page. $count: 3, games in a row.
stat-presidency = Longest presidency: { rank-games }
# On a player's own page. $count: 3.
stat-escapes = Escapes from Kakajale: { $count }
# On a player's own page. $count: 12.
stat-plosts = Plosts made: { $count }

## Data, not prose: the ways to type a move, separated by commas

typed-pass = pass
typed-two-of-coins = two of coins, 2 of coins
typed-three-of-coins = three of coins, 3 of coins
typed-count-1 = one
typed-count-2 = two
typed-count-3 = three
typed-count-4 = four
typed-count-5 = five
typed-count-6 = six
typed-count-7 = seven
typed-count-8 = eight
typed-count-9 = nine
typed-count-10 = ten
typed-count-11 = eleven
typed-count-12 = twelve

## Drawn in pictures, where room is tight

picture-jack = Jack
picture-knight = Knight
picture-king = King
picture-title-president = President
picture-title-vice-president = Vice-President
picture-title-herria = Citizen
picture-title-kaka = Kaka
picture-title-kakajale = Kakajale
picture-empty-table = Empty table
picture-pass = pass
picture-skip = plost
picture-plost = Plost!
picture-enjoy-your-meal = Tuck in!

## The board's picture. Two short lines, which read as one.

# The picture's headline, of about 25 characters. $cards: “two fives”.
picture-play = Play { $cards }
# Its second line. $count: 2, the cards to play.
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
