## Answers to taps and commands

joined = You have a seat.
joined-waiting = You'll be dealt into the next game.
took-over = You've taken a bot's seat.
took-over-rated = You've taken a bot's seat. This game earns you no points.
left = You've left the table.
welcome-back = Welcome back!
friendly-on = Friendly: no clock, no points, and hints for all.
friendly-off = Games here are now for points, with a clock.
friendly-asked = To play for points, everyone must tap that button.
relieved = A bot will play for them until they are back.
too-late = The game has moved on.
pass-queued = ⏩ You'll pass on your turn, unless the table is cleared first. To take it back, tap a card.
pass-unqueued = You won't pass after all.
tap-again = Sure? Tap again to confirm.
tap-confirm = Tap Confirm to go ahead.
hinted-no-gain = After a hint, your rating can fall but not rise.
hint-solo-only = Hints are for solo and friendly games.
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
panel-sent = Your panel is in our private chat.
panel-busy = The group is busy; your panel will come with a later tap.
# Once, in the pop-up that shows a hand (200 characters in all). $button: “My panel” or “📲”, in the group's language.
keep-in-sight = 📌 To keep your cards in sight, tap { $button }.
# Added to the answer to a tap (200 characters in all). $button: “My panel”, in the group's language.
panel-retired = ⚠️ Your panel fell behind. For a new one, tap { $button }.
typed-unknown = I didn't understand that move. Tap a button, or type what it says.
typed-tap-it = To open that, tap the button.
typed-tap-answer = To answer that, tap the button.

## Why not

not-seated = You're not at this table.
no-seat = You're not at this table, and it has no seat for you now.
not-your-question = That question is for someone else.
not-seated-anywhere = You're not at any table.
already-seated = You already have a seat here.
waiting-for-deal = You're waiting for the next game; you'll get cards then.
table-full = The table is full.
seat-reserved = This seat is for the one challenged.
# A pop-up in a lobby (200 characters). $least: 3; $most: 12.
seats-range = This game is for { $least } to { $most } players.
seats-taken = Those seats are taken.
no-longer-friendly = This table is no longer friendly: it plays for points.
friendly-fixed = This table can't be made friendly.
not-idle = There is nobody to wait for: the game is going on.
idle-is-you = It's your turn! Take your time: there is no clock.
already-dealt = The next game has been dealt already. To see it: /table
stop-not-allowed = Only the host or an admin can end the table. To leave it yourself: /leave
stop-not-yours = Only the host or an admin can end the table.
stop-in-group = You can only end that table from its group. To leave it yourself: /leave
not-in-group = You're no longer in that group, so you've lost your seat.
# A pop-up (200 characters) or a reply. $count: 3.
group-tables-full = A group can have at most { $count } tables going. Try again when a game ends.
# A pop-up (200 characters) or a reply. $count: 10.
too-many-tables = You can host at most { $count } tables. To see yours: /my_games
# A pop-up (200 characters) or a reply. $count: 3.
too-many-tables-here = You can be at no more than { $count } tables in a group. To leave one: /leave
table-is-lobby = The game hasn't started yet.
table-is-playing = The game has started already.
table-is-paused = The game is paused.
table-is-over = The game is over.
table-is-closed = This table is closed.
table-unknown = This table no longer exists.
illegal-not_your_turn = It's not your turn.
illegal-not_in_hand = You don't hold that card.
illegal-unknown_move = That isn't a move in this game.
illegal-not_dealt = The cards aren't dealt yet.
illegal-game_over = The game is over.
illegal-off_script = Not that one just yet.
cancelled = Nothing was played.
advice-play = To open a table: /play
advice-own-table = To see your own table: /table
# Follows a refusal, in a pop-up (200 characters in all). $button: “Join”, in the group's language.
advice-join = To play, tap { $button } in the group.
# Follows a refusal, in a pop-up (200 characters in all). $button: “Join”, in the group's language.
advice-join-rated = To sit down all the same, tap { $button } again.
