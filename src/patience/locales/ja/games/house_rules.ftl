## A house game’s title: the nearest named game, and how it differs

game-changed = { $game }［{ $changes }］
changed-decks = { $value }組
changed-suits = マーク{ $value }種
changed-columns = 場札{ $value }枚
changed-hidden = { $value ->
        [none] すべて表向き
        [all] 裏向きで配る
       *[other] 裏向き{ $value }枚
    }
changed-kings = { $value ->
        [sink] キングは一番下へ
       *[stay] キングはそのまま
    }
changed-build = { $value ->
        [colour] 同じ色で重ねる
        [suit] 同じマークで重ねる
        [any] マーク不問で重ねる
       *[alternating] 色違いで重ねる
    }
changed-carry = { $value ->
        [one] 1枚ずつ移動
        [suit] 同じマークの連番を移動
        [any] どのカードも移動
        [room] 空きの分だけ移動
       *[run] 連番を移動
    }
changed-empty = { $value ->
        [king] 空いた列はキングのみ
        [waste] 空いた列は捨て札のみ
        [none] 空いた列は使えない
       *[any] 空いた列は自由
    }
changed-cells = { $value ->
        [0] フリーセルなし
       *[other] フリーセル{ $value }個
    }
changed-filled = { $value ->
        [0] フリーセルは空で開始
       *[other] フリーセルに{ $value }枚
    }
changed-reserve = { $value ->
        [0] 予備札なし
       *[other] 予備札{ $value }枚
    }
changed-stock = { $value ->
        [columns] 山札を各列に配る
        [full-columns] 空いた列がなければ配る
       *[waste] 山札を捨て札へめくる
    }
changed-wastes = 捨て札{ $value }つ
changed-draw = { $value }枚めくり
changed-passes = { $value ->
        [any] 周回無制限
       *[other] { $value }周
    }
changed-foundations = { $value ->
        [any] 組札はマーク不問
        [runs] 完成した連番だけ組札へ
       *[suit] 組札は同じマーク
    }
changed-start = { $value ->
        [aces] エースは配置済み
        [card] 配った1枚から開始
       *[none] 組札は空で開始
    }
changed-back = { $value ->
        [yes] 組札から戻せる
       *[no] 組札から戻せない
    }
changed-scoring = { $value ->
        [vegas] ベガス式の得点
        [spider] スパイダー式の得点
       *[standard] 標準の得点
    }
changed-wrap = { $value ->
        [yes] キングとエースがつながる
       *[no] キングとエースはつながらない
    }

## Why house rules are refused

rule-unknown = { $count ->
        [0] このゲームに「{ $key }」というルールはなく、ルールは変更できません
       *[other] このゲームに「{ $key }」というルールはありません。あるのは{ AND($names) }です
    }
rule-value = ルール{ $key }に「{ $value }」は指定できません。指定できるのは{ OR($values) }です
rule-counts = 列ごとの枚数（例：1-2-3）
rule-twice = ルール{ $key }が2回指定されています
rule-columns = ルールcolumnsには、1枚以上の列を1〜{ $most }列指定してください
rule-hidden = hidden={ $hidden }はcolumns={ $columns }と合いません。列ごとに、その列の枚数より小さい数を指定してください
rule-needs = { $rule }には{ $needed }が必要ですが、このゲームは{ $found }です
rule-too-many-filled = filled={ $filled }には同じ数のフリーセルが必要ですが、このゲームはcells={ $cells }です
rule-too-many-cards = { AND($rules) }には{ $count }枚必要ですが、decks={ $decks }には{ $pack }枚しかありません
