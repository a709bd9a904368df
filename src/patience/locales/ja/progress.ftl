## One game's report

quiet-working = 正確さを計算しています…
quiet-accuracy = 選択が問われた{ $count }回での正確さ：{ $percent }%
quiet-no-choice = 選択が問われる手がなかったため、正確さは出ません
quiet-expert-won = 上級者はこの配札に勝ちました
quiet-expert-lost = 上級者はこの配札に負けました
