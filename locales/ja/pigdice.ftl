### All that players read, in Japanese. This translation is model-made, and no native speaker has
### reviewed it. To mend it, see docs/languages.md. The English file explains each message.
###
### Glossary: Roll = 振る, Hold = 確定, Roll to 15 = 15まで振る, Skip = スキップ, bust = バースト,
### points at stake = 場の点 (場に18点), score = スコア, turn = ターン, round = ラウンド, move = 手,
### table = テーブル, duel = 1対1, hint = ヒント, review = 分析, accuracy = 精度, chance to win = 勝率,
### inaccuracy = 疑問手, mistake = 悪手, blunder = 大悪手, give up = 降参, computer = CPU,
### streak = 連続記録, the daily five = デイリー5問, easy = かんたん, steady = 堅実, perfect = 最強,
### seed = シード, salt = ソルト, dice code = ダイスコード, lucky word = ラッキーワード,
### Three Dice = スリーダイス, Triple = ゾロ目, Straight = ストレート, Pair = ペア, Junk = 役なし
### The party = Pig祭り, training = トレーニング, relaxed pace = のんびりペース, out of time = 時間切れ.

## Numbers and lists

number-decimal = { $whole }.{ $fraction }
number-percent = { $number }%
number-under = { $percent }未満
number-over = { $percent }超
list-next = { $list }、{ $item }
list-last = { $list }、{ $item }
sentence-next = { $text }{ $sentence }

## Names

name-numbered = { $player }（{ $number }）
name-of-a-person = { $player }（プレイヤー）

## Seeds

seed-commitment = ダイスコード：{ $commitment }
seed-next = 次のダイスコード：{ $commitment }
seed-revealed = シード：{ $seed } · ソルト：{ $salt }
seed-restored = プレイ中にボットがバックアップから復元されたため、このゲームはランキングに反映されません。

## Any request

request-repeated = そのコマンドは実行済みです。ボードは `/pig start` で、スリーダイスのゲームは `/dice stats` で確認できます。
request-answer-follows = まもなく表示します。
request-files-refused = ここではDiscordがファイルを受け付けませんでした。別のチャンネルで試すか、このボットのファイル添付を許可するようモデレーターに頼んでください。
request-not-yours = ほかの人のゲームです。自分のゲームを始めますか？
request-gone = そのゲームはもうありません。新しく始めますか？
request-bad-lucky-word = ラッキーワードは改行なしの1～{ $longest }文字です。別の言葉を試してください。
request-unknown-button = 不明なボタンのため、何も変わっていません。できることは `/pigdice help` で確認できます。
request-unknown-command = 不明なコマンドかオプションのため、何も変わっていません。できることは `/pigdice help` で確認できます。
request-unreadable = リクエストを読み取れなかったため、何も変わっていません。もう一度試してください。
request-flooding = もう少しゆっくり操作してください。今回は何も変わっていません。少し待ってからもう一度どうぞ。
request-still-exporting = 前のエクスポートを送信中です。届くまでお待ちください。
request-busy = いま混み合っているため、何も変わっていません。少し待ってからもう一度どうぞ。
request-not-made = いまデータベースを使えないため、その操作は行われず、何も変わっていません。少し待ってからもう一度どうぞ。
request-partly-forgotten = 削除中にデータベースで問題が起きたため、データの一部が残っているかもしれません。少し待ってから、もう一度 `/pigdice forget` を使ってください。
request-unconfirmed = 問題が起きて、その操作が反映されたかわかりません。ゲームは無事です。コマンドをやり直す前に、ボードのボタンを押すか、`/pig start` または `/dice stats` で状況を確認してください。

## Help

help-title = **サイコロゲームが2種類。ボタンを押して遊びましょう。**
help-pig = **Pig**は100点を目指すレースです。何回でも振れますが、1が出たらそのターンは0点です。
    - CPUとは `/pig start` で、友だちとは `/pig challenge` で対戦できます。
    - 操作はボタンか、`/pig roll` と `/pig hold` で。降参は `/pig quit` です。
    - `/pig hint` で勝率が、`/pig review` でプレイの出来がわかります。
    - `/pig rules`、`/pig stats`、`/pig leaderboard` もどうぞ。
help-daily = **デイリー5問**は毎日更新。振る？確定する？`/pig daily` で挑戦でき、1問ごとに解説がつきます。
help-training = **トレーニング**では自分のミスを復習できます：`/pig train`
help-three-dice = **スリーダイス**は完全な運だめし。サイコロ3個でCPUと勝負します。
    - `/dice round` で1ラウンド遊び、`/dice stop` でゲームを終了します。`/dice rules` と `/dice stats` もどうぞ。
help-account = **サイコロとデータ**
    - `/pigdice fair` ですべての出目を検証する方法がわかります。
    - ゲームの記録は `/pigdice export` で受け取り、`/pigdice forget` で削除できます。
help-privacy = プライバシーポリシー：{ $link }
help-server = **サーバー管理者向け**：`/pigadmin settings` で、結果を載せるデイリー投稿、タイムゾーン、言語、ゲーム中のメッセージ数を設定できます。
help-button-pig = Pig
help-button-table = 友だちと対戦
help-button-three-dice = スリーダイス

## Pig: names and buttons

pig-computer = CPU
pig-forgotten-player = 匿名さん
pig-level-easy = かんたん
pig-level-steady = 堅実
pig-level-perfect = 最強
pig-button-roll = 振る
pig-button-roll-to = 15まで振る
pig-button-hold = 確定
pig-button-hold-points = 確定 +{ $points }
pig-button-skip = スキップ
pig-button-hint = ヒント
pig-button-rules = ルール
pig-button-review = 分析
pig-button-play-again = もう一度
pig-button-give-up = 降参する
pig-button-keep-playing = 続ける

## Pig: the rules

pig-rules-turn =
    - サイコロは何回でも振れます。2～6が出ると、その数が「場の点」に加わります。
    - 1が出たらバースト。場の点を失い、ターンが終わります。
    - 「確定」で場の点をスコアに加え、ターンを終えます。先に1回は振る必要があります。
pig-rules-solo =
    - 目標は100点で、ラウンドは必ず最後まで行います。先攻はCPUなので、CPUが100点に届いても、あなたにはあと1ターンあります。あなたが先に届いた場合、CPUの番はもうありません。
    - スコアが高いほうの勝ちです。100点以上で同点なら、もう1ターンずつ行います。
pig-rules-roll-to = - 「15まで振る」は場の点が15点に届くまで自動で振ります。1が出たとき、確定すれば勝てるとき、確定すれば100点に届くときは、途中で止まります。自動で確定はしません。
pig-rules-table =
    - ラウンドは必ず最後まで行い、100点以上でスコアが最も高い人の勝ちです。トップが同点なら、その人たちだけで続けます。
    - 2分間操作しないと、ほかの人があなたのターンを「スキップ」できます。場の点はスコアに入ります。2回続けてスキップされると脱落です。
    - 降参した人は負けです。残りが1人になったら、その人の勝ちです。1時間操作がないと、勝者なしで終了します。
    - `pace:relaxed` では、スキップできるのは1日たってからで、1週間操作がないと終了します。
pig-rules-levels =
    - 「{ pig-level-easy }」は場の点が10点、「{ pig-level-steady }」は20点になると確定します。100点に届くなら、その時点で確定します。
    - 「{ pig-level-perfect }」は常に勝率が最も高い手を選びます。どのレベルも、この先の出目は見えません。
pig-rules-title = **Pig 100点勝負**
pig-rules-levels-title = **CPUのレベル**
pig-rules-table-title = **2～6人で遊ぶとき**
pig-rules-welcome = 「振る」で点をためて、「確定」で自分のものに。目安は20点前後です。1が出たらそのターンは0点。100点に届き、リードして終われば勝ちです。
pig-rules-reminder = 「振る」で点をためて、「確定」で自分のものに。1が出たらそのターンは0点です。

## Pig: the board

pig-title-solo = **Pig 100点勝負：{ $player } vs CPU（{ $level }）**
pig-title-table = **Pig 100点勝負：{ $players }の順**
pig-turn-held = { $player }：{ $dice } で確定、+{ $points }
pig-turn-bust = { $player }：{ $dice } でバースト、0点
pig-turn-skipped = { $player }はスキップされました。
pig-turn-rolled-and-skipped = { $player }：{ $dice } のあとスキップされ、+{ $points }
pig-turn-gave-up = { $player }は降参しました。
pig-turn-rolled-and-gave-up = { $player }：{ $dice } のあと降参しました。
pig-turn-out = { $player }は時間切れで脱落しました。
pig-turn-rolled-and-out = { $player }：{ $dice } のあと、時間切れで脱落しました。
pig-turn-unfinished = { $player }：{ $dice } のあとゲームが終了しました。
pig-single-roll = { pig-computer }の出目：{ $dice }（対 { $player }）
pig-risk-past-target = 最終ターンで追いつかれにくくするため、CPUは100点に届いても振り続けました。
pig-risk-behind = リードされていたため、CPUは20点たまっても振り続けました。
pig-risk-near-finish = 100点が近かったため、CPUは20点たまっても振り続けました。
pig-score = { $points } { $player }
pig-score-ahead = { $points } { $player }（{ $gap }点リード）
pig-score-behind = { $points } { $player }（トップと{ $gap }点差）
pig-score-quit = { $points } { $player }（降参）
pig-score-late = { $points } { $player }（時間切れ）
pig-score-next = { $points } { $player }（次の番）
pig-score-out = { $points } { $player }（敗退）
pig-last-turn = **最終ターン**：{ $goal }
pig-tie-break = **同点で延長ラウンド**：{ $goal }
pig-goal-win = { $gap ->
    [0] { $player }は1点以上取れば勝ちです。
   *[other] { $player }は{ $points }点取れば勝ち、{ $gap }点なら同点です。
}
pig-goal-lead = { $gap ->
    [0] { $player }は1点以上取れば単独トップです。
   *[other] { $player }は{ $points }点取れば単独トップ、{ $gap }点なら同点です。
}
pig-turn-so-far = { $player }：{ $dice } で場に{ $points }点。{ $holding }
pig-holding-wins = **確定すれば勝ちです。**
pig-holding-ties = **確定すると同点で、ゲームは続きます。**
pig-holding-loses = **確定すると負けです。**
pig-holding-ahead = 確定すれば{ $player }が{ $gap }点リード。
pig-holding-behind = 確定しても{ $player }はトップに{ $gap }点届きません。
pig-holding-equal = 確定すれば{ $player }がトップに並びます。
pig-your-turn = { $mention } あなたのターンです。
pig-skip-opens = 操作を待っています。スキップ解禁：{ $time }。
pig-second-skip-opens = { pig-skip-opens }もう一度スキップされると脱落です。

## Pig: results

pig-result-won = **{ $player }が{ $gap }点差で勝ちました（{ $own }対{ $theirs }）！**
pig-result-lost = **{ $player }は{ $gap }点差でCPUに負けました（{ $own }対{ $theirs }）。**
pig-result-gave-up = **{ $player }は降参して負けました**（{ $player } { $own }点、CPU { $theirs }点）。
pig-result-table-won = **{ $player }が{ $gap }点差で勝ちました！**
pig-result-last-one-in = **最後まで残った{ $player }の勝ちです。**
pig-result-too-long = 10,000ターンに達したため、ゲームは終了しました。残っていた人に勝ち負けはつきません。
pig-result-lapsed = 1時間操作がなかったため、ゲームは終了しました。残っていた人に勝ち負けはつきません。
pig-result-lapsed-relaxed = 1週間操作がなかったため、ゲームは終了しました。残っていた人に勝ち負けはつきません。
pig-result-accuracy = 精度{ $accuracy }：{ $band }
pig-band-flawless = ノーミス
pig-band-excellent = お見事
pig-band-good = 上出来
pig-band-fair = まずまず
pig-band-shaky = いまひとつ
pig-band-rough = 要練習
pig-news-first-win = CPU（{ $level }）に初勝利！
pig-news-comeback = 逆転勝ち！勝率は一時{ $chance }まで下がっていました。
pig-news-flawless = { $player }の手はすべて最善手でした。
pig-news-run = これでCPUに{ $wins }連勝です。
pig-news-best-turn = 1ターンで{ $points }点。{ $player }の自己ベストです。
pig-news-duels = 対戦成績：{ $player } { $wins }勝、{ $other } { $losses }勝。

## Pig: giving up, and moves that are refused

pig-quit-solo = CPU（{ $level }）に降参しますか？あなたは{ $own }点、CPUは{ $theirs }点です。負けとして記録されます。
pig-quit-table = { $channel } のテーブル（{ $players }）で降参しますか？負けとして記録されます。
pig-quit-table-here = テーブル（{ $players }）で降参しますか？負けとして記録されます。
pig-gave-up = 降参しました。
pig-gave-up-elsewhere = 降参しました。{ $channel } のほかの人には、次にボタンを押したときに伝わります。
pig-kept-playing = 何も変わっていません。続きをどうぞ！
pig-options-unused = 進行中のゲームがあるので、そのまま続けます。指定したオプションは使われていません。終えるには `/pig quit` をどうぞ。
pig-no-game = ここで進行中のPigのゲームはありません。始めますか？
pig-no-game-but-last = ここで進行中のPigのゲームはありません。前回の結果：
pig-nothing-to-hold = 確定できる点がまだありません。まず振ってください。
pig-goal-out-of-range = `to` に指定できるのは2～100の数なので、振っていません。もう一度 `/pig roll` を試してください。
pig-already-over = そのゲームはもう終わっています。`/pig start` で新しく始められます。

## Pig: hints

pig-hint-first-roll = **振りましょう**。あなたは{ $own }点、相手は{ $theirs }点です。あなたの勝率：
    - 「振る」の場合：{ $roll }
    - 「確定」の場合：1回振るまでは選べません
pig-hint-roll = **「振る」が有利です**。{ pig-hint-chances }
pig-hint-hold = **「確定」が有利です**。{ pig-hint-chances }
pig-hint-chances = あなたは{ $own }点、相手は{ $theirs }点で、場には{ $points }点あります。あなたの勝率：
    - 「振る」の場合：{ $roll }
    - 「確定」の場合：{ $hold }
pig-hint-free = まだ選択の余地がないので、このヒントは精度に影響しません。
pig-hint-cost = このヒントは勝率を1ポイント損したものとして扱われ、このゲームの精度が約{ $share }下がります。次の手を選ぶ前なら、もう一度見ても追加の減点はありません。
pig-hint-weaker-opponent = 相手が常に最善手を選ぶ場合の勝率なので、実際はもっと高くなります。

## Pig: reviews

pig-review-accuracy = このゲームの**精度は{ $accuracy }**でした。
pig-review-accuracy-with-hints = このゲームの**精度は{ $accuracy }**でした（ヒント{ $hints }回）。
pig-review-won = CPU（{ $level }）に{ $own }対{ $theirs }で勝ちました。
pig-review-lost = CPU（{ $level }）に{ $own }対{ $theirs }で負けました。
pig-review-won-duel = { $opponent }に{ $own }対{ $theirs }で勝ちました。
pig-review-lost-duel = { $opponent }に{ $own }対{ $theirs }で負けました。
pig-review-lapsed = 勝者なしで終了しました。あなたは{ $own }点、{ $opponent }は{ $theirs }点でした。
pig-review-won-by-forfeit = { $opponent }が降参したため、あなたの勝ちです。
pig-review-won-on-time = { $opponent }が時間切れになったため、あなたの勝ちです。
pig-review-lost-on-time = あなたが時間切れになったため、{ $opponent }の勝ちです。
pig-review-own-roll = { $turn }ターン目、場に{ $points }点のところで、あなたが{ $face }を出しました。
pig-review-their-roll = { $turn }ターン目、場に{ $points }点のところで、{ $opponent }が{ $face }を出しました。
pig-review-computers-roll = { $turn }ターン目、場に{ $points }点のところで、CPUが{ $face }を出しました。
pig-review-key-roll = **最終ターンより前で、形勢が最も動いた一投**：{ $what }あなたの勝率は{ $before }から{ $after }になりました。
pig-review-scores = あなたは{ $own }点、{ $opponent }は{ $theirs }点でした。
pig-review-scores-computer = あなたは{ $own }点、CPUは{ $theirs }点でした。
pig-review-best-move = **いちばんの好手**は{ $turn }ターン目。
pig-review-best-roll = 場に{ $points }点あってもさらに振ったことで、確定するより勝率が{ $percent }高くなりました。
pig-review-best-hold = 場に{ $points }点で早めに確定したことで、振るより勝率が{ $percent }高くなりました。
pig-review-flawless = **あなたの手はすべて最善手でした。**
pig-review-nothing-costly = **大きく損をしたターンはありません。**
pig-review-costliest = **損が大きかったターン**
pig-slip-inaccuracy = **{ $turn }ターン目**：疑問手で勝率{ $percent }ダウン。
pig-slip-mistake = **{ $turn }ターン目**：悪手で勝率{ $percent }ダウン。
pig-slip-blunder = **{ $turn }ターン目**：大悪手で勝率{ $percent }ダウン。
pig-slip-several = **{ $turn }ターン目**：{ $moves }手で勝率が計{ $percent }ダウン。最も悪かった手：
pig-slip-rolled = 場に{ $points }点で振りましたが、「確定」のほうが有利でした。
pig-slip-held = 場に{ $points }点で確定しましたが、「振る」のほうが有利でした。
pig-slip-gave-up = まだ勝ち目があったのに降参しました。
pig-review-causes = **開始時のあなたの勝率は{ $opening }**。そこからの増減の内訳：
pig-cause-dice = 出目：{ $change }
pig-cause-own = あなたのミス：{ $change }
pig-cause-opponent = { $opponent }のミス：{ $change }
pig-cause-computer = CPUのミス：{ $change }
pig-cause-clock = 時間切れ：{ $change }
pig-chart-legend = グラフはターンごとのあなたの勝率です。
pig-chart-red-roll = 赤は形勢が最も動いた一投です。
pig-chart-green-roll = 緑は形勢が最も動いた一投です。
pig-chart-dots = あなたの手：🟡 疑問手、🟠 悪手、🔴 大悪手。
pig-chart = あなたの勝率の折れ線グラフ。最初は{ $opening }、最低{ $lowest }、最高{ $highest }、最後は{ $end }です。
pig-chart-marks = あなたが損をした{ $moves }手に印がついています。

## Pig against the computer

solo-button-start = スタート
solo-nothing-to-review = まだ分析できるゲームがありません。CPU戦か1対1を最後まで遊んでください。

## Tables: invitations

table-title-duel = **{ $host }が{ $player }にPigで勝負を挑みました**
table-title-open = **{ $host }がPigのテーブルを開きました（2～6人）**
table-relaxed = のんびりペース：持ち時間は1手につき1日です。
table-invite-duel = { $mention } 勝負しますか？期限：{ $time }。
table-no-ping = 通知なしで送りました。通知できるのは15分間に3人まで、同じ人には1回だけです。
table-invite-open = 参加者：{ $players }。2人そろえばホストが開始できます。2分たつと、参加者なら誰でも開始できます。期限：{ $time }。
table-rematch = { $players }でもう1ゲームどうですか？遊ぶなら「参加」を押してください。ほかの人も参加できます。
table-started = ゲームが始まりました。
table-declined = { $player }は挑戦を断りました。
table-withdrawn = { $host }は招待を取り消しました。
table-invitation-lapsed = この招待は期限切れです。`/pig challenge` で新しく招待できます。
table-left = テーブルから退出しました。ほかのテーブルに参加できます。
table-button-accept = 受ける
table-button-decline = 断る
table-button-join = 参加
table-button-leave = 退出
table-button-start = スタート
table-button-withdraw = 取り消す
table-button-party = Pig祭りを開く

## Tables: refusals

table-not-yours = そのボタンはほかのプレイヤー用です。CPU戦を始めるか、`/pig challenge` で誰かに挑戦しましょう。
table-gone = その招待は締め切られました。`/pig challenge` で新しく招待するか、CPU戦を始めましょう。
table-turn-of = いまは{ $player }のターンです。終わるまで待つか、なかなか戻ってこなければ「スキップ」を押してください。
table-not-your-turn = あなたのターンではありません。このターンが終わるまで待ってください。
table-no-longer-playing = そのゲームからはもう抜けています。自分のゲームを始めますか？
table-skip-too-early = このターンはまだ飛ばせません。スキップ解禁：{ $time }。
table-skip-self = あなたのターンです。「振る」か「確定」を選んでください。「スキップ」は、あなたの不在時にほかの人が使うボタンです。
table-no-hint = ヒントはCPU戦専用です。1対1は、終わったあとに分析できます。
table-elsewhere = あなたのテーブルは { $channel } にあるので、そちらで操作してください。ここでCPU戦を始めることもできます。
table-move-not-made = 操作は行われませんでした。次の操作はCPU戦に反映されます。
table-not-started = あなたのテーブルはまだ始まっていません。招待メッセージのボタンから開始できます。
table-challenge-self = 自分には挑戦できません。ほかの人を選ぶか、CPUと遊びましょう。
table-challenge-bot = ボットは参加できません。人を選ぶか、CPUと遊びましょう。
table-unknown-pace = `pace` に指定できるのは `quick` か `relaxed` なので、誰も招待していません。もう一度 `/pig challenge` を試してください。
table-nobody-to-challenge = このDMにはほかの人が参加できません。サーバーで誰かに挑戦するか、ここでCPUと遊びましょう。
table-replies-private = ここでは返信があなたにしか見えないため、ほかのプレイヤーにテーブルが表示されません。「外部のアプリを使用」権限か、サーバーへのこのボットの追加が必要です。CPUとはこのまま遊べます。
table-already-joined = このテーブルには参加済みです。
table-already-started = そのテーブルはもう始まっています。`/pig challenge` で別のテーブルを開くか、CPUと遊びましょう。
table-full = そのテーブルは満席です。Pig祭りならチャンネルのみんなで遊べます。`/pig party` で開きますか？
table-only-host-starts = 最初の2分間は、ホストだけがこのテーブルを開始できます。待ち時間の終了：{ $time }。
table-not-joined = このテーブルには参加していません。まず「参加」を押してください。
table-not-host = 招待を取り消せるのは、招待した本人だけです。
table-own-challenge = あなた自身の挑戦です。返事を待つか、取り消してください。
table-too-few = テーブルには2人以上必要です。誰かが参加するのを待ちましょう。
table-already-playing = すでに { $channel } のテーブルでプレイ中です。そこで `/pig challenge` を使うとボードが表示され、`/pig quit` で抜けられます。
table-already-playing-here = すでにここのテーブルでプレイ中です。そのゲームを終えるか、`/pig quit` で抜けてください。
table-seated-elsewhere = { $player }は別のテーブルにいるため、挑戦を受けられません。あとでもう一度試すか、それまでコンピューターと遊んでください。
table-already-waiting = まだ始まっていないテーブルに参加中です。退出しますか？

## Three Dice

three-dice-rules = **スリーダイス**
    あなたとCPUが、目が2・3・5・7のサイコロを3個ずつ振り、役が強いほうの勝ちです。強い順に：
    - ゾロ目：3個とも同じ目。目が大きいほうの勝ちです。
    - ストレート：3-5-7は2-3-5に勝ちます。順番は問いません。
    - ペア：ペアの目が大きいほうの勝ち。同じなら残りの1個で比べます。
    - 役なし：2-3-7か2-5-7。役なし同士は必ず引き分けです。
    役も目も同じなら引き分けです。何ラウンドでも遊べて、終了すると結果のまとめが出ます。
three-dice-rules-short = **スリーダイス**。強い順に、ゾロ目、ストレート、ペア、役なしです。
three-dice-computer = CPU
three-dice-triple = ゾロ目（{ $face }）
three-dice-low-straight = ロー・ストレート
three-dice-high-straight = ハイ・ストレート
three-dice-pair = ペア（{ $face }）
three-dice-junk = 役なし
three-dice-score = { $won }勝{ $lost }敗{ $tied }分
three-dice-result =
    { $result ->
        [win] **{ $player }の勝ち**：{ $reason }。
        [loss] **{ $player }の負け**：{ $reason }。
       *[tie] **{ $player }は引き分け**：{ $reason }。
    }
    ラウンド{ $round }：{ three-dice-score }。
three-dice-junk-ties = どちらも役なしです
three-dice-equal = 役も目も同じです
three-dice-higher-triple = ゾロ目同士は目が大きいほうが上です
three-dice-triple-over-straight = ゾロ目はストレートより上です
three-dice-triple-over-pair = ゾロ目はペアより上です
three-dice-triple-over-junk = ゾロ目は役なしより上です
three-dice-higher-straight = ストレート同士は目が大きいほうが上です
three-dice-straight-over-pair = ストレートはペアより上です
three-dice-straight-over-junk = ストレートは役なしより上です
three-dice-higher-pair = ペア同士は目が大きいほうが上です
three-dice-higher-odd-die = 同じペアなので、残りの1個が大きいほうが上です
three-dice-pair-over-junk = ペアは役なしより上です
three-dice-round-before = { $result ->
    [win] 前のラウンドは、CPUの{ $theirs }に対して{ $own }で勝ちでした。
    [loss] 前のラウンドは、CPUの{ $theirs }に対して{ $own }で負けでした。
   *[tie] 前のラウンドは、CPUの{ $theirs }に対して{ $own }で引き分けでした。
}
three-dice-summary = **{ $player }は{ $rounds }ラウンド遊んで、{ three-dice-score }でした。**
three-dice-at-limit = { $summary }1ゲームのラウンド数はこれが上限です。
three-dice-lucky-unused = ゲームがすでに始まっていたため、ラッキーワードは使われていません。`/dice stop` で終了できます。
three-dice-private-unused = ゲームがすでに公開で始まっていたため、非公開になったのはこのラウンドだけです。`/dice stop` で終了できます。
three-dice-no-sitting = ここで進行中のスリーダイスのゲームはありません。始めますか？
three-dice-no-sitting-but-last = ここで進行中のスリーダイスのゲームはありません。前回の結果：
three-dice-button-start = スタート
three-dice-button-new-sitting = 新しいゲーム
three-dice-button-play-again = もう一度
three-dice-button-stop = 終了

## Why a move is the better one

why-nothing-at-stake = ターンの最初に振る前は失う点がないので、止める理由がありません。
why-holding-wins = 確定すれば勝てるときは、さらに振っても勝ちを危険にさらすだけです。
why-holding-loses = 最終ターンでリードされたまま確定すると必ず負けるので、足りない{ $needed }点を狙って振りましょう。
why-holding-ties = 確定しても同点止まりですが、もう1回振れば6回に5回は勝てます。
why-lead-too-small = 相手にはまだ最終ターンがあり、{ $lead }点差では逆転の危険が大きすぎます。場の点が{ $until }点になるまで振り続けましょう。
why-lead-big-enough = 確定すれば、相手は最後の1ターンで{ $lead }点差を逆転しなければなりません。1が出るリスクを負ってまでリードを広げる価値はありません。
why-target-in-reach = 100点まであとわずか{ $needed }点なら、このターンでの到達を狙いましょう。
why-opponent-near-target = 相手が100点まであとわずか{ $needed }点なら、残りのターンは少ないので、このターンで100点を狙いましょう。
why-far-behind = { $gap }点リードされているときは、1ターンにいつもの20点より多く稼ぐ必要があります。このスコアなら、場の点が{ $until }点になるまで振り続けましょう。
why-little-at-stake = 場の点が20点未満なら、平均すると振って得る点が失う点を上回ります。このスコアなら、場の点が{ $until }点になるまで振り続けましょう。
why-twenty-is-too-early = 20点で確定するのはあくまで目安で、このスコアでは早すぎます。場の点が{ $until }点になるまで振り続けましょう。
why-lead-to-protect = 確定すれば{ $lead }点リード。このリードは守りたいところです。このスコアなら、場に{ $enough }点あれば確定してかまいません。
why-too-much-behind = { $gap }点リードされていても、たくさんためた点を1の目で失うのは痛すぎます。このスコアなら、場に{ $enough }点あれば確定してかまいません。
why-too-much-at-stake = 場の点が20点を超えると、平均では振って失う点が得る点を上回ります。このスコアなら、場に{ $enough }点あれば確定してかまいません。

## Questions

question-position = あなたのスコアは**{ $own }**点、相手は**{ $theirs }**点。場には**{ $points }**点あり、確定すると{ $held }点になります。
question-position-last-turn = 最終ターンです。{ question-position }
question-ask = **振る？確定する？**
question-rules = 目標は100点で、1が出ると場の点をすべて失います。相手は常に最善手を選び、最終ターンはあなたに回ります。
question-right-roll = **正解！「振る」が有利です。**
question-right-hold = **正解！「確定」が有利です。**
question-wrong-roll = **「振る」を選びましたが、有利なのは「確定」です。**
question-wrong-hold = **「確定」を選びましたが、有利なのは「振る」です。**
question-chances = あなたの勝率は「振る」なら{ $roll }、「確定」なら{ $hold }です。
question-first-stands = この問題は解答済みです。最初の解答が有効になります。
question-button-roll = 振る
question-button-hold = 確定
question-button-next = 次へ

## The daily five

daily-name = Pigデイリー5問 #{ $day }
daily-title = **{ daily-name }：第{ $number }問（全{ $all }問）**
daily-streak = { $days }日
daily-next = 次の5問：{ $time }。
daily-todays-are-ready = いまのは昨日の問題です。今日の問題がもう出ています。
daily-before-first-day = デイリー5問は2026年12月1日に始まります。そのときにまた来てくださいね！
daily-not-yours = ほかの人の問題です。自分の問題を開きますか？
daily-closed = その問題は締め切られました。今日の問題を開きますか？
daily-already-shared = このカードはここでシェア済みです。別のチャンネルでシェアするには、そこで `/pig daily` を使ってください。
daily-nobody-would-see = ここでは返信があなたにしか表示されないため、ほかの人にはカードが見えません。別のサーバーかDMで `/pig daily` を使い、そこでシェアしてください。
daily-button-open = デイリー5問
daily-button-share = シェア
daily-button-try = やってみる
daily-button-results = 結果
daily-terminal-ask = 振りますか？振るなら y/r、確定なら n/h を入力してください。[y/n]

daily-unfinished = 昨日の5問がまだ途中です。先に解き終えれば、成績にも連続記録にも数えられます。今日の問題を開くと、昨日の分は締め切られます。
daily-button-finish = 昨日の続き
daily-button-todays = 今日の5問
daily-button-answers = 解説
daily-recap-roll = **振る**（{ $own }対{ $theirs }、場に{ $points }点）：{ $roll }、確定なら{ $hold }。
daily-recap-hold = **確定**（{ $own }対{ $theirs }、場に{ $points }点）：{ $hold }、振るなら{ $roll }。
daily-others-rolled = このサーバーでは{ $all }人中{ $rolled }人が「振る」を選びました。
daily-standing = このサーバーで{ $players }人が解答 · 最高{ $best }
daily-standing-average = このサーバーで{ $players }人が解答 · 平均{ $average }問 · 最高{ $best }
daily-standing-first = このサーバーではあなたが一番乗りです。
daily-second-try = 同じ日にデータを削除したため、この5問はランキングに反映されません。

## The bonus

bonus-button = ボーナス
bonus-title = **{ daily-name }：ボーナス問題**
bonus-scores = あなたのスコアは**{ $own }**点、相手は**{ $theirs }**点です。
bonus-ask = **初めて「確定」が有利になるのは、場に何点たまったとき**？チャンスは1回、正解で星を1つ獲得です。
bonus-right = **正解！初めて「確定」が有利になるのは{ $points }点です。**
bonus-wrong = **{ $chosen }点を選びましたが、初めて「確定」が有利になるのは{ $points }点です。**
bonus-chances = 場に{ $points }点のときの勝率は「振る」なら{ $roll }、「確定」なら{ $hold }です。
bonus-closed = ボーナス問題に答えられるのは当日だけです。今日の5問を開きますか？

## The daily post

post-played = { $players }人が挑戦
post-played-average = { $players }人が挑戦、平均{ $average }問正解
post-invitation = 全5問：振る？確定する？ここではまだ誰も解き終えていません。
post-yesterday = 昨日のトップ（{ $best }）：{ $players }。
post-hardest = 昨日の最難問は第{ $number }問：正解率{ $share }。
post-champions = 🏆 { $month }の優勝者：{ $champions }
post-own-place = **あなた**：{ $mark }、{ $players }人中{ $place }位
post-not-finished = あなたはこのサーバーで、この5問をまだ終えていません。
command-pig-daily = 1日5問：振る？確定する？

## Training

training-title = **トレーニング**
training-title-own = **トレーニング：あなたのゲームの局面**
training-title-daily = **トレーニング：デイリー5問で間違えた問題**
training-title-new = **トレーニング：新しい局面**
training-mistakes-left = 復習するミスはあと{ $mistakes }個です。
training-no-mistakes = 復習するミスは残っていません。
training-run = 連続正解：{ $run }問
training-not-yours = ほかの人の問題です。自分のトレーニングを始めますか？
training-out-of-date = 古い問題のため、解答は記録されませんでした。新しい問題に進みますか？
training-button-train = トレーニング
command-pig-train = 新しい局面を交えながら、自分のミスを復習します

## Stats

stats-pig-title = **{ $player }のPig成績（全サーバー・DM）**
stats-pig-title-here = **{ $player }のPig成績（ここでのゲームのみ）**
stats-pig-level = - CPU（{ $level }）：{ $games }戦{ $won }勝{ $lost }敗
stats-pig-tables = - テーブル：{ $games }戦{ $won }勝{ $lost }敗
stats-pig-daily = - デイリー5問：{ $right }問正解
stats-pig-none = 終了したゲームはまだありません。`/pig start` で遊べます。
stats-pig-turns = 1ターンの最高：{ $best }点。バースト率：{ $rate }（{ $turns }ターン中{ $busts }回）。
stats-pig-accuracy = 直近のCPU戦{ $games }ゲーム（レベル不問）の**精度は{ $accuracy }**です。
stats-streak = デイリー5問の連続記録：🔥 { $days }日。
stats-no-streak = デイリー5問の連続記録はありません。`/pig daily` で始められます。
stats-habit-holds-behind = 最も損なクセ：大きくリードされているときに、確定が早すぎる。
stats-habit-holds-ahead = 最も損なクセ：大きくリードしているときに、確定が早すぎる。
stats-habit-holds-close = 最も損なクセ：接戦のときに、確定が早すぎる。
stats-habit-holds-late = 最も損なクセ：終盤に、確定が早すぎる。
stats-habit-rolls-behind = 最も損なクセ：大きくリードされているときに、振りすぎる。
stats-habit-rolls-ahead = 最も損なクセ：大きくリードしているときに、振りすぎる。
stats-habit-rolls-close = 最も損なクセ：接戦のときに、振りすぎる。
stats-habit-rolls-late = 最も損なクセ：終盤に、振りすぎる。
stats-habit-gives-up = 最も損なクセ：まだ勝ち目のあるゲームで降参する。
stats-habit-none = いまのところ、損なクセは見当たりません。
stats-chart-legend = グラフの 🔵 は各ゲームの精度（古い順）、🟡 はそれら全体の精度です。
stats-chart = 各ゲームの精度の折れ線グラフ（古い順）：{ $scores }。
stats-dice-title = **{ $player }のスリーダイス成績**
stats-dice-title-here = **{ $player }のスリーダイス成績（ここでのゲームのみ）**
stats-dice-none = まだ1ラウンドも遊んでいません。`/dice round` で遊べます。
stats-dice-no-sitting = 今回：ここで進行中のゲームはありません。
stats-dice-sitting = 今回：{ $rounds }ラウンド、{ three-dice-score }。
stats-dice-all-time = 通算：{ $rounds }ラウンド、{ three-dice-score }。
stats-dice-wins = 勝率：{ $rate }。最多連勝：{ $run }回。
stats-dice-hand = - { $hand }：{ $rolled }回、{ $rate }（理論値{ $expected }）
stats-dice-triples = ゾロ目
stats-dice-straights = ストレート
stats-dice-pairs = ペア
stats-dice-junk = 役なし

## Stats: leaderboards

stats-wins-title-month = **このサーバーのPig勝利数ランキング：今月**
stats-wins-title-all = **このサーバーのPig勝利数ランキング：通算**
stats-wins-rule = CPU（{ pig-level-perfect }）戦とテーブル戦が対象です。テーブルでの勝ちは、勝者のスコアが{ $points }点以上のときだけ数えます。降参は必ず負けになります。
stats-wins-entry = { $rank }位 { $player }：{ $games }戦{ $won }勝
stats-skill-title-month = **このサーバーのPig精度ランキング：今月**
stats-skill-title-all = **このサーバーのPig精度ランキング：通算**
stats-skill-rule-month = 今月ここで遊んだCPU（{ pig-level-perfect }）戦の直近{ $recent }ゲームが対象です。ランクインには{ $fewest }ゲーム必要です。ヒントなしで完璧にプレイすると100になります。
stats-skill-rule-all = ここで遊んだCPU（{ pig-level-perfect }）戦の直近{ $recent }ゲームが対象です。ランクインには{ $fewest }ゲーム必要です。ヒントなしで完璧にプレイすると100になります。
stats-skill-entry = { $rank }位 { $player }：精度{ $accuracy }
stats-daily-title-month = **デイリー5問の正解数ランキング：今月**
stats-daily-title-all = **デイリー5問の正解数ランキング：通算**
stats-daily-rule = 期間中にこのサーバーで `/pig daily` を開いた人が対象です。どこで答えた分も数えます。
stats-daily-stars-rule = 正解数が同じなら、ボーナス問題の星の数で順位が決まります。
stats-daily-entry = { $rank }位 { $player }：{ $right }問正解
stats-needs-daily = { $player }がランクインするには、ここで `/pig daily` を開くことと、1問の正解が必要です。
stats-last-winner = 🏆 先月の優勝者：{ $player }
stats-last-winners = 🏆 先月の優勝者：{ $players }
stats-other-winners = ほか
stats-title = 🏆 このサーバーで{ $month }に優勝：{ $rankings }
stats-earlier-titles = 🏆 それ以前の優勝：{ $count }回
ranking-wins = 勝利数
ranking-skill = 実力
ranking-daily = デイリー5問
ranking-party = Pig祭り
month-of-year = { $year }年{ $month ->
    [jan] 1月
    [feb] 2月
    [mar] 3月
    [apr] 4月
    [may] 5月
    [jun] 6月
    [jul] 7月
    [aug] 8月
    [sep] 9月
    [oct] 10月
    [nov] 11月
   *[dec] 12月
}
stats-nobody-ranked = まだ誰もランクインしていません。
stats-needs-win = { $player }がランクインするには、CPU（{ pig-level-perfect }）戦かテーブル戦での1勝が必要です。
stats-needs-games = { $player }がランクインするには、CPU（{ pig-level-perfect }）戦があと{ $games }ゲーム必要です。
stats-outside-server = ランキングはサーバーごとです。サーバー内で使ってください。自分の成績なら、ここでも `/pig stats` で見られます。

## Stats: taking results off the leaderboards

stats-remove-question = { $player }のこれまでの結果を、すべてこのサーバーのランキングから除外しますか？全ランキング・すべての月が対象で、元には戻せません。本人のゲーム、成績、連続記録は残り、今後の結果は集計されます。
stats-reset-question = 全員のこれまでの結果を、このサーバーのランキングから除外しますか？全ランキング・すべての月が対象で、元には戻せません。ゲーム、成績、連続記録はすべて残り、今後の結果は集計されます。
stats-removed = そのプレイヤーのこれまでの結果を、このサーバーのランキングから除外しました。
stats-reset-done = このサーバーのランキングを空にしました。次の結果から集計し直します。
stats-clearing-cancelled = ランキングからは何も除外していません。
stats-clearing-out-of-date = この確認は期限切れのため、何も変わっていません。必要なら、もう一度コマンドを使ってください。
stats-button-remove = 除外
stats-button-reset = リセット
stats-button-cancel = キャンセル

## Account: fair dice

account-fair-intro = **検証できるサイコロ**
    ゲームの出目はすべて、シードという秘密の数で決まります。プレイ前に表示されるダイスコードはシードのSHA-256で、コミットメントとも呼ばれます。これがあるので、誰もこっそりシードを変えられません。そのあと、ソルト（`lucky` に指定した言葉か、DiscordからのID）を混ぜます。
    ゲームが終わったら、**検証**でシードを表示し、すべての出目を確認できます。`/pigdice export` のファイルも、プログラム `pigdice verify` で同じように検証できます。
account-fair-commitments = **ここでのあなたのダイスコード**（ボードには前半のみ表示）
account-fair-running-solo = - 進行中のPig：{ $commitment }
account-fair-running-table = - 進行中のテーブル：{ $commitment }
account-fair-running-sitting = - 進行中のスリーダイス：{ $commitment }
account-fair-next-solo = - 次のPig：{ $commitment }
account-fair-next-table = - 次のテーブル：{ $commitment }
account-fair-next-sitting = - 次のスリーダイス：{ $commitment }
account-fair-last-seed = **ここで最後に公開されたあなたのシード**
account-fair-no-seed = まだありません。シードはゲームが終わると公開されます。
account-fair-pig-faces = **Pigの出目**（各目の期待回数：あなた { $own }、CPU { $theirs }）
account-fair-pig-no-faces = **Pigの出目**：まだ振っていません。
account-fair-dice-faces = **スリーダイスの出目**（各目の期待回数：あなた { $own }、CPU { $theirs }）
account-fair-dice-no-faces = **スリーダイスの出目**：まだ振っていません。
account-fair-face = { $face } あなた { $own }回、CPU { $theirs }回
account-fair-small-samples = 回数が少ないと、ほとんど証拠になりません。公正なPigのサイコロでも、60回振ると1つの目が出る回数はふつう5～16回とばらつきます。証拠になるのはダイスコードです。

## Account: checking a finished game

account-button-verify = 検証
account-verify-sound = **このゲームは検証に合格しました**。すべての出目がシードとソルトのとおりで、すべての手がルールどおりです。
account-verify-unsound = **このゲームは検証に不合格でした**。保存された手が、シードとソルト、またはルールと合いません。このボットの運営者に知らせてください。
account-verify-proof =
    ダイスコード全体：{ $commitment }
    シード：{ $seed }
    ソルト：{ $salt }
account-verify-about = 出目はすべてシードとソルトで決まります。ダイスコードはシードのSHA-256で、コミットメントとも呼ばれます。
account-verify-promised = プレイ前に表示された前半と一致すれば、シードは一度も変更されていません。詳しくは `/pigdice fair` をどうぞ。
account-verify-not-promised = 最初の出目と一緒に表示されたコードと一致すれば、その後シードは変更されていません。ただし、シードの選び方までは証明できません。そのためには、始める前に `/pigdice fair` で次のゲームのコードを控えてください。
account-nothing-to-verify = そのゲームは削除されたため、検証できません。
account-still-running = そのゲームはまだ終わっていません。シードは終了まで秘密です。

## Account: export and forget

account-export = 終了した{ $games }ゲームの記録です。`pigdice verify FILE` ですべての出目を検証できます。
account-export-daily = エクスポートには、デイリー5問の解答が{ $days }日分入っています。
account-export-training = エクスポートには、トレーニングの進み具合が入っています。
account-export-in-parts = エクスポートは{ $files }個のファイルに分かれていて、それぞれ単独で使えます。
account-export-continued = エクスポートの続きです（全{ $files }ファイル中{ $number }個目から）。
account-export-file = 終了したゲーム、デイリー5問の解答、トレーニングの記録（JSON形式）
account-nothing-to-export = エクスポートできる終了済みのゲームはまだありません。進行中のゲームは、終わるまで含まれません。
account-export-too-large = エクスポートが大きすぎて、Discordでは送れません。このボットの運営者に頼んでください。運営者は `pigdice export --user { $id }` で作成できます。
account-forget-question = すべてのサーバーとDMにある、あなたの全データを削除しますか？進行中のゲームは降参となり、ID、名前、ゲーム、成績、デイリー5問の連続記録が完全に消えます。遊んだテーブルには匿名の席が残ります。ゲームの記録を残すには、先に `/pigdice export` を使ってください。
account-forgotten = ID、名前、ゲーム、成績、デイリー5問の連続記録を削除しました。また遊ぶときは、最初からのスタートです。
account-forgotten-with-seeds = { account-forgotten }進行中だったゲームのシード：
account-seeds-file = 進行中だった各ゲームのシードとソルト（1行に1ゲーム）
account-nothing-stored = あなたのデータはありません。すでに削除済みか、まだ遊んでいないかのどちらかです。
account-not-forgotten = 何も削除していません。
account-still-forgetting = 削除はすでに始まっているため、キャンセルできません。残りのデータもまもなく削除されます。
account-not-your-question = ほかの人への確認です。自分のデータは `/pigdice forget` で削除できます。
account-button-delete = 削除
account-button-cancel = キャンセル

## Sharing the result of a private game

share-button = シェア
share-pig = CPU（{ $level }）とのPigの結果：
share-three-dice = CPUとのスリーダイスの結果：
share-no-result = その結果はもう残っていないため、シェアできません。
share-already-shared = この結果はシェア済みです。
share-replies-private = ここでは返信があなたにしか見えないため、シェアできません。「外部のアプリを使用」権限か、サーバーへのこのボットの追加が必要です。

## A server's settings

server-settings-title = **このサーバーの設定**
server-settings-saved = **保存しました**。進行中のゲームには、次の手から新しい設定が適用されます。
server-messages-chosen = - メッセージ：{ $mode }
server-messages-default = - メッセージ：{ $mode }（デフォルト）
server-mode-roll = roll: CPUが振るたびに1メッセージ
server-mode-turn = turn: ターンごとに1メッセージ
server-mode-board = board: ゲーム全体で1メッセージ
server-mode-private = private: CPU戦は本人にだけ表示
server-language-chosen = - 言語：{ $name }（`{ $tag }`）。本人にだけ見えるメッセージは、各プレイヤーの言語になります。
server-language-default = - 言語：ゲームを始めたプレイヤーの言語（デフォルト）
server-day = - 1日の始まり：{ $zone } の { $hour }（現地はいま { $now }）
server-unknown-zone = そのタイムゾーンは見つからないため、何も変わっていません。大きな都市の名前を英語で入力してください。近い名前：{ $nearest }
server-hour-out-of-range = `daily_hour` に指定できるのは0～23の数なので、何も変わっていません。
server-post-off = - デイリー投稿：オフ（デフォルト）
server-post-on = - デイリー投稿：{ $channel } に、1日の始まりに
server-post-resting = ここでは3日間誰もデイリー5問を遊んでいないため、お休み中です。誰かが遊ぶと再開します。
server-post-gone = 毎日の投稿のチャンネルがなくなりました。別のチャンネルで `daily_post:here` を選んでください。
server-post-closed = 投稿できません。そのチャンネルを見るか書き込む権限がありません。許可してください。
server-post-no-member = メンバーリストに私がいなければ、アプリがボットなしで追加されています。運営者のリンクから招待し直してください。
server-post-private-thread = 投稿できません。そこはプライベートスレッドで、私は参加していません。そこで一度メンションしてください。
server-post-voice = 投稿できません。ボイスチャンネルやステージチャンネルでは「接続」の権限も必要です。許可してください。
server-post-locked = 投稿できません。そのスレッドはロックされています。ロックを解除してください。
server-post-filtered = 投稿できません。サーバーのAutoModがメッセージをブロックしています。ルールを確認してください。
server-post-refused = 投稿できません。Discordがメッセージを拒否しました。理由はボットのログにあります。
server-post-tries-again = 30分ごとに再試行します。`daily_post:here` を選べばすぐに試します。
server-post-deleted = 今日の投稿は削除されました。`daily_post:here` で投稿し直せます。
server-post-needs-view = ここに投稿するには「チャンネルを見る」権限が必要なため、何も変わっていません。ボットに権限を付けてもう一度試すか、別のチャンネルを選んでください。
server-post-needs-send = ここに投稿するには「メッセージを送信」権限が必要なため、何も変わっていません。ボットに権限を付けてもう一度試すか、別のチャンネルを選んでください。
server-post-needs-thread = ここに投稿するには「スレッドでメッセージを送信」権限が必要なため、何も変わっていません。ボットに権限を付けてもう一度試すか、別のチャンネルを選んでください。
server-not-manager = この操作には「サーバー管理」権限が必要なため、何も変わっていません。
server-not-installed = `/pigadmin` はこのボットを追加したサーバーでしか使えないため、何も変わっていません。

## Descriptions of commands and their options, and the names of choices

command-option-lucky = サイコロに混ぜる好きな言葉（ラッキーワード）
command-option-private = 自分だけに見える状態で遊びます
command-option-whose = 誰の成績を見るか（省略すると自分）
command-pig = Pig：100点を目指すレース
command-pig-start = CPU戦を始めるか、ボードをもう一度表示します
command-pig-start-level = CPUの強さ（省略すると「{ pig-level-perfect }」）
command-pig-roll = サイコロを振ります
command-pig-roll-to = 場の点がこの点数に届くまで振り続けます（2～100）
command-pig-hold = 確定：場の点をスコアに加えて、ターンを終えます
command-pig-quit = 降参してゲームをやめます
command-pig-rules = Pigのルール
command-pig-stats = 勝敗、精度、最も損なクセなど
command-pig-hint = 「振る」と「確定」それぞれの勝率
command-pig-review = 直前の1対1またはCPU戦の精度、運、ミス
command-pig-challenge = プレイヤーに挑戦するか、2～6人のテーブルを開きます
command-pig-challenge-player = 挑戦する相手（省略すると誰でも参加できるテーブル）
command-pig-challenge-pace = 1手の持ち時間（省略すると quick）
command-pig-challenge-pace-quick = quick: 1手につき2分
command-pig-challenge-pace-relaxed = relaxed: 1手につき1日。時間が合わない友だちと遊ぶときに
command-on-profile = Pigで勝負を挑む
command-pig-leaderboard = このサーバーのトップ10
command-pig-leaderboard-by = ランキングの種類
command-pig-leaderboard-by-wins = 勝利数
command-pig-leaderboard-by-skill = 実力
command-pig-leaderboard-by-daily = デイリー5問
command-pig-leaderboard-period = 集計期間（省略すると今月。今月まだ誰もランクインしていなければ通算）
command-pig-leaderboard-period-month = 今月
command-pig-leaderboard-period-all = 通算
command-pigadmin-remove = 1人のこれまでの結果を、このサーバーのランキングから除外します
command-pigadmin-remove-player = 結果を除外するプレイヤー
command-pigadmin-reset = 全員のこれまでの結果を、このサーバーのランキングから除外します
command-dice = スリーダイス：役が強いほうの勝ち
command-dice-round = CPUと1ラウンド勝負します
command-dice-stop = ゲームを終了して、結果のまとめを表示します
command-dice-stats = ラウンドの勝ち・負け・引き分けと、出た役
command-dice-rules = スリーダイスのルール
command-pigdice = ヘルプ、サイコロの公正さ、あなたのデータ
command-pigdice-help = このボットでできること
command-pigdice-fair = サイコロを検証する方法
command-pigdice-export = 終了したゲーム、デイリー5問の解答、トレーニングの記録をJSONファイルで受け取ります
command-pigdice-forget = あなたの全データを削除します
command-pigadmin = サーバー管理者向け：設定とランキング
command-pigadmin-settings = このサーバーの設定を表示・変更します
command-pigadmin-settings-messages = ゲームが投稿するメッセージの数
command-pigadmin-settings-language = 全員に見えるメッセージの言語
command-pigadmin-settings-messages-default = default: ボットの運営者が選んだ設定
command-pigadmin-settings-language-default = default: ゲームを始めたプレイヤーの言語
command-pigadmin-settings-post = このサーバーのデイリー5問の成績を、1日1回通知なしで投稿します
command-pigadmin-settings-post-here = here: このチャンネルに毎日投稿
command-pigadmin-settings-post-off = off: デイリー投稿なし
command-pigadmin-settings-zone = サーバーのタイムゾーンまたは都市名。例： Europe/Berlin, Los Angeles, default
command-pigadmin-settings-hour = デイリー5問とその投稿が切り替わる時刻（0～23時。省略すると0時）

## Playing in a terminal

terminal-player = プレイヤー
terminal-how-to-answer = 振るなら y/r、確定なら n/h、ヒントは ? を入力してください。
terminal-roll-again = もう1回振りますか？[y/n]
terminal-play-again = もう一度遊びますか？[y/n]
terminal-yes-or-no = y か n で答えてください。
terminal-end-of-input = 入力が終わったので、ゲームはここまでです。遊んでくれてありがとうございました！

## The party

party-invitation-title = **{ $host }がPig祭りを開催！みんな集まれ！**
party-invitation-rules =
    1個のサイコロで全員が勝負。振るたびに場の点が増え、1が出たら全部消えます。
    その前に**確定**を押せば自分のものに。誰かが100点に届いたら、そのラウンドが最後です。
party-invitation-joined = 参加者：{ $players }
party-others = ほか{ $count }人
party-invitation-starts = 開始：{ $time }。ホストが「スタート」を押せば、すぐ始まります。
party-invitation-started = Pig祭りが始まりました。ボードの「確定」を押せば飛び入りできます。
party-called-off = Pig祭りは中止になりました。
party-round-title = **Pig祭り ラウンド{ $round }** · { $players }人
party-last-round-title = **最終ラウンド**！{ $points }点を超えろ！
party-at-stake = 場に{ $points }点
party-bust = 1が出た！{ $points }点がパー
party-everyone-held = 全員が確定しました
party-the-rest-are-away = 残りの人は離席中
party-only-the-absent = { $players }：いますか？「続ける」を押さないとラウンド終了です。
party-still-in = { $players }人が勝負中
party-caught = { $players }人がバースト
party-next-roll = 次の一投：{ $time }
party-next-round = 次のラウンド：{ $time }
party-pace = { $seconds }秒ごとに振ります
party-round-ends = ラウンド終了：{ $time }
party-result-follows = これが最終ラウンドでした…
party-paused = 一時停止中。どのボタンでも再開
party-held = 確定：{ $players }
party-nobody-held = 確定した人はいません。
party-score-still-in = { $points } { $player }（勝負中）
party-score-needs = { $points } { $player }（{ $needed }点で首位）
party-score-has-enough = { $points } { $player }（確定なら首位）
party-over-title = **Pig祭り終了**！{ $players }人が参加
party-ended-unattended = 5ラウンド続けて誰も確定しなかったため、勝者なしです。
party-ended-too-long = 40ラウンドで誰も100点に届かなかったため、勝者なしです。
party-ended-waiting = 15分間再開できなかったため、勝者なしです。
party-ended-by-a-manager = 管理者が終了したため、勝者なしです。
party-boldest-hold = いちばん大胆な確定：+{ $points }（{ $players }）
party-comeback = 逆転：{ $player }はラウンド{ $round }の時点で{ $gap }点差でした
party-button-my-score = 自分のスコア
party-button-stay-in = 続ける
party-button-standings = 順位表

## The party: what one player is told

party-joined = 参加しました！ボードをよく見て、1が出る前に「確定」を押しましょう。
party-already-joined = このPig祭りには参加済みです。
party-banked = **+{ $points }**！これで{ $score }点です。
party-best-shown = 直前のサイコロの時点で、最高は{ $best }点でした。
party-you-need = { $best }点を超えるには、場に{ $needed }点必要です。
party-already-held = そのラウンドは確定済みです（+{ $points }）。
party-too-late = 間に合いませんでした。「確定」が届く前に終わったため、そのラウンドは0点です。
party-too-late-to-stay = そのラウンドは終わりましたが、次からはあなたを待ちます。
party-my-score = あなたは**{ $score }**点で、{ $players }人中{ $place }位です。
party-my-score-alone = あなたは**{ $score }**点です。
party-standings-title = **順位表** · { $players }人
party-my-score-final = 最終スコアは**{ $score }**点、{ $players }人中{ $place }位でした。
party-you-are-in = まだ勝負中です。場には{ $points }点あります。
party-you-have-held = 確定済みなので、次のラウンドまでひと休みです。
party-not-playing = まだ参加していません。ボードの「確定」を押せば、0点から飛び入りできます。
party-not-joined = まだ参加していません。「参加」を押してください。
party-did-not-play = このPig祭りには参加していませんでした。`/pig party` で新しく開けます。
party-already-started = Pig祭りはもう始まっています。ボードの「確定」を押せば飛び入りできます。
party-not-host = Pig祭りを早めに始めたり中止したりできるのは、ホストか管理者だけです。待っていれば自動で始まります。
party-options-ignored = このチャンネルではすでにPig祭りが開かれているため、オプションは使われませんでした。
party-played-on-its-board = ここで参加中なのはPig祭りです。そのボタンで操作してください。`/pig party` でもう一度表示できます。
party-stopped = Pig祭りを勝者なしで終了しました。
party-none-here = このチャンネルでPig祭りは開かれていないため、何も変わっていません。
party-full = このPig祭りは1,000人で満員です。別のチャンネルなら、`/pig party` でもう1つ開けます。
party-is-over = そのPig祭りはもう終わっています。`/pig party` で新しく開けます。
party-pace-out-of-range = `seconds` に指定できるのは3～10の数なので、Pig祭りは始まっていません。もう一度 `/pig party` を試してください。
party-notice-out-of-range = `minutes` に指定できるのは1～10の数なので、Pig祭りは始まっていません。もう一度 `/pig party` を試してください。
party-nobody-here = このDMにはほかの人が参加できません。サーバーでPig祭りを開くか、ここでCPUと遊びましょう。
party-replies-private = ここでは返信があなたにしか見えないため、ほかの人にPig祭りが表示されません。「外部のアプリを使用」権限か、サーバーへのこのボットの追加が必要です。CPUとはこのまま遊べます。
party-rules = **Pig祭り**
    - 全員が同じサイコロで勝負します。ラウンドの最初に3回振り、その合計が「場の点」になります。
    - そのあとは数秒ごとにボットが1回ずつ振ります。2～6が出ると、その数が場の点に加わります。
    - **確定**を押すと場の点がスコアに入り、次のラウンドまでひと休みです。
    - 1が出たらラウンド終了。確定していない人はバーストで、そのラウンドは0点です。
    - 誰かが100点に届いたら、そのラウンドが最後です。スコアが最も高い人の勝ちで、同点なら同じ順位になります。
    - 「確定」を押せば、いつでも飛び入りできます。
    - 誰が確定したかは、次のサイコロまで秘密です。
    - このラウンドと直前の2ラウンドで何も押していない人は待ちません。
    - 大勢に勝つには、1対1より長く粘る必要があります。誰かは必ず運がいいからです。

## The party elsewhere

help-party = **Pig祭り**はチャンネルのみんなで一斉に遊ぶPig。サイコロもボタンも1つだけです：`/pig party`
party-button-rules-elsewhere = Pig祭りのルール
stats-pig-parties = - Pig祭り：{ $played }戦{ $won }勝
stats-party-title-month = **Pig祭りの撃破数ランキング：今月**
stats-party-title-all = **Pig祭りの撃破数ランキング：通算**
stats-party-rule = このサーバーで勝者が出たPig祭りが対象です。毎回、自分よりスコアが低かった人（0点の人を除く）を撃破したものとして数えます。
stats-party-entry = { $rank }位 { $player }：{ $beaten }人撃破
stats-needs-party = { $player }がランクインするには、ここのPig祭り（`/pig party`）で1人撃破する必要があります。
account-export-parties = エクスポートには、参加したPig祭りの記録が{ $parties }回分入っています。
command-pig-party = Pig祭り：チャンネルのみんなで一斉に勝負。サイコロもボタンも1つだけ
command-pig-party-seconds = サイコロを振る間隔（3～10秒。省略すると6秒）
command-pig-party-minutes = 自動で始まるまでの時間（1～10分。省略すると1分）
command-pigadmin-stop = このチャンネルのPig祭りを勝者なしで終了する
command-pig-leaderboard-by-party = Pig祭り

## pigdice try

page-about = これは Discord ではなく、pigdice 専用のページです。本物のボットがこのマシンで動いていて、終了すると何も残りません。
page-hosting = 本物のサーバーに入れるには、`pigdice` を実行し、案内に従ってボットのトークンを取得してください。
page-add-guests = ゲストを呼ぶ
page-skip-day = 1日進める
page-guest = ゲスト { $number }
page-guests-came = プログラムが演じるゲストが{ $guests }人来ました。Pig祭りに参加し、対戦を受け、デイリー5問に答えます。
page-member = あなた
page-manager = { $player }（管理者）
page-name = 名前
page-language = 言語
page-private = あなたにだけ表示されています
page-commands = / でコマンド一覧
page-send = 送信
page-stopped = pigdice は終了しました。もう一度遊ぶには `pigdice try` を実行し、表示されたアドレスを開いてください。

night-title = **ゲームナイト！**
night-starts = Pig祭りは { $hour }（{ $time }）に始まります。
night-nobody-came = 今回のゲームナイトは、参加者がいなかったため終了しました。
night-off = - ゲームナイト：オフ。`/pigadmin night` で設定できます。
night-on = - ゲームナイト：{ $days } { $time }、{ $channel } で
night-days = { $days ->
    [monday] 毎週月曜
    [tuesday] 毎週火曜
    [wednesday] 毎週水曜
    [thursday] 毎週木曜
    [friday] 毎週金曜
    [saturday] 毎週土曜
    [sunday] 毎週日曜
   *[daily] 毎日
}
night-next = 次回：{ $time }
night-resting = 4回続けて参加者がいなかったため、お休み中です。ここでPig祭りが開かれると再開します。
night-resting-refused = 招待を投稿できなかったため、お休み中です。原因を解消したら、もう一度 `/pigadmin night` を使ってください。
night-pings = 招待で { $role } に通知します。
night-invitation-comes = 招待は開始の5分前に投稿されます。
night-is-in-utc = この時刻はUTCです。現地時間にするには、`/pigadmin settings` で `timezone` を設定してください。
night-channel-gone = そのチャンネルはなくなりました。別のチャンネルで `/pigadmin night` を使ってください。
night-unreadable-time = 時刻を読み取れなかったため、何も変わっていません。`20:00` や `8:30pm` のように入力してください。
night-not-everyone = 全員への通知はしないため、何も変わっていません。遊びたい人向けのロールを選んでください。
night-role-closed = あなたとボットの両方がそのロールにメンションできる必要があるため、何も変わっていません。ロールの設定で、誰でもメンションできるようにしてください。
help-night = `/pigadmin night` で、決まった時刻にPig祭りを開き、ロールに通知できます。
command-pigadmin-night = 決まった時刻に、このチャンネルでPig祭りを開く
command-pigadmin-night-day = 開催する曜日
command-pigadmin-night-day-off = off：ゲームナイトなし
command-pigadmin-night-time = サーバーのタイムゾーンでの時刻（例：19:30。省略すると20:00）
command-pigadmin-night-ping = 招待で通知するロール
