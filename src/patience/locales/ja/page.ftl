page-locale = ja
page-list-comma = 、
page-full-stop = 。
page-sentence-gap = { "" }
page-court-letters = JQK
page-own-letters = 絵札の文字をこの言語に合わせる
page-title = { $game } · ソリティア · { $site }
page-app-description = オフラインで遊べて、アカウント不要、データを送信しないソリティア
page-turn = 山札をめくる

## Failures

page-start-failed = ファイルを読み込めず、Patienceを起動できませんでした。接続を確認して、ページを再読み込みしてください。
page-needs-webassembly = PatienceにはWebAssemblyが必要ですが、このブラウザーは対応していないか、無効になっています。
page-part-failed = この操作に必要なPatienceの一部を読み込めませんでした。接続を確認して、もう一度お試しください。
page-help-failed = このヘルプを読み込めませんでした。接続を確認して、もう一度お試しください。

## The page

page-table = カードテーブル
page-read-aloud = 読み上げ
page-close = 閉じる
page-description = アカウント不要、広告なしのソリティア。クロンダイク、フリーセル、ピラミッドなどを、クリア可能な配札とコーチ付きで遊べます。
page-name = Patience
page-needs-javascript = このゲームにはJavaScriptが必要ですが、このブラウザーでは無効になっています。
page-table-keys = Tabキーか矢印キーで場所を移ります。Enterキーでカードを持ち、もう一度押すと置きます。疑問符のキーでキーの一覧を表示します。
page-read-pile = この場所を読む
page-read-table = テーブルを読む
page-read-moves = 可能な手を読む
page-repeat = 直前のメッセージを読む

## The bar

page-chooser = ゲームを選ぶ：
page-score = 得点
page-time = 時間
page-moves = 手数
page-new-game = 新規
page-restart = 最初から
page-undo = 戻す
page-redo = 進む
page-hint = ヒント
page-coach = コーチ
page-pause = 休止
page-statistics = 成績
page-settings = 設定
page-help = ヘルプ
page-more = その他

## Choosing a deal

page-difficulty = クリア可能な配札の難易度
page-next-deal = 新しい配札
page-winnable-note = クリアする手順は必ずありますが、見えないカードに左右されることがあります。
page-particular-deal = 配札を指定
page-deal-number = 配札番号
page-play-deal = 遊ぶ
page-daily-deal = 今日の配札
page-share = この配札を共有
page-copy-link = リンクをコピー
page-copy-position = 手順付きリンクをコピー
page-winnable-deals-only = クリア可能な配札のみ
page-grade-any = すべて
page-grade-easy = 初級
page-grade-medium = 中級
page-grade-hard = 上級
page-open-file = 配札ファイルを開く

## The coach

page-odds = 勝算
page-review = 振り返り
page-fair-note = 勝算と振り返りは、ヒントと同じく、これまでに見えたカードだけで判断します。使っても成績に影響しません。
page-live-odds = 勝算を常に表示
page-coach-note = 次の機能では、コーチが裏向きのカードもすべて見ます。使ってクリアしても勝利に数えますが、「コーチ付き」となり、最短時間や最高得点には記録されません。
page-can-i-win = まだ勝てる？
page-can-i-win-note = 「はい」「いいえ」「不明」で答えます
page-take-me-back = 勝てる局面へ
page-take-me-back-note = まだ勝てた最後の局面まで戻します
page-show-me = お手本
page-show-me-note = ここからクリアする手順を1手ずつ見せます
page-live-verdict-note = 1手ごとに判定し、すべてのゲームが「コーチ付き」になります。
page-choose-a-game = ゲームを選ぶ
page-live-verdict = 答えを常に表示

## Settings

page-colour-green = 緑
page-colour-blue = 青
page-colour-wine = ワイン
page-colour-slate = グレー
page-colour-linen = 生成り
page-colour-red = 赤
page-colour-plum = 紫
page-play-settings = プレイ
page-tap-to-choose-note = カードをタップしてから、置く場所をタップします。
page-calm-note = 得点と時間を隠します。
page-look = 見た目
page-felt = テーブル
page-card-back = カードの裏面
page-access = キーボードとスクリーンリーダー
page-reading-buttons-note = スクリーンリーダーでは、テーブルのすぐあとでいつでも使えます。
page-records = ゲームと成績のデータ
page-records-kept = このブラウザーはデータの保持を許可しています。
page-export = バックアップを書き出す
page-erase = すべて消去…
page-credits = クレジットとライセンス
page-auto-finish = 自動仕上げ
page-tap-to-choose = タップで選択
page-calm-mode = のんびりモード
page-left-handed = 左利き用
page-sounds = 効果音
page-four-colour-deck = 4色カード
page-always-large-print = 常に大きな文字
page-letter-keys = 文字キーで操作
page-reading-buttons = 読み上げボタンを表示
page-records-note = データはこのブラウザーにだけ保存され、ブラウザーが消去することがあります。Safariでは1週間アクセスしないと消去されます。ときどきバックアップを書き出してください。
page-records-ios = iPhoneやiPadでは、ホーム画面のPatienceはSafariとは別にデータを保存します。引き継ぐには、Safariでバックアップを書き出し、Patienceをホーム画面に追加して、そちらで読み込んでください。
page-import = バックアップを読み込む
