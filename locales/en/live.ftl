### The live table. Its text is plain, with no HTML.

live-connecting = Connecting…
live-reconnecting = No connection. Trying again…
live-no-connection = The live table can't connect. Try playing with the buttons in the chat.
live-to-chat = Back to the chat
live-too-old = This browser is too old for the live table. Close it, and play with the chat's buttons.
live-seats = Players
live-pile = On the table
live-hand = Your cards
live-you = you
live-away = away
live-choose = Choose a card
live-play = Play
live-back = Back
live-pass-ahead = Pass on my turn
live-shouts = Say something
live-help = Rules and history
live-history = History
live-close = Close
live-dealing = Dealing…
# Above the trick that decided a hand of Le Truc: during the next hand, and on the podium.
live-previous-hand = Previous hand
live-last-hand = Last hand
live-watching = You're watching.
live-watching-join = You're watching. To play, tap Join in the group.
live-start-in-chat = To start the game, tap Start in the chat.
live-minded = 💤 A bot is standing in for you.

## The player's other tables. A call stands above its table's name, on a button 20 characters wide.

live-other-tables = Your other tables
live-call-turn = 🔔 Your turn elsewhere
live-call-match = 🔔 Your match is ready
live-call-again = 🔁 Another game?
live-call-paused = ⏸ Paused

## Said at a seat, or across the table

live-three-of-coins = three of coins
live-two-of-coins = two of coins
live-tax = Tax
live-skip = Skipped!
live-out = Finished!
live-stranded = I'm the Kakajale!
live-dealer = Dealer
live-says-redeal = Redeal?
live-says-accept = I accept
live-says-refuse = I refuse
live-says-fold = I fold

## Table calls

shout-plost = Plost!
shout-well-played = Well played!
shout-ouch = Ouch!
shout-hurry = Come on!
shout-enjoy = Tuck in!
shout-good-game = Good game!
shout-bluff = That's a bluff!
shout-dare = I dare you!

## Why a page is turned away

# After the reason why a table has closed.
live-play-another = To play again, send the bot /play.
farewell-forged = Open the live table from its button in Telegram.
farewell-expired = This page has been open for a day. Close it and tap 📲 in the chat again, or play on there.
farewell-outsider = This table is for its players and their group. To play, send the bot /play.
farewell-unconfirmed = Telegram didn't confirm that you're in this group, so you can't watch here. Follow the game in the chat.
farewell-unconfirmed-join = Telegram didn't confirm that you're in this group. Tap Join there, and open the table again once you have cards.
farewell-no-table = You're not at any table. To play, send the bot /play.
farewell-too-many = You have too many live tables open. Close one, and this one will connect.
farewell-full = Too many people are using the live table just now. Play with the buttons in the chat.
farewell-bad-request = I didn't understand this page. Close it and open it again.
