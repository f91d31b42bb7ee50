button-review = 🎓 Review
button-review-position = 🎞 Position { $number }
review-title = Review
review-working = Going over your moves…
review-not-yours = A review is for those who played that game, once it is over.
review-busy = I have too many games to go over. Try again in a minute.
review-too-many = That is a lot of reviews in a row. Try again in a minute.
review-no-choices = You had no decision to make in this game, so there is nothing to review.
review-nothing = ✅ Nothing to correct: I found no move of yours that was clearly worse than another.
review-no-praise = 👍 Your other decisions ({ $count }) showed no clear mistake.
review-basis = I judge by what you could know at the time, not by how the cards fell.
review-mistake = You chose { $poor }. Better: { $good }
review-well-done = 👍 Well played: { $good }, rather than { $poor }
review-played-out = No simple rule says why, but over many ways that the other cards could lie, { $good } came out ahead.
live-review = To review your moves, tap “🎓 Review” in the chat.

## Kakajale

review-kakajale-cost = On average, your move costs about { $tenths ->
    [2] a fifth of a place
    [3] a third of a place
    [5] half a place
    [7] two thirds of a place
    [10] one place
    [15] a place and a half
   *[other] two places or more
}.
review-kakajale-strands_coins = After { $poor } only the two of coins is left, and whoever ends on it comes last.
review-kakajale-goes_out = { $good } empties your hand there and then.
review-kakajale-then_out = { $coins ->
    [0] Nobody can answer { $good }
   *[1] Only the two of coins can answer { $good }
}, so you lead next and go out with { $last }.
review-kakajale-runs_out = { $coins ->
    [0] Nobody can answer { $good }
   *[1] Only the two of coins can answer { $good }
}, and the same goes for the rest of your hand if you keep { $last } for last. You can run out without losing the lead.
review-kakajale-coins_on_lead = The two of coins is for winning the lead, and you have the lead already. You will need it again for your { $sets } other ranks.
review-kakajale-coins_too_soon = The two of coins wins the lead whenever you like, but only once. With { $sets } other ranks still to get rid of, it is worth more later.
review-kakajale-blocks = A rival has only { $cards ->
    [one] one card
   *[other] { $cards } cards
} left, and might go out on { $poor }. They have too few to follow { $good }.
review-kakajale-leaves_some = { $good } gets rid of them all at once. What { $poor } leaves behind needs a turn of its own.
review-kakajale-breaks_set = { $poor } breaks up your { $set }, which is harder to follow whole and goes in a single turn.
review-kakajale-spends_high = { $poor } is among the best left (higher cards: { $above } of the { $unseen } that the others hold). Keep it to win the lead later: you have { $lower ->
    [one] a lower card
   *[other] { $lower } lower cards
} to get rid of.
review-kakajale-keeps_lead = { $coins ->
    [0] Nobody can answer { $good }
   *[1] Only the two of coins can answer { $good }
}, so you get rid of it and still have the lead. { $poor } may give the lead away.
review-kakajale-wins_lead = { $coins ->
    [0] Nobody can answer { $good }
   *[1] Only the two of coins can answer { $good }
}, so it wins you the lead, and with it a way out for your { $lowest }.
review-kakajale-plost = { $good } is a plost: it is the lowest rank that can go here, and the next player loses their turn.
review-kakajale-low_first = { $good } is harder to get rid of: the others hold { $unseen } cards, with { $above } above it and { $fewer } above { $poor }. Keep the higher one to win the lead.
review-kakajale-no_time = A rival has only { $cards ->
    [one] one card
   *[other] { $cards } cards
} left, so there is little time to wait. { $good } brings you closer to going out.
review-kakajale-sheds = { $good } is unlikely to win a round later (higher cards: { $above } of the { $unseen } that the others hold), so take the chance to get rid of it.
review-kakajale-fights = { $good } fights for the lead (higher cards: { $above } of the { $unseen } that the others hold), and the lead is the easiest way out for your { $lowest }.
review-kakajale-keeps_some = This rank is strong (higher cards: { $above } of the { $unseen } that the others hold). { $good } keeps some of it back, to fight for the lead again.
review-kakajale-comes_back = After leading { $good } you can fight to win the lead back with { $guard }. After { $poor } you have no answer that high.
review-kakajale-more_cards = { $good } gets rid of more cards, and a rival needs { $cards } of a kind to follow it.
review-kakajale-keeps_best = { $poor } is the best that you have. Without it, you would be fighting for the lead with nothing above { $next }.
review-kakajale-harder_to_follow = { $good } is harder to follow: the others hold { $unseen } cards, with { $above } above it and { $more } above { $poor }.
review-kakajale-last_card = A rival has only one card left. Fewer cards would take them out on { $good } ({ $fewer }) than on { $poor } ({ $more }).

## Le Truc

button-play-on = Play on
review-truc-cost = Your move loses about { $points } more games in every 100.
review-truc-chance = Against a random hand, your cards win { $chance }% of the time.
review-truc-cards = Against a random hand, you win { $chance }% of the time with { $good }, and { $less }% with { $poor }.
review-truc-gives_up_game = Giving up here loses the game on the spot, so playing on risks nothing. { review-truc-chance }
review-truc-worth_accepting = At this score, accepting pays if you win the hand about { $needed }% of the time. { review-truc-chance }
review-truc-too_weak = At this score, accepting pays only if you win the hand about { $needed }% of the time. { review-truc-chance }
review-truc-rival_is_strong = At this score, accepting pays only if you win the hand about { $needed }% of the time. { review-truc-chance } But a rival who plays like this usually holds much better than that.
review-truc-folds = Folding gives the hand away for certain, and you can always refuse later if your rival raises. { review-truc-chance }
review-truc-poor_cards = { review-truc-chance } New ones would win about half the time.
review-truc-good_cards = { review-truc-chance } New ones would win only about half the time.
review-truc-last_chance = Losing this hand loses you the game anyway, so asking for more risks nothing.
review-truc-stake_is_enough = This hand would win you the game as it stands, so asking for more only helps your rival.
review-truc-risks_game = { review-truc-chance } A rival mostly accepts the remainder with very good cards, and then the whole game is at stake.
review-truc-scares_off = { review-truc-chance } The remainder tends to scare a rival off, and cards this good should make them pay instead.
review-truc-risks_points = { review-truc-chance } A bluff has its place, but here it wins too little to risk { $stake } points on.
review-truc-bluff = A sound bluff. { review-truc-chance } But your rival cannot see them, and may give up.
review-truc-strong_cards = { review-truc-chance } Asking for more makes your rival pay or give up.
review-truc-must_take = You cannot afford to lose this trick, so lead high. { review-truc-cards }
review-truc-better_lead = The order of your cards matters. { review-truc-cards }
review-truc-wins_cheaply = { $good } is enough to take the trick, and keeps { $poor } for later. { review-truc-cards }
review-truc-takes_trick = { $good } takes the trick, and { $poor } does not. { review-truc-cards }
review-truc-spoils = { $good } spoils the trick. { review-truc-cards }
review-truc-loses_cheaply = Both cards lose this trick, so give up the lower. { review-truc-cards }
review-truc-saves_card = It pays to let this trick go, and keep { $poor }. { review-truc-cards }
