command-daily = daily
command-daily-about = The deal of the day
daily = Deal of the day
daily-about = The same cards and rivals for everyone. One try, with no hints.
daily-finish-first = This is yesterday's deal, and it still counts. Finish it, or give it up with /stop. Then /daily deals today's.
daily-once = You have had your try at this deal.
daily-no-hints = There are no hints in the deal of the day.
ask-stop-daily = This is your only try at this deal, and stopping ends your streak. Stop it?
daily-you = You: { $place }
daily-gave-up = 🏳️ Gave up
daily-hard-ahead = 🤖 You beat the hard bot: { $place }
daily-hard-level = 🤖 You matched the hard bot: { $place }
daily-hard-behind = 🤖 The hard bot did better: { $place }
daily-others = 👥 Others: { $behind } better, { $level } the same, { $ahead } worse
daily-first = 👥 Nobody else has finished yet.
daily-streak = { $days ->
    [one] 🔥 Streak: 1 day
   *[other] 🔥 Streak: { $days } days
}
daily-no-streak = 🔥 Finish the next one to start a streak.
daily-next = ⏳ Next deal: { $time }
daily-next-ready = 📅 Today's deal is ready: /daily
daily-nobody = No results from this group yet today.
daily-more = …and { $count } more
button-daily = ▶️ Play in private
daily-only-kept = You have tried today's deal. All I keep on you is a keyed hash of your Telegram id, until midnight.
daily-stays = You have tried today's deal, so I keep a keyed hash of your Telegram id until midnight.
