# Data, not prose: the command's spelling.
command-daily = gaurkoa
command-daily-about = Eguneko partida
daily = Eguneko partida
daily-about = Karta eta aurkari berak denentzat. Saiakera bakarra, aholkurik gabe.
daily-finish-first = Atzoko partida da hau, eta oraindik balio du. Amaitu, edo utzi: /gelditu. Gero, gaurkoa jokatzeko: /gaurkoa
daily-once = Partida hau jokatu duzu jada.
daily-no-hints = Eguneko partidan ez dago aholkurik.
ask-stop-daily = Partida honetako saiakera bakarra duzu, eta gelditzen baduzu bolada galduko duzu. Gelditu nahi duzu?
# The reader's result. $place: “👑 President”.
daily-you = Zu: { $place }
daily-gave-up = 🏳️ Utzita
# Under the reader's result. $place: “🧻 Kaka”, which is the bot's result, not theirs.
daily-hard-ahead = 🤖 Bot zaila: { $place }. Zuk hobeto!
# Under the reader's result. $place: “🧻 Kaka”, which is the bot's result, not theirs.
daily-hard-level = 🤖 Bot zaila: { $place }. Berdinketa!
# Under the reader's result. $place: “🧻 Kaka”, which is the bot's result, not theirs.
daily-hard-behind = 🤖 Bot zaila: { $place }. Hark hobeto.
# Numbers of people. $behind: 3, whom the reader is behind; $level: 1; $ahead: 5, whom the reader is ahead of.
daily-others = 👥 Zure aurretik: { $behind } · parean: { $level } · atzetik: { $ahead }
daily-first = 👥 Beste inork ez du amaitu oraindik.
# Under the reader's result. $days: 4, played in a row.
daily-streak = { $days ->
    [one] 🔥 Bolada: egun bat
   *[other] 🔥 Bolada: { $days } egun
}
daily-no-streak = 🔥 Amaitu hurrengoa, bolada hasteko.
# Under the reader's result. $time: a countdown, such as “in 5 hours” or “5 h”.
daily-next = ⏳ Hurrengo partida: { $time }
daily-next-ready = 📅 Gaurko partida prest dago: /gaurkoa
daily-nobody = Gaur ez dago talde honetako emaitzarik oraindik.
# Ends a group's list of results. $count: 7, the people left out.
daily-more = …eta beste { $count }
button-daily = ▶️ Jokatu pribatuan
daily-only-kept = Gaurko partidan saiatu zara. Zure Telegram identifikatzailearen aztarna bat baino ez dut gordetzen, gauerdira arte.
daily-stays = Gaurko partidan saiatu zarenez, zure Telegram identifikatzailearen aztarna bat gordeko dut gauerdira arte.
