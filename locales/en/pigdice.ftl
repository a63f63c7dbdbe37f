### All that players read, in English. The syntax is Fluent's: https://projectfluent.org
###
### Text between two pairs of stars is bold in Discord, and plain in a terminal.
### Commands in `backticks` are never translated. Keep the backticks: they make a command clickable.
### $player and $host are names. $mention, $channel and $time are drawn by Discord; a $time
### reads "in 2 minutes" and later "5 minutes ago", so its sentence must suit both.
### A button's label holds 80 characters, and a command's description 100.

## Numbers and lists

number-decimal = { $whole }.{ $fraction }
number-percent = { $number }%
number-under = under { $percent }
number-over = over { $percent }
# "Ann, Bob and Cy": list-last adds the last item, and list-next each one before it.
list-next = { $list }, { $item }
list-last = { $list } and { $item }
# Adds a sentence to a paragraph, with a space only where the language has one.
sentence-next = { $text } { $sentence }

## Names

# Tells apart players who have the same name. $number is 1, 2 and so on.
name-numbered = { $player } ({ $number })
# For a person who is called "Computer" or "Someone", so that they are not taken for those.
name-of-a-person = { $player } (player)

## Seeds. A game's dice follow from a secret number, its seed, and a word or number, its salt. The
## "dice code" is a hash of the seed, shown before play to prove that the seed is never changed.
## $commitment and $seed are long rows of hexadecimal digits.

seed-commitment = Dice code: { $commitment }
# That of the player's next game.
seed-next = Next dice code: { $commitment }
seed-revealed = Seed: { $seed } · salt: { $salt }
# Under the result of a game or party whose seed may have become known.
seed-restored = This game counts for no leaderboard, since the bot was restored from a backup while it ran.

## Any request

request-repeated = That command was already done. `/pig start` shows your board, and `/dice stats` your game of Three Dice.
# Stands for a moment, until the real answer takes its place.
request-answer-follows = The answer follows.
request-files-refused = Discord did not accept the file here. Try again in another channel, or ask a moderator to let me attach files.
request-not-yours = That is someone else's game. Start one of your own?
request-gone = That game no longer exists. Start a new one?
# A lucky word is a word of the player's own that is mixed into the dice. $longest is 32.
request-bad-lucky-word = A lucky word is 1 to { $longest } characters on one line. Try another.
request-unknown-button = I do not know that button, so nothing changed. `/pigdice help` lists what you can do.
request-unknown-command = I do not know that command or option, so nothing changed. `/pigdice help` lists what you can do.
request-unreadable = I could not read that request, so nothing changed. Please try again.
request-flooding = Please slow down. Nothing changed this time; try again in a moment.
request-still-exporting = Your earlier export is still on its way. Please wait for it.
request-busy = I am busy right now, and nothing changed. Try again in a moment.
request-not-made = I cannot use my database right now, so that move was not made and nothing changed. Try again in a moment.
request-partly-forgotten = The database failed while I was deleting, so some of your data may be left. Use `/pigdice forget` again in a moment.
request-unconfirmed = Something went wrong, and I cannot tell if that move was made. Your game is safe. Look at it before you repeat a command: press a button on its board, or use `/pig start` or `/dice stats`.

## Help

help-title = **Two dice games. Press a button to play.**
help-pig = **Pig** is a race to 100: roll as often as you like, but roll a 1 and your turn scores 0.
    - Play the computer with `/pig start`, or your friends with `/pig challenge`.
    - Move with the buttons, or with `/pig roll` and `/pig hold`. `/pig quit` gives up.
    - `/pig hint` shows your chance to win, and `/pig review` shows how well you played.
    - Also `/pig rules`, `/pig stats` and `/pig leaderboard`.
help-daily = **The daily five** are new each day: roll or hold? `/pig daily` asks them, and explains each answer.
help-training = **Training** lets you practise your own mistakes: `/pig train`.
help-three-dice = **Three Dice** is pure luck: your three dice against the computer's.
    - `/dice round` plays a round, and `/dice stop` ends the game. Also `/dice rules` and `/dice stats`.
help-account = **Your dice and data**
    - `/pigdice fair` shows how to check every roll.
    - `/pigdice export` gives you your games, and `/pigdice forget` deletes them.
help-privacy = Privacy policy: { $link }
help-server = **For server managers:** `/pigadmin settings` turns on a daily post with the server's results, and sets the time zone, the language and how many messages a game posts.
help-button-pig = Pig
# Opens a duel or a table, which anyone may join.
help-button-table = Play friends
help-button-three-dice = Three Dice

## Pig: names and buttons

pig-computer = Computer
# In the seat of a player who has deleted their data.
pig-forgotten-player = Someone
# How well the computer plays. One of these is the $level of other messages.
pig-level-easy = easy
pig-level-steady = steady
pig-level-perfect = perfect
# Roll, Hold +18 and Roll to 15 share a row on a phone, so keep them short.
pig-button-roll = Roll
# Rolls again and again, until 15 points are at stake.
pig-button-roll-to = Roll to 15
# Ends the turn, and keeps its points. The next begins with the same word.
pig-button-hold = Hold
pig-button-hold-points = Hold +{ $points }
# Ends the turn of a player who is away.
pig-button-skip = Skip
pig-button-hint = Hint
pig-button-rules = Rules
pig-button-review = Review
pig-button-play-again = Play again
pig-button-give-up = Give up
pig-button-keep-playing = Keep playing

## Pig: the rules. Roll, Hold, Roll to 15 and Skip are the buttons of those names. A round is one
## turn for each player. A table is a game between people.

pig-rules-turn =
    - Roll a die as often as you like. Each 2 to 6 adds to your points at stake.
    - A 1 is a bust: you lose the points at stake, and your turn ends.
    - Hold to add them to your score and end your turn. You must roll once first.
pig-rules-solo =
    - The target is 100, and the round is always finished. The computer goes first, so if it reaches 100 you get one more turn; if you reach 100 first, it gets none.
    - The higher score wins. If you are tied at 100 or more, you each take another turn.
pig-rules-roll-to = - Roll to 15 rolls for you until 15 points are at stake. It stops early at a 1, or when holding would win or reach 100. It never holds.
pig-rules-table =
    - The round is always finished, and the highest score of 100 or more wins. If several share it, only they play on.
    - If you do not move for two minutes, the others can Skip your turn. Your points at stake go to your score. Skipped twice in a row, you are out.
    - Whoever gives up has lost. If only one player is left, that player wins. After an hour with no move, the game ends with no winner.
    - With `pace:relaxed`, Skip opens after a day, and the game ends after a week with no move.
pig-rules-levels =
    - { pig-level-easy } holds with 10 points at stake and { pig-level-steady } with 20, or as soon as that reaches 100.
    - { pig-level-perfect } always makes the move with the best chance to win. No level can see the dice to come.
pig-rules-title = **Pig to 100**
pig-rules-levels-title = **The computer's levels**
pig-rules-table-title = **With 2 to 6 people**
# On a player's very first board, which must stay short.
pig-rules-welcome = Roll to collect points, and Hold to keep them, usually at about 20. Roll a 1 and your turn scores 0. Reach 100 and finish ahead to win.
# On the first board of each later game.
pig-rules-reminder = Roll to collect points, Hold to keep them. Roll a 1 and your turn scores 0.

## Pig: the board. $dice is a row of dice, and $points and $gap are numbers of points. $player may
## be the computer, or a person of any gender. Boards are read on phones, so keep them short.

pig-title-solo = **Pig to 100: { $player } vs the computer ({ $level })**
# $players is a list of names, in the order in which they play.
pig-title-table = **Pig to 100: { $players }, in that order**
pig-turn-held = { $player } rolled { $dice } and holds: +{ $points }
# The last die was a 1, which is called a bust.
pig-turn-bust = { $player } rolled { $dice }: bust, no points
pig-turn-skipped = { $player } was skipped.
pig-turn-rolled-and-skipped = { $player } rolled { $dice } and was skipped: +{ $points }
pig-turn-gave-up = { $player } gave up.
pig-turn-rolled-and-gave-up = { $player } rolled { $dice } and gave up.
# At a table, after a second skip.
pig-turn-out = { $player } ran out of time, and is out of the game.
pig-turn-rolled-and-out = { $player } rolled { $dice }, ran out of time, and is out of the game.
pig-turn-unfinished = { $player } rolled { $dice }, and the game ended there.
# One roll of the computer, where each is a message of its own.
pig-single-roll = { pig-computer } rolled { $dice } against { $player }
# Why the computer took a risk.
pig-risk-past-target = It kept rolling after 100, to be harder to catch on the last turn.
pig-risk-behind = It kept rolling after 20 because it was behind.
pig-risk-near-finish = It kept rolling after 20 because it was close to 100.
# These seven each follow a bar that shows the score, so $points comes first.
pig-score = { $points } { $player }
pig-score-ahead = { $points } { $player }, { $gap } ahead
pig-score-behind = { $points } { $player }, { $gap } behind
pig-score-quit = { $points } { $player } (gave up)
pig-score-late = { $points } { $player } (ran out of time)
# Their turn comes after this one.
pig-score-next = { $points } { $player } (next)
# Others are tied at the top, and play on without this player.
pig-score-out = { $points } { $player } (out)
# $goal is one of the two sentences that follow.
pig-last-turn = **Last turn:** { $goal }
pig-tie-break = **Extra round after a tie:** { $goal }
# $gap points would tie with the leader, and $points is one more.
pig-goal-win = { $gap ->
    [0] { $player } needs 1 point or more to win.
   *[other] { $player } needs { $points } to win, or { $gap } to tie.
}
pig-goal-lead = { $gap ->
    [0] { $player } needs 1 point or more to take the lead.
   *[other] { $player } needs { $points } to take the lead, or { $gap } to tie.
}
# $points are won by holding, and lost by rolling a 1. $holding is one of the six that follow.
pig-turn-so-far = { $player } rolled { $dice }: { $points } at stake. { $holding }
pig-holding-wins = **Holding wins the game.**
pig-holding-ties = **Holding makes it a tie, and the game goes on.**
pig-holding-loses = **Holding loses the game.**
pig-holding-ahead = Holding puts { $player } { $gap } ahead.
pig-holding-behind = Holding leaves { $player } { $gap } behind.
pig-holding-equal = Holding ties { $player } for the lead.
pig-your-turn = { $mention }, it is your turn.
# Nothing happens at that time by itself: it is only from then on that others may press Skip.
pig-skip-opens = The game waits for this turn. Earliest time for others to Skip it: { $time }.
pig-second-skip-opens = { pig-skip-opens } A second skip puts this player out.

## Pig: results. $own is the player's score, $theirs the computer's, and $gap the difference.

pig-result-won = **{ $player } won by { $gap } ({ $own } to { $theirs })!**
pig-result-lost = **{ $player } lost to the computer by { $gap } ({ $own } to { $theirs }).**
pig-result-gave-up = **{ $player } gave up and lost the game** ({ $player } { $own }, computer { $theirs }).
pig-result-table-won = **{ $player } won by { $gap }!**
pig-result-last-one-in = **{ $player } won, as the last one in the game.**
pig-result-too-long = This game reached 10,000 turns, so it has ended. Nobody who was still playing wins or loses.
pig-result-lapsed = This game ended after an hour with no move. Nobody who was still playing wins or loses.
pig-result-lapsed-relaxed = This game ended after a week with no move. Nobody who was still playing wins or loses.
# Under a result against the computer. Accuracy is a score for how well someone played, from 0 to
# 100. It is no percentage. $band is one of the six words that follow, from best to worst.
pig-result-accuracy = Accuracy { $accuracy }: { $band }
pig-band-flawless = flawless
pig-band-excellent = excellent
pig-band-good = good
pig-band-fair = fair
pig-band-shaky = shaky
pig-band-rough = rough
# At most one of these six follows a result.
pig-news-first-win = A first win against the { $level } computer!
# $chance is a percentage: the winner's lowest chance to win.
pig-news-comeback = A comeback: the chance to win was down to { $chance }.
# Also after a loss.
pig-news-flawless = Every move that { $player } made was the best one.
# $wins is 3 or more.
pig-news-run = { $wins ->
    [one] That is { $wins } win in a row against the computer.
   *[other] That is { $wins } wins in a row against the computer.
}
# $points is 30 or more. Also after a loss.
pig-news-best-turn = { $points ->
    [one] { $points } point in one turn: { $player } has never scored more.
   *[other] { $points } points in one turn: { $player } has never scored more.
}
# After a game of two people. $player has won $wins of their games, and $other has won $losses.
pig-news-duels = Wins against each other: { $player } { $wins }, { $other } { $losses }.

## Pig: giving up, and moves that are refused

# $own and $theirs are scores.
pig-quit-solo = Give up your game against the computer ({ $level })? You have { $own }, and it has { $theirs }. It counts as a loss.
# $players is a list of names, with the asker among them.
pig-quit-table = Give up your game at the table of { $players } in { $channel }? It counts as a loss.
pig-quit-table-here = Give up your game at the table of { $players }? It counts as a loss.
pig-gave-up = You gave up.
pig-gave-up-elsewhere = You gave up. The others in { $channel } will see it when they next press a button.
pig-kept-playing = Nothing has changed. Play on!
pig-options-unused = You already have a game running, so it goes on as it was and your options were not used. `/pig quit` ends it.
pig-no-game = You have no game of Pig running here. Start one?
# That game's result follows.
pig-no-game-but-last = You have no game of Pig running here. Your last one:
pig-nothing-to-hold = There is nothing to hold yet. Roll first.
# `to` is the name of an option.
pig-goal-out-of-range = `to` must be a number from 2 to 100, so nothing was rolled. Try `/pig roll` again.
pig-already-over = That game is already over. `/pig start` begins another.

## Pig: hints. $roll and $hold are chances to win.

# $own is the player's score, $theirs the opponent's, and $points are at stake.
pig-hint-first-roll = **Roll.** You have { $own } and your opponent has { $theirs }. Your chance to win is:
    - after Roll: { $roll }
    - after Hold: not allowed before the first roll
pig-hint-roll = **Roll is better.** { pig-hint-chances }
pig-hint-hold = **Hold is better.** { pig-hint-chances }
pig-hint-chances = You have { $own } with { $points } more at stake, and your opponent has { $theirs }. Your chance to win is:
    - after Roll: { $roll }
    - after Hold: { $hold }
pig-hint-free = This hint is free, because you have no choice yet.
# $share is 7%: a share of the accuracy, not points of it.
pig-hint-cost = This hint counts as one percentage point of winning chance thrown away, which takes about { $share } off your accuracy in this game. Asking again before you move costs nothing more.
pig-hint-weaker-opponent = These chances assume a perfect opponent, so yours are better.

## Pig: reviews. They speak to the player. $own is the player's score and $theirs the opponent's.
## $opponent is the name of a person. $turn is the number of a turn, from 1.
## $points is a turn total. "Winning chance" is the chance to win the game.

# Accuracy is a score for how well someone played, from 0 to 100. It is no percentage.
pig-review-accuracy = **Accuracy { $accuracy }** in this game.
pig-review-accuracy-with-hints = { $hints ->
    [one] **Accuracy { $accuracy }** in this game, with { $hints } hint.
   *[other] **Accuracy { $accuracy }** in this game, with { $hints } hints.
}
pig-review-won = You beat the computer ({ $level }), { $own } to { $theirs }.
pig-review-lost = You lost to the computer ({ $level }), { $own } to { $theirs }.
pig-review-won-duel = You beat { $opponent }, { $own } to { $theirs }.
pig-review-lost-duel = You lost to { $opponent }, { $own } to { $theirs }.
pig-review-lapsed = The game ended with no winner. You had { $own } and { $opponent } had { $theirs }.
pig-review-won-by-forfeit = You won because { $opponent } gave up.
pig-review-won-on-time = You won because { $opponent } ran out of time.
pig-review-lost-on-time = You ran out of time, so { $opponent } won.
# In these three, $face is a number from 1 to 6.
pig-review-own-roll = In turn { $turn }, you rolled a { $face } with { $points } at stake.
pig-review-their-roll = In turn { $turn }, { $opponent } rolled a { $face } with { $points } at stake.
pig-review-computers-roll = In turn { $turn }, the computer rolled a { $face } with { $points } at stake.
# The last turn is left out, since it settles every game. $what is one of the three sentences above,
# and $before and $after are percentages.
pig-review-key-roll = **Biggest swing before the last turn:** { $what } Your chance to win went from { $before } to { $after }.
# The scores at the time of a move.
pig-review-scores = You had { $own } and { $opponent } had { $theirs }.
pig-review-scores-computer = You had { $own } and the computer had { $theirs }.
# The scores follow, and then one of the next two. The usual rule is to hold at 20, and here the
# player was right to break it. $percent is a percentage.
pig-review-best-move = **Your best move** was in turn { $turn }.
pig-review-best-roll = You rolled on with { $points } at stake, which gave you { $percent } more winning chance than holding.
pig-review-best-hold = You held early, with { $points } at stake, which gave you { $percent } more winning chance than rolling.
pig-review-flawless = **Every move you made was the best one.**
pig-review-nothing-costly = **None of your turns cost much.**
pig-review-costliest = **Your costliest turns**
# An entry of that list opens with one of these four. $percent is a percentage.
# As in chess, an inaccuracy is a small error, a mistake a bigger one, and a blunder the biggest.
pig-slip-inaccuracy = **Turn { $turn }** cost { $percent } of winning chance, an inaccuracy.
pig-slip-mistake = **Turn { $turn }** cost { $percent } of winning chance, a mistake.
pig-slip-blunder = **Turn { $turn }** cost { $percent } of winning chance, a blunder.
# $moves is 2 or more.
pig-slip-several = **Turn { $turn }** cost { $percent } of winning chance, in { $moves } moves. This was the worst:
# The entry goes on with the scores and one of these three, and then says why the other move was better.
pig-slip-rolled = You rolled with { $points } at stake, but Hold was better.
pig-slip-held = You held with { $points } at stake, but Roll was better.
pig-slip-gave-up = You gave up, though you could still win.
# Heads a list of some of the five that follow. $opening is a percentage, and $change one with + or -.
pig-review-causes = **Your chance to win began at { $opening }**, and was moved by:
pig-cause-dice = the dice: { $change }
pig-cause-own = your mistakes: { $change }
pig-cause-opponent = { $opponent }'s mistakes: { $change }
pig-cause-computer = the computer's mistakes: { $change }
# Either player's.
pig-cause-clock = running out of time: { $change }
# These explain the picture below them. Keep the coloured marks.
pig-chart-legend = The chart shows your chance to win, by turn.
pig-chart-red-roll = The biggest swing is red.
pig-chart-green-roll = The biggest swing is green.
pig-chart-dots = Your moves: 🟡 inaccuracy, 🟠 mistake, 🔴 blunder.
# A screen reader speaks these two in place of the picture. All but $moves are percentages.
pig-chart = Line chart of your chance to win. It starts at { $opening }, ranges from { $lowest } to { $highest }, and ends at { $end }.
pig-chart-marks = { $moves ->
    [one] It marks { $moves } costly move of yours.
   *[other] It marks { $moves } costly moves of yours.
}

## Pig against the computer

solo-button-start = Start
solo-nothing-to-review = There is nothing to review until you finish a game against the computer, or a duel.

## Tables: invitations

table-title-duel = **{ $host } challenges { $player } to Pig**
table-title-open = **{ $host } opens a table of Pig for 2 to 6**
table-relaxed = Relaxed pace: take up to a day for each move.
table-invite-duel = { $mention }, will you play? Time limit: { $time }.
# A ping is Discord's notification of a mention.
table-no-ping = Sent without a ping: in any 15 minutes, a player can ping three people, once each.
table-invite-open = Seated: { $players }. The host can start when there are two. After two minutes, anyone seated can. Time limit: { $time }.
# $players played the table before. No seat is kept for them.
table-rematch = Another game for { $players }? Press Join to play. Other people can join too.
table-started = The game has started.
table-declined = { $player } declined.
table-withdrawn = { $host } withdrew the invitation.
table-invitation-lapsed = The time for this invitation is over. `/pig challenge` opens a new one.
table-left = You left that table, and are free to join another.
table-button-accept = Accept
table-button-decline = Decline
table-button-join = Join
table-button-leave = Leave
table-button-start = Start
table-button-withdraw = Withdraw
table-button-party = Start a party

## Tables: refusals

table-not-yours = That button is for other players. Start a game of your own against the computer, or `/pig challenge` someone.
table-gone = That invitation has closed. `/pig challenge` opens a new one, or you can start a game against the computer.
table-turn-of = It is { $player }'s turn, not yours. Wait for it to end, or press Skip if they have been away too long.
table-not-your-turn = It is not your turn. Wait for this turn to end.
table-no-longer-playing = You have left that game. Start one of your own?
table-skip-too-early = It is too early to skip this turn. Earliest time: { $time }.
table-skip-self = It is your own turn: Roll or Hold. Skip is for the others, if you are away.
table-no-hint = Hints are only for games against the computer. A duel can be reviewed once it is over.
table-elsewhere = Your table is in { $channel }, so make your move there. Or start a game against the computer here.
# Follows pig-result-lapsed.
table-move-not-made = No move was made. Your next one goes to your game against the computer.
table-not-started = Your table has not started yet. It starts from the buttons on its invitation.
table-challenge-self = You cannot challenge yourself. Pick someone else, or play the computer.
table-challenge-bot = Bots cannot take a seat. Pick a person, or play the computer.
# `pace` is the name of an option, and `quick` and `relaxed` are its choices.
table-unknown-pace = `pace` must be `quick` or `relaxed`, so nobody was invited. Try `/pig challenge` again.
table-nobody-to-challenge = Nobody else can join in this DM. Challenge people in a server, or play the computer here.
# "Use External Apps" is Discord's name for a permission. Use the name that Discord shows in your language.
table-replies-private = Only you can see my replies here, so other players would not see the table. You need the Use External Apps permission, or the server must add this bot. You can still play the computer.
table-already-joined = You are already seated at this table.
table-already-started = That table has already started. `/pig challenge` opens another, or you can play the computer.
table-full = That table is full. A party has room for the whole channel: start one with `/pig party`?
table-only-host-starts = For the first two minutes, only the host can start this table. End of the wait: { $time }.
table-not-joined = You are not seated at this table. Join it first.
table-not-host = Only the player who made this invitation can withdraw it.
table-own-challenge = That is your own challenge. Wait for an answer, or withdraw it.
table-too-few = A table needs at least two players. Wait for someone to join.
table-already-playing = You are already playing at a table in { $channel }. There `/pig challenge` shows its board, and `/pig quit` leaves it.
table-already-playing-here = You are already playing at a table here. Finish that game, or leave it with `/pig quit`.
table-seated-elsewhere = { $player } is at another table, and could not accept. Try again later, or play the computer meanwhile.
table-already-waiting = You are seated at a table that has not started yet. Leave it?

## Three Dice. A game is all the rounds that one player plays before they stop. A hand is three
## dice. Triple, Straight, Pair and Junk (a hand with nothing in it) are the names of hands.

three-dice-rules = **Three Dice**
    You and the computer each roll three dice with the faces 2, 3, 5 and 7. The better hand wins. From best to worst:
    - Triple: three of the same. The higher wins.
    - Straight: 3-5-7 beats 2-3-5, in any order.
    - Pair: the higher pair wins, then the higher third die.
    - Junk: 2-3-7 or 2-5-7. Any Junk ties any Junk.
    Equal hands tie. Play as many rounds as you like, then stop for a summary.
three-dice-rules-short = **Three Dice.** A Triple beats a Straight, which beats a Pair, which beats Junk.
three-dice-computer = Computer
# $face is 2, 3, 5 or 7.
three-dice-triple = Triple of { $face }s
# 2-3-5, and then 3-5-7.
three-dice-low-straight = Low Straight
three-dice-high-straight = High Straight
three-dice-pair = Pair of { $face }s
three-dice-junk = Junk
# Numbers of rounds, for the player.
three-dice-score = { $won } won, { $tied } tied, { $lost } lost
# $reason is one of the twelve that follow.
three-dice-result =
    { $result ->
        [win] **{ $player } wins:** { $reason }.
        [loss] **{ $player } loses:** { $reason }.
       *[tie] **{ $player } ties:** { $reason }.
    }
    Round { $round }: { three-dice-score }.
three-dice-junk-ties = Junk ties Junk
three-dice-equal = the hands are equal
three-dice-higher-triple = the higher Triple decides
three-dice-triple-over-straight = a Triple beats a Straight
three-dice-triple-over-pair = a Triple beats a Pair
three-dice-triple-over-junk = a Triple beats Junk
three-dice-higher-straight = the higher Straight decides
three-dice-straight-over-pair = a Straight beats a Pair
three-dice-straight-over-junk = a Straight beats Junk
three-dice-higher-pair = the higher Pair decides
three-dice-higher-odd-die = the same Pair, so the higher third die decides
three-dice-pair-over-junk = a Pair beats Junk
# $theirs and $own are dice, as in 2-5-7.
three-dice-round-before = { $result ->
    [win] The round before was a win: the computer's { $theirs } against { $own }.
    [loss] The round before was a loss: the computer's { $theirs } against { $own }.
   *[tie] The round before was a tie: the computer's { $theirs } against { $own }.
}
three-dice-summary = { $rounds ->
    [one] **{ $player } played { $rounds } round: { three-dice-score }.**
   *[other] **{ $player } played { $rounds } rounds: { three-dice-score }.**
}
# $summary is the sentence above.
three-dice-at-limit = { $summary } A game cannot have more rounds than that.
three-dice-lucky-unused = Your game had already started, so the lucky word was not used. `/dice stop` ends it.
three-dice-private-unused = Only this round was private, because your game had already started in public. `/dice stop` ends it.
three-dice-no-sitting = You have no game of Three Dice running here. Start one?
# That game's summary follows.
three-dice-no-sitting-but-last = You have no game of Three Dice running here. Your last one:
three-dice-button-start = Start
three-dice-button-new-sitting = New game
# Plays the next round.
three-dice-button-play-again = Play again
three-dice-button-stop = Stop

## Why a move is the better one: one sentence, after a question and in a review, so it is in the
## present tense. Every argument is a number of points. "At stake" is the turn total. "At this
## score" means the two players' banked scores. Keep each claim exactly as strong as it is here.

why-nothing-at-stake = Before the first roll of a turn nothing is at stake, so there is no reason to stop.
why-holding-wins = When holding wins the game, another roll can only put that win at risk.
# $needed is 2 or more.
why-holding-loses = On the last turn, holding while you are behind loses for certain, so roll for the { $needed } more that you need.
why-holding-ties = Holding only ties the game, but one more roll wins it five times out of six.
why-lead-too-small = Your opponent still gets a last turn, and a lead of { $lead } is too easy to pass: keep rolling until you have { $until } at stake.
why-lead-big-enough = Holding leaves your opponent one last turn to pass a lead of { $lead }, and a bigger lead is not worth the risk of a 1.
why-target-in-reach = When you need only { $needed } more to reach 100, try to get there in this turn.
why-opponent-near-target = When your opponent needs only { $needed } more to reach 100, you have few turns left, so try to reach 100 in this one.
why-far-behind = When you are { $gap } behind, you need bigger turns than the usual 20: at this score, keep rolling until you have { $until } at stake.
why-little-at-stake = With less than 20 at stake, a roll wins more points on average than it loses: at this score, keep rolling until you have { $until } at stake.
why-twenty-is-too-early = Holding at 20 is only a rough rule, and at this score it is too early: keep rolling until you have { $until } at stake.
why-lead-to-protect = Holding puts you { $lead } ahead, and a lead is worth protecting: at this score, { $enough } at stake is enough to hold.
why-too-much-behind = Even when you are { $gap } behind, a big turn is too much to lose to a 1: at this score, { $enough } at stake is enough to hold.
why-too-much-at-stake = With more than 20 at stake, a roll loses more points on average than it wins: at this score, { $enough } at stake is enough to hold.

## Questions, in the daily five and in training. $own and $theirs are banked scores, $points is the
## turn total, and $held is $own plus $points.

question-position = Your score is **{ $own }**, and your opponent's is **{ $theirs }**. You have **{ $points }** at stake, so holding takes you to { $held }.
question-position-last-turn = This is the last turn. { question-position }
question-ask = **Roll or hold?**
question-rules = The target is 100, and a 1 loses all that is at stake. Your opponent plays perfectly, and you get the last turn.
question-right-roll = **Right: Roll is better.**
question-right-hold = **Right: Hold is better.**
question-wrong-roll = **You chose Roll, but Hold is better.**
question-wrong-hold = **You chose Hold, but Roll is better.**
# $roll and $hold are percentages.
question-chances = Your chance to win is { $roll } after Roll, and { $hold } after Hold.
question-first-stands = You had already answered this question, and your first answer counts.
question-button-roll = Roll
question-button-hold = Hold
# Goes on to the next question, or after the last one to the result.
question-button-next = Next

## The daily five: five questions a day, the same for everyone. A card is the one-line result, and a
## streak is the number of days that a player has finished without a long break.

# $day is the number of that day's puzzle. Keep it short: it is part of the card.
daily-name = Pig daily #{ $day }
daily-title = **{ daily-name }: question { $number } of { $all }**
# Ends the card, after a flame.
daily-streak = { $days ->
    [one] { $days } day
   *[other] { $days } days
}
daily-next = Next five questions: { $time }.
daily-todays-are-ready = Those were yesterday's questions. Today's are ready.
daily-before-first-day = The daily five begin on 1 December 2026. Come back then!
daily-not-yours = Those questions belong to someone else. Open your own?
daily-closed = Those questions are closed. Open today's?
daily-already-shared = You have already shared this card here. To share it in another channel, use `/pig daily` there.
daily-nobody-would-see = Here Discord shows my replies only to you, so nobody else would see your card. Use `/pig daily` in another server or in a DM, and share it there.
# Opens today's questions from the help page or from the result of a game.
daily-button-open = Daily five
daily-button-share = Share
# Under someone else's card: opens the same questions for whoever presses it.
daily-button-try = Try it
daily-button-results = Results
# In a terminal. The answers are y and n, or r and h, in every language.
daily-terminal-ask = Roll? Answer y/r to roll, or n/h to hold. [y/n]

# /pig daily was used just after midnight, with yesterday's questions half answered.
daily-unfinished = You have not finished yesterday's five. If you finish them first, they still count, for your streak too. Opening today's closes them.
daily-button-finish = Finish yesterday's
daily-button-todays = Today's five
# Shows the five questions again, with their explanations.
daily-button-answers = Answers
# Keep it short: five of these share a message. It follows a mark of right or wrong, and a wrong answer struck out.
daily-recap-roll = **Roll** with { $points } at stake, at { $own } to { $theirs }: { $roll } against { $hold }.
daily-recap-hold = **Hold** with { $points } at stake, at { $own } to { $theirs }: { $hold } against { $roll }.
# "Here" is this server. $rolled of $all other players, who are 3 or more.
daily-others-rolled = { $rolled } of { $all } here chose Roll.
# On the card. $players is how many have finished, and $best a score such as "5/5".
daily-standing = Finished here: { $players } · best { $best }
# The same from three players on. $average is a number of right answers, such as "3.6".
daily-standing-average = Finished here: { $players } · average { $average } · best { $best }
daily-standing-first = You are the first to finish here.
# On the private card of someone who may have seen the answers before.
daily-second-try = These five are not ranked, since you deleted your data on the same day.

## The bonus: a sixth, hard question, with four numbers to choose from. A right answer earns a star.

bonus-button = Bonus
bonus-title = **{ daily-name }: the bonus**
bonus-scores = Your score is **{ $own }**, and your opponent's is **{ $theirs }**.
bonus-ask = **At how many points at stake does Hold first become the better move?** You have one try, for a star.
bonus-right = **Right: Hold first becomes better at { $points }.**
bonus-wrong = **You chose { $chosen }, but Hold first becomes better at { $points }.**
# $roll and $hold are percentages.
bonus-chances = With { $points } at stake: { $roll } to win after Roll, and { $hold } after Hold.
bonus-closed = A bonus can be answered only on its own day. Open today's five?

## The daily post: one public message a day, which shows how the server is doing at the daily five

# These two follow "Pig daily #32 · ". $players is 1 or more.
post-played = { $players } played
post-played-average = { $players } played, average { $average }
post-invitation = Five questions: roll or hold? Nobody here has finished them yet.
# $players is a list of one or more names, and $best a score such as "5/5".
post-yesterday = Yesterday's best, with { $best }: { $players }.
# $share is a percentage.
post-hardest = Yesterday's question { $number } was hardest: { $share } got it right.
# $month is as in "December 2026", and $champions a list such as "Ann (wins), Kai (daily five)".
post-champions = 🏆 Champions of { $month }: { $champions }
# One of these two ends what Results shows. $mark is as "4/5".
post-own-place = **You:** { $mark }, #{ $place } of { $players }
post-not-finished = You have not finished these five here.
command-pig-daily = Five questions a day: roll or hold?

## Training: questions without end, many of them about the player's own mistakes

# Until a question is answered. One of the next three then takes its place.
training-title = **Training**
training-title-own = **Training: a position from one of your games**
training-title-daily = **Training: a question that you missed in the daily five**
training-title-new = **Training: a new position**
# Mistakes, in games or in the daily five, that the player has not yet answered right in training.
training-mistakes-left = { $mistakes ->
    [one] You have { $mistakes } mistake left to practise.
   *[other] You have { $mistakes } mistakes left to practise.
}
training-no-mistakes = You have no mistakes left to practise.
# $run is 1 or more.
training-run = Right answers in a row: { $run }
training-not-yours = That question belongs to someone else. Start your own training?
training-out-of-date = That question is out of date, so your answer did not count. Go on with a new one?
# A verb: start practising.
training-button-train = Train
command-pig-train = Practise your own mistakes, mixed with new positions

## Stats

stats-pig-title = **Pig stats for { $player }**, from every server and DM
# Of someone other than the asker. "Here" is the server, or a DM.
stats-pig-title-here = **Pig stats for { $player }**, from games played here
stats-pig-level = { $games ->
    [one] - Against the { $level } computer: { $games } game, { $won } won, { $lost } lost
   *[other] - Against the { $level } computer: { $games } games, { $won } won, { $lost } lost
}
stats-pig-tables = { $games ->
    [one] - At tables: { $games } game, { $won } won, { $lost } lost
   *[other] - At tables: { $games } games, { $won } won, { $lost } lost
}
stats-pig-daily = { $right ->
    [one] - Daily five: { $right } right answer
   *[other] - Daily five: { $right } right answers
}
stats-pig-none = No finished games yet. `/pig start` plays one.
stats-pig-turns = { $turns ->
    [one] Best turn: { $best }. Bust rate: { $rate } ({ $busts } of { $turns } turn).
   *[other] Best turn: { $best }. Bust rate: { $rate } ({ $busts } of { $turns } turns).
}
# Accuracy is a score for how well someone played, from 0 to 100. It is no percentage.
stats-pig-accuracy = { $games ->
    [one] **Accuracy { $accuracy }** in the last game against the computer, at any level.
   *[other] **Accuracy { $accuracy }** over the last { $games } games against the computer, at any level.
}
stats-streak = { $days ->
    [one] Daily streak: 🔥 { $days } day.
   *[other] Daily streak: 🔥 { $days } days.
}
stats-no-streak = No daily streak. `/pig daily` starts one.
# One of these ten follows the accuracy: the kind of mistake that lost the most winning chance in those games.
# Anyone may ask for a player's stats, so these do not say "you".
stats-habit-holds-behind = Costliest habit: holding too early when far behind.
stats-habit-holds-ahead = Costliest habit: holding too early when far ahead.
stats-habit-holds-close = Costliest habit: holding too early when the scores are close.
stats-habit-holds-late = Costliest habit: holding too early near the end of the game.
stats-habit-rolls-behind = Costliest habit: rolling too long when far behind.
stats-habit-rolls-ahead = Costliest habit: rolling too long when far ahead.
stats-habit-rolls-close = Costliest habit: rolling too long when the scores are close.
stats-habit-rolls-late = Costliest habit: rolling too long near the end of the game.
stats-habit-gives-up = Costliest habit: giving up games that can still be won.
stats-habit-none = No costly habit shows so far.
# Explains the picture below it. Keep the coloured marks.
stats-chart-legend = The chart shows 🔵 the accuracy of each of those games, oldest first, and 🟡 of all together.
# Spoken by a screen reader in place of the picture. $scores is a list of numbers.
stats-chart = Line chart of accuracy in each game, oldest first: { $scores }.
stats-dice-title = **Three Dice stats for { $player }**
stats-dice-title-here = **Three Dice stats for { $player }**, from games played here
stats-dice-none = No rounds yet. `/dice round` plays one.
stats-dice-no-sitting = This game: none is running here.
stats-dice-sitting = { $rounds ->
    [one] This game: { $rounds } round, { three-dice-score }.
   *[other] This game: { $rounds } rounds, { three-dice-score }.
}
stats-dice-all-time = { $rounds ->
    [one] All time: { $rounds } round, { three-dice-score }.
   *[other] All time: { $rounds } rounds, { three-dice-score }.
}
stats-dice-wins = Win rate: { $rate }. Most wins in a row: { $run }.
# $hand is one of the four that follow.
stats-dice-hand = - { $hand }: { $rolled }, or { $rate } (expected { $expected })
stats-dice-triples = Triples
stats-dice-straights = Straights
stats-dice-pairs = Pairs
stats-dice-junk = Junk

## Stats: leaderboards. $rank is a place in the list, as in #1.

stats-wins-title-month = **Most wins at Pig in this server, this month**
stats-wins-title-all = **Most wins at Pig in this server, all time**
# $points is 50.
stats-wins-rule = Counts games against the { pig-level-perfect } computer and at tables. A win at a table counts only if the winner had a score of at least { $points }. Giving up is always a loss.
stats-wins-entry = #{ $rank } { $player }: { $won ->
    [one] { $won } win
   *[other] { $won } wins
} in { $games ->
    [one] { $games } game
   *[other] { $games } games
}
stats-skill-title-month = **Best accuracy at Pig in this server, this month**
stats-skill-title-all = **Best accuracy at Pig in this server, all time**
# In these two, $recent is 20 and $fewest is 5.
stats-skill-rule-month = Covers a player's last { $recent } games against the { pig-level-perfect } computer here this month. It takes { $fewest } games to be ranked. Perfect play without hints scores 100.
stats-skill-rule-all = Covers a player's last { $recent } games against the { pig-level-perfect } computer here. It takes { $fewest } games to be ranked. Perfect play without hints scores 100.
# Accuracy is a score for how well someone played, from 0 to 100. It is no percentage.
stats-skill-entry = #{ $rank } { $player }: accuracy { $accuracy }
stats-daily-title-month = **Most right answers to the daily five, this month**
stats-daily-title-all = **Most right answers to the daily five, all time**
stats-daily-rule = Lists the players who opened `/pig daily` in this server in that time. Their answers count wherever they gave them.
stats-daily-stars-rule = Stars from the bonus decide between equal scores.
stats-daily-entry = #{ $rank } { $player }: { $right ->
    [one] { $right } right answer
   *[other] { $right } right answers
}
stats-needs-daily = To be ranked, { $player } needs to open `/pig daily` here and have 1 right answer.
stats-last-winner = 🏆 Last month's winner: { $player }
# $players is a list of those who shared first place.
stats-last-winners = 🏆 Last month's winners: { $players }
# Ends that list if it is too long: "Ann, Bob, Cy and others".
stats-other-winners = others
# A line of /pig stats: the player came first in this server that month. $rankings lists some of the four below.
stats-title = 🏆 Champion here, { $month }: { $rankings }
# Follows the latest titles. $count is how many are not shown.
stats-earlier-titles = 🏆 Earlier titles: { $count }
# What someone is champion of. Also in brackets after a name: "Ann (wins)".
ranking-wins = wins
ranking-skill = skill
ranking-daily = daily five
ranking-party = parties
month-of-year = { $month ->
    [jan] January
    [feb] February
    [mar] March
    [apr] April
    [may] May
    [jun] June
    [jul] July
    [aug] August
    [sep] September
    [oct] October
    [nov] November
   *[dec] December
} { $year }
stats-nobody-ranked = Nobody is ranked yet.
stats-needs-win = { $player } needs 1 win against the { pig-level-perfect } computer or at a table to be ranked.
stats-needs-games = { $games ->
    [one] { $player } needs { $games } more game against the { pig-level-perfect } computer to be ranked.
   *[other] { $player } needs { $games } more games against the { pig-level-perfect } computer to be ranked.
}
stats-outside-server = Leaderboards belong to servers. Ask in one, or see your own `/pig stats` here.

## Stats: a server's manager takes results off its leaderboards

stats-remove-question = Take all of { $player }'s results so far off this server's leaderboards? This covers every ranking and every month, and cannot be undone. Their games, stats and streak stay, and new results will count.
stats-reset-question = Take everyone's results so far off this server's leaderboards? This covers every ranking and every month, and cannot be undone. All games, stats and streaks stay, and new results will count.
stats-removed = Done. That player's earlier results are off this server's leaderboards.
stats-reset-done = Done. This server's leaderboards are empty, and start again with the next result.
stats-clearing-cancelled = Nothing was taken off the leaderboards.
stats-clearing-out-of-date = That question is out of date, so nothing changed. Use the command again if you still want this.
stats-button-remove = Remove
stats-button-reset = Reset
stats-button-cancel = Cancel

## Account: fair dice

account-fair-intro = **Dice that you can check**
    A secret number, the seed, decides all the dice of a game. Before play you see its dice code: the seed's SHA-256, also called a commitment. With it, nobody can change the seed unseen. Then a salt is mixed in: your `lucky` word, or an id from Discord.
    When the game is over, **Verify** shows the seed and checks every roll. The program `pigdice verify` does the same for the file from `/pigdice export`.
account-fair-commitments = **Your dice codes here** (a board shows the first half)
account-fair-running-solo = - Running Pig game: { $commitment }
account-fair-running-table = - Running table: { $commitment }
account-fair-running-sitting = - Running Three Dice game: { $commitment }
account-fair-next-solo = - Next Pig game: { $commitment }
account-fair-next-table = - Next table: { $commitment }
account-fair-next-sitting = - Next Three Dice game: { $commitment }
account-fair-last-seed = **Your last revealed seed here**
account-fair-no-seed = None yet: a seed is revealed when its game ends.
# A face is a side of a die. $own and $theirs are how often fair dice would have shown each one.
account-fair-pig-faces = **Pig faces** (expected of each: you { $own }, computer { $theirs })
account-fair-pig-no-faces = **Pig faces:** none rolled yet.
account-fair-dice-faces = **Three Dice faces** (expected of each: you { $own }, computer { $theirs })
account-fair-dice-no-faces = **Three Dice faces:** none rolled yet.
# How often each side has rolled this face.
account-fair-face = { $face } you { $own }, computer { $theirs }
account-fair-small-samples = A few rolls prove little: in 60 rolls of a fair Pig die, a face normally comes 5 to 16 times. The dice codes are the proof.

## Account: checking a finished game

# Under a result. It checks the game's dice.
account-button-verify = Verify
account-verify-sound = **This game passed the check.** Every roll follows from its seed and salt, and every move follows the rules.
account-verify-unsound = **This game failed the check.** Its stored moves do not match its seed and salt, or the rules. Tell whoever runs this bot.
# $commitment and $seed are 64 hexadecimal digits each, and $salt is a word or a number.
account-verify-proof =
    Whole dice code: { $commitment }
    Seed: { $seed }
    Salt: { $salt }
account-verify-about = The seed and the salt decide every roll. The dice code is the seed's SHA-256, also called a commitment.
# Follows the line above, if the dice code was shown before the game began. "Its" is the code's.
account-verify-promised = Its first half was shown before play: if that matches, the seed was never changed. More in `/pigdice fair`.
# In place of the last, for a first game. "It" is the dice code.
account-verify-not-promised = If it matches the code that came with the first rolls, the seed was not changed after that. This does not prove how the seed was picked. For that, note your next game's code in `/pigdice fair` before you start.
account-nothing-to-verify = That game has been deleted, so it cannot be checked.
account-still-running = That game is not over yet. Its seed stays secret until it ends.

## Account: export and forget

account-export = { $games ->
    [one] Your { $games } finished game. `pigdice verify FILE` checks every roll.
   *[other] Your { $games } finished games. `pigdice verify FILE` checks every roll.
}
# Follows the sentence above, or stands alone for a player with no finished game.
account-export-daily = { $days ->
    [one] The export has your answers to the daily five for { $days } day.
   *[other] The export has your answers to the daily five for { $days } days.
}
account-export-training = The export has your progress in training.
# $files is 2 or more.
account-export-in-parts = The export comes in { $files } files, each of which stands alone.
account-export-continued = Your export, continued from file { $number } of { $files }.
# Spoken by a screen reader in place of the file.
account-export-file = Your finished games, daily answers and training, as JSON
account-nothing-to-export = You have no finished games to export yet. A running game is left out until it ends.
# $id is the player's Discord id.
account-export-too-large = Your export is too large for Discord. Ask whoever runs this bot for it: they can make it with `pigdice export --user { $id }`.
account-forget-question = Delete all your data, in every server and DM? This quits your running games and erases your id, name, games, stats and daily streak for good. Tables that you played at keep an anonymous seat. To keep your games, use `/pigdice export` first.
account-forgotten = Your id, name, games, stats and daily streak are deleted. If you play again, you start afresh.
account-forgotten-with-seeds = { account-forgotten } These were the seeds of your running games:
# Spoken by a screen reader in place of the file.
account-seeds-file = The seed and the salt of each of your running games, one game on each line
account-nothing-stored = I have no data about you. It is already deleted, or you have not played yet.
account-not-forgotten = Nothing was deleted.
account-still-forgetting = Deleting has already begun, so it cannot be cancelled. The rest of your data will be deleted shortly.
account-not-your-question = That question was for someone else. `/pigdice forget` deletes your own data.
account-button-delete = Delete
account-button-cancel = Cancel

## Sharing the result of a private game

share-button = Share
# The result follows each of these two.
share-pig = A game of Pig against the computer ({ $level }):
share-three-dice = A game of Three Dice against the computer:
share-no-result = That result is no longer there, so it cannot be shared.
share-already-shared = You have already shared this result.
# "Use External Apps" is Discord's name for a permission. Use the name that Discord shows in your language.
share-replies-private = Only you can see my replies here, so I cannot share this. You need the Use External Apps permission, or the server must add this bot.

## A server's settings, which only its managers see

server-settings-title = **Settings for this server**
server-settings-saved = **Saved.** Running games follow the new settings from their next move.
# $mode is one of the four that follow.
server-messages-chosen = - Messages: { $mode }
server-messages-default = - Messages: { $mode } (the default)
# These are also the choices of a command, so each holds 100 characters. Keep the word before the
# colon in English: it is the name of the mode.
server-mode-roll = roll: a message for every roll of the computer
server-mode-turn = turn: a message for every turn
server-mode-board = board: one message for a whole game
server-mode-private = private: only the player sees a game against the computer
# $name is a language's name for itself, and $tag its code, as in "Deutsch" and "de".
server-language-chosen = - Language: { $name } (`{ $tag }`). What only one player sees is in their own language.
server-language-default = - Language: that of the player who starts a game (the default)
# $hour and $now are times such as 20:00, and $zone a name such as Europe/Berlin.
server-day = - Day: begins at { $hour } in { $zone }, where it is { $now } now
server-unknown-zone = I do not know that time zone, so nothing changed. Name a large city in English. The nearest names: { $nearest }
server-hour-out-of-range = `daily_hour` must be a number from 0 to 23, so nothing changed.
server-post-off = - Daily post: off (the default)
server-post-on = - Daily post: in { $channel }, as each day begins
# One of these may follow, on a line of its own. The causes are also sent by themselves.
server-post-resting = It is resting, since nobody here has played the daily five for three days. It comes back when someone does.
server-post-gone = The daily post's channel is gone. Choose `daily_post:here` in another one.
server-post-closed = I cannot post: I may not see that channel or write there. Allow that.
server-post-no-member = If I am not in the server's member list, it added the app without its bot: invite me again with the link from my host.
server-post-private-thread = I cannot post: that is a private thread, and I am not a member of it. Mention me there once.
server-post-voice = I cannot post: in a voice or stage channel I need the Connect permission too. Grant it to me.
server-post-locked = I cannot post: that thread is locked. Unlock it.
server-post-filtered = I cannot post: the server's AutoMod blocks the message. Check its rules.
server-post-refused = I cannot post: Discord refused the message. The bot's log has its reason.
# Follows each cause but the first.
server-post-tries-again = I try again every half hour, or at once if you choose `daily_post:here`.
server-post-deleted = Today's post was deleted. `daily_post:here` brings it back.
# These three name Discord's permissions. Use the names that Discord shows in your language.
server-post-needs-view = To post here I need the View Channel permission, so nothing changed. Grant it to me and try again, or choose another channel.
server-post-needs-send = To post here I need the Send Messages permission, so nothing changed. Grant it to me and try again, or choose another channel.
server-post-needs-thread = To post here I need the Send Messages in Threads permission, so nothing changed. Grant it to me and try again, or choose another channel.
# "Manage Server" is Discord's name for a permission. Use the name that Discord shows in your language.
server-not-manager = You need the Manage Server permission for this, so nothing changed.
server-not-installed = `/pigadmin` works only in a server that has added this bot, so nothing changed.

## Descriptions of commands and their options, and the names of choices

command-option-lucky = A word of your own to mix into the dice
command-option-private = Play where only you can see it
command-option-whose = Whose results (yours, unless you choose)
command-pig = Pig: a race to 100
command-pig-start = Start a game against the computer, or show your board again
command-pig-start-level = How well the computer plays ({ pig-level-perfect }, unless you choose)
command-pig-roll = Roll the die
command-pig-roll-to = Keep rolling until you have this many points at stake (2 to 100)
command-pig-hold = Add your points at stake to your score, and end your turn
command-pig-quit = Give up your game
command-pig-rules = The rules of Pig
command-pig-stats = Games won and lost, accuracy, costliest habit and more
command-pig-hint = Your chance to win after Roll and after Hold
command-pig-review = Accuracy, luck and mistakes in your last duel or game against the computer
command-pig-challenge = Challenge a player, or open a table for 2 to 6
command-pig-challenge-player = Whom to challenge (leave out for an open table)
command-pig-challenge-pace = How long the game waits for a player (quick, unless you choose)
# Two choices. Keep "quick" and "relaxed" in English.
command-pig-challenge-pace-quick = quick: two minutes for each move
command-pig-challenge-pace-relaxed = relaxed: a day for each move, for friends who are not online together
# On the menu of a person's profile. It holds 32 characters.
command-on-profile = Challenge to Pig
command-pig-leaderboard = This server's top ten
command-pig-leaderboard-by = What to rank by
command-pig-leaderboard-by-wins = wins
command-pig-leaderboard-by-skill = skill
command-pig-leaderboard-by-daily = daily five
command-pig-leaderboard-period = Which results count (this month's, or all while nobody is ranked this month)
command-pig-leaderboard-period-month = this month
command-pig-leaderboard-period-all = all time
command-pigadmin-remove = Take one player's results so far off this server's leaderboards
command-pigadmin-remove-player = Whose results to take off
command-pigadmin-reset = Take everyone's results so far off this server's leaderboards
command-dice = Three Dice: the better hand wins
command-dice-round = Play a round against the computer
command-dice-stop = End your game, with a summary
command-dice-stats = Rounds won, tied and lost, and hands rolled
command-dice-rules = The rules of Three Dice
command-pigdice = Help, fair dice and your data
command-pigdice-help = What this bot does
command-pigdice-fair = How to check the dice
command-pigdice-export = Your finished games, daily answers and training, as a JSON file
command-pigdice-forget = Delete all your data
command-pigadmin = For server managers: settings and leaderboards
command-pigadmin-settings = Show or change the settings for this server
command-pigadmin-settings-messages = How many messages a game posts
command-pigadmin-settings-language = The language of messages that everyone sees
# Two choices. Keep "default" in English, like the names of the modes.
command-pigadmin-settings-messages-default = default: what the bot's owner has chosen
command-pigadmin-settings-language-default = default: the language of the player who starts a game
command-pigadmin-settings-post = One silent message a day, with how this server is doing at the daily five
# Two choices. Keep "here" and "off" in English.
command-pigadmin-settings-post-here = here: post in this channel every day
command-pigadmin-settings-post-off = off: no daily post
command-pigadmin-settings-zone = The server's time zone or its city, such as Europe/Berlin, Los Angeles, default
command-pigadmin-settings-hour = The hour at which the daily five and their post come, from 0 to 23 (0, unless you choose)

## Playing in a terminal. The answers are y and n, or r and h, in every language.

terminal-player = Player
terminal-how-to-answer = Answer y/r to roll, n/h to hold, or ? for a hint.
terminal-roll-again = Roll again? [y/n]
terminal-play-again = Play again? [y/n]
terminal-yes-or-no = Please answer y or n.
terminal-end-of-input = No more input, so this game ends here. Thanks for playing!

## The party: Pig for a whole channel, with one die for everyone. It is a festive gathering, not a
## political party or a team. The stake is the sum of a round's dice. Hold is the button of that
## name. A player is "in" until they hold. A board is read in two seconds on a phone, so each of its
## lines must fit about 36 Latin letters, with the numbers. A $time is as "in 5 seconds".

party-invitation-title = **{ $host } invites everyone to a Pig party!**
party-invitation-rules =
    One die for all: each roll raises the stake, and a 1 wipes it out.
    Press **Hold** in time to keep it. The round in which someone reaches 100 is the last.
# $players is a list of names, which may end with party-others.
party-invitation-joined = Playing: { $players }
# Ends a list of names: "Ann, Bo and 17 more".
party-others = { $count } more
party-invitation-starts = Start: { $time }, or when the host presses Start.
party-invitation-started = The party has started. Press Hold on its board to join in.
party-called-off = The party is called off.
party-round-title = **Party, round { $round }** · { $players } playing
# Someone has reached 100. $points is the best score so far.
party-last-round-title = **Last round!** { $points } to beat
party-at-stake = { $points } at stake
# Follows an explosion. $points were at stake, and are lost.
party-bust = A 1! { $points ->
    [one] { $points } point is gone
   *[other] { $points } points are gone
}
party-everyone-held = Everyone has held
# The round has ended with no 1, since only absent players were still in.
party-the-rest-are-away = The rest are away
# $players is a list of one or more names. Stay in is the button of that name.
party-only-the-absent = { $players }: still there? Press Stay in, or the round ends.
party-still-in = { $players } still in
# They had not held when the 1 came.
party-caught = { $players } caught by the 1
party-next-roll = Next roll: { $time }
party-next-round = Next round: { $time }
# $seconds is 3 to 10.
party-pace = A roll every { $seconds } seconds
party-round-ends = The round ends: { $time }
# The result follows in a few seconds.
party-result-follows = That was the last round…
party-paused = Paused. Press any button to go on.
# $players is a list such as "Ann +13, Bo +13 and 17 more".
party-held = Held: { $players }
party-nobody-held = Nobody has held.
# These two follow a bar that shows the score, so $points comes first.
party-score-still-in = { $points } { $player }, still in
# In the last round: $needed at stake would put them in the lead.
party-score-needs = { $points } { $player }, needs { $needed }
# The same, once holding would do that.
party-score-has-enough = { $points } { $player }, can lead
party-over-title = **The party is over!** { $players } played
party-ended-unattended = Nobody held for five rounds, so nobody wins.
party-ended-too-long = Nobody reached 100 in 40 rounds, so nobody wins.
party-ended-waiting = It could not go on for 15 minutes, so nobody wins.
party-ended-by-a-manager = A manager ended it, so nobody wins.
# The most that anyone scored in one round. $players is a list of one or more names.
party-boldest-hold = Boldest Hold: +{ $points }, by { $players }
# $player has won. $gap is 15 or more.
party-comeback = Comeback: { $player } was { $gap } behind after round { $round }
party-button-my-score = My score
# It shares a row with Hold and My score, so keep it short.
party-button-stay-in = Stay in
party-button-standings = Standings

## The party: what one player is told. $place is a rank, as in #3. $score is their total.

party-joined = You are in! Keep an eye on the board, and press Hold before a 1 comes.
party-already-joined = You are already in this party.
party-banked = **+{ $points }!** You now have { $score }.
# These two are for the last round. A Hold is secret until the next die.
party-best-shown = The best score at the last die was { $best }.
party-you-need = You need { $needed } at stake to pass { $best }.
party-already-held = You already held in that round, for +{ $points }.
party-too-late = Too late: that round was over before your Hold arrived, so it scored nothing.
party-too-late-to-stay = That round is over, but the next ones will wait for you.
party-my-score = You have **{ $score }**, and are #{ $place } of { $players }.
party-my-score-alone = You have **{ $score }**.
party-standings-title = **Standings** · { $players } played
party-my-score-final = You finished with **{ $score }**, as #{ $place } of { $players }.
party-you-are-in = You are still in, with { $points } at stake.
party-you-have-held = You have held, so you sit out the rest of this round.
party-not-playing = You are not playing yet. Press Hold on the board to join in, from 0.
party-not-joined = You are not playing yet. Press Join.
party-did-not-play = You did not play in this party. `/pig party` starts another.
party-already-started = The party has already started. Press Hold on its board to join in.
party-not-host = Only the host or a manager can start the party early, or cancel it. It starts by itself.
party-options-ignored = This channel already has a party, so your options were ignored.
party-played-on-its-board = Your game here is the party, so use the buttons on its board. `/pig party` posts the board again.
party-stopped = You have ended the party, with no winner.
party-none-here = No party is running in this channel, so nothing changed.
party-full = This party is full, with 1,000 players. `/pig party` in another channel starts one more.
party-is-over = That party is over. `/pig party` starts another.
# `seconds` is the name of an option.
party-pace-out-of-range = `seconds` must be a number from 3 to 10, so no party was started. Try `/pig party` again.
# `minutes` is the name of an option.
party-notice-out-of-range = `minutes` must be a number from 1 to 10, so no party was started. Try `/pig party` again.
party-nobody-here = Nobody else can join in this DM. Start a party in a server, or play the computer here.
# "Use External Apps" is Discord's name for a permission. Use the name that Discord shows in your language.
party-replies-private = Only you can see my replies here, so nobody else would see the party. You need the Use External Apps permission, or the server must add this bot. You can still play the computer.
party-rules = **The party**
    - Everyone plays the same die. A round opens with three dice, and their sum is at stake.
    - Every few seconds I roll one more. A 2 to 6 adds to the stake.
    - **Hold** adds the stake to your score, and you sit out the rest of the round.
    - A 1 ends the round, and whoever has not held scores nothing in it.
    - The round in which someone reaches 100 is the last. The highest score wins, and equal scores share a place.
    - You can join at any time by pressing Hold.
    - A Hold is secret until the next die.
    - The round does not wait for those who have pressed nothing in it or the two before.
    - To beat a crowd, you must stay in longer than in a duel: someone will be lucky.

## The party elsewhere

help-party = **The party** is Pig for the whole channel at once, with one die and one button: `/pig party`.
party-button-rules-elsewhere = Party rules
stats-pig-parties = - Parties: { $played } played, { $won } won
stats-party-title-month = **Most players beaten at parties, this month**
stats-party-title-all = **Most players beaten at parties, all time**
stats-party-rule = In each party here that had a winner, you beat everyone who scored something, but less than you.
stats-party-entry = #{ $rank } { $player }: { $beaten ->
    [one] { $beaten } player beaten
   *[other] { $beaten } players beaten
}
stats-needs-party = To be ranked, { $player } needs to beat 1 player at a `/pig party` here.
# Like account-export-daily.
account-export-parties = { $parties ->
    [one] The export has { $parties } party that you played in.
   *[other] The export has { $parties } parties that you played in.
}
command-pig-party = Pig for the whole channel at once: one die, one button
command-pig-party-seconds = Seconds between rolls, from 3 to 10 (6, unless you choose)
command-pig-party-minutes = Minutes until it starts by itself, from 1 to 10 (1, unless you choose)
command-pigadmin-stop = End this channel's party, with no winner
command-pig-leaderboard-by-party = parties

## The page of `pigdice try`, where people play the bot in a browser. Its "members" are three people
## whom a visitor can be, and its "guests" are played by the program.

page-about = This is pigdice's own page, not Discord. It runs the real bot on this machine, and keeps nothing once you stop it.
page-hosting = To put it on a real server, run `pigdice` and follow its steps to a bot token.
# These two share a line with the title on a phone, so keep them short.
page-add-guests = Add guests
page-skip-day = Skip a day
page-guest = Guest { $number }
# $guests is 20.
page-guests-came = { $guests } simulated guests are here. They join parties, accept challenges and answer the daily five.
# Labels a choice of three members.
page-member = You are
page-manager = { $player } (manager)
page-name = Name
page-language = Language
page-private = Only you can see this
page-commands = Type / for commands
page-send = Send
page-stopped = pigdice has stopped. To play again, run `pigdice try` and open the address that it prints.

## Game night: a party at a set time, to which the bot invites by itself

night-title = **Game night!**
# $hour is as "20:00", and $time as "in 5 minutes".
night-starts = The party starts at { $hour }, { $time }.
night-nobody-came = Game night is over: nobody joined this time.
night-off = - Game night: off. `/pigadmin night` sets one.
# $days is one of night-days, and $time is as "20:00".
night-on = - Game night: { $days } at { $time }, in { $channel }
# Also the choices of the command.
night-days = { $days ->
    [monday] every Monday
    [tuesday] every Tuesday
    [wednesday] every Wednesday
    [thursday] every Thursday
    [friday] every Friday
    [saturday] every Saturday
    [sunday] every Sunday
   *[daily] every day
}
# $time is a date with its time.
night-next = The next one: { $time }
night-resting = It is resting, since nobody came four times in a row. It comes back when a party is played here.
night-resting-refused = It is resting, since its invitation could not be posted. Once that is mended, use `/pigadmin night` again.
night-pings = Its invitation pings { $role }.
night-invitation-comes = The invitation comes five minutes before.
night-is-in-utc = That time is UTC. To go by your own clock, set `timezone` in `/pigadmin settings`.
night-channel-gone = That channel is gone. Use `/pigadmin night` in another one.
night-unreadable-time = I cannot read that time, so nothing changed. Write it as `20:00` or `8:30pm`.
night-not-everyone = I do not ping everyone, so nothing changed. Choose a role for those who want to play.
night-role-closed = You and I must both be able to mention that role, so nothing changed. In its settings, allow anyone to mention it.
# Follows help-server.
help-night = `/pigadmin night` holds a party at a set time, and can ping a role.
command-pigadmin-night = Hold a party in this channel at a set time
command-pigadmin-night-day = On which days
command-pigadmin-night-day-off = off: no game night
command-pigadmin-night-time = The time in the server's zone, such as 20:00 or 8:30pm (20:00, unless you choose)
command-pigadmin-night-ping = A role that the invitation pings
