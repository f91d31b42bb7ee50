## Opening and signing up

command-championship = tournament
command-championship-about = Hold a championship
championship = Championship
championship-pick = 🏅 A championship! The winner gets the txapela. Which game?
championship-knockout = A knockout for { $least } to { $most } players.
championship-evening = An evening of several deals for { $least } to { $most } players, with points by place.
championship-deals = An evening of { $count } deals.
championship-knockout-rules =
    One game to a match, and seeds by rating. Matches are played side by side in your private chats with me, or here if one of you has none. The final is played here.
    When your match is called you have { $wait } to turn up, or you forfeit.
championship-evening-rules =
    Last place is worth 1 point, and each place above it 1 more. A tie goes to the most first places, then to the better place in the last deal.
    When the table is called you have { $wait } to turn up. A deal that a bot finishes or mostly plays for you is worth nothing, and { $count } in a row put you out.
championship-entrants = Signed up: { $count } of { $most }
championship-call = Tap Join to sign up. { $name } or an admin starts it before the time is up.
championship-entered = You're signed up.
championship-entered-unreachable = You're signed up. Tap “Play in private” too, or your matches will have to queue for a table in the group.
championship-private-ready = You can play your matches here. I'll write when the next one is called. The final is played in the group.
championship-withdrawn = You've left the championship.
button-retire = 🚪 Leave
button-call-off = ✖️ Call it off
button-play-private = 🔒 Play in private

## Matches

round-of-32 = Round of 32
round-of-16 = Round of 16
round-of-8 = Quarter-finals
round-of-4 = Semi-finals
round-of-2 = Final
match-call = Time to play! Tap “I'm here”. Whoever doesn't before the time is up forfeits.
match-call-in-chat = To play, tap “I'm here” in the chat.
match-next-in-chat = The winner's next match is called in the chat, not here.
match-next-deal-soon = The next deal follows by itself.
match-misses = Missing two turns in a row forfeits too.
match-ready = Good. I'll deal when everyone is here.
match-through = 🏅 { $name } goes through. Next: { $round }.
match-call-next = I'll call that match when both its players are known.
match-final-next = The final is played in the group.
match-forfeit =
    { $count ->
        [one] 🏳️ { $names } forfeits.
       *[other] 🏳️ { $names } forfeit.
    }
match-next-deal = Next deal:
standings-after = Standings after { $number } of { $count }
button-ready = ✋ I'm here
button-next-deal = ▶️ Deal now
ask-forfeit = If you leave now you're out of the championship, and lose any game that you're in. Leave?
closed-forfeited = The table is closed: too few players are left.

## The end

championship-won = 🎉 { $name } wins the txapela!
championship-mark = Their name carries { $mark } here until the next champion.
championship-no-champion = It has ended with no champion: too many forfeited.
championship-cancelled = The championship has been called off.
championship-expired = The championship is off: nobody started it in time.
ask-call-off = Call off the championship?
ask-call-off-running = This ends the championship with no champion, and stops its games. If you're in one, you lose it. Call it off?
honour-championship = { $game }: 🏅 { $name } · championship of { $players }
picture-champion = Champion

## Why not

championship-in-groups = Championships are held in groups. Send /tournament in yours.
championship-one-at-a-time = This group has a championship going, and holds one at a time.
championship-over = That championship is over. To hold another: /tournament
championship-started = The championship has started already.
championship-entered-already = You're signed up already.
championship-not-in = You're not in this championship.
championship-full = The championship is full: { $count } players is the most.
championship-too-few = It takes at least { $count } players.
championship-organiser-only = Only the organiser or an admin can do that.
too-many-championships = You're in { $count } championships, the most one can. Finish or leave one first.
match-not-open = This table belongs to a championship. To open your own: /play
match-not-yours = Only the players of this championship table can do that.
match-over = This table has played all its games. To open another: /play
match-no-stopping = This table belongs to a championship. To give up: /leave. To call it all off: /tournament, in the group.
