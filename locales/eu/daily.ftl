command-daily = gaurkoa
command-daily-about = Eguneko partida
daily = Eguneko partida
daily-about = Karta eta aurkari berak denontzat. Saiakera bakarra, aholkurik gabe.
daily-finish-first = Atzoko partida da hau, eta oraindik balio du. Amaitu, edo utzi: /gelditu. Gero, gaurkoa jokatzeko: /gaurkoa
daily-once = Partida honetako saiakera egin duzu jada.
daily-no-hints = Eguneko partidan ez dago aholkurik.
ask-stop-daily = Partida honetako saiakera bakarra duzu, eta gelditzen baduzu bolada galduko duzu. Gelditu nahi duzu?
daily-you = Zu: { $place }
daily-gave-up = 🏳️ Utzita
daily-hard-ahead = 🤖 Bot zaila gainditu duzu: { $place }
daily-hard-level = 🤖 Bot zaila berdindu duzu: { $place }
daily-hard-behind = 🤖 Bot zailak hobeto egin du: { $place }
daily-others = 👥 Besteak: { $behind } hobeto, { $level } berdin, { $ahead } okerrago
daily-first = 👥 Beste inork ez du amaitu oraindik.
daily-streak = { $days ->
    [one] 🔥 Bolada: egun bat
   *[other] 🔥 Bolada: { $days } egun
}
daily-no-streak = 🔥 Amaitu hurrengoa, bolada hasteko.
daily-next = ⏳ Hurrengo partida: { $time }
daily-next-ready = 📅 Gaurko partida prest dago: /gaurkoa
daily-nobody = Gaur ez dago talde honetako emaitzarik oraindik.
daily-more = …eta beste { $count }
button-daily = ▶️ Jokatu pribatuan
daily-only-kept = Gaurko partidan saiatu zara. Zure Telegram identifikatzailearen aztarna bat (gakodun hash bat) baino ez dut gordetzen, gauerdira arte.
daily-stays = Gaurko partidan saiatu zarenez, zure Telegram identifikatzailearen aztarna bat (gakodun hash bat) gordeko dut gauerdira arte.
