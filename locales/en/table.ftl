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
notice-timed-out = ⌛ { $name } ran out of time, so I moved for them.
notice-minded =
    { $count ->
        [one] 💤 A bot is standing in for { $name }. Any tap takes the seat back.
       *[other] 💤 Bots are standing in for { $name }. Any tap takes a seat back.
    }
notice-back = 👋 { $name } is back.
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

## Answers to taps and commands

joined = You have a seat.
joined-waiting = You'll be dealt into the next game.
took-over = You've taken a bot's seat.
left = You've left the table.
left-out = The next game has started without you. To come back, tap Play again.
welcome-back = Welcome back!
too-late = The game has moved on.
pass-queued = ⏩ You'll pass on your turn, unless the table is cleared first. To take it back, tap a card.
pass-unqueued = You won't pass. Wait for your turn.
tap-again = Sure? Tap again to confirm.
tap-confirm = Tap Confirm to go ahead.
hinted-no-gain = After a hint, your rating can fall but not rise.
hint-solo-only = Hints are for solo games.
hand-button = Tap to see your cards. Only you will see them.
which-table = Which table?
ask-leave = If you leave now you take last place, and a bot gets your seat. Leave?
ask-stop-solo = If you stop now, the game counts as a loss. Stop it?
ask-stop-losing = This ends the game for everyone, and you take last place. Stop it?
ask-stop-outsider = This ends the game for everyone. Only the places already decided count. Stop it?
ask-stop-parked = If you wait, the game may go on. If you stop it, it counts for nobody. Stop it?
tap-as-yourself = Tap the button, so that I know who you are.
solo-resumed = You already have this game going. To give it up: /stop
live-invitation = At the live table you hold your cards, and see every move as it is made.
panel-opening = 🖐 Getting your panel ready…
panel-opened = Your panel is below. If you don't see it, tap again to get it in private.
panel-waiting = Wait for your turn.
panel-idle = You hold no cards at this table now.
panel-sent = Your panel is in our private chat.
panel-busy = The group is busy; your panel will come with a later tap.
typed-which = Which one?
typed-unknown = I didn't understand that move. Tap a button, or type what it says.

## Why not

not-seated = You're not at this table. To play, tap Join on the group's board.
not-your-question = That question is for someone else.
not-seated-anywhere = You're not at any table. To play: /play
already-seated = You already have a seat here.
waiting-for-deal = You're waiting for the next game; you'll get cards then.
table-full = The table is full. Open another: /play
seat-reserved = This seat is for the one challenged. Open another table: /play
seats-range = This game is for { $least } to { $most } players.
seats-taken = Those seats are taken.
already-dealt = The next game has been dealt already. To see it: /table
stop-not-allowed = Only the host or an admin can end the table. To leave it yourself: /leave
stop-in-group = You can only end that table from its group. To leave it yourself: /leave
not-in-group = You're no longer in that group, so you've lost your seat.
group-tables-full = This group has { $count } tables going, the most it can. Join one: /table
too-many-tables = You're hosting { $count } tables, the most one can. End one first: /stop
too-many-tables-here = You're at { $count } tables in this group, the most one can. To leave one: /leave
table-is-lobby = The game hasn't started yet.
table-is-playing = The game has started already.
table-is-paused = The game is paused.
table-is-over = The game is over. Tap Play again for another.
table-is-closed = This table is closed. To open another: /play
table-unknown = This table no longer exists. To open another: /play
table-is-parked = ⚠️ I've run into a fault, so this table is waiting. No clock is running, and the game will go on by itself once that is mended.
illegal-not_your_turn = It's not your turn.
illegal-not_in_hand = You don't hold that card.
illegal-unknown_move = That isn't a move in this game.
illegal-not_dealt = The cards aren't dealt yet.
illegal-game_over = The game is over.
cancelled = Nothing was played.
