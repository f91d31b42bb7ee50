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
# The help page must stay under 1,024 characters, with the commands and their descriptions.
help = How to play
help-group = Open a table, wait for your friends to tap Join, and tap Start. Only you can see your cards.
help-private = Pick a game to play against the bots, with no clock. To play with friends, add me to your group.
help-more = More commands
# Pop-ups (200 characters), after a tap in a group whose answer only the tapper sees.
quiet-sent = 👇 It's below, for you alone. If you can't see it, ask me in the private chat.
quiet-busy = This group is busy. Tap again in a moment.
not-understood = I didn't understand that. To play: /play. All commands: /help.
language-private = Which language shall I speak to you?
language-group =
    👥 The group's language (admins choose it)
    👤 Your own, for your pop-ups and private messages
language-set = English from now on.
language-set-own = Your pop-ups will be in English. Admins choose the group's language.
private-settings = Your own settings are in the private chat.
button-private = 🔒 Open in private
button-add = 👥 Add to a group
button-rules = 📖 Rules
button-games = 🎲 Games
button-rank = 📊 My rank
button-back = ↩️ Back

## Commands: each spelling works in every language
## Data: `command-NAME` is what a player types, of a-z, 0-9 and _ only. Its `-about` is prose.

command-play = play
# Data: other spellings that are understood, separated by commas.
command-play-also = play
command-play-about = Pick a game
command-table = table
command-table-about = Show the table again
command-hand = hand
command-hand-about = My cards, privately
command-leave = leave
command-leave-about = Leave the table
command-stop = stop
command-stop-about = End the table
command-rank = my_rank
command-rank-about = My results
command-ranking = ranking
command-ranking-about = The group's leaderboard
command-rules = rules
command-rules-about = The rules, with examples
command-language = language
command-language-about = Change the language
command-settings = settings
command-settings-about = Settings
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

# A length of time, on a button or beside a clock. $count: 30.
seconds = { $count } s
# A length of time, on a button or beside a clock. $count: 5.
minutes = { $count } min
# A length of time, on a button or beside a clock. $count: 8.
hours = { $count } h
# Ends a list of names. $first: “Ane, Ben”; $last: “Cris”.
list-and = { $first } and { $last }
# The same before the sound “i”, where Spanish differs. $first: “Ane, Ben”; $last: “Iker”.
list-and-i = { $first } and { $last }

## Other words

demo-group = Card night
