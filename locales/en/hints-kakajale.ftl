### Why a hint suggests its move. Each follows the move in a pop-up, so keep it under 120 characters.

hint-kakajale-end_on_coins = You have only the two of coins left: play it now or later, you will come last.
hint-kakajale-only_move = You have no other move.
hint-kakajale-go_out = This play empties your hand.
hint-kakajale-coins_in_time = Don't get left with only the two of coins: finishing with it puts you last.
hint-kakajale-run_out = This should win you the lead, and from there you can run out of cards.
hint-kakajale-block_rival = A rival has few cards left, so make it hard for them to follow.
hint-kakajale-lead_low = The lead is your best chance to get rid of low cards.
hint-kakajale-shed_low = You get rid of cards cheaply, without breaking up a set.
hint-kakajale-take_lead = It is time to spend your high cards and win the lead.
hint-kakajale-split_low = This set is too low to win a round, so get rid of one of its cards while you can.
hint-kakajale-keep_sets = Playing would break up a set that is worth more whole.
hint-kakajale-save_high = Keep your high cards: you will need them later to win the lead.
hint-kakajale-keep_lead = Your rivals will probably not follow this, so you should lead again.
hint-kakajale-lead_middle = Lead a middling rank now: your lowest cards can wait.
hint-kakajale-skip_next = Plost! Matching the rank on the table skips the next player.
hint-kakajale-split_to_follow = It is worth breaking up a set to stay in this round.
