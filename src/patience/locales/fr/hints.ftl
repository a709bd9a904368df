## A hint's reason, which follows "Ce coup" or "Le dernier tirage"

reason-wins = fait gagner la partie
reason-turns-up = retourne une carte
reason-helps-turn-up = aide à retourner une carte
reason-brings-up = { $turns ->
        [1] fait sortir { FORM($card, case: "def") }
       *[other] fait sortir { FORM($card, case: "def") } en { $turns } tirages
    }
reason-shows = { $count ->
        [1] montre la carte suivante
       *[other] montre les cartes suivantes
    }
reason-another-pass = commence un nouveau passage
reason-frees = libère { FORM($card, case: "def") }
reason-helps-free = aide à libérer { FORM($card, case: "def") }
reason-room-for = fait de la place pour { FORM($card, case: "def") }
reason-room-for-waste-card = fait de la place pour une carte de la défausse
reason-place-for = permet de poser { FORM($card, case: "def") }
reason-lets-up = permet de monter { FORM($card, case: "def") }
reason-builds-up = fait avancer une fondation
reason-starts-foundation = commence une fondation
reason-back-in-play = remet une carte en jeu
reason-waste-card = met en jeu une carte de la défausse
reason-uncovers = dégage { FORM($card, case: "def") }
reason-empties-pile = vide une colonne
reason-empties-cell = libère une cellule
reason-clears-places = { $count ->
        [1] retire une carte de la table
       *[other] retire { $count } cartes de la table
    }
reason-thins-stock = laisse moins de cartes à piocher

## Choosing a deal

no-such-grade = La difficulté est easy (facile), medium (moyenne) ou hard (difficile)
date-malformed = Une date s’écrit sous la forme 2026-12-25
