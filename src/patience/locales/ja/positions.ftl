## Positions that are given, not dealt

card-unknown = 不明なカード
deal-given = 指定した局面
piles-not-object = "piles" は、t1 や w1 などの場所の名前ごとにカードを書いたオブジェクトにしてください
piles-beside-tableau = ファイルには、局面を表す "piles" か、新しい配札を表す "tableau" と "stock" のどちらか一方を書きます
position-no-such-pile = { $game }に「{ $text }」という場所はありません
position-place = 場所{ $name }
pile-given-twice = { $place }のカードが2回指定されています
pass-out-of-range = { $most ->
        [1] このゲームでは周回を数えないため、"pass" は省いてください
       *[other] "pass" は1から{ $most }までの整数にしてください
    }
pass-beside-tableau = 新しい配札は1周目です。2周目以降は、局面の "piles" を書いてください
unknown-in-deal = 新しい配札には、すべてのカードを書きます。不明なカードがある場合は、局面として "piles" で指定してください
position-card-foreign = { $game }では{ $card }を使いません
position-card-repeated = { $most ->
        [1] { $fault }（{ AND($names) }）
       *[other] { $fault }（{ AND($names) }）。このゲームには{ $most }枚しかありません
    }
position-too-many = カードが多すぎます。{ $game }は{ $wanted }枚ですが、{ $found }枚あります
position-too-few = カードが足りません。{ $game }は{ $wanted }枚ですが、{ $found }枚しかありません。{ $cause }
position-lacks-count = { $count }枚足りません。見えないカードは ?? と書きます
position-lacks-cards = { AND($cards) }の{ $count }枚がありません
link-pile-count = 局面に必要な{ $wanted }か所のカードがそろっていません

## Why a pile cannot be as it was given

pile-impossible = { $pile }（{ $name }）がこの状態になることはありません：{ $cause }
never-face-down = 裏向きのカードがありますが、{ $game }ではここのカードは裏向きになりません
holds-one-card = 置けるのは1枚までですが、{ $count }枚あります
stock-too-large = 山札とそこからめくったカードの合計が、{ $game }で配られる枚数を超えています
foundation-unknown = 組札に不明なカードは置けません
foundation-out-of-order = 組札はエースから1枚ずつ順に重なっている必要があります
foundation-other-suit = この組札は別のマーク用です
ends-face-down = 一番上のカードが裏向きですが、表になっているはずです
face-down-on-face-up = 表向きのカードの上に裏向きのカードがあります
too-many-face-down = 裏向きのカードが、{ $game }で1つの列に配られる枚数を超えています
face-up-not-built = 表向きのカードが連番になっていません。わかっている裏向きのカードは <9C> のように書きます
stock-not-in-deals = { $count }枚では、10枚ずつ配り切れません
foundation-not-whole = 組札に置けるのは、完成した同じマークの連番だけです
run-not-taken = 列の最後で連番が完成していますが、組札へ送られているはずです
column-too-long = { $count }枚あり、{ $game }でここに配られる枚数を超えています
gone-while-covered = カードがないのに、上にまだほかのカードが重なっています
free-but-face-down = カードが裏向きですが、表になっているはずです
waste-never-empty = { $game }では、捨て札に必ずカードがあります
removed-not-pairs = テーブルにないカードが合計13のペアになりません。どれかが間違っているか、抜けています

## Unknown cards

card-placed-already = { $card }は不明なカードの中にありません
needs-every-card = この機能は、すべてのカードがわかっていないと使えません。ヒントと勝算はこのままでも使えます

## Other programs' files

dealt-foundations = 組札
needs-new-deal = この形式で書き出せるのは新しい配札だけですが、このゲームは途中の局面から始まっています
solvitaire-small = これはSolvitaireの小さなテスト用ゲーム（{ $piles }列、{ $found }枚）です。Patienceの{ $game }には{ $wanted }枚すべてが必要です
board-other-game = fc-solveには{ $game }の盤面形式がありません
digits-other-game = ShootMeの数字列では{ $game }の配札を表せません
digits-count = ShootMeの数字列は1行{ $wanted }桁ですが、{ $found }桁あります
digits-not-a-card = { $number }枚目の数字 { $text } はカードを表していません。数字は01から13、マークは1から4で書きます
text-line = { $number }行目
text-lacks-game = どのゲームかがテキストに書かれていません
text-unknown-form = Patienceでは読めない形式です。読めるのは、JSONの配札ファイルと局面ファイル、SolvitaireのJSON、PySolとfc-solveの盤面、1段ずつ入力した配置、ShootMeの数字列、カードを並べただけのリストです
text-fits-no-game = 「{ $text }」以降のカードは、どのゲームの配置にも合いません。場所ごとに行を分けてコロンのあとに書くか、どのゲームかを指定してください
text-no-such-pile = { $game }には「{ $text }」に当たる場所がありません
text-pile-unnamed = 名前の付いた場所がありますが、{ $place }には名前がありません
text-not-a-list = { $game }では、カードを上の段から順に並べて最後に山札を書くか、"p1: 7H" のように場所の名前を付けてください
text-list-order = カードのリストだけでは、{ $game }の列を縦に読むのか横に読むのかわかりません。{ $wanted }列をそれぞれ別の行に書いてください
text-line-count = { $game }は{ $wanted }列ですが、カードは{ $found }行あり、新しい配札の段とも合いません。列ごとに行を分けて、コロンのあとに書いてください
text-rows-or-piles = これらの行は、段とも列とも読めます。列ごとに行を分けて、コロンのあとに書いてください
game-unstated = ファイルには書かれておらず、カードは次のどのゲームにも当てはまります
text-fits-other = { $cause }。このカードは{ OR($games) }なら当てはまります
text-needs-suits = { $game }では、7H のように各カードのマークが必要です
text-rank-repeated = { $rank }のカードが多すぎます。{ $place }のものが余分です

## How a text was read, where only a convention settles it

read-title = { $number }行目の「{ $text }」は見出しとして読みました
read-as-rows = 各行を、画面と同じ{ $game }の段として読みました
read-as-piles = 各行を{ $game }の1列として読みました。行の最後が動かせるカードです
read-as-list = カードを{ $game }の上の段から順に読み、残りを山札としました。山札は先頭のカードからめくります
read-stock = 山札は左から読みました。最初にめくるのは{ $card }です
read-without-suits = マークが書かれていませんが、このゲームでは関係ないので適当に付けました
read-moves-in-full = 手順はソルバーの書き方で読みました。省略された手はなく、空いた列には1枚だけ動かします
read-moves-as-catalogued = 手順は解答集の書き方で読みました。安全なカードは自動で組札に上がり、空いた列には最も長い並びを動かします
read-moves-longest = 手順は、省略された手がなく、空いた列には最も長い並びを動かすものとして読みました
