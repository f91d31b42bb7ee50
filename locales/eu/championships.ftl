## Opening and signing up

command-championship = txapelketa
command-championship-about = Antolatu txapelketa bat
championship = Txapelketa
championship-pick = 🏅 Txapelketa! Irabazleak txapela jantziko du. Zertan jokatuko dugu?
championship-knockout = Kanporaketak, { $least }-{ $most } jokalarirentzat.
championship-evening = Hainbat partidako saioa, { $least }-{ $most } jokalarirentzat. Postuaren araberako puntuak.
championship-deals = { $count } partidako saioa.
championship-knockout-rules =
    Kanporaketa bakoitza partida bakarrekoa da, eta zerrendaburuak puntuazioaren araberakoak. Aldi berean jokatzen dira, nirekin duzuen txat pribatuan, edo hemen, norbaitek ireki ez badu. Finala hemen jokatzen da.
    Deitzen dizudanean, epe hau duzu agertzeko: { $wait }. Bestela, galdu egingo duzu.
championship-evening-rules =
    Azken postuak puntu bat balio du, eta hortik gorako bakoitzak, bat gehiago. Berdinketan, lehen postu gehien dituenak irabazten du; bestela, azken partidan aurretik geratu denak.
    Deitzen dizudanean, epe hau duzu agertzeko: { $wait }. Bot batek zure ordez amaitutako edo gehienbat jokatutako partidak ez du punturik ematen, eta horrelako { $count } jarraian izanez gero, kanpoan geratuko zara.
championship-entrants = Izena emanda: { $count }/{ $most }
championship-call = Sakatu «Batu» izena emateko. Antolatzaileak ({ $name }) edo administratzaile batek hasi behar du, epea amaitu aurretik.
championship-entered = Izena eman duzu.
championship-entered-unreachable = Izena eman duzu. Sakatu «Jokatu pribatuan» ere; bestela, zure partidek taldeko mahai baten zain egon beharko dute.
championship-private-ready = Txapelketako partidak hemen joka ditzakezu. Hurrengoa prest dagoenean idatziko dizut. Finala taldean jokatzen da.
championship-withdrawn = Txapelketa utzi duzu.
button-retire = 🚪 Irten
button-call-off = ✖️ Bertan behera
button-play-private = 🔒 Jokatu pribatuan

## Matches

round-of-32 = Hamaseirenak
round-of-16 = Zortzirenak
round-of-8 = Final-laurdenak
round-of-4 = Finalerdiak
round-of-2 = Finala
match-call = Jokatzeko ordua! Sakatu «Hemen nago». Garaiz sakatzen ez duena kanpoan geratuko da.
match-call-in-chat = Jokatzeko, sakatu «Hemen nago» txatean.
match-next-in-chat = Hurrengo kanporaketarako deia txatean egingo dut, ez hemen.
match-next-deal-soon = Hurrengo partida berez hasiko da.
match-misses = Bi txanda jarraian jokatu gabe uzten dituena ere kanpoan geratuko da.
match-ready = Ederki. Denak daudenean banatuko ditut kartak.
match-through = 🏅 { $name } aurrera doa. Hurrengoa: { $round }.
match-call-next = Aurkaria nor den jakitean deituko diot.
match-final-next = Finala taldean jokatzen da.
match-forfeit =
    { $count ->
        [one] 🏳️ { $names } kanpoan geratu da, ez jokatzeagatik.
       *[other] 🏳️ { $names } kanpoan geratu dira, ez jokatzeagatik.
    }
match-next-deal = Hurrengo partida:
standings-after = Sailkapena ({ $number }/{ $count })
button-ready = ✋ Hemen nago
button-next-deal = ▶️ Banatu orain
ask-forfeit = Orain irtenez gero, txapelketatik kanpo geratuko zara, eta jokatzen ari zaren partida galduko duzu. Irten?
closed-forfeited = Mahaia itxi da: ez da nahikoa jokalari geratzen.

## The end

championship-won = 🎉 Txapelduna: { $name }!
championship-mark = Talde honetan { $mark } eramango du izenaren ondoan, hurrengo txapelduna izan arte.
championship-no-champion = Txapeldunik gabe amaitu da: jokalari gehiegik utzi dute.
championship-cancelled = Txapelketa bertan behera geratu da.
championship-expired = Ez da txapelketarik izango: inork ez du garaiz hasi.
ask-call-off = Txapelketa bertan behera utzi?
ask-call-off-running = Txapelketa txapeldunik gabe amaituko da, eta partidak geldituko dira. Jokatzen ari bazara, zure partida galduko duzu. Bertan behera utzi?
honour-championship = { $game }: 🏅 { $name } · { $players } jokalariko txapelketa
picture-champion = Txapelduna

## Why not

championship-in-groups = Txapelketak taldeetan jokatzen dira. Idatzi /txapelketa zurean.
championship-one-at-a-time = Talde honek badu txapelketa bat martxan, eta bakarra egon daiteke aldi berean.
championship-over = Txapelketa hori amaitu da. Beste bat antolatzeko: /txapelketa
championship-started = Txapelketa hasita dago.
championship-entered-already = Izena emanda duzu jada.
championship-not-in = Ez zaude txapelketa honetan.
championship-full = Txapelketa beteta dago: { $count } jokalari gehienez.
championship-too-few = Gutxienez { $count } jokalari behar dira.
championship-organiser-only = Antolatzaileak edo administratzaile batek bakarrik egin dezake hori.
too-many-championships = { $count } txapelketatan zaude, eta ezin zara gehiagotan egon. Amaitu edo utzi bat lehenik.
match-not-open = Mahai hau txapelketa batekoa da. Zeurea zabaltzeko: /jokatu
match-not-yours = Txapelketako mahai honetako jokalariek bakarrik egin dezakete hori.
match-over = Mahai honek partida guztiak jokatu ditu. Beste bat zabaltzeko: /jokatu
match-no-stopping = Mahai hau txapelketa batekoa da. Uzteko: /irten. Bertan behera uzteko: /txapelketa, taldean.
