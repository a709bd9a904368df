## One game's report

quiet-working = Calcul de votre précision…
quiet-accuracy = Précision : { $percent } %, sur { $count ->
        [1] un vrai choix
       *[other] { $count } vrais choix
    }
quiet-no-choice = Aucun coup n’était un vrai choix : il n’y a donc pas de précision
quiet-expert-won = L’expert a gagné cette donne
quiet-expert-lost = L’expert a perdu cette donne
