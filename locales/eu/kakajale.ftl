game-kakajale = Kakajale
about-kakajale = Geratu kartarik gabe besteak baino lehen. Azkena Kakajalea da!
crib-kakajale =
    Hustu eskua. Bota mahaian dauden adina karta, berdinak edo altuagoak, edo egin paso.
    3 ‹ … ‹ Erregea ‹ 1 ‹ 2
    Berdinduz gero, hurrengoak txanda galtzen du.
    2🪙: dena jaten du, baina ez utzi azkenerako.
rank-jack = Txota
rank-knight = Zaldia
rank-king = Erregea
title-president = Presidentea
title-vice-president = Presidenteordea
title-herria = Herria
title-kaka = Kaka
title-kakajale = Kakajalea
button-pass = Paso
button-count =
    { $count ->
        [one] karta bat
       *[other] { $count } karta
    }
card-name-one = { $rank ->
    [3] hiruko bat
    [4] lauko bat
    [5] bosteko bat
    [6] seiko bat
    [7] zazpiko bat
    [8] zortziko bat
    [9] bederatziko bat
    [10] hamarreko bat
    [jack] txota bat
    [knight] zaldi bat
    [king] errege bat
    [1] bateko bat
   *[2] biko bat
}
card-name-several = { $count ->
    [2] bi
    [3] hiru
    [4] lau
    [5] bost
    [6] sei
    [7] zazpi
    [8] zortzi
    [9] bederatzi
    [10] hamar
    [11] hamaika
   *[12] hamabi
} { $rank ->
    [3] hiruko
    [4] lauko
    [5] bosteko
    [6] seiko
    [7] zazpiko
    [8] zortziko
    [9] bederatziko
    [10] hamarreko
    [jack] txota
    [knight] zaldi
    [king] errege
    [1] bateko
   *[2] biko
}
card-name-two-of-coins = biko urrea
card-name-three-of-coins = hiruko urrea

## The board

cards =
    { $count ->
        [one] karta bat
       *[other] { $count } karta
    }
seat-finished = { $place }. postua
event-plost = { $name }: { $cards } 💥 Plost!
event-pass = { $name }: paso
event-skip = { $name } txandarik gabe geratu da
event-lead = 🧹 Mahaia garbi. { $name } hasten da
event-out = 🏁 { $name } kartarik gabe geratu da
event-out-with = { $name }: { $cards } 🏁 Amaitu dut!
event-stranded = 💩 { $name } da Kakajalea: biko urrearekin amaitu du!
event-tax =
    { $count ->
        [one] 💰 Zerga: { $poor } ⇄ { $rich }, karta bana
       *[other] 💰 Zerga: { $poor } ⇄ { $rich }, bina karta
    }
prompt-open = Hasi hiruko urrearekin (3🪙).
prompt-lead = Mahaia hutsik: bota nahi duzuna.
prompt-follow = Mahaian: { $top }. Berdindu edo gainditu.

## Pop-ups

tax-news = 💰 Zerga. Emandakoa: { $paid }. Jasotakoa: { $received }
ask-count = { $cards }: sakatu berriro denak botatzeko, edo aukeratu zenbat.
warning-strands-two = Biko urrea bakarrik geratuko zaizu, eta harekin amaitzen duena azkena da.
illegal-must_open_with_threes = Partida hiruko urreak hasten du: bota hirukoak.
illegal-leader_cannot_pass = Zu hasten zara: ezin duzu paso egin.
illegal-wrong_count = Karta kopuru bera behar da.
illegal-too_low = Baxuegia da.
illegal-not_enough_cards = Ez daukazu nahikoa.
illegal-count_is_set = Sakatu karta bat edo «Paso».
illegal-pick_rank_first = Lehenik sakatu karta, eta gero zenbat.

## Each is shown once, in a first solo game

lesson-kakajale-goal = Geratu kartarik gabe besteak baino lehen. Bota mahaian dauden adina karta, balio berekoak edo altuagoak. Hirukoa da baxuena; erregearen gainetik, batekoa eta bikoa.
lesson-three-of-coins = Hiruko urrea (3🪙) duenak hasten du partida, karta horrekin.
lesson-plost = Plost: mahaiko kartaren balio bera botaz gero, hurrengo jokalariak txanda galtzen du.
lesson-two-of-coins = Biko urrea (2🪙) bera bakarrik botatzen da: edozer jaten du eta mahaia garbitzen du. Ez gorde azkenerako, Kakajalea izango zara eta!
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

    Hiruko urrea (3🪙) duenak hasten du partida: karta hori botatzen du, bakarrik edo hiruko gehiagorekin.

rules-kakajale-2 =
    <b>Nola jokatu</b>
    Hasten denak balio bereko karta bat edo gehiago botatzen ditu. Besteek, txandaka, beste hainbeste bota behar dituzte, balio berekoak edo altuagoak, edo paso egin.

    <i>Adibidez: mahaian bi bosteko (5 5) badaude, bi bosteko, bi zazpiko edo bi errege bota ditzakezu; bi lauko ez, ezta zazpiko bakar bat ere.</i>

    { $reentry ->
        [no] Paso egiten duenak ezin du berriro bota mahaia garbitu arte.
       *[yes] Paso egin arren, hurrengo txandan berriro bota dezakezu.
    } Beste inork botatzen ez badu, mahaia garbitzen da eta azkena bota duena hasten da.

rules-kakajale-3 =
    <b>Plost!</b>
    Mahaiko balio bera botaz gero, hurrengo jokalariak txanda galtzen du.
    <i>Adibidez: seiko baten gainean beste seiko bat.</i>

    <b>Biko urrea (2🪙)</b>
    Bera bakarrik botatzen da, edozeren gainean. Mahaia garbitzen du, eta zu hasten zara. Baina zure azken karta bada, Kakajalea izango zara!

    Norbait kartarik gabe geratzean ere mahaia garbitzen da, eta hurrengoa hasten da.

rules-kakajale-4 =
    <b>Tituluak</b>
    👑 Presidentea: lehena
    🎩 Presidenteordea: bigarrena
    👤 Herria: erdikoak
    🧻 Kaka: azken-aurrekoa
    💩 Kakajalea: azkena
    Hiru jokalarirekin: Presidentea, Herria eta Kakajalea.

    <b>Zerga</b>
    Hurrengo partidan, Kakajaleak bere bi karta onenak ematen dizkio Presidenteari, eta haren bi txarrenak jasotzen ditu. Kakak eta Presidenteordeak karta bana trukatzen dute.
    <i>Adibidez: biko urrea eta bateko bat eman; hiruko bat eta lauko bat jaso.</i>

## House rules

setting-deck = 👑 Sortako kartak
setting-deck-about = Kakajale. 40koa da ohikoa; 48koak zortzikoak eta bederatzikoak ere baditu; 52koak, hamarrekoak ere bai.
setting-packs = 👑 Karta-sortak
setting-packs-about = Kakajale. Automatikoa: sei jokalarira arte, sorta bat; hortik gora, bi.
setting-reentry = 👑 Paso egin ondoren bota
setting-reentry-about = Kakajale. Paso egin duenak berriro bota dezake mahaia garbitu aurretik?

## Statistics

stat-title = Oraingo titulua: { $title }
stat-titles = Tituluak: { $titles }
stat-presidency = Presidentetza luzeena: { rank-games }
stat-escapes = Kakajale postutik egindako ihesak: { $count }
stat-plosts = Egindako plostak: { $count }

## Typed moves, separated by commas

typed-pass = paso, pasatu, paso egin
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

## The board's picture. Two short lines, which read as one.

picture-play = Bota { $cards }
picture-or-higher = { $count ->
    [1] edo karta altuago bat
    [2] edo bikote altuago bat
    [3] edo hirukote altuago bat
   *[other] edo { $count } berdin, altuagoak
}
picture-or-two-of-coins = edo biko urrea
picture-opening = Hiruko urreak
picture-opening-how = hasten du partida
picture-lead-how = bota nahi duzuna
