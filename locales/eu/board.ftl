## The lobby

# In a heading, where a group has several. $number: 2.
table-number = { $number }. mahaia
# In a heading. $number: 3.
game-number = { $number }. partida
solo = bakarka
friendly = lagunartekoa
nameless = Jokalaria
# Data, not prose: twelve short names, separated by a comma and a space.
bot-names = Otsoa, Azeria, Hartza, Untxia, Hontza, Trikua, Oreina, Basurdea, Arranoa, Igela, Pottoka, Satorra
seat-free = <i>libre</i>
# Under the people in a large lobby. $count: 5.
seats-free = <i>Leku libreak: { $count }</i>
# The lobby's last line. $host: “Ane”, who opened the table.
lobby-call = Mahaiburua: { $host }. Sakatu «Batu» esertzeko. «Hasi» sakatzean, botek beteko dituzte leku libreak.
# The same, where nobody who reads it can join. $host: “Ane”.
lobby-no-join = Mahaiburua: { $host }. Kartak banatzeko, sakatu «Hasi».
# The lobby's last line. $host: “Ane”, who challenges. $name: “Ben”.
lobby-challenge = ⚔️ Erronka! { $host } → { $name }. Sakatu «Batu» onartzeko, edo «Irten» uko egiteko.
lobby-friendly = 🤝 Erlojurik eta punturik gabe, aholkuekin.
lobby-rated = ⭐ Puntuetarako jokatzen da.
turned-rated = ⭐ Hurrengo partida puntuetarako da, erlojuarekin.
# Somebody at a friendly table has asked to play for points. $names: “Ben and Cris”.
yet-to-agree = ⭐ Puntuetarako? Erantzunaren zain: { $names }
# The same in one line, where room is short. $count: 9.
yet-to-agree-brief = ⭐ Puntuetarako? Falta diren baiezkoak: { $count }
button-join = 🪑 Batu
button-leave = 🚪 Irten
button-start = ▶️ Hasi
# A button between ➖ and ➕, of about 11 characters. $count: 4.
button-seats = { $count } leku
button-friendly = 🤝 Lagunartekoa
button-rated = ⭐ Puntuetarako
button-stay-friendly = 🤝 Ez, lagunartekoa
button-relieve = 🤖 Bot batek joka dezala

## The board

# On a board, and in pop-ups (200 characters with the hand). $name: “Ane”.
turn = Txanda: { $name }
# On a game's first board, to call its players. $names: “Ane, Ben and Cris”.
board-dealt = 🃏 { $names }, banatu ditut kartak!
board-shared = Botoiak berdinak dira denentzat.
board-first-round = Zure eskua ikusteko, sakatu «Kartak».
your-turn = Zure txanda da!
# To the player on turn, also in a pop-up (200 characters with the hand). $label: “Pass”, as its button says.
no-play = Ezin duzu ezer bota. Sakatu «{ $label }».
passing-for-you = ⏩ Ezin duzu ezer bota; paso egingo dut zure ordez.
passed-for-you = ⏩ Lehen ezin zenuen ezer bota, eta paso egin dut zure ordez.
pass-is-queued = ⏩ Txanda iristean paso egingo duzu.
your-cards = Zure kartak:
# In a pop-up (200 characters with the hand). $moves: “7 7, Two kings”, as their buttons say.
you-can-play = Bota dezakezuna: { $moves }
no-cards = bat ere ez
# On a board. $names: “Ane and Ben”, who joined in mid-game.
waiting = ⏭ Hurrengo partidaren zain: { $names }
new-settings = ⚙️ Partida honetan aldatu dena:
# In the folded history, under the latest lines and above the older ones.
earlier = Lehenago:
# In the history. $name: “Ane”. $cards: “5 5”, “Two kings” or “7♥”.
event-play = { $name }: { $cards }
# A button's name inside a sentence. $label: “Pass”.
quoted = «{ $label }»
# The bot, in the history. $name: “Ane”.
notice-timed-out = ⌛ { $name } denborarik gabe geratu da; haren ordez jokatu dut.
# On a board, while players are away. $name: “Ane” or “Ane and Ben”. $count: how many, as 2.
notice-minded =
    { $count ->
        [one] 💤 { $name } ez dago, eta bot bat ari da haren ordez. Itzultzeko, sakatu edozein botoi.
       *[other] 💤 { $name } ez daude, eta botak ari dira haien ordez. Itzultzeko, sakatu edozein botoi.
    }
notice-minded-brief = 💤 Itzultzeko, sakatu edozein botoi.
# In the history. $name: “Ane”.
notice-back = 👋 { $name } itzuli da.
# In a friendly game's history. $name: “Ane”, whose idle seat the others gave to a bot.
notice-relieved = 💤 { $name }: bot bat ari da haren ordez.
# In the history. $name: “Ane”.
notice-left = 🚪 { $name } joan da; bot batek hartu du haren lekua.
# In the history. $name: “Ane”.
notice-left-out = 🪑 { $name }: ez du beste partidarik eskatu, eta lekua utzi du.
# In the history. $name: “Ane”.
notice-took-over = 🪑 { $name } bot baten lekuan eseri da.
# In the lobby. $name: “Ben”, who was challenged.
notice-declined = 🙅 { $name } ez dago erronkarako prest. Lekua libre dago.
# Four buttons share this row, and «Nire kartak» would be clipped on a narrow phone.
button-hand = Kartak
button-panel = Panela
button-join-short = Batu
button-resume = ▶️ Jarraitu
button-stop = ⏹ Gelditu
button-again = 🔁 Beste bat
button-hint = 💡 Aholkua
button-hint-short = Aholkua
button-live = 📲 Zuzeneko mahaia
button-live-short = 📲 Zuzenean
button-live-icon = 📲
button-confirm = ✅ Berretsi
button-cancel = ↩️ Ez, atzera

## Pauses and endings

game-over = amaitu da
game-weakened = Maila zaileko botek ezin izan dute jarraitu, eta maila arruntekoek amaitu dute partida. Maila arruntekotzat hartuko da.
game-weakened-friendly = Maila zaileko botek ezin izan dute jarraitu. Maila arruntekoek amaitu dute partida.
tally = Gaurko emaitzak
# After a place, from the second game on: how often they came first or last. $tally: “🏆 2”.
tally-beside = gaur: { $tally }
# Under a finished game. $name: “Ane”, the first to tap Play again.
rematch-call = 🔁 { $name }: beste bat?
rematch-how = Sakatu «Beste bat» 30 segundoan.
rematch-slow = Jokatzeko, sakatu «Beste bat».
# Under a finished game, and in a pop-up (200 characters). $names: “Ben and Cris”.
rematch-waiting = ⏳ Erantzunaren zain: { $names }
# Under a finished game, and in a pop-up (200 characters). $name: “Ane”, who is spoken to.
rematch-overdue = 🤖 { $name }: falta direnen ordez botekin jokatzeko, sakatu berriro «Beste bat».
rematch-rated = Puntuetarako izango da.
paused-quiet = ⏸ Inor ez da jokatzen ari, eta partida eten dut. Sakatu «Jarraitu»; bestela, mahaia itxiko da, eta kartak dituztenek galdu egingo dute.
paused-friendly = ⏸ Inor ez da jokatzen ari, eta partida eten dut. Sakatu «Jarraitu».
paused-unreachable = ⏸ Ezin izan dut hemen idatzi, eta partida eten dut. Sakatu «Jarraitu».
paused-mended = ⏸ Akats batek mahaia geldiarazi du, baina partida zegoen bezala dago. Sakatu «Jarraitu» denok zaudetenean.
closed-expired = Mahaia itxi da, inork ez duelako partida hasi.
closed-stopped = Mahaia itxi da.
closed-shelved = Partida utzi duzu, eta ez duzu ezer galdu. Hurrengoan karta berberak izango dituzu.
closed-conceded = Mahaia itxi da. Partida gelditu duenak azken postua hartu du.
closed-deserted = Mahaia itxi da: ez da inor geratzen.
closed-unreachable = Mahaia itxi da, ezin nuelako hemen idatzi. Jokalari batek blokeatu edo kanporatu banau, hura da azkena.
closed-mended = Mahaia itxi da, inork ez diolako partidari berriro ekin. Erabakitako postuek bakarrik balio dute.

## Other screens

left-out = Hurrengo partida zu gabe hasi da. Itzultzeko, sakatu «Beste bat».
left-out-for-good = Hurrengo partida zu gabe hasi da, eta ez dago leku librerik.
panel-waiting = Zure txandan, hemen agertuko dira botoiak.
panel-idle = Orain ez duzu kartarik mahai honetan.
typed-which = Zein?
table-is-parked = ⚠️ Akats bat izan dut, eta mahaia zain dago. Erlojua geldirik dago, eta partidak bere kabuz jarraituko du konpontzen denean.
