## Answers to taps and commands

joined = Eserita zaude.
joined-waiting = Hurrengo partidan sartuko zara.
took-over = Bot baten lekua hartu duzu.
took-over-rated = Bot baten lekua hartu duzu. Partida honek ez dizu punturik emango.
left = Mahaitik altxatu zara.
welcome-back = Ongi etorri berriro!
friendly-on = Lagunartekoa: erlojurik eta punturik gabe, eta aholkuekin.
friendly-off = Orain puntuetarako jokatuko da, erlojuarekin.
friendly-asked = Puntuetarako jokatzeko, denek sakatu behar dute botoi hori.
relieved = Bot batek jokatuko du haren ordez, itzuli arte.
too-late = Berandu: partidak aurrera egin du.
pass-queued = ⏩ Txanda iristean paso egingo duzu, lehenago mahaia garbitzen ez bada. Atzera egiteko, sakatu karta bat.
pass-unqueued = Ez duzu paso egingo.
tap-again = Ziur? Sakatu berriro botoi bera.
tap-confirm = Sakatu «Berretsi» aurrera egiteko.
hinted-no-gain = Aholkua eskatuta, puntuazioa jaits daiteke, baina ez igo.
hint-solo-only = Aholkuak bakarkako eta lagunarteko partidetarako dira.
hand-button = Sakatu zure kartak ikusteko. Zuk bakarrik ikusiko dituzu.
which-table = Zein mahai?
ask-leave = Orain irteten bazara, azken postuan geratuko zara, eta bot batek hartuko du zure lekua. Irten nahi duzu?
ask-stop-solo = Orain gelditzen baduzu, partida galduko duzu. Gelditu nahi duzu?
ask-stop-losing = Partida denentzat amaituko da, eta zu azken postuan geratuko zara. Gelditu nahi duzu?
ask-stop-outsider = Partida denentzat amaituko da, eta erabakitako postuek bakarrik balioko dute. Gelditu nahi duzu?
ask-stop-parked = Itxaroten baduzu, partidak jarraitu dezake. Gelditzen baduzu, ez du inorentzat balioko. Gelditu nahi duzu?
tap-as-yourself = Sakatu botoia, nor zaren jakin dezadan.
solo-resumed = Partida hau hasita daukazu. Uzteko: /gelditu
live-invitation = Zuzeneko mahaian kartak eskuan dituzu, eta jokaldi bakoitza unean bertan ikusten duzu.
panel-opening = 🖐 Zure panela prestatzen…
panel-opened = Panela behean daukazu. Ez baduzu ikusten, sakatu berriro, eta pribatuan bidaliko dizut.
panel-sent = Panela gure txat pribatuan daukazu.
panel-busy = Mugimendu handia dago taldean; berriro sakatzen duzunean ekarriko dizut panela.
# Once, in the pop-up that shows a hand (200 characters in all). $button: “My panel” or “📲”, in the group's language.
keep-in-sight = 📌 Kartak beti ikusteko, sakatu «{ $button }».
# Added to the answer to a tap (200 characters in all). $button: “My panel”, in the group's language.
panel-retired = ⚠️ Zure panela zaharkitu da. Beste bat nahi baduzu, sakatu «{ $button }».
typed-unknown = Ez dut jokaldi hori ulertu. Sakatu botoi bat, edo idatzi botoian jartzen duena.
typed-tap-it = Hori irekitzeko, sakatu botoia.
typed-tap-answer = Horri erantzuteko, sakatu botoia.

## Why not

not-seated = Ez zaude mahai honetan.
no-seat = Ez zaude mahai honetan, eta orain ez dago zuretzako lekurik.
not-your-question = Galdera hori beste norbaitentzat da.
not-seated-anywhere = Ez zaude inongo mahaitan.
already-seated = Dagoeneko eserita zaude mahai honetan.
waiting-for-deal = Hurrengo partidaren zain zaude; orduan izango dituzu kartak.
table-full = Mahaia beteta dago.
seat-reserved = Leku hau erronka jaso duenarentzat da.
# A pop-up in a lobby (200 characters). $least: 3; $most: 12.
seats-range = Jokalariak: gutxienez { $least }, gehienez { $most }.
seats-taken = Leku horiek hartuta daude.
no-longer-friendly = Mahai hau ez da jada lagunartekoa: puntuetarako jokatzen da.
friendly-fixed = Mahai hau ezin da lagunarteko bihurtu.
not-idle = Ez dago inoren zain egon beharrik: partida aurrera doa.
idle-is-you = Zure txanda da! Lasai, ez dago erlojurik.
already-dealt = Hurrengo partida banatuta dago. Ikusteko: /mahaia
stop-not-allowed = Mahaiburuak edo administratzaile batek bakarrik itxi dezake mahaia. Zu joateko: /irten
stop-not-yours = Mahaiburuak edo administratzaile batek bakarrik itxi dezake mahaia.
stop-in-group = Mahai hori bere taldetik bakarrik itxi dezakezu. Zu joateko: /irten
not-in-group = Jada ez zaude talde horretan. Zure lekua galdu duzu.
# A pop-up (200 characters) or a reply. $count: 3.
group-tables-full = Talde batean gehienez { $count } mahai egon daitezke martxan. Saiatu berriro partida bat amaitzen denean.
# A pop-up (200 characters) or a reply. $count: 10.
too-many-tables = Gehienez { $count } mahairen buru izan zaitezke. Zureak ikusteko: /nire_partidak
# A pop-up (200 characters) or a reply. $count: 3.
too-many-tables-here = Talde batean gehienez { $count } mahaitan egon zaitezke. Bat uzteko: /irten
table-is-lobby = Partida ez da hasi oraindik.
table-is-playing = Partida hasita dago.
table-is-paused = Partida etenda dago.
table-is-over = Partida amaitu da.
table-is-closed = Mahai hau itxita dago.
table-unknown = Mahai hau ez dago jada.
illegal-not_your_turn = Ez da zure txanda.
illegal-not_in_hand = Ez daukazu karta hori.
illegal-unknown_move = Hori ez da joko honetako jokaldia.
illegal-not_dealt = Kartak banatu gabe daude.
illegal-game_over = Partida amaitu da.
illegal-off_script = Hori ez, oraingoz.
cancelled = Ez duzu ezer jokatu.
advice-play = Mahai bat zabaltzeko: /jokatu
advice-own-table = Zure mahaia ikusteko: /mahaia
# Follows a refusal, in a pop-up (200 characters in all). $button: “Join”, in the group's language.
advice-join = Jokatzeko, sakatu «{ $button }» taldean.
# Follows a refusal, in a pop-up (200 characters in all). $button: “Join”, in the group's language.
advice-join-rated = Hala ere eseri nahi baduzu, sakatu berriro «{ $button }».
