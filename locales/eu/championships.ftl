## Opening and signing up

# Data, not prose: the command's spelling.
command-championship = txapelketa
command-championship-about = Antolatu txapelketa bat
championship = Txapelketa
championship-pick = 🏅 Txapelketa! Irabazleak txapela jantziko du. Zertan jokatuko dugu?
# In the choice of game, and on the sign-up. $least: 4; $most: 32.
championship-knockout = Kanporaketak, { $least }-{ $most } jokalarirentzat.
# In the choice of game. $least: 2; $most: 12.
championship-evening = Hainbat partidako saioa, { $least }-{ $most } jokalarirentzat. Postuaren araberako puntuak.
# On the sign-up, and as a pop-up (200 characters). $count: 3, 5, 7 or 10.
championship-deals = { $count } partidako saioa.
# Folded, on the sign-up. $wait: “5 min”.
championship-knockout-rules =
    Partida bakarra: galtzen duena kanpoan. Txat pribatuan jokatzen da (irekita ez baduzu, hemen), eta finala, hemen.
    Deitzen dizudanean, epe hau duzu agertzeko: { $wait }. Bestela, galdu egingo duzu.
# Folded, on the sign-up. $wait: “5 min”; $count: 2.
championship-evening-rules =
    Azken postuak puntu bat balio du, eta hortik gorako bakoitzak, bat gehiago.
    Deitzen dizudanean, epe hau duzu agertzeko: { $wait }. Bot batek zure ordez jokatutako partidak ez du punturik ematen. Horrelako { $count } partida jarraian izanez gero, kanpoan geratuko zara.
# Above the names on the sign-up. $count: 3; $most: 12.
championship-entrants = Izena emanda: { $count }/{ $most }
championship-join = Sakatu «Batu» izena emateko.
# On the sign-up, above its countdown. $name: “Ane”, the organiser.
championship-call = Antolatzaileak ({ $name }) edo administratzaile batek hasi behar du, epea amaitu aurretik.
championship-entered = Izena eman duzu.
# A pop-up (200 characters). $button: “Play in private”, as the group's message has it.
championship-entered-unreachable = Izena eman duzu. Sakatu «{ $button }» ere; bestela, zure partidek taldeko mahai baten zain egon beharko dute.
championship-private-ready = Txapelketako partidak hemen joka ditzakezu. Hurrengoa prest dagoenean idatziko dizut. Finala taldean jokatzen da.
championship-withdrawn = Txapelketa utzi duzu.
button-retire = 🚪 Irten
button-call-off = ✖️ Bertan behera
button-play-private = 🔒 Jokatu pribatuan

## Matches

round-of-32 = Final-hamaseirenak
round-of-16 = Final-zortzirenak
round-of-8 = Final-laurdenak
round-of-4 = Finalerdiak
round-of-2 = Finala
match-call = Jokatzeko ordua! Sakatu «Hemen nago». Garaiz sakatzen ez duena kanpoan geratuko da.
match-call-in-chat = Jokatzeko, sakatu «Hemen nago» txatean.
match-next-in-chat = Hurrengo kanporaketarako deia txatean egingo dut, ez hemen.
match-next-deal-soon = Hurrengo partida berez hasiko da.
match-misses = Bi txanda jarraian jokatu gabe uzten dituena ere kanpoan geratuko da.
match-ready = Ederki. Denak daudenean banatuko ditut kartak.
# Under a knockout match. $name: “Ane”, its winner; $round: “Semi-finals”.
match-through = 🏅 { $name } sailkatu da. Hurrengoa: { $round }.
match-call-next = Aurkaria nor den jakitean deituko diot.
match-final-next = Finala taldean jokatzen da.
# On a closed table. $names: “Ane and Ben”, who did not turn up or gave up; $count: 2, how many they are.
match-forfeit =
    { $count ->
        [one] 🏳️ { $names } kanpoan geratu da, ez jokatzeagatik.
       *[other] 🏳️ { $names } kanpoan geratu dira, ez jokatzeagatik.
    }
match-next-deal = Hurrengo partida:
# Above an evening's points. $number: 2, the games played; $count: 5, the games in all.
standings-after = Sailkapena ({ $number }/{ $count })
button-ready = ✋ Hemen nago
button-next-deal = ▶️ Banatu orain
ask-forfeit = Orain irtenez gero, txapelketatik kanpo geratuko zara, eta jokatzen ari zaren partida galduko duzu. Irten?
closed-forfeited = Mahaia itxi da: ez da nahikoa jokalari geratzen.

## The end

# In the group. $name: “Ane”.
championship-won = 🎉 Txapelduna: { $name }!
# Under the champion's name, speaking of them. $mark: 🏅.
championship-mark = Talde honetan { $mark } eramango du izenaren ondoan, beste norbaitek txapela irabazi arte.
championship-no-champion = Txapeldunik gabe amaitu da: jokalari gehiegik utzi dute.
championship-cancelled = Txapelketa bertan behera geratu da.
championship-expired = Ez da txapelketarik izango: inork ez du garaiz hasi.
ask-call-off = Txapelketa bertan behera utzi?
ask-call-off-running = Txapelketa txapeldunik gabe amaituko da, eta partidak geldituko dira. Jokatzen ari bazara, zure partida galduko duzu. Bertan behera utzi?
# A line of a group's honours. $game: “Le Truc”; $name: “Ane”; $players: 8.
honour-championship = { $game }: 🏅 { $name } · { $players } jokalariko txapelketa
picture-champion = Txapelduna

## Why not

championship-in-groups = Txapelketa bat antolatzeko, idatzi /txapelketa zure taldean.
championship-one-at-a-time = Talde honek badu txapelketa bat. Hemen duzu.
championship-over = Txapelketa hori amaitu da. Beste bat antolatzeko: /txapelketa
championship-started = Txapelketa hasita dago.
championship-entered-already = Izena emanda duzu jada.
championship-not-in = Ez zaude txapelketa honetan.
# A pop-up (200 characters). $count: 32.
championship-full = Txapelketa beteta dago: { $count } jokalari gehienez.
# On the sign-up, and as a pop-up (200 characters). $count: 4.
championship-too-few = Gutxienez { $count } jokalari behar dira.
championship-organiser-only = Antolatzaileak edo administratzaile batek bakarrik egin dezake hori.
# A pop-up (200 characters). $count: 5.
too-many-championships = Gehienez { $count } txapelketatan egon zaitezke. Amaitu edo utzi bat lehenik.
match-not-open = Mahai hau txapelketa batekoa da. Zeurea zabaltzeko: /jokatu
match-not-yours = Mahai hau txapelketako jokalarientzat da. Zeurea zabaltzeko: /jokatu
match-over = Mahai honek partida guztiak jokatu ditu. Beste bat zabaltzeko: /jokatu
match-no-stopping = Mahai hau txapelketa batekoa da. Txapelketa bertan behera uzteko, idatzi /txapelketa taldean.
