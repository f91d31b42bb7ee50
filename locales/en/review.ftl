### A review of one player's moves, which the bot sends them in private.
### Each comment has a verdict, the position, and then one reason.

button-review = 🎓 Review
# A button, two to a row. $number is the comment's (1 to 4), not the move's.
button-review-position = 🎞 Position { $number }
review-title = Review
review-working = Going over your moves…
review-not-yours = A review is for those who played that game, once it is over.
review-busy = I have too many games to go over. Try again in a minute.
review-too-many = That is a lot of reviews in a row. Try again in a minute.
review-no-choices = You had no decision to make in this game, so there is nothing to review.
review-nothing = ✅ Nothing to correct: I saw no clear mistake in your moves.
# After the mistakes, when no move stood out as good. $count is a number of decisions (7).
review-no-praise = 👍 Your other decisions ({ $count }) showed no clear mistake.
review-basis = I judge by what you could know at the time, not by how the cards fell.
# A comment's first line. $poor (“Pass”) and $good (“King”) are spelt as their buttons are.
review-mistake = Your move: { $poor }. Better: { $good }
# A comment's first line. $good (“King”) and $poor (“Pass”) are spelt as their buttons are.
review-well-done = 👍 Well played: { $good }, rather than { $poor }
# Before a mistake's reason. $size is small, middling or big.
review-cost = { $size ->
    [small] A small slip.
    [big] A big mistake.
   *[middling] A mistake.
}
# In place of a reason. $good is the better move, spelt as its button is (“Pass”).
review-played-out = No simple rule says why, but this does better more often: { $good }.
live-review = To review your moves, tap “🎓 Review” in the chat.

## Kakajale's reasons
## A play is named in lower case, and may be one card or several, so no verb should agree with it.
## Only a reason's first letter is made a capital.

# The start of four reasons. $good is the better play (“two kings”).
# $plost is 1 if it skips the only rival, and $coins is 1 if a rival has the two of coins.
review-kakajale-unanswered = { $plost ->
    [1] Playing { $good } is a plost, and skips your only rival.
   *[0] { $coins ->
        [0] Nobody can answer { $good }.
       *[1] Only the two of coins can answer { $good }.
    }
}
# $poor is the worse play (“a five”).
review-kakajale-strands_coins = After { $poor } you have only the two of coins left. Whoever ends on it comes last.
# $good is the better play (“two kings”).
review-kakajale-goes_out = Playing { $good } empties your hand there and then.
# $last is the play to end on (“a jack”).
review-kakajale-then_out = { review-kakajale-unanswered } Then you lead, and go out with { $last }.
# $last is the play to end on (“a jack”).
review-kakajale-runs_out = { review-kakajale-unanswered } Then you can probably play all your cards in a row, if you keep { $last } for last.
# $sets is how many ranks are left in the hand (4).
review-kakajale-coins_on_lead = The two of coins wins the lead, and you have the lead already. Keep it for later: you have { $sets } other sets to play.
# $sets is how many ranks are left in the hand (4).
review-kakajale-coins_too_soon = The two of coins clears the table whenever you like, but only once. Keep it for later: you have { $sets } other sets to play.
# $cards is what the rival holds (1), $poor is the worse play (“a five”), and $good the better (“two kings”).
review-kakajale-blocks = A rival has only { $cards ->
    [one] one card
   *[other] { $cards } cards
} left. After { $poor } they might finish. They have too few to follow { $good }.
# $good is the better play (“two kings”), and $poor is the worse play (“a five”).
review-kakajale-leaves_some = Playing { $good } gets rid of them all at once. After { $poor } you need another turn for the rest.
# $set is all of that rank in the hand (“three sixes”), and $poor is the worse play (“a five”).
review-kakajale-breaks_set = You have { $set }, and playing { $poor } splits them up. Together they are harder to follow.
# $poor is the worse play (“a five”).
review-kakajale-spends_high = Few cards are left that beat { $poor }. Keep your high cards to win the lead later.
review-kakajale-keeps_lead = { review-kakajale-unanswered } You get rid of cards and lead again.
# $lowest is the hand's lowest cards (“two fours”).
review-kakajale-wins_lead = { review-kakajale-unanswered } Then you lead, and can get rid of { $lowest }.
# $good is the better play (“two kings”).
review-kakajale-plost = Playing { $good } is a plost: the next player loses their turn.
# $good is the better play (“two kings”), and $poor is the worse play (“a five”).
review-kakajale-low_first = Low cards are harder to get rid of. Play { $good } first, and keep { $poor } for later.
# $cards is what the rival holds (2), and $good is the better play (“two kings”).
review-kakajale-no_time = A rival has only { $cards ->
    [one] one card
   *[other] { $cards } cards
} left. There is no time to wait: play { $good }.
# $good is the better play (“two kings”).
review-kakajale-sheds = You are unlikely to win a round later with { $good }. Take this chance to play.
# $good is the better play (“two kings”), and $lowest is the hand's lowest cards (“two fours”).
review-kakajale-fights = With { $good } you may win the round. Then you lead, and can get rid of { $lowest }.
# $good is the better play (“two kings”).
review-kakajale-keeps_some = These are strong cards. Play only { $good }, and keep the rest to win another round.
# $good is the better play (“two kings”), and $guard is a high play still in the hand (“two aces”).
review-kakajale-comes_back = If you lead { $good }, you can win the lead back with { $guard }.
# $good is the better play (“two kings”).
review-kakajale-more_cards = Playing { $good } gets rid of more cards.
# $poor is the worse play (“a five”), and $next is the best that would be left (“a knight”).
review-kakajale-keeps_best = Keep your best cards. After { $poor } you have nothing higher than { $next }.
# $good is the better play (“two kings”), and $poor is the worse play (“a five”).
review-kakajale-harder_to_follow = It is harder to follow { $good } than { $poor }.
# $good is the better card (“a king”) and $poor the worse (“a five”). $fewer (2) and $more (9) are numbers of cards.
review-kakajale-last_card = A rival has only one card left. Cards that would let them finish: { $fewer } after { $good }, { $more } after { $poor }.

## Le Truc's reasons
## A card is named in lower case. No reason has more than one percentage.

button-play-on = Play on
# The start of several reasons. $chance is a percentage (72).
review-truc-chance = From here, your cards win { $chance }% of the time.
review-truc-gives_up_game = Giving up here loses the game. Playing on risks nothing.
review-truc-worth_accepting = { review-truc-chance } At this score, that is enough to accept.
review-truc-too_weak = { review-truc-chance } At this score, that is too little to accept.
review-truc-rival_is_strong = A rival who plays like this usually has good cards. At this score, it does not pay to accept.
review-truc-folds = Folding gives the hand away. If your rival raises later, you can still refuse.
review-truc-poor_cards = { review-truc-chance } New ones would probably be better.
review-truc-good_cards = { review-truc-chance } New ones would probably be worse.
review-truc-last_chance = If you lose this hand, you lose the game anyway. Asking for more risks nothing.
review-truc-stake_is_enough = This hand is already enough to win you the game. Asking for more only helps your rival.
review-truc-risks_game = A rival usually accepts “My remainder” only with very good cards. Then the whole game is at stake.
review-truc-scares_off = “My remainder” tends to scare a rival off. With cards this good, win your points a few at a time.
# $stake is the points asked for (4).
review-truc-risks_points = Here a bluff is not worth risking { $stake } points on.
review-truc-bluff = This is a good moment to bluff. Your rival cannot see your cards, and may give up.
review-truc-strong_cards = { review-truc-chance } If you ask for more, your rival must risk more or give up.
review-truc-must_take = You cannot afford to lose this trick. Lead high.
# $good is the better card (“a king”).
review-truc-better_lead = The order of your cards matters. You win more often if you lead { $good }.
# $good is the better card (“a king”), and $poor is the worse card (“a nine”).
review-truc-wins_cheaply = You can take the trick with { $good }, and keep { $poor } for later.
# $good is the better card (“a king”), and $poor is the worse card (“a nine”).
review-truc-takes_trick = You take the trick with { $good }, but not with { $poor }.
# $good is the better card (“a king”).
review-truc-spoils = Playing { $good } spoils the trick, which suits you here.
review-truc-loses_cheaply = Both cards lose this trick. Give up the lower one.
# $poor is the worse card (“a nine”).
review-truc-saves_card = It pays to let this trick go, and keep { $poor }.
