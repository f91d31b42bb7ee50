## The lobby

table-number = table { $number }
game-number = game { $number }
solo = solo
nameless = Player
bot-names = Wolf, Fox, Bear, Rabbit, Owl, Hedgehog, Deer, Boar, Eagle, Frog, Pony, Mole
seat-free = <i>free</i>
lobby-call = Host: { $host }. Tap Join to sit down. On Start, bots take the free seats.
lobby-challenge = ⚔️ { $host } challenges { $name }! Tap Join to accept, or Leave to decline.
button-join = 🪑 Join
button-leave = 🚪 Leave
button-start = ▶️ Start
button-seats = { $count } seats
button-friendly = 🤝 Friendly
button-rated = ⭐ Play for points
button-relieve = 🤖 Let a bot play

## The board

turn = Turn: { $name }
board-dealt = 🃏 { $names }, the cards are dealt!
board-first-round = These buttons are the same for everyone. To see your hand, tap My cards.
your-turn = Your turn!
no-play = You have nothing to play. Tap Pass.
passing-for-you = ⏩ You have nothing to play, so I'll pass for you.
passed-for-you = ⏩ Last turn you had nothing to play, so I passed for you.
pass-is-queued = ⏩ You'll pass on your turn.
your-cards = Your cards:
you-can-play = You can play: { $moves }
no-cards = none
waiting = ⏭ Waiting for the next game: { $names }
new-settings = ⚙️ New in this game:
event-play = { $name }: { $cards }
quoted = “{ $label }”
notice-timed-out = ⌛ { $name } ran out of time, so I moved for them.
notice-minded =
    { $count ->
        [one] 💤 A bot is standing in for { $name }. Any tap takes the seat back.
       *[other] 💤 Bots are standing in for { $name }. Any tap takes a seat back.
    }
notice-back = 👋 { $name } is back.
# In a friendly game's history. $name: “Ane”, whose idle seat the others gave to a bot.
notice-relieved = 💤 A bot took over for { $name }.
notice-left = 🚪 { $name } left; a bot has the seat.
notice-left-out = 🪑 { $name } didn't ask for another game, and gives up the seat.
notice-took-over = 🪑 { $name } took a bot's seat.
notice-declined = 🙅 { $name } declined the challenge. The seat is free.
button-hand = My cards
button-panel = My panel
button-join-short = Join
button-resume = ▶️ Resume
button-stop = ⏹ Stop
button-again = 🔁 Play again
button-hint = 💡 Hint
button-live = 📲 Live table
button-live-short = 📲 Live table
button-live-icon = 📲
button-confirm = ✅ Confirm
button-cancel = ↩️ Cancel

## Pauses and endings

game-over = finished
game-weakened = The hard bots could not go on, so normal ones finished this game. It counts as one against normal.
tally = Today's tally
rematch-call = 🔁 { $name } wants another game.
rematch-called = { $names }: whoever taps Play again within half a minute is dealt in. Bots take the other seats.
rematch-called-slow = { $names }: whoever taps Play again is dealt in.
rematch-waiting = ⏳ Waiting for: { $names }
rematch-overdue = 🤖 { $name }: to play with bots in place of the others, tap Play again once more. The game is rated.
paused-quiet = ⏸ Everyone has gone quiet, so the game is paused. Tap Resume, or it will close and everyone still in will lose.
paused-unreachable = ⏸ I couldn't write here, so the game is paused. Tap Resume.
paused-mended = ⏸ A fault held this table up, but the game is as you left it. Tap Resume when you are all here.
closed-expired = The table closed because nobody started.
closed-stopped = The table is closed.
closed-shelved = You've put the game away, at no cost. You'll get the same cards next time.
closed-conceded = The table is closed. Whoever stopped the game takes last place.
closed-deserted = The table is closed: nobody is playing any more.
closed-unreachable = The table closed because I couldn't write here. A player who shut me out takes last place.
closed-mended = The table closed because nobody resumed the game. Only the places already decided count.

## Other screens

left-out = The next game has started without you. To come back, tap Play again.
panel-waiting = Wait for your turn.
panel-idle = You hold no cards at this table now.
typed-which = Which one?
table-is-parked = ⚠️ I've run into a fault, so this table is waiting. No clock is running, and the game will go on by itself once that is mended.
