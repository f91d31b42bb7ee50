game-truc = Le Truc
about-truc = Two players, three cards each and plenty of bluff. First to 12.
truc-order = Strength: 9 ‹ 10 ‹ J ‹ Q ‹ K ‹ A ‹ 8 ‹ 7
button-card = Card { $number }
button-raise = Raise
button-remainder = My remainder
button-redeal = Redeal
button-accept = Accept
button-refuse = Refuse
button-fold = Fold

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

lesson-truc-goal = The higher card takes the trick, and two tricks win the hand. Careful: 7 is best, then 8.
lesson-raise = A raise makes the hand worth more. Whoever refuses loses it at the old stake. Bluffing is allowed!
lesson-spoiled = Equal cards spoil a trick. Then the first trick that is taken decides the hand.
lesson-remainder = “My remainder” is all in: if accepted, that hand decides the game.
lesson-redeal = The non-dealer may ask for new cards at the start. If the dealer agrees, both get them.
