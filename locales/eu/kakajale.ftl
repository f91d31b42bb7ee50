game-kakajale = Kakajale
about-kakajale = Geratu kartarik gabe besteak baino lehen. Azkena Kakajalea da!
rank-jack = Txota
rank-knight = Zaldia
rank-king = Erregea
title-president = Presidentea
title-vice-president = Presidenteordea
title-herria = Herria
title-kaka = Kaka
title-kakajale = Kakajalea
button-pass = Paso

## The board

cards = { $count } karta
seat-finished = { $place }. postua
event-plost = { $name }: { $cards } 💥 Plost!
event-pass = { $name }: paso
event-skip = { $name }: txanda galdu du
event-lead = 🧹 Mahaia garbi. { $name } hasten da
event-out = 🏁 { $name } kartarik gabe geratu da
event-stranded = 💩 { $name }: biko urrea azkena, azken postua
event-tax = 💰 Zerga: { $poor } ⇄ { $rich }, { $count } karta
prompt-open = Hasi 3🪙 botata, bakarrik edo beste 3ekin.
prompt-lead = Mahaia hutsik: bota nahi duzuna.
prompt-follow = Mahaian: { $top }. Berdindu edo gainditu.

## Pop-ups

tax-news = 💰 Zerga. Emandakoa: { $paid }. Jasotakoa: { $received }
ask-count = { $rank }×{ $count } daukazu. Sakatu berriro denak botatzeko, edo aukeratu zenbat (×1, ×2…).
warning-strands-two = Biko urrea bakarrik geratuko zaizu, eta harekin amaitzen duena azkena da.
illegal-must_open_with_threes = Partida hiruko urreak hasten du: bota 3ak.
illegal-leader_cannot_pass = Zu hasten zara: ezin duzu paso egin.
illegal-wrong_count = Karta kopuru bera behar da.
illegal-too_low = Baxuegia da.
illegal-not_enough_cards = Ez daukazu nahikoa.
illegal-count_is_set = Sakatu karta bat edo «Paso».
illegal-pick_rank_first = Lehenik sakatu karta, eta gero zenbat.

## Each is shown once, in a first solo game

lesson-kakajale-goal = Bota mahaian adina karta, berdinak edo altuagoak. 3a da baxuena; Erregearen gainetik, 1a eta 2a.
lesson-three-of-coins = Hiruko urrea (3🪙) duenak hasten du partida, karta horrekin.
lesson-plost = Plost: mahaiko karta bera botaz gero, hurrengo jokalariak txanda galtzen du.
lesson-two-of-coins = Biko urreak (2🪙), bakarrik, edozer jaten du eta mahaia garbitzen du. Ez gorde azkenerako: azken postua da!
lesson-tax = Zerga: Kakajaleak bere bi karta onenak ematen dizkio Presidenteari, haren bi txarrenen truke. Kakak eta Presidenteordeak, bana.
