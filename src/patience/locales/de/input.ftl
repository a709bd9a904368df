page-send-up = Ins Ziel
page-send-all-up = Alle passenden ins Ziel
key-send-up = Alle passenden Karten auf die Zielstapel legen
nothing-to-send-up = Keine Karte passt auf einen Zielstapel
sent-up = Ins Ziel gelegt: { $cards }
page-send-safe-up = Sichere Karten automatisch ins Ziel
page-send-safe-up-note = Eine Karte geht auf ihren Zielstapel, sobald keine andere sie mehr brauchen kann. Jede Variante merkt sich ihre eigene Wahl.
page-tap-prefers-tableau = Antippen bevorzugt die Spalten
page-tap-prefers-tableau-note = Eine angetippte Karte geht nur dann auf ihren Zielstapel, wenn sie in keine Spalte passt.
show-result = Ergebnis zeigen

page-classic-places = Talon oben
page-classic-places-note = Im Hochformat liegt er sonst unten, nah an deinem Daumen.
