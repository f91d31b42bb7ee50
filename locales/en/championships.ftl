## Opening and signing up

# Data, not prose: the command's spelling.
command-championship = tournament
command-championship-about = Hold a championship
championship = Championship
championship-pick = 🏅 A championship! The winner gets the txapela. Which game?
# In the choice of game, and on the sign-up. $least: 4; $most: 32.
championship-knockout = A knockout for { $least } to { $most } players.
# In the choice of game. $least: 2; $most: 12.
championship-evening = An evening of several games for { $least } to { $most } players, with points by place.
# On the sign-up, and as a pop-up (200 characters). $count: 3, 5, 7 or 10.
championship-deals = An evening of { $count } games.
# Folded, on the sign-up. $wait: “5 min”.
championship-knockout-rules =
    One game to a match: whoever loses is out. You play in your private chat with me (here, if you haven't opened it), and the final is played here.
    When I call you, you have { $wait } to turn up, or you're out.
# Folded, on the sign-up. $wait: “5 min”; $count: 2.
championship-evening-rules =
    Last place is worth 1 point, and each place above it 1 more.
    When I call you, you have { $wait } to turn up. If a bot plays a game for you, you get no points for it. After { $count } such games in a row, you're out.
# Above the names on the sign-up. $count: 3; $most: 12.
championship-entrants = Signed up: { $count } of { $most }
championship-join = Tap Join to sign up.
# On the sign-up, above its countdown. $name: “Ane”, the organiser.
championship-call = { $name } or an admin must start it before time runs out.
championship-entered = You're signed up.
# A pop-up (200 characters). $button: “Play in private”, as the group's message has it.
championship-entered-unreachable = You're signed up. Tap “{ $button }” too, or your matches will have to queue for a table in the group.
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
match-call = Time to play! Tap “I'm here” in time, or you're out of the championship.
match-call-in-chat = To play, tap “I'm here” in the chat.
match-next-in-chat = The winner's next match is called in the chat, not here.
match-next-deal-soon = The next game follows by itself.
match-misses = You're also out if you miss two turns in a row.
match-ready = Good. I'll deal when everyone is here.
# Under a knockout match. $name: “Ane”, its winner; $round: “Semi-finals”.
match-through = 🏅 { $name } goes through. Next: { $round }.
match-call-next = I'll call that match when both its players are known.
match-final-next = The final is played in the group.
# On a closed table. $names: “Ane and Ben”, who did not turn up or gave up; $count: 2, how many they are.
match-forfeit =
    { $count ->
        [one] 🏳️ { $names } forfeits.
       *[other] 🏳️ { $names } forfeit.
    }
match-next-deal = Next game:
# Above an evening's points. $number: 2, the games played; $count: 5, the games in all.
standings-after = Standings after { $number } of { $count }
button-ready = ✋ I'm here
button-next-deal = ▶️ Deal now
ask-forfeit = If you leave now you're out of the championship, and lose any game that you're in. Leave?
closed-forfeited = The table is closed: too few players are left.

## The end

# In the group. $name: “Ane”.
championship-won = 🎉 { $name } wins the txapela!
# Under the champion's name, speaking of them. $mark: 🏅.
championship-mark = Their name carries { $mark } here until the next champion.
championship-no-champion = It has ended with no champion: too many forfeited.
championship-cancelled = The championship has been called off.
championship-expired = The championship is off: nobody started it in time.
ask-call-off = Call off the championship?
ask-call-off-running = This ends the championship with no champion, and stops its games. If you're in one, you lose it. Call it off?
# A line of a group's honours. $game: “Le Truc”; $name: “Ane”; $players: 8.
honour-championship = { $game }: 🏅 { $name } · championship of { $players }
picture-champion = Champion

## Why not

championship-in-groups = For a championship, send /tournament in your group.
championship-one-at-a-time = This group has a championship already. Here it is.
championship-over = That championship is over. To hold another: /tournament
championship-started = The championship has started already.
championship-entered-already = You're signed up already.
championship-not-in = You're not in this championship.
# A pop-up (200 characters). $count: 32.
championship-full = The championship is full: it takes at most { $count } players.
# On the sign-up, and as a pop-up (200 characters). $count: 4.
championship-too-few = It takes at least { $count } players.
championship-organiser-only = Only the organiser or an admin can do that.
# A pop-up (200 characters). $count: 5.
too-many-championships = You can be in at most { $count } championships. Finish or leave one first.
match-not-open = This table belongs to a championship. To open your own: /play
match-not-yours = This championship table is for its own players. To open yours: /play
match-over = This table has played all its games. To open another: /play
match-no-stopping = This table belongs to a championship. To call that off, send /tournament in the group.
