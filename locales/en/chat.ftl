## Greetings and help

language-name = English
language-offer = 🌐 Prefer English? Tap “English”.
welcome = Hello! I deal two card games:
welcome-group = Pick a game to open a table. Bots fill the empty seats.
welcome-private = Pick a game to play against the bots, or add me to your friends' group.
pick-game = What shall we play?
pick-game-anonymous = I can't tell who you are: you wrote anonymously or as a channel. Tap a game to sit down as yourself.
no-table = There is no game going on here. Shall we start one?
rules-index = 📖 Which game's rules?
help =
    <b>How to play</b>
    In a group: open a table, friends tap Join, then Start. “My cards” shows your hand to you alone; “My panel” keeps it under the board, as buttons.
    In the private chat you play against the bots, with no clock.
not-understood = I didn't understand that. To play: /play. All commands: /help.
language-private = Which language shall I speak to you?
language-group =
    👥 The group's language (admins choose it)
    👤 Your own, for your pop-ups and private messages
language-set = English from now on.
private-settings = Your own settings are in the private chat.
button-private = 🔒 Open in private
button-add = 👥 Add to a group
button-rules = 📖 Rules
button-games = 🎲 Games
button-rank = 📊 My rank
button-back = ↩️ Back

## Commands: each spelling works in every language

command-play = play
# Data: other spellings that are understood, separated by commas.
command-play-also = play
command-play-about = Pick a game
command-table = table
command-table-about = Bring the board to the bottom
command-hand = hand
command-hand-about = My cards, privately
command-leave = leave
command-leave-about = Hand my seat to a bot (mid-game: last place)
command-stop = stop
command-stop-about = End the table
command-rank = my_rank
command-rank-about = My rank and statistics
command-ranking = ranking
command-ranking-about = This group's leaderboard
command-rules = rules
command-rules-about = The rules, with examples
command-language = language
command-language-about = Change the language
command-settings = settings
command-settings-about = Settings and house rules
command-privacy = privacy
command-privacy-about = My data: see, export, erase
command-help = help
command-help-about = Help

## When something cannot be done

try-again = I couldn't save that. Try again in a moment.
no-answer = Telegram didn't answer me. Try again in a moment.
fault = Something went wrong on my side. Try again.
slow-down = That's too fast. Wait a few seconds.
button-unknown = That button doesn't work here. To start afresh: /play
admins-only = Only the group's admins can change this.

## Units

seconds = { $count } s
minutes = { $count } min
hours = { $count } h
# Ends a list of names. $first: “Ane, Ben”; $last: “Cris”.
list-and = { $first } and { $last }
# The same before the sound “i”, where Spanish differs. $first: “Ane, Ben”; $last: “Iker”.
list-and-i = { $first } and { $last }
language-set-own = Your pop-ups will be in English. Admins choose the group's language.
demo-group = Card night
