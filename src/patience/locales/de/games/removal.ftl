place = { $case ->
        [in] in Reihe
        [from] aus Reihe
        [to] in Reihe
       *[plain] Reihe
    } { $row }, Platz { $number }
discards = { $case ->
        [nom] der Stapel der entfernten Karten
        [in] im Stapel der entfernten Karten
        [from] von den entfernten Karten
        [to] zu den entfernten Karten
       *[plain] entfernte Karten
    }
passes-left = Durchgänge
streak = Serie
summary-hidden = { $pile }: verdeckt
summary-covered = { $pile }: { $card }, blockiert
move-remove = { AND(FORM($cards, case: "acc")) } entfernen
directions-at = { $move } ({ AND($piles) })
report-free = Jetzt frei: { $card } { FORM($pile, case: "in") }
report-streak = { $count } in Serie

card-is-covered = Diese Karte ist noch blockiert
removed-for-good = Eine entfernte Karte bleibt aus dem Spiel
only-king-goes-alone = Nur ein König wird allein entfernt
pair-must-add-up = Ein Paar muss 13 ergeben, diese beiden ergeben { $total }
no-passes-left = Der Talon ist aufgebraucht: Diese Variante hat { $passes } Durchgänge
waste-keeps-cards = In dieser Variante bleibt eine Karte auf der Ablage
only-onto-waste = In dieser Variante kommen Karten nur auf die Ablage
not-a-neighbour = Auf { FORM($card, case: "acc") } passt nur eine nächsthöhere oder nächstniedrigere Karte
ranks-do-not-wrap = In dieser Variante sind König und Ass keine Nachbarn

## A hint's reason, which follows "Das"

reason-turns-up-cards = { $count ->
        [one] deckt eine Karte auf
       *[other] deckt { $count } Karten auf
    }
reason-leads-on = { $count ->
        [1] lässt { FORM($card, case: "acc") } folgen
       *[other] lässt { $count } weitere Karten folgen, zuerst { FORM($card, case: "acc") }
    }
reason-needs-no-partner = braucht keinen Partner und kostet daher nichts
reason-saves = hebt { FORM($card, case: "acc") } für später auf

introduction-pairs = Räume die Pyramide ab: Tippe auf zwei freie Karten, die zusammen 13 ergeben. Der Bube zählt 11, die Dame 12, der König geht allein. Mit dem Pfeil ziehst du vom Talon.
introduction-neighbours = Räume den Tisch ab: Tippe auf eine freie Karte, die um eins höher oder niedriger ist als die Karte auf der Ablage
introduction-wraps = König und Ass sind Nachbarn
introduction-turn = Passt keine Karte, tippe auf den Talon
