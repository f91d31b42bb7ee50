private-privacy = You can see, export and erase your data in the private chat.
privacy-kept =
    <b>If you play, this is what I keep:</b>
    • your Telegram id and first name
    • your settings
    • your games: where, when, cards and moves
    • your ratings, statistics, achievements, championships and honours
    • the groups whose next table you asked to hear of
    • your streak in the deal of the day, and the groups where you asked for it
    Once I have answered, I do not keep your messages, phone number or username.
    If you are banned and erase your data, I keep only a keyed hash of your Telegram id, while the ban lasts.
    If you erase it after trying the deal of the day, I keep such a hash until midnight.
privacy-banned = 🚫 You are banned, and do not show on any leaderboard.
privacy-ban-stays = Erasing does not lift your ban. While it lasts, I keep a keyed hash of your Telegram id.
privacy-only-ban = You are banned. All I keep on you is a keyed hash of your Telegram id, while the ban lasts.
privacy-only-hashes = All I keep on you is keyed hashes of your Telegram id.
privacy-erased-banned = Your data is erased.
privacy-nothing = I have no data on you.
privacy-listed = 👀 You show on your groups' leaderboards.
privacy-exporting = Getting your data ready…
privacy-export = Here is everything I keep on you.
privacy-file-name = my-data.json
privacy-erase-question =
    ⚠️ <b>Erase all your data?</b>
    Your name, settings, ratings, statistics, achievements, championships and solo games will be gone for good. You will leave every table and give up any game in progress.
    Others keep their games, without your name. Messages already in chats stay there.
privacy-erasing = Erasing your data…
privacy-erased = Your data is erased. If you play again, you start afresh.
button-export = 📦 Send me my data
button-erase = 🗑 Erase my data
