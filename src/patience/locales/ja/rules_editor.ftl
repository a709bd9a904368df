## Changing a game’s rules

house-title = ルールを変更
house-offer = { $game }をもとに自分だけのゲームを作り、クリア可能な配札の割合を調べられます。
house-more = その他のルール
house-no-choices = このゲームには変更できるルールがありません。別のゲームを選んでください
house-picture = このルールで配ったときの場
house-in-full = このルールの全文
house-name = 名前（任意）
house-play = プレイ
house-keep = 保存
house-forget = 外す
house-kept = マイゲームにお気に入りとして保存しました
house-forgotten = お気に入りと名前を外しました。統計は残ります
house-piles = { $count }列
house-each = 各{ $count }枚
house-steps = 1枚、2枚、3枚…の順
house-spread = すべてのカードを均等に
house-ask-origin = もとにするゲーム
house-ask-decks = トランプは何組使いますか？
house-ask-suits = マークは何種類ですか？
house-ask-piles = 場札は何列ですか？
house-ask-shape = 各列に何枚配りますか？
house-ask-hidden = 場札は裏向きで配りますか？
house-ask-kings = 配ったキングを列の底に移しますか？
house-ask-build = 場札はどう重ねますか？
house-ask-carry = まとめて動かせるカードは？
house-ask-empty = 空いた列に置けるカードは？
house-ask-cells = フリーセルはいくつですか？
house-ask-filled = 最初からカードが入っているセルは？
house-ask-reserve = 予備札はありますか？
house-ask-stock = 山札のカードはどこへ配りますか？
house-ask-wastes = 捨て札はいくつですか？（複数なら山札は1周のみ）
house-ask-draw = 一度に何枚めくりますか？
house-ask-passes = 山札は何周できますか？
house-ask-foundations = 組札はどう重ねますか？
house-ask-start = 組札はどう始めますか？
house-ask-back = 組札からカードを戻せますか？
house-ask-scoring = 得点方式は？
house-ask-wrap = キングとエースはつながりますか？

## How many of its deals can be won

survey-running = クリア可能な配札の割合を調べています…
survey-so-far = 調べた配札：{ $deals }
survey-failed = ソルバーが停止したため、このルールの数値はありません
survey-finding = { $finding ->
        [most] ほぼすべての配札がクリア可能です
        [few] クリア可能な配札は、あってもわずかです
        [some] 配札の約{ $share }か、それ以上がクリア可能です
        [unsure] クリア可能な割合は短時間では分かりません
       *[about] 配札の約{ $share }がクリア可能です
    }
survey-counts = すべてのカードを見たソルバーが{ $deals }個の配札を試し、クリア{ $won }、不可能と証明{ $lost }、未確定{ $unknown }でした
survey-interval = 数が少ないため、実際の割合はおそらく{ $low }から{ $high }の間です
