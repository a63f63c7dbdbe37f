### All that players read, in Russian. This translation is model-made, and no native speaker has
### reviewed it. To mend it, see docs/languages.md. The English file explains each message.
###
### Glossary: Pig = «Свинья», Roll = Бросить, Hold = Забрать, Roll to 15 = До 15, Skip = Пропуск,
### bust = ход сгорает (очки сгорают), points at stake = очки на кону, score = счёт, turn = ход,
### move = решение or действие, round = раунд, game = партия, board = табло, die = кубик,
### table = стол, host = организатор, duel = дуэль, hint = подсказка, review = разбор,
### accuracy = точность, streak = серия, the daily five = Пятёрка дня, leaderboard = рейтинг,
### easy = лёгкий, steady = стабильный, perfect = идеальный, Verify = Проверить,
### seed = сид, salt = соль, dice code = код кубиков, lucky word = слово на удачу,
### Three Dice = «Три кубика», hand = комбинация, Triple = сет, Straight = стрит, Pair = пара,
### Junk = пустышка, the party = вечеринка, Join = Играть, swing = поворот.
### A level agrees with «уровень», so that word goes beside it.

## Numbers and lists

number-decimal = { $whole },{ $fraction }
number-percent = { $number }%
number-under = менее { $percent }
number-over = более { $percent }
list-next = { $list }, { $item }
list-last = { $list } и { $item }
sentence-next = { $text } { $sentence }

## Names

name-numbered = { $player } ({ $number })
name-of-a-person = { $player } (игрок)

## Seeds

seed-commitment = Код кубиков: { $commitment }
seed-next = Следующий код кубиков: { $commitment }
seed-revealed = Сид: { $seed } · соль: { $salt }
seed-restored = Эта партия не учитывается в рейтингах: пока она шла, бота восстановили из резервной копии.

## Any request

request-repeated = Эта команда уже выполнена. `/pig start` покажет твоё табло, а `/dice stats` — партию в «Три кубика».
request-answer-follows = Сейчас будет ответ.
request-files-refused = Discord не принял здесь файл. Попробуй в другом канале или попроси модератора разрешить мне прикреплять файлы.
request-not-yours = Это чужая партия. Начнёшь свою?
request-gone = Этой партии больше нет. Начнёшь новую?
request-bad-lucky-word = Слово на удачу — это от 1 до { $longest ->
    [one] { $longest } символа
    [few] { $longest } символов
    [many] { $longest } символов
   *[other] { $longest } символов
} в одну строку. Попробуй другое.
request-unknown-button = Я не знаю такой кнопки, поэтому ничего не изменилось. `/pigdice help` покажет, что можно сделать.
request-unknown-command = Я не знаю такой команды или параметра, поэтому ничего не изменилось. `/pigdice help` покажет, что можно сделать.
request-unreadable = Не удалось прочитать запрос, поэтому ничего не изменилось. Попробуй ещё раз.
request-flooding = Не так быстро! На этот раз ничего не изменилось; повтори чуть позже.
request-still-exporting = Твой прошлый экспорт ещё в пути. Дождись его.
request-busy = У меня сейчас много дел, и ничего не изменилось. Повтори чуть позже.
request-not-made = База данных сейчас недоступна, поэтому действие не выполнено и ничего не изменилось. Повтори чуть позже.
request-partly-forgotten = Во время удаления отказала база данных, поэтому часть твоих данных могла остаться. Повтори `/pigdice forget` чуть позже.
request-unconfirmed = Что-то пошло не так, и я не знаю, выполнено ли это действие. Твоя партия цела. Взгляни на неё, прежде чем повторять команду: нажми кнопку на её табло либо введи `/pig start` или `/dice stats`.

## Help

help-title = **Две игры в кости. Жми кнопку и играй.**
help-pig = **«Свинья»** — гонка до 100: бросай сколько хочешь, но выпадет 1 — и за ход получишь 0.
    - Играй с компьютером (`/pig start`) или с друзьями (`/pig challenge`).
    - Жми кнопки или вводи `/pig roll` и `/pig hold`. Сдаться — `/pig quit`.
    - `/pig hint` покажет шанс на победу, а `/pig review` оценит твою игру.
    - Ещё есть `/pig rules`, `/pig stats` и `/pig leaderboard`.
help-daily = **Пятёрка дня** — каждый день новые вопросы: бросить или забрать? `/pig daily` задаст их и объяснит каждый ответ.
help-training = **Тренировка** — работа над твоими ошибками: `/pig train`.
help-three-dice = **«Три кубика»** — чистая удача: твои три кубика против кубиков компьютера.
    - `/dice round` — сыграть раунд, `/dice stop` — закончить партию. Ещё есть `/dice rules` и `/dice stats`.
help-account = **Твои кубики и данные**
    - `/pigdice fair` покажет, как проверить каждый бросок.
    - `/pigdice export` пришлёт твои партии, а `/pigdice forget` удалит их.
help-privacy = Политика конфиденциальности: { $link }
help-server = **Для управляющих сервером:** `/pigadmin settings` включает ежедневный пост с итогами и задаёт часовой пояс, язык и число сообщений за партию.
help-button-pig = Свинья
help-button-table = С друзьями
help-button-three-dice = Три кубика

## Pig: names and buttons

pig-computer = Компьютер
pig-forgotten-player = Некто
pig-level-easy = лёгкий
pig-level-steady = стабильный
pig-level-perfect = идеальный
pig-button-roll = Бросить
pig-button-roll-to = До 15
pig-button-hold = Забрать
pig-button-hold-points = Забрать +{ $points }
pig-button-skip = Пропуск
pig-button-hint = Подсказка
pig-button-rules = Правила
pig-button-review = Разбор
pig-button-play-again = Ещё партию
pig-button-give-up = Сдаться
pig-button-keep-playing = Играть дальше

## Pig: the rules

pig-rules-turn =
    - Бросай кубик сколько хочешь. Выпало от 2 до 6 — эти очки идут на кон.
    - Выпала 1 — очки на кону сгорают, и твой ход окончен.
    - «Забрать» — прибавить их к счёту и закончить ход. Сначала нужно хоть раз бросить.
pig-rules-solo =
    - Цель — 100, и раунд всегда доигрывается. Компьютер ходит первым: если он наберёт 100, у тебя будет ещё один ход; если ты наберёшь 100 раньше, у него хода не будет.
    - Побеждает тот, у кого счёт больше. Если у вас поровну, 100 или больше, каждый делает ещё по одному ходу.
pig-rules-roll-to = - Кнопка «До 15» бросает за тебя, пока на кону не наберётся 15 очков. Она остановится раньше, если выпадет 1 или если, забрав очки, ты победишь или дойдёшь до 100. Сама она очки не забирает.
pig-rules-table =
    - Раунд всегда доигрывается, а побеждает наибольший счёт от 100 и выше. Если он у нескольких игроков, дальше играют только они.
    - Если ты две минуты бездействуешь, другие могут завершить твой ход кнопкой «Пропуск». Очки на кону пойдут в твой счёт. Два пропуска подряд — и ты выбываешь.
    - Кто сдаётся, тот проигрывает. Если остаётся один игрок, он побеждает. После часа бездействия партия заканчивается без победителя.
    - С `pace:relaxed` «Пропуск» доступен через сутки, а партия заканчивается после недели бездействия.
pig-rules-levels =
    - На уровне «{ pig-level-easy }» компьютер забирает очки, когда на кону 10, а на уровне «{ pig-level-steady }» — когда 20. Если хватает до 100, он заберёт их раньше.
    - На уровне «{ pig-level-perfect }» он всегда выбирает решение с наибольшим шансом на победу. Будущих бросков он не знает ни на одном уровне.
pig-rules-title = **«Свинья» до 100**
pig-rules-levels-title = **Уровни компьютера**
pig-rules-table-title = **Игра на 2–6 человек**
pig-rules-welcome = Жми «Бросить», чтобы копить очки, и «Забрать», чтобы сохранить их, — обычно когда накопится около 20. Выпадет 1 — за ход получишь 0. Чтобы победить, набери 100 и финишируй впереди.
pig-rules-reminder = Жми «Бросить», чтобы копить очки, и «Забрать», чтобы сохранить их. Выпадет 1 — за ход получишь 0.

## Pig: the board

pig-title-solo = **«Свинья» до 100: { $player } против компьютера ({ $level } уровень)**
pig-title-table = **«Свинья» до 100, по порядку ходят { $players }**
pig-turn-held = { $player } бросает { $dice } и забирает: +{ $points }
pig-turn-bust = { $player } бросает { $dice }: ход сгорает
pig-turn-skipped = { $player } пропускает ход.
pig-turn-rolled-and-skipped = { $player } бросает { $dice }, затем пропуск: +{ $points }
pig-turn-gave-up = { $player } сдаётся.
pig-turn-rolled-and-gave-up = { $player } бросает { $dice } и сдаётся.
pig-turn-out = { $player } не успевает сделать ход и выбывает из игры.
pig-turn-rolled-and-out = { $player } бросает { $dice }, не успевает закончить ход и выбывает из игры.
pig-turn-unfinished = { $player } бросает { $dice }, и на этом партия заканчивается.
pig-single-roll = { pig-computer } бросает { $dice } (с ним играет { $player })
pig-risk-past-target = Он бросал и после 100, чтобы на последнем ходу его было труднее догнать.
pig-risk-behind = Он бросал и после 20, потому что отставал.
pig-risk-near-finish = Он бросал и после 20, потому что был близок к 100.
pig-score = { $points } { $player }
pig-score-ahead = { $points } { $player }, опережает на { $gap }
pig-score-behind = { $points } { $player }, отстаёт на { $gap }
pig-score-quit = { $points } { $player } (сдаётся)
pig-score-late = { $points } { $player } (время вышло)
pig-score-next = { $points } { $player } (на очереди)
pig-score-out = { $points } { $player } (вне игры)
pig-last-turn = **Последний ход:** { $goal }
pig-tie-break = **Дополнительный раунд после ничьей:** { $goal }
pig-goal-win = { $gap ->
    [0] { $player } победит, если наберёт хотя бы 1 очко.
   *[other] { $player } победит, если наберёт { $points }. Для ничьей нужно { $gap }.
}
pig-goal-lead = { $gap ->
    [0] { $player } выйдет вперёд, если наберёт хотя бы 1 очко.
   *[other] { $player } выйдет вперёд, если наберёт { $points }. Чтобы сравнять счёт, нужно { $gap }.
}
pig-turn-so-far = { $player } бросает { $dice }: на кону { $points }. { $holding }
pig-holding-wins = **Если забрать — победа.**
pig-holding-ties = **Если забрать — ничья, и партия продолжится.**
pig-holding-loses = **Если забрать — поражение.**
pig-holding-ahead = Если забрать, { $player } будет опережать на { $gap }.
pig-holding-behind = Если забрать, { $player } будет отставать на { $gap }.
pig-holding-equal = Если забрать, { $player } сравняется с лидером.
pig-your-turn = { $mention }, твой ход.
pig-skip-opens = Партия ждёт этого хода. Когда можно нажать «Пропуск»: { $time }.
pig-second-skip-opens = { pig-skip-opens } После второго пропуска игрок выбывает.

## Pig: results

pig-result-won = **{ $player } побеждает с отрывом в { $gap ->
    [one] { $gap } очко
    [few] { $gap } очка
    [many] { $gap } очков
   *[other] { $gap } очков
} ({ $own }:{ $theirs })!**
pig-result-lost = **{ $player } уступает компьютеру { $gap ->
    [one] { $gap } очко
    [few] { $gap } очка
    [many] { $gap } очков
   *[other] { $gap } очков
} ({ $own }:{ $theirs }).**
pig-result-gave-up = **{ $player } сдаётся и проигрывает** ({ $player } — { $own }, компьютер — { $theirs }).
pig-result-table-won = **{ $player } побеждает с отрывом в { $gap ->
    [one] { $gap } очко
    [few] { $gap } очка
    [many] { $gap } очков
   *[other] { $gap } очков
}!**
pig-result-last-one-in = **{ $player } побеждает: все остальные выбыли.**
pig-result-too-long = Партия дошла до 10 000 ходов и на этом окончена. Тем, кто ещё играл, не засчитывается ни победа, ни поражение.
pig-result-lapsed = Партия окончена после часа бездействия. Тем, кто ещё играл, не засчитывается ни победа, ни поражение.
pig-result-lapsed-relaxed = Партия окончена после недели бездействия. Тем, кто ещё играл, не засчитывается ни победа, ни поражение.
pig-result-accuracy = Точность { $accuracy }: { $band }
pig-band-flawless = безупречно
pig-band-excellent = отлично
pig-band-good = хорошо
pig-band-fair = неплохо
pig-band-shaky = неуверенно
pig-band-rough = слабо
pig-news-first-win = Первая победа над компьютером на уровне «{ $level }»!
pig-news-comeback = Волевая победа: в худший момент шанс на неё составлял { $chance }.
pig-news-flawless = { $player } играет безупречно: каждое решение — лучшее.
pig-news-run = Уже { $wins ->
    [one] { $wins } победа
    [few] { $wins } победы
    [many] { $wins } побед
   *[other] { $wins } побед
} подряд над компьютером.
pig-news-best-turn = { $points ->
    [one] { $points } очко
    [few] { $points } очка
    [many] { $points } очков
   *[other] { $points } очков
} за один ход: { $player } показывает свой лучший результат.
pig-news-duels = Победы в личных встречах: { $player } — { $wins }, { $other } — { $losses }.

## Pig: giving up, and refusals

pig-quit-solo = Сдаться в партии с компьютером ({ $level } уровень)? У тебя { $own }, у него { $theirs }. Это засчитается как поражение.
pig-quit-table = Сдаться в партии в канале { $channel }, где играют { $players }? Это засчитается как поражение.
pig-quit-table-here = Сдаться в партии, где играют { $players }? Это засчитается как поражение.
pig-gave-up = Партия сдана.
pig-gave-up-elsewhere = Партия сдана. Остальные в канале { $channel } увидят это, когда нажмут кнопку.
pig-kept-playing = Ничего не изменилось. Играем дальше!
pig-options-unused = У тебя уже идёт партия: она продолжается как была, а твои параметры не учтены. Закончить её — `/pig quit`.
pig-no-game = У тебя здесь нет начатой партии в «Свинью». Начнём?
pig-no-game-but-last = У тебя здесь нет начатой партии в «Свинью». Вот твоя последняя:
pig-nothing-to-hold = Забирать пока нечего. Сначала брось кубик.
pig-goal-out-of-range = В `to` нужно число от 2 до 100, поэтому броска не было. Попробуй `/pig roll` ещё раз.
pig-already-over = Эта партия уже окончена. Начать новую — `/pig start`.

## Pig: hints

pig-hint-first-roll = **Брось кубик.** У тебя { $own }, у соперника { $theirs }. Твой шанс на победу:
    - если бросить: { $roll }
    - если забрать: до первого броска нельзя
pig-hint-roll = **Лучше бросить кубик.** { pig-hint-chances }
pig-hint-hold = **Лучше забрать очки.** { pig-hint-chances }
pig-hint-chances = У тебя { $own } и ещё { $points } на кону, у соперника { $theirs }. Твой шанс на победу:
    - если бросить: { $roll }
    - если забрать: { $hold }
pig-hint-free = Эта подсказка бесплатная: выбора у тебя пока нет.
pig-hint-cost = Подсказка идёт в зачёт как потеря одного процентного пункта шанса на победу и отнимает около { $share } твоей точности в этой партии. Переспросить до своего решения можно бесплатно.
pig-hint-weaker-opponent = Шансы рассчитаны на идеального соперника, так что твои на деле выше.

## Pig: reviews

pig-review-accuracy = **Точность { $accuracy }** в этой партии.
pig-review-accuracy-with-hints = **Точность { $accuracy }** в этой партии, с учётом { $hints ->
    [one] { $hints } подсказки
    [few] { $hints } подсказок
    [many] { $hints } подсказок
   *[other] { $hints } подсказок
}.
pig-review-won = Победа над компьютером ({ $level } уровень) со счётом { $own }:{ $theirs }.
pig-review-lost = Поражение от компьютера ({ $level } уровень) со счётом { $own }:{ $theirs }.
pig-review-won-duel = Победа со счётом { $own }:{ $theirs }. Соперник — { $opponent }.
pig-review-lost-duel = Поражение со счётом { $own }:{ $theirs }. Соперник — { $opponent }.
pig-review-lapsed = Партия закончилась без победителя со счётом { $own }:{ $theirs }. Соперник — { $opponent }.
pig-review-won-by-forfeit = Победа за тобой: { $opponent } сдаётся.
pig-review-won-on-time = Победа за тобой: { $opponent } не успевает сделать ход.
pig-review-lost-on-time = Твоё время вышло, поэтому побеждает { $opponent }.
pig-review-own-roll = На { $turn }-м ходу на кону { $points }, и ты выбрасываешь { $face }.
pig-review-their-roll = На { $turn }-м ходу на кону { $points }, и { $opponent } выбрасывает { $face }.
pig-review-computers-roll = На { $turn }-м ходу на кону { $points }, и компьютер выбрасывает { $face }.
pig-review-key-roll = **Самый резкий поворот до последнего хода.** { $what } Твой шанс на победу: { $before } → { $after }.
pig-review-scores = У тебя { $own }, у соперника ({ $opponent }) — { $theirs }.
pig-review-scores-computer = У тебя { $own }, у компьютера — { $theirs }.
pig-review-best-move = **Твоё лучшее решение** — на { $turn }-м ходу.
pig-review-best-roll = На кону уже { $points }, но ты бросаешь ещё, и шанс на победу на { $percent } выше, чем если забрать.
pig-review-best-hold = На кону всего { $points }, но ты забираешь очки, и шанс на победу на { $percent } выше, чем если бросить ещё.
pig-review-flawless = **Каждое твоё решение было лучшим.**
pig-review-nothing-costly = **Ни один твой ход не обошёлся дорого.**
pig-review-costliest = **Ходы, которые обошлись дороже всего**
pig-slip-inaccuracy = **Ход { $turn }** отнял { $percent } шанса на победу: неточность.
pig-slip-mistake = **Ход { $turn }** отнял { $percent } шанса на победу: ошибка.
pig-slip-blunder = **Ход { $turn }** отнял { $percent } шанса на победу: грубая ошибка.
pig-slip-several = **Ход { $turn }** отнял { $percent } шанса на победу за { $moves ->
    [one] { $moves } решение
    [few] { $moves } решения
    [many] { $moves } решений
   *[other] { $moves } решений
}. Вот худшее:
pig-slip-rolled = На кону { $points }, и ты бросаешь, хотя лучше забрать.
pig-slip-held = На кону { $points }, и ты забираешь очки, хотя лучше бросить ещё.
pig-slip-gave-up = Ты сдаёшься, хотя ещё можно победить.
pig-review-causes = **В начале твой шанс на победу составлял { $opening }.** Вот что его изменило:
pig-cause-dice = кубики: { $change }
pig-cause-own = твои ошибки: { $change }
pig-cause-opponent = ошибки соперника ({ $opponent }): { $change }
pig-cause-computer = ошибки компьютера: { $change }
pig-cause-clock = просрочка времени: { $change }
pig-chart-legend = На графике — твой шанс на победу по ходам.
pig-chart-red-roll = Самый резкий поворот выделен красным.
pig-chart-green-roll = Самый резкий поворот выделен зелёным.
pig-chart-dots = Твои решения: 🟡 неточность, 🟠 ошибка, 🔴 грубая ошибка.
pig-chart = Линейный график твоего шанса на победу. В начале — { $opening }, минимум — { $lowest }, максимум — { $highest }, в конце — { $end }.
pig-chart-marks = Отмечено { $moves ->
    [one] { $moves } твоё решение, которое обошлось дорого.
    [few] { $moves } твоих решения, которые обошлись дорого.
    [many] { $moves } твоих решений, которые обошлись дорого.
   *[other] { $moves } твоих решений, которые обошлись дорого.
}

## Pig against the computer

solo-button-start = Начать
solo-nothing-to-review = Разбирать пока нечего: сначала доиграй партию с компьютером или дуэль.

## Tables: invitations

table-title-duel = **{ $host } предлагает дуэль в «Свинью». Соперник — { $player }**
table-title-open = **{ $host } открывает стол: «Свинья» на 2–6 игроков**
table-relaxed = Спокойный темп: на каждое действие даются сутки.
table-invite-duel = { $mention }, сыграешь? Срок: { $time }.
table-no-ping = Отправлено без уведомления: за 15 минут игрок может уведомить троих, каждого по разу.
table-invite-open = За столом: { $players }. Как только вас двое, начать может организатор, а через две минуты — любой за столом. Срок: { $time }.
table-rematch = { $players }, ещё партию? Жмите «Играть». Другим тоже можно.
table-started = Партия началась.
table-declined = { $player } отклоняет вызов.
table-withdrawn = { $host } отзывает приглашение.
table-invitation-lapsed = Срок этого приглашения истёк. Создать новое — `/pig challenge`.
table-left = Ты больше не за этим столом и можешь сесть за другой.
table-button-accept = Принять
table-button-decline = Отклонить
table-button-join = Играть
table-button-leave = Выйти
table-button-start = Начать
table-button-withdraw = Отозвать
table-button-party = Устроить вечеринку

## Tables: refusals

table-not-yours = Эта кнопка для других игроков. Начни свою партию с компьютером или вызови кого-нибудь: `/pig challenge`.
table-gone = Это приглашение закрыто. Создай новое через `/pig challenge` или начни партию с компьютером.
table-turn-of = Сейчас ходит { $player }, а не ты. Дождись конца хода или нажми «Пропуск», если игрока нет слишком долго.
table-not-your-turn = Сейчас ходишь не ты. Дождись конца этого хода.
table-no-longer-playing = Ты больше не участвуешь в этой партии. Начнёшь свою?
table-skip-too-early = Пропускать этот ход ещё рано. Когда будет можно: { $time }.
table-skip-self = Сейчас твой ход: бросай или забирай. «Пропуск» нужен остальным, если ты отойдёшь.
table-no-hint = Подсказки есть только в партиях с компьютером. Дуэль можно разобрать, когда она закончится.
table-elsewhere = Твой стол в канале { $channel }, так что ходи там. Или начни здесь партию с компьютером.
table-move-not-made = Действие не выполнено. Следующее пойдёт в твою партию с компьютером.
table-not-started = Партия за твоим столом ещё не началась. Её запускают кнопками под приглашением.
table-challenge-self = Себя вызвать нельзя. Выбери кого-то другого или сыграй с компьютером.
table-challenge-bot = Ботам за стол нельзя. Выбери человека или сыграй с компьютером.
table-unknown-pace = В `pace` нужно указать `quick` или `relaxed`, поэтому приглашение не отправлено. Попробуй `/pig challenge` ещё раз.
table-nobody-to-challenge = В этой личной переписке больше некому присоединиться. Вызови кого-нибудь на сервере или сыграй здесь с компьютером.
table-replies-private = Здесь мои ответы видишь только ты, так что другие игроки не увидят стол. Тебе нужно право «Использовать внешние приложения», или же бота должны добавить на сервер. С компьютером сыграть можно и так.
table-already-joined = Ты уже за этим столом.
table-already-started = За этим столом уже играют. Открой другой через `/pig challenge` или сыграй с компьютером.
table-full = За этим столом нет мест. Зато на вечеринке их хватит на весь канал. Устроишь её через `/pig party`?
table-only-host-starts = В первые две минуты начать партию может только организатор. Конец ожидания: { $time }.
table-not-joined = Тебя нет за этим столом. Сначала сядь за него.
table-not-host = Отозвать приглашение может только его автор.
table-own-challenge = Это твой собственный вызов. Дождись ответа или отзови его.
table-too-few = Для партии нужны хотя бы двое. Подожди, пока кто-нибудь сядет за стол.
table-already-playing = Ты уже играешь за столом в канале { $channel }. Там `/pig challenge` покажет табло, а `/pig quit` — выход из партии.
table-already-playing-here = Ты уже играешь здесь за столом. Доиграй ту партию или выйди из неё: `/pig quit`.
table-seated-elsewhere = { $player } сейчас за другим столом и не сможет принять вызов. Попробуй позже или пока сыграй с компьютером.
table-already-waiting = Ты сидишь за столом, где партия ещё не началась. Выйти из-за него?

## Three Dice

three-dice-rules = **«Три кубика»**
    Ты и компьютер бросаете по три кубика с гранями 2, 3, 5 и 7. Побеждает сильнейшая комбинация. От старшей к младшей:
    - Сет: три одинаковых кубика. Побеждает старший.
    - Стрит: 3-5-7 бьёт 2-3-5, порядок не важен.
    - Пара: побеждает старшая пара, а при равных — старший третий кубик.
    - Пустышка: 2-3-7 или 2-5-7. Любые две пустышки равны.
    Равные комбинации — ничья. Играй сколько хочешь раундов, а потом закончи партию и узнай итог.
three-dice-rules-short = **«Три кубика».** Сет бьёт стрит, стрит — пару, а пара — пустышку.
three-dice-computer = Компьютер
three-dice-triple = Сет { $face ->
    [2] двоек
    [3] троек
    [5] пятёрок
   *[7] семёрок
}
three-dice-low-straight = Младший стрит
three-dice-high-straight = Старший стрит
three-dice-pair = Пара { $face ->
    [2] двоек
    [3] троек
    [5] пятёрок
   *[7] семёрок
}
three-dice-junk = Пустышка
three-dice-score = { $won ->
    [one] { $won } победа
    [few] { $won } победы
    [many] { $won } побед
   *[other] { $won } побед
}, { $tied ->
    [one] { $tied } ничья
    [few] { $tied } ничьи
    [many] { $tied } ничьих
   *[other] { $tied } ничьих
}, { $lost ->
    [one] { $lost } поражение
    [few] { $lost } поражения
    [many] { $lost } поражений
   *[other] { $lost } поражений
}
three-dice-result =
    { $result ->
        [win] **{ $player } побеждает:** { $reason }.
        [loss] **{ $player } проигрывает:** { $reason }.
       *[tie] **{ $player } играет вничью:** { $reason }.
    }
    Раунд { $round }: { three-dice-score }.
three-dice-junk-ties = пустышки равны
three-dice-equal = комбинации равны
three-dice-higher-triple = старший сет бьёт младший
three-dice-triple-over-straight = сет бьёт стрит
three-dice-triple-over-pair = сет бьёт пару
three-dice-triple-over-junk = сет бьёт пустышку
three-dice-higher-straight = старший стрит бьёт младший
three-dice-straight-over-pair = стрит бьёт пару
three-dice-straight-over-junk = стрит бьёт пустышку
three-dice-higher-pair = старшая пара бьёт младшую
three-dice-higher-odd-die = пары равны, решает старший третий кубик
three-dice-pair-over-junk = пара бьёт пустышку
three-dice-round-before = { $result ->
    [win] В прошлом раунде — победа: { $theirs } у компьютера против { $own }.
    [loss] В прошлом раунде — поражение: { $theirs } у компьютера против { $own }.
   *[tie] В прошлом раунде — ничья: { $theirs } у компьютера против { $own }.
}
three-dice-summary = **{ $player }, итог за { $rounds ->
    [one] { $rounds } раунд
    [few] { $rounds } раунда
    [many] { $rounds } раундов
   *[other] { $rounds } раундов
}: { three-dice-score }.**
three-dice-at-limit = { $summary } Больше раундов в одной партии быть не может.
three-dice-lucky-unused = Твоя партия уже идёт, поэтому слово на удачу не учтено. Закончить её — `/dice stop`.
three-dice-private-unused = Скрыт только этот раунд, потому что партия уже началась у всех на виду. Закончить её — `/dice stop`.
three-dice-no-sitting = У тебя здесь нет начатой партии в «Три кубика». Начнём?
three-dice-no-sitting-but-last = У тебя здесь нет начатой партии в «Три кубика». Вот твоя последняя:
three-dice-button-start = Начать
three-dice-button-new-sitting = Новая партия
three-dice-button-play-again = Ещё раунд
three-dice-button-stop = Закончить

## Why a move is the better one

why-nothing-at-stake = В начале хода, до первого броска, на кону ничего нет, так что останавливаться незачем.
why-holding-wins = Когда можно забрать очки и победить, лишний бросок только ставит победу под угрозу.
why-holding-loses = На последнем ходу забрать очки, пока отстаёшь, — верное поражение, так что бросай: нужно ещё { $needed ->
    [one] { $needed } очко
    [few] { $needed } очка
    [many] { $needed } очков
   *[other] { $needed } очков
}.
why-holding-ties = Если забрать, будет лишь ничья, а ещё один бросок приносит победу в пяти случаях из шести.
why-lead-too-small = У соперника остаётся последний ход, а отрыв в { $lead ->
    [one] { $lead } очко
    [few] { $lead } очка
    [many] { $lead } очков
   *[other] { $lead } очков
} слишком легко перекрыть: бросай, пока на кону не будет { $until }.
why-lead-big-enough = Если забрать, у соперника останется один последний ход, чтобы перекрыть отрыв в { $lead ->
    [one] { $lead } очко
    [few] { $lead } очка
    [many] { $lead } очков
   *[other] { $lead } очков
}, а ради большего отрыва не стоит рисковать выбросить 1.
why-target-in-reach = Когда до 100 остаётся всего { $needed ->
    [one] { $needed } очко
    [few] { $needed } очка
    [many] { $needed } очков
   *[other] { $needed } очков
}, постарайся дойти до цели за этот ход.
why-opponent-near-target = Когда сопернику до 100 остаётся всего { $needed ->
    [one] { $needed } очко
    [few] { $needed } очка
    [many] { $needed } очков
   *[other] { $needed } очков
}, ходов у тебя мало: постарайся дойти до 100 за этот ход.
why-far-behind = Когда ты отстаёшь на { $gap }, за ход нужно брать больше обычных 20: при таком счёте бросай, пока на кону не будет { $until }.
why-little-at-stake = Когда на кону меньше 20, бросок в среднем приносит больше очков, чем отнимает: при таком счёте бросай, пока на кону не будет { $until }.
why-twenty-is-too-early = Забирать на 20 — лишь примерное правило, и при таком счёте это слишком рано: бросай, пока на кону не будет { $until }.
why-lead-to-protect = Если забрать, твой отрыв составит { $lead ->
    [one] { $lead } очко
    [few] { $lead } очка
    [many] { $lead } очков
   *[other] { $lead } очков
}, а его стоит беречь: при таком счёте можно забирать, как только на кону будет { $enough }.
why-too-much-behind = Даже когда ты отстаёшь на { $gap }, терять крупный ход из-за единицы слишком дорого: при таком счёте можно забирать, как только на кону будет { $enough }.
why-too-much-at-stake = Когда на кону больше 20, бросок в среднем отнимает больше очков, чем приносит: при таком счёте можно забирать, как только на кону будет { $enough }.

## Questions

question-position = У тебя **{ $own }**, у соперника **{ $theirs }**. На кону **{ $points }**: если забрать, у тебя будет { $held }.
question-position-last-turn = Это последний ход. { question-position }
question-ask = **Бросить кубик или забрать очки?**
question-rules = Цель — 100; если выпадет 1, всё на кону сгорает. Соперник играет идеально, а последний ход за тобой.
question-right-roll = **Верно: лучше бросить кубик.**
question-right-hold = **Верно: лучше забрать очки.**
question-wrong-roll = **Твой ответ — «Бросить», но лучше забрать очки.**
question-wrong-hold = **Твой ответ — «Забрать», но лучше бросить кубик.**
question-chances = Твой шанс на победу: { $roll }, если бросить, и { $hold }, если забрать.
question-first-stands = Этот вопрос уже пройден: засчитан твой первый ответ.
question-button-roll = Бросить
question-button-hold = Забрать
question-button-next = Дальше

## The daily five

daily-name = «Свинья»: Пятёрка дня №{ $day }
daily-title = **{ daily-name }, вопрос { $number } из { $all }**
daily-streak = { $days ->
    [one] { $days } день
    [few] { $days } дня
    [many] { $days } дней
   *[other] { $days } дней
}
daily-next = Следующие пять вопросов: { $time }.
daily-todays-are-ready = Это были вчерашние вопросы. Сегодняшние уже готовы.
daily-before-first-day = Пятёрка дня стартует 1 декабря 2026 года. Заходи тогда!
daily-not-yours = Это чужие вопросы. Откроешь свои?
daily-closed = Эти вопросы уже закрыты. Откроешь сегодняшние?
daily-already-shared = Эта карточка здесь уже опубликована. Чтобы поделиться ею в другом канале, введи там `/pig daily`.
daily-nobody-would-see = Здесь Discord показывает мои ответы только тебе, так что твою карточку больше никто не увидит. Введи `/pig daily` на другом сервере или в личной переписке и поделись ею там.
daily-button-open = Пятёрка дня
daily-button-share = Поделиться
daily-button-try = Попробовать
daily-button-results = Итоги
daily-terminal-ask = Бросаешь? Ответь y/r, чтобы бросить, или n/h, чтобы забрать. [y/n]

daily-unfinished = Вчерашняя пятёрка не закончена. Если сначала закончишь её, она пойдёт в зачёт и в серию. Откроешь сегодняшнюю — вчерашняя закроется.
daily-button-finish = Закончить вчерашнюю
daily-button-todays = Сегодняшняя
daily-button-answers = Ответы
daily-recap-roll = **Бросить** при счёте { $own }:{ $theirs }, на кону { $points }: { $roll } против { $hold }.
daily-recap-hold = **Забрать** при счёте { $own }:{ $theirs }, на кону { $points }: { $hold } против { $roll }.
daily-others-rolled = Здесь за «Бросить»: { $rolled } из { $all }.
daily-standing = Здесь закончили: { $players } · лучший результат { $best }
daily-standing-average = Здесь закончили: { $players } · в среднем { $average } · лучший результат { $best }
daily-standing-first = Твой результат здесь — первый за день.
daily-second-try = Эта пятёрка не учитывается в рейтинге: в тот же день твои данные были удалены.

## The bonus

bonus-button = Бонус
bonus-title = **{ daily-name }, бонус**
bonus-scores = У тебя **{ $own }**, у соперника **{ $theirs }**.
bonus-ask = **Сколько очков должно быть на кону, чтобы забрать их впервые стало выгоднее, чем бросить ещё?** Попытка одна, награда — звезда.
bonus-right = **Верно: забрать впервые становится выгоднее, когда на кону { $points }.**
bonus-wrong = **Твой ответ — { $chosen }, но забрать впервые становится выгоднее, когда на кону { $points }.**
bonus-chances = На кону { $points }: шанс на победу { $roll }, если бросить, и { $hold }, если забрать.
bonus-closed = На бонус можно ответить только в его день. Откроешь сегодняшнюю пятёрку?

## The daily post

post-played = игроков: { $players }
post-played-average = игроков: { $players }, в среднем { $average }
post-invitation = Пять вопросов: бросить или забрать? Здесь их ещё никто не прошёл.
post-yesterday = Лучший результат вчера ({ $best }): { $players }.
post-hardest = Самым трудным вчера был вопрос { $number }: верных ответов — { $share }.
post-champions = 🏆 Чемпионы за { $month }: { $champions }
post-own-place = **Ты:** { $mark }, { $place }-е место из { $players }
post-not-finished = Эта пятёрка у тебя здесь не пройдена.
command-pig-daily = Пять вопросов в день: бросить или забрать?

## Training

training-title = **Тренировка**
training-title-own = **Тренировка: позиция из твоей партии**
training-title-daily = **Тренировка: твоя ошибка из Пятёрки дня**
training-title-new = **Тренировка: новая позиция**
training-mistakes-left = Осталось отработать { $mistakes ->
    [one] { $mistakes } ошибку
    [few] { $mistakes } ошибки
    [many] { $mistakes } ошибок
   *[other] { $mistakes } ошибок
}.
training-no-mistakes = Неотработанных ошибок у тебя нет.
training-run = Верных ответов подряд: { $run }
training-not-yours = Это чужой вопрос. Начнёшь свою тренировку?
training-out-of-date = Этот вопрос устарел, поэтому ответ не засчитан. Перейдём к новому?
training-button-train = Тренироваться
command-pig-train = Отработать свои ошибки вперемешку с новыми позициями

## Stats

stats-pig-title = **{ $player }: статистика в «Свинье»** по всем серверам и личным перепискам
stats-pig-title-here = **{ $player }: статистика в «Свинье»** по партиям, сыгранным здесь
stats-pig-level = - С компьютером ({ $level } уровень): { $games ->
    [one] { $games } партия
    [few] { $games } партии
    [many] { $games } партий
   *[other] { $games } партий
}, { $won ->
    [one] { $won } победа
    [few] { $won } победы
    [many] { $won } побед
   *[other] { $won } побед
}, { $lost ->
    [one] { $lost } поражение
    [few] { $lost } поражения
    [many] { $lost } поражений
   *[other] { $lost } поражений
}
stats-pig-tables = - За столами: { $games ->
    [one] { $games } партия
    [few] { $games } партии
    [many] { $games } партий
   *[other] { $games } партий
}, { $won ->
    [one] { $won } победа
    [few] { $won } победы
    [many] { $won } побед
   *[other] { $won } побед
}, { $lost ->
    [one] { $lost } поражение
    [few] { $lost } поражения
    [many] { $lost } поражений
   *[other] { $lost } поражений
}
stats-pig-daily = - Пятёрка дня: { $right ->
    [one] { $right } верный ответ
    [few] { $right } верных ответа
    [many] { $right } верных ответов
   *[other] { $right } верных ответов
}
stats-pig-none = Завершённых партий пока нет. Сыграть — `/pig start`.
stats-pig-turns = Лучший ход: { $best }. Сгоревших ходов: { $rate } ({ $busts } из { $turns }).
# $games is at most 20, so [one] is only ever 1.
stats-pig-accuracy = **Точность { $accuracy }** за { $games ->
    [one] последнюю партию
    [few] { $games } последние партии
    [many] { $games } последних партий
   *[other] { $games } последних партий
} с компьютером на любом уровне.
stats-streak = Серия в Пятёрке дня: 🔥 { $days ->
    [one] { $days } день
    [few] { $days } дня
    [many] { $days } дней
   *[other] { $days } дней
}.
stats-no-streak = Серии в Пятёрке дня нет. Начать её — `/pig daily`.
stats-habit-holds-behind = Самая вредная привычка: слишком рано забирать при большом отставании.
stats-habit-holds-ahead = Самая вредная привычка: слишком рано забирать при большом преимуществе.
stats-habit-holds-close = Самая вредная привычка: слишком рано забирать при близком счёте.
stats-habit-holds-late = Самая вредная привычка: слишком рано забирать под конец партии.
stats-habit-rolls-behind = Самая вредная привычка: слишком долго бросать при большом отставании.
stats-habit-rolls-ahead = Самая вредная привычка: слишком долго бросать при большом преимуществе.
stats-habit-rolls-close = Самая вредная привычка: слишком долго бросать при близком счёте.
stats-habit-rolls-late = Самая вредная привычка: слишком долго бросать под конец партии.
stats-habit-gives-up = Самая вредная привычка: сдаваться, когда ещё можно победить.
stats-habit-none = Вредных привычек пока не видно.
stats-chart-legend = На графике — 🔵 точность в каждой из этих партий, от старых к новым, и 🟡 во всех вместе.
stats-chart = Линейный график точности в каждой партии, от старых к новым: { $scores }.
stats-dice-title = **{ $player }: статистика в «Трёх кубиках»**
stats-dice-title-here = **{ $player }: статистика в «Трёх кубиках»** по партиям, сыгранным здесь
stats-dice-none = Раундов пока нет. Сыграть — `/dice round`.
stats-dice-no-sitting = Текущая партия: здесь её нет.
stats-dice-sitting = Текущая партия: { $rounds ->
    [one] { $rounds } раунд
    [few] { $rounds } раунда
    [many] { $rounds } раундов
   *[other] { $rounds } раундов
}, { three-dice-score }.
stats-dice-all-time = За всё время: { $rounds ->
    [one] { $rounds } раунд
    [few] { $rounds } раунда
    [many] { $rounds } раундов
   *[other] { $rounds } раундов
}, { three-dice-score }.
stats-dice-wins = Доля побед: { $rate }. Рекорд побед подряд: { $run }.
stats-dice-hand = - { $hand }: { $rolled }, или { $rate } (ожидается { $expected })
stats-dice-triples = Сеты
stats-dice-straights = Стриты
stats-dice-pairs = Пары
stats-dice-junk = Пустышки

## Stats: leaderboards

stats-wins-title-month = **Больше всего побед в «Свинье» на сервере за этот месяц**
stats-wins-title-all = **Больше всего побед в «Свинье» на сервере за всё время**
stats-wins-rule = Учитываются партии с компьютером на уровне «{ pig-level-perfect }» и за столами. Победа за столом засчитывается, только если счёт победителя не ниже { $points }. Сданная партия — всегда поражение.
stats-wins-entry = №{ $rank } { $player }: { $won ->
    [one] { $won } победа
    [few] { $won } победы
    [many] { $won } побед
   *[other] { $won } побед
} в { $games ->
    [one] { $games } партии
    [few] { $games } партиях
    [many] { $games } партиях
   *[other] { $games } партиях
}
stats-skill-title-month = **Лучшая точность в «Свинье» на сервере за этот месяц**
stats-skill-title-all = **Лучшая точность в «Свинье» на сервере за всё время**
stats-skill-rule-month = В зачёт идут последние партии игрока (до { $recent }) с компьютером на уровне «{ pig-level-perfect }», сыгранные здесь за этот месяц. Для места в рейтинге нужно сыграть { $fewest ->
    [one] { $fewest } партию
    [few] { $fewest } партии
    [many] { $fewest } партий
   *[other] { $fewest } партий
}. Идеальная игра без подсказок даёт 100.
stats-skill-rule-all = В зачёт идут последние партии игрока (до { $recent }) с компьютером на уровне «{ pig-level-perfect }», сыгранные здесь. Для места в рейтинге нужно сыграть { $fewest ->
    [one] { $fewest } партию
    [few] { $fewest } партии
    [many] { $fewest } партий
   *[other] { $fewest } партий
}. Идеальная игра без подсказок даёт 100.
stats-skill-entry = №{ $rank } { $player }: точность { $accuracy }
stats-daily-title-month = **Больше всего верных ответов в Пятёрке дня за этот месяц**
stats-daily-title-all = **Больше всего верных ответов в Пятёрке дня за всё время**
stats-daily-rule = В списке те, кто за это время открывал `/pig daily` на этом сервере. Их ответы засчитываются, где бы они ни были даны.
stats-daily-stars-rule = При равенстве решают звёзды за бонус.
stats-daily-entry = №{ $rank } { $player }: { $right ->
    [one] { $right } верный ответ
    [few] { $right } верных ответа
    [many] { $right } верных ответов
   *[other] { $right } верных ответов
}
stats-needs-daily = { $player } попадёт в рейтинг, когда откроет здесь `/pig daily` и наберёт 1 верный ответ.
stats-last-winner = 🏆 Первое место в прошлом месяце: { $player }
stats-last-winners = 🏆 Первое место в прошлом месяце разделили { $players }
stats-other-winners = другие
stats-title = 🏆 Первое место здесь за { $month }: { $rankings }
stats-earlier-titles = 🏆 Прежних титулов: { $count }
ranking-wins = победы
ranking-skill = мастерство
ranking-daily = Пятёрка дня
ranking-party = вечеринки
month-of-year = { $month ->
    [jan] январь
    [feb] февраль
    [mar] март
    [apr] апрель
    [may] май
    [jun] июнь
    [jul] июль
    [aug] август
    [sep] сентябрь
    [oct] октябрь
    [nov] ноябрь
   *[dec] декабрь
} { $year }
stats-nobody-ranked = В рейтинге пока никого нет.
stats-needs-win = { $player } попадёт в рейтинг после 1 победы над компьютером на уровне «{ pig-level-perfect }» или за столом.
stats-needs-games = { $player } попадёт в рейтинг, сыграв ещё { $games ->
    [one] { $games } партию
    [few] { $games } партии
    [many] { $games } партий
   *[other] { $games } партий
} с компьютером на уровне «{ pig-level-perfect }».
stats-outside-server = Рейтинги есть только на серверах. Спроси там, а здесь можно посмотреть свою статистику: `/pig stats`.

## Stats: clearing leaderboards

stats-remove-question = { $player }: убрать все прежние результаты этого игрока из рейтингов сервера? Это затронет все рейтинги и все месяцы, и отменить это нельзя. Партии, статистика и серия игрока сохранятся, а новые результаты будут учитываться.
stats-reset-question = Убрать прежние результаты всех игроков из рейтингов сервера? Это затронет все рейтинги и все месяцы, и отменить это нельзя. Все партии, статистика и серии сохранятся, а новые результаты будут учитываться.
stats-removed = Готово. Прежние результаты этого игрока убраны из рейтингов сервера.
stats-reset-done = Готово. Рейтинги сервера пусты и начнутся заново со следующего результата.
stats-clearing-cancelled = Из рейтингов ничего не убрано.
stats-clearing-out-of-date = Этот вопрос устарел, поэтому ничего не изменилось. Если это всё ещё нужно, повтори команду.
stats-button-remove = Убрать
stats-button-reset = Сбросить
stats-button-cancel = Отмена

## Account: fair dice

account-fair-intro = **Кубики, которые можно проверить**
    Все броски партии определяет секретное число — сид. До игры ты видишь код кубиков: это SHA-256 сида, или обязательство (commitment). С ним никто не подменит сид незаметно. Затем подмешивается соль: твоё слово из `lucky` или ID от Discord.
    После партии кнопка **Проверить** покажет сид и проверит каждый бросок. Программа `pigdice verify` делает то же с файлом из `/pigdice export`.
account-fair-commitments = **Твои коды кубиков здесь** (на табло видна первая половина)
account-fair-running-solo = - Текущая партия в «Свинью»: { $commitment }
account-fair-running-table = - Текущий стол: { $commitment }
account-fair-running-sitting = - Текущая партия в «Три кубика»: { $commitment }
account-fair-next-solo = - Следующая партия в «Свинью»: { $commitment }
account-fair-next-table = - Следующий стол: { $commitment }
account-fair-next-sitting = - Следующая партия в «Три кубика»: { $commitment }
account-fair-last-seed = **Твой последний раскрытый сид здесь**
account-fair-no-seed = Пока нет: сид раскрывается в конце партии.
account-fair-pig-faces = **Грани в «Свинье»** (ожидание для каждой: ты { $own }, компьютер { $theirs })
account-fair-pig-no-faces = **Грани в «Свинье»:** бросков ещё не было.
account-fair-dice-faces = **Грани в «Трёх кубиках»** (ожидание для каждой: ты { $own }, компьютер { $theirs })
account-fair-dice-no-faces = **Грани в «Трёх кубиках»:** бросков ещё не было.
account-fair-face = { $face } ты { $own }, компьютер { $theirs }
account-fair-small-samples = Несколько бросков мало что доказывают: за 60 бросков честного кубика в «Свинье» грань обычно выпадает от 5 до 16 раз. Доказательство — коды кубиков.

## Account: checking a game

account-button-verify = Проверить
account-verify-sound = **Партия прошла проверку.** Каждый бросок следует из её сида и соли, а каждое действие соответствует правилам.
account-verify-unsound = **Партия не прошла проверку.** Её записанные действия не сходятся с сидом и солью или с правилами. Сообщи владельцу бота.
account-verify-proof =
    Полный код кубиков: { $commitment }
    Сид: { $seed }
    Соль: { $salt }
account-verify-about = Сид и соль определяют каждый бросок. Код кубиков — это SHA-256 сида, или обязательство (commitment).
account-verify-promised = Его первая половина была показана до игры: если она совпадает, сид не меняли. Подробнее — в `/pigdice fair`.
account-verify-not-promised = Если он совпадает с кодом, показанным с первыми бросками, после этого сид не меняли. Как сид был выбран, это не доказывает. Для этого до начала игры запиши код следующей партии из `/pigdice fair`.
account-nothing-to-verify = Эта партия удалена, поэтому проверить её нельзя.
account-still-running = Эта партия ещё не окончена. До её конца сид остаётся в секрете.

## Account: export and forget

account-export = Здесь { $games ->
    [one] { $games } твоя завершённая партия
    [few] { $games } твои завершённые партии
    [many] { $games } твоих завершённых партий
   *[other] { $games } твоих завершённых партий
}. `pigdice verify FILE` проверит каждый бросок.
account-export-daily = В экспорте есть твои ответы на Пятёрку дня за { $days ->
    [one] { $days } день
    [few] { $days } дня
    [many] { $days } дней
   *[other] { $days } дней
}.
account-export-training = В экспорте есть твой прогресс в тренировке.
account-export-in-parts = Экспорт разбит на { $files ->
    [one] { $files } файл
    [few] { $files } файла
    [many] { $files } файлов
   *[other] { $files } файлов
}, и каждый можно использовать отдельно.
account-export-continued = Продолжение твоего экспорта, начиная с файла { $number } из { $files }.
account-export-file = Твои завершённые партии, ответы на Пятёрку дня и тренировка в формате JSON
account-nothing-to-export = У тебя пока нет завершённых партий для экспорта. Текущая партия попадёт в него, только когда закончится.
account-export-too-large = Твой экспорт слишком велик для Discord. Попроси его у владельца бота: он создаётся командой `pigdice export --user { $id }`.
account-forget-question = Удалить все твои данные на всех серверах и во всех личных переписках? Ты выйдешь из текущих партий, а твои ID, имя, партии, статистика и серия в Пятёрке дня будут стёрты навсегда. За столами с твоим участием останется безымянное место. Чтобы сохранить партии, сначала введи `/pigdice export`.
account-forgotten = Твои ID, имя, партии, статистика и серия в Пятёрке дня удалены. Если сыграешь снова, начнёшь с чистого листа.
account-forgotten-with-seeds = { account-forgotten } Вот сиды твоих незаконченных партий:
account-seeds-file = Сид и соль каждой твоей незаконченной партии, по одной партии в строке
account-nothing-stored = У меня нет данных о тебе. Либо они уже удалены, либо у тебя ещё не было партий.
account-not-forgotten = Ничего не удалено.
account-still-forgetting = Удаление уже началось, и отменить его нельзя. Остальные данные скоро будут удалены.
account-not-your-question = Этот вопрос был не тебе. Удалить свои данные — `/pigdice forget`.
account-button-delete = Удалить
account-button-cancel = Отмена

## Sharing

share-button = Поделиться
share-pig = Партия в «Свинью» с компьютером ({ $level } уровень):
share-three-dice = Партия в «Три кубика» с компьютером:
share-no-result = Этого результата больше нет, поэтому поделиться им нельзя.
share-already-shared = Этот результат уже опубликован.
share-replies-private = Здесь мои ответы видишь только ты, так что опубликовать это я не могу. Тебе нужно право «Использовать внешние приложения», или же бота должны добавить на сервер.

## A server's settings

server-settings-title = **Настройки этого сервера**
server-settings-saved = **Сохранено.** В текущих партиях новые настройки вступят в силу со следующего действия.
server-messages-chosen = - Сообщения: { $mode }
server-messages-default = - Сообщения: { $mode } (по умолчанию)
server-mode-roll = roll: сообщение на каждый бросок компьютера
server-mode-turn = turn: сообщение на каждый ход
server-mode-board = board: одно сообщение на всю партию
server-mode-private = private: партию с компьютером видит только игрок
server-language-chosen = - Язык: { $name } (`{ $tag }`). То, что видит только один игрок, будет на его языке.
server-language-default = - Язык: как у игрока, который начинает партию (по умолчанию)
server-day = - День: начинается в { $hour } по { $zone }, там сейчас { $now }
server-unknown-zone = Я не знаю такого часового пояса, поэтому ничего не изменилось. Назови крупный город по-английски. Похожие названия: { $nearest }
server-hour-out-of-range = В `daily_hour` нужно число от 0 до 23, поэтому ничего не изменилось.
server-post-off = - Ежедневный пост: выключен (по умолчанию)
server-post-on = - Ежедневный пост: в канале { $channel }, в начале каждого дня
server-post-resting = Он на паузе: здесь уже три дня никто не играл в Пятёрку дня. Вернётся, как только кто-нибудь сыграет.
server-post-gone = Канала ежедневного поста больше нет. Выбери `daily_post:here` в другом.
server-post-closed = Не могу опубликовать: мне нельзя видеть этот канал или писать в нём. Разреши это.
server-post-no-member = Если меня нет в списке участников, приложение добавили без бота: пригласи меня заново по ссылке от владельца бота.
server-post-private-thread = Не могу опубликовать: это приватная ветка, и меня в ней нет. Упомяни меня там один раз.
server-post-voice = Не могу опубликовать: в голосовом канале или на трибуне мне нужно ещё право «Подключаться». Выдай его.
server-post-locked = Не могу опубликовать: эта ветка заблокирована. Разблокируй её.
server-post-filtered = Не могу опубликовать: AutoMod сервера блокирует сообщение. Проверь его правила.
server-post-refused = Не могу опубликовать: Discord отклонил сообщение. Причина — в журнале бота.
server-post-tries-again = Я пробую снова каждые полчаса или сразу, если выберешь `daily_post:here`.
server-post-deleted = Сегодняшний пост удалён. `daily_post:here` вернёт его.
server-post-needs-view = Чтобы писать здесь, мне нужно право «Просматривать канал», поэтому ничего не изменилось. Выдай его мне и повтори или выбери другой канал.
server-post-needs-send = Чтобы писать здесь, мне нужно право «Отправлять сообщения», поэтому ничего не изменилось. Выдай его мне и повтори или выбери другой канал.
server-post-needs-thread = Чтобы писать здесь, мне нужно право «Отправлять сообщения в ветках», поэтому ничего не изменилось. Выдай его мне и повтори или выбери другой канал.
server-not-manager = Для этого нужно право «Управлять сервером», поэтому ничего не изменилось.
server-not-installed = `/pigadmin` работает только на сервере, куда добавлен этот бот, поэтому ничего не изменилось.

## Commands

command-option-lucky = Твоё слово на удачу: оно подмешивается в броски
command-option-private = Играть так, чтобы партия была видна только тебе
command-option-whose = Чьи результаты (по умолчанию твои)
command-pig = «Свинья»: гонка до 100
command-pig-start = Начать партию с компьютером или снова показать своё табло
command-pig-start-level = Уровень игры компьютера (по умолчанию { pig-level-perfect })
command-pig-roll = Бросить кубик
command-pig-roll-to = Бросать, пока на кону не наберётся столько очков (от 2 до 100)
command-pig-hold = Забрать очки с кона в свой счёт и закончить ход
command-pig-quit = Сдаться в своей партии
command-pig-rules = Правила «Свиньи»
command-pig-stats = Победы и поражения, точность, самая вредная привычка и не только
command-pig-hint = Твой шанс на победу, если бросить и если забрать
command-pig-review = Точность, удача и ошибки в твоей последней дуэли или партии с компьютером
command-pig-challenge = Вызвать игрока на дуэль или открыть стол на 2–6 человек
command-pig-challenge-player = Кого вызвать (не указывай, чтобы открыть стол для всех)
command-pig-challenge-pace = Сколько партия ждёт игрока (по умолчанию quick)
command-pig-challenge-pace-quick = quick: две минуты на каждое действие
command-pig-challenge-pace-relaxed = relaxed: сутки на каждое действие, для друзей, которые бывают в сети в разное время
command-on-profile = Вызвать на дуэль в «Свинью»
command-pig-leaderboard = Десятка лучших на этом сервере
command-pig-leaderboard-by = Какой рейтинг показать
command-pig-leaderboard-by-wins = победы
command-pig-leaderboard-by-skill = мастерство
command-pig-leaderboard-by-daily = Пятёрка дня
command-pig-leaderboard-period = Какие результаты учитывать (за этот месяц, а пока его рейтинг пуст — за всё время)
command-pig-leaderboard-period-month = за этот месяц
command-pig-leaderboard-period-all = за всё время
command-pigadmin-remove = Убрать прежние результаты одного игрока из рейтингов сервера
command-pigadmin-remove-player = Чьи результаты убрать
command-pigadmin-reset = Убрать прежние результаты всех игроков из рейтингов сервера
command-dice = «Три кубика»: побеждает сильнейшая комбинация
command-dice-round = Сыграть раунд с компьютером
command-dice-stop = Закончить партию и подвести итог
command-dice-stats = Победы, ничьи и поражения в раундах, выпавшие комбинации
command-dice-rules = Правила «Трёх кубиков»
command-pigdice = Справка, честные кубики и твои данные
command-pigdice-help = Что умеет этот бот
command-pigdice-fair = Как проверить кубики
command-pigdice-export = Твои завершённые партии, ответы на Пятёрку дня и тренировка в файле JSON
command-pigdice-forget = Удалить все твои данные
command-pigadmin = Для управляющих сервером: настройки и рейтинги
command-pigadmin-settings = Показать или изменить настройки этого сервера
command-pigadmin-settings-messages = Сколько сообщений отправлять за партию
command-pigadmin-settings-language = Язык сообщений, которые видят все
command-pigadmin-settings-messages-default = default: по выбору владельца бота
command-pigadmin-settings-language-default = default: язык игрока, который начинает партию
command-pigadmin-settings-post = Одно беззвучное сообщение в день: как сервер справляется с Пятёркой дня
command-pigadmin-settings-post-here = here: публиковать в этом канале каждый день
command-pigadmin-settings-post-off = off: без ежедневного поста
command-pigadmin-settings-zone = Часовой пояс сервера или его город, например Europe/Berlin, Los Angeles, default
command-pigadmin-settings-hour = Час, когда выходят Пятёрка дня и её пост, от 0 до 23 (по умолчанию 0)

## Playing in a terminal

terminal-player = Игрок
terminal-how-to-answer = Отвечай: y/r — бросить, n/h — забрать, ? — подсказка.
terminal-roll-again = Бросаешь ещё? [y/n]
terminal-play-again = Сыграем ещё? [y/n]
terminal-yes-or-no = Ответь y или n.
terminal-end-of-input = Ввод закончился, и партия на этом завершается. Спасибо за игру!

## The party

party-invitation-title = **{ $host } зовёт всех на вечеринку: играем в «Свинью»!**
party-invitation-rules =
    Кубик один на всех: с каждым броском на кону всё больше, но выпадет 1 — и всё сгорит.
    Успей нажать **Забрать**, и очки твои. Раунд, в котором кто-то наберёт 100, — последний.
party-invitation-joined = Играют: { $players }
party-others = ещё { $count }
party-invitation-starts = Начало: { $time } или как только организатор нажмёт «Начать».
party-invitation-started = Вечеринка началась. Чтобы присоединиться, нажми «Забрать» на её табло.
party-called-off = Вечеринка отменена.
party-round-title = **Вечеринка, раунд { $round }** · { $players ->
    [one] { $players } игрок
    [few] { $players } игрока
    [many] { $players } игроков
   *[other] { $players } игроков
}
party-last-round-title = **Последний раунд!** У лидера { $points }
party-at-stake = На кону { $points }
party-bust = Ой, 1! { $points ->
    [one] Сгорело { $points } очко
    [few] Сгорело { $points } очка
    [many] Сгорело { $points } очков
   *[other] Сгорело { $points } очков
}
party-everyone-held = Все забрали очки
party-the-rest-are-away = Остальные отошли
party-only-the-absent = { $players }: на месте? Жми «Остаться», иначе раунд закончится.
party-still-in = Ещё рискуют: { $players }
party-caught = Не успели забрать: { $players }
party-next-roll = Новый бросок: { $time }
party-next-round = Новый раунд: { $time }
party-pace = Бросок раз в { $seconds } с
party-round-ends = Конец раунда: { $time }
party-result-follows = Это был последний раунд…
party-paused = Пауза. Нажми любую кнопку.
party-held = Забрали: { $players }
party-nobody-held = Очки никто не забрал.
party-score-still-in = { $points } { $player }, рискует
party-score-needs = { $points } { $player }, нужно { $needed }
party-score-has-enough = { $points } { $player }, может обойти
party-over-title = **Вечеринка окончена!** { $players ->
    [one] { $players } участник
    [few] { $players } участника
    [many] { $players } участников
   *[other] { $players } участников
}
party-ended-unattended = Пять раундов подряд никто не забирал очки, так что победителя нет.
party-ended-too-long = За 40 раундов никто не набрал 100, так что победителя нет.
party-ended-waiting = Пауза затянулась на 15 минут, так что победителя нет.
party-ended-by-a-manager = Её остановил админ, так что победителя нет.
party-boldest-hold = Самый смелый ход: +{ $points }, { $players }
party-comeback = Рывок: { $player }, после раунда { $round } отставание было { $gap }
party-button-my-score = Мой счёт
party-button-stay-in = Остаться
party-button-standings = Таблица

## The party: what one player is told

party-joined = Ты в игре! Следи за табло и жми «Забрать», пока не выпала 1.
party-already-joined = Ты уже на этой вечеринке.
party-banked = **+{ $points }!** Теперь у тебя { $score }.
party-best-shown = На последнем броске лучший счёт был { $best }.
party-you-need = Чтобы обойти { $best }, на кону нужно { $needed }.
party-already-held = Очки за тот раунд уже у тебя: +{ $points }.
party-too-late = Поздно: раунд закончился раньше, чем дошло твоё «Забрать», так что очков за него нет.
party-too-late-to-stay = Тот раунд закончился, но следующие тебя подождут.
party-my-score = У тебя **{ $score }** и { $place }-е место из { $players }.
party-my-score-alone = У тебя **{ $score }**.
party-standings-title = **Таблица** · игроков: { $players }
party-my-score-final = Твой итог — **{ $score }** и { $place }-е место из { $players }.
party-you-are-in = Ты ещё рискуешь: на кону { $points }.
party-you-have-held = Очки уже у тебя, так что до конца раунда отдыхай.
party-not-playing = Ты пока не играешь. Нажми «Забрать» на табло — и вступишь в игру с нуля.
party-not-joined = Ты пока не играешь. Нажми «Играть».
party-did-not-play = Эта вечеринка прошла без тебя. Устроить новую — `/pig party`.
party-already-started = Вечеринка уже идёт. Чтобы присоединиться, нажми «Забрать» на её табло.
party-not-host = Начать вечеринку раньше или отменить её может только организатор или админ. Она начнётся сама.
party-options-ignored = В этом канале уже есть вечеринка, поэтому твои параметры не учтены.
party-played-on-its-board = Здесь ты играешь на вечеринке, так что жми её кнопки. `/pig party` покажет их снова.
party-stopped = Вечеринка остановлена, победителя нет.
party-none-here = В этом канале нет вечеринки, поэтому ничего не изменилось.
party-full = Мест нет: на этой вечеринке уже 1000 игроков. Устрой ещё одну в другом канале: `/pig party`.
party-is-over = Эта вечеринка окончена. Устроить новую — `/pig party`.
party-pace-out-of-range = В `seconds` нужно число от 3 до 10, поэтому вечеринка не началась. Попробуй `/pig party` ещё раз.
party-notice-out-of-range = В `minutes` нужно число от 1 до 10, поэтому вечеринка не началась. Попробуй `/pig party` ещё раз.
party-nobody-here = В этой личной переписке больше некому присоединиться. Устрой вечеринку на сервере или сыграй здесь с компьютером.
party-replies-private = Здесь мои ответы видишь только ты, так что вечеринку больше никто не увидит. Тебе нужно право «Использовать внешние приложения», или же бота должны добавить на сервер. С компьютером сыграть можно и так.
party-rules = **Вечеринка**
    - Кубик один на всех. Раунд начинается с трёх бросков, и их сумма идёт на кон.
    - Каждые несколько секунд я бросаю ещё раз. Выпало от 2 до 6 — эти очки тоже идут на кон.
    - Жми **Забрать**, чтобы прибавить очки на кону к своему счёту. После этого до конца раунда ты отдыхаешь.
    - Выпала 1 — раунд окончен, и те, кто не успел забрать очки, получают за него 0.
    - Раунд, в котором кто-то наберёт 100, — последний. Побеждает наибольший счёт, а при равном счёте игроки делят место.
    - Присоединиться можно в любой момент: просто нажми «Забрать».
    - Кто забрал очки — секрет до следующего броска.
    - Раунд не ждёт тех, кто ничего не нажимал ни в нём, ни в двух предыдущих.
    - Чтобы обойти толпу, рисковать нужно дольше, чем в дуэли: кому-нибудь да повезёт.

## The party elsewhere

help-party = **Вечеринка** — «Свинья» сразу для всего канала, с одним кубиком и одной кнопкой: `/pig party`.
party-button-rules-elsewhere = Правила вечеринки
stats-pig-parties = - На вечеринках: { $played ->
    [one] { $played } игра
    [few] { $played } игры
    [many] { $played } игр
   *[other] { $played } игр
}, { $won ->
    [one] { $won } победа
    [few] { $won } победы
    [many] { $won } побед
   *[other] { $won } побед
}
stats-party-title-month = **Больше всего обыгранных соперников на вечеринках за этот месяц**
stats-party-title-all = **Больше всего обыгранных соперников на вечеринках за всё время**
stats-party-rule = Учитываются вечеринки на этом сервере, где был победитель. На каждой ты обыгрываешь всех, чей счёт больше нуля, но меньше твоего.
stats-party-entry = №{ $rank } { $player }: { $beaten ->
    [one] обыгран { $beaten } соперник
    [few] обыграно { $beaten } соперника
    [many] обыграно { $beaten } соперников
   *[other] обыграно { $beaten } соперников
}
stats-needs-party = { $player } попадёт в рейтинг, когда обыграет 1 соперника на вечеринке здесь: `/pig party`.
account-export-parties = В экспорте есть { $parties ->
    [one] { $parties } вечеринка
    [few] { $parties } вечеринки
    [many] { $parties } вечеринок
   *[other] { $parties } вечеринок
} с твоим участием.
command-pig-party = Вечеринка: «Свинья» сразу для всего канала. Один кубик, одна кнопка
command-pig-party-seconds = Сколько секунд между бросками, от 3 до 10 (по умолчанию 6)
command-pig-party-minutes = Через сколько минут начнётся сама, от 1 до 10 (по умолчанию 1)
command-pigadmin-stop = Остановить вечеринку в этом канале, без победителя
command-pig-leaderboard-by-party = вечеринки

## pigdice try

page-about = Это страница самого pigdice, а не Discord. Настоящий бот работает на этом компьютере и после остановки ничего не сохраняет.
page-hosting = Чтобы добавить его на настоящий сервер, запусти `pigdice` и получи токен бота по подсказкам.
page-add-guests = Позвать гостей
page-skip-day = День вперёд
page-guest = Гость { $number }
page-guests-came = Пришли { $guests } виртуальных гостей. Они ходят на вечеринки, принимают вызовы и решают пятёрку дня.
page-member = Ты —
page-manager = { $player } (админ)
page-name = Имя
page-language = Язык
page-private = Это видишь только ты
page-commands = Введи /, чтобы увидеть команды
page-send = Отправить
page-stopped = pigdice остановлен. Чтобы сыграть снова, запусти `pigdice try` и открой показанный адрес.

night-title = **Игровой вечер!**
night-starts = Вечеринка начнётся в { $hour }, { $time }.
night-nobody-came = Игровой вечер прошёл: в этот раз никто не присоединился.
night-off = - Игровой вечер: выключен. Назначить: `/pigadmin night`.
night-on = - Игровой вечер: { $days } в { $time }, в канале { $channel }
night-days = { $days ->
    [monday] по понедельникам
    [tuesday] по вторникам
    [wednesday] по средам
    [thursday] по четвергам
    [friday] по пятницам
    [saturday] по субботам
    [sunday] по воскресеньям
   *[daily] каждый день
}
night-next = Ближайший: { $time }
night-resting = Он на паузе: четыре раза подряд никто не пришёл. Вернётся, как только здесь пройдёт вечеринка.
night-resting-refused = Он на паузе: не удалось отправить приглашение. Когда исправишь это, снова используй `/pigadmin night`.
night-pings = В приглашении упоминается { $role }.
night-invitation-comes = Приглашение появится за пять минут до начала.
night-is-in-utc = Это время по UTC. Чтобы считать по своему, задай `timezone` в `/pigadmin settings`.
night-channel-gone = Этого канала больше нет. Используй `/pigadmin night` в другом.
night-unreadable-time = Не понимаю это время, поэтому ничего не изменилось. Напиши его как `20:00` или `8:30pm`.
night-not-everyone = Я не упоминаю всех сразу, поэтому ничего не изменилось. Выбери роль для тех, кто хочет играть.
night-role-closed = Упоминать эту роль должны мочь и ты, и я, поэтому ничего не изменилось. В её настройках разреши упоминать её всем.
help-night = `/pigadmin night` устраивает вечеринку в заданное время и может упомянуть роль.
command-pigadmin-night = Устраивать вечеринку в этом канале в заданное время
command-pigadmin-night-day = По каким дням
command-pigadmin-night-day-off = off: без игрового вечера
command-pigadmin-night-time = Время по поясу сервера, например 19:30 (по умолчанию 20:00)
command-pigadmin-night-ping = Роль, которую упомянет приглашение
