### All that players read, in Brazilian Portuguese. This translation is model-made, and no native speaker has
### reviewed it. To mend it, see docs/languages.md. The English file explains each message.
###
### Glossary: Roll = Rolar, Hold = Guardar, Roll to 15 = Até 15, Skip = Pular, a roll = rolagem,
### bust = estouro, at stake = em jogo, score = pontuação, both scores = placar, move = jogada,
### turn = turno (but "é a sua vez"), round = rodada, game = partida, table = mesa, duel = duelo,
### hint = dica, review = análise, accuracy = precisão, chance to win = chance de vencer,
### streak = série, the daily five = o quiz do dia, leaderboard = ranking,
### easy = fácil, steady = constante, perfect = perfeito,
### seed = semente, salt = sal, dice code = código dos dados, lucky word = palavra da sorte,
### Three Dice = Três Dados, Triple = trinca, Straight = sequência, Pair = par, Junk = lixo.
### "Dados" means dice, so a player's data is "informações". Zero selects [one] in Portuguese, so
### counts that can be zero have a plural [0].
### The party = festa, training = treino, swing = guinada, DM = mensagem direta.

## Numbers and lists

number-decimal = { $whole },{ $fraction }
number-percent = { $number }%
number-under = menos de { $percent }
number-over = mais de { $percent }
list-next = { $list }, { $item }
list-last = { $list } e { $item }
sentence-next = { $text } { $sentence }

## Names

name-numbered = { $player } ({ $number })
name-of-a-person = { $player } (pessoa)

## Seeds

seed-commitment = Código dos dados: { $commitment }
seed-next = Próximo código dos dados: { $commitment }
seed-revealed = Semente: { $seed } · sal: { $salt }
seed-restored = Esta partida não conta para nenhum ranking, porque o bot foi restaurado de um backup durante ela.

## Any request

request-repeated = Esse comando já foi executado. `/pig start` mostra seu tabuleiro, e `/dice stats`, sua partida de Três Dados.
request-answer-follows = A resposta já vem.
request-files-refused = O Discord não aceitou o arquivo aqui. Tente em outro canal ou peça à moderação para me deixar anexar arquivos.
request-not-yours = Essa partida é de outra pessoa. Quer começar a sua?
request-gone = Essa partida não existe mais. Quer começar outra?
request-bad-lucky-word = A palavra da sorte deve ter de 1 a { $longest } caracteres, em uma só linha. Tente outra.
request-unknown-button = Não conheço esse botão, então nada mudou. `/pigdice help` mostra o que você pode fazer.
request-unknown-command = Não conheço esse comando ou essa opção, então nada mudou. `/pigdice help` mostra o que você pode fazer.
request-unreadable = Não consegui ler esse pedido, então nada mudou. Tente de novo.
request-flooding = Mais devagar, por favor. Desta vez nada mudou; tente de novo daqui a pouco.
request-still-exporting = Sua exportação anterior ainda está a caminho. Espere ela chegar.
request-busy = Estou com muito trabalho agora, e nada mudou. Tente de novo daqui a pouco.
request-not-made = Não consigo usar meu banco de dados agora, então a jogada não foi feita e nada mudou. Tente de novo daqui a pouco.
request-partly-forgotten = O banco de dados falhou durante a exclusão, então parte das suas informações pode ter ficado. Use `/pigdice forget` de novo daqui a pouco.
request-unconfirmed = Algo deu errado e não sei se a jogada foi feita. Sua partida está a salvo. Dê uma olhada nela antes de repetir um comando: toque em um botão do tabuleiro, ou use `/pig start` ou `/dice stats`.

## Help

help-title = **Dois jogos de dados. Toque em um botão para jogar.**
help-pig = **Pig** é uma corrida até 100: role quantas vezes quiser, mas, se tirar 1, seu turno vale 0.
    - Jogue contra o computador com `/pig start`, ou com a galera com `/pig challenge`.
    - Use os botões, ou `/pig roll` e `/pig hold`. Para desistir, `/pig quit`.
    - `/pig hint` mostra sua chance de vencer, e `/pig review`, como você jogou.
    - Veja também `/pig rules`, `/pig stats` e `/pig leaderboard`.
help-daily = **O quiz do dia** tem cinco perguntas, sempre novas: rolar ou guardar? `/pig daily` abre o quiz e explica cada resposta.
help-training = **O treino** ajuda você a corrigir seus erros: `/pig train`.
help-three-dice = **Três Dados** é pura sorte: seus três dados contra os do computador.
    - `/dice round` joga uma rodada e `/dice stop` encerra a partida. Veja também `/dice rules` e `/dice stats`.
help-account = **Suas rolagens e informações**
    - `/pigdice fair` ensina a verificar cada rolagem.
    - `/pigdice export` entrega suas partidas, e `/pigdice forget` apaga todas.
help-privacy = Política de privacidade: { $link }
help-server = **Para quem gerencia o servidor:** `/pigadmin settings` ativa um post diário com os resultados e define o fuso horário, o idioma e quantas mensagens uma partida envia.
help-button-pig = Pig
help-button-table = Com amigos
help-button-three-dice = Três Dados

## Pig: names and buttons

pig-computer = Computador
pig-forgotten-player = Alguém
pig-level-easy = fácil
pig-level-steady = constante
pig-level-perfect = perfeito
pig-button-roll = Rolar
pig-button-roll-to = Até 15
pig-button-hold = Guardar
pig-button-hold-points = Guardar +{ $points }
pig-button-skip = Pular
pig-button-hint = Dica
pig-button-rules = Regras
pig-button-review = Análise
pig-button-play-again = Jogar de novo
pig-button-give-up = Desistir
pig-button-keep-playing = Continuar jogando

## Pig: the rules

pig-rules-turn =
    - Role um dado quantas vezes quiser. Se tirar de 2 a 6, o número é somado aos seus pontos em jogo.
    - Tirar 1 é um estouro: você perde os pontos em jogo e seu turno acaba.
    - Guardar soma esses pontos à sua pontuação e encerra o turno. Antes, é preciso rolar uma vez.
pig-rules-solo =
    - A meta é 100, e a rodada sempre vai até o fim. O computador começa: se ele chegar a 100, você tem mais um turno; se você chegar antes, ele não joga mais.
    - Vence a maior pontuação. Se der empate com 100 ou mais, cada lado joga mais um turno.
pig-rules-roll-to = - "Até 15" rola por você até juntar 15 pontos em jogo. Ele para antes se sair 1, ou se guardar já bastar para vencer ou chegar a 100. Nunca guarda.
pig-rules-table =
    - A rodada sempre vai até o fim, e vence a maior pontuação de 100 ou mais. Se várias pessoas empatarem nela, só elas continuam.
    - Se você ficar dois minutos sem jogar, as outras pessoas podem pular seu turno. Seus pontos em jogo vão para a sua pontuação. Se pularem seu turno duas vezes seguidas, você está fora.
    - Quem desiste perde. Se sobrar só uma pessoa, ela vence. Depois de uma hora sem jogadas, a partida acaba e ninguém vence.
    - Com `pace:relaxed`, só dá para pular um turno depois de um dia, e a partida acaba depois de uma semana sem jogadas.
pig-rules-levels =
    - O nível { pig-level-easy } guarda com 10 pontos em jogo, e o { pig-level-steady }, com 20. Os dois guardam antes se isso bastar para chegar a 100.
    - O { pig-level-perfect } sempre faz a jogada com mais chance de vencer. Nenhum nível vê os dados que vão sair.
pig-rules-title = **Pig até 100**
pig-rules-levels-title = **Os níveis do computador**
pig-rules-table-title = **Com 2 a 6 pessoas**
pig-rules-welcome = Use Rolar para juntar pontos e Guardar para ficar com eles, em geral lá pelos 20. Se tirar 1, seu turno vale 0. Para vencer, chegue a 100 e termine na frente.
pig-rules-reminder = Use Rolar para juntar pontos e Guardar para ficar com eles. Se tirar 1, seu turno vale 0.

## Pig: the board

pig-title-solo = **Pig até 100: { $player } x computador ({ $level })**
pig-title-table = **Pig até 100: { $players }, nessa ordem**
pig-turn-held = { $player } tirou { $dice } e guardou: +{ $points }
pig-turn-bust = { $player } tirou { $dice }: estourou, sem pontos
pig-turn-skipped = { $player } teve o turno pulado.
pig-turn-rolled-and-skipped = { $player } tirou { $dice } e teve o turno pulado: +{ $points }
pig-turn-gave-up = { $player } desistiu.
pig-turn-rolled-and-gave-up = { $player } tirou { $dice } e desistiu.
pig-turn-out = { $player } perdeu o prazo e está fora da partida.
pig-turn-rolled-and-out = { $player } tirou { $dice }, perdeu o prazo e está fora da partida.
pig-turn-unfinished = { $player } tirou { $dice }, e a partida acabou aí.
pig-single-roll = O computador tirou { $dice } contra { $player }
pig-risk-past-target = Ele continuou rolando depois de 100 para ser mais difícil de alcançar no último turno.
pig-risk-behind = Ele continuou rolando depois de 20 porque estava atrás.
pig-risk-near-finish = Ele continuou rolando depois de 20 porque estava perto de 100.
pig-score = { $points } { $player }
pig-score-ahead = { $points } { $player }, { $gap } à frente
pig-score-behind = { $points } { $player }, { $gap } atrás
pig-score-quit = { $points } { $player } (desistiu)
pig-score-late = { $points } { $player } (perdeu o prazo)
pig-score-next = { $points } { $player } (a seguir)
pig-score-out = { $points } { $player } (fora)
pig-last-turn = **Último turno:** { $goal }
pig-tie-break = **Rodada de desempate:** { $goal }
pig-goal-win = { $gap ->
    [0] { $player } precisa de 1 ponto ou mais para vencer.
   *[other] { $player } precisa de { $points } pontos para vencer ou { $gap } para empatar.
}
pig-goal-lead = { $gap ->
    [0] { $player } precisa de 1 ponto ou mais para liderar.
   *[other] { $player } precisa de { $points } pontos para liderar ou { $gap } para empatar.
}
pig-turn-so-far = { $player } tirou { $dice }: { $points } em jogo. { $holding }
pig-holding-wins = **Se guardar, vence a partida.**
pig-holding-ties = **Se guardar, empata, e a partida continua.**
pig-holding-loses = **Se guardar, perde a partida.**
pig-holding-ahead = Se guardar, { $player } fica { $gap ->
    [one] { $gap } ponto
   *[other] { $gap } pontos
} à frente.
pig-holding-behind = Se guardar, { $player } fica { $gap ->
    [one] { $gap } ponto
   *[other] { $gap } pontos
} atrás.
pig-holding-equal = Se guardar, { $player } empata na liderança.
pig-your-turn = { $mention }, é a sua vez.
pig-skip-opens = A partida espera esta jogada. Opção de pular o turno: { $time }.
pig-second-skip-opens = { pig-skip-opens } Pular de novo tira esta pessoa da partida.

## Pig: results

pig-result-won = **{ $player } venceu por { $gap ->
    [one] { $gap } ponto
   *[other] { $gap } pontos
} ({ $own } a { $theirs })!**
pig-result-lost = **{ $player } perdeu para o computador por { $gap ->
    [one] { $gap } ponto
   *[other] { $gap } pontos
} ({ $own } a { $theirs }).**
pig-result-gave-up = **{ $player } desistiu e perdeu a partida** ({ $player } { $own }, computador { $theirs }).
pig-result-table-won = **{ $player } venceu por { $gap ->
    [one] { $gap } ponto
   *[other] { $gap } pontos
}!**
pig-result-last-one-in = **{ $player } venceu: não sobrou mais ninguém na partida.**
pig-result-too-long = A partida chegou a 10.000 turnos e por isso acabou. Quem ainda jogava não vence nem perde.
pig-result-lapsed = A partida acabou depois de uma hora sem jogadas. Quem ainda jogava não vence nem perde.
pig-result-lapsed-relaxed = A partida acabou depois de uma semana sem jogadas. Quem ainda jogava não vence nem perde.
pig-result-accuracy = Precisão de { $accuracy }: { $band }
pig-band-flawless = impecável
pig-band-excellent = excelente
pig-band-good = boa
pig-band-fair = razoável
pig-band-shaky = instável
pig-band-rough = baixa
pig-news-first-win = Primeira vitória contra o computador no nível { $level }!
pig-news-comeback = Foi de virada: a chance de vencer chegou a cair para { $chance }.
pig-news-flawless = { $player } fez sempre a melhor jogada.
pig-news-run = { $wins ->
    [one] Já é { $wins } vitória seguida contra o computador.
   *[other] Já são { $wins } vitórias seguidas contra o computador.
}
pig-news-best-turn = { $points ->
    [one] { $points } ponto em um turno: { $player } nunca fez mais que isso.
   *[other] { $points } pontos em um turno: { $player } nunca fez mais que isso.
}
pig-news-duels = Vitórias no confronto direto: { $player } { $wins }, { $other } { $losses }.

## Pig: giving up, and moves that are refused

pig-quit-solo = Desistir da partida contra o computador ({ $level })? Você tem { $own } e ele tem { $theirs }. Conta como derrota.
pig-quit-table = Desistir da partida na mesa de { $players } em { $channel }? Conta como derrota.
pig-quit-table-here = Desistir da partida na mesa de { $players }? Conta como derrota.
pig-gave-up = Você desistiu.
pig-gave-up-elsewhere = Você desistiu. O pessoal em { $channel } vai ver isso quando tocar em um botão.
pig-kept-playing = Nada mudou. Segue o jogo!
pig-options-unused = Você já tem uma partida em andamento, então ela continua como estava e suas opções não foram usadas. Para encerrar, use `/pig quit`.
pig-no-game = Você não tem partida de Pig em andamento aqui. Quer começar uma?
pig-no-game-but-last = Você não tem partida de Pig em andamento aqui. A última foi esta:
pig-nothing-to-hold = Ainda não há nada para guardar. Role primeiro.
pig-goal-out-of-range = `to` deve ser um número de 2 a 100, então o dado não rolou. Tente `/pig roll` de novo.
pig-already-over = Essa partida já acabou. Comece outra com `/pig start`.

## Pig: hints

pig-hint-first-roll = **Role.** Você tem { $own } e o adversário tem { $theirs }. Sua chance de vencer:
    - se rolar: { $roll }
    - se guardar: não vale antes da primeira rolagem
pig-hint-roll = **É melhor rolar.** { pig-hint-chances }
pig-hint-hold = **É melhor guardar.** { pig-hint-chances }
pig-hint-chances = Você tem { $own }, mais { $points } em jogo, e o adversário tem { $theirs }. Sua chance de vencer:
    - se rolar: { $roll }
    - se guardar: { $hold }
pig-hint-free = Esta dica é grátis, porque você ainda não tem escolha.
pig-hint-cost = Esta dica conta como jogar fora um ponto percentual de chance de vencer, o que tira cerca de { $share } da sua precisão nesta partida. Pedir de novo antes de jogar não custa nada a mais.
pig-hint-weaker-opponent = Essas chances supõem um adversário perfeito, então as suas são maiores.

## Pig: reviews

pig-review-accuracy = **Precisão de { $accuracy }** nesta partida.
pig-review-accuracy-with-hints = { $hints ->
    [one] **Precisão de { $accuracy }** nesta partida, com { $hints } dica.
   *[other] **Precisão de { $accuracy }** nesta partida, com { $hints } dicas.
}
pig-review-won = Você venceu o computador ({ $level }) por { $own } a { $theirs }.
pig-review-lost = Você perdeu para o computador ({ $level }): { $own } a { $theirs }.
pig-review-won-duel = Você venceu { $opponent } por { $own } a { $theirs }.
pig-review-lost-duel = Você perdeu para { $opponent }: { $own } a { $theirs }.
pig-review-lapsed = A partida acabou e ninguém venceu. Você tinha { $own } e { $opponent } tinha { $theirs }.
pig-review-won-by-forfeit = Você venceu porque { $opponent } desistiu.
pig-review-won-on-time = Você venceu porque { $opponent } perdeu o prazo.
pig-review-lost-on-time = Você perdeu o prazo, então { $opponent } venceu.
pig-review-own-roll = no turno { $turn }, você tirou { $face } com { $points } em jogo.
pig-review-their-roll = no turno { $turn }, { $opponent } tirou { $face } com { $points } em jogo.
pig-review-computers-roll = no turno { $turn }, o computador tirou { $face } com { $points } em jogo.
pig-review-key-roll = **A maior guinada antes do último turno:** { $what } Sua chance de vencer passou de { $before } para { $after }.
pig-review-scores = Você tinha { $own } e { $opponent } tinha { $theirs }.
pig-review-scores-computer = Você tinha { $own } e o computador tinha { $theirs }.
pig-review-best-move = **Sua melhor jogada** foi no turno { $turn }.
pig-review-best-roll = Você continuou rolando com { $points } em jogo, o que deu { $percent } a mais de chance de vencer do que guardar.
pig-review-best-hold = Você guardou cedo, com { $points } em jogo, o que deu { $percent } a mais de chance de vencer do que rolar.
pig-review-flawless = **Você fez sempre a melhor jogada.**
pig-review-nothing-costly = **Nenhum dos seus turnos custou caro.**
pig-review-costliest = **Os turnos que custaram mais caro**
pig-slip-inaccuracy = **O turno { $turn }** custou { $percent } de chance de vencer: uma imprecisão.
pig-slip-mistake = **O turno { $turn }** custou { $percent } de chance de vencer: um erro.
pig-slip-blunder = **O turno { $turn }** custou { $percent } de chance de vencer: um erro grave.
pig-slip-several = **O turno { $turn }** custou { $percent } de chance de vencer, em { $moves } jogadas. A pior foi esta:
pig-slip-rolled = Você rolou com { $points } em jogo, mas era melhor guardar.
pig-slip-held = Você guardou com { $points } em jogo, mas era melhor rolar.
pig-slip-gave-up = Você desistiu, mas ainda dava para vencer.
pig-review-causes = **Sua chance de vencer começou em { $opening }** e mudou com:
pig-cause-dice = os dados: { $change }
pig-cause-own = os seus erros: { $change }
pig-cause-opponent = os erros de { $opponent }: { $change }
pig-cause-computer = os erros do computador: { $change }
pig-cause-clock = o prazo perdido: { $change }
pig-chart-legend = O gráfico mostra sua chance de vencer a cada turno.
pig-chart-red-roll = A maior guinada está em vermelho.
pig-chart-green-roll = A maior guinada está em verde.
pig-chart-dots = Suas jogadas: 🟡 imprecisão, 🟠 erro, 🔴 erro grave.
pig-chart = Gráfico de linha da sua chance de vencer. Começa em { $opening }, varia de { $lowest } a { $highest } e termina em { $end }.
pig-chart-marks = { $moves ->
    [one] Marca { $moves } jogada sua que custou caro.
   *[other] Marca { $moves } jogadas suas que custaram caro.
}

## Pig against the computer

solo-button-start = Começar
solo-nothing-to-review = Não há o que analisar até você terminar uma partida contra o computador ou um duelo.

## Tables: invitations

table-title-duel = **{ $host } desafia { $player } no Pig**
table-title-open = **{ $host } abre uma mesa de Pig para 2 a 6 pessoas**
table-relaxed = Ritmo tranquilo: até um dia para cada jogada.
table-invite-duel = { $mention }, topa jogar? Fim do prazo: { $time }.
table-no-ping = Enviado sem notificação: em 15 minutos, dá para notificar três pessoas, uma vez cada.
table-invite-open = Na mesa: { $players }. Quem organiza pode começar quando houver duas pessoas. Após dois minutos, qualquer pessoa da mesa pode. Fim do prazo: { $time }.
table-rematch = Mais uma partida para { $players }? Toque em Entrar para jogar. Outras pessoas também podem entrar.
table-started = A partida começou.
table-declined = { $player } recusou.
table-withdrawn = { $host } cancelou o convite.
table-invitation-lapsed = O prazo deste convite acabou. Faça outro com `/pig challenge`.
table-left = Você saiu dessa mesa e já pode entrar em outra.
table-button-accept = Aceitar
table-button-decline = Recusar
table-button-join = Entrar
table-button-leave = Sair
table-button-start = Começar
table-button-withdraw = Cancelar
table-button-party = Dar uma festa

## Tables: refusals

table-not-yours = Esse botão é para outras pessoas. Comece sua partida contra o computador ou desafie alguém com `/pig challenge`.
table-gone = Esse convite foi encerrado. Faça outro com `/pig challenge` ou comece uma partida contra o computador.
table-turn-of = É a vez de { $player }, não a sua. Espere o turno acabar ou toque em Pular se a pessoa demorar demais.
table-not-your-turn = Não é a sua vez. Espere este turno acabar.
table-no-longer-playing = Você saiu dessa partida. Quer começar a sua?
table-skip-too-early = Ainda é cedo para pular este turno. Fim da espera: { $time }.
table-skip-self = A vez é sua: use Rolar ou Guardar. Pular é para as outras pessoas, caso você suma.
table-no-hint = Só há dicas nas partidas contra o computador. Um duelo pode ser analisado depois que acaba.
table-elsewhere = Sua mesa está em { $channel }, então faça sua jogada lá. Ou comece aqui uma partida contra o computador.
table-move-not-made = Nenhuma jogada foi feita. A próxima vai para a sua partida contra o computador.
table-not-started = Sua mesa ainda não começou. Ela começa pelos botões do convite.
table-challenge-self = Você não pode se desafiar. Escolha outra pessoa ou jogue contra o computador.
table-challenge-bot = Bots não podem entrar na mesa. Escolha uma pessoa ou jogue contra o computador.
table-unknown-pace = `pace` deve ser `quick` ou `relaxed`, então ninguém recebeu convite. Tente `/pig challenge` de novo.
table-nobody-to-challenge = Ninguém mais pode entrar nesta conversa por mensagem direta. Desafie alguém em um servidor ou jogue aqui contra o computador.
table-replies-private = Aqui só você vê minhas respostas, então ninguém mais veria a mesa. Você precisa da permissão "Usar aplicativos externos", ou o servidor precisa adicionar este bot. Ainda dá para jogar contra o computador.
table-already-joined = Você já está nesta mesa.
table-already-started = Essa mesa já começou. Abra outra com `/pig challenge` ou jogue contra o computador.
table-full = Essa mesa está cheia. Em uma festa cabe o canal inteiro: quer dar uma com `/pig party`?
table-only-host-starts = Nos dois primeiros minutos, só quem organiza a mesa pode começar. Fim da espera: { $time }.
table-not-joined = Você não está nesta mesa. Entre nela primeiro.
table-not-host = Só quem fez este convite pode cancelá-lo.
table-own-challenge = Esse desafio é seu. Espere a resposta ou cancele o convite.
table-too-few = Uma mesa precisa de pelo menos duas pessoas. Espere alguém entrar.
table-already-playing = Você já está jogando em uma mesa em { $channel }. Lá, `/pig challenge` mostra o tabuleiro, e com `/pig quit` você sai.
table-already-playing-here = Você já está jogando em uma mesa aqui. Termine essa partida ou saia dela com `/pig quit`.
table-seated-elsewhere = { $player } está em outra mesa e não poderia aceitar. Tente mais tarde ou jogue contra o computador enquanto isso.
table-already-waiting = Você está em uma mesa que ainda não começou. Quer sair dela?

## Three Dice

three-dice-rules = **Três Dados**
    Você e o computador rolam três dados cada, com as faces 2, 3, 5 e 7. Vence a melhor mão. Da melhor para a pior:
    - Trinca: três iguais. Vence a mais alta.
    - Sequência: 3-5-7 ganha de 2-3-5, em qualquer ordem.
    - Par: vence o par mais alto e, se forem iguais, o terceiro dado mais alto.
    - Lixo: 2-3-7 ou 2-5-7. Lixo contra lixo é sempre empate.
    Mãos iguais empatam. Jogue quantas rodadas quiser e pare para ver um resumo.
three-dice-rules-short = **Três Dados.** Trinca ganha de sequência, que ganha de par, que ganha de lixo.
three-dice-computer = Computador
three-dice-triple = Trinca de { $face }
three-dice-low-straight = Sequência baixa
three-dice-high-straight = Sequência alta
three-dice-pair = Par de { $face }
three-dice-junk = Lixo
three-dice-score = { $won ->
    [0] { $won } vitórias
    [one] { $won } vitória
   *[other] { $won } vitórias
}, { $tied ->
    [0] { $tied } empates
    [one] { $tied } empate
   *[other] { $tied } empates
}, { $lost ->
    [0] { $lost } derrotas
    [one] { $lost } derrota
   *[other] { $lost } derrotas
}
three-dice-result =
    { $result ->
        [win] **{ $player } vence:** { $reason }.
        [loss] **{ $player } perde:** { $reason }.
       *[tie] **{ $player } empata:** { $reason }.
    }
    Rodada { $round }: { three-dice-score }.
three-dice-junk-ties = lixo empata com lixo
three-dice-equal = as mãos são iguais
three-dice-higher-triple = ganha a trinca mais alta
three-dice-triple-over-straight = trinca ganha de sequência
three-dice-triple-over-pair = trinca ganha de par
three-dice-triple-over-junk = trinca ganha de lixo
three-dice-higher-straight = ganha a sequência mais alta
three-dice-straight-over-pair = sequência ganha de par
three-dice-straight-over-junk = sequência ganha de lixo
three-dice-higher-pair = ganha o par mais alto
three-dice-higher-odd-die = com o mesmo par, decide o terceiro dado mais alto
three-dice-pair-over-junk = par ganha de lixo
three-dice-round-before = { $result ->
    [win] A rodada anterior foi uma vitória: { $theirs } do computador contra { $own }.
    [loss] A rodada anterior foi uma derrota: { $theirs } do computador contra { $own }.
   *[tie] A rodada anterior foi um empate: { $theirs } do computador contra { $own }.
}
three-dice-summary = { $rounds ->
    [0] **{ $player } jogou { $rounds } rodadas: { three-dice-score }.**
    [one] **{ $player } jogou { $rounds } rodada: { three-dice-score }.**
   *[other] **{ $player } jogou { $rounds } rodadas: { three-dice-score }.**
}
three-dice-at-limit = { $summary } Uma partida não pode ter mais rodadas que isso.
three-dice-lucky-unused = Sua partida já tinha começado, então a palavra da sorte não foi usada. `/dice stop` encerra a partida.
three-dice-private-unused = Só esta rodada foi privada, porque sua partida já tinha começado em público. `/dice stop` encerra a partida.
three-dice-no-sitting = Você não tem partida de Três Dados em andamento aqui. Quer começar uma?
three-dice-no-sitting-but-last = Você não tem partida de Três Dados em andamento aqui. A última foi esta:
three-dice-button-start = Começar
three-dice-button-new-sitting = Nova partida
three-dice-button-play-again = Outra rodada
three-dice-button-stop = Parar

## Why a move is the better one

why-nothing-at-stake = Antes da primeira rolagem do turno não há nada em jogo, então não há motivo para parar.
why-holding-wins = Quando guardar dá a vitória, outra rolagem só pode colocar essa vitória em risco.
why-holding-loses = No último turno, guardar estando atrás é derrota certa, então role para buscar os { $needed } pontos que faltam.
why-holding-ties = Guardar só empata a partida, mas uma rolagem a mais dá a vitória em cinco de cada seis vezes.
why-lead-too-small = O adversário ainda tem um último turno, e uma vantagem de { $lead ->
    [one] { $lead } ponto
   *[other] { $lead } pontos
} é fácil demais de superar: continue rolando até ter { $until } em jogo.
why-lead-big-enough = Guardar dá ao adversário um último turno para superar uma vantagem de { $lead ->
    [one] { $lead } ponto
   *[other] { $lead } pontos
}, e uma vantagem maior não compensa o risco de tirar 1.
why-target-in-reach = Quando você só precisa de mais { $needed ->
    [one] { $needed } ponto
   *[other] { $needed } pontos
} para chegar a 100, tente chegar lá neste turno.
why-opponent-near-target = Quando o adversário só precisa de mais { $needed ->
    [one] { $needed } ponto
   *[other] { $needed } pontos
} para chegar a 100, você tem poucos turnos pela frente, então tente chegar a 100 neste.
why-far-behind = Quando você está perdendo por { $gap ->
    [one] { $gap } ponto
   *[other] { $gap } pontos
}, os 20 de costume por turno não bastam: com este placar, continue rolando até ter { $until } em jogo.
why-little-at-stake = Com menos de 20 em jogo, uma rolagem rende, em média, mais pontos do que custa: com este placar, continue rolando até ter { $until } em jogo.
why-twenty-is-too-early = Guardar com 20 é só uma regra aproximada, e com este placar é cedo demais: continue rolando até ter { $until } em jogo.
why-lead-to-protect = Guardar deixa você { $lead ->
    [one] { $lead } ponto
   *[other] { $lead } pontos
} à frente, e vale a pena proteger uma vantagem: com este placar, basta ter { $enough } em jogo para guardar.
why-too-much-behind = Mesmo com { $gap ->
    [one] { $gap } ponto
   *[other] { $gap } pontos
} de desvantagem, um bom turno vale demais para ser perdido com um 1: com este placar, basta ter { $enough } em jogo para guardar.
why-too-much-at-stake = Com mais de 20 em jogo, uma rolagem custa, em média, mais pontos do que rende: com este placar, basta ter { $enough } em jogo para guardar.

## Questions

question-position = Sua pontuação é **{ $own }** e a do adversário é **{ $theirs }**. Você tem **{ $points }** em jogo, então, se guardar, vai a { $held }.
question-position-last-turn = Este é o último turno. { question-position }
question-ask = **Rolar ou guardar?**
question-rules = A meta é 100, e quem tira 1 perde tudo o que está em jogo. O adversário joga com perfeição, e o último turno é seu.
question-right-roll = **Acertou: é melhor rolar.**
question-right-hold = **Acertou: é melhor guardar.**
question-wrong-roll = **Você escolheu rolar, mas é melhor guardar.**
question-wrong-hold = **Você escolheu guardar, mas é melhor rolar.**
question-chances = Sua chance de vencer é de { $roll } se rolar e de { $hold } se guardar.
question-first-stands = Você já tinha respondido a esta pergunta, e vale a primeira resposta.
question-button-roll = Rolar
question-button-hold = Guardar
question-button-next = Avançar

## The daily five

daily-name = Quiz do dia #{ $day }
daily-title = **{ daily-name }: pergunta { $number } de { $all }**
daily-streak = { $days ->
    [one] { $days } dia
   *[other] { $days } dias
}
daily-next = Próximas cinco perguntas: { $time }.
daily-todays-are-ready = Essas eram as perguntas de ontem. As de hoje já saíram.
daily-before-first-day = O quiz do dia começa em 1º de dezembro de 2026. Volte nesse dia!
daily-not-yours = Essas perguntas são de outra pessoa. Quer abrir as suas?
daily-closed = Essas perguntas já foram encerradas. Quer abrir as de hoje?
daily-already-shared = Você já compartilhou este cartão aqui. Para compartilhar em outro canal, use `/pig daily` lá.
daily-nobody-would-see = Aqui o Discord mostra minhas respostas só para você, então ninguém mais veria seu cartão. Use `/pig daily` em outro servidor ou em uma mensagem direta e compartilhe por lá.
daily-button-open = Quiz do dia
daily-button-share = Compartilhar
daily-button-try = Quero tentar
daily-button-results = Resultados
daily-terminal-ask = Rolar? Responda y/r para rolar ou n/h para guardar. [y/n]

daily-unfinished = Você não terminou o quiz de ontem. Se terminar primeiro, ele ainda conta, inclusive para a sua série. Abrir o de hoje encerra o de ontem.
daily-button-finish = Terminar o de ontem
daily-button-todays = Quiz de hoje
daily-button-answers = Respostas
daily-recap-roll = **Rolar** com { $points } em jogo, placar de { $own } a { $theirs }: { $roll } contra { $hold }.
daily-recap-hold = **Guardar** com { $points } em jogo, placar de { $own } a { $theirs }: { $hold } contra { $roll }.
daily-others-rolled = Escolheram rolar aqui: { $rolled } de { $all }.
daily-standing = Terminaram aqui: { $players } · melhor { $best }
daily-standing-average = Terminaram aqui: { $players } · média { $average } · melhor { $best }
daily-standing-first = Você é a primeira pessoa a terminar aqui.
daily-second-try = Estas cinco não contam para o ranking, porque você apagou suas informações no mesmo dia.

## The bonus

bonus-button = Bônus
bonus-title = **{ daily-name }: o bônus**
bonus-scores = Você tem **{ $own }** e o adversário tem **{ $theirs }**.
bonus-ask = **Com quantos pontos em jogo passa a ser melhor guardar?** Você tem uma tentativa, valendo uma estrela.
bonus-right = **Acertou: passa a ser melhor guardar com { $points } em jogo.**
bonus-wrong = **Você escolheu { $chosen }, mas passa a ser melhor guardar com { $points } em jogo.**
bonus-chances = Com { $points } em jogo: { $roll } de chance de vencer se rolar e { $hold } se guardar.
bonus-closed = O bônus só pode ser respondido no próprio dia. Quer abrir o quiz de hoje?

## The daily post

post-played = { $players ->
    [one] { $players } participante
   *[other] { $players } participantes
}
post-played-average = { $players ->
    [one] { $players } participante
   *[other] { $players } participantes
}, média { $average }
post-invitation = Cinco perguntas: rolar ou guardar? Ninguém aqui terminou ainda.
post-yesterday = Melhor resultado de ontem, com { $best }: { $players }.
post-hardest = Ontem a pergunta { $number } foi a mais difícil: { $share } de acertos.
post-champions = 🏆 Títulos de { $month }: { $champions }
post-own-place = **Você:** { $mark }, { $place }º lugar de { $players }
post-not-finished = Você não terminou essas cinco aqui.
command-pig-daily = Cinco perguntas por dia: rolar ou guardar?

## Training

training-title = **Treino**
training-title-own = **Treino: uma posição de uma partida sua**
training-title-daily = **Treino: uma pergunta que você errou no quiz do dia**
training-title-new = **Treino: uma posição nova**
training-mistakes-left = { $mistakes ->
    [one] Falta revisar { $mistakes } erro.
   *[other] Falta revisar { $mistakes } erros.
}
training-no-mistakes = Não falta revisar nenhum erro.
training-run = Acertos seguidos: { $run }
training-not-yours = Essa pergunta é de outra pessoa. Quer começar o seu treino?
training-out-of-date = Essa pergunta expirou, então sua resposta não contou. Quer seguir com outra?
training-button-train = Treinar
command-pig-train = Treine com seus próprios erros, misturados a posições novas

## Stats

stats-pig-title = **Estatísticas de { $player } no Pig**, de todos os servidores e mensagens diretas
stats-pig-title-here = **Estatísticas de { $player } no Pig**, das partidas jogadas aqui
stats-pig-level = - Contra o nível { $level }: { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}, { $won ->
    [0] { $won } vitórias
    [one] { $won } vitória
   *[other] { $won } vitórias
}, { $lost ->
    [0] { $lost } derrotas
    [one] { $lost } derrota
   *[other] { $lost } derrotas
}
stats-pig-tables = - Em mesas: { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}, { $won ->
    [0] { $won } vitórias
    [one] { $won } vitória
   *[other] { $won } vitórias
}, { $lost ->
    [0] { $lost } derrotas
    [one] { $lost } derrota
   *[other] { $lost } derrotas
}
stats-pig-daily = - Quiz do dia: { $right ->
    [0] { $right } acertos
    [one] { $right } acerto
   *[other] { $right } acertos
}
stats-pig-none = Nenhuma partida terminada ainda. Jogue uma com `/pig start`.
stats-pig-turns = { $turns ->
    [one] Melhor turno: { $best }. Taxa de estouro: { $rate } ({ $busts } de { $turns } turno).
   *[other] Melhor turno: { $best }. Taxa de estouro: { $rate } ({ $busts } de { $turns } turnos).
}
stats-pig-accuracy = { $games ->
    [one] **Precisão de { $accuracy }** na última partida contra o computador, em qualquer nível.
   *[other] **Precisão de { $accuracy }** nas últimas { $games } partidas contra o computador, em qualquer nível.
}
stats-streak = { $days ->
    [one] Série diária: 🔥 { $days } dia.
   *[other] Série diária: 🔥 { $days } dias.
}
stats-no-streak = Sem série diária. Comece uma com `/pig daily`.
stats-habit-holds-behind = Hábito que mais custa: guardar cedo demais quando está muito atrás.
stats-habit-holds-ahead = Hábito que mais custa: guardar cedo demais quando está muito à frente.
stats-habit-holds-close = Hábito que mais custa: guardar cedo demais com o placar apertado.
stats-habit-holds-late = Hábito que mais custa: guardar cedo demais perto do fim da partida.
stats-habit-rolls-behind = Hábito que mais custa: rolar demais quando está muito atrás.
stats-habit-rolls-ahead = Hábito que mais custa: rolar demais quando está muito à frente.
stats-habit-rolls-close = Hábito que mais custa: rolar demais com o placar apertado.
stats-habit-rolls-late = Hábito que mais custa: rolar demais perto do fim da partida.
stats-habit-gives-up = Hábito que mais custa: desistir de partidas que ainda dá para vencer.
stats-habit-none = Até agora, nenhum hábito está custando caro.
stats-chart-legend = O gráfico mostra 🔵 a precisão em cada uma dessas partidas, a partir da mais antiga, e 🟡 a de todas juntas.
stats-chart = Gráfico de linha da precisão em cada partida, a partir da mais antiga: { $scores }.
stats-dice-title = **Estatísticas de { $player } no Três Dados**
stats-dice-title-here = **Estatísticas de { $player } no Três Dados**, das partidas jogadas aqui
stats-dice-none = Nenhuma rodada ainda. Jogue uma com `/dice round`.
stats-dice-no-sitting = Partida atual: nenhuma aqui.
stats-dice-sitting = { $rounds ->
    [0] Partida atual: { $rounds } rodadas, { three-dice-score }.
    [one] Partida atual: { $rounds } rodada, { three-dice-score }.
   *[other] Partida atual: { $rounds } rodadas, { three-dice-score }.
}
stats-dice-all-time = { $rounds ->
    [one] Desde o início: { $rounds } rodada, { three-dice-score }.
   *[other] Desde o início: { $rounds } rodadas, { three-dice-score }.
}
stats-dice-wins = Taxa de vitórias: { $rate }. Recorde de vitórias seguidas: { $run }.
stats-dice-hand = - { $hand }: { $rolled }, ou { $rate } (esperado: { $expected })
stats-dice-triples = Trincas
stats-dice-straights = Sequências
stats-dice-pairs = Pares
stats-dice-junk = Lixo

## Stats: leaderboards

stats-wins-title-month = **Mais vitórias no Pig neste servidor, neste mês**
stats-wins-title-all = **Mais vitórias no Pig neste servidor, desde o início**
stats-wins-rule = Contam as partidas contra o nível { pig-level-perfect } e em mesas. Vitória em mesa só conta com pontuação de pelo menos { $points }. Desistir é sempre derrota.
stats-wins-entry = #{ $rank } { $player }: { $won ->
    [one] { $won } vitória
   *[other] { $won } vitórias
} em { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}
stats-skill-title-month = **Melhor precisão no Pig neste servidor, neste mês**
stats-skill-title-all = **Melhor precisão no Pig neste servidor, desde o início**
stats-skill-rule-month = Contam as últimas { $recent } partidas de cada pessoa contra o nível { pig-level-perfect } aqui, neste mês. São necessárias { $fewest } para entrar no ranking. Jogo perfeito sem dicas vale 100.
stats-skill-rule-all = Contam as últimas { $recent } partidas de cada pessoa contra o nível { pig-level-perfect } aqui. São necessárias { $fewest } para entrar no ranking. Jogo perfeito sem dicas vale 100.
stats-skill-entry = #{ $rank } { $player }: precisão de { $accuracy }
stats-daily-title-month = **Mais acertos no quiz do dia, neste mês**
stats-daily-title-all = **Mais acertos no quiz do dia, desde o início**
stats-daily-rule = Mostra quem abriu `/pig daily` neste servidor nesse período. As respostas contam onde quer que tenham sido dadas.
stats-daily-stars-rule = As estrelas do bônus servem de desempate.
stats-daily-entry = #{ $rank } { $player }: { $right ->
    [one] { $right } acerto
   *[other] { $right } acertos
}
stats-needs-daily = Para entrar no ranking, { $player } precisa abrir `/pig daily` aqui e ter 1 acerto.
stats-last-winner = 🏆 Venceu no mês passado: { $player }
stats-last-winners = 🏆 Venceram no mês passado: { $players }
stats-other-winners = outras pessoas
stats-title = 🏆 Primeiro lugar aqui, { $month }: { $rankings }
stats-earlier-titles = 🏆 Títulos anteriores: { $count }
ranking-wins = vitórias
ranking-skill = habilidade
ranking-daily = quiz do dia
ranking-party = festas
month-of-year = { $month ->
    [jan] janeiro
    [feb] fevereiro
    [mar] março
    [apr] abril
    [may] maio
    [jun] junho
    [jul] julho
    [aug] agosto
    [sep] setembro
    [oct] outubro
    [nov] novembro
   *[dec] dezembro
} de { $year }
stats-nobody-ranked = Ainda não há ninguém no ranking.
stats-needs-win = { $player } precisa de 1 vitória contra o nível { pig-level-perfect } ou em uma mesa para entrar no ranking.
stats-needs-games = { $games ->
    [one] { $player } precisa de mais { $games } partida contra o nível { pig-level-perfect } para entrar no ranking.
   *[other] { $player } precisa de mais { $games } partidas contra o nível { pig-level-perfect } para entrar no ranking.
}
stats-outside-server = Os rankings são dos servidores. Peça em um deles ou veja aqui seus números com `/pig stats`.

## Stats: taking results off the leaderboards

stats-remove-question = Remover dos rankings deste servidor todos os resultados de { $player } até agora? Isso vale para todos os rankings e todos os meses, e não pode ser desfeito. As partidas, as estatísticas e a série dessa pessoa ficam, e novos resultados vão contar.
stats-reset-question = Remover dos rankings deste servidor os resultados de todo mundo até agora? Isso vale para todos os rankings e todos os meses, e não pode ser desfeito. Todas as partidas, estatísticas e séries ficam, e novos resultados vão contar.
stats-removed = Pronto. Os resultados anteriores dessa pessoa saíram dos rankings deste servidor.
stats-reset-done = Pronto. Os rankings deste servidor estão vazios e recomeçam com o próximo resultado.
stats-clearing-cancelled = Nada foi removido dos rankings.
stats-clearing-out-of-date = Essa pergunta expirou, então nada mudou. Se ainda quiser fazer isso, use o comando de novo.
stats-button-remove = Remover
stats-button-reset = Zerar
stats-button-cancel = Cancelar

## Account: fair dice

account-fair-intro = **Rolagens que você pode verificar**
    Um número secreto, a semente, decide todas as rolagens de uma partida. Antes de jogar, você vê o código dos dados: o SHA-256 da semente, também chamado de compromisso. Com ele, ninguém consegue trocar a semente às escondidas. Depois entra na mistura um sal: sua palavra da sorte (`lucky`) ou um ID do Discord.
    Quando a partida acaba, **Verificar** mostra a semente e confere cada rolagem. O programa `pigdice verify` faz o mesmo com o arquivo de `/pigdice export`.
account-fair-commitments = **Seus códigos dos dados aqui** (o tabuleiro mostra a primeira metade)
account-fair-running-solo = - Partida atual de Pig: { $commitment }
account-fair-running-table = - Mesa atual: { $commitment }
account-fair-running-sitting = - Partida atual de Três Dados: { $commitment }
account-fair-next-solo = - Próxima partida de Pig: { $commitment }
account-fair-next-table = - Próxima mesa: { $commitment }
account-fair-next-sitting = - Próxima partida de Três Dados: { $commitment }
account-fair-last-seed = **Sua última semente revelada aqui**
account-fair-no-seed = Nenhuma ainda: a semente é revelada quando a partida acaba.
account-fair-pig-faces = **Faces no Pig** (esperado de cada uma: você { $own }, computador { $theirs })
account-fair-pig-no-faces = **Faces no Pig:** nenhuma rolagem ainda.
account-fair-dice-faces = **Faces no Três Dados** (esperado de cada uma: você { $own }, computador { $theirs })
account-fair-dice-no-faces = **Faces no Três Dados:** nenhuma rolagem ainda.
account-fair-face = { $face } você { $own }, computador { $theirs }
account-fair-small-samples = Poucas rolagens não provam muito: em 60 rolagens de um dado honesto de Pig, cada face costuma sair de 5 a 16 vezes. A prova são os códigos dos dados.

## Account: checking a finished game

account-button-verify = Verificar
account-verify-sound = **Esta partida passou na verificação.** Cada rolagem vem da semente e do sal, e cada jogada segue as regras.
account-verify-unsound = **Esta partida não passou na verificação.** As jogadas registradas não batem com a semente e o sal, ou com as regras. Avise quem administra este bot.
account-verify-proof =
    Código dos dados completo: { $commitment }
    Semente: { $seed }
    Sal: { $salt }
account-verify-about = A semente e o sal decidem cada rolagem. O código dos dados é o SHA-256 da semente, também chamado de compromisso.
account-verify-promised = A primeira metade dele apareceu antes da partida: se ela bater, a semente nunca foi trocada. Saiba mais em `/pigdice fair`.
account-verify-not-promised = Se ele bater com o código que veio com as primeiras rolagens, a semente não foi trocada depois. Isso não prova como ela foi escolhida. Para isso, anote o código da sua próxima partida em `/pigdice fair` antes de começar.
account-nothing-to-verify = Essa partida foi apagada, então não dá para verificar.
account-still-running = Essa partida ainda não acabou. A semente fica em segredo até o fim.

## Account: export and forget

account-export = { $games ->
    [one] Aqui está { $games } partida terminada. `pigdice verify FILE` verifica cada rolagem.
   *[other] Aqui estão suas { $games } partidas terminadas. `pigdice verify FILE` verifica cada rolagem.
}
account-export-daily = { $days ->
    [one] A exportação inclui suas respostas de { $days } dia no quiz do dia.
   *[other] A exportação inclui suas respostas de { $days } dias no quiz do dia.
}
account-export-training = A exportação inclui seu progresso no treino.
account-export-in-parts = A exportação vem em { $files } arquivos, e cada um funciona sozinho.
account-export-continued = Sua exportação continua a partir do arquivo { $number } de { $files }.
account-export-file = Suas partidas terminadas, respostas do quiz do dia e treino, em JSON
account-nothing-to-export = Você ainda não tem partidas terminadas para exportar. Uma partida em andamento fica de fora até acabar.
account-export-too-large = Sua exportação é grande demais para o Discord. Peça a quem administra este bot, que pode gerá-la com `pigdice export --user { $id }`.
account-forget-question = Apagar todas as suas informações, em todos os servidores e mensagens diretas? Com isso, você desiste das partidas em andamento, e seu ID, nome, partidas, estatísticas e série diária são apagados para sempre. Nas mesas em que você jogou, seu lugar fica anônimo. Para ficar com suas partidas, use antes `/pigdice export`.
account-forgotten = Seu ID, nome, partidas, estatísticas e série diária foram apagados. Se jogar de novo, você começa do zero.
account-forgotten-with-seeds = { account-forgotten } Estas eram as sementes das suas partidas em andamento:
account-seeds-file = A semente e o sal de cada partida sua em andamento, uma partida por linha
account-nothing-stored = Não tenho informações sobre você. Elas já foram apagadas, ou você ainda não jogou.
account-not-forgotten = Nada foi apagado.
account-still-forgetting = A exclusão já começou e não pode ser cancelada. O resto das suas informações será apagado em breve.
account-not-your-question = Essa pergunta era para outra pessoa. `/pigdice forget` apaga as suas próprias informações.
account-button-delete = Apagar
account-button-cancel = Cancelar

## Sharing the result of a private game

share-button = Compartilhar
share-pig = Uma partida de Pig contra o computador ({ $level }):
share-three-dice = Uma partida de Três Dados contra o computador:
share-no-result = Esse resultado não existe mais, então não dá para compartilhar.
share-already-shared = Você já compartilhou este resultado.
share-replies-private = Aqui só você vê minhas respostas, então não posso compartilhar isso. Você precisa da permissão "Usar aplicativos externos", ou o servidor precisa adicionar este bot.

## A server's settings

server-settings-title = **Configurações deste servidor**
server-settings-saved = **Salvo.** As partidas em andamento seguem as novas configurações a partir da próxima jogada.
server-messages-chosen = - Mensagens: { $mode }
server-messages-default = - Mensagens: { $mode } (padrão)
server-mode-roll = roll: uma mensagem a cada rolagem do computador
server-mode-turn = turn: uma mensagem a cada turno
server-mode-board = board: uma só mensagem para a partida inteira
server-mode-private = private: só quem joga vê a partida contra o computador
server-language-chosen = - Idioma: { $name } (`{ $tag }`). O que só uma pessoa vê aparece no idioma dela.
server-language-default = - Idioma: o de quem começa a partida (padrão)
server-day = - Dia: começa às { $hour } em { $zone }, onde agora são { $now }
server-unknown-zone = Não conheço esse fuso horário, então nada mudou. Escreva uma cidade grande em inglês. Os nomes mais parecidos: { $nearest }
server-hour-out-of-range = `daily_hour` deve ser um número de 0 a 23, então nada mudou.
server-post-off = - Post diário: desativado (padrão)
server-post-on = - Post diário: em { $channel }, no começo de cada dia
server-post-resting = Ele está em pausa, pois ninguém aqui joga o quiz do dia há três dias. Volta quando alguém jogar.
server-post-gone = O canal da postagem diária não existe mais. Escolha `daily_post:here` em outro.
server-post-closed = Não consigo postar: não tenho permissão para ver esse canal ou escrever nele. Permita isso.
server-post-no-member = Se eu não estiver na lista de membros, o app foi adicionado sem o bot: convide-me de novo com o link de quem me administra.
server-post-private-thread = Não consigo postar: é um tópico privado e não faço parte dele. Mencione-me lá uma vez.
server-post-voice = Não consigo postar: em um canal de voz ou de palco, também preciso da permissão Conectar. Conceda-a.
server-post-locked = Não consigo postar: esse tópico está trancado. Destranque-o.
server-post-filtered = Não consigo postar: o AutoMod do servidor bloqueia a mensagem. Confira as regras dele.
server-post-refused = Não consigo postar: o Discord recusou a mensagem. O motivo está no log do bot.
server-post-tries-again = Tento de novo a cada meia hora, ou na hora se você escolher `daily_post:here`.
server-post-deleted = A postagem de hoje foi apagada. `daily_post:here` a traz de volta.
server-post-needs-view = Para postar aqui preciso da permissão "Ver canal", então nada mudou. Me dê essa permissão e tente de novo, ou escolha outro canal.
server-post-needs-send = Para postar aqui preciso da permissão "Enviar mensagens", então nada mudou. Me dê essa permissão e tente de novo, ou escolha outro canal.
server-post-needs-thread = Para postar aqui preciso da permissão "Enviar mensagens em tópicos", então nada mudou. Me dê essa permissão e tente de novo, ou escolha outro canal.
server-not-manager = Para isso você precisa da permissão "Gerenciar servidor", então nada mudou.
server-not-installed = `/pigadmin` só funciona em um servidor que adicionou este bot, então nada mudou.

## Descriptions of commands

command-option-lucky = Uma palavra sua para misturar aos dados
command-option-private = Jogue sem que mais ninguém veja
command-option-whose = De quem são os resultados (seus, se você não escolher)
command-pig = Pig: uma corrida até 100
command-pig-start = Comece uma partida contra o computador ou veja seu tabuleiro de novo
command-pig-start-level = O nível do computador ({ pig-level-perfect }, se você não escolher)
command-pig-roll = Role o dado
command-pig-roll-to = Continue rolando até ter esta quantidade de pontos em jogo (de 2 a 100)
command-pig-hold = Some os pontos em jogo à sua pontuação e encerre seu turno
command-pig-quit = Desista da sua partida
command-pig-rules = As regras do Pig
command-pig-stats = Vitórias e derrotas, precisão, hábito que mais custa e outros números
command-pig-hint = Sua chance de vencer se rolar e se guardar
command-pig-review = Precisão, sorte e erros no seu último duelo ou partida contra o computador
command-pig-challenge = Desafie alguém ou abra uma mesa para 2 a 6 pessoas
command-pig-challenge-player = Quem desafiar (deixe em branco para uma mesa aberta)
command-pig-challenge-pace = Quanto tempo a partida espera por cada pessoa (quick, se você não escolher)
command-pig-challenge-pace-quick = quick: dois minutos por jogada
command-pig-challenge-pace-relaxed = relaxed: um dia por jogada, para quem não fica online na mesma hora
command-on-profile = Desafiar no Pig
command-pig-leaderboard = O top 10 deste servidor
command-pig-leaderboard-by = O critério do ranking
command-pig-leaderboard-by-wins = vitórias
command-pig-leaderboard-by-skill = habilidade
command-pig-leaderboard-by-daily = quiz do dia
command-pig-leaderboard-period = Quais resultados contam (os deste mês, ou todos enquanto o ranking do mês estiver vazio)
command-pig-leaderboard-period-month = este mês
command-pig-leaderboard-period-all = desde o início
command-pigadmin-remove = Remova dos rankings deste servidor os resultados de uma pessoa até agora
command-pigadmin-remove-player = De quem remover os resultados
command-pigadmin-reset = Remova dos rankings deste servidor os resultados de todo mundo até agora
command-dice = Três Dados: vence a melhor mão
command-dice-round = Jogue uma rodada contra o computador
command-dice-stop = Encerre sua partida, com um resumo
command-dice-stats = Vitórias, empates e derrotas nas rodadas, e as mãos que saíram
command-dice-rules = As regras do Três Dados
command-pigdice = Ajuda, rolagens honestas e suas informações
command-pigdice-help = O que este bot faz
command-pigdice-fair = Como verificar as rolagens
command-pigdice-export = Suas partidas terminadas, respostas do quiz do dia e treino, em um arquivo JSON
command-pigdice-forget = Apague todas as suas informações
command-pigadmin = Para quem gerencia o servidor: configurações e rankings
command-pigadmin-settings = Veja ou mude as configurações deste servidor
command-pigadmin-settings-messages = Quantas mensagens uma partida envia
command-pigadmin-settings-language = O idioma das mensagens que todo mundo vê
command-pigadmin-settings-messages-default = default: a escolha de quem administra o bot
command-pigadmin-settings-language-default = default: o idioma de quem começa a partida
command-pigadmin-settings-post = Uma mensagem silenciosa por dia, mostrando como este servidor está indo no quiz do dia
command-pigadmin-settings-post-here = here: postar neste canal todo dia
command-pigadmin-settings-post-off = off: sem post diário
command-pigadmin-settings-zone = O fuso horário do servidor ou sua cidade, como Europe/Berlin, Los Angeles, default
command-pigadmin-settings-hour = A hora em que chegam o quiz do dia e seu post, de 0 a 23 (0, se você não escolher)

## Playing in a terminal

terminal-player = Você
terminal-how-to-answer = Responda y/r para rolar, n/h para guardar ou ? para uma dica.
terminal-roll-again = Rolar de novo? [y/n]
terminal-play-again = Jogar de novo? [y/n]
terminal-yes-or-no = Responda y (sim) ou n (não).
terminal-end-of-input = Não há mais respostas, então a partida termina aqui. Valeu por jogar!

## The party

party-invitation-title = **{ $host } chamou todo mundo para uma festa de Pig!**
party-invitation-rules =
    Um dado para todo mundo: cada rolagem aumenta os pontos em jogo, mas um 1 leva tudo embora.
    Toque em **Guardar** a tempo para ficar com eles. A rodada em que alguém chegar a 100 é a última.
party-invitation-joined = Na festa: { $players }
party-others = mais { $count ->
    [one] { $count } pessoa
   *[other] { $count } pessoas
}
party-invitation-starts = Início: { $time }, ou quando quem organiza tocar em Começar.
party-invitation-started = A festa começou. Para entrar, toque em Guardar no tabuleiro.
party-called-off = A festa foi cancelada.
party-round-title = **Festa, rodada { $round }** · { $players } jogando
party-last-round-title = **Última rodada!** Quem supera { $points }?
party-at-stake = { $points } em jogo
party-bust = Deu 1! Adeus, { $points ->
    [one] { $points } ponto
   *[other] { $points } pontos
}
party-everyone-held = Todo mundo guardou
party-the-rest-are-away = Os demais estão ausentes
party-only-the-absent = { $players }: tem alguém aí? Toque em Continuar ou a rodada acaba.
party-still-in = { $players } ainda na rodada
party-caught = O 1 pegou { $players ->
    [one] { $players } pessoa
   *[other] { $players } pessoas
}
party-next-roll = Próxima rolagem: { $time }
party-next-round = Próxima rodada: { $time }
party-pace = Uma rolagem a cada { $seconds } segundos
party-round-ends = Fim da rodada: { $time }
party-result-follows = Essa foi a última rodada…
party-paused = Em pausa. Toque em algum botão.
party-held = Quem guardou: { $players }
party-nobody-held = Ninguém guardou.
party-score-still-in = { $points } { $player }, na rodada
party-score-needs = { $points } { $player }, precisa de { $needed }
party-score-has-enough = { $points } { $player }, pode liderar
party-over-title = **A festa acabou!** { $players ->
    [one] { $players } pessoa jogou
   *[other] { $players } pessoas jogaram
}
party-ended-unattended = Ninguém guardou por cinco rodadas, então ninguém vence.
party-ended-too-long = Ninguém chegou a 100 em 40 rodadas, então ninguém vence.
party-ended-waiting = A festa ficou parada por 15 minutos, então ninguém vence.
party-ended-by-a-manager = Um admin a encerrou, então ninguém vence.
party-boldest-hold = Jogada mais ousada: +{ $points }, de { $players }
party-comeback = Virada: { $player } perdia por { $gap } após a rodada { $round }
party-button-my-score = Meus pontos
party-button-stay-in = Continuar
party-button-standings = Classificação

## The party: what one player is told

party-joined = Você está na festa! Fique de olho no tabuleiro e toque em Guardar antes que saia um 1.
party-already-joined = Você já está nesta festa.
party-banked = **+{ $points }!** Agora você tem { $score }.
party-best-shown = Na última rolagem, a melhor pontuação era { $best }.
party-you-need = Você precisa de { $needed } em jogo para passar de { $best }.
party-already-held = Você já guardou nessa rodada: +{ $points }.
party-too-late = Tarde demais: a rodada acabou antes de você guardar, então você não pontuou.
party-too-late-to-stay = Essa rodada acabou, mas as próximas vão esperar por você.
party-my-score = Você tem **{ $score }** e está em { $place }º lugar de { $players }.
party-my-score-alone = Você tem **{ $score }**.
party-standings-title = **Classificação** · participantes: { $players }
party-my-score-final = Você terminou com **{ $score }**, em { $place }º lugar de { $players }.
party-you-are-in = Você ainda está na rodada, com { $points } em jogo.
party-you-have-held = Você já guardou, então agora é só assistir até o fim da rodada.
party-not-playing = Você ainda não está jogando. Toque em Guardar no tabuleiro para entrar, começando do 0.
party-not-joined = Você ainda não está jogando. Toque em Entrar.
party-did-not-play = Você não jogou nesta festa. Comece outra com `/pig party`.
party-already-started = A festa já começou. Para entrar, toque em Guardar no tabuleiro.
party-not-host = Só quem organiza a festa ou um admin pode começar antes da hora ou cancelar. Ela começa sozinha.
party-options-ignored = Este canal já tem uma festa, então suas opções foram ignoradas.
party-played-on-its-board = Aqui você está na festa, então use os botões dela. `/pig party` os mostra de novo.
party-stopped = Você encerrou a festa, sem vencedor.
party-none-here = Não há festa neste canal, então nada mudou.
party-full = Esta festa lotou, com 1.000 pessoas. Comece mais uma com `/pig party` em outro canal.
party-is-over = Essa festa já acabou. Comece outra com `/pig party`.
party-pace-out-of-range = `seconds` deve ser um número de 3 a 10, então a festa não começou. Tente `/pig party` de novo.
party-notice-out-of-range = `minutes` deve ser um número de 1 a 10, então a festa não começou. Tente `/pig party` de novo.
party-nobody-here = Ninguém mais pode entrar nesta conversa por mensagem direta. Dê uma festa em um servidor ou jogue aqui contra o computador.
party-replies-private = Aqui só você vê minhas respostas, então ninguém mais veria a festa. Você precisa da permissão "Usar aplicativos externos", ou o servidor precisa adicionar este bot. Ainda dá para jogar contra o computador.
party-rules = **A festa**
    - Cada rolagem vale para todo mundo. A rodada começa com três dados, e a soma deles fica em jogo.
    - A cada poucos segundos, eu rolo mais um. Se sair de 2 a 6, o número é somado aos pontos em jogo.
    - **Guardar** soma esses pontos à sua pontuação, e você só assiste ao resto da rodada.
    - Um 1 encerra a rodada, e quem não guardou não pontua nela.
    - A rodada em que alguém chegar a 100 é a última. Vence a maior pontuação, e quem empata divide a posição.
    - Dá para entrar a qualquer momento: é só tocar em Guardar.
    - Quem guardou é segredo até a próxima rolagem.
    - A rodada não espera quem não tocou em nada nela nem nas duas anteriores.
    - Para vencer muita gente, é preciso ficar mais do que em um duelo: alguém vai ter sorte.

## The party elsewhere

help-party = **A festa** é Pig para o canal inteiro ao mesmo tempo, com um dado e um botão: `/pig party`.
party-button-rules-elsewhere = Regras da festa
stats-pig-parties = - Festas: { $played ->
    [0] { $played } participações
    [one] { $played } participação
   *[other] { $played } participações
}, { $won ->
    [0] { $won } vitórias
    [one] { $won } vitória
   *[other] { $won } vitórias
}
stats-party-title-month = **Mais pessoas superadas em festas, neste mês**
stats-party-title-all = **Mais pessoas superadas em festas, desde o início**
stats-party-rule = Valem as festas daqui em que alguém venceu. Em cada uma, você supera quem pontuou, mas fez menos que você.
stats-party-entry = #{ $rank } { $player }: { $beaten ->
    [one] { $beaten } pessoa superada
   *[other] { $beaten } pessoas superadas
}
stats-needs-party = Para entrar no ranking, { $player } precisa superar 1 pessoa aqui, em uma festa (`/pig party`).
account-export-parties = A exportação inclui { $parties ->
    [one] { $parties } festa
   *[other] { $parties } festas
} em que você jogou.
command-pig-party = Uma festa de Pig para o canal inteiro: um dado, um botão
command-pig-party-seconds = Segundos entre as rolagens, de 3 a 10 (6, se você não escolher)
command-pig-party-minutes = Minutos até começar sozinha, de 1 a 10 (1, se você não escolher)
command-pigadmin-stop = Encerra a festa deste canal, sem vencedor
command-pig-leaderboard-by-party = festas

## pigdice try

page-about = Esta é a página do próprio pigdice, não o Discord. Ela roda o bot de verdade nesta máquina e não guarda nada quando você o encerra.
page-hosting = Para colocá-lo em um servidor de verdade, execute `pigdice` e siga os passos para obter um token de bot.
page-add-guests = Chamar convidados
page-skip-day = Pular um dia
page-guest = Convidado { $number }
page-guests-came = Chegaram { $guests } convidados simulados. Eles entram nas festas, aceitam desafios e respondem às perguntas do dia.
page-member = Você é
page-manager = { $player } (admin)
page-name = Nome
page-language = Idioma
page-private = Só você pode ver isto
page-commands = Digite / para ver os comandos
page-send = Enviar
page-stopped = O pigdice foi encerrado. Para jogar de novo, execute `pigdice try` e abra o endereço mostrado.

night-title = **Noite de jogos!**
night-starts = Início da festa: { $hour }, { $time }.
night-nobody-came = A noite de jogos acabou: desta vez ninguém entrou.
night-off = - Noite de jogos: desativada. `/pigadmin night` marca uma.
night-on = - Noite de jogos: { $days }, { $time }, em { $channel }
night-days = { $days ->
    [monday] toda segunda
    [tuesday] toda terça
    [wednesday] toda quarta
    [thursday] toda quinta
    [friday] toda sexta
    [saturday] todo sábado
    [sunday] todo domingo
   *[daily] todo dia
}
night-next = A próxima: { $time }
night-resting = Ela está em pausa, pois ninguém veio quatro vezes seguidas. Volta quando houver uma festa aqui.
night-resting-refused = Ela está em pausa, pois não foi possível publicar o convite. Depois de resolver isso, use `/pigadmin night` de novo.
night-pings = O convite menciona { $role }.
night-invitation-comes = O convite chega cinco minutos antes.
night-is-in-utc = Esse horário é UTC. Para usar o seu, defina `timezone` em `/pigadmin settings`.
night-channel-gone = Esse canal não existe mais. Use `/pigadmin night` em outro.
night-unreadable-time = Não entendi esse horário, então nada mudou. Escreva como `20:00` ou `8:30pm`.
night-not-everyone = Não menciono todo mundo, então nada mudou. Escolha um cargo para quem quer jogar.
night-role-closed = Você e eu precisamos poder mencionar esse cargo, então nada mudou. Nas configurações dele, permita que qualquer um o mencione.
help-night = `/pigadmin night` marca uma festa em horário fixo e pode mencionar um cargo.
command-pigadmin-night = Marque uma festa neste canal em horário fixo
command-pigadmin-night-day = Em quais dias
command-pigadmin-night-day-off = off: sem noite de jogos
command-pigadmin-night-time = O horário no fuso do servidor, como 19h30 (20:00, se você não escolher)
command-pigadmin-night-ping = Um cargo que o convite menciona
