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

## Command

command-kakajale = kakajale
command-kakajale-about = Jokatu Kakajalean

## The rules

rules-kakajale-1 =
    <b>Helburua</b>
    Geratu kartarik gabe besteak baino lehen. Karta guztiak banatzen dira.

    <b>Kartak</b>
    { $packs ->
        [0] { $deck } kartako sorta bat (bi, zazpi jokalari edo gehiagorekin).
        [1] { $deck } kartako sorta bat.
       *[other] { $deck } kartako { $packs } sorta.
    } Baxuenetik altuenera:
    { $order }

    Hiruko urrea (3🪙) duenak hasten du partida: karta hori botatzen du, bakarrik edo beste 3 batzuekin.

rules-kakajale-2 =
    <b>Nola jokatu</b>
    Hasten denak balio bereko karta bat edo gehiago botatzen ditu. Besteek, txandaka, beste hainbeste bota behar dituzte, berdinak edo altuagoak, edo paso egin.

    <i>Adibidez: mahaian 5×2 badago, 5×2, 7×2 edo Erregea×2 bota dezakezu; 4×2 ez, ezta 7 bakar bat ere.</i>

    { $reentry ->
        [no] Paso egiten duenak ezin du berriro bota mahaia garbitu arte.
       *[yes] Paso egin arren, hurrengo txandan berriro bota dezakezu.
    } Beste inork botatzen ez badu, mahaia garbitzen da eta azkena bota duena hasten da.

rules-kakajale-3 =
    <b>Plost!</b>
    Mahaiko balio bera botaz gero, hurrengo jokalariak txanda galtzen du.
    <i>Adibidez: 6 baten gainean beste 6 bat.</i>

    <b>Biko urrea (2🪙)</b>
    Bakarrik botatzen da, edozeren gainean. Mahaia garbitzen du, eta zu hasten zara. Baina zure azken karta bada, azken postua da zurea!

    Norbait kartarik gabe geratzean ere mahaia garbitzen da, eta hurrengoa hasten da.

rules-kakajale-4 =
    <b>Tituluak</b>
    👑 Presidentea: lehena
    🎩 Presidenteordea: bigarrena
    👤 Herria: erdikoak
    🧻 Kaka: azkenaurrekoa
    💩 Kakajalea: azkena
    Hiru jokalarirekin: Presidentea, Herria eta Kakajalea.

    <b>Zerga</b>
    Hurrengo partidan, Kakajaleak bere bi karta onenak ematen dizkio Presidenteari, eta haren bi txarrenak jasotzen ditu. Kakak eta Presidenteordeak bana trukatzen dute.
    <i>Adibidez: 2🪙 eta 1 bat eman, 3 bat eta 4 bat jaso.</i>

## House rules

setting-deck = 👑 Sortako kartak
setting-deck-about = Kakajale. 40koak ez du 8, 9 eta 10ekorik; 48koak ez du 10ekorik.
setting-packs = 👑 Karta-sortak
setting-packs-about = Kakajale. Automatikoa: bat sei jokalarira arte, eta bi hortik gora.
setting-reentry = 👑 Paso egin ondoren bota
setting-reentry-about = Kakajale. Paso egin duenak berriro bota dezake mahaia garbitu aurretik?

## Statistics

stat-title = Oraingo titulua: { $title }
stat-titles = Tituluak: { $titles }
stat-presidency = Presidentetza luzeena: { rank-games }
stat-escapes = Kakajale izatetik ihesak: { $count }
stat-plosts = Egindako plostak: { $count }

## Typed moves, separated by commas

typed-pass = paso, pasatu
typed-two-of-coins = biko urrea, biko urre, 2 urrea
typed-three-of-coins = hiruko urrea, hiruko urre, 3 urrea
typed-count-1 = bat
typed-count-2 = bi
typed-count-3 = hiru
typed-count-4 = lau

## Drawn in pictures, where room is tight

picture-jack = Txota
picture-knight = Zaldia
picture-king = Erregea
picture-title-president = Presidentea
picture-title-vice-president = Presidenteordea
picture-title-herria = Herria
picture-title-kaka = Kaka
picture-title-kakajale = Kakajalea
picture-empty-table = Mahaia hutsik
picture-pass = paso
picture-skip = plost
picture-plost = Plost!
picture-enjoy-your-meal = On egin!
