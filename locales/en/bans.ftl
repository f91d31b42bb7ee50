banned-player = 🚫 Whoever runs this bot has banned you, so you cannot play. You can still see, export and erase your data with /{ command-privacy } in the private chat.
banned-group = 🚫 Whoever runs this bot has banned this group. Its tables are closed, and I will not answer here any more.
