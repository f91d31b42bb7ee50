banned-player = 🚫 Quien gestiona este bot te ha vetado y no puedes jugar. Aún puedes ver, descargar y borrar tus datos con /{ command-privacy } en el chat privado.
banned-group = 🚫 Quien gestiona este bot ha vetado este grupo. Sus mesas se han cerrado y ya no responderé aquí.
