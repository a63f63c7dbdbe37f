### All that players read, in Korean. This translation is model-made, and no native speaker has
### reviewed it. To mend it, see docs/languages.md. The English file explains each message.
###
### Glossary: Roll = 굴리기, Hold = 스톱, Roll to 15 = 15까지, Skip = 건너뛰기, bust = 꽝,
### points at stake = 걸린 점수, score = 총점, turn = 턴, round = 라운드, move = 수 or 선택,
### both scores = 스코어, table = 테이블, duel = 1:1 대결, hint = 힌트, review = 복기, accuracy = 정확도,
### chance to win = 승리 확률, inaccuracy = 아쉬운 수, mistake = 실수, blunder = 큰 실수, give up = 기권,
### streak = 연속 기록, the daily five = 오늘의 5문제, easy = 쉬움, steady = 신중, perfect = 최강,
### seed = 시드, salt = 솔트, dice code = 주사위 코드, lucky word = 행운의 단어,
### Three Dice = 쓰리 다이스, hand = 족보, Triple = 트리플, Straight = 스트레이트, Pair = 페어, Junk = 노페어
### The party = 잔치, training = 훈련, relaxed pace = 느긋한 진행, out of time = 시간 초과.

## Numbers and lists

number-decimal = { $whole }.{ $fraction }
number-percent = { $number }%
number-under = { $percent } 미만
number-over = { $percent } 초과
list-next = { $list }, { $item }
list-last = { $list }, { $item }
sentence-next = { $text } { $sentence }

## Names

name-numbered = { $player } ({ $number })
name-of-a-person = { $player } (플레이어)

## Seeds

seed-commitment = 주사위 코드: { $commitment }
seed-next = 다음 주사위 코드: { $commitment }
seed-revealed = 시드: { $seed } · 솔트: { $salt }
seed-restored = 게임 도중에 봇이 백업에서 복원되어, 이 게임은 순위표에 반영되지 않아요.

## Any request

request-repeated = 이미 처리된 명령어예요. 게임판은 `/pig start`, 쓰리 다이스 게임은 `/dice stats` 명령어로 볼 수 있어요.
request-answer-follows = 곧 답해 드릴게요.
request-files-refused = 여기서는 Discord가 파일을 받아 주지 않았어요. 다른 채널에서 다시 해 보거나, 관리자에게 봇의 파일 첨부를 허용해 달라고 요청하세요.
request-not-yours = 다른 사람의 게임이에요. 내 게임을 시작할까요?
request-gone = 이제 없는 게임이에요. 새로 시작할까요?
request-bad-lucky-word = 행운의 단어는 줄바꿈 없이 1~{ $longest }자여야 해요. 다른 단어를 써 보세요.
request-unknown-button = 모르는 버튼이라 아무것도 바뀌지 않았어요. 할 수 있는 일은 `/pigdice help`에서 확인하세요.
request-unknown-command = 모르는 명령어나 옵션이라 아무것도 바뀌지 않았어요. 할 수 있는 일은 `/pigdice help`에서 확인하세요.
request-unreadable = 요청을 읽지 못해서 아무것도 바뀌지 않았어요. 다시 해 보세요.
request-flooding = 조금만 천천히 해 주세요. 이번에는 아무것도 바뀌지 않았으니 잠시 후 다시 해 보세요.
request-still-exporting = 앞서 요청한 내보내기를 아직 보내는 중이에요. 조금만 기다려 주세요.
request-busy = 지금은 요청이 많아서 아무것도 바뀌지 않았어요. 잠시 후 다시 해 보세요.
request-not-made = 지금은 데이터베이스를 쓸 수 없어서 방금 둔 수가 처리되지 않았고, 아무것도 바뀌지 않았어요. 잠시 후 다시 해 보세요.
request-partly-forgotten = 삭제하는 중에 데이터베이스에 문제가 생겨서 데이터가 일부 남아 있을 수 있어요. 잠시 후 `/pigdice forget` 명령어를 다시 써 주세요.
request-unconfirmed = 문제가 생겨서 방금 둔 수가 처리됐는지 알 수 없어요. 게임은 무사해요. 명령어를 다시 쓰기 전에 게임판의 버튼을 누르거나 `/pig start` 또는 `/dice stats` 명령어로 상황을 확인하세요.

## Help

help-title = **주사위 게임 두 가지! 버튼을 눌러 시작하세요.**
help-pig = **Pig**는 100점을 먼저 노리는 게임이에요. 원하는 만큼 굴릴 수 있지만, 1이 나오면 그 턴은 0점이에요.
    - 컴퓨터와는 `/pig start`, 친구와는 `/pig challenge` 명령어로 겨뤄요.
    - 버튼이나 `/pig roll`, `/pig hold` 명령어로 진행해요. 기권하려면 `/pig quit` 명령어를 쓰세요.
    - `/pig hint`에서 승리 확률을, `/pig review`에서 얼마나 잘했는지를 볼 수 있어요.
    - `/pig rules`, `/pig stats`, `/pig leaderboard`도 있어요.
help-daily = **오늘의 5문제**는 매일 새로 나와요. 굴릴까요, 스톱할까요? `/pig daily`에서 풀고 문제마다 해설도 보세요.
help-training = **훈련**에서는 내가 한 실수를 복습할 수 있어요: `/pig train`
help-three-dice = **쓰리 다이스**는 순전히 운이에요. 주사위 세 개로 컴퓨터와 겨뤄요.
    - `/dice round` 명령어로 한 라운드를 하고, `/dice stop` 명령어로 게임을 끝내요. `/dice rules`, `/dice stats`도 있어요.
help-account = **내 주사위와 데이터**
    - `/pigdice fair`에서 모든 주사위 결과를 검증하는 방법을 알려 줘요.
    - 내 게임 기록은 `/pigdice export` 명령어로 받고, `/pigdice forget` 명령어로 삭제해요.
help-privacy = 개인정보 처리방침: { $link }
help-server = **서버 관리자용:** `/pigadmin settings`에서 결과를 보여 주는 일일 게시물을 켜고, 시간대와 언어, 게임 중 메시지 수를 설정해요.
help-button-pig = Pig
help-button-table = 친구와 대결
help-button-three-dice = 쓰리 다이스

## Pig: names and buttons

pig-computer = 컴퓨터
pig-forgotten-player = 익명
pig-level-easy = 쉬움
pig-level-steady = 신중
pig-level-perfect = 최강
pig-button-roll = 굴리기
pig-button-roll-to = 15까지
pig-button-hold = 스톱
pig-button-hold-points = 스톱 +{ $points }
pig-button-skip = 건너뛰기
pig-button-hint = 힌트
pig-button-rules = 규칙
pig-button-review = 복기
pig-button-play-again = 한 판 더
pig-button-give-up = 기권
pig-button-keep-playing = 계속하기

## Pig: the rules

pig-rules-turn =
    - 주사위 하나를 원하는 만큼 굴려요. 2~6이 나오면 그 눈이 ‘걸린 점수’에 더해져요.
    - 1이 나오면 꽝! 걸린 점수를 잃고 턴이 끝나요.
    - ‘스톱’하면 걸린 점수가 총점에 더해지고 턴이 끝나요. 먼저 한 번은 굴려야 해요.
pig-rules-solo =
    - 목표는 100점이고, 라운드는 항상 끝까지 해요. 컴퓨터가 선공이라, 컴퓨터가 100점에 도달해도 내게 한 턴이 더 있어요. 내가 먼저 도달하면 컴퓨터의 턴은 더 없어요.
    - 총점이 높은 쪽이 이겨요. 100점 이상에서 동점이면 한 턴씩 더 해요.
pig-rules-roll-to = - ‘15까지’는 걸린 점수가 15점이 될 때까지 대신 굴려 줘요. 1이 나오면 바로 멈추고, 스톱으로 이기거나 100점을 채울 수 있을 때도 멈춰요. 스톱을 대신 해 주지는 않아요.
pig-rules-table =
    - 라운드는 항상 끝까지 하고, 100점 이상에서 총점이 가장 높은 사람이 이겨요. 공동 1위가 나오면 그 사람들만 계속해요.
    - 2분 동안 아무것도 하지 않으면 다른 사람이 ‘건너뛰기’로 내 턴을 넘길 수 있어요. 걸린 점수는 총점에 들어가요. 두 번 연속으로 넘어가면 탈락이에요.
    - 기권하면 패배예요. 한 명만 남으면 그 사람이 이겨요. 한 시간 동안 아무 진행이 없으면 승자 없이 끝나요.
    - `pace:relaxed` 옵션을 고르면 하루가 지나야 건너뛸 수 있고, 일주일 동안 아무 진행이 없으면 게임이 끝나요.
pig-rules-levels =
    - ‘{ pig-level-easy }’ 난이도는 걸린 점수 10점, ‘{ pig-level-steady }’ 난이도는 20점에서 스톱해요. 그 전이라도 총점과 합쳐 100점이 되면 바로 스톱해요.
    - ‘{ pig-level-perfect }’ 난이도는 항상 승리 확률이 가장 높은 수를 둬요. 어느 난이도도 앞으로 나올 눈은 볼 수 없어요.
pig-rules-title = **Pig 100점 승부**
pig-rules-levels-title = **컴퓨터 난이도**
pig-rules-table-title = **2~6명이 할 때**
pig-rules-welcome = ‘굴리기’로 점수를 모으고, 보통 20점쯤에서 ‘스톱’으로 챙기세요. 1이 나오면 그 턴은 0점이에요. 100점에 도달하고 앞선 채로 끝나면 이겨요.
pig-rules-reminder = ‘굴리기’로 점수를 모으고 ‘스톱’으로 챙기세요. 1이 나오면 그 턴은 0점이에요.

## Pig: the board

pig-title-solo = **Pig 100점 승부: { $player } vs 컴퓨터({ $level })**
pig-title-table = **Pig 100점 승부: { $players } 순서**
pig-turn-held = { $player }: { $dice } 굴리고 스톱, +{ $points }
pig-turn-bust = { $player }: { $dice } 꽝, 0점
pig-turn-skipped = { $player }의 턴을 건너뛰었어요.
pig-turn-rolled-and-skipped = { $player }: { $dice } 굴린 뒤 턴 건너뜀, +{ $points }
pig-turn-gave-up = { $player }: 기권했어요.
pig-turn-rolled-and-gave-up = { $player }: { $dice } 굴리고 기권했어요.
pig-turn-out = { $player }: 시간 초과로 탈락했어요.
pig-turn-rolled-and-out = { $player }: { $dice } 굴린 뒤 시간 초과로 탈락했어요.
pig-turn-unfinished = { $player }: { $dice } 굴린 뒤 게임이 끝났어요.
pig-single-roll = { pig-computer }: { $dice } (상대: { $player })
pig-risk-past-target = 컴퓨터는 마지막 턴에 쉽게 따라잡히지 않으려고 100점이 된 뒤에도 계속 굴렸어요.
pig-risk-behind = 컴퓨터는 뒤처지고 있어서 20점을 모은 뒤에도 계속 굴렸어요.
pig-risk-near-finish = 컴퓨터는 100점이 가까워서 20점을 모은 뒤에도 계속 굴렸어요.
pig-score = { $points } { $player }
pig-score-ahead = { $points } { $player }, { $gap }점 앞섬
pig-score-behind = { $points } { $player }, { $gap }점 뒤처짐
pig-score-quit = { $points } { $player } (기권)
pig-score-late = { $points } { $player } (시간 초과)
pig-score-next = { $points } { $player } (다음 차례)
pig-score-out = { $points } { $player } (탈락)
pig-last-turn = **마지막 턴:** { $goal }
pig-tie-break = **동점으로 연장 라운드:** { $goal }
pig-goal-win = { $gap ->
    [0] { $player }, 1점 이상 내면 승리예요.
   *[other] { $player }, { $points }점을 내면 승리, { $gap }점이면 동점이에요.
}
pig-goal-lead = { $gap ->
    [0] { $player }, 1점 이상 내면 단독 선두예요.
   *[other] { $player }, { $points }점을 내면 단독 선두, { $gap }점이면 동점이에요.
}
pig-turn-so-far = { $player }: { $dice } 굴려서 걸린 점수 { $points }점. { $holding }
pig-holding-wins = **스톱하면 이겨요.**
pig-holding-ties = **스톱하면 동점이 되고 게임이 계속돼요.**
pig-holding-loses = **스톱하면 져요.**
pig-holding-ahead = 스톱하면 { $player } 쪽이 { $gap }점 앞서요.
pig-holding-behind = 스톱해도 { $player } 쪽이 { $gap }점 뒤처져요.
pig-holding-equal = 스톱하면 { $player }도 공동 선두예요.
pig-your-turn = { $mention } 님의 턴이에요.
pig-skip-opens = 이 턴을 기다리는 중이에요. 건너뛰기 가능 시점: { $time }.
pig-second-skip-opens = { pig-skip-opens } 한 번 더 건너뛰면 이 플레이어는 탈락해요.

## Pig: results

pig-result-won = **{ $player }, { $gap }점 차로 승리({ $own } 대 { $theirs })!**
pig-result-lost = **{ $player }, 컴퓨터에게 { $gap }점 차로 패배({ $own } 대 { $theirs }).**
pig-result-gave-up = **{ $player }, 기권패** ({ $player } { $own }점, 컴퓨터 { $theirs }점).
pig-result-table-won = **{ $player }, { $gap }점 차로 승리!**
pig-result-last-one-in = **{ $player }, 끝까지 남아서 승리!**
pig-result-too-long = 10,000턴에 도달해서 게임이 끝났어요. 남아 있던 사람은 승패가 기록되지 않아요.
pig-result-lapsed = 한 시간 동안 아무 진행이 없어 게임이 끝났어요. 남아 있던 사람은 승패가 기록되지 않아요.
pig-result-lapsed-relaxed = 일주일 동안 아무 진행이 없어 게임이 끝났어요. 남아 있던 사람은 승패가 기록되지 않아요.
pig-result-accuracy = 정확도 { $accuracy }: { $band }
pig-band-flawless = 완벽해요
pig-band-excellent = 훌륭해요
pig-band-good = 잘했어요
pig-band-fair = 무난해요
pig-band-shaky = 조금 불안해요
pig-band-rough = 연습이 필요해요
pig-news-first-win = 컴퓨터({ $level }) 상대 첫 승리!
pig-news-comeback = 역전승! 승리 확률이 한때 { $chance }까지 떨어졌어요.
pig-news-flawless = { $player }의 모든 수가 최선이었어요.
pig-news-run = 컴퓨터 상대로 { $wins }연승이에요.
pig-news-best-turn = 한 턴에 { $points }점! { $player }의 개인 최고 기록이에요.
pig-news-duels = 상대 전적: { $player } { $wins }승, { $other } { $losses }승.

## Pig: giving up, and moves that are refused

pig-quit-solo = 컴퓨터({ $level }) 상대 게임에서 기권할까요? 나는 { $own }점, 컴퓨터는 { $theirs }점이에요. 패배로 기록돼요.
pig-quit-table = { $channel } 채널의 테이블({ $players })에서 기권할까요? 패배로 기록돼요.
pig-quit-table-here = 테이블({ $players })에서 기권할까요? 패배로 기록돼요.
pig-gave-up = 기권했어요.
pig-gave-up-elsewhere = 기권했어요. { $channel } 채널의 다른 사람들은 다음에 버튼을 누를 때 알게 돼요.
pig-kept-playing = 바뀐 건 없어요. 계속하세요!
pig-options-unused = 이미 진행 중인 게임이 있어서 그대로 이어지고, 고른 옵션은 적용되지 않았어요. 끝내려면 `/pig quit` 명령어를 쓰세요.
pig-no-game = 여기서 진행 중인 Pig 게임이 없어요. 시작할까요?
pig-no-game-but-last = 여기서 진행 중인 Pig 게임이 없어요. 지난 게임:
pig-nothing-to-hold = 아직 스톱해서 챙길 점수가 없어요. 먼저 굴리세요.
pig-goal-out-of-range = `to` 값은 2~100의 숫자여야 해서 굴리지 않았어요. `/pig roll` 명령어를 다시 써 보세요.
pig-already-over = 이미 끝난 게임이에요. `/pig start` 명령어로 새로 시작하세요.

## Pig: hints

pig-hint-first-roll = **굴리세요.** 나는 { $own }점, 상대는 { $theirs }점이에요. 내 승리 확률:
    - 굴리기: { $roll }
    - 스톱: 한 번 굴리기 전에는 할 수 없어요
pig-hint-roll = **굴리기가 더 좋아요.** { pig-hint-chances }
pig-hint-hold = **스톱이 더 좋아요.** { pig-hint-chances }
pig-hint-chances = 나는 { $own }점, 상대는 { $theirs }점이고, 걸린 점수는 { $points }점이에요. 내 승리 확률:
    - 굴리기: { $roll }
    - 스톱: { $hold }
pig-hint-free = 아직 선택의 여지가 없어서 이번 힌트는 공짜예요.
pig-hint-cost = 이 힌트는 승리 확률 1%p를 잃은 것으로 계산돼서, 이번 게임의 정확도가 { $share } 정도 깎여요. 다음 선택 전에는 다시 봐도 더 깎이지 않아요.
pig-hint-weaker-opponent = 상대가 완벽하다고 가정한 확률이라, 실제로는 더 높아요.

## Pig: reviews

pig-review-accuracy = 이번 게임 **정확도 { $accuracy }**.
pig-review-accuracy-with-hints = 이번 게임 **정확도 { $accuracy }**, 힌트 { $hints }번 사용.
pig-review-won = 컴퓨터({ $level })에게 이겼어요({ $own } 대 { $theirs }).
pig-review-lost = 컴퓨터({ $level })에게 졌어요({ $own } 대 { $theirs }).
pig-review-won-duel = { $opponent } 님에게 이겼어요({ $own } 대 { $theirs }).
pig-review-lost-duel = { $opponent } 님에게 졌어요({ $own } 대 { $theirs }).
pig-review-lapsed = 승자 없이 끝났어요. 나는 { $own }점, { $opponent } 님은 { $theirs }점이었어요.
pig-review-won-by-forfeit = { $opponent } 님이 기권해서 내가 이겼어요.
pig-review-won-on-time = { $opponent } 님의 시간 초과로 내가 이겼어요.
pig-review-lost-on-time = 내 시간 초과로 { $opponent } 님이 이겼어요.
pig-review-own-roll = { $turn }턴째, { $points }점이 걸려 있을 때 내가 굴린 눈은 { $face }.
pig-review-their-roll = { $turn }턴째, { $points }점이 걸려 있을 때 { $opponent } 님이 굴린 눈은 { $face }.
pig-review-computers-roll = { $turn }턴째, { $points }점이 걸려 있을 때 컴퓨터가 굴린 눈은 { $face }.
pig-review-key-roll = **마지막 턴 전 최대 승부처:** { $what } 내 승리 확률은 { $before }에서 { $after }까지 움직였어요.
pig-review-scores = 나는 { $own }점, { $opponent } 님은 { $theirs }점이었어요.
pig-review-scores-computer = 나는 { $own }점, 컴퓨터는 { $theirs }점이었어요.
pig-review-best-move = **가장 잘 둔 수**는 { $turn }턴째에 나왔어요.
pig-review-best-roll = { $points }점이 걸려 있는데도 더 굴린 덕분에, 스톱할 때보다 승리 확률이 { $percent } 높아졌어요.
pig-review-best-hold = { $points }점이 걸려 있을 때 일찍 스톱한 덕분에, 굴릴 때보다 승리 확률이 { $percent } 높아졌어요.
pig-review-flawless = **모든 수가 최선이었어요.**
pig-review-nothing-costly = **크게 손해 본 턴은 없었어요.**
pig-review-costliest = **손해가 가장 컸던 턴**
pig-slip-inaccuracy = **{ $turn }턴째**: 아쉬운 수, 승리 확률 { $percent } 손해.
pig-slip-mistake = **{ $turn }턴째**: 실수, 승리 확률 { $percent } 손해.
pig-slip-blunder = **{ $turn }턴째**: 큰 실수, 승리 확률 { $percent } 손해.
pig-slip-several = **{ $turn }턴째**: { $moves }수에 걸쳐 승리 확률 { $percent } 손해. 그중 가장 나빴던 수:
pig-slip-rolled = { $points }점이 걸려 있을 때 굴렸지만 스톱이 더 좋았어요.
pig-slip-held = { $points }점이 걸려 있을 때 스톱했지만 굴리기가 더 좋았어요.
pig-slip-gave-up = 아직 이길 수 있었는데 기권했어요.
pig-review-causes = **내 승리 확률은 { $opening }에서 시작**해 이렇게 오르내렸어요:
pig-cause-dice = 주사위 운: { $change }
pig-cause-own = 내 실수: { $change }
pig-cause-opponent = { $opponent } 님의 실수: { $change }
pig-cause-computer = 컴퓨터의 실수: { $change }
pig-cause-clock = 시간 초과: { $change }
pig-chart-legend = 그래프는 턴별 내 승리 확률이에요.
pig-chart-red-roll = 빨간색이 최대 승부처예요.
pig-chart-green-roll = 초록색이 최대 승부처예요.
pig-chart-dots = 내 선택: 🟡 아쉬운 수, 🟠 실수, 🔴 큰 실수.
pig-chart = 내 승리 확률의 꺾은선 그래프. 시작 { $opening }, 최저 { $lowest }, 최고 { $highest }, 마지막 { $end }.
pig-chart-marks = 내가 손해 본 수 { $moves }개가 표시돼 있어요.

## Pig against the computer

solo-button-start = 시작
solo-nothing-to-review = 아직 복기할 게임이 없어요. 컴퓨터 대전이나 1:1 대결을 먼저 끝내 보세요.

## Tables: invitations

table-title-duel = **{ $host } 님이 { $player } 님에게 Pig 대결을 신청했어요**
table-title-open = **{ $host } 님이 2~6인용 Pig 테이블을 열었어요**
table-relaxed = 느긋한 진행: 한 수마다 하루까지 쓸 수 있어요.
table-invite-duel = { $mention } 님, 한 판 할까요? 마감: { $time }.
table-no-ping = 알림 없이 보냈어요. 알림은 15분 동안 세 명까지, 한 명에게 한 번만 보낼 수 있어요.
table-invite-open = 참가자: { $players }. 두 명이 모이면 방장이 시작할 수 있어요. 2분이 지나면 참가자 누구나 시작할 수 있어요. 마감: { $time }.
table-rematch = { $players }, 한 판 더 할까요? 하려면 ‘참가’를 누르세요. 다른 사람도 참가할 수 있어요.
table-started = 게임이 시작됐어요.
table-declined = { $player } 님이 거절했어요.
table-withdrawn = { $host } 님이 초대를 취소했어요.
table-invitation-lapsed = 초대 시간이 지났어요. `/pig challenge` 명령어로 새로 초대하세요.
table-left = 테이블에서 나왔어요. 이제 다른 테이블에 참가할 수 있어요.
table-button-accept = 수락
table-button-decline = 거절
table-button-join = 참가
table-button-leave = 나가기
table-button-start = 시작
table-button-withdraw = 초대 취소
table-button-party = 잔치 열기

## Tables: refusals

table-not-yours = 다른 플레이어의 버튼이에요. 컴퓨터 대전을 시작하거나 `/pig challenge` 명령어로 대결을 신청해 보세요.
table-gone = 마감된 초대예요. `/pig challenge` 명령어로 새로 초대하거나 컴퓨터 대전을 시작해 보세요.
table-turn-of = 지금은 { $player } 님의 턴이에요. 끝날 때까지 기다리거나, 너무 오래 자리를 비우면 ‘건너뛰기’를 누르세요.
table-not-your-turn = 내 턴이 아니에요. 이번 턴이 끝날 때까지 기다려 주세요.
table-no-longer-playing = 그 게임에서는 이미 나왔어요. 내 게임을 시작할까요?
table-skip-too-early = 이 턴은 아직 건너뛸 수 없어요. 가능 시점: { $time }.
table-skip-self = 지금은 내 턴이에요. ‘굴리기’나 ‘스톱’을 누르세요. ‘건너뛰기’는 내가 자리를 비웠을 때 다른 사람이 쓰는 버튼이에요.
table-no-hint = 힌트는 컴퓨터 대전에서만 쓸 수 있어요. 1:1 대결은 끝난 뒤에 복기할 수 있어요.
table-elsewhere = 내 테이블은 { $channel } 채널에 있으니 거기서 진행하세요. 여기서 컴퓨터 대전을 시작할 수도 있어요.
table-move-not-made = 수는 처리되지 않았어요. 다음 수는 컴퓨터 대전에 적용돼요.
table-not-started = 테이블이 아직 시작되지 않았어요. 초대 메시지의 버튼으로 시작해요.
table-challenge-self = 자신에게는 대결을 신청할 수 없어요. 다른 사람을 고르거나 컴퓨터와 겨뤄 보세요.
table-challenge-bot = 봇은 참가할 수 없어요. 사람을 고르거나 컴퓨터와 겨뤄 보세요.
table-unknown-pace = `pace` 값은 `quick`, `relaxed` 중 하나여야 해서 아무도 초대하지 않았어요. `/pig challenge` 명령어를 다시 써 보세요.
table-nobody-to-challenge = 이 DM에는 다른 사람이 참가할 수 없어요. 서버에서 대결을 신청하거나 여기서 컴퓨터와 겨뤄 보세요.
table-replies-private = 여기서는 봇의 답장이 본인에게만 보여서 다른 플레이어가 테이블을 볼 수 없어요. ‘외부 앱 사용’ 권한이 있거나 서버에 이 봇이 추가돼 있어야 해요. 컴퓨터 대전은 할 수 있어요.
table-already-joined = 이미 이 테이블에 참가했어요.
table-already-started = 이미 시작된 테이블이에요. `/pig challenge` 명령어로 새로 열거나 컴퓨터와 겨뤄 보세요.
table-full = 테이블이 꽉 찼어요. 잔치는 채널의 모두가 함께할 수 있어요. `/pig party` 명령어로 열어 볼까요?
table-only-host-starts = 처음 2분 동안은 방장만 이 테이블을 시작할 수 있어요. 대기 종료: { $time }.
table-not-joined = 이 테이블에 참가하지 않았어요. 먼저 ‘참가’를 누르세요.
table-not-host = 초대는 보낸 사람만 취소할 수 있어요.
table-own-challenge = 내가 신청한 대결이에요. 답을 기다리거나 초대를 취소하세요.
table-too-few = 테이블에는 두 명 이상이 필요해요. 누군가 참가할 때까지 기다려 주세요.
table-already-playing = 이미 { $channel } 채널의 테이블에서 게임 중이에요. 거기서 `/pig challenge` 명령어로 게임판을 보거나 `/pig quit` 명령어로 나올 수 있어요.
table-already-playing-here = 이미 여기 테이블에서 게임 중이에요. 그 게임을 끝내거나 `/pig quit` 명령어로 나오세요.
table-seated-elsewhere = { $player } 님은 다른 테이블에 있어서 수락할 수 없어요. 나중에 다시 해 보거나 그동안 컴퓨터와 겨뤄 보세요.
table-already-waiting = 아직 시작되지 않은 테이블에 참가 중이에요. 나갈까요?

## Three Dice

three-dice-rules = **쓰리 다이스**
    눈이 2, 3, 5, 7인 주사위를 컴퓨터와 세 개씩 굴려서 족보가 높은 쪽이 이겨요. 높은 순서대로:
    - 트리플: 세 개가 모두 같은 눈. 눈이 높은 쪽이 이겨요.
    - 스트레이트: 3-5-7이 2-3-5를 이겨요. 순서는 상관없어요.
    - 페어: 페어가 높은 쪽이 이기고, 같으면 남은 주사위가 높은 쪽이 이겨요.
    - 노페어: 2-3-7 또는 2-5-7. 노페어끼리는 항상 비겨요.
    족보와 눈이 같으면 비겨요. 원하는 만큼 라운드를 하고, 게임을 끝내면 결과를 요약해 줘요.
three-dice-rules-short = **쓰리 다이스.** 트리플, 스트레이트, 페어, 노페어 순으로 높아요.
three-dice-computer = 컴퓨터
three-dice-triple = 트리플({ $face })
three-dice-low-straight = 로우 스트레이트
three-dice-high-straight = 하이 스트레이트
three-dice-pair = 페어({ $face })
three-dice-junk = 노페어
three-dice-score = { $won }승 { $tied }무 { $lost }패
three-dice-result =
    { $result ->
        [win] **{ $player } 승리:** { $reason }.
        [loss] **{ $player } 패배:** { $reason }.
       *[tie] **{ $player } 무승부:** { $reason }.
    }
    { $round }라운드: { three-dice-score }.
three-dice-junk-ties = 노페어끼리는 비겨요
three-dice-equal = 족보와 눈이 같아요
three-dice-higher-triple = 트리플끼리는 높은 쪽이 이겨요
three-dice-triple-over-straight = 트리플이 스트레이트보다 높아요
three-dice-triple-over-pair = 트리플이 페어보다 높아요
three-dice-triple-over-junk = 트리플이 노페어보다 높아요
three-dice-higher-straight = 스트레이트끼리는 높은 쪽이 이겨요
three-dice-straight-over-pair = 스트레이트가 페어보다 높아요
three-dice-straight-over-junk = 스트레이트가 노페어보다 높아요
three-dice-higher-pair = 페어끼리는 높은 쪽이 이겨요
three-dice-higher-odd-die = 같은 페어라서 남은 주사위가 높은 쪽이 이겨요
three-dice-pair-over-junk = 페어가 노페어보다 높아요
three-dice-round-before = { $result ->
    [win] 직전 라운드는 승리: 컴퓨터의 { $theirs } 대 { $own }.
    [loss] 직전 라운드는 패배: 컴퓨터의 { $theirs } 대 { $own }.
   *[tie] 직전 라운드는 무승부: 컴퓨터의 { $theirs } 대 { $own }.
}
three-dice-summary = **{ $player }의 결과: 총 { $rounds }라운드, { three-dice-score }.**
three-dice-at-limit = { $summary } 한 게임에서 할 수 있는 라운드는 여기까지예요.
three-dice-lucky-unused = 게임이 이미 시작돼서 행운의 단어는 쓰이지 않았어요. 끝내려면 `/dice stop` 명령어를 쓰세요.
three-dice-private-unused = 게임이 이미 공개로 시작돼서 이번 라운드만 비공개였어요. 끝내려면 `/dice stop` 명령어를 쓰세요.
three-dice-no-sitting = 여기서 진행 중인 쓰리 다이스 게임이 없어요. 시작할까요?
three-dice-no-sitting-but-last = 여기서 진행 중인 쓰리 다이스 게임이 없어요. 지난 게임:
three-dice-button-start = 시작
three-dice-button-new-sitting = 새 게임
three-dice-button-play-again = 한 번 더
three-dice-button-stop = 그만하기

## Why a move is the better one

why-nothing-at-stake = 턴에서 처음 굴리기 전에는 걸린 점수가 없으니 멈출 이유가 없어요.
why-holding-wins = 스톱하면 이기는 상황에서 더 굴려 봐야 그 승리만 위태로워져요.
why-holding-loses = 마지막 턴에 뒤처진 채로 스톱하면 반드시 지니까, 모자란 { $needed }점을 노리고 굴리세요.
why-holding-ties = 스톱하면 동점에 그치지만, 한 번 더 굴리면 여섯 번 중 다섯 번은 이겨요.
why-lead-too-small = 상대에게 마지막 턴이 남아 있고 { $lead }점 차는 너무 쉽게 뒤집혀요. 걸린 점수가 { $until }점이 될 때까지 계속 굴리세요.
why-lead-big-enough = 스톱하면 상대는 마지막 한 턴에 { $lead }점 차를 뒤집어야 해요. 1이 나올 위험을 감수하면서까지 차이를 더 벌릴 가치는 없어요.
why-target-in-reach = 100점까지 { $needed }점만 남았다면 이번 턴에 마저 채워 보세요.
why-opponent-near-target = 상대가 100점까지 { $needed }점만 남겨 뒀다면 내게 남은 턴이 적으니, 이번 턴에 100점을 노려 보세요.
why-far-behind = { $gap }점 뒤처질 때는 한 턴에 평소의 20점보다 많이 내야 해요. 이 스코어에서는 걸린 점수가 { $until }점이 될 때까지 계속 굴리세요.
why-little-at-stake = 걸린 점수가 20점 미만이면 굴려서 얻는 점수가 잃는 점수보다 평균적으로 많아요. 이 스코어에서는 걸린 점수가 { $until }점이 될 때까지 계속 굴리세요.
why-twenty-is-too-early = 20점에서 스톱하는 건 대략적인 기준일 뿐이고, 이 스코어에서는 너무 일러요. 걸린 점수가 { $until }점이 될 때까지 계속 굴리세요.
why-lead-to-protect = 스톱하면 { $lead }점 앞서고, 앞선 점수는 지키는 게 좋아요. 이 스코어에서는 걸린 점수 { $enough }점이면 스톱하기에 충분해요.
why-too-much-behind = { $gap }점 뒤처지고 있어도, 크게 모은 점수를 1 한 번에 날리기엔 손해가 너무 커요. 이 스코어에서는 걸린 점수 { $enough }점이면 스톱하기에 충분해요.
why-too-much-at-stake = 걸린 점수가 20점을 넘으면 굴려서 잃는 점수가 얻는 점수보다 평균적으로 많아요. 이 스코어에서는 걸린 점수 { $enough }점이면 스톱하기에 충분해요.

## Questions

question-position = 내 총점은 **{ $own }**점, 상대는 **{ $theirs }**점이에요. 걸린 점수는 **{ $points }**점이라, 스톱하면 { $held }점이 돼요.
question-position-last-turn = 마지막 턴이에요. { question-position }
question-ask = **굴릴까요, 스톱할까요?**
question-rules = 목표는 100점이고, 1이 나오면 걸린 점수를 모두 잃어요. 상대는 완벽하게 플레이하고, 마지막 턴은 내 차례예요.
question-right-roll = **정답! 굴리기가 더 좋아요.**
question-right-hold = **정답! 스톱이 더 좋아요.**
question-wrong-roll = **굴리기를 골랐지만 스톱이 더 좋아요.**
question-wrong-hold = **스톱을 골랐지만 굴리기가 더 좋아요.**
question-chances = 내 승리 확률은 굴리면 { $roll }, 스톱하면 { $hold }.
question-first-stands = 이미 답한 문제라서 처음 답이 인정돼요.
question-button-roll = 굴리기
question-button-hold = 스톱
question-button-next = 다음

## The daily five

daily-name = Pig 오늘의 5문제 #{ $day }
daily-title = **{ daily-name }: { $number }번 (총 { $all }문제)**
daily-streak = { $days }일
daily-next = 다음 5문제: { $time }.
daily-todays-are-ready = 방금 푼 건 어제 문제예요. 오늘 문제가 나와 있어요.
daily-before-first-day = 오늘의 5문제는 2026년 12월 1일에 시작해요. 그때 다시 만나요!
daily-not-yours = 다른 사람의 문제예요. 내 문제를 열까요?
daily-closed = 마감된 문제예요. 오늘 문제를 열까요?
daily-already-shared = 이 카드는 여기에 이미 공유했어요. 다른 채널에 공유하려면 거기서 `/pig daily` 명령어를 쓰세요.
daily-nobody-would-see = 여기서는 봇의 답장이 본인에게만 보여서 다른 사람은 카드를 볼 수 없어요. 다른 서버나 DM에서 `/pig daily` 명령어를 쓰고 거기서 공유하세요.
daily-button-open = 오늘의 5문제
daily-button-share = 공유
daily-button-try = 나도 풀기
daily-button-results = 결과
daily-terminal-ask = 굴릴까요? 굴리려면 y/r, 스톱하려면 n/h을 입력하세요. [y/n]

daily-unfinished = 어제의 5문제를 아직 다 풀지 않았어요. 먼저 마저 풀면 결과도, 연속 기록도 인정돼요. 오늘 문제를 열면 어제 문제는 마감돼요.
daily-button-finish = 어제 문제 풀기
daily-button-todays = 오늘의 5문제
daily-button-answers = 해설
daily-recap-roll = **굴리기** ({ $own } 대 { $theirs }, 걸린 점수 { $points }점): { $roll }, 스톱하면 { $hold }.
daily-recap-hold = **스톱** ({ $own } 대 { $theirs }, 걸린 점수 { $points }점): { $hold }, 굴리면 { $roll }.
daily-others-rolled = 이 서버에서는 { $all }명 중 { $rolled }명이 굴리기를 골랐어요.
daily-standing = 이 서버에서 { $players }명 완료 · 최고 { $best }
daily-standing-average = 이 서버에서 { $players }명 완료 · 평균 { $average }개 · 최고 { $best }
daily-standing-first = 이 서버에서 가장 먼저 다 풀었어요.
daily-second-try = 같은 날 데이터를 삭제해서, 이번 다섯 문제는 순위에 반영되지 않아요.

## The bonus

bonus-button = 보너스
bonus-title = **{ daily-name }: 보너스 문제**
bonus-scores = 내 총점은 **{ $own }**점, 상대는 **{ $theirs }**점이에요.
bonus-ask = **걸린 점수가 몇 점일 때 처음으로 스톱이 더 좋아질까요?** 기회는 한 번, 맞히면 별을 받아요.
bonus-right = **정답! { $points }점에서 처음으로 스톱이 더 좋아져요.**
bonus-wrong = **{ $chosen }점을 골랐지만 { $points }점에서 처음으로 스톱이 더 좋아져요.**
bonus-chances = 걸린 점수 { $points }점일 때 승리 확률은 굴리면 { $roll }, 스톱하면 { $hold }.
bonus-closed = 보너스 문제는 당일에만 풀 수 있어요. 오늘의 5문제를 열까요?

## The daily post

post-played = { $players }명 참가
post-played-average = { $players }명 참가, 평균 { $average }문제 정답
post-invitation = 5문제: 굴릴까요, 스톱할까요? 여기서는 아직 다 푼 사람이 없어요.
post-yesterday = 어제의 1위({ $best }): { $players }.
post-hardest = 어제는 { $number }번 문제가 가장 어려웠어요: 정답률 { $share }.
post-champions = 🏆 { $month } 우승자: { $champions }
post-own-place = **나:** { $mark }, { $players }명 중 { $place }위
post-not-finished = 이 서버에서 이 5문제를 아직 다 풀지 않았어요.
command-pig-daily = 하루 5문제: 굴릴까요, 스톱할까요?

## Training

training-title = **훈련**
training-title-own = **훈련: 내 게임에서 나온 상황**
training-title-daily = **훈련: 오늘의 5문제에서 틀린 문제**
training-title-new = **훈련: 새로운 상황**
training-mistakes-left = 복습할 실수가 { $mistakes }개 남았어요.
training-no-mistakes = 복습할 실수가 남아 있지 않아요.
training-run = 연속 정답: { $run }개
training-not-yours = 다른 사람의 문제예요. 내 훈련을 시작할까요?
training-out-of-date = 지난 문제라서 답이 인정되지 않았어요. 새 문제로 계속할까요?
training-button-train = 훈련하기
command-pig-train = 내 실수를 새로운 상황과 섞어서 연습해요

## Stats

stats-pig-title = **{ $player }의 Pig 전적 (모든 서버와 DM)**
stats-pig-title-here = **{ $player }의 Pig 전적 (여기서 한 게임만)**
stats-pig-level = - 컴퓨터({ $level }): { $games }전 { $won }승 { $lost }패
stats-pig-tables = - 테이블: { $games }전 { $won }승 { $lost }패
stats-pig-daily = - 오늘의 5문제: 정답 { $right }개
stats-pig-none = 아직 끝낸 게임이 없어요. `/pig start` 명령어로 한 판 해 보세요.
stats-pig-turns = 한 턴 최고: { $best }점. 꽝 비율: { $rate } ({ $turns }턴 중 { $busts }번).
stats-pig-accuracy = 최근 컴퓨터 대전 { $games }판(모든 난이도) **정확도 { $accuracy }**.
stats-streak = 오늘의 5문제 연속 기록: 🔥 { $days }일.
stats-no-streak = 연속 기록이 없어요. `/pig daily` 명령어로 시작해 보세요.
stats-habit-holds-behind = 가장 손해 보는 습관: 크게 뒤처질 때 너무 일찍 스톱하기.
stats-habit-holds-ahead = 가장 손해 보는 습관: 크게 앞설 때 너무 일찍 스톱하기.
stats-habit-holds-close = 가장 손해 보는 습관: 접전일 때 너무 일찍 스톱하기.
stats-habit-holds-late = 가장 손해 보는 습관: 게임 막바지에 너무 일찍 스톱하기.
stats-habit-rolls-behind = 가장 손해 보는 습관: 크게 뒤처질 때 너무 오래 굴리기.
stats-habit-rolls-ahead = 가장 손해 보는 습관: 크게 앞설 때 너무 오래 굴리기.
stats-habit-rolls-close = 가장 손해 보는 습관: 접전일 때 너무 오래 굴리기.
stats-habit-rolls-late = 가장 손해 보는 습관: 게임 막바지에 너무 오래 굴리기.
stats-habit-gives-up = 가장 손해 보는 습관: 아직 이길 수 있는 게임에서 기권하기.
stats-habit-none = 손해 보는 습관은 아직 보이지 않아요.
stats-chart-legend = 그래프는 🔵 각 게임의 정확도(오래된 순)와 🟡 그 게임들 전체의 정확도예요.
stats-chart = 게임별 정확도의 꺾은선 그래프(오래된 순): { $scores }.
stats-dice-title = **{ $player }의 쓰리 다이스 전적**
stats-dice-title-here = **{ $player }의 쓰리 다이스 전적 (여기서 한 게임만)**
stats-dice-none = 아직 한 라운드도 하지 않았어요. `/dice round` 명령어로 해 보세요.
stats-dice-no-sitting = 이번 게임: 여기서 진행 중인 게임이 없어요.
stats-dice-sitting = 이번 게임: { $rounds }라운드, { three-dice-score }.
stats-dice-all-time = 전체 기간: { $rounds }라운드, { three-dice-score }.
stats-dice-wins = 승률: { $rate }. 최다 연승: { $run }회.
stats-dice-hand = - { $hand }: { $rolled }번, { $rate } (기댓값 { $expected })
stats-dice-triples = 트리플
stats-dice-straights = 스트레이트
stats-dice-pairs = 페어
stats-dice-junk = 노페어

## Stats: leaderboards

stats-wins-title-month = **이 서버의 Pig 다승 순위: 이번 달**
stats-wins-title-all = **이 서버의 Pig 다승 순위: 전체 기간**
stats-wins-rule = 컴퓨터({ pig-level-perfect }) 대전과 테이블 게임을 집계해요. 테이블 승리는 승자의 총점이 { $points }점 이상일 때만 인정돼요. 기권은 항상 패배예요.
stats-wins-entry = { $rank }위 { $player }: { $games }전 { $won }승
stats-skill-title-month = **이 서버의 Pig 정확도 순위: 이번 달**
stats-skill-title-all = **이 서버의 Pig 정확도 순위: 전체 기간**
stats-skill-rule-month = 이번 달에 여기서 한 컴퓨터({ pig-level-perfect }) 대전 중 최근 { $recent }판이 기준이에요. { $fewest }판을 해야 순위에 올라요. 힌트 없이 완벽하게 플레이하면 100이에요.
stats-skill-rule-all = 여기서 한 컴퓨터({ pig-level-perfect }) 대전 중 최근 { $recent }판이 기준이에요. { $fewest }판을 해야 순위에 올라요. 힌트 없이 완벽하게 플레이하면 100이에요.
stats-skill-entry = { $rank }위 { $player }: 정확도 { $accuracy }
stats-daily-title-month = **‘오늘의 5문제’ 정답 순위: 이번 달**
stats-daily-title-all = **‘오늘의 5문제’ 정답 순위: 전체 기간**
stats-daily-rule = 해당 기간에 이 서버에서 `/pig daily` 문제를 연 플레이어가 대상이에요. 답은 어디서 했든 집계돼요.
stats-daily-stars-rule = 정답 수가 같으면 보너스 문제의 별로 순위를 가려요.
stats-daily-entry = { $rank }위 { $player }: 정답 { $right }개
stats-needs-daily = { $player } 님이 순위에 오르려면 여기서 `/pig daily` 문제를 열어야 하고, 정답이 1개 있어야 해요.
stats-last-winner = 🏆 지난달 우승자: { $player }
stats-last-winners = 🏆 지난달 공동 우승자: { $players }
stats-other-winners = 그 외
stats-title = 🏆 이 서버 { $month } 우승: { $rankings }
stats-earlier-titles = 🏆 이전 우승: { $count }회
ranking-wins = 다승
ranking-skill = 실력
ranking-daily = 오늘의 5문제
ranking-party = 잔치
month-of-year = { $year }년 { $month ->
    [jan] 1월
    [feb] 2월
    [mar] 3월
    [apr] 4월
    [may] 5월
    [jun] 6월
    [jul] 7월
    [aug] 8월
    [sep] 9월
    [oct] 10월
    [nov] 11월
   *[dec] 12월
}
stats-nobody-ranked = 아직 순위에 오른 사람이 없어요.
stats-needs-win = { $player } 님이 순위에 오르려면 컴퓨터({ pig-level-perfect }) 대전이나 테이블에서 1승이 필요해요.
stats-needs-games = { $player } 님이 순위에 오르려면 컴퓨터({ pig-level-perfect }) 대전을 { $games }판 더 해야 해요.
stats-outside-server = 순위표는 서버마다 따로 있어요. 서버에서 확인하거나, 여기서는 `/pig stats` 명령어로 내 전적을 보세요.

## Stats: taking results off the leaderboards

stats-remove-question = { $player } 님의 지금까지 결과를 모두 이 서버 순위표에서 제외할까요? 모든 순위와 모든 달에 적용되고 되돌릴 수 없어요. 게임, 전적, 연속 기록은 그대로 남고, 새 결과는 집계돼요.
stats-reset-question = 모든 사람의 지금까지 결과를 이 서버 순위표에서 제외할까요? 모든 순위와 모든 달에 적용되고 되돌릴 수 없어요. 게임, 전적, 연속 기록은 모두 그대로 남고, 새 결과는 집계돼요.
stats-removed = 그 플레이어의 이전 결과를 이 서버 순위표에서 제외했어요.
stats-reset-done = 이 서버의 순위표를 비웠어요. 다음 결과부터 다시 집계해요.
stats-clearing-cancelled = 순위표에서 아무것도 제외하지 않았어요.
stats-clearing-out-of-date = 만료된 질문이라 아무것도 바뀌지 않았어요. 그래도 원하면 명령어를 다시 써 주세요.
stats-button-remove = 제외
stats-button-reset = 초기화
stats-button-cancel = 취소

## Account: fair dice

account-fair-intro = **직접 검증할 수 있는 주사위**
    게임의 모든 주사위는 시드라는 비밀 숫자로 정해져요. 게임 전에 보여 주는 주사위 코드는 시드의 SHA-256 값으로, 커미트먼트라고도 해요. 이 코드 덕분에 아무도 시드를 몰래 바꿀 수 없어요. 그다음 솔트를 섞는데, 솔트는 내가 `lucky` 옵션에 쓴 단어나 Discord에서 받은 ID예요.
    게임이 끝난 뒤 **검증**을 누르면 시드를 보여 주고 모든 주사위 결과를 확인해요. `/pigdice export` 파일도 `pigdice verify` 프로그램으로 똑같이 검증할 수 있어요.
account-fair-commitments = **이곳의 내 주사위 코드** (게임판에는 앞쪽 절반만 표시)
account-fair-running-solo = - 진행 중인 Pig 게임: { $commitment }
account-fair-running-table = - 진행 중인 테이블: { $commitment }
account-fair-running-sitting = - 진행 중인 쓰리 다이스 게임: { $commitment }
account-fair-next-solo = - 다음 Pig 게임: { $commitment }
account-fair-next-table = - 다음 테이블: { $commitment }
account-fair-next-sitting = - 다음 쓰리 다이스 게임: { $commitment }
account-fair-last-seed = **이곳에서 마지막으로 공개된 내 시드**
account-fair-no-seed = 아직 없어요. 시드는 게임이 끝나면 공개돼요.
account-fair-pig-faces = **Pig 주사위 눈** (눈마다 기대 횟수: 나 { $own }, 컴퓨터 { $theirs })
account-fair-pig-no-faces = **Pig 주사위 눈:** 아직 굴린 적이 없어요.
account-fair-dice-faces = **쓰리 다이스 주사위 눈** (눈마다 기대 횟수: 나 { $own }, 컴퓨터 { $theirs })
account-fair-dice-no-faces = **쓰리 다이스 주사위 눈:** 아직 굴린 적이 없어요.
account-fair-face = { $face } 나 { $own }번, 컴퓨터 { $theirs }번
account-fair-small-samples = 몇 번 굴린 것만으로는 알 수 있는 게 거의 없어요. 공정한 Pig 주사위도 60번 굴리면 각 눈이 보통 5~16번 나와요. 증거가 되는 건 주사위 코드예요.

## Account: checking a finished game

account-button-verify = 검증
account-verify-sound = **이 게임은 검증을 통과했어요.** 모든 주사위가 시드와 솔트대로 나왔고, 모든 수가 규칙에 맞아요.
account-verify-unsound = **이 게임은 검증을 통과하지 못했어요.** 저장된 수가 시드와 솔트, 또는 규칙과 맞지 않아요. 봇 운영자에게 알려 주세요.
account-verify-proof =
    전체 주사위 코드: { $commitment }
    시드: { $seed }
    솔트: { $salt }
account-verify-about = 모든 주사위는 시드와 솔트로 정해져요. 주사위 코드는 시드의 SHA-256 값으로, 커미트먼트라고도 해요.
account-verify-promised = 게임 전에 보여 준 앞쪽 절반과 일치하면 시드는 바뀐 적이 없는 거예요. 자세한 내용은 `/pigdice fair`에서 보세요.
account-verify-not-promised = 첫 주사위와 함께 나온 코드와 일치하면, 그 뒤로 시드는 바뀌지 않은 거예요. 시드를 어떻게 골랐는지까지 증명하지는 못해요. 그러려면 시작하기 전에 `/pigdice fair`에서 다음 게임의 코드를 적어 두세요.
account-nothing-to-verify = 삭제된 게임이라 검증할 수 없어요.
account-still-running = 아직 끝나지 않은 게임이에요. 시드는 끝날 때까지 비밀이에요.

## Account: export and forget

account-export = 끝낸 게임 { $games }판의 기록이에요. `pigdice verify FILE` 명령어로 모든 주사위 결과를 검증할 수 있어요.
account-export-daily = 내보낸 파일에는 ‘오늘의 5문제’ 답이 { $days }일 치 들어 있어요.
account-export-training = 내보낸 파일에는 훈련 진행 상황이 들어 있어요.
account-export-in-parts = 파일 { $files }개로 나눠 내보냈고, 각각 따로 쓸 수 있어요.
account-export-continued = 파일 { $files }개 중 { $number }번째부터 이어서 보내요.
account-export-file = 끝낸 게임, 오늘의 5문제 답, 훈련 기록(JSON)
account-nothing-to-export = 아직 끝낸 게임이 없어서 내보낼 게 없어요. 진행 중인 게임은 끝나야 포함돼요.
account-export-too-large = 내보낼 데이터가 너무 커서 Discord로 보낼 수 없어요. 봇 운영자에게 요청해 주세요. 운영자는 `pigdice export --user { $id }` 명령어로 만들 수 있어요.
account-forget-question = 모든 서버와 DM의 내 데이터를 전부 삭제할까요? 진행 중인 게임은 기권 처리되고 ID, 이름, 게임, 전적, 연속 기록이 영구히 지워져요. 참가했던 테이블에는 익명의 자리가 남아요. 게임 기록을 남기려면 먼저 `/pigdice export` 명령어를 쓰세요.
account-forgotten = ID, 이름, 게임, 전적, 연속 기록을 삭제했어요. 다시 플레이하면 처음부터 시작해요.
account-forgotten-with-seeds = { account-forgotten } 진행 중이던 게임의 시드:
account-seeds-file = 진행 중이던 각 게임의 시드와 솔트(한 줄에 한 게임)
account-nothing-stored = 저장된 데이터가 없어요. 이미 삭제됐거나 아직 플레이한 적이 없어요.
account-not-forgotten = 아무것도 삭제하지 않았어요.
account-still-forgetting = 삭제가 이미 시작되어 취소할 수 없어요. 남은 데이터도 곧 삭제돼요.
account-not-your-question = 다른 사람에게 한 질문이에요. 내 데이터는 `/pigdice forget` 명령어로 삭제할 수 있어요.
account-button-delete = 삭제
account-button-cancel = 취소

## Sharing the result of a private game

share-button = 공유
share-pig = 컴퓨터({ $level }) 상대 Pig 게임 결과:
share-three-dice = 컴퓨터 상대 쓰리 다이스 게임 결과:
share-no-result = 결과가 남아 있지 않아서 공유할 수 없어요.
share-already-shared = 이미 공유한 결과예요.
share-replies-private = 여기서는 봇의 답장이 본인에게만 보여서 공유할 수 없어요. ‘외부 앱 사용’ 권한이 있거나 서버에 이 봇이 추가돼 있어야 해요.

## A server's settings

server-settings-title = **이 서버의 설정**
server-settings-saved = **저장했어요.** 진행 중인 게임에는 다음 수부터 새 설정이 적용돼요.
server-messages-chosen = - 메시지: { $mode }
server-messages-default = - 메시지: { $mode } (기본값)
server-mode-roll = roll: 컴퓨터가 굴릴 때마다 메시지 하나
server-mode-turn = turn: 턴마다 메시지 하나
server-mode-board = board: 게임 전체에 메시지 하나
server-mode-private = private: 컴퓨터 대전은 플레이어 본인에게만 표시
server-language-chosen = - 언어: { $name } (`{ $tag }`). 본인에게만 보이는 메시지는 각 플레이어의 언어로 나와요.
server-language-default = - 언어: 게임을 시작한 플레이어의 언어 (기본값)
server-day = - 하루의 시작: { $zone } 기준 { $hour } (그곳은 지금 { $now })
server-unknown-zone = 모르는 시간대여서 아무것도 바뀌지 않았어요. 큰 도시 이름을 영어로 적어 주세요. 비슷한 이름: { $nearest }
server-hour-out-of-range = `daily_hour` 값은 0~23의 숫자여야 해서 아무것도 바뀌지 않았어요.
server-post-off = - 일일 게시물: 꺼짐 (기본값)
server-post-on = - 일일 게시물: { $channel } 채널, 하루가 시작될 때
server-post-resting = 여기서 3일 동안 아무도 오늘의 5문제를 풀지 않아 쉬는 중이에요. 누군가 풀면 다시 올라와요.
server-post-gone = 매일 게시물을 올리던 채널이 없어졌어요. 다른 채널에서 `daily_post:here`를 선택하세요.
server-post-closed = 게시할 수 없어요. 그 채널을 보거나 글을 쓸 권한이 없어요. 허용해 주세요.
server-post-no-member = 멤버 목록에 제가 없다면 앱이 봇 없이 추가된 거예요. 운영자의 링크로 다시 초대해 주세요.
server-post-private-thread = 게시할 수 없어요. 비공개 스레드인데 제가 멤버가 아니에요. 거기서 저를 한 번 멘션해 주세요.
server-post-voice = 게시할 수 없어요. 음성이나 스테이지 채널에서는 연결 권한도 필요해요. 허용해 주세요.
server-post-locked = 게시할 수 없어요. 그 스레드가 잠겨 있어요. 잠금을 풀어 주세요.
server-post-filtered = 게시할 수 없어요. 서버의 AutoMod가 메시지를 차단하고 있어요. 규칙을 확인해 주세요.
server-post-refused = 게시할 수 없어요. Discord가 메시지를 거부했어요. 이유는 봇의 로그에 있어요.
server-post-tries-again = 30분마다 다시 시도하고, `daily_post:here`를 선택하면 바로 시도해요.
server-post-deleted = 오늘 게시물이 삭제됐어요. `daily_post:here`로 다시 올릴 수 있어요.
server-post-needs-view = 여기에 게시하려면 ‘채널 보기’ 권한이 필요해서 아무것도 바뀌지 않았어요. 봇에 권한을 주고 다시 해 보거나 다른 채널을 고르세요.
server-post-needs-send = 여기에 게시하려면 ‘메시지 보내기’ 권한이 필요해서 아무것도 바뀌지 않았어요. 봇에 권한을 주고 다시 해 보거나 다른 채널을 고르세요.
server-post-needs-thread = 여기에 게시하려면 ‘스레드에서 메시지 보내기’ 권한이 필요해서 아무것도 바뀌지 않았어요. 봇에 권한을 주고 다시 해 보거나 다른 채널을 고르세요.
server-not-manager = ‘서버 관리하기’ 권한이 필요해서 아무것도 바뀌지 않았어요.
server-not-installed = `/pigadmin` 명령어는 이 봇을 추가한 서버에서만 쓸 수 있어서 아무것도 바뀌지 않았어요.

## Descriptions of commands and their options, and the names of choices

command-option-lucky = 주사위에 섞을 나만의 행운의 단어
command-option-private = 나에게만 보이게 플레이해요
command-option-whose = 전적을 볼 사람 (고르지 않으면 나)
command-pig = Pig: 100점 승부
command-pig-start = 컴퓨터 대전을 시작하거나 게임판을 다시 보여 줘요
command-pig-start-level = 컴퓨터 난이도 (고르지 않으면 { pig-level-perfect })
command-pig-roll = 주사위를 굴려요
command-pig-roll-to = 걸린 점수가 이만큼 될 때까지 계속 굴려요 (2~100)
command-pig-hold = 스톱: 걸린 점수를 총점에 더하고 턴을 끝내요
command-pig-quit = 게임에서 기권해요
command-pig-rules = Pig 규칙
command-pig-stats = 승패, 정확도, 가장 손해 보는 습관 등
command-pig-hint = 굴릴 때와 스톱할 때의 승리 확률
command-pig-review = 지난 1:1 대결이나 컴퓨터 대전의 정확도, 운, 실수
command-pig-challenge = 대결을 신청하거나 2~6인용 테이블을 열어요
command-pig-challenge-player = 대결할 상대 (비워 두면 누구나 참가하는 테이블)
command-pig-challenge-pace = 한 수를 기다려 주는 시간 (고르지 않으면 quick)
command-pig-challenge-pace-quick = quick: 한 수마다 2분
command-pig-challenge-pace-relaxed = relaxed: 한 수마다 하루, 접속 시간이 다른 친구와 할 때
command-on-profile = Pig 대결 신청
command-pig-leaderboard = 이 서버의 상위 10명
command-pig-leaderboard-by = 순위 기준
command-pig-leaderboard-by-wins = 다승
command-pig-leaderboard-by-skill = 실력
command-pig-leaderboard-by-daily = 오늘의 5문제
command-pig-leaderboard-period = 집계 기간 (기본은 이번 달, 이번 달 순위에 아무도 없으면 전체 기간)
command-pig-leaderboard-period-month = 이번 달
command-pig-leaderboard-period-all = 전체 기간
command-pigadmin-remove = 한 플레이어의 지금까지 결과를 이 서버 순위표에서 제외해요
command-pigadmin-remove-player = 결과를 제외할 플레이어
command-pigadmin-reset = 모든 사람의 지금까지 결과를 이 서버 순위표에서 제외해요
command-dice = 쓰리 다이스: 족보가 높은 쪽이 승리
command-dice-round = 컴퓨터와 한 라운드를 겨뤄요
command-dice-stop = 게임을 끝내고 결과 요약을 봐요
command-dice-stats = 라운드 승무패와 나온 족보
command-dice-rules = 쓰리 다이스 규칙
command-pigdice = 도움말, 공정한 주사위, 내 데이터
command-pigdice-help = 이 봇으로 할 수 있는 일
command-pigdice-fair = 주사위를 검증하는 방법
command-pigdice-export = 끝낸 게임, 오늘의 5문제 답, 훈련 기록을 JSON 파일로 받아요
command-pigdice-forget = 내 데이터를 모두 삭제해요
command-pigadmin = 서버 관리자용: 설정과 순위표
command-pigadmin-settings = 이 서버의 설정을 보거나 바꿔요
command-pigadmin-settings-messages = 게임이 올리는 메시지 수
command-pigadmin-settings-language = 모두에게 보이는 메시지의 언어
command-pigadmin-settings-messages-default = default: 봇 운영자가 정한 설정
command-pigadmin-settings-language-default = default: 게임을 시작한 플레이어의 언어
command-pigadmin-settings-post = 이 서버의 오늘의 5문제 현황을 하루 한 번 알림 없이 올려요
command-pigadmin-settings-post-here = here: 매일 이 채널에 게시
command-pigadmin-settings-post-off = off: 일일 게시물 없음
command-pigadmin-settings-zone = 서버의 시간대나 도시. 예: Europe/Berlin, Los Angeles, default
command-pigadmin-settings-hour = 오늘의 5문제와 게시물이 바뀌는 시각 (0~23시, 고르지 않으면 0시)

## Playing in a terminal

terminal-player = 플레이어
terminal-how-to-answer = 굴리려면 y/r, 스톱하려면 n/h, 힌트를 보려면 ?를 입력하세요.
terminal-roll-again = 더 굴릴까요? [y/n]
terminal-play-again = 한 판 더 할까요? [y/n]
terminal-yes-or-no = y 또는 n으로 답해 주세요.
terminal-end-of-input = 더 이상 입력이 없어서 게임을 여기서 마쳐요. 플레이해 줘서 고마워요!

## The party

party-invitation-title = **{ $host } 님이 Pig 잔치를 열었어요. 모두 모이세요!**
party-invitation-rules =
    주사위 하나로 다 함께! 굴릴 때마다 걸린 점수가 쌓이고, 1이 나오면 몽땅 날아가요.
    늦기 전에 **스톱**을 눌러 챙기세요. 누군가 100점에 도달하면 그 라운드가 마지막이에요.
party-invitation-joined = 참가자: { $players }
party-others = 그 외 { $count }명
party-invitation-starts = 시작: { $time }. 방장이 ‘시작’을 누르면 바로 시작해요.
party-invitation-started = 잔치가 시작됐어요. 게임판에서 ‘스톱’을 누르면 참가할 수 있어요.
party-called-off = 잔치가 취소됐어요.
party-round-title = **잔치 { $round }라운드** · { $players }명 참가
party-last-round-title = **마지막 라운드!** 선두 { $points }점
party-at-stake = 걸린 점수 { $points }점
party-bust = 앗, 1! { $points }점 날아갔어요
party-everyone-held = 모두 스톱했어요
party-the-rest-are-away = 나머지는 자리 비움
party-only-the-absent = { $players }: 계신가요? ‘계속’을 누르지 않으면 라운드가 끝나요.
party-still-in = { $players }명 버티는 중
party-caught = { $players }명 꽝
party-next-roll = 다음 주사위: { $time }
party-next-round = 다음 라운드: { $time }
party-pace = { $seconds }초마다 굴려요
party-round-ends = 라운드 종료: { $time }
party-result-follows = 마지막 라운드였어요…
party-paused = 쉬는 중. 아무 버튼이나 누르세요.
party-held = 스톱: { $players }
party-nobody-held = 스톱한 사람이 없어요.
party-score-still-in = { $points } { $player }, 버티는 중
party-score-needs = { $points } { $player }, { $needed }점이면 선두
party-score-has-enough = { $points } { $player }, 스톱하면 선두
party-over-title = **잔치가 끝났어요!** { $players }명 참가
party-ended-unattended = 5라운드 연속으로 아무도 스톱하지 않아서 승자가 없어요.
party-ended-too-long = 40라운드 동안 아무도 100점에 도달하지 못해서 승자가 없어요.
party-ended-waiting = 15분 동안 진행할 수 없어서 승자 없이 끝났어요.
party-ended-by-a-manager = 관리자가 끝내서 승자가 없어요.
party-boldest-hold = 가장 대담한 스톱: +{ $points }, { $players }
party-comeback = 역전: { $player }, { $round }라운드까지 { $gap }점 뒤처졌어요
party-button-my-score = 내 총점
party-button-stay-in = 계속
party-button-standings = 순위표

## The party: what one player is told

party-joined = 참가했어요! 게임판을 잘 보다가 1이 나오기 전에 ‘스톱’을 누르세요.
party-already-joined = 이미 이 잔치에 참가했어요.
party-banked = **+{ $points }!** 이제 총점 { $score }점이에요.
party-best-shown = 마지막 주사위 기준 최고 점수는 { $best }점이에요.
party-you-need = { $best }점을 넘으려면 걸린 점수가 { $needed }점이어야 해요.
party-already-held = 그 라운드에서는 이미 스톱해서 { $points }점을 챙겼어요.
party-too-late = 한발 늦었어요. ‘스톱’이 전달되기 전에 끝나서 그 라운드는 0점이에요.
party-too-late-to-stay = 그 라운드는 끝났지만, 다음 라운드부터는 기다릴게요.
party-my-score = 내 총점은 **{ $score }**점, { $players }명 중 { $place }위예요.
party-my-score-alone = 내 총점은 **{ $score }**점이에요.
party-standings-title = **순위표** · { $players }명 참가
party-my-score-final = 총점 **{ $score }**점, { $players }명 중 { $place }위로 마쳤어요.
party-you-are-in = 아직 버티는 중이고, 걸린 점수는 { $points }점이에요.
party-you-have-held = 스톱했으니 이번 라운드가 끝날 때까지 쉬어요.
party-not-playing = 아직 참가하지 않았어요. 게임판에서 ‘스톱’을 누르면 0점부터 함께할 수 있어요.
party-not-joined = 아직 참가하지 않았어요. ‘참가’를 누르세요.
party-did-not-play = 이 잔치에는 참가하지 않았어요. `/pig party` 명령어로 새로 열 수 있어요.
party-already-started = 이미 시작된 잔치예요. 게임판에서 ‘스톱’을 누르면 참가할 수 있어요.
party-not-host = 잔치는 방장이나 관리자만 일찍 시작하거나 취소할 수 있어요. 기다리면 저절로 시작돼요.
party-options-ignored = 이 채널에는 이미 잔치가 있어서 옵션은 무시했어요.
party-played-on-its-board = 여기서 참가 중인 게임은 잔치예요. 잔치의 버튼을 눌러 주세요. `/pig party` 명령어로 다시 띄울 수 있어요.
party-stopped = 잔치를 승자 없이 끝냈어요.
party-none-here = 이 채널에는 진행 중인 잔치가 없어서 아무것도 바뀌지 않았어요.
party-full = 이 잔치는 1,000명으로 꽉 찼어요. 다른 채널에서 `/pig party` 명령어로 하나 더 열 수 있어요.
party-is-over = 이미 끝난 잔치예요. `/pig party` 명령어로 새로 열 수 있어요.
party-pace-out-of-range = `seconds` 값은 3~10의 숫자여야 해서 잔치를 열지 않았어요. `/pig party` 명령어를 다시 써 보세요.
party-notice-out-of-range = `minutes` 값은 1~10의 숫자여야 해서 잔치를 열지 않았어요. `/pig party` 명령어를 다시 써 보세요.
party-nobody-here = 이 DM에는 다른 사람이 참가할 수 없어요. 서버에서 잔치를 열거나 여기서 컴퓨터와 겨뤄 보세요.
party-replies-private = 여기서는 봇의 답장이 본인에게만 보여서 다른 사람은 잔치를 볼 수 없어요. ‘외부 앱 사용’ 권한이 있거나 서버에 이 봇이 추가돼 있어야 해요. 컴퓨터 대전은 할 수 있어요.
party-rules = **잔치**
    - 모두가 같은 주사위로 겨뤄요. 라운드가 시작되면 세 번 굴리고, 그 합이 ‘걸린 점수’가 돼요.
    - 그 뒤로는 봇이 몇 초마다 한 번씩 굴려요. 2~6이 나오면 그 눈이 걸린 점수에 더해져요.
    - **스톱**하면 걸린 점수가 총점에 더해지고, 그 라운드가 끝날 때까지 쉬어요.
    - 1이 나오면 꽝! 라운드가 끝나고, 스톱하지 않은 사람은 그 라운드에서 점수를 얻지 못해요.
    - 누군가 100점에 도달하면 그 라운드가 마지막이에요. 총점이 가장 높은 사람이 이기고, 동점이면 공동 순위예요.
    - ‘스톱’을 누르면 언제든 참가할 수 있어요.
    - 누가 스톱했는지는 다음 주사위까지 비밀이에요.
    - 이번 라운드와 앞의 두 라운드에서 아무것도 누르지 않은 사람은 기다리지 않아요.
    - 여럿을 이기려면 1대1보다 오래 버텨야 해요. 누군가는 운이 좋으니까요.

## The party elsewhere

help-party = **잔치**는 주사위 하나, 버튼 하나로 채널의 모두가 함께하는 Pig예요: `/pig party`
party-button-rules-elsewhere = 잔치 규칙
stats-pig-parties = - 잔치: { $played }전 { $won }승
stats-party-title-month = **잔치에서 제친 인원 순위: 이번 달**
stats-party-title-all = **잔치에서 제친 인원 순위: 전체 기간**
stats-party-rule = 이 서버에서 승자가 나온 잔치마다, 나보다 총점이 낮은 사람을 모두 제친 것으로 집계해요. 0점인 사람은 세지 않아요.
stats-party-entry = { $rank }위 { $player }: { $beaten }명 제침
stats-needs-party = { $player } 님이 순위에 오르려면 여기서 열린 `/pig party` 잔치에서 1명을 제쳐야 해요.
account-export-parties = 내보낸 파일에는 참가한 잔치 { $parties }번의 기록이 들어 있어요.
command-pig-party = 잔치: 주사위 하나, 버튼 하나로 채널의 모두가 함께하는 Pig
command-pig-party-seconds = 주사위를 굴리는 간격 (3~10초, 고르지 않으면 6초)
command-pig-party-minutes = 저절로 시작할 때까지의 시간 (1~10분, 고르지 않으면 1분)
command-pigadmin-stop = 이 채널의 잔치를 승자 없이 끝내기
command-pig-leaderboard-by-party = 잔치

## pigdice try

page-about = 여기는 Discord가 아니라 pigdice 자체 페이지예요. 실제 봇이 이 컴퓨터에서 돌아가고, 종료하면 아무것도 남지 않아요.
page-hosting = 실제 서버에 넣으려면 `pigdice`를 실행하고 안내에 따라 봇 토큰을 받으세요.
page-add-guests = 손님 부르기
page-skip-day = 하루 넘기기
page-guest = 손님 { $number }
page-guests-came = 가상 손님 { $guests }명이 왔어요. 잔치에 참가하고, 대결을 수락하고, 오늘의 문제를 풀어요.
page-member = 나는
page-manager = { $player } (관리자)
page-name = 이름
page-language = 언어
page-private = 나에게만 보여요
page-commands = / 를 입력하면 명령어가 나와요
page-send = 보내기
page-stopped = pigdice가 종료됐어요. 다시 하려면 `pigdice try`를 실행하고 표시된 주소를 여세요.

night-title = **게임의 밤!**
night-starts = 잔치 시작: { $hour }, { $time }.
night-nobody-came = 이번 게임의 밤은 참가자가 없어 끝났어요.
night-off = - 게임의 밤: 꺼짐. `/pigadmin night`에서 정할 수 있어요.
night-on = - 게임의 밤: { $days } { $time }, { $channel } 채널
night-days = { $days ->
    [monday] 매주 월요일
    [tuesday] 매주 화요일
    [wednesday] 매주 수요일
    [thursday] 매주 목요일
    [friday] 매주 금요일
    [saturday] 매주 토요일
    [sunday] 매주 일요일
   *[daily] 매일
}
night-next = 다음 일정: { $time }
night-resting = 네 번 연속 아무도 오지 않아 쉬는 중이에요. 여기서 잔치가 열리면 다시 시작돼요.
night-resting-refused = 초대를 올리지 못해서 쉬는 중이에요. 문제를 해결한 뒤 `/pigadmin night` 명령어를 다시 쓰세요.
night-pings = 초대할 때 { $role } 역할을 멘션해요.
night-invitation-comes = 초대는 시작 5분 전에 올라와요.
night-is-in-utc = 이 시각은 UTC 기준이에요. 현지 시각을 쓰려면 `/pigadmin settings`에서 `timezone`을 설정하세요.
night-channel-gone = 그 채널이 없어졌어요. 다른 채널에서 `/pigadmin night` 명령어를 쓰세요.
night-unreadable-time = 시각을 읽을 수 없어서 아무것도 바뀌지 않았어요. `20:00` 또는 `8:30pm`처럼 써 주세요.
night-not-everyone = 모두를 멘션하지는 않아서 아무것도 바뀌지 않았어요. 게임을 원하는 사람들의 역할을 골라 주세요.
night-role-closed = 관리자와 봇 모두 그 역할을 멘션할 수 있어야 해서 아무것도 바뀌지 않았어요. 역할 설정에서 누구나 멘션할 수 있게 허용하세요.
help-night = `/pigadmin night`에서 정해진 시각에 잔치를 열고 역할을 멘션할 수 있어요.
command-pigadmin-night = 정해진 시각에 이 채널에서 잔치를 열어요
command-pigadmin-night-day = 여는 요일
command-pigadmin-night-day-off = off: 게임의 밤 없음
command-pigadmin-night-time = 서버 시간대 기준 시각 (예: 19:30, 고르지 않으면 20:00)
command-pigadmin-night-ping = 초대할 때 멘션할 역할
