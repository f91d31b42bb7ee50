private-privacy = Zure datuak txat pribatuan ikus, jaso eta ezaba ditzakezu.
privacy-kept =
    <b>Jokatzen baduzu, hau gordetzen dut:</b>
    • zure Telegram identifikatzailea eta izena
    • zure ezarpenak, abisuak eta taldeak
    • zure partidak: non, noiz, kartak eta jokaldiak
    • zure puntuazioak, estatistikak, lorpenak, txapelketak eta sariak
    Ez dut gordetzen zure mezurik, telefonorik edo erabiltzaile-izenik.
# Folded under privacy-kept.
privacy-details =
    Mezuak erantzun arte baino ez ditut gordetzen.
    Eguneko partidako zure bolada gordetzen dut, eta zein taldetan eskatu duzun.
    Debekua baduzu eta datuak ezabatzen badituzu, zure Telegram identifikatzailearen aztarna bat baino ez dut gordetzen, debekuak iraun bitartean.
    Eguneko partida jokatu ondoren ezabatzen badituzu, horrelako aztarna bat gordetzen dut gauerdira arte.
privacy-banned = 🚫 Debekua duzu, eta ez zara sailkapenetan agertzen.
privacy-ban-stays = Datuak ezabatzeak ez du debekua kentzen. Debekuak iraun bitartean, zure Telegram identifikatzailearen aztarna bat gordeko dut.
privacy-only-ban = Debekua duzu. Zure Telegram identifikatzailearen aztarna bat baino ez dut gordetzen, debekuak iraun bitartean.
privacy-only-hashes = Zure Telegram identifikatzailearen aztarnak baino ez ditut gordetzen.
privacy-erased-banned = Zure datuak ezabatu ditut.
privacy-nothing = Ez daukat zuri buruzko daturik.
privacy-listed = 👀 Zure taldeetako sailkapenetan agertzen zara.
privacy-exporting = Zure datuak prestatzen…
privacy-export = Hona hemen zuri buruz gordeta daukadan guztia.
# Data, not prose: a file's name.
privacy-file-name = nire-datuak.json
privacy-erase-question =
    ⚠️ <b>Zure datu guztiak ezabatuko ditut?</b>
    Zure izena, ezarpenak, puntuazioak, estatistikak, lorpenak, txapelketak eta bakarkako partidak betiko galduko dituzu. Mahai guztietatik altxatuko zara, eta hasitako partidak utzi egingo dituzu.
    Besteek beren partidak gordeko dituzte, zure izenik gabe. Txatetan dauden mezuak ez dira ezabatuko.
privacy-erasing = Zure datuak ezabatzen…
privacy-erased = Zure datuak ezabatu ditut. Berriro jokatzen baduzu, hutsetik hasiko zara.
button-export = 📦 Bidali nire datuak
button-erase = 🗑 Ezabatu nire datuak
