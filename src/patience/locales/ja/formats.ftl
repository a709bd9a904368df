## Names, numbers and moves

no-such-game = 「{ $text }」というゲームはありません。{ OR($names) }を選んでください
game-misspelt = 「{ $text }」というゲームはありません。{ OR($names) }のことですか？
choose-among = { $cause }。{ OR($names) }を選んでください
draw-not-named = { $group ->
        [spider] { $game }には、マークが1種類、2種類、4種類のものがあります
       *[other] { $game }には、めくる枚数の違うものがあります
    }
not-a-deal-number = 「{ $text }」は配札番号ではありません。1から{ $last }までの整数を使ってください
moves-not-text = 手順は "s t3-t5" のような文字列か、リストで書きます
move-not-text = { $number }手目：手は "t3-t5" のような文字列で書きます
too-many-moves = 手数が多すぎます。上限は{ $most }手です
spelt = { $shown }

## Deal files

deal-not-object = 配札は "game"、"tableau"、"stock" を持つJSONオブジェクトで書きます
deal-is-backup = これは配札ではなくバックアップです。「設定」から読み込んでください
deal-lacks-key = 配札に "{ $key }" がありません
key-misspelt = 配札に「{ $text }」というキーはありません。"{ $key }" のことですか？
key-repeated = キー "{ $key }" が2回あります
json-damaged = 正しいJSONではありません。壊れているか、途中で切れています
deal-for-other-game = この配札は{ $name }用で、指定されたゲームのものではありません
game-not-text = "game" は "dover" のような名前にしてください
dealt-stock = 山札
dealt-place = { $form ->
        [rows] { $number }段目
       *[piles] 列t{ $number }
    }
tableau-not-list = { $form ->
        [rows] 場札（"tableau"）は段のリストにしてください
       *[piles] 場札（"tableau"）は列のリストにしてください
    }
tableau-size = { $form ->
        [rows] { $game }の場札は{ $found }段ではなく{ $wanted }段です
       *[piles] { $game }の場札は{ $found }列ではなく{ $wanted }列です
    }
dealt-size = { $game }で{ $place }に配るのは、{ $found }枚ではなく{ $wanted }枚です
dealt-unsettled = { $game }では、キングは列の一番下から始まります。t{ $number } は { $cards } と書いてください
cards-not-text = { $place }のカードを ["KC", "6S"] や "KC 6S" のように書いてください
card-not-text = { $place }の各カードは "7H" のような文字列にしてください
not-a-card = { $place }の「{ $text }」はカードではありません。7H や { $ten } のように、数字とマークを書いてください
not-the-pack = { $game }で使う{ $count }枚と一致しません：{ AND($faults) }
card-missing = { $found ->
        [0] { $card }がありません
       *[other] { $card }が1枚足りません
    }
card-repeated = { $card }が{ $found }枚あります
card-unlisted = { $card }は最初から組札にあるので書きません
cards-wrong = ほかに{ $count }枚が正しくありません

## Solvitaire's format

solvitaire-lacks-draw = Solvitaireの形式には、めくる枚数の指定がありません
solvitaire-other-game = このSolvitaire形式のデータは{ $game }用で、{ $given }用ではありません

## Links

link-too-long = リンクが長すぎます。上限は{ $most }文字です
link-too-many-parts = リンクの項目が多すぎます。指定できるのは、ゲーム、配札、手順です
link-deal-wrong = リンクが壊れています。{ $cause }
link-damaged = リンクが壊れているか、途中で切れています：{ $sign }
link-lone-percent = % のあとに2桁のコードがありません
link-not-text = % のコードが文字になりません
link-card-count = 配札の{ $wanted }枚に対して、カードが{ $found }枚です
link-cards-not-letters = カードの部分に英字以外が含まれています
link-no-such-pile = { $number }手目が、{ $game }にない場所を指しています
link-moves-break-off = 手順が{ $number }手目で途切れています
