## What is found in the storage

save-newer =
    { $game }の{ $kind ->
        [practice] 練習ゲーム
       *[game] ゲーム
    }は新しいバージョンのPatienceで保存されているため、そのまま残します。ここで遊んだ内容は保存されません。ページを再読み込みして更新してください
save-damaged =
    保存されていた{ $game }の{ $kind ->
        [practice] 練習ゲーム
       *[game] ゲーム
    }は壊れていたため、別の場所に移しました。ほかのゲームと成績は無事です
clock-damaged =
    { $game }の{ $kind ->
        [practice] 練習ゲーム
       *[game] ゲーム
    }の時間の記録が壊れていたため、最後の手の時点に戻しました
totals-damaged = { $game }の通算成績が壊れていたため、集計し直しました
results-damaged = 終了した{ $game }の記録の一部が壊れていたため、別の場所に移しました
past-damaged = 過去の{ $game }の手順または振り返りが壊れていたため、別の場所に移しました
past-not-kept = そのゲームの手順はもう残っていません
storage-cleared = このブラウザーのPatienceのデータが消去されました。ゲーム、成績、設定はこのページに残っていたため、元に戻しました。消したい場合は、「設定」の「すべて消去」を使ってください
setting-newer = 新しいバージョンのPatienceで保存された設定があるため、そのまま残します
setting-damaged = 壊れていた設定を初期値に戻しました
keyed-damaged = 保存データの1つが壊れていたため、別に保管しました
game-of-later-release = { $name }（新しいバージョンのゲーム）

## A file that is refused

file-not-opened = ファイルを開けませんでした
backup-not-opened = バックアップを開けませんでした
backup-not-made = バックアップを作成できませんでした
backup-too-large = このファイルはバックアップとしては大きすぎます。上限は{ $megabytes }MBです
backup-not-json = このファイルはPatienceのバックアップではないか、壊れているか、途中で切れています
not-a-backup = このファイルはPatienceのバックアップではありません
backup-newer = 新しいバージョンのPatienceのバックアップです。ページを再読み込みして更新してください
backup-damaged = このバックアップは壊れています：{ $cause }
backup-in-game = { $game }：{ $cause }
backup-game-too-long = 手数が多すぎるゲームがあります。上限は{ $moves }手です
field-wrong = 「{ $name }」がないか、正しくありません
field-too-large = 「{ $name }」が大きすぎます
result-wrong = { $number }件目の結果が正しくありません
chosen-file-too-large = ファイルが大きすぎます。上限は{ $bytes }バイトです
chosen-file-not-deals = 配札ファイルではありません。配札ファイルはUTF-8またはUTF-16のテキストです
chosen-file-empty = ファイルに配札が入っていません
chosen-file-unread = このファイルを読み取れませんでした

## What an import will do

import-nothing = このバックアップから追加されるものはありません
import-unknown-games = ファイルには、このバージョンでは遊べないゲームもあります。新しいバージョンのために残しておきます
import-keyed = 自作のゲームや上達の記録など、そのほかの保存データを{ $count }件更新します
import-protected = { $game }は、ここに新しいバージョンのデータがあるため読み込みません
import-results = { $game }：終了したゲームを{ $count }件追加します（{ $wins }勝）
import-past = { $game }：過去のゲーム{ $count }件の手順または振り返りを追加します
import-totals = { $game }：通算成績と記録をファイルに合わせて更新します
import-closes = プレイ中の{ $game }は、別の場所でクリア済みのため終了します
import-restores =
    ファイルにある途中の{ $game }の{ $kind ->
        [practice] 練習ゲーム
       *[game] ゲーム
    }を復元します
import-asks = ファイルには、この端末のものとは別の途中の{ $game }の{ $kind ->
        [practice] 練習ゲーム
       *[game] ゲーム
    }があります。どちらを残すか、このあと選べます
import-moves-on =
    { $game }の{ $kind ->
        [practice] 練習ゲーム
       *[game] ゲーム
    }を、ファイルの局面まで進めます
import-keeps-same =
    { $game }の{ $kind ->
        [practice] 練習ゲーム
       *[game] ゲーム
    }は、ファイルには合わせず今の状態のままにします
import-settings = 設定を{ $count }件、ファイルから取り込みます

## Dialogs and notes

transfer-reading = ファイルを読み取っています…
transfer-importing = バックアップを読み込んでいます…
transfer-exporting = バックアップを作成しています…
import-question = このバックアップを読み込みますか？
import-answer = 読み込む
import-needless = 読み込むものはありません
import-needless-answer = OK
import-done = バックアップを読み込みました
import-unsaved = 読み込んだ内容を保存できなかったため、このページを閉じると消えることがあります。ファイルを残しておき、あとでもう一度読み込んでください
export-done = バックアップをダウンロード先に保存しています
draw-question = どのゲームですか？
first-of-deals = ファイルには配札が{ $count }件あります。これはその1件目です
reset-question = 成績をリセットしますか？
reset-warning = すべてのゲームの結果、過去のゲーム、クリアした日のカレンダー、上達の記録、通算収支、「次の一手」のミス・レベル・連続記録が消え、元に戻せなくなります
reset-answer = リセット
reset-done = 成績をリセットしました
reset-unsaved = リセットを保存できなかったため、成績が元に戻ることがあります。ページを再読み込みして、もう一度お試しください
erase-question = すべて消去しますか？
erase-warning = この端末のプレイ中のゲーム、成績、設定がすべて消え、元に戻せなくなります
erase-answer = 消去
erase-done = すべて消去しました
erase-unsaved = 消去に失敗したため、ゲームと成績がこの端末に残っている可能性があります。ページを再読み込みして、もう一度お試しください
copy-title = コピーしてください
copy-field = コピーするテキスト
copy-refused = このブラウザーではコピーが許可されませんでした。テキストを選択して、手動でコピーしてください
copy-done = コピーしました

## A game that would be given up or replaced

give-up-other-title = もう一方の{ $game }をあきらめますか？
give-up-behind-practice = テーブルのカードは練習用です。本番の{ $game }はまだ終わっておらず、新しいゲームを始めると置き換えられます
give-up-uncounted = プレイ中の{ $game }は消えます。最後の手のあとに成績をリセットしたため、負けには数えません
resume-practice = 練習を再開：{ $game }
replace-practice-title = 練習ゲームを置き換えますか？
replace-practice-warning = { $game }の練習ゲームが途中です。残せるのは1つだけなので、そのゲームは消えます
replace-practice = 置き換える

## Slow storage, the offer of a backup, and two games for one place

storage-slow = 保存データを開くのに時間がかかっています。そのまま遊んでも、何も失われません
storage-opened = 保存データを開きました
backup-offer = ゲームと成績はこのブラウザーにしかなく、消去されることがあります。バックアップがあれば安心です
rival-offer = 途中のゲームが2つあり、残せるのは1つだけです
rival-offer-answer = 選ぶ
rival-here = こちら：{ $deal }、{ $moves }手、{ $time }
rival-other = もう一方：{ $deal }、{ $moves }手、{ $time }
rival-warning = 残せるのは1つだけです。消えるほうは負けには数えません
rival-keep-here = こちらを残す
rival-keep-other = もう一方にする
rival-later = あとで
rival-damaged = 選択待ちのゲームが壊れていたため、別に保管しました
rival-question = どちらの{ $game }の{ $kind ->
        [practice] 練習ゲーム
       *[game] ゲーム
    }を残しますか？

## Statistics

games-together = 合計
figure-bankroll = 通算収支
bankroll-reset = 通算収支をリセット…
bankroll-question = 通算収支をリセットしますか？
bankroll-warning = { $game }の通算収支は$0からやり直しになります。ほかの成績は残ります
bankroll-is-reset = 通算収支をリセットしました
