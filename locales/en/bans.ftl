banned-player = 🚫 This bot's host has banned you, so you cannot play. You can still see, export and erase your data with /{ command-privacy } in the private chat.
banned-group = 🚫 This bot's host has banned this group. Its tables are closed, and I will not answer here any more.
