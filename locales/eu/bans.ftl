banned-player = 🚫 Bot honen arduradunak debekua jarri dizu, eta ezin duzu jokatu. Zure datuak ikusi, jaso edo ezabatzeko, idatzi /{ command-privacy } txat pribatuan.
banned-group = 🚫 Bot honen arduradunak debekua jarri dio talde honi. Mahaiak itxi dira, eta ez dut hemen gehiago erantzungo.
