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

hand-number = Hand { $number }
stake =
    { $count ->
        [one] stake: 1 point
       *[other] stake: { $count } points
    }
stake-game = stake: the whole game
trick-taken = Trick { $number }: { $cards } → { $name }
trick-spoiled = Trick { $number }: { $cards } → spoiled
truc-winner = 🏆 { $name } wins
event-deal = 🔀 New cards. { $name } deals
event-raise = { $name }: <b>Two more!</b> ({ $count } points)
event-remainder = { $name }: <b>My remainder!</b>
event-redeal = { $name } asks for a redeal
event-accept = { $name } accepts
event-refuse = { $name } refuses
event-fold = { $name } folds
event-trick = { $name } takes the trick
event-trick-spoiled = The trick is spoiled
event-hand = ⭐ { $name } wins the hand (+{ $count })
event-hand-spoiled = Three spoiled tricks: no score
prompt-lead-card = Lead a card.
prompt-beat = On the table: { $card }. Play a card.
prompt-raise = They want to play this hand for { $stake } points. Accept or refuse?
prompt-remainder = They want this hand to decide the game. Accept or refuse?
prompt-redeal = They ask for new cards for both. Accept or refuse?

## Pop-ups

warning-remainder = If it's accepted, whoever wins this hand wins the game.
warning-accept-remainder = If you accept, whoever wins this hand wins the game.
warning-fold = If you fold, you lose this hand.
warning-fold-game = If you fold, you lose the game.
warning-refuse-game = If you refuse, you lose the game.
illegal-already_played = You've played that card already.
illegal-must_answer = Answer first: accept or refuse.
illegal-nothing_to_answer = There's nothing to answer. Play a card.
illegal-redeal_not_allowed = Only the non-dealer may ask, once, as the hand's first move.
illegal-remainder_stands = The whole game is at stake: no more raising.
illegal-already_requested = You've raised already. Now play a card.
illegal-must_alternate = At this table nobody raises twice in a row.
illegal-top_stake = The stake can't go above 12.

## Each is shown once, in a first solo game

lesson-truc-goal = The higher card takes the trick, and two tricks win the hand. Careful: the seven is best, then the eight.
lesson-raise = A raise makes the hand worth more. Whoever refuses loses it at the old stake. Bluffing is allowed!
lesson-spoiled = Equal cards spoil a trick. The first trick that isn't spoiled then decides the hand.
lesson-remainder = “My remainder” is all in: if accepted, that hand decides the game.
lesson-redeal = The non-dealer may ask for new cards at the start. If the dealer agrees, both get them.

## Command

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

rules-truc-3 =
    <b>Raising: “Two more!”</b>
    Before each of your cards you may ask to raise the stake: { $ladder }. If your rival refuses, you score the old stake. { $alternate ->
        [yes] You can't raise twice in a row.
       *[no] You may raise with every card.
    }
    <i>For example: you hold a nine, a ten and a jack, you raise, and they refuse: a point for you.</i>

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

stat-games-won = Games won: { $won } of { $count }
stat-hands-won = Hands won: { $won } of { $count }
stat-streak = Winning streak: { $count } (best: { $best })
stat-raises = Raises made: { $count } (accepted: { $accepted })
stat-raises-taken = Raises you accepted: { $count }
stat-bluffs = Bluffs that worked: { $worked } of { $count } 🤫
chart-won = Won
chart-lost = Lost
result-won = 🏆 Won
result-lost = Lost

## Typed moves, separated by commas

typed-raise = raise, two more
typed-remainder = my remainder, remainder
typed-redeal = redeal
typed-accept = accept, yes
typed-refuse = refuse, no
typed-fold = fold

## Drawn in pictures, where room is tight

picture-stake = At stake
picture-stake-asked = Play for { $stake }?
picture-whole-game = Game
picture-spoiled = Spoiled
picture-call-raise = Two more!
picture-call-remainder = My remainder!
picture-call-redeal = Redeal?
picture-last-hand = Previous hand
picture-folded = Folded
picture-refused = Refused
picture-no-points = No points
picture-weakest = lowest
picture-strongest = highest
picture-winner = Winner
picture-loser = Loser

## The board's picture. Two short lines, which read as one.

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
