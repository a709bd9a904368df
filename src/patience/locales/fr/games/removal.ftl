place = { $case ->
        [def] la place { $number } de la rangée { $row }
       *[plain] rangée { $row }, place { $number }
    }
discards = { $case ->
        [def] les cartes retirées
       *[plain] cartes retirées
    }
passes-left = Passages
streak = Série
summary-hidden = { $pile } : face cachée
summary-covered = { $pile } : { $card }, carte recouverte
move-remove = retirer { AND(FORM($cards, case: "def")) }
directions-at = { $move } ({ AND($piles) })
report-free = Carte libérée : { $card }, { $pile }
report-streak = { $count } d’affilée

card-is-covered = Cette carte est encore recouverte
removed-for-good = Une carte retirée ne revient pas en jeu
only-king-goes-alone = Seul un roi se retire sans autre carte
pair-must-add-up = Une paire doit faire 13, et celle-ci fait { $total }
no-passes-left = La pioche est épuisée : ce jeu permet { $passes } passages
waste-keeps-cards = Dans ce jeu, une carte reste sur la défausse
only-onto-waste = Dans ce jeu, les cartes ne vont que sur la défausse
not-a-neighbour = Seule une carte de valeur juste supérieure ou inférieure peut aller sur { FORM($card, case: "def") }
ranks-do-not-wrap = Dans ce jeu, le roi et l’as ne se suivent pas

## Reasons for hints

reason-turns-up-cards = { $count ->
        [one] retourne une carte
       *[other] retourne { $count } cartes
    }
reason-leads-on = { $count ->
        [1] permet d’enchaîner avec { FORM($card, case: "def") }
       *[other] permet d’enchaîner { $count } autres cartes, en commençant par { FORM($card, case: "def") }
    }
reason-needs-no-partner = ne demande pas de paire, et ne coûte donc rien
reason-saves = garde { FORM($card, case: "def") } pour plus tard

introduction-pairs = Videz la pyramide : touchez deux cartes libres dont la somme fait 13. Le valet vaut 11, la dame 12, et le roi part seul. La flèche sert à piocher.
introduction-neighbours = Videz la table : touchez une carte libre de valeur juste supérieure ou inférieure à celle de la défausse
introduction-wraps = Le roi et l’as se suivent
introduction-turn = Si aucune carte ne convient, touchez la pioche
