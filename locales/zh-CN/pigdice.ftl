### All that players read, in Simplified Chinese. This translation is model-made, and no native speaker has
### reviewed it. To mend it, see docs/languages.md. The English file explains each message.
###
### Glossary: Roll = 掷骰, Hold = 收手, Roll to 15 = 掷到15, Skip = 跳过, bust = 爆掉,
### points at stake = 临时分, score = 总分, turn = 回合, round = 轮, game = 局, move = 步 or 操作,
### table = 游戏桌, duel = 单挑, hint = 提示, review = 复盘, accuracy = 精准度, chance to win = 胜率,
### inaccuracy = 小失误, mistake = 失误, blunder = 严重失误, give up = 认输,
### streak = 连续打卡, the daily five = 每日五题, easy = 简单, steady = 稳健, perfect = 最强,
### seed = 种子, salt = 盐值, dice code = 骰子码, lucky word = 幸运词,
### Three Dice = 三骰比拼, hand = 组合, Triple = 豹子, Straight = 顺子, Pair = 对子, Junk = 散点
### The party = 派对, training = 训练, relaxed pace = 慢节奏, out of time = 超时.

## Numbers and lists

number-decimal = { $whole }.{ $fraction }
number-percent = { $number }%
number-under = { $percent } 以下
number-over = { $percent } 以上
list-next = { $list }、{ $item }
list-last = { $list } 和 { $item }
sentence-next = { $text }{ $sentence }

## Names

name-numbered = { $player }（{ $number }）
name-of-a-person = { $player }（玩家）

## Seeds

seed-commitment = 骰子码：{ $commitment }
seed-next = 下一局的骰子码：{ $commitment }
seed-revealed = 种子：{ $seed } · 盐值：{ $salt }
seed-restored = 本局进行期间机器人曾从备份恢复，因此不计入任何排行榜。

## Any request

request-repeated = 这条命令已经执行过了。用 `/pig start` 查看你的面板，用 `/dice stats` 查看你的三骰比拼。
request-answer-follows = 回复马上就来。
request-files-refused = Discord 不接受在这里发送的文件。换个频道再试，或请管理员允许我添加附件。
request-not-yours = 这是别人的游戏。自己开一局？
request-gone = 这局游戏已经不存在了。新开一局？
request-bad-lucky-word = 幸运词须为 1 到 { $longest } 个字符，且不能换行。换一个试试。
request-unknown-button = 我不认识这个按钮，所以没有任何改动。用 `/pigdice help` 看看能做什么。
request-unknown-command = 我不认识这个命令或选项，所以没有任何改动。用 `/pigdice help` 看看能做什么。
request-unreadable = 我读不懂这个请求，所以没有任何改动。请再试一次。
request-flooding = 请慢一点。这次没有任何改动，稍后再试吧。
request-still-exporting = 你上一次的导出还在发送中，请稍等。
request-busy = 我现在有点忙，没有任何改动。稍后再试吧。
request-not-made = 我暂时无法使用数据库，所以这一步没有生效，也没有任何改动。稍后再试吧。
request-partly-forgotten = 删除时数据库出了问题，你的部分数据可能还在。请稍后再用一次 `/pigdice forget`。
request-unconfirmed = 出了点问题，我无法确定这一步是否生效。你的游戏没有丢。重发命令前请先看一下：点面板上的按钮，或使用 `/pig start` 或 `/dice stats`。

## Help

help-title = **两款骰子游戏，点按钮就能玩。**
help-pig = **Pig** 是一场冲向 100 分的比赛：想掷几次就掷几次，但掷出 1，本回合就是 0 分。
    - 用 `/pig start` 和电脑玩，用 `/pig challenge` 和朋友玩。
    - 点按钮操作，也可以用 `/pig roll` 和 `/pig hold`。认输用 `/pig quit`。
    - `/pig hint` 显示你的胜率，`/pig review` 告诉你玩得怎么样。
    - 还有 `/pig rules`、`/pig stats` 和 `/pig leaderboard`。
help-daily = **每日五题**天天更新：掷骰还是收手？用 `/pig daily` 答题，每题都有解析。
help-training = **训练**帮你复习自己犯过的失误：`/pig train`。
help-three-dice = **三骰比拼**全凭运气：用你的三颗骰子和电脑比大小。
    - `/dice round` 玩一轮，`/dice stop` 结束本局。还有 `/dice rules` 和 `/dice stats`。
help-account = **你的骰子和数据**
    - `/pigdice fair` 教你验证每一次掷骰。
    - `/pigdice export` 导出你的对局，`/pigdice forget` 删除它们。
help-privacy = 隐私政策：{ $link }
help-server = **服务器管理员**：用 `/pigadmin settings` 开启带成绩的每日播报，并设置时区、语言和每局发多少条消息。
help-button-pig = Pig
help-button-table = 和朋友对战
help-button-three-dice = 三骰比拼

## Pig: names and buttons

pig-computer = 电脑
pig-forgotten-player = 某人
pig-level-easy = 简单
pig-level-steady = 稳健
pig-level-perfect = 最强
pig-button-roll = 掷骰
pig-button-roll-to = 掷到15
pig-button-hold = 收手
pig-button-hold-points = 收手 +{ $points }
pig-button-skip = 跳过
pig-button-hint = 提示
pig-button-rules = 规则
pig-button-review = 复盘
pig-button-play-again = 再来一局
pig-button-give-up = 认输
pig-button-keep-playing = 继续玩

## Pig: the rules

pig-rules-turn =
    - 一颗骰子，想掷几次就掷几次。掷出 2 到 6，点数就加进你的临时分。
    - 掷出 1 就爆掉：临时分清零，回合结束。
    - “收手”会把临时分计入总分，并结束回合。必须先掷一次才能收手。
pig-rules-solo =
    - 目标是 100 分，每一轮都要打完。电脑先手，所以它达到 100 分后你还有一个回合；如果你先达到 100 分，它就没有回合了。
    - 总分高的一方获胜。如果在 100 分或以上打平，双方各加一个回合。
pig-rules-roll-to = - “掷到15”会替你连续掷骰，直到临时分达到 15。掷出 1 会提前停下；收手就能获胜或凑满 100 分时，也会停下。它不会替你收手。
pig-rules-table =
    - 每一轮都要打完，达到 100 分且总分最高的人获胜。如果多人并列最高，只有这几个人继续。
    - 如果你两分钟没有操作，其他人可以“跳过”你的回合，你的临时分照样计入总分。连续两次被跳过就会出局。
    - 认输即判负。只剩一名玩家时，该玩家获胜。一小时无人操作，游戏结束，没有赢家。
    - 选了 `pace:relaxed`，要等一天才能跳过，一周无人操作游戏才会结束。
pig-rules-levels =
    - “{ pig-level-easy }”在临时分达到 10 时收手，“{ pig-level-steady }”在达到 20 时收手；只要能凑满 100 分，两者都会立刻收手。
    - “{ pig-level-perfect }”总是选择胜率最高的一步。任何难度都看不到之后的点数。
pig-rules-title = **Pig 百分赛**
pig-rules-levels-title = **电脑的难度**
pig-rules-table-title = **2 到 6 人游戏**
pig-rules-welcome = 点“掷骰”攒分，一般攒到 20 分左右就点“收手”落袋为安。掷出 1，本回合就是 0 分。达到 100 分并在结束时领先就赢了。
pig-rules-reminder = 点“掷骰”攒分，点“收手”落袋为安。掷出 1，本回合就是 0 分。

## Pig: the board

pig-title-solo = **Pig 百分赛：{ $player } 对战电脑（{ $level }）**
pig-title-table = **Pig 百分赛：{ $players } 依次上场**
pig-turn-held = { $player } 掷出 { $dice } 后收手：+{ $points }
pig-turn-bust = { $player } 掷出 { $dice }：爆掉了，不得分
pig-turn-skipped = { $player } 被跳过了。
pig-turn-rolled-and-skipped = { $player } 掷出 { $dice } 后被跳过：+{ $points }
pig-turn-gave-up = { $player } 认输了。
pig-turn-rolled-and-gave-up = { $player } 掷出 { $dice } 后认输了。
pig-turn-out = { $player } 超时出局了。
pig-turn-rolled-and-out = { $player } 掷出 { $dice } 后超时出局了。
pig-turn-unfinished = { $player } 掷出 { $dice }，游戏到此结束。
pig-single-roll = { pig-computer }掷出 { $dice }（对手：{ $player }）
pig-risk-past-target = 电脑到了 100 分还继续掷，是为了在最后一回合更难被追上。
pig-risk-behind = 电脑攒到 20 分还继续掷，是因为它落后了。
pig-risk-near-finish = 电脑攒到 20 分还继续掷，是因为它快到 100 分了。
pig-score = { $points } { $player }
pig-score-ahead = { $points } { $player }，领先 { $gap } 分
pig-score-behind = { $points } { $player }，落后 { $gap } 分
pig-score-quit = { $points } { $player }（认输）
pig-score-late = { $points } { $player }（超时）
pig-score-next = { $points } { $player }（下一位）
pig-score-out = { $points } { $player }（出局）
pig-last-turn = **最后一回合**：{ $goal }
pig-tie-break = **打平，加赛一轮**：{ $goal }
pig-goal-win = { $gap ->
    [0] { $player } 只要拿 1 分就能获胜。
   *[other] { $player } 拿 { $points } 分获胜，拿 { $gap } 分追平。
}
pig-goal-lead = { $gap ->
    [0] { $player } 只要拿 1 分就能领先。
   *[other] { $player } 拿 { $points } 分反超，拿 { $gap } 分追平。
}
pig-turn-so-far = { $player } 掷出 { $dice }：临时分 { $points }。{ $holding }
pig-holding-wins = **现在收手就赢了。**
pig-holding-ties = **现在收手会打平，游戏继续。**
pig-holding-loses = **现在收手就输了。**
pig-holding-ahead = 收手后 { $player } 领先 { $gap } 分。
pig-holding-behind = 收手后 { $player } 仍落后 { $gap } 分。
pig-holding-equal = 收手后 { $player } 并列第一。
pig-your-turn = { $mention }，轮到你了。
pig-skip-opens = 正在等这位玩家操作。最早可跳过的时间：{ $time }。
pig-second-skip-opens = { pig-skip-opens }再被跳过一次就会出局。

## Pig: results

pig-result-won = **{ $player } 以 { $gap } 分优势获胜（{ $own } 比 { $theirs }）！**
pig-result-lost = **{ $player } 以 { $gap } 分之差输给了电脑（{ $own } 比 { $theirs }）。**
pig-result-gave-up = **{ $player } 认输，本局判负**（{ $player } { $own } 分，电脑 { $theirs } 分）。
pig-result-table-won = **{ $player } 以 { $gap } 分优势获胜！**
pig-result-last-one-in = **{ $player } 留到了最后，获胜。**
pig-result-too-long = 本局已达 10,000 回合，就此结束。仍在场的玩家不计胜负。
pig-result-lapsed = 本局因一小时无人操作而结束。仍在场的玩家不计胜负。
pig-result-lapsed-relaxed = 本局因一周无人操作而结束。仍在场的玩家不计胜负。
pig-result-accuracy = 精准度 { $accuracy }：{ $band }
pig-band-flawless = 完美
pig-band-excellent = 出色
pig-band-good = 不错
pig-band-fair = 一般
pig-band-shaky = 不太稳
pig-band-rough = 还得多练
pig-news-first-win = 首次战胜{ $level }难度的电脑！
pig-news-comeback = 逆转获胜！胜率一度跌到 { $chance }。
pig-news-flawless = { $player } 的每一步都是最佳选择。
pig-news-run = 对战电脑已经 { $wins } 连胜了。
pig-news-best-turn = 单回合拿下 { $points } 分：这是 { $player } 的个人最高分。
pig-news-duels = 交手战绩：{ $player } { $wins } 胜，{ $other } { $losses } 胜。

## Pig: giving up, and moves that are refused

pig-quit-solo = 要向电脑（{ $level }）认输吗？你 { $own } 分，电脑 { $theirs } 分。本局会判负。
pig-quit-table = 要在 { $channel } 的游戏桌（{ $players }）认输吗？本局会判负。
pig-quit-table-here = 要在游戏桌（{ $players }）认输吗？本局会判负。
pig-gave-up = 你认输了。
pig-gave-up-elsewhere = 你认输了。{ $channel } 里的其他人下次点按钮时就会看到。
pig-kept-playing = 一切照旧，继续玩吧！
pig-options-unused = 你已有一局在进行，它会照常继续，这次的选项没有生效。用 `/pig quit` 可以结束它。
pig-no-game = 你在这里没有进行中的 Pig 对局。开一局？
pig-no-game-but-last = 你在这里没有进行中的 Pig 对局。你的上一局：
pig-nothing-to-hold = 还没有临时分，不能收手。先掷骰吧。
pig-goal-out-of-range = `to` 必须是 2 到 100 的数字，所以没有掷骰。再试一次 `/pig roll`。
pig-already-over = 这局已经结束了。用 `/pig start` 再开一局。

## Pig: hints

pig-hint-first-roll = **掷骰吧**。你 { $own } 分，对手 { $theirs } 分。你的胜率：
    - 掷骰：{ $roll }
    - 收手：掷第一次之前不能收手
pig-hint-roll = **掷骰更好**。{ pig-hint-chances }
pig-hint-hold = **收手更好**。{ pig-hint-chances }
pig-hint-chances = 你 { $own } 分，另有临时分 { $points }，对手 { $theirs } 分。你的胜率：
    - 掷骰：{ $roll }
    - 收手：{ $hold }
pig-hint-free = 你现在还没得选，所以这次提示不扣精准度。
pig-hint-cost = 这次提示按损失一个百分点的胜率计算，会让你本局的精准度降低约 { $share }。在走下一步之前再看提示，不会多扣。
pig-hint-weaker-opponent = 这些胜率假设对手发挥完美，所以你的实际胜率更高。

## Pig: reviews

pig-review-accuracy = 本局**精准度 { $accuracy }**。
pig-review-accuracy-with-hints = 本局**精准度 { $accuracy }**，用了 { $hints } 次提示。
pig-review-won = 你以 { $own } 比 { $theirs } 战胜了电脑（{ $level }）。
pig-review-lost = 你以 { $own } 比 { $theirs } 输给了电脑（{ $level }）。
pig-review-won-duel = 你以 { $own } 比 { $theirs } 战胜了 { $opponent }。
pig-review-lost-duel = 你以 { $own } 比 { $theirs } 输给了 { $opponent }。
pig-review-lapsed = 本局结束，没有赢家。你 { $own } 分，{ $opponent } { $theirs } 分。
pig-review-won-by-forfeit = { $opponent } 认输，你赢了。
pig-review-won-on-time = { $opponent } 超时，你赢了。
pig-review-lost-on-time = 你超时了，{ $opponent } 获胜。
pig-review-own-roll = 第 { $turn } 回合，你在临时分为 { $points } 时掷出了 { $face }。
pig-review-their-roll = 第 { $turn } 回合，{ $opponent } 在临时分为 { $points } 时掷出了 { $face }。
pig-review-computers-roll = 第 { $turn } 回合，电脑在临时分为 { $points } 时掷出了 { $face }。
pig-review-key-roll = **最后一回合前的最大转折**：{ $what }你的胜率从 { $before } 变为 { $after }。
pig-review-scores = 当时你 { $own } 分，{ $opponent } { $theirs } 分。
pig-review-scores-computer = 当时你 { $own } 分，电脑 { $theirs } 分。
pig-review-best-move = **你最妙的一步**在第 { $turn } 回合。
pig-review-best-roll = 你在临时分为 { $points } 时继续掷骰，胜率比收手高出 { $percent }。
pig-review-best-hold = 你在临时分为 { $points } 时提早收手，胜率比掷骰高出 { $percent }。
pig-review-flawless = **你的每一步都是最佳选择。**
pig-review-nothing-costly = **没有损失很大的回合。**
pig-review-costliest = **你损失最大的回合**
pig-slip-inaccuracy = **第 { $turn } 回合**：小失误，胜率损失 { $percent }。
pig-slip-mistake = **第 { $turn } 回合**：失误，胜率损失 { $percent }。
pig-slip-blunder = **第 { $turn } 回合**：严重失误，胜率损失 { $percent }。
pig-slip-several = **第 { $turn } 回合**：{ $moves } 步共损失胜率 { $percent }。其中最差的一步：
pig-slip-rolled = 你在临时分为 { $points } 时选了掷骰，但收手更好。
pig-slip-held = 你在临时分为 { $points } 时选了收手，但掷骰更好。
pig-slip-gave-up = 你还有机会赢，却认输了。
pig-review-causes = **你的开局胜率是 { $opening }**，之后的变化来自：
pig-cause-dice = 手气：{ $change }
pig-cause-own = 你的失误：{ $change }
pig-cause-opponent = { $opponent } 的失误：{ $change }
pig-cause-computer = 电脑的失误：{ $change }
pig-cause-clock = 超时：{ $change }
pig-chart-legend = 图表显示你每个回合的胜率。
pig-chart-red-roll = 红色是最大转折。
pig-chart-green-roll = 绿色是最大转折。
pig-chart-dots = 你的操作：🟡 小失误，🟠 失误，🔴 严重失误。
pig-chart = 你的胜率折线图。开始时 { $opening }，最低 { $lowest }，最高 { $highest }，结束时 { $end }。
pig-chart-marks = 图中标出了让你吃亏的 { $moves } 步。

## Pig against the computer

solo-button-start = 开始
solo-nothing-to-review = 还没有可以复盘的对局。先打完一局人机对战或单挑吧。

## Tables: invitations

table-title-duel = **{ $host } 向 { $player } 发起了 Pig 挑战**
table-title-open = **{ $host } 开了一桌 Pig，2 到 6 人可玩**
table-relaxed = 慢节奏：每一步最多可以等一天。
table-invite-duel = { $mention }，来一局吗？截止时间：{ $time }。
table-no-ping = 这次没有提醒对方：每位玩家 15 分钟内最多提醒三个人，每人一次。
table-invite-open = 已入座：{ $players }。满两人后桌主就能开始。两分钟后，入座的人都能开始。截止时间：{ $time }。
table-rematch = { $players }，再来一局？想玩就点“加入”。其他人也可以加入。
table-started = 游戏开始了。
table-declined = { $player } 拒绝了挑战。
table-withdrawn = { $host } 撤回了邀请。
table-invitation-lapsed = 这个邀请已过期。用 `/pig challenge` 重新发起。
table-left = 你已离开那一桌，可以加入别的游戏桌了。
table-button-accept = 接受
table-button-decline = 拒绝
table-button-join = 加入
table-button-leave = 离开
table-button-start = 开始
table-button-withdraw = 撤回
table-button-party = 开一场派对

## Tables: refusals

table-not-yours = 这个按钮是给其他玩家的。自己和电脑开一局，或用 `/pig challenge` 挑战别人吧。
table-gone = 这个邀请已关闭。用 `/pig challenge` 重新发起，或者和电脑开一局。
table-turn-of = 现在是 { $player } 的回合，还没轮到你。等这个回合结束；如果对方离开太久，可以点“跳过”。
table-not-your-turn = 还没轮到你。请等这个回合结束。
table-no-longer-playing = 你已经离开那局游戏了。自己开一局？
table-skip-too-early = 现在还不能跳过这个回合。最早可跳过的时间：{ $time }。
table-skip-self = 现在是你自己的回合，请点“掷骰”或“收手”。“跳过”是你不在时给其他人用的。
table-no-hint = 提示只能在人机对战中使用。单挑结束后可以复盘。
table-elsewhere = 你的游戏桌在 { $channel }，请到那里操作。也可以在这里和电脑开一局。
table-move-not-made = 这一步没有生效。你的下一步会用在人机对战中。
table-not-started = 你的游戏桌还没开始。要用邀请消息上的按钮来开始。
table-challenge-self = 你不能挑战自己。换个人，或者和电脑玩吧。
table-challenge-bot = 机器人不能入座。选个真人，或者和电脑玩吧。
table-unknown-pace = `pace` 必须是 `quick` 或 `relaxed`，所以没有发出邀请。再试一次 `/pig challenge`。
table-nobody-to-challenge = 这个私信里没有别人能加入。去服务器里发起挑战，或者在这里和电脑玩吧。
table-replies-private = 在这里只有你能看到我的回复，其他玩家看不到游戏桌。你需要“使用外部 APP”权限，或者由服务器添加本机器人。你仍然可以和电脑玩。
table-already-joined = 你已经在这一桌入座了。
table-already-started = 那一桌已经开始了。用 `/pig challenge` 另开一桌，或者和电脑玩吧。
table-full = 那一桌已经坐满了。派对能让整个频道一起玩，用 `/pig party` 开一场？
table-only-host-starts = 开桌后的两分钟内，只有桌主能开始。等待结束时间：{ $time }。
table-not-joined = 你还没在这一桌入座。请先点“加入”。
table-not-host = 只有发出邀请的玩家才能撤回。
table-own-challenge = 这是你自己发起的挑战。等对方回应，或者撤回它。
table-too-few = 一桌至少要两名玩家。等别人加入吧。
table-already-playing = 你已经在 { $channel } 的游戏桌上玩了。在那里用 `/pig challenge` 查看面板，用 `/pig quit` 退出。
table-already-playing-here = 你已经在这里的游戏桌上玩了。先打完那一局，或用 `/pig quit` 退出。
table-seated-elsewhere = { $player } 正在另一张游戏桌上，没法应战。请稍后再试，或先和电脑玩一局。
table-already-waiting = 你已在一张还没开始的游戏桌入座。要离开吗？

## Three Dice

three-dice-rules = **三骰比拼**
    你和电脑各掷三颗骰子，骰面是 2、3、5、7。组合大的一方获胜。从大到小：
    - 豹子：三颗相同。点数大的赢。
    - 顺子：3-5-7 大于 2-3-5，顺序不限。
    - 对子：对子大的赢，相同则比第三颗。
    - 散点：2-3-7 或 2-5-7。散点之间一律打平。
    组合一样大就是平局。想玩几轮就玩几轮，结束后可以看总结。
three-dice-rules-short = **三骰比拼**。豹子大于顺子，顺子大于对子，对子大于散点。
three-dice-computer = 电脑
three-dice-triple = 豹子 { $face }
three-dice-low-straight = 小顺子
three-dice-high-straight = 大顺子
three-dice-pair = 对子 { $face }
three-dice-junk = 散点
three-dice-score = { $won } 胜 { $tied } 平 { $lost } 负
three-dice-result =
    { $result ->
        [win] **{ $player } 赢了**：{ $reason }。
        [loss] **{ $player } 输了**：{ $reason }。
       *[tie] **{ $player } 打平**：{ $reason }。
    }
    第 { $round } 轮：{ three-dice-score }。
three-dice-junk-ties = 双方都是散点
three-dice-equal = 双方组合一样大
three-dice-higher-triple = 同为豹子，点数大的赢
three-dice-triple-over-straight = 豹子大于顺子
three-dice-triple-over-pair = 豹子大于对子
three-dice-triple-over-junk = 豹子大于散点
three-dice-higher-straight = 同为顺子，点数大的赢
three-dice-straight-over-pair = 顺子大于对子
three-dice-straight-over-junk = 顺子大于散点
three-dice-higher-pair = 同为对子，对子大的赢
three-dice-higher-odd-die = 对子相同，第三颗大的赢
three-dice-pair-over-junk = 对子大于散点
three-dice-round-before = { $result ->
    [win] 上一轮赢了：电脑的 { $theirs } 对 { $own }。
    [loss] 上一轮输了：电脑的 { $theirs } 对 { $own }。
   *[tie] 上一轮打平：电脑的 { $theirs } 对 { $own }。
}
three-dice-summary = **{ $player } 玩了 { $rounds } 轮：{ three-dice-score }。**
three-dice-at-limit = { $summary }一局最多只能玩这么多轮。
three-dice-lucky-unused = 你这局已经开始了，所以幸运词没有生效。用 `/dice stop` 可以结束本局。
three-dice-private-unused = 你这局是公开开始的，所以只有这一轮仅你可见。用 `/dice stop` 可以结束本局。
three-dice-no-sitting = 你在这里没有进行中的三骰比拼。开一局？
three-dice-no-sitting-but-last = 你在这里没有进行中的三骰比拼。你的上一局：
three-dice-button-start = 开始
three-dice-button-new-sitting = 新开一局
three-dice-button-play-again = 再来一轮
three-dice-button-stop = 结束

## Why a move is the better one

why-nothing-at-stake = 回合里第一次掷骰之前没有临时分可输，所以没理由停下。
why-holding-wins = 收手就能赢的时候，再掷只会让到手的胜利多一分风险。
why-holding-loses = 最后一回合落后时收手必输，所以要继续掷，争取还差的 { $needed } 分。
why-holding-ties = 收手只能打平，而再掷一次，六次里有五次能赢。
why-lead-too-small = 对手还有最后一回合，领先 { $lead } 分太容易被反超：继续掷，直到临时分达到 { $until }。
why-lead-big-enough = 收手后，对手只剩最后一回合来逆转 { $lead } 分的差距，不值得为扩大领先去冒掷出 1 的风险。
why-target-in-reach = 离 100 分只差 { $needed } 分时，争取在本回合就达到。
why-opponent-near-target = 对手离 100 分只差 { $needed } 分时，你剩下的回合不多了，所以要争取在本回合达到 100 分。
why-far-behind = 落后 { $gap } 分时，单回合得分要高于平常的 20 分：在这个比分下，继续掷，直到临时分达到 { $until }。
why-little-at-stake = 临时分不到 20 时，再掷一次平均赚的分比亏的多：在这个比分下，继续掷，直到临时分达到 { $until }。
why-twenty-is-too-early = 到 20 分就收手只是粗略的经验，在这个比分下还太早：继续掷，直到临时分达到 { $until }。
why-lead-to-protect = 收手就领先 { $lead } 分，优势值得守住：在这个比分下，临时分有 { $enough } 就足以收手。
why-too-much-behind = 即使落后 { $gap } 分，因为一个 1 丢掉一大笔临时分也太亏了：在这个比分下，临时分有 { $enough } 就足以收手。
why-too-much-at-stake = 临时分超过 20 时，再掷一次平均亏的分比赚的多：在这个比分下，临时分有 { $enough } 就足以收手。

## Questions

question-position = 你的总分是 **{ $own }**，对手是 **{ $theirs }**。你的临时分是 **{ $points }**，收手后总分就是 { $held }。
question-position-last-turn = 这是最后一回合。{ question-position }
question-ask = **掷骰还是收手？**
question-rules = 目标是 100 分，掷出 1 会失去全部临时分。对手发挥完美，最后一回合轮到你。
question-right-roll = **答对了：掷骰更好。**
question-right-hold = **答对了：收手更好。**
question-wrong-roll = **你选了掷骰，但收手更好。**
question-wrong-hold = **你选了收手，但掷骰更好。**
question-chances = 掷骰的胜率是 { $roll }，收手的胜率是 { $hold }。
question-first-stands = 这道题你已经答过了，以第一次的答案为准。
question-button-roll = 掷骰
question-button-hold = 收手
question-button-next = 继续

## The daily five

daily-name = Pig 每日五题 #{ $day }
daily-title = **{ daily-name }：第 { $number } 题，共 { $all } 题**
daily-streak = { $days } 天
daily-next = 下一组五题：{ $time }。
daily-todays-are-ready = 刚才是昨天的题目。今天的已经出好了。
daily-before-first-day = 每日五题将于 2026 年 12 月 1 日开始。到时候再来吧！
daily-not-yours = 这是别人的题目。打开你自己的？
daily-closed = 这组题目已经截止了。打开今天的？
daily-already-shared = 你已经在这里分享过这张成绩卡了。想分享到别的频道，就在那里使用 `/pig daily`。
daily-nobody-would-see = 在这里，Discord 只把我的回复显示给你，别人看不到你的成绩卡。到别的服务器或私信里使用 `/pig daily`，在那里分享吧。
daily-button-open = 每日五题
daily-button-share = 分享
daily-button-try = 我也试试
daily-button-results = 成绩
daily-terminal-ask = 掷骰吗？输入 y/r 掷骰，输入 n/h 收手。[y/n]

daily-unfinished = 昨天的五题你还没答完。先答完的话，成绩照样计入，也算连续打卡。一旦打开今天的，昨天的就截止了。
daily-button-finish = 答完昨天的
daily-button-todays = 今天的五题
daily-button-answers = 看解析
daily-recap-roll = **掷骰**（{ $own } 比 { $theirs }，临时分 { $points }）：{ $roll }，收手则为 { $hold }。
daily-recap-hold = **收手**（{ $own } 比 { $theirs }，临时分 { $points }）：{ $hold }，掷骰则为 { $roll }。
daily-others-rolled = 本服务器 { $all } 人中有 { $rolled } 人选了掷骰。
daily-standing = 本服务器已有 { $players } 人答完 · 最高 { $best }
daily-standing-average = 本服务器已有 { $players } 人答完 · 平均 { $average } 题 · 最高 { $best }
daily-standing-first = 你是本服务器第一个答完的。
daily-second-try = 你在同一天删除过数据，因此这五道题不计入排名。

## The bonus

bonus-button = 附加题
bonus-title = **{ daily-name }：附加题**
bonus-scores = 你的总分是 **{ $own }**，对手是 **{ $theirs }**。
bonus-ask = **临时分最少攒到多少，收手就比掷骰好**？只有一次机会，答对得一颗星。
bonus-right = **答对了：攒到 { $points } 分，收手才开始比掷骰好。**
bonus-wrong = **你选了 { $chosen } 分，但收手开始比掷骰好是在 { $points } 分。**
bonus-chances = 临时分为 { $points } 时：掷骰的胜率是 { $roll }，收手的胜率是 { $hold }。
bonus-closed = 附加题只能在当天作答。打开今天的五题？

## The daily post

post-played = { $players } 人参加
post-played-average = { $players } 人参加，平均答对 { $average } 题
post-invitation = 五道题：掷骰还是收手？这里还没有人答完。
post-yesterday = 昨日最佳（{ $best }）：{ $players }。
post-hardest = 昨天第 { $number } 题最难：正确率 { $share }。
post-champions = 🏆 { $month }冠军：{ $champions }
post-own-place = **你**：{ $mark }，在 { $players } 人中排第 { $place } 名
post-not-finished = 你还没在本服务器答完这五题。
command-pig-daily = 每天五道题：掷骰还是收手？

## Training

training-title = **训练**
training-title-own = **训练：你对局中的一个局面**
training-title-daily = **训练：你在每日五题中答错的一道题**
training-title-new = **训练：新局面**
training-mistakes-left = 你还有 { $mistakes } 个失误要复习。
training-no-mistakes = 你没有要复习的失误了。
training-run = 连续答对：{ $run } 题
training-not-yours = 这是别人的题目。开始你自己的训练？
training-out-of-date = 这道题已过期，你的答案没有计入。换道新题继续？
training-button-train = 去训练
command-pig-train = 复习自己的失误，穿插练习新局面

## Stats

stats-pig-title = **{ $player } 的 Pig 战绩（所有服务器和私信）**
stats-pig-title-here = **{ $player } 的 Pig 战绩（仅限此处的对局）**
stats-pig-level = - 对战电脑（{ $level }）：{ $games } 局，{ $won } 胜 { $lost } 负
stats-pig-tables = - 游戏桌：{ $games } 局，{ $won } 胜 { $lost } 负
stats-pig-daily = - 每日五题：答对 { $right } 题
stats-pig-none = 还没有打完的对局。用 `/pig start` 玩一局。
stats-pig-turns = 单回合最高：{ $best } 分。爆掉的回合占 { $rate }（{ $turns } 个中有 { $busts } 个）。
stats-pig-accuracy = 最近 { $games } 局人机对战（不限难度）：**精准度 { $accuracy }**。
stats-streak = 每日五题连续打卡：🔥 { $days } 天。
stats-no-streak = 没有连续打卡记录。用 `/pig daily` 开始打卡。
stats-habit-holds-behind = 最吃亏的习惯：大幅落后时收手太早。
stats-habit-holds-ahead = 最吃亏的习惯：大幅领先时收手太早。
stats-habit-holds-close = 最吃亏的习惯：比分接近时收手太早。
stats-habit-holds-late = 最吃亏的习惯：临近终局时收手太早。
stats-habit-rolls-behind = 最吃亏的习惯：大幅落后时掷得太多。
stats-habit-rolls-ahead = 最吃亏的习惯：大幅领先时掷得太多。
stats-habit-rolls-close = 最吃亏的习惯：比分接近时掷得太多。
stats-habit-rolls-late = 最吃亏的习惯：临近终局时掷得太多。
stats-habit-gives-up = 最吃亏的习惯：还有机会赢就认输。
stats-habit-none = 目前还没发现吃亏的习惯。
stats-chart-legend = 图中 🔵 是其中每一局的精准度（从最早的一局起），🟡 是这些对局的整体精准度。
stats-chart = 每局精准度的折线图，从最早的一局起：{ $scores }。
stats-dice-title = **{ $player } 的三骰比拼战绩**
stats-dice-title-here = **{ $player } 的三骰比拼战绩（仅限此处的对局）**
stats-dice-none = 还一轮都没玩过。用 `/dice round` 玩一轮。
stats-dice-no-sitting = 本局：这里没有进行中的对局。
stats-dice-sitting = 本局：{ $rounds } 轮，{ three-dice-score }。
stats-dice-all-time = 累计：{ $rounds } 轮，{ three-dice-score }。
stats-dice-wins = 胜率：{ $rate }。最长连胜：{ $run } 轮。
stats-dice-hand = - { $hand }：{ $rolled } 次，占 { $rate }（理论值 { $expected }）
stats-dice-triples = 豹子
stats-dice-straights = 顺子
stats-dice-pairs = 对子
stats-dice-junk = 散点

## Stats: leaderboards

stats-wins-title-month = **本服务器 Pig 胜场排行：本月**
stats-wins-title-all = **本服务器 Pig 胜场排行：总榜**
stats-wins-rule = 统计与电脑（{ pig-level-perfect }）的对局和游戏桌对局。在游戏桌获胜时，赢家总分至少要有 { $points } 分才算数。认输一律记为负。
stats-wins-entry = 第 { $rank } 名 { $player }：{ $games } 局 { $won } 胜
stats-skill-title-month = **本服务器 Pig 精准度排行：本月**
stats-skill-title-all = **本服务器 Pig 精准度排行：总榜**
stats-skill-rule-month = 统计玩家本月在这里对战电脑（{ pig-level-perfect }）的最近 { $recent } 局。满 { $fewest } 局才能上榜。不用提示且发挥完美，精准度就是 100。
stats-skill-rule-all = 统计玩家在这里对战电脑（{ pig-level-perfect }）的最近 { $recent } 局。满 { $fewest } 局才能上榜。不用提示且发挥完美，精准度就是 100。
stats-skill-entry = 第 { $rank } 名 { $player }：精准度 { $accuracy }
stats-daily-title-month = **每日五题答对数排行：本月**
stats-daily-title-all = **每日五题答对数排行：总榜**
stats-daily-rule = 列出这段时间内在本服务器打开过 `/pig daily` 的玩家。无论在哪里作答都算数。
stats-daily-stars-rule = 答对数相同时，按附加题的星数排名。
stats-daily-entry = 第 { $rank } 名 { $player }：答对 { $right } 题
stats-needs-daily = { $player } 需要在这里打开 `/pig daily`，并答对过 1 题才能上榜。
stats-last-winner = 🏆 上月冠军：{ $player }
stats-last-winners = 🏆 上月并列冠军：{ $players }
stats-other-winners = 其他人
stats-title = 🏆 本服务器 { $month }冠军：{ $rankings }
stats-earlier-titles = 🏆 更早的冠军：{ $count } 次
ranking-wins = 胜场
ranking-skill = 技术
ranking-daily = 每日五题
ranking-party = 派对
month-of-year = { $year } 年 { $month ->
    [jan] 1 月
    [feb] 2 月
    [mar] 3 月
    [apr] 4 月
    [may] 5 月
    [jun] 6 月
    [jul] 7 月
    [aug] 8 月
    [sep] 9 月
    [oct] 10 月
    [nov] 11 月
   *[dec] 12 月
}
stats-nobody-ranked = 还没有人上榜。
stats-needs-win = { $player } 需要赢 1 局才能上榜：战胜电脑（{ pig-level-perfect }）或在游戏桌获胜都算。
stats-needs-games = { $player } 还要和电脑（{ pig-level-perfect }）打 { $games } 局才能上榜。
stats-outside-server = 排行榜只在服务器里才有。去服务器里查看，或在这里用 `/pig stats` 看自己的战绩。

## Stats: taking results off the leaderboards

stats-remove-question = 要把 { $player } 至今的全部成绩从本服务器的排行榜中移除吗？这涉及所有榜单和所有月份，且无法撤销。该玩家的对局、战绩和连续打卡都会保留，新成绩照常计入。
stats-reset-question = 要把所有人至今的成绩从本服务器的排行榜中移除吗？这涉及所有榜单和所有月份，且无法撤销。所有对局、战绩和连续打卡都会保留，新成绩照常计入。
stats-removed = 好了。该玩家之前的成绩已从本服务器的排行榜中移除。
stats-reset-done = 好了。本服务器的排行榜已清空，将从下一个成绩重新开始。
stats-clearing-cancelled = 没有从排行榜中移除任何成绩。
stats-clearing-out-of-date = 这条确认已过期，所以没有任何改动。如果仍要这么做，请再用一次命令。
stats-button-remove = 移除
stats-button-reset = 重置
stats-button-cancel = 取消

## Account: fair dice

account-fair-intro = **可以验证的骰子**
    一局里的所有点数都由一个秘密数字决定，它叫种子。开局前你会看到骰子码，也就是种子的 SHA-256，又称承诺值。有了它，谁也没法偷偷更换种子。之后还会混入一个盐值：你在 `lucky` 里填的幸运词，或来自 Discord 的一个 ID。
    对局结束后，点**验证**就能看到种子并核对每一次掷骰。`pigdice verify` 程序也能这样验证 `/pigdice export` 导出的文件。
account-fair-commitments = **你在这里的骰子码**（面板上显示前一半）
account-fair-running-solo = - 进行中的 Pig：{ $commitment }
account-fair-running-table = - 进行中的游戏桌：{ $commitment }
account-fair-running-sitting = - 进行中的三骰比拼：{ $commitment }
account-fair-next-solo = - 下一局 Pig：{ $commitment }
account-fair-next-table = - 下一张游戏桌：{ $commitment }
account-fair-next-sitting = - 下一局三骰比拼：{ $commitment }
account-fair-last-seed = **你在这里最近公开的种子**
account-fair-no-seed = 还没有：种子在对局结束时才公开。
account-fair-pig-faces = **Pig 点数统计**（每个点数的期望次数：你 { $own }，电脑 { $theirs }）
account-fair-pig-no-faces = **Pig 点数统计**：还没掷过。
account-fair-dice-faces = **三骰比拼点数统计**（每个点数的期望次数：你 { $own }，电脑 { $theirs }）
account-fair-dice-no-faces = **三骰比拼点数统计**：还没掷过。
account-fair-face = { $face } 你 { $own } 次，电脑 { $theirs } 次
account-fair-small-samples = 只掷几次说明不了多少问题：一颗公平的 Pig 骰子掷 60 次，某个点数通常会出现 5 到 16 次。骰子码才是证据。

## Account: checking a finished game

account-button-verify = 验证
account-verify-sound = **本局通过了验证**。每次掷骰都与种子和盐值相符，每一步都符合规则。
account-verify-unsound = **本局未通过验证**。保存的操作与种子和盐值不符，或不符合规则。请告知本机器人的运营者。
account-verify-proof =
    完整骰子码：{ $commitment }
    种子：{ $seed }
    盐值：{ $salt }
account-verify-about = 每次掷骰都由种子和盐值决定。骰子码是种子的 SHA-256，又称承诺值。
account-verify-promised = 它的前一半在开局前就显示过：如果对得上，种子就从未被更换。详见 `/pigdice fair`。
account-verify-not-promised = 如果它与最初掷骰时一同显示的骰子码一致，种子此后就没有被更换。但这不能证明种子是如何选出的。为此，请在开局前用 `/pigdice fair` 记下下一局的骰子码。
account-nothing-to-verify = 这局已被删除，无法验证。
account-still-running = 这局还没结束。种子在结束前保密。

## Account: export and forget

account-export = 这是你已结束的 { $games } 局游戏。用 `pigdice verify FILE` 可以验证每一次掷骰。
account-export-daily = 导出内容包含你 { $days } 天的每日五题答案。
account-export-training = 导出内容包含你的训练进度。
account-export-in-parts = 导出内容分为 { $files } 个文件，每个都能单独使用。
account-export-continued = 接着导出：从第 { $number } 个文件起，共 { $files } 个。
account-export-file = 你已结束的对局、每日五题答案和训练进度，JSON 格式
account-nothing-to-export = 你还没有已结束的对局可以导出。进行中的对局要等结束后才会包含在内。
account-export-too-large = 你的导出文件太大，无法通过 Discord 发送。请向本机器人的运营者索取，对方可以用 `pigdice export --user { $id }` 生成。
account-forget-question = 要删除你在所有服务器和私信中的全部数据吗？这会退出你进行中的对局，并永久清除你的 ID、名字、对局、战绩和连续打卡。你玩过的游戏桌会保留一个匿名座位。想保留对局记录，请先用 `/pigdice export` 导出。
account-forgotten = 你的 ID、名字、对局、战绩和连续打卡都已删除。再来玩的话，就是从头开始。
account-forgotten-with-seeds = { account-forgotten }以下是你未打完的对局的种子：
account-seeds-file = 你每个未打完的对局的种子和盐值，每行一局
account-nothing-stored = 我没有你的数据。可能已经删除了，也可能你还没玩过。
account-not-forgotten = 没有删除任何内容。
account-still-forgetting = 删除已经开始，无法取消。其余数据很快也会被删除。
account-not-your-question = 这条确认是给别人的。用 `/pigdice forget` 可以删除你自己的数据。
account-button-delete = 删除
account-button-cancel = 取消

## Sharing the result of a private game

share-button = 分享
share-pig = Pig 对战电脑（{ $level }）的结果：
share-three-dice = 三骰比拼对战电脑的结果：
share-no-result = 这个结果已经不在了，无法分享。
share-already-shared = 你已经分享过这个结果了。
share-replies-private = 在这里只有你能看到我的回复，所以没法分享。你需要“使用外部 APP”权限，或者由服务器添加本机器人。

## A server's settings

server-settings-title = **本服务器的设置**
server-settings-saved = **已保存**。进行中的对局从下一步起使用新设置。
server-messages-chosen = - 消息：{ $mode }
server-messages-default = - 消息：{ $mode }（默认）
server-mode-roll = roll: 电脑每掷一次发一条消息
server-mode-turn = turn: 每个回合发一条消息
server-mode-board = board: 整局只用一条消息
server-mode-private = private: 人机对战仅玩家本人可见
server-language-chosen = - 语言：{ $name }（`{ $tag }`）。仅本人可见的消息使用各玩家自己的语言。
server-language-default = - 语言：跟随开局的玩家（默认）
server-day = - 一天的开始：{ $zone } 的 { $hour }，当地现在是 { $now }
server-unknown-zone = 我不认识这个时区，所以没有任何改动。请用英文写一个大城市。最接近的名称：{ $nearest }
server-hour-out-of-range = `daily_hour` 必须是 0 到 23 的数字，所以没有任何改动。
server-post-off = - 每日播报：关闭（默认）
server-post-on = - 每日播报：每天开始时发到 { $channel }
server-post-resting = 这里已经三天没人玩每日五题，播报已暂停。有人玩就会恢复。
server-post-gone = 每日帖子所在的频道已不存在。请在其他频道选择 `daily_post:here`。
server-post-closed = 无法发帖：我没有权限查看该频道或在其中发言。请授予权限。
server-post-no-member = 如果成员列表中没有我，说明添加应用时没有添加机器人：请用运营者提供的链接重新邀请我。
server-post-private-thread = 无法发帖：那是私密子区，而我不是其成员。请在那里提及我一次。
server-post-voice = 无法发帖：在语音或舞台频道中，我还需要“连接”权限。请授予该权限。
server-post-locked = 无法发帖：该子区已锁定。请解锁。
server-post-filtered = 无法发帖：服务器的 AutoMod 拦截了这条消息。请检查其规则。
server-post-refused = 无法发帖：Discord 拒绝了这条消息。原因见机器人的日志。
server-post-tries-again = 我每半小时重试一次；选择 `daily_post:here` 则会立即重试。
server-post-deleted = 今天的帖子已被删除。`daily_post:here` 可以恢复。
server-post-needs-view = 我需要“查看频道”权限才能在这里播报，所以没有任何改动。请授权后再试，或换个频道。
server-post-needs-send = 我需要“发送消息”权限才能在这里播报，所以没有任何改动。请授权后再试，或换个频道。
server-post-needs-thread = 我需要“在子区内发送消息”权限才能在这里播报，所以没有任何改动。请授权后再试，或换个频道。
server-not-manager = 这需要“管理服务器”权限，所以没有任何改动。
server-not-installed = `/pigadmin` 只能在添加了本机器人的服务器中使用，所以没有任何改动。

## Descriptions of commands and their options, and the names of choices

command-option-lucky = 你自己的幸运词，会混入骰子的计算
command-option-private = 以仅自己可见的方式玩
command-option-whose = 查看谁的战绩（默认是你自己）
command-pig = Pig：冲向 100 分
command-pig-start = 和电脑开一局，或重新显示你的面板
command-pig-start-level = 电脑的难度（默认是{ pig-level-perfect }）
command-pig-roll = 掷骰子
command-pig-roll-to = 连续掷骰，直到临时分达到这个数（2 到 100）
command-pig-hold = 收手：把临时分计入总分，并结束回合
command-pig-quit = 认输并退出对局
command-pig-rules = Pig 的规则
command-pig-stats = 胜负、精准度、最吃亏的习惯等
command-pig-hint = 掷骰和收手各自的胜率
command-pig-review = 你上一局单挑或人机对战的精准度、运气和失误
command-pig-challenge = 挑战一名玩家，或开一张 2 到 6 人的游戏桌
command-pig-challenge-player = 要挑战谁（不填则开一张人人可加入的游戏桌）
command-pig-challenge-pace = 每一步等玩家多久（默认是 quick）
command-pig-challenge-pace-quick = quick: 每一步两分钟
command-pig-challenge-pace-relaxed = relaxed: 每一步一天，适合不同时在线的朋友
command-on-profile = 发起 Pig 挑战
command-pig-leaderboard = 本服务器的前十名
command-pig-leaderboard-by = 按什么排名
command-pig-leaderboard-by-wins = 胜场
command-pig-leaderboard-by-skill = 技术
command-pig-leaderboard-by-daily = 每日五题
command-pig-leaderboard-period = 统计哪些成绩（默认是本月；本月还没人上榜时为总榜）
command-pig-leaderboard-period-month = 本月
command-pig-leaderboard-period-all = 总榜
command-pigadmin-remove = 把一名玩家至今的成绩从本服务器的排行榜中移除
command-pigadmin-remove-player = 要移除谁的成绩
command-pigadmin-reset = 把所有人至今的成绩从本服务器的排行榜中移除
command-dice = 三骰比拼：组合大的获胜
command-dice-round = 和电脑玩一轮
command-dice-stop = 结束本局并查看总结
command-dice-stats = 胜、平、负的轮数，以及掷出的组合
command-dice-rules = 三骰比拼的规则
command-pigdice = 帮助、公平骰子和你的数据
command-pigdice-help = 这个机器人能做什么
command-pigdice-fair = 如何验证骰子
command-pigdice-export = 把你已结束的对局、每日五题答案和训练进度导出为 JSON 文件
command-pigdice-forget = 删除你的全部数据
command-pigadmin = 服务器管理员专用：设置和排行榜
command-pigadmin-settings = 查看或更改本服务器的设置
command-pigadmin-settings-messages = 每局发多少条消息
command-pigadmin-settings-language = 所有人可见的消息使用的语言
command-pigadmin-settings-messages-default = default: 机器人运营者选定的设置
command-pigadmin-settings-language-default = default: 开局玩家的语言
command-pigadmin-settings-post = 每天一条静默消息，播报本服务器的每日五题战况
command-pigadmin-settings-post-here = here: 每天在本频道播报
command-pigadmin-settings-post-off = off: 关闭每日播报
command-pigadmin-settings-zone = 服务器的时区或城市，例如 Europe/Berlin, Los Angeles, default
command-pigadmin-settings-hour = 每日五题和播报更新的时间，0 到 23 点（默认是 0）

## Playing in a terminal

terminal-player = 玩家
terminal-how-to-answer = 输入 y/r 掷骰，输入 n/h 收手，输入 ? 查看提示。
terminal-roll-again = 再掷一次？[y/n]
terminal-play-again = 再玩一次？[y/n]
terminal-yes-or-no = 请输入 y 或 n。
terminal-end-of-input = 没有更多输入了，本局到此结束。感谢游玩！

## The party

party-invitation-title = **{ $host } 开了一场 Pig 派对，大家快来！**
party-invitation-rules =
    所有人共用一颗骰子：临时分越掷越多，掷出 1 就全部清零。
    及时点**收手**才能落袋为安。有人达到 100 分，那一轮就是最后一轮。
party-invitation-joined = 已加入：{ $players }
party-others = { $count } 位其他玩家
party-invitation-starts = 开始时间：{ $time }。发起人也可以点“开始”提前开场。
party-invitation-started = 派对开始了。点面板上的“收手”就能加入。
party-called-off = 派对已取消。
party-round-title = **派对第 { $round } 轮** · { $players } 人在玩
party-last-round-title = **最后一轮**！目前最高 { $points } 分
party-at-stake = 临时分 { $points }
party-bust = 掷出 1！{ $points } 分没了
party-everyone-held = 大家都收手了
party-the-rest-are-away = 其余的人不在
party-only-the-absent = { $players }：还在吗？不点“继续”，本轮就结束。
party-still-in = { $players } 人还没收手
party-caught = { $players } 人爆掉了
party-next-roll = 下次掷骰：{ $time }
party-next-round = 下一轮：{ $time }
party-pace = 每 { $seconds } 秒掷一次
party-round-ends = 本轮结束：{ $time }
party-result-follows = 这就是最后一轮……
party-paused = 已暂停，点任意按钮继续。
party-held = 已收手：{ $players }
party-nobody-held = 没有人收手。
party-score-still-in = { $points } { $player }，还没收手
party-score-needs = { $points } { $player }，需 { $needed } 分反超
party-score-has-enough = { $points } { $player }，收手即反超
party-over-title = **派对结束**！共 { $players } 人参加
party-ended-unattended = 连续五轮无人收手，本场没有赢家。
party-ended-too-long = 打满 40 轮仍无人达到 100 分，本场没有赢家。
party-ended-waiting = 派对中断了 15 分钟，本场没有赢家。
party-ended-by-a-manager = 管理员结束了派对，本场没有赢家。
party-boldest-hold = 最大胆的收手：+{ $points }，{ $players }
party-comeback = 逆转：{ $player } 在第 { $round } 轮后还落后 { $gap } 分
party-button-my-score = 我的总分
party-button-stay-in = 继续
party-button-standings = 排名

## The party: what one player is told

party-joined = 加入成功！盯紧面板，赶在掷出 1 之前点“收手”。
party-already-joined = 你已经加入这场派对了。
party-banked = **+{ $points }**！你现在 { $score } 分。
party-best-shown = 上一次掷骰时，最高分是 { $best }。
party-you-need = 临时分要到 { $needed } 才能超过 { $best }。
party-already-held = 那一轮你已经收手了，拿到 { $points } 分。
party-too-late = 晚了一步：你的“收手”还没送到，那一轮就结束了，所以没有得分。
party-too-late-to-stay = 那一轮已经结束，不过之后几轮会等你。
party-my-score = 你现在 **{ $score }** 分，在 { $players } 人中排第 { $place } 名。
party-my-score-alone = 你现在 **{ $score }** 分。
party-standings-title = **排名** · { $players } 人参加
party-my-score-final = 你最终拿到 **{ $score }** 分，在 { $players } 人中排第 { $place } 名。
party-you-are-in = 你还没收手，临时分是 { $points }。
party-you-have-held = 你已经收手了，歇一会儿，等下一轮吧。
party-not-playing = 你还没加入。点面板上的“收手”就能加入，从 0 分算起。
party-not-joined = 你还没加入。请点“加入”。
party-did-not-play = 你没有参加这场派对。用 `/pig party` 再开一场。
party-already-started = 派对已经开始了。点面板上的“收手”就能加入。
party-not-host = 只有发起人或管理员能提前开场或取消。派对会自动开始。
party-options-ignored = 这个频道已经有一场派对，所以你的选项没有生效。
party-played-on-its-board = 你在这里参加的是派对，请用派对上的按钮。`/pig party` 可以重新显示。
party-stopped = 你已结束派对，本场没有赢家。
party-none-here = 这个频道没有进行中的派对，所以没有任何改动。
party-full = 这场派对已满 1,000 人。可以到别的频道用 `/pig party` 另开一场。
party-is-over = 那场派对已经结束了。用 `/pig party` 再开一场。
party-pace-out-of-range = `seconds` 必须是 3 到 10 的数字，所以派对没有开成。再试一次 `/pig party`。
party-notice-out-of-range = `minutes` 必须是 1 到 10 的数字，所以派对没有开成。再试一次 `/pig party`。
party-nobody-here = 这个私信里没有别人能加入。去服务器里开派对，或者在这里和电脑玩吧。
party-replies-private = 在这里只有你能看到我的回复，其他人看不到派对。你需要“使用外部 APP”权限，或者由服务器添加本机器人。你仍然可以和电脑玩。
party-rules = **派对**
    - 所有人共用一颗骰子。每轮开头先掷三次，点数之和就是大家的临时分。
    - 之后我每隔几秒再掷一次。掷出 2 到 6，点数就加进临时分。
    - 点**收手**会把临时分计入你的总分，然后你就休息到本轮结束。
    - 掷出 1，本轮结束，还没收手的人全部爆掉，本轮不得分。
    - 有人达到 100 分，那一轮就是最后一轮。总分最高的人获胜，同分则名次并列。
    - 随时都可以点“收手”加入。
    - 谁收了手，要到下一次掷骰才公开。
    - 本轮和前两轮都没点过按钮的人，不会被等待。
    - 想赢过一群人，就得比单挑时撑得更久：总会有人走运。

## The party elsewhere

help-party = **派对**是整个频道一起玩的 Pig，只用一颗骰子、一个按钮：`/pig party`。
party-button-rules-elsewhere = 派对规则
stats-pig-parties = - 派对：{ $played } 场，{ $won } 胜
stats-party-title-month = **派对击败人数排行：本月**
stats-party-title-all = **派对击败人数排行：总榜**
stats-party-rule = 统计本服务器里决出了赢家的派对。每一场中，得过分但总分比你低的人都算被你击败。
stats-party-entry = 第 { $rank } 名 { $player }：击败 { $beaten } 人
stats-needs-party = { $player } 需要在这里的 `/pig party` 派对中击败 1 人才能上榜。
account-export-parties = 导出内容包含你参加过的 { $parties } 场派对。
command-pig-party = 派对：整个频道一起玩 Pig，一颗骰子，一个按钮
command-pig-party-seconds = 每隔几秒掷一次，3 到 10（默认是 6）
command-pig-party-minutes = 几分钟后自动开始，1 到 10（默认是 1）
command-pigadmin-stop = 结束本频道的派对，不产生赢家
command-pig-leaderboard-by-party = 派对

## pigdice try

page-about = 这是 pigdice 自己的页面，不是 Discord。真正的机器人就在这台电脑上运行，停止后不会保留任何内容。
page-hosting = 要把它放到真正的服务器上，请运行 `pigdice`，按提示获取机器人令牌。
page-add-guests = 添加访客
page-skip-day = 跳过一天
page-guest = 访客 { $number }
page-guests-came = 来了 { $guests } 位模拟访客。他们会参加派对、接受挑战，并回答每日题目。
page-member = 你是
page-manager = { $player }（管理员）
page-name = 名字
page-language = 语言
page-private = 仅你可见
page-commands = 输入 / 查看命令
page-send = 发送
page-stopped = pigdice 已停止。要继续玩，请运行 `pigdice try`，再打开它显示的地址。

night-title = **游戏之夜！**
night-starts = 派对 { $hour } 开始（{ $time }）。
night-nobody-came = 这次游戏之夜没人加入，已结束。
night-off = - 游戏之夜：关闭。用 `/pigadmin night` 设置。
night-on = - 游戏之夜：{ $days } { $time }，在 { $channel }
night-days = { $days ->
    [monday] 每周一
    [tuesday] 每周二
    [wednesday] 每周三
    [thursday] 每周四
    [friday] 每周五
    [saturday] 每周六
    [sunday] 每周日
   *[daily] 每天
}
night-next = 下一次：{ $time }
night-resting = 连续四次没人来，已暂停。这里有人开派对就会恢复。
night-resting-refused = 邀请发不出去，已暂停。问题解决后，请再次使用 `/pigadmin night`。
night-pings = 邀请会提醒 { $role }。
night-invitation-comes = 邀请会提前五分钟发出。
night-is-in-utc = 这个时间是 UTC。想用本地时间，请在 `/pigadmin settings` 里设置 `timezone`。
night-channel-gone = 那个频道已不存在。请在其他频道使用 `/pigadmin night`。
night-unreadable-time = 看不懂这个时间，所以没有任何改动。请写成 `20:00` 或 `8:30pm` 这样。
night-not-everyone = 我不会提醒所有人，所以没有任何改动。请为想玩的人选一个身份组。
night-role-closed = 你和我都得能提及这个身份组，所以没有任何改动。请在它的设置里允许任何人提及。
help-night = 用 `/pigadmin night` 定时开派对，还能提醒一个身份组。
command-pigadmin-night = 定时在这个频道开派对
command-pigadmin-night-day = 在哪天举行
command-pigadmin-night-day-off = off：不举办游戏之夜
command-pigadmin-night-time = 服务器时区的时间，例如 19:30（默认是 20:00）
command-pigadmin-night-ping = 邀请时要提醒的身份组
