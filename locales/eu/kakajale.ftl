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
# A set on a button or in a hand, where its faces would be too long. It gets a capital: “Two kings”.
set-label = { card-name-several }
title-president = Presidentea
title-vice-president = Presidenteordea
title-herria = Herria
title-kaka = Kaka
title-kakajale = Kakajalea
button-pass = Paso
# A button that says how many cards to lead, of about 9 characters. $count: 2.
button-count =
    { $count ->
        [one] karta bat
       *[other] { $count } karta
    }
# One card inside a sentence, as after “Play”. $rank: 3, or “king”.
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
# A set inside a sentence, and with a capital on a button. $count: 2. $rank: 5, or “king”.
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

# After a name on the board: how many they hold. $count: 7.
cards =
    { $count ->
        [one] karta bat
       *[other] { $count } karta
    }
# On the board: how many each player holds. $seats: “Ane 7 · Ben 5 · Cris 6”.
cards-left = Kartak: { $seats }
# After the name of someone who has finished. $place: 2.
seat-finished = { $place }. postua
# In the history. $name: “Ane”. $cards: “5 5” or “King”.
event-plost = { $name }: { $cards } 💥 Plost!
# In the history. $name: “Ane”, or “Ane and Ben”.
event-pass = { $name }: paso
# In the history. $name: “Ane”.
event-skip = { $name } txandarik gabe geratu da
# In the history. $name: “Ane”.
event-lead = 🧹 Mahaia garbi. { $name } hasten da
# In the history. $name: “Ane”.
event-out = 🏁 { $name } kartarik gabe geratu da
# In the history, as the player would say it. $name: “Ane”. $cards: “5 5”, their last.
event-out-with = { $name }: { $cards } 🏁 Amaitu dut!
# In the history. $name: “Ane”.
event-stranded = 💩 { $name } da Kakajalea: biko urrearekin amaitu du!
# In the history. $poor: “Ane”, who gives the best cards. $rich: “Ben”. $count: 1 or 2, each way.
event-tax =
    { $count ->
        [one] 💰 Zerga: { $poor } ⇄ { $rich }, karta bana
       *[other] 💰 Zerga: { $poor } ⇄ { $rich }, bina karta
    }
prompt-open = Hasi hiruko urrearekin (3🪙).
prompt-lead = Mahaia hutsik: bota nahi duzuna.
# To the player on turn, also in a pop-up (200 characters with the hand). $top: “5 5” or “King”.
prompt-follow = Mahaian: { $top }. Berdindu edo gainditu.

## Pop-ups

# To one player, also in a pop-up (200 characters with the hand). $paid: “an ace and the two of coins”.
# $received: “two threes”.
tax-news = 💰 Zerga. Emandakoa: { $paid }. Jasotakoa: { $received }
# In a pop-up (200 characters with the hand), after a tap on a card held several times. $cards: “5 5 5”.
ask-count = { $cards }: sakatu berriro denak botatzeko, edo aukeratu zenbat.
warning-strands-two = Biko urrea bakarrik geratuko zaizu, eta harekin amaitzen duena azkena da.
illegal-must_open_with_threes = Partida hiruko urreak hasten du: bota hirukoak.
illegal-leader_cannot_pass = Zu hasten zara: ezin duzu paso egin.
illegal-wrong_count = Karta kopuru bera behar da.
illegal-too_low = Baxuegia da.
illegal-not_enough_cards = Ez daukazu nahikoa.
illegal-count_is_set = Sakatu karta bat, edo egin paso.
illegal-pick_rank_first = Lehenik sakatu karta, eta gero zenbat.

## Each is shown once, in a first game. At most 125 characters, to share a pop-up with a hand.

lesson-kakajale-goal = Hustu eskua. Bota mahaian dauden adina karta, berdinak edo altuagoak. Hirukoa da baxuena; bikoa, altuena.
lesson-three-of-coins = Hiruko urrea (3🪙) duenak hasten du partida, karta horrekin.
lesson-plost = Plost: mahaiko kartaren balio bera botaz gero, hurrengo jokalariak txanda galtzen du.
lesson-two-of-coins = Biko urreak (2🪙) dena jaten du eta mahaia garbitzen du. Ez gorde azkenerako, Kakajalea izango zara eta!
lesson-tax = Zerga: Kakajaleak bi karta onenak ematen dizkio Presidenteari, bi txarrenen truke. Kakak, bakarra.

## Command

# Data, not prose: a command, in lower-case letters with no accents.
command-kakajale = kakajale
command-kakajale-about = Jokatu Kakajalean

## The rules

# A page of the rules. $packs: 1, or 0 for automatic. $deck: 40. $order: “3 ‹ 4 ‹ … ‹ King ‹ 1 ‹ 2”.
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

# A page of the rules. $reentry: “yes” or “no”, whether one may play after passing.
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
    Hirurekin: 👑, 👤 eta 💩.

    <b>Zerga</b>
    Hurrengo partidan, Kakajaleak bi karta onenak ematen dizkio Presidenteari, bi txarrenen truke. Kakak eta Presidenteordeak karta bana trukatzen dute.

## House rules

setting-deck = 👑 Sortako kartak
setting-deck-about = Kakajale. 40koa da ohikoa; 48koak zortzikoak eta bederatzikoak ere baditu; 52koak, hamarrekoak ere bai.
setting-packs = 👑 Karta-sortak
setting-packs-about = Kakajale. Automatikoa: sei jokalarira arte, sorta bat; hortik gora, bi.
setting-reentry = 👑 Paso egin ondoren bota
setting-reentry-about = Kakajale. Paso egin duenak berriro bota dezake mahaia garbitu aurretik?

## Statistics

# On a player's own page. $title: “👑 President”.
stat-title = Oraingo titulua: { $title }
# On a player's own page. $titles: “👑 3 · 💩 1”.
stat-titles = Tituluak: { $titles }
# On a player's own page. $count: 3, games in a row.
stat-presidency = Presidentetza luzeena: { rank-games }
# On a player's own page. $count: 3.
stat-escapes = Kakajale postutik egindako ihesak: { $count }
# On a player's own page. $count: 12.
stat-plosts = Egindako plostak: { $count }

## Data, not prose: the ways to type a move, separated by commas

typed-pass = paso, pasatu, paso egin
typed-two-of-coins = biko urrea, biko urre, 2 urrea
typed-three-of-coins = hiruko urrea, hiruko urre, 3 urrea
typed-count-1 = bat
typed-count-2 = bi
typed-count-3 = hiru
typed-count-4 = lau
typed-count-5 = bost
typed-count-6 = sei
typed-count-7 = zazpi
typed-count-8 = zortzi
typed-count-9 = bederatzi
typed-count-10 = hamar
typed-count-11 = hamaika
typed-count-12 = hamabi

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

# The picture's headline, of about 25 characters. $cards: “two fives”.
picture-play = Bota { $cards }
# Its second line. $count: 2, the cards to play.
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
