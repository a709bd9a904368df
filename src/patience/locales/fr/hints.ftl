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
reason-place-for = permet de poser { FORM($card, case: "def") }
reason-lets-up = permet de monter { FORM($card, case: "def") }
reason-scores-more = rapporte { $points } points de plus avant de monter
reason-builds-up = fait avancer une fondation
reason-starts-foundation = commence une fondation
reason-back-in-play = remet une carte en jeu
reason-uncovers = dégage { FORM($card, case: "def") }
reason-empties-pile = vide une colonne
reason-empties-cell = libère une cellule
reason-clears-places = { $count ->
        [1] retire une carte de la table
       *[other] retire { $count } cartes de la table
    }
reason-thins-stock = laisse moins de cartes à piocher
reason-before-covered = prend la carte avant que le prochain tirage la recouvre
reason-within-reach = rend { FORM($card, case: "def") } accessible dans la pioche
reason-empties-waste = vide la défausse
reason-other-card = { $case ->
        [def] l’autre { $card }
       *[plain] autre { $card }
    }

## Why a hint turns the stock although a card could be played

with-pass-cost = { $words }. Remettre la défausse dans la pioche coûte { $points } points
with-held-back = { $words }. { $held_back }
held-buries = Laissez { FORM($card, case: "def") } pour l’instant : prendre cette carte enfouirait { FORM($other, case: "def") }
held-regroups = Laissez { FORM($card, case: "def") } pour l’instant : prendre cette carte changerait celles que montre la pioche
held-to-hold = Laissez { FORM($card, case: "def") } pour l’instant : { FORM($other, case: "def") } doit venir s’y poser
held-may-hold = Laissez { FORM($card, case: "def") } pour l’instant : { FORM($other, case: "def") } devra peut-être s’y poser
held-place-needed = Laissez { FORM($card, case: "def") } pour l’instant : il faut garder la place pour { FORM($other, case: "def") }
held-may-need-place = Laissez { FORM($card, case: "def") } pour l’instant : la place pourrait servir pour { FORM($other, case: "def") }
held-may-need-pile = Laissez { FORM($card, case: "def") } pour l’instant : une autre carte pourrait avoir besoin de la colonne vide
held-covers = Laissez { FORM($card, case: "def") } pour l’instant : déplacer cette carte recouvrirait { FORM($other, case: "def") }
held-can-wait = Rien ne presse pour { FORM($card, case: "def") }
held-look-first = Rien ne presse pour { FORM($card, case: "def") } : parcourez d’abord la pioche

## Choosing a deal

no-such-grade = La difficulté est easy (facile), medium (moyenne) ou hard (difficile)
date-malformed = Une date s’écrit sous la forme 2026-12-25
