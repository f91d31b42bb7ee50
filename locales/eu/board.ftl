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
button-friendly = 🤝 Lagunartekoa
button-rated = ⭐ Puntuetarako
button-relieve = 🤖 Bot batek joka dezala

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
quoted = «{ $label }»
notice-timed-out = ⌛ { $name } denborarik gabe geratu da; haren ordez jokatu dut.
notice-minded =
    { $count ->
        [one] 💤 { $name } ez dago, eta bot bat ari da haren ordez. Itzultzeko, sakatu edozein botoi.
       *[other] 💤 { $name } ez daude, eta botak ari dira haien ordez. Itzultzeko, sakatu edozein botoi.
    }
notice-back = 👋 { $name } itzuli da.
# In a friendly game's history. $name: “Ane”, whose idle seat the others gave to a bot.
notice-relieved = 💤 { $name }: bot bat ari da haren ordez.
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
closed-expired = Mahaia itxi da, inork ez duelako partida hasi.
closed-stopped = Mahaia itxi da.
closed-shelved = Partida utzi duzu, eta ez duzu ezer galdu. Hurrengoan karta berberak izango dituzu.
closed-conceded = Mahaia itxi da. Partida gelditu duenak azken postua hartu du.
closed-deserted = Mahaia itxi da: ez da inor geratzen.
closed-unreachable = Mahaia itxi da, ezin nuelako hemen idatzi. Jokalari batek eragotzi badit, azkena geratu da.
closed-mended = Mahaia itxi da, inork ez duelako partida jarraitu. Erabakitako postuek bakarrik balio dute.

## Other screens

left-out = Hurrengo partida zu gabe hasi da. Itzultzeko, sakatu «Beste bat».
panel-waiting = Itxaron zure txandari.
panel-idle = Orain ez duzu kartarik mahai honetan.
typed-which = Zein?
table-is-parked = ⚠️ Akats bat izan dut, eta mahaia zain dago. Erlojua geldirik dago, eta partidak bere kabuz jarraituko du konpontzen denean.
