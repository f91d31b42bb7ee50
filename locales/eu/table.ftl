## The lobby

table-number = { $number }. mahaia
game-number = { $number }. partida
solo = bakarka
nameless = Jokalaria
bot-names = Otsoa, Azeria, Hartza, Untxia, Hontza, Trikua, Oreina, Basurdea, Arranoa, Igela, Pottoka, Satorra
seat-free = <i>libre</i>
lobby-call = Mahaiburua: { $host }. Sakatu «Batu» esertzeko. «Hasi» sakatzean, botek beteko dituzte leku libreak.
lobby-challenge = ⚔️ Erronka! { $host } → { $name }. Sakatu «Batu» onartzeko, edo «Irten» uko egiteko.
button-join = 🪑 Batu
button-leave = 🚪 Irten
button-start = ▶️ Hasi
button-seats = { $count } leku

## The board

turn = Txanda: { $name }
board-dealt = 🃏 { $names }, banatu ditut kartak!
board-first-round = Botoiak berdinak dira denontzat. Zure eskua ikusteko, sakatu «Kartak».
your-turn = Zure txanda da!
no-play = Ezin duzu ezer bota. Sakatu «Paso».
passing-for-you = ⏩ Ezin duzu ezer bota; paso egingo dut zure ordez.
passed-for-you = ⏩ Lehen ezin zenuen ezer bota, eta paso egin dut zure ordez.
pass-is-queued = ⏩ Txanda iristean paso egingo duzu.
your-cards = Zure kartak:
you-can-play = Bota dezakezuna: { $moves }
no-cards = bat ere ez
waiting = ⏭ Hurrengo partidaren zain: { $names }
new-settings = ⚙️ Partida honetan aldatu dena:
event-play = { $name }: { $cards }
notice-timed-out = ⌛ { $name } denborarik gabe geratu da; haren ordez jokatu dut.
notice-minded =
    { $count ->
        [one] 💤 { $name } ez dago, eta bot bat ari da haren ordez. Itzultzeko, sakatu edozein botoi.
       *[other] 💤 { $name } ez daude, eta botak ari dira haien ordez. Itzultzeko, sakatu edozein botoi.
    }
notice-back = 👋 { $name } itzuli da.
notice-left = 🚪 { $name } joan da; bot batek hartu du haren lekua.
notice-left-out = 🪑 { $name }: ez du beste partidarik eskatu, eta lekua utzi du.
notice-took-over = 🪑 { $name } bot baten lekuan eseri da.
notice-declined = 🙅 { $name } ez dago erronkarako prest. Lekua libre dago.
# Four buttons share this row, and «Nire kartak» would be clipped on a narrow phone.
button-hand = Kartak
button-panel = Panela
button-join-short = Batu
button-resume = ▶️ Jarraitu
button-stop = ⏹ Gelditu
button-again = 🔁 Beste bat
button-hint = 💡 Aholkua
button-live = 📲 Zuzeneko mahaia
button-live-short = 📲 Zuzenean
button-live-icon = 📲
button-confirm = ✅ Berretsi
button-cancel = ↩️ Ez, atzera

## Pauses and endings

game-over = amaitu da
game-weakened = Maila zaileko botek ezin izan dute jarraitu, eta maila arruntekoek amaitu dute partida. Maila arruntekotzat hartuko da.
tally = Gaurko emaitzak
rematch-call = 🔁 { $name }: beste bat?
rematch-called = { $names }: minutu erdian «Beste bat» sakatzen duenak jokatuko du. Gainerako lekuak botentzat izango dira.
rematch-called-slow = { $names }: «Beste bat» sakatzen duenak jokatuko du.
rematch-waiting = ⏳ Erantzunaren zain: { $names }
rematch-overdue = 🤖 { $name }: falta direnen ordez botekin jokatzeko, sakatu berriro «Beste bat». Puntuaziorako balioko du.
paused-quiet = ⏸ Inor ez da jokatzen ari, eta partida eten dut. Sakatu «Jarraitu»; bestela, mahaia itxiko da, eta kartak dituztenek galdu egingo dute.
paused-unreachable = ⏸ Ezin izan dut hemen idatzi, eta partida eten dut. Sakatu «Jarraitu».
paused-mended = ⏸ Akats batek mahaia geldiarazi du, baina partida zegoen bezala dago. Sakatu «Jarraitu» denok zaudetenean.
closed-expired = Mahaia itxi da, inor ez delako hasi.
closed-stopped = Mahaia itxi da.
closed-shelved = Partida utzi duzu, eta ez duzu ezer galdu. Hurrengoan karta berberak izango dituzu.
closed-conceded = Mahaia itxi da. Partida gelditu duenak azken postua hartu du.
closed-deserted = Mahaia itxi da: ez da inor geratzen.
closed-unreachable = Mahaia itxi da, ezin nuelako hemen idatzi. Jokalari batek eragotzi badit, azkena geratu da.
closed-mended = Mahaia itxi da, inork ez duelako partida jarraitu. Erabakitako postuek bakarrik balio dute.

## Answers to taps and commands

joined = Eserita zaude.
joined-waiting = Hurrengo partidan sartuko zara.
took-over = Bot baten lekua hartu duzu.
left = Mahaitik altxatu zara.
left-out = Hurrengo partida zu gabe hasi da. Itzultzeko, sakatu «Beste bat».
welcome-back = Ongi etorri berriro!
too-late = Berandu: partidak aurrera egin du.
pass-queued = ⏩ Txanda iristean paso egingo duzu, lehenago mahaia garbitzen ez bada. Atzera egiteko, sakatu karta bat.
pass-unqueued = Ez duzu paso egingo. Itxaron zure txandari.
tap-again = Ziur? Sakatu berriro botoi bera.
tap-confirm = Sakatu «Berretsi» aurrera egiteko.
hinted-no-gain = Aholkuarekin, puntuazioa jaits daiteke, baina ez igo.
hint-solo-only = Aholkuak bakarka jokatzean bakarrik daude.
hand-button = Sakatu zure kartak ikusteko. Zuk bakarrik ikusiko dituzu.
which-table = Zein mahai?
ask-leave = Orain irteten bazara, azken postuan geratuko zara, eta bot batek hartuko du zure lekua. Irten nahi duzu?
ask-stop-solo = Orain gelditzen baduzu, partida galduko duzu. Gelditu nahi duzu?
ask-stop-losing = Partida denentzat amaituko da, eta zu azken postuan geratuko zara. Gelditu nahi duzu?
ask-stop-outsider = Partida denontzat amaituko da, eta erabakitako postuek bakarrik balioko dute. Gelditu nahi duzu?
ask-stop-parked = Itxaroten baduzu, partidak jarraitu dezake. Gelditzen baduzu, ez du inorentzat balioko. Gelditu nahi duzu?
tap-as-yourself = Sakatu botoia, nor zaren jakin dezadan.
solo-resumed = Partida hau hasita daukazu. Uzteko: /gelditu
live-invitation = Zuzeneko mahaian kartak eskuan dituzu, eta jokaldi bakoitza unean bertan ikusten duzu.
panel-opening = 🖐 Zure panela prestatzen…
panel-opened = Panela behean daukazu. Ez baduzu ikusten, sakatu berriro, eta pribatuan bidaliko dizut.
panel-waiting = Itxaron zure txandari.
panel-idle = Orain ez duzu kartarik mahai honetan.
panel-sent = Panela gure txat pribatuan daukazu.
panel-busy = Mugimendu handia dago taldean; berriro sakatzen duzunean ekarriko dizut panela.
typed-which = Zein?
typed-unknown = Ez dut jokaldi hori ulertu. Sakatu botoi bat, edo idatzi botoian jartzen duena.

## Why not

not-seated = Ez zaude mahai honetan. Jokatzeko, sakatu «Batu» taldeko mahaian.
not-your-question = Galdera hori beste norbaitentzat da.
not-seated-anywhere = Ez zaude inongo mahaitan. Jokatzeko: /jolastu
already-seated = Dagoeneko eserita zaude mahai honetan.
waiting-for-deal = Hurrengo partidaren zain zaude; orduan izango dituzu kartak.
table-full = Mahaia beteta dago. Zabaldu beste bat: /jolastu
seat-reserved = Leku hau erronka jaso duenarentzat da. Zabaldu beste mahai bat: /jolastu
seats-range = Jokalariak: gutxienez { $least }, gehienez { $most }.
seats-taken = Leku horiek hartuta daude.
already-dealt = Hurrengo partida banatuta dago. Ikusteko: /mahaia
stop-not-allowed = Mahaiburuak edo administratzaile batek bakarrik itxi dezake mahaia. Zu joateko: /irten
stop-in-group = Mahai hori bere taldetik bakarrik itxi dezakezu. Zu joateko: /irten
not-in-group = Jada ez zaude talde horretan; beraz, zure lekua galdu duzu.
group-tables-full = Talde honek { $count } mahai ditu martxan, eta ezin da gehiago zabaldu. Batu horietako batera: /mahaia
too-many-tables = { $count } mahairen buru zara, eta ezin duzu gehiago zabaldu. Itxi bat lehenik: /gelditu
too-many-tables-here = Talde honetako { $count } mahaitan zaude, eta ezin zara gehiagotan egon. Bat uzteko: /irten
table-is-lobby = Partida ez da hasi oraindik.
table-is-playing = Partida hasita dago.
table-is-paused = Partida etenda dago.
table-is-over = Partida amaitu da. Berriro jokatzeko, sakatu «Beste bat».
table-is-closed = Mahai hau itxita dago. Berri bat zabaltzeko: /jolastu
table-unknown = Mahai hau ez dago jada. Beste bat zabaltzeko: /jolastu
table-is-parked = ⚠️ Akats bat izan dut, eta mahaia zain dago. Erlojua geldirik dago, eta partidak bere kabuz jarraituko du konpontzen denean.
illegal-not_your_turn = Ez da zure txanda.
illegal-not_in_hand = Ez daukazu karta hori.
illegal-unknown_move = Hori ez da joko honetako jokaldia.
illegal-not_dealt = Kartak banatu gabe daude.
illegal-game_over = Partida amaitu da.
cancelled = Ez duzu ezer jokatu.
