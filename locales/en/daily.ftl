# Data, not prose: the command's spelling.
command-daily = daily
command-daily-about = The game of the day
daily = Game of the day
daily-about = The same cards and rivals for everyone. One try, with no hints.
daily-finish-first = This is yesterday's game, and it still counts. Finish it, or give it up with /stop. Then you can play today's: /daily
daily-once = You have played this game already.
daily-no-hints = There are no hints in the game of the day.
ask-stop-daily = This is your only try at this game, and stopping ends your streak. Stop it?
# The reader's result. $place: “👑 President”.
daily-you = You: { $place }
daily-gave-up = 🏳️ Gave up
# Under the reader's result. $place: “🧻 Kaka”, which is the bot's result, not theirs.
daily-hard-ahead = 🤖 Hard bot: { $place }. You did better!
# Under the reader's result. $place: “🧻 Kaka”, which is the bot's result, not theirs.
daily-hard-level = 🤖 Hard bot: { $place }. A tie!
# Under the reader's result. $place: “🧻 Kaka”, which is the bot's result, not theirs.
daily-hard-behind = 🤖 Hard bot: { $place }. It did better.
# Numbers of people. $behind: 3, whom the reader is behind; $level: 1; $ahead: 5, whom the reader is ahead of.
daily-others = 👥 Ahead of you: { $behind } · level: { $level } · behind: { $ahead }
daily-first = 👥 Nobody else has finished yet.
# Under the reader's result. $days: 4, played in a row.
daily-streak = { $days ->
    [one] 🔥 Streak: 1 day
   *[other] 🔥 Streak: { $days } days
}
daily-no-streak = 🔥 Finish the next one to start a streak.
# Under the reader's result. $time: a countdown, such as “in 5 hours” or “5 h”.
daily-next = ⏳ Next game: { $time }
daily-next-ready = 📅 Today's game is ready: /daily
daily-nobody = No results from this group yet today.
# Ends a group's list of results. $count: 7, the people left out.
daily-more = …and { $count } more
button-daily = ▶️ Play in private
daily-only-kept = You have tried today's game. All I keep on you is a scrambled code made from your Telegram id, until midnight.
daily-stays = You have tried today's game, so I keep a scrambled code made from your Telegram id until midnight.
