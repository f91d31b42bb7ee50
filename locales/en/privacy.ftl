private-privacy = You can see, export and erase your data in the private chat.
privacy-kept =
    <b>If you play, this is what I keep:</b>
    • your Telegram id and first name
    • your settings, alerts and groups
    • your games: where, when, cards and moves
    • your ratings, statistics, achievements, championships and honours
    I don't keep your messages, phone number or username.
# Folded under privacy-kept.
privacy-details =
    I hold a message only until I have answered it.
    I keep your streak in the game of the day, and the groups where you asked for it.
    If you are banned and erase your data, I keep only a scrambled code made from your Telegram id, while the ban lasts.
    If you erase it after playing the game of the day, I keep such a code until midnight.
privacy-banned = 🚫 You are banned, and do not show on any leaderboard.
privacy-ban-stays = Erasing does not lift your ban. While it lasts, I keep a scrambled code made from your Telegram id.
privacy-only-ban = You are banned. All I keep on you is a scrambled code made from your Telegram id, while the ban lasts.
privacy-only-hashes = All I keep on you is scrambled codes made from your Telegram id.
privacy-erased-banned = Your data is erased.
privacy-nothing = I have no data on you.
privacy-listed = 👀 You show on your groups' leaderboards.
privacy-exporting = Getting your data ready…
privacy-export = Here is everything I keep on you.
# Data, not prose: a file's name.
privacy-file-name = my-data.json
privacy-erase-question =
    ⚠️ <b>Erase all your data?</b>
    Your name, settings, ratings, statistics, achievements, championships and solo games will be gone for good. You will leave every table and give up any game in progress.
    Others keep their games, without your name. Messages already in chats stay there.
privacy-erasing = Erasing your data…
privacy-erased = Your data is erased. If you play again, you start afresh.
button-export = 📦 Send me my data
button-erase = 🗑 Erase my data
