### The live table. Its text is plain, with no HTML.

live-connecting = Connecting…
live-reconnecting = No connection. Trying again…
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
live-watching = You're watching. To play, tap Join in the group.
live-minded = 💤 A bot is standing in for you.

## Said at a seat, or across the table

live-three-of-coins = three of coins
live-two-of-coins = two of coins
live-tax = Tax
live-skip = Skipped!
live-out = I'm out!
live-stranded = Stuck with the two!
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

farewell-forged = Open the live table from its button in Telegram.
farewell-expired = This page has been open for a day. Close it and tap Live table in the chat again, or play on there.
farewell-outsider = This table is for its players and their group. To play, send the bot /play.
farewell-unconfirmed = Telegram didn't confirm that you're in this group. Tap Join there, and open the table again once you have cards.
farewell-no-table = You're not at any table. To play, send the bot /play.
farewell-too-many = You have too many live tables open. Close one, and this one will connect.
farewell-bad-request = I didn't understand this page. Close it and open it again.
