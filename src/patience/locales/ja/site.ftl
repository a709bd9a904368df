site-language-name = 日本語
site-language = 言語
site-title = { $site } · ソリティア
site-game-description = ソリティア「{ $game }」をブラウザーで遊べます。アカウント不要、広告なし。
site-picture = { $game }の開始時のテーブル
site-home = ホーム

## The diagram

part-t = 場札
part-p = 取り除くカード
part-f = 組札
part-w = 捨て札
part-c = フリーセル

## Reporting a problem

title-report = 問題を報告
site-report-note = 配札と手順のコピーがあれば、あなたが見た状況をだれでも正確に再現できます。
site-report-copy = 配札と手順をコピー
site-report-where = どうなるはずだったかを一言添えて、コピーを次の宛先へ送ってください：
site-report-nowhere = このサイトには報告先がありません。コピーは保管しておくか、このゲームの提供者に見せてください。
