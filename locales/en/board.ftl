## The lobby

# In a heading, where a group has several. $number: 2.
table-number = table { $number }
# In a heading. $number: 3.
game-number = game { $number }
solo = solo
friendly = friendly
nameless = Player
# Data, not prose: twelve short names, separated by a comma and a space.
bot-names = Wolf, Fox, Bear, Rabbit, Owl, Hedgehog, Deer, Boar, Eagle, Frog, Pony, Mole
seat-free = <i>free</i>
# Under the people in a large lobby. $count: 5.
seats-free = <i>Free seats: { $count }</i>
# The lobby's last line. $host: “Ane”, who opened the table.
lobby-call = Host: { $host }. Tap Join to sit down. On Start, bots take the free seats.
# The same, where nobody who reads it can join. $host: “Ane”.
lobby-no-join = Host: { $host }. Tap Start to deal.
# The lobby's last line. $host: “Ane”, who challenges. $name: “Ben”.
lobby-challenge = ⚔️ { $host } challenges { $name }! Tap Join to accept, or Leave to decline.
lobby-friendly = 🤝 No clock, no points, and hints for all.
lobby-rated = ⭐ This table plays for points.
turned-rated = ⭐ The next game is for points, with a clock.
# Somebody at a friendly table has asked to play for points. $names: “Ben and Cris”.
yet-to-agree = ⭐ Play for points? Yet to agree: { $names }
# The same in one line, where room is short. $count: 9.
yet-to-agree-brief = ⭐ For points? Votes missing: { $count }
button-join = 🪑 Join
button-leave = 🚪 Leave
button-start = ▶️ Start
# A button between ➖ and ➕, of about 11 characters. $count: 4.
button-seats = { $count } seats
button-friendly = 🤝 Friendly
button-rated = ⭐ Play for points
button-stay-friendly = 🤝 No, stay friendly
button-relieve = 🤖 Let a bot play

## The board

# On a board, and in pop-ups (200 characters with the hand). $name: “Ane”.
turn = Turn: { $name }
# On a game's first board, to call its players. $names: “Ane, Ben and Cris”.
board-dealt = 🃏 { $names }, the cards are dealt!
board-shared = These buttons are the same for everyone.
board-first-round = To see your hand, tap My cards.
your-turn = Your turn!
# To the player on turn, also in a pop-up (200 characters with the hand). $label: “Pass”, as its button says.
no-play = You have nothing to play. Tap { $label }.
passing-for-you = ⏩ You have nothing to play, so I'll pass for you.
passed-for-you = ⏩ Last turn you had nothing to play, so I passed for you.
pass-is-queued = ⏩ You'll pass on your turn.
your-cards = Your cards:
# In a pop-up (200 characters with the hand). $moves: “7 7, Two kings”, as their buttons say.
you-can-play = You can play: { $moves }
no-cards = none
# On a board. $names: “Ane and Ben”, who joined in mid-game.
waiting = ⏭ Waiting for the next game: { $names }
new-settings = ⚙️ New in this game:
# In the folded history, under the latest lines and above the older ones.
earlier = Earlier:
# In the history. $name: “Ane”. $cards: “5 5”, “Two kings” or “7♥”.
event-play = { $name }: { $cards }
# A button's name inside a sentence. $label: “Pass”.
quoted = “{ $label }”
# The bot, in the history. $name: “Ane”.
notice-timed-out = ⌛ { $name } ran out of time, so I moved for them.
# On a board, while players are away. $name: “Ane” or “Ane and Ben”. $count: how many, as 2.
notice-minded =
    { $count ->
        [one] 💤 A bot is standing in for { $name }. Any tap takes the seat back.
       *[other] 💤 Bots are standing in for { $name }. Any tap takes a seat back.
    }
notice-minded-brief = 💤 To come back, tap any button.
# In the history. $name: “Ane”.
notice-back = 👋 { $name } is back.
# In a friendly game's history. $name: “Ane”, whose idle seat the others gave to a bot.
notice-relieved = 💤 A bot took over for { $name }.
# In the history. $name: “Ane”.
notice-left = 🚪 { $name } left; a bot has the seat.
# In the history. $name: “Ane”.
notice-left-out = 🪑 { $name } didn't ask for another game, and gives up the seat.
# In the history. $name: “Ane”.
notice-took-over = 🪑 { $name } took a bot's seat.
# In the lobby. $name: “Ben”, who was challenged.
notice-declined = 🙅 { $name } declined the challenge. The seat is free.
button-hand = My cards
button-panel = My panel
button-join-short = Join
button-resume = ▶️ Resume
button-stop = ⏹ Stop
button-again = 🔁 Play again
button-hint = 💡 Hint
button-hint-short = Hint
button-live = 📲 Live table
button-live-short = 📲 Live
button-live-icon = 📲
button-confirm = ✅ Confirm
button-cancel = ↩️ Cancel

## Pauses and endings

game-over = finished
game-weakened = The hard bots could not go on, so normal ones finished this game. It counts as a game against normal bots.
game-weakened-friendly = The hard bots could not go on, so normal ones finished this game.
tally = Today's tally
# After a place, from the second game on: how often they came first or last. $tally: “🏆 2”.
tally-beside = today: { $tally }
# Under a finished game. $name: “Ane”, the first to tap Play again.
rematch-call = 🔁 { $name } wants another game.
rematch-how = Tap Play again within half a minute.
rematch-slow = To be dealt in, tap Play again.
# Under a finished game, and in a pop-up (200 characters). $names: “Ben and Cris”.
rematch-waiting = ⏳ Waiting for: { $names }
# Under a finished game, and in a pop-up (200 characters). $name: “Ane”, who is spoken to.
rematch-overdue = 🤖 { $name }: to play with bots in place of the others, tap Play again once more.
rematch-rated = It will be for points.
paused-quiet = ⏸ Everyone has gone quiet, so the game is paused. Tap Resume, or it will close and everyone still in will lose.
paused-friendly = ⏸ Everyone has gone quiet, so the game is paused. Tap Resume.
paused-unreachable = ⏸ I couldn't write here, so the game is paused. Tap Resume.
paused-mended = ⏸ A fault held this table up, but the game is as you left it. Tap Resume when you are all here.
closed-expired = The table closed because nobody started.
closed-stopped = The table is closed.
closed-shelved = You've put the game away, at no cost. You'll get the same cards next time.
closed-conceded = The table is closed. Whoever stopped the game takes last place.
closed-deserted = The table is closed: nobody is playing any more.
closed-unreachable = The table closed because I couldn't write here. If a player blocked or removed me, they take last place.
closed-mended = The table closed because nobody resumed the game. Only the places already decided count.

## Other screens

left-out = The next game has started without you. To come back, tap Play again.
left-out-for-good = The next game has started without you, and there is no seat left.
panel-waiting = On your turn, your moves will be here.
panel-idle = You hold no cards at this table now.
typed-which = Which one?
table-is-parked = ⚠️ I've run into a fault, so this table is waiting. No clock is running, and the game will go on by itself once that is mended.
