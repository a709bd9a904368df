## Setting up a position

page-set-up = 局面を作る
page-deal-number-note = 番号はPatience独自のものです。フリーセルだけは、2,147,483,647までMicrosoftの番号と同じです。
setup-title = 局面を作る
setup-begun = { $game }の局面を作ります
setup-keys = テーブルでは、7H や 10S のように数字とマーク（S スペード、H ハート、D ダイヤ、C クラブ）でカードを入力できます。? で不明のままにし、Backspaceで1つ戻し、Deleteでカードを取り除き、矢印キーで別の場所を選びます
setup-slot = { $face ->
        [down] { $pile }、{ $count }枚中{ $number }枚目、裏向き
       *[up] { $pile }、{ $count }枚中{ $number }枚目
    }
setup-only = { $pile }：カードを選択
setup-add = { $pile }：カードを追加
setup-complete = 準備できました。「遊ぶ」を押してください
setup-play = 遊ぶ
setup-blank = 不明
setup-remove = 削除
setup-rest = 残り{ $count }枚をここへ
setup-pass = { $number }周目
setup-options = オプション
setup-leave = やめる
setup-left = ゲームに戻りました。作りかけの局面は残してあります
setup-card-placed = { $card }はすでにテーブルにあります
setup-table-full = テーブルには、このゲームで使う枚数がすでにそろっています
setup-no-room = ここにはこれ以上カードを置けません
setup-damaged = 作りかけの局面を読み取れなかったため、別の場所に移しました
setup-which-game = ゲーム
setup-start = 元にする状態
setup-from-deal = 新しい配札
setup-from-empty = 空のテーブル
setup-from-game = 今のゲーム
setup-start-note = 次に、見えているカードを場所ごとにタップします。途中のゲームなら、空のテーブルから始めて、裏向きのカード1枚ごとに「不明」をタップします。組札は一番上のカードだけでかまいません
setup-text = または入力・貼り付け
setup-text-example = 7H 10S ?? KD、または盤面全体、ファイル、リンク
setup-text-place = テキスト
setup-use-text = このテキストを使う
setup-link-unfit = このリンクに{ $game }の配札は入っていません

## Naming a card that has shown

naming-question = { $depth ->
        [1] { $pile }に見えているカードは何ですか？
       *[other] { $pile }の上から{ $depth }枚目のカードは何ですか？
    }
naming-how = テーブルの下で選ぶか、数字とマークを入力してください
naming-skip = スキップ
naming-first = 先に、出たカードを指定するか、スキップしてください
naming-waits = 表向きのカードに、まだ不明なものがあります
naming-resume = 指定する
naming-done = すべてのカードがわかったので、コーチの全機能を使えます

## Naming a card again

correct-card = カードを訂正
correct-which = 間違っているカードを選んでください
correct-how = Enterで一番上のカード、上矢印でその下のカードを選びます。次に、正しいカードの数字とマークを入力してください
correct-question = { $pile }の{ $card }：正しくはどのカードですか？
correct-done = { $old }を{ $new }に訂正しました
correct-swapped = { $new }と{ $old }を入れ替えました
correct-left = カードは変更していません
correct-impossible = このカードは今の場所では変更できません
correct-title = 手を戻しますか？
correct-warning = そのカード（{ $card }）では最後の{ $count }手が成り立たないため、その手は消えます
correct-anyway = 訂正する
