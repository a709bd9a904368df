## One game's report

quiet-working = Working out your accuracy…
quiet-accuracy = Accuracy: { $percent }%, over { $count ->
        [1] one real choice
       *[other] { $count } real choices
    }
quiet-no-choice = No move was a real choice, so there is no accuracy
quiet-expert-won = The expert won this deal
quiet-expert-lost = The expert lost this deal
