game-truc = Le Truc
about-truc = Two players, three cards each and plenty of bluff. First to 12.
crib-truc =
    The higher card takes the trick, two tricks the hand, 12 points the game.
    9 ‹ 10 ‹ J ‹ Q ‹ K ‹ A ‹ 8 ‹ 7
    Refuse a raise and you lose the hand. “My remainder” stakes the whole game.
truc-order = Strength: 9 ‹ 10 ‹ J ‹ Q ‹ K ‹ A ‹ 8 ‹ 7
button-card-low = Lowest
button-card-mid = Middle
button-card-high = Highest
button-card-last = Last card
button-raise = Raise
button-remainder = My remainder
button-redeal = Redeal
button-accept = Accept
button-refuse = Refuse
button-fold = Fold
# One card inside a sentence. $rank: 7, or “K”.
card-name-french = { $rank ->
    [9] a nine
    [10] a ten
    [J] a jack
    [Q] a queen
    [K] a king
    [A] an ace
    [8] an eight
   *[7] a seven
}

## The board

# On the board. $number: 3.
hand-number = Hand { $number }
# On the board, after the hand's number. $count: 2.
stake =
    { $count ->
        [one] stake: 1 point
       *[other] stake: { $count } points
    }
stake-game = stake: the whole game
# On the board. $number: 1. $cards: “7♥ 9♦”. $name: “Ane”, who took it.
trick-taken = Trick { $number }: { $cards } → { $name }
# On the board. $number: 1. $cards: “9♥ 9♦”.
trick-spoiled = Trick { $number }: { $cards } → spoiled
# In place of the name of whoever took a trick.
spoiled = spoiled
# On the board. $winners: “Ane · Ben”, who took each.
tricks = Tricks: { $winners }
# Under a finished game. $name: “Ane”. $count: 12, their points.
truc-winner = 🏆 { $name } wins ({ $count })
# Under a finished game. $name: “Ben”. $count: 5, their points.
truc-loser = { $name } loses ({ $count })
# In the history. $name: “Ane”.
event-deal = 🔀 New cards. { $name } deals
# In the history. $name: “Ane”. $count: 4, the stake that they ask for.
event-raise = { $name }: <b>Two more!</b> ({ $count } points)
# In the history. $name: “Ane”.
event-remainder = { $name }: <b>My remainder!</b>
# In the history. $name: “Ane”.
event-redeal = { $name } asks for a redeal
# In the history. $name: “Ane”.
event-accept = { $name } accepts
# In the history. $name: “Ane”.
event-refuse = { $name } refuses
# In the history. $name: “Ane”.
event-fold = { $name } folds
# In the history. $name: “Ane”.
event-trick = { $name } takes the trick
event-trick-spoiled = The trick is spoiled
# In the history. $name: “Ane”. $count: 2, the points won.
event-hand = ⭐ { $name } wins the hand (+{ $count })
event-hand-spoiled = Three spoiled tricks: no score
prompt-lead-card = Lead a card.
# To the player on turn, also in a pop-up (200 characters with the hand). $card: “K♥”.
prompt-beat = On the table: { $card }. Play a card.
# To the player on turn, also in a pop-up (200 characters with the hand). $stake: 4.
prompt-raise = Your rival wants to play this hand for { $stake } points. Accept or refuse?
prompt-remainder = Your rival wants this hand to decide the game. Accept or refuse?
prompt-redeal = Your rival asks for new cards for both. Accept or refuse?

## Pop-ups

warning-remainder = If it's accepted, whoever wins this hand wins the game.
warning-accept-remainder = If you accept, whoever wins this hand wins the game.
warning-fold = If you fold, you lose this hand.
warning-fold-game = If you fold, you lose the game.
warning-refuse-game = If you refuse, you lose the game.
illegal-must_answer = Answer first: accept or refuse.
illegal-nothing_to_answer = There's nothing to answer. Play a card.
illegal-redeal_not_allowed = Only the non-dealer may ask, once, as the hand's first move.
illegal-remainder_stands = The whole game is at stake: no more raising.
illegal-already_requested = You've raised already. Now play a card.
illegal-must_alternate = At this table nobody raises twice in a row.
illegal-top_stake = The stake can't go above 12.

## Each is shown once, in a first game. At most 125 characters, to share a pop-up with a hand.

lesson-truc-goal = The higher card takes the trick, and two tricks win the hand. Careful: the seven is best, then the eight.
lesson-raise = A raise makes the hand worth more. Whoever refuses loses it at the old stake. Bluffing is allowed!
lesson-spoiled = Equal cards spoil a trick. The first trick that isn't spoiled then decides the hand.
lesson-remainder = “My remainder” is all in: if accepted, that hand decides the game.
lesson-redeal = The non-dealer may ask for new cards at the start. If the dealer agrees, both get them.

## Command

# Data, not prose: a command, in lower-case letters with no accents.
command-truc = truc
command-truc-about = Play Le Truc

## The rules

rules-truc-1 =
    <b>The aim</b>
    Reach 12 points first. In each hand you both get three cards.

    { truc-order }
    Suits don't matter.

    <b>Tricks</b>
    The non-dealer leads. The higher card takes the trick, and its player leads next. Two tricks win the hand: 1 point, unless raised.
    <i>For example: an eight (8♣︎) beats an ace (A♥️).</i>

rules-truc-2 =
    <b>Spoiled tricks</b>
    Equal cards spoil the trick: nobody takes it. The first trick that isn't spoiled then decides the hand. If all three are spoiled, nobody scores.
    <i>For example: take the first and spoil the second, and the hand is yours.</i>

    <b>Redeal</b>
    The non-dealer may ask for new cards, once, before anything else. If the dealer accepts, both get them.

    <b>Fold</b>
    You may give up a hand at any time; your rival scores the stake.

# A page of the rules. $ladder: “1 → 2 → 4 → 6”. $alternate: “yes” or “no”. $refusal: “game” or “stake”.
rules-truc-3 =
    <b>Raising: “Two more!”</b>
    Before each of your cards you may ask to raise the stake: { $ladder }. If your rival refuses, you score the old stake. { $alternate ->
        [yes] You can't raise twice in a row.
       *[no] You may raise with every card.
    }
    <i>For example: you raise with poor cards, and they refuse: a point for you.</i>

    <b>My remainder!</b>
    All in: if it's accepted, whoever wins the hand wins the game. { $refusal ->
        [game] Refusing it loses the game.
       *[stake] Refusing it costs just the stake.
    }

## House rules

setting-ladder = 🎭 Stakes
setting-ladder-about = Le Truc. How the stake rises: 1, 2, 4, 6, 8, 10, 12, or straight from 2 to 6.
setting-remainder_refusal = 🎭 Refused remainder
setting-remainder_refusal-about = Le Truc. What does refusing “My remainder” cost? The hand (usual) or the whole game.
setting-alternate_raises = 🎭 Alternate raises
setting-alternate_raises-about = Le Truc. If on, nobody raises twice in a row in one hand.
value-2-4-6 = 2-4-6
value-2-6-8 = 2-6-8
value-stake = the hand
value-game = the game

## Statistics

# On a player's own page. $won: 3. $count: 8.
stat-games-won = Games won: { $won } of { $count }
# On a player's own page. $won: 30. $count: 64.
stat-hands-won = Hands won: { $won } of { $count }
# On a player's own page. $count: 2. $best: 5.
stat-streak = Winning streak: { $count } (best: { $best })
# On a player's own page. $count: 20. $accepted: 12.
stat-raises = Raises made: { $count } (accepted: { $accepted })
# On a player's own page. $count: 9.
stat-raises-taken = Raises you accepted: { $count }
# On a player's own page. $worked: 3. $count: 7.
stat-bluffs = Bluffs that worked: { $worked } of { $count } 🤫
chart-won = Won
chart-lost = Lost
result-won = 🏆 Won
result-lost = Lost

## Data, not prose: the ways to type a move, separated by commas

typed-raise = raise, two more
typed-remainder = my remainder, remainder
typed-redeal = redeal
typed-accept = accept, yes
typed-refuse = refuse, no
typed-fold = fold

## Drawn in pictures, where room is tight

picture-stake = At stake
# In a speech bubble, of about 14 characters. $stake: 4.
picture-stake-asked = Play for { $stake }?
picture-whole-game = Game
picture-spoiled = Spoiled
picture-call-raise = Two more!
picture-call-remainder = My remainder!
picture-call-redeal = Redeal?
picture-last-hand = Previous:
picture-folded = Folded
picture-refused = Refused
picture-no-points = No points
picture-weakest = lowest
picture-strongest = highest
picture-winner = Winner
picture-loser = Loser

## The board's picture. Two short lines, which read as one.

# The picture's headline, of about 25 characters. $rank: 9, or “K”.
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
