### All that players read, in Turkish. This translation is model-made, and no native speaker has
### reviewed it. To mend it, see docs/languages.md. The English file explains each message.
###
### Glossary: Roll = Zar at, Hold = Dur, Roll to 15 = 15'e kadar, Skip = Sırayı atla,
### bust = yanma, points at stake = ortadaki puan, score = skor,
### turn = tur (whose turn it is = sıra), move = hamle, round = tur, table = masa, duel = düello,
### hint = ipucu, review = analiz, accuracy = doğruluk, chance to win = kazanma şansı,
### streak = seri, the daily five = Günün Beşlisi, leaderboard = sıralama,
### easy = kolay, steady = dengeli, perfect = kusursuz,
### seed = tohum, salt = tuz, dice code = zar kodu, lucky word = uğurlu kelime, Verify = Doğrula,
### Three Dice = Üç Zar, hand = el, Triple = üçlü, Straight = kent, Pair = çift, Junk = boş,
### the party = şenlik, swing = kırılma, to run out of time = süreyi aşmak.

## Numbers and lists

number-decimal = { $whole },{ $fraction }
number-percent = %{ $number }
number-under = { $percent } altı
number-over = { $percent } üstü
list-next = { $list }, { $item }
list-last = { $list } ve { $item }
sentence-next = { $text } { $sentence }

## Names

name-numbered = { $player } ({ $number })
name-of-a-person = { $player } (oyuncu)

## Seeds

seed-commitment = Zar kodu: { $commitment }
seed-next = Sonraki zar kodu: { $commitment }
seed-revealed = Tohum: { $seed } · tuz: { $salt }
seed-restored = Oyun sürerken bot bir yedekten geri yüklendiği için bu oyun hiçbir sıralamada sayılmaz.

## Any request

request-repeated = Bu komut zaten uygulandı. `/pig start` oyun tahtanı, `/dice stats` ise Üç Zar oyununu gösterir.
request-answer-follows = Yanıt geliyor.
request-files-refused = Discord dosyayı burada kabul etmedi. Başka bir kanalda dene ya da bir moderatörden bana dosya ekleme izni vermesini iste.
request-not-yours = Bu oyun başkasının. Kendi oyununu başlatmak ister misin?
request-gone = Bu oyun artık yok. Yenisini başlatalım mı?
request-bad-lucky-word = Uğurlu kelime tek satırda, 1 ile { $longest } karakter arasında olmalı. Başka bir tane dene.
request-unknown-button = Bu düğmeyi tanımıyorum, hiçbir şey değişmedi. Yapabileceklerini `/pigdice help` listeler.
request-unknown-command = Bu komutu ya da seçeneği tanımıyorum, hiçbir şey değişmedi. Yapabileceklerini `/pigdice help` listeler.
request-unreadable = Bu isteği okuyamadım, hiçbir şey değişmedi. Lütfen tekrar dene.
request-flooding = Lütfen biraz yavaşla. Bu sefer hiçbir şey değişmedi; birazdan tekrar dene.
request-still-exporting = Önceki dışa aktarımın hâlâ yolda. Lütfen gelmesini bekle.
request-busy = Şu an meşgulüm, hiçbir şey değişmedi. Birazdan tekrar dene.
request-not-made = Şu an veritabanımı kullanamıyorum, bu yüzden hamle yapılmadı ve hiçbir şey değişmedi. Birazdan tekrar dene.
request-partly-forgotten = Silme sırasında veritabanı hata verdi, bu yüzden verilerinin bir kısmı kalmış olabilir. Birazdan `/pigdice forget` komutunu yeniden kullan.
request-unconfirmed = Bir şeyler ters gitti, hamlenin yapılıp yapılmadığını bilemiyorum. Oyunun güvende. Bir komutu tekrarlamadan önce oyununa bak: tahtadaki bir düğmeye bas veya `/pig start` ya da `/dice stats` kullan.

## Help

help-title = **İki zar oyunu. Oynamak için bir düğmeye bas.**
help-pig = **Pig**, 100'e varma yarışıdır: istediğin kadar zar at, ama 1 gelirse o turdan 0 puan alırsın.
    - `/pig start` ile bilgisayara, `/pig challenge` ile arkadaşlarına karşı oyna.
    - Hamleni düğmelerle ya da `/pig roll` ve `/pig hold` ile yap. Pes etmek için: `/pig quit`.
    - `/pig hint` kazanma şansını, `/pig review` ne kadar iyi oynadığını gösterir.
    - Ayrıca: `/pig rules`, `/pig stats` ve `/pig leaderboard`.
help-daily = **Günün Beşlisi** her gün yenilenir: zar mı atmalı, durmalı mı? `/pig daily` sorar ve her cevabı açıklar.
help-training = **Antrenman** ile kendi hataların üzerinde çalış: `/pig train`.
help-three-dice = **Üç Zar** tamamen şans işi: senin üç zarın, bilgisayarınkilere karşı.
    - `/dice round` bir tur oynatır, `/dice stop` oyunu bitirir. Ayrıca: `/dice rules` ve `/dice stats`.
help-account = **Zarların ve verilerin**
    - `/pigdice fair` her atışı nasıl doğrulayacağını gösterir.
    - `/pigdice export` oyunlarını sana verir, `/pigdice forget` ise siler.
help-privacy = Gizlilik politikası: { $link }
help-server = **Sunucu yöneticileri için:** `/pigadmin settings` sonuçları gösteren günlük gönderiyi açar; saat dilimini, dili ve bir oyunun kaç mesaj göndereceğini ayarlar.
help-button-pig = Pig
help-button-table = Arkadaşlarla
help-button-three-dice = Üç Zar

## Pig: names and buttons

pig-computer = Bilgisayar
pig-forgotten-player = Biri
pig-level-easy = kolay
pig-level-steady = dengeli
pig-level-perfect = kusursuz
pig-button-roll = Zar at
pig-button-roll-to = 15'e kadar
pig-button-hold = Dur
pig-button-hold-points = Dur (+{ $points })
pig-button-skip = Sırayı atla
pig-button-hint = İpucu
pig-button-rules = Kurallar
pig-button-review = Analiz
pig-button-play-again = Tekrar oyna
pig-button-give-up = Pes et
pig-button-keep-playing = Devam et

## Pig: the rules

pig-rules-turn =
    - İstediğin kadar zar at. 2'den 6'ya kadar her sayı ortadaki puana eklenir.
    - 1 gelirse yanarsın: ortadaki puan gider ve turun biter.
    - “Dur” bu puanı skoruna ekler ve turunu bitirir. Önce bir kez zar atmalısın.
pig-rules-solo =
    - Hedef 100, ama iki taraf da eşit sayıda tur oynar. Önce bilgisayar başlar: o 100'e ulaşırsa bir tur daha oynarsın; önce sen ulaşırsan ona sıra gelmez.
    - Skoru yüksek olan kazanır. 100 veya üstünde eşitseniz birer tur daha oynarsınız.
pig-rules-roll-to = - “15'e kadar”, ortadaki puan 15'i bulana dek senin yerine zar atar. 1 gelirse ya da durmak oyunu kazandıracak veya seni 100'e ulaştıracaksa atmayı erken keser. Senin yerine asla “Dur” demez.
pig-rules-table =
    - Herkes eşit sayıda tur oynar ve 100 veya üstündeki en yüksek skor kazanır. Bu skor birkaç kişideyse yalnızca onlar devam eder.
    - İki dakika hamle yapmazsan diğerleri “Sırayı atla” ile turunu bitirebilir. Ortadaki puan skoruna yazılır. Üst üste iki kez atlanırsan elenirsin.
    - Pes eden kaybeder. Tek oyuncu kalırsa o kazanır. Bir saat hamle yapılmazsa oyun kazanan olmadan biter.
    - `pace:relaxed` ile sıra bir gün sonra atlanabilir ve bir hafta hamle yapılmazsa oyun biter.
pig-rules-levels =
    - Bilgisayar { pig-level-easy } seviyede ortada 10, { pig-level-steady } seviyede 20 puan birikince durur. 100'e ulaşacak puanı bulunca da hemen durur.
    - Bilgisayar { pig-level-perfect } seviyede hep kazanma şansı en yüksek hamleyi yapar. Hiçbir seviye gelecek zarları göremez.
pig-rules-title = **Pig: hedef 100**
pig-rules-levels-title = **Bilgisayarın seviyeleri**
pig-rules-table-title = **2-6 kişiyle**
pig-rules-welcome = “Zar at” ile puan topla, “Dur” ile skoruna yaz; genelde 20 civarında durulur. 1 gelirse o turdan 0 alırsın. Kazanmak için 100'e ulaş ve önde bitir.
pig-rules-reminder = “Zar at” ile puan topla, “Dur” ile skoruna yaz. 1 gelirse o turdan 0 alırsın.

## Pig: the board

pig-title-solo = **Pig, hedef 100: { $player } bilgisayara karşı ({ $level })**
pig-title-table = **Pig, hedef 100: sırasıyla { $players }**
pig-turn-held = { $player } { $dice } attı ve durdu: +{ $points }
pig-turn-bust = { $player } { $dice } attı: yandı, puan yok
pig-turn-skipped = { $player }: sırası atlandı.
pig-turn-rolled-and-skipped = { $player } { $dice } attı ve sırası atlandı: +{ $points }
pig-turn-gave-up = { $player } pes etti.
pig-turn-rolled-and-gave-up = { $player } { $dice } attı ve pes etti.
pig-turn-out = { $player } süreyi aştı ve elendi.
pig-turn-rolled-and-out = { $player } { $dice } attı, süreyi aştı ve elendi.
pig-turn-unfinished = { $player } { $dice } attı ve oyun orada bitti.
pig-single-roll = { pig-computer }, { $player } karşısında { $dice } attı
pig-risk-past-target = Son turda yakalanması zorlaşsın diye 100'den sonra da attı.
pig-risk-behind = Geride olduğu için 20'den sonra da attı.
pig-risk-near-finish = 100'e yakın olduğu için 20'den sonra da attı.
pig-score = { $points } { $player }
pig-score-ahead = { $points } { $player }, { $gap } puan önde
pig-score-behind = { $points } { $player }, { $gap } puan geride
pig-score-quit = { $points } { $player } (pes etti)
pig-score-late = { $points } { $player } (süreyi aştı)
pig-score-next = { $points } { $player } (sıradaki)
pig-score-out = { $points } { $player } (elendi)
pig-last-turn = **Son tur:** { $goal }
pig-tie-break = **Eşitlik sonrası uzatma turu:** { $goal }
pig-goal-win = { $gap ->
    [0] { $player } kazanmak için en az 1 puan almalı.
   *[other] { $player } kazanmak için { $points }, eşitlik için { $gap } puan almalı.
}
pig-goal-lead = { $gap ->
    [0] { $player } öne geçmek için en az 1 puan almalı.
   *[other] { $player } öne geçmek için { $points }, eşitlik için { $gap } puan almalı.
}
pig-turn-so-far = { $player } { $dice } attı: ortada { $points } puan var. { $holding }
pig-holding-wins = **Durursa oyunu kazanır.**
pig-holding-ties = **Durursa eşitlik olur ve oyun sürer.**
pig-holding-loses = **Durursa oyunu kaybeder.**
pig-holding-ahead = { $player } durursa { $gap } puan önde olur.
pig-holding-behind = { $player } durursa { $gap } puan geride kalır.
pig-holding-equal = { $player } durursa liderliğe ortak olur.
pig-your-turn = { $mention }, sıra sende.
pig-skip-opens = Oyun bu turu bekliyor. Sırayı atlamak için en erken zaman: { $time }.
pig-second-skip-opens = { pig-skip-opens } Sırası ikinci kez atlanırsa bu oyuncu elenir.

## Pig: results

pig-result-won = **{ $player }, { $gap } puan farkla kazandı ({ $own }-{ $theirs })!**
pig-result-lost = **{ $player }, bilgisayara { $gap } puan farkla yenildi ({ $own }-{ $theirs }).**
pig-result-gave-up = **{ $player } pes etti ve oyunu kaybetti** ({ $player } { $own }, bilgisayar { $theirs }).
pig-result-table-won = **{ $player }, { $gap } puan farkla kazandı!**
pig-result-last-one-in = **Oyunda başka kimse kalmadığı için { $player } kazandı.**
pig-result-too-long = Bu oyun 10.000 tura ulaştığı için bitti. Oyunda kalanlar ne kazandı ne kaybetti.
pig-result-lapsed = Bir saat hamle yapılmadığı için bu oyun bitti. Oyunda kalanlar ne kazandı ne kaybetti.
pig-result-lapsed-relaxed = Bir hafta hamle yapılmadığı için bu oyun bitti. Oyunda kalanlar ne kazandı ne kaybetti.
pig-result-accuracy = Doğruluk { $accuracy }: { $band }
pig-band-flawless = hatasız
pig-band-excellent = çok iyi
pig-band-good = iyi
pig-band-fair = orta
pig-band-shaky = istikrarsız
pig-band-rough = zayıf
pig-news-first-win = Bilgisayara karşı { $level } seviyede ilk galibiyet!
pig-news-comeback = Müthiş bir geri dönüş! Kazanma şansı bir ara yalnızca { $chance } idi.
pig-news-flawless = { $player } her seferinde en iyi hamleyi yaptı.
pig-news-run = Bilgisayara karşı üst üste { $wins } galibiyet oldu.
pig-news-best-turn = Tek turda { $points } puan: { $player } bundan fazlasını hiç almadı.
pig-news-duels = Karşılıklı galibiyetler: { $player } { $wins }, { $other } { $losses }.

## Pig: giving up, and moves that are refused

pig-quit-solo = Bilgisayara karşı oyununda ({ $level }) pes ediyor musun? Senin skorun { $own }, onunki { $theirs }. Bu, yenilgi sayılır.
pig-quit-table = { $channel } kanalındaki masada ({ $players }) pes ediyor musun? Bu, yenilgi sayılır.
pig-quit-table-here = Bu masada ({ $players }) pes ediyor musun? Bu, yenilgi sayılır.
pig-gave-up = Pes ettin.
pig-gave-up-elsewhere = Pes ettin. { $channel } kanalındaki diğer oyuncular bunu bir düğmeye basınca görecek.
pig-kept-playing = Hiçbir şey değişmedi. Oyuna devam!
pig-options-unused = Zaten süren bir oyunun var; olduğu gibi devam ediyor, seçeneklerin kullanılmadı. Bitirmek için: `/pig quit`.
pig-no-game = Burada süren bir Pig oyunun yok. Başlatalım mı?
pig-no-game-but-last = Burada süren bir Pig oyunun yok. Son oyunun:
pig-nothing-to-hold = Henüz skoruna yazılacak puan yok. Önce zar at.
pig-goal-out-of-range = `to`, 2 ile 100 arasında bir sayı olmalı; zar atılmadı. `/pig roll` komutunu tekrar dene.
pig-already-over = Bu oyun zaten bitti. `/pig start` yenisini başlatır.

## Pig: hints

pig-hint-first-roll = **Zar at.** Senin skorun { $own }, rakibininki { $theirs }. Kazanma şansın:
    - zar atarsan: { $roll }
    - durursan: ilk atıştan önce durulmaz
pig-hint-roll = **Zar atmak daha iyi.** { pig-hint-chances }
pig-hint-hold = **Durmak daha iyi.** { pig-hint-chances }
pig-hint-chances = Skorun { $own }, ortada da { $points } puan var. Rakibinin skoru { $theirs }. Kazanma şansın:
    - zar atarsan: { $roll }
    - durursan: { $hold }
pig-hint-free = Henüz başka seçeneğin olmadığı için bu ipucu bedava.
pig-hint-cost = Bu ipucu, kazanma şansından bir yüzde puanı harcamışsın gibi sayılır ve bu oyundaki doğruluğunu yaklaşık { $share } düşürür. Hamleni yapmadan tekrar sormanın ek bedeli yok.
pig-hint-weaker-opponent = Bu oranlar kusursuz bir rakibe göre, yani senin şansın daha yüksek.

## Pig: reviews

pig-review-accuracy = Bu oyunda **doğruluk { $accuracy }**.
pig-review-accuracy-with-hints = Bu oyunda **doğruluk { $accuracy }** ({ $hints } ipucu).
pig-review-won = Bilgisayarı { $level } seviyede { $own }-{ $theirs } yendin.
pig-review-lost = Bilgisayara { $level } seviyede { $own }-{ $theirs } yenildin.
pig-review-won-duel = { $opponent } karşısında { $own }-{ $theirs } kazandın.
pig-review-lost-duel = { $opponent } karşısında { $own }-{ $theirs } kaybettin.
pig-review-lapsed = Oyun kazanan olmadan bitti. Sen { $own }, { $opponent } ise { $theirs } puandaydı.
pig-review-won-by-forfeit = { $opponent } pes ettiği için kazandın.
pig-review-won-on-time = { $opponent } süreyi aştığı için kazandın.
pig-review-lost-on-time = Süreyi aştığın için { $opponent } kazandı.
pig-review-own-roll = { $turn }. turda, ortada { $points } puan varken { $face } attın.
pig-review-their-roll = { $turn }. turda { $opponent }, ortada { $points } puan varken { $face } attı.
pig-review-computers-roll = { $turn }. turda bilgisayar, ortada { $points } puan varken { $face } attı.
pig-review-key-roll = **Son turdan önceki en büyük kırılma:** { $what } Kazanma şansın { $before } iken { $after } oldu.
pig-review-scores = Sen { $own }, { $opponent } ise { $theirs } puandaydı.
pig-review-scores-computer = Sen { $own }, bilgisayar ise { $theirs } puandaydı.
pig-review-best-move = **En iyi hamleni** { $turn }. turda yaptın.
pig-review-best-roll = Ortada { $points } puan varken atmaya devam ettin; bu, durmaya göre { $percent } daha fazla kazanma şansı getirdi.
pig-review-best-hold = Ortada { $points } puan varken erkenden durdun; bu, zar atmaya göre { $percent } daha fazla kazanma şansı getirdi.
pig-review-flawless = **Her seferinde en iyi hamleyi yaptın.**
pig-review-nothing-costly = **Hiçbir turun pahalıya patlamadı.**
pig-review-costliest = **En pahalıya patlayan turlar**
pig-slip-inaccuracy = **{ $turn }. tur**, kazanma şansından { $percent } götürdü: küçük hata.
pig-slip-mistake = **{ $turn }. tur**, kazanma şansından { $percent } götürdü: hata.
pig-slip-blunder = **{ $turn }. tur**, kazanma şansından { $percent } götürdü: büyük hata.
pig-slip-several = **{ $turn }. tur**, kazanma şansından { $moves } hamlede { $percent } götürdü. En kötüsü şuydu:
pig-slip-rolled = Ortada { $points } puan varken zar attın, ama durmak daha iyiydi.
pig-slip-held = Ortada { $points } puan varken durdun, ama zar atmak daha iyiydi.
pig-slip-gave-up = Hâlâ kazanabilecekken pes ettin.
pig-review-causes = **Kazanma şansın başta { $opening } idi.** Onu değiştirenler:
pig-cause-dice = zarlar: { $change }
pig-cause-own = senin hataların: { $change }
pig-cause-opponent = rakibinin ({ $opponent }) hataları: { $change }
pig-cause-computer = bilgisayarın hataları: { $change }
pig-cause-clock = süre aşımı: { $change }
pig-chart-legend = Grafik, kazanma şansını tur tur gösterir.
pig-chart-red-roll = En büyük kırılma kırmızıyla işaretli.
pig-chart-green-roll = En büyük kırılma yeşille işaretli.
pig-chart-dots = Hamlelerin: 🟡 küçük hata, 🟠 hata, 🔴 büyük hata.
pig-chart = Kazanma şansının çizgi grafiği. Başlangıç { $opening }, en düşük { $lowest }, en yüksek { $highest }, bitiş { $end }.
pig-chart-marks = Pahalıya patlayan { $moves } hamlen işaretli.

## Pig against the computer

solo-button-start = Başlat
solo-nothing-to-review = Bilgisayara karşı bir oyunu ya da bir düelloyu bitirene kadar analiz edilecek bir şey yok.

## Tables: invitations

table-title-duel = **{ $host }, { $player } ile Pig düellosu istiyor**
table-title-open = **{ $host }, 2-6 kişilik bir Pig masası açıyor**
table-relaxed = Rahat tempo: her hamle için bir gün süre var.
table-invite-duel = { $mention }, var mısın? Süre sonu: { $time }.
table-no-ping = Bildirimsiz gönderildi: bir oyuncu 15 dakikada üç kişiye, birer kez bildirim gönderebilir.
table-invite-open = Masadakiler: { $players }. İki kişi olunca masa sahibi başlatabilir. İki dakika sonra masadaki herkes başlatabilir. Süre sonu: { $time }.
table-rematch = { $players }, bir oyun daha? Oynamak için “Katıl” düğmesine basın. Başkaları da katılabilir.
table-started = Oyun başladı.
table-declined = { $player } reddetti.
table-withdrawn = { $host } daveti geri çekti.
table-invitation-lapsed = Bu davetin süresi doldu. `/pig challenge` yenisini açar.
table-left = Masadan ayrıldın, artık başka bir masaya katılabilirsin.
table-button-accept = Kabul et
table-button-decline = Reddet
table-button-join = Katıl
table-button-leave = Ayrıl
table-button-start = Başlat
table-button-withdraw = Geri çek
table-button-party = Şenlik başlat

## Tables: refusals

table-not-yours = Bu düğme başka oyuncular için. Bilgisayara karşı kendi oyununu başlat ya da `/pig challenge` ile birine meydan oku.
table-gone = Bu davet kapandı. `/pig challenge` ile yenisini aç ya da bilgisayara karşı bir oyun başlat.
table-turn-of = Sıra sende değil, { $player } oynuyor. Turunun bitmesini bekle ya da çok uzun süredir yoksa “Sırayı atla” düğmesine bas.
table-not-your-turn = Sıra sende değil. Bu turun bitmesini bekle.
table-no-longer-playing = Bu oyundan ayrıldın. Kendi oyununu başlatmak ister misin?
table-skip-too-early = Bu sıra henüz atlanamaz. En erken zaman: { $time }.
table-skip-self = Sıra sende: “Zar at” ya da “Dur”. “Sırayı atla”, sen yokken diğerlerinin kullanması için.
table-no-hint = İpucu yalnızca bilgisayara karşı oyunlarda var. Düellolar bittikten sonra analiz edilebilir.
table-elsewhere = Masan { $channel } kanalında, hamleni orada yap. Ya da burada bilgisayara karşı bir oyun başlat.
table-move-not-made = Hamle yapılmadı. Sonraki hamlen bilgisayara karşı oyununda yapılacak.
table-not-started = Masanda oyun henüz başlamadı. Davetteki düğmelerle başlatılır.
table-challenge-self = Kendine meydan okuyamazsın. Başka birini seç ya da bilgisayara karşı oyna.
table-challenge-bot = Botlar masaya oturamaz. Bir insan seç ya da bilgisayara karşı oyna.
table-unknown-pace = `pace`, `quick` ya da `relaxed` olmalı; kimse davet edilmedi. `/pig challenge` komutunu tekrar dene.
table-nobody-to-challenge = Bu DM'de başka kimse katılamaz. Bir sunucuda meydan oku ya da burada bilgisayara karşı oyna.
table-replies-private = Burada yanıtlarımı yalnızca sen görebiliyorsun, yani diğer oyuncular masayı göremez. Ya “Harici Uygulamaları Kullan” iznin olmalı ya da sunucu bu botu eklemeli. Yine de bilgisayara karşı oynayabilirsin.
table-already-joined = Zaten bu masadasın.
table-already-started = Bu masada oyun zaten başladı. `/pig challenge` ile yeni bir masa aç ya da bilgisayara karşı oyna.
table-full = Bu masa dolu. Şenlikte bütün kanala yer var: `/pig party` ile bir tane başlatmak ister misin?
table-only-host-starts = İlk iki dakika oyunu yalnızca masa sahibi başlatabilir. Bekleme sonu: { $time }.
table-not-joined = Bu masada değilsin. Önce katıl.
table-not-host = Bu daveti yalnızca gönderen oyuncu geri çekebilir.
table-own-challenge = Bu senin kendi davetin. Yanıt bekle ya da daveti geri çek.
table-too-few = Masada en az iki oyuncu olmalı. Birinin katılmasını bekle.
table-already-playing = Zaten { $channel } kanalındaki bir masada oynuyorsun. Orada `/pig challenge` oyun tahtasını gösterir, `/pig quit` ile ayrılırsın.
table-already-playing-here = Zaten buradaki bir masada oynuyorsun. O oyunu bitir ya da `/pig quit` ile ayrıl.
table-seated-elsewhere = { $player } başka bir masada, kabul edemez. Daha sonra tekrar dene ya da bu arada bilgisayarla oyna.
table-already-waiting = Oyunu henüz başlamamış bir masadasın. Ayrılmak ister misin?

## Three Dice

three-dice-rules = **Üç Zar**
    Sen ve bilgisayar, yüzlerinde 2, 3, 5 ve 7 olan üçer zar atarsınız. Eli iyi olan kazanır. En iyiden en kötüye:
    - Üçlü: üçü de aynı. Büyük olan kazanır.
    - Kent: 3-5-7, 2-3-5'i yener; zarların sırası önemsizdir.
    - Çift: büyük çift kazanır, eşitse üçüncü zarı büyük olan.
    - Boş: 2-3-7 ya da 2-5-7. İki boş her zaman berabere kalır.
    Eşit eller berabere kalır. İstediğin kadar tur oyna, sonra bitirip özeti gör.
three-dice-rules-short = **Üç Zar.** Üçlü, kenti; kent, çifti; çift de boşu yener.
three-dice-computer = Bilgisayar
three-dice-triple = Üçlü ({ $face })
three-dice-low-straight = Küçük kent
three-dice-high-straight = Büyük kent
three-dice-pair = Çift ({ $face })
three-dice-junk = Boş
three-dice-score = { $won } galibiyet, { $tied } beraberlik, { $lost } yenilgi
three-dice-result =
    { $result ->
        [win] **{ $player } kazandı:** { $reason }.
        [loss] **{ $player } kaybetti:** { $reason }.
       *[tie] **{ $player } berabere kaldı:** { $reason }.
    }
    { $round }. tur: { three-dice-score }.
three-dice-junk-ties = İki el de boş
three-dice-equal = Eller eşit
three-dice-higher-triple = Büyük üçlü, küçüğünü yener
three-dice-triple-over-straight = Üçlü, kenti yener
three-dice-triple-over-pair = Üçlü, çifti yener
three-dice-triple-over-junk = Üçlü, boşu yener
three-dice-higher-straight = Büyük kent, küçüğünü yener
three-dice-straight-over-pair = Kent, çifti yener
three-dice-straight-over-junk = Kent, boşu yener
three-dice-higher-pair = Büyük çift, küçüğünü yener
three-dice-higher-odd-die = Çiftler aynı, üçüncü zarı büyük olan kazanır
three-dice-pair-over-junk = Çift, boşu yener
three-dice-round-before = { $result ->
    [win] Önceki tur galibiyetle bitti: bilgisayarın { $theirs } eline karşı { $own }.
    [loss] Önceki tur yenilgiyle bitti: bilgisayarın { $theirs } eline karşı { $own }.
   *[tie] Önceki tur berabere bitti: bilgisayarın { $theirs } eline karşı { $own }.
}
three-dice-summary = **{ $player }, { $rounds } tur oynadı: { three-dice-score }.**
three-dice-at-limit = { $summary } Bir oyunda bundan fazla tur olamaz.
three-dice-lucky-unused = Oyunun zaten başlamıştı, bu yüzden uğurlu kelime kullanılmadı. `/dice stop` oyunu bitirir.
three-dice-private-unused = Oyunun zaten herkese açık başladığı için yalnızca bu tur gizliydi. `/dice stop` oyunu bitirir.
three-dice-no-sitting = Burada süren bir Üç Zar oyunun yok. Başlatalım mı?
three-dice-no-sitting-but-last = Burada süren bir Üç Zar oyunun yok. Son oyunun:
three-dice-button-start = Başlat
three-dice-button-new-sitting = Yeni oyun
three-dice-button-play-again = Tekrar oyna
three-dice-button-stop = Bitir

## Why a move is the better one

why-nothing-at-stake = Turun ilk atışından önce ortada hiçbir şey yoktur, yani durmak için bir neden de yoktur.
why-holding-wins = Durmak oyunu kazandırıyorsa bir atış daha bu galibiyeti ancak tehlikeye atar.
why-holding-loses = Son turda gerideyken durursan kesin kaybedersin; o yüzden gereken { $needed } puan için zar at.
why-holding-ties = Durmak yalnızca eşitlik getirir, bir atış daha ise altıda beş olasılıkla oyunu kazandırır.
why-lead-too-small = Rakibinin son bir turu daha var ve { $lead } puanlık farkı aşmak fazla kolay: ortada { $until } puan birikene kadar atmaya devam et.
why-lead-big-enough = Durursan rakibine { $lead } puanlık farkı aşmak için son bir tur kalır; farkı büyütmek, 1 atma riskine değmez.
why-target-in-reach = 100'e yalnızca { $needed } puanın kalmışsa oraya bu turda ulaşmaya çalış.
why-opponent-near-target = Rakibinin 100'e yalnızca { $needed } puanı kalmışsa senin az turun kalmıştır; 100'e bu turda ulaşmaya çalış.
why-far-behind = { $gap } puan gerideyken bir turda her zamanki 20'den fazlasını toplaman gerekir: bu skorda, ortada { $until } puan birikene kadar atmaya devam et.
why-little-at-stake = Ortada 20'den az puan varken bir atış, ortalama olarak kaybettirdiğinden çok puan kazandırır: bu skorda, ortada { $until } puan birikene kadar atmaya devam et.
why-twenty-is-too-early = 20'de durmak yalnızca kaba bir kuraldır ve bu skorda fazla erkendir: ortada { $until } puan birikene kadar atmaya devam et.
why-lead-to-protect = Durursan { $lead } puan önde olursun ve bu üstünlük korunmaya değer: bu skorda, ortada { $enough } puan birikince durabilirsin.
why-too-much-behind = { $gap } puan geride olsan bile büyük bir tur, 1 atıp kaybedilmeyecek kadar değerlidir: bu skorda, ortada { $enough } puan birikince durabilirsin.
why-too-much-at-stake = Ortada 20'den fazla puan varken bir atış, ortalama olarak kazandırdığından çok puan kaybettirir: bu skorda, ortada { $enough } puan birikince durabilirsin.

## Questions

question-position = Senin skorun **{ $own }**, rakibininki **{ $theirs }**. Ortada **{ $points }** puan var, yani durursan skorun { $held } olur.
question-position-last-turn = Bu son tur. { question-position }
question-ask = **Zar mı atmalı, durmalı mı?**
question-rules = Hedef 100; zar 1 gelirse ortadaki tüm puan gider. Rakibin kusursuz oynuyor ve son tur senin.
question-right-roll = **Doğru: zar atmak daha iyi.**
question-right-hold = **Doğru: durmak daha iyi.**
question-wrong-roll = **“Zar at” dedin, ama durmak daha iyi.**
question-wrong-hold = **“Dur” dedin, ama zar atmak daha iyi.**
question-chances = Kazanma şansın zar atarsan { $roll }, durursan { $hold }.
question-first-stands = Bu soruyu zaten cevaplamıştın, ilk cevabın geçerli.
question-button-roll = Zar at
question-button-hold = Dur
question-button-next = İleri

## The daily five

daily-name = Pig: Günün Beşlisi #{ $day }
daily-title = **{ daily-name }, soru { $number }/{ $all }**
daily-streak = { $days } gün
daily-next = Sonraki beş soru: { $time }.
daily-todays-are-ready = Bunlar dünün sorularıydı. Bugünküler hazır.
daily-before-first-day = Günün Beşlisi 1 Aralık 2026'da başlıyor. O zaman yine gel!
daily-not-yours = Bu sorular başkasının. Seninkileri açalım mı?
daily-closed = Bu sorular kapandı. Bugünküleri açalım mı?
daily-already-shared = Bu kartı burada zaten paylaştın. Başka bir kanalda paylaşmak için orada `/pig daily` kullan.
daily-nobody-would-see = Discord burada yanıtlarımı yalnızca sana gösteriyor, yani kartını başka kimse göremez. Başka bir sunucuda ya da DM'de `/pig daily` kullanıp orada paylaş.
daily-button-open = Günün Beşlisi
daily-button-share = Paylaş
daily-button-try = Sen de dene
daily-button-results = Sonuçlar
daily-terminal-ask = Zar atılsın mı? Atmak için y/r, durmak için n/h yaz. [y/n]

daily-unfinished = Dünün beşlisini bitirmedin. Önce onu bitirirsen hâlâ sayılır, serine de eklenir. Bugünkünü açarsan dünkü kapanır.
daily-button-finish = Dünkünü bitir
daily-button-todays = Bugünün beşlisi
daily-button-answers = Cevaplar
daily-recap-roll = **Zar at** (skor { $own }-{ $theirs }, ortada { $points }): { $roll }, durursan { $hold }.
daily-recap-hold = **Dur** (skor { $own }-{ $theirs }, ortada { $points }): { $hold }, atarsan { $roll }.
daily-others-rolled = Buradaki { $all } kişi içinde “Zar at” diyen: { $rolled }.
daily-standing = Burada bitiren: { $players } · en iyi { $best }
daily-standing-average = Burada bitiren: { $players } · ortalama { $average } · en iyi { $best }
daily-standing-first = Burada ilk bitiren sensin.
daily-second-try = Aynı gün verilerini sildiğin için bu beş soru sıralamada sayılmaz.

## The bonus

bonus-button = Bonus
bonus-title = **{ daily-name }, bonus**
bonus-scores = Senin skorun **{ $own }**, rakibininki **{ $theirs }**.
bonus-ask = **Durmak ilk kez ortada kaç puan varken daha iyi hamle olur?** Tek hakkın var, ödülü bir yıldız.
bonus-right = **Doğru: durmak ilk kez { $points } puanda daha iyi olur.**
bonus-wrong = **{ $chosen } dedin, ama durmak ilk kez { $points } puanda daha iyi olur.**
bonus-chances = Ortada { $points } puan varken kazanma şansın zar atarsan { $roll }, durursan { $hold }.
bonus-closed = Bonus yalnızca kendi gününde cevaplanabilir. Bugünün beşlisini açalım mı?

## The daily post

post-played = { $players } kişi oynadı
post-played-average = { $players } kişi oynadı, ortalama { $average }
post-invitation = Beş soru: zar mı atmalı, durmalı mı? Burada henüz bitiren yok.
post-yesterday = Dünün en iyisi ({ $best }): { $players }.
post-hardest = Dünün en zoru { $number }. soruydu: doğru cevap oranı { $share }.
post-champions = 🏆 { $month } şampiyonları: { $champions }
post-own-place = **Sen:** { $mark }, { $players } oyuncu arasında { $place }. sıra
post-not-finished = Bu beşliyi burada bitirmedin.
command-pig-daily = Her gün beş soru: zar mı atmalı, durmalı mı?

## Training

training-title = **Antrenman**
training-title-own = **Antrenman: kendi oyunlarından bir pozisyon**
training-title-daily = **Antrenman: Günün Beşlisi'nde bilemediğin bir soru**
training-title-new = **Antrenman: yeni bir pozisyon**
training-mistakes-left = Üzerinde çalışacağın { $mistakes } hata kaldı.
training-no-mistakes = Üzerinde çalışacağın hata kalmadı.
training-run = Üst üste doğru cevap: { $run }
training-not-yours = Bu soru başkasının. Kendi antrenmanını başlatmak ister misin?
training-out-of-date = Bu soru artık geçerli değil, cevabın sayılmadı. Yeni bir soruyla devam edelim mi?
training-button-train = Antrenman yap
command-pig-train = Kendi hataların üzerinde, araya yeni pozisyonlar katarak çalış

## Stats

stats-pig-title = **{ $player }: Pig istatistikleri** (tüm sunucular ve DM'ler)
stats-pig-title-here = **{ $player }: Pig istatistikleri** (burada oynanan oyunlar)
stats-pig-level = - Bilgisayara karşı ({ $level }): { $games } oyun, { $won } galibiyet, { $lost } yenilgi
stats-pig-tables = - Masalarda: { $games } oyun, { $won } galibiyet, { $lost } yenilgi
stats-pig-daily = - Günün Beşlisi: { $right } doğru cevap
stats-pig-none = Henüz bitmiş oyun yok. Oynamak için: `/pig start`.
stats-pig-turns = En iyi tur: { $best } puan. Yanma oranı: { $rate } ({ $turns } turda { $busts } kez).
stats-pig-accuracy = Seviye fark etmeksizin, bilgisayara karşı { $games ->
    [one] son oyunda
   *[other] son { $games } oyunda
} **doğruluk { $accuracy }**.
stats-streak = Günlük seri: 🔥 { $days } gün.
stats-no-streak = Günlük seri yok. Başlatmak için: `/pig daily`.
stats-habit-holds-behind = En zararlı alışkanlık: çok gerideyken fazla erken durmak.
stats-habit-holds-ahead = En zararlı alışkanlık: çok öndeyken fazla erken durmak.
stats-habit-holds-close = En zararlı alışkanlık: skorlar yakınken fazla erken durmak.
stats-habit-holds-late = En zararlı alışkanlık: oyunun sonuna doğru fazla erken durmak.
stats-habit-rolls-behind = En zararlı alışkanlık: çok gerideyken gereğinden fazla zar atmak.
stats-habit-rolls-ahead = En zararlı alışkanlık: çok öndeyken gereğinden fazla zar atmak.
stats-habit-rolls-close = En zararlı alışkanlık: skorlar yakınken gereğinden fazla zar atmak.
stats-habit-rolls-late = En zararlı alışkanlık: oyunun sonuna doğru gereğinden fazla zar atmak.
stats-habit-gives-up = En zararlı alışkanlık: hâlâ kazanılabilecek oyunlarda pes etmek.
stats-habit-none = Şimdilik zararlı bir alışkanlık görünmüyor.
stats-chart-legend = Grafikte 🔵 her oyunun doğruluğu (eskiden yeniye), 🟡 ise hepsinin genel doğruluğu.
stats-chart = Her oyundaki doğruluğun çizgi grafiği, eskiden yeniye: { $scores }.
stats-dice-title = **{ $player }: Üç Zar istatistikleri**
stats-dice-title-here = **{ $player }: Üç Zar istatistikleri** (burada oynanan oyunlar)
stats-dice-none = Henüz tur yok. Oynamak için: `/dice round`.
stats-dice-no-sitting = Süren oyun: burada yok.
stats-dice-sitting = Süren oyun: { $rounds } tur, { three-dice-score }.
stats-dice-all-time = Tüm zamanlar: { $rounds } tur, { three-dice-score }.
stats-dice-wins = Kazanma oranı: { $rate }. Üst üste en çok galibiyet: { $run }.
stats-dice-hand = - { $hand }: { $rolled } kez, yani { $rate } (beklenen { $expected })
stats-dice-triples = Üçlü
stats-dice-straights = Kent
stats-dice-pairs = Çift
stats-dice-junk = Boş

## Stats: leaderboards

stats-wins-title-month = **Bu sunucuda en çok Pig galibiyeti, bu ay**
stats-wins-title-all = **Bu sunucuda en çok Pig galibiyeti, tüm zamanlar**
stats-wins-rule = Masalardaki ve { pig-level-perfect } seviyedeki bilgisayara karşı oyunlar sayılır. Masadaki bir galibiyet, ancak kazananın skoru en az { $points } ise sayılır. Pes etmek her zaman yenilgidir.
stats-wins-entry = #{ $rank } { $player }: { $games } oyunda { $won } galibiyet
stats-skill-title-month = **Bu sunucuda en yüksek Pig doğruluğu, bu ay**
stats-skill-title-all = **Bu sunucuda en yüksek Pig doğruluğu, tüm zamanlar**
stats-skill-rule-month = Oyuncunun bu ay burada { pig-level-perfect } seviyedeki bilgisayara karşı oynadığı son { $recent } oyunu kapsar. Sıralamaya girmek için { $fewest } oyun gerekir. İpucu almadan kusursuz oynayan 100 alır.
stats-skill-rule-all = Oyuncunun burada { pig-level-perfect } seviyedeki bilgisayara karşı oynadığı son { $recent } oyunu kapsar. Sıralamaya girmek için { $fewest } oyun gerekir. İpucu almadan kusursuz oynayan 100 alır.
stats-skill-entry = #{ $rank } { $player }: doğruluk { $accuracy }
stats-daily-title-month = **Günün Beşlisi'nde en çok doğru cevap, bu ay**
stats-daily-title-all = **Günün Beşlisi'nde en çok doğru cevap, tüm zamanlar**
stats-daily-rule = O dönemde bu sunucuda `/pig daily` açan oyuncuları listeler. Cevapları, nerede verilmiş olursa olsun sayılır.
stats-daily-stars-rule = Eşitlikte sırayı bonus yıldızları belirler.
stats-daily-entry = #{ $rank } { $player }: { $right } doğru cevap
stats-needs-daily = { $player }, sıralamaya girmek için burada `/pig daily` açmalı ve 1 doğru cevap vermeli.
stats-last-winner = 🏆 Geçen ayın birincisi: { $player }
stats-last-winners = 🏆 Geçen ayın birincileri: { $players }
stats-other-winners = diğerleri
stats-title = 🏆 Burada { $month } şampiyonu: { $rankings }
stats-earlier-titles = 🏆 Önceki şampiyonluklar: { $count }
ranking-wins = galibiyet
ranking-skill = beceri
ranking-daily = Günün Beşlisi
ranking-party = şenlikler
month-of-year = { $month ->
    [jan] Ocak
    [feb] Şubat
    [mar] Mart
    [apr] Nisan
    [may] Mayıs
    [jun] Haziran
    [jul] Temmuz
    [aug] Ağustos
    [sep] Eylül
    [oct] Ekim
    [nov] Kasım
   *[dec] Aralık
} { $year }
stats-nobody-ranked = Sıralamada henüz kimse yok.
stats-needs-win = { $player }, sıralamaya girmek için { pig-level-perfect } seviyedeki bilgisayara karşı ya da bir masada 1 galibiyet almalı.
stats-needs-games = { $player }, sıralamaya girmek için { pig-level-perfect } seviyedeki bilgisayara karşı { $games } oyun daha oynamalı.
stats-outside-server = Sıralamalar sunuculara özeldir. Bir sunucuda sor ya da burada `/pig stats` ile kendi istatistiklerine bak.

## Stats: taking results off the leaderboards

stats-remove-question = { $player } adlı oyuncunun şimdiye kadarki tüm sonuçları bu sunucunun sıralamalarından kaldırılsın mı? Bu, her sıralamayı ve her ayı kapsar, geri alınamaz. Oyunları, istatistikleri ve serisi kalır; yeni sonuçları sayılır.
stats-reset-question = Herkesin şimdiye kadarki sonuçları bu sunucunun sıralamalarından kaldırılsın mı? Bu, her sıralamayı ve her ayı kapsar, geri alınamaz. Tüm oyunlar, istatistikler ve seriler kalır; yeni sonuçlar sayılır.
stats-removed = Tamam. Bu oyuncunun önceki sonuçları sunucunun sıralamalarından kaldırıldı.
stats-reset-done = Tamam. Bu sunucunun sıralamaları artık boş, ilk sonuçla yeniden başlayacak.
stats-clearing-cancelled = Sıralamalardan hiçbir şey kaldırılmadı.
stats-clearing-out-of-date = Bu soru artık geçerli değil, hiçbir şey değişmedi. Hâlâ istiyorsan komutu tekrar kullan.
stats-button-remove = Kaldır
stats-button-reset = Sıfırla
stats-button-cancel = İptal

## Account: fair dice

account-fair-intro = **Doğrulayabileceğin zarlar**
    Bir oyunun tüm zarlarını, tohum denen gizli bir sayı belirler. Oynamadan önce oyunun zar kodunu görürsün: bu, tohumun SHA-256 özetidir ve taahhüt olarak da bilinir. Böylece kimse tohumu fark edilmeden değiştiremez. Sonra bir tuz katılır: uğurlu kelimen (`lucky`) ya da Discord'dan gelen bir kimlik numarası.
    Oyun bitince **Doğrula** tohumu gösterir ve her atışı denetler. `pigdice verify` programı aynısını `/pigdice export` ile aldığın dosya için yapar.
account-fair-commitments = **Buradaki zar kodların** (tahtada ilk yarısı görünür)
account-fair-running-solo = - Süren Pig oyunu: { $commitment }
account-fair-running-table = - Süren masa oyunu: { $commitment }
account-fair-running-sitting = - Süren Üç Zar oyunu: { $commitment }
account-fair-next-solo = - Sonraki Pig oyunu: { $commitment }
account-fair-next-table = - Sonraki masa: { $commitment }
account-fair-next-sitting = - Sonraki Üç Zar oyunu: { $commitment }
account-fair-last-seed = **Burada sana açıklanan son tohum**
account-fair-no-seed = Henüz yok: tohum, oyun bitince açıklanır.
account-fair-pig-faces = **Pig'de gelen sayılar** (her biri için beklenen: sen { $own }, bilgisayar { $theirs })
account-fair-pig-no-faces = **Pig'de gelen sayılar:** henüz zar atılmadı.
account-fair-dice-faces = **Üç Zar'da gelen sayılar** (her biri için beklenen: sen { $own }, bilgisayar { $theirs })
account-fair-dice-no-faces = **Üç Zar'da gelen sayılar:** henüz zar atılmadı.
account-fair-face = { $face } sen { $own }, bilgisayar { $theirs }
account-fair-small-samples = Birkaç atış pek bir şey kanıtlamaz: hilesiz bir Pig zarı 60 kez atılınca bir sayı normalde 5 ila 16 kez gelir. Asıl kanıt zar kodlarıdır.

## Account: checking a finished game

account-button-verify = Doğrula
account-verify-sound = **Bu oyun doğrulamayı geçti.** Her atış oyunun tohumundan ve tuzundan çıkıyor, her hamle kurallara uyuyor.
account-verify-unsound = **Bu oyun doğrulamayı geçemedi.** Kayıtlı hamleler tohum ve tuzla ya da kurallarla uyuşmuyor. Botu çalıştıran kişiye haber ver.
account-verify-proof =
    Zar kodunun tamamı: { $commitment }
    Tohum: { $seed }
    Tuz: { $salt }
account-verify-about = Her atışı tohum ve tuz belirler. Zar kodu, tohumun SHA-256 özetidir ve taahhüt olarak da bilinir.
account-verify-promised = İlk yarısı oyundan önce gösterilmişti: eşleşiyorsa tohum hiç değişmemiş demektir. Ayrıntılar: `/pigdice fair`.
account-verify-not-promised = İlk atışlarla gelen kodla eşleşiyorsa tohum o andan sonra değişmemiştir. Bu, tohumun nasıl seçildiğini kanıtlamaz. Bunun için başlamadan önce sonraki oyununun kodunu `/pigdice fair` ile not et.
account-nothing-to-verify = Bu oyun silindiği için doğrulanamıyor.
account-still-running = Bu oyun henüz bitmedi. Tohumu, oyun bitene kadar gizli kalır.

## Account: export and forget

account-export = Bitirdiğin { $games } oyun burada. `pigdice verify FILE` her atışı doğrular.
account-export-daily = Dışa aktarımda Günün Beşlisi'ne verdiğin cevaplar var ({ $days } gün).
account-export-training = Dışa aktarımda antrenmandaki ilerlemen var.
account-export-in-parts = Dışa aktarım, her biri tek başına kullanılabilen { $files } dosyadan oluşuyor.
account-export-continued = Dışa aktarımın, { $number }. dosyadan devam ediyor (toplam { $files }).
account-export-file = Bitirdiğin oyunlar, Günün Beşlisi cevapların ve antrenmanın, JSON olarak
account-nothing-to-export = Henüz dışa aktarılacak bitmiş bir oyunun yok. Süren oyunlar bitene kadar dahil edilmez.
account-export-too-large = Dışa aktarımın Discord için çok büyük. Botu çalıştıran kişiden iste: `pigdice export --user { $id }` ile oluşturabilir.
account-forget-question = Tüm sunucu ve DM'lerdeki bütün verilerin silinsin mi? Süren oyunlarında pes etmiş olursun; kullanıcı kimliğin, adın, oyunların, istatistiklerin ve günlük serin kalıcı olarak silinir. Oynadığın masalarda yerin anonim olarak kalır. Oyunlarını saklamak istersen önce `/pigdice export` kullan.
account-forgotten = Kullanıcı kimliğin, adın, oyunların, istatistiklerin ve günlük serin silindi. Yeniden oynarsan sıfırdan başlarsın.
account-forgotten-with-seeds = { account-forgotten } Süren oyunlarının tohumları şunlardı:
account-seeds-file = Süren her oyununun tohumu ve tuzu, her satırda bir oyun
account-nothing-stored = Bende sana ait veri yok. Ya zaten silindi ya da henüz oynamadın.
account-not-forgotten = Hiçbir şey silinmedi.
account-still-forgetting = Silme işlemi başladığı için iptal edilemez. Kalan verilerin de birazdan silinecek.
account-not-your-question = Bu soru başkası içindi. `/pigdice forget` kendi verilerini siler.
account-button-delete = Sil
account-button-cancel = İptal

## Sharing the result of a private game

share-button = Paylaş
share-pig = Bilgisayara karşı bir Pig oyunu ({ $level }):
share-three-dice = Bilgisayara karşı bir Üç Zar oyunu:
share-no-result = Bu sonuç artık yok, bu yüzden paylaşılamaz.
share-already-shared = Bu sonucu zaten paylaştın.
share-replies-private = Burada yanıtlarımı yalnızca sen görebiliyorsun, bu yüzden bunu paylaşamam. Ya “Harici Uygulamaları Kullan” iznin olmalı ya da sunucu bu botu eklemeli.

## A server's settings

server-settings-title = **Bu sunucunun ayarları**
server-settings-saved = **Kaydedildi.** Süren oyunlar, sonraki hamleden itibaren yeni ayarlara uyar.
server-messages-chosen = - Mesajlar: { $mode }
server-messages-default = - Mesajlar: { $mode } (varsayılan)
server-mode-roll = roll: bilgisayarın her atışı için bir mesaj
server-mode-turn = turn: her tur için bir mesaj
server-mode-board = board: bütün oyun için tek mesaj
server-mode-private = private: bilgisayara karşı oyunu yalnızca oynayan görür
server-language-chosen = - Dil: { $name } (`{ $tag }`). Yalnızca bir oyuncunun gördüğü mesajlar onun kendi dilinde olur.
server-language-default = - Dil: oyunu başlatan oyuncunun dili (varsayılan)
server-day = - Gün: { $zone } saatiyle { $hour } itibarıyla başlar. Orada saat şu an { $now }
server-unknown-zone = Bu saat dilimini tanımıyorum; hiçbir şey değişmedi. Büyük bir şehrin İngilizce adını yaz. En yakın adlar: { $nearest }
server-hour-out-of-range = `daily_hour`, 0 ile 23 arasında bir sayı olmalı; hiçbir şey değişmedi.
server-post-off = - Günlük gönderi: kapalı (varsayılan)
server-post-on = - Günlük gönderi: { $channel } kanalında, her günün başında
server-post-resting = Burada üç gündür kimse Günün Beşlisi'ni oynamadığı için molada. Biri oynayınca geri döner.
server-post-gone = Günlük gönderinin kanalı artık yok. Başka bir kanalda `daily_post:here` seç.
server-post-closed = Gönderemiyorum: o kanalı görme ya da oraya yazma iznim yok. İzin ver.
server-post-no-member = Üye listesinde yoksam uygulama botsuz eklenmiştir: botu çalıştıran kişinin bağlantısıyla beni yeniden davet et.
server-post-private-thread = Gönderemiyorum: orası özel bir alt başlık ve ben üyesi değilim. Orada benden bir kez bahset.
server-post-voice = Gönderemiyorum: ses ya da sahne kanalında Bağlan iznine de ihtiyacım var. Bu izni ver.
server-post-locked = Gönderemiyorum: o alt başlık kilitli. Kilidini aç.
server-post-filtered = Gönderemiyorum: sunucunun AutoMod'u mesajı engelliyor. Kurallarını kontrol et.
server-post-refused = Gönderemiyorum: Discord mesajı reddetti. Nedeni botun günlüğünde yazıyor.
server-post-tries-again = Yarım saatte bir, `daily_post:here` seçersen de hemen yeniden denerim.
server-post-deleted = Bugünün gönderisi silindi. `daily_post:here` onu geri getirir.
server-post-needs-view = Buraya yazmak için “Kanalı Görüntüle” iznim olmalı; hiçbir şey değişmedi. İzni verip tekrar dene ya da başka bir kanal seç.
server-post-needs-send = Buraya yazmak için “Mesaj Gönder” iznim olmalı; hiçbir şey değişmedi. İzni verip tekrar dene ya da başka bir kanal seç.
server-post-needs-thread = Buraya yazmak için “Alt Başlıklarda Mesaj Gönder” iznim olmalı; hiçbir şey değişmedi. İzni verip tekrar dene ya da başka bir kanal seç.
server-not-manager = Bunun için “Sunucuyu Yönet” iznin olmalı; hiçbir şey değişmedi.
server-not-installed = `/pigadmin` yalnızca bu botu eklemiş sunucularda çalışır; hiçbir şey değişmedi.

## Commands, options and choices

command-option-lucky = Zarlara katılacak uğurlu kelimen
command-option-private = Yalnızca senin göreceğin şekilde oyna
command-option-whose = Kimin sonuçları (seçmezsen seninkiler)
command-pig = Pig: 100'e varma yarışı
command-pig-start = Bilgisayara karşı oyun başlat ya da tahtanı yeniden göster
command-pig-start-level = Bilgisayarın ne kadar iyi oynayacağı (seçmezsen { pig-level-perfect })
command-pig-roll = Zar at
command-pig-roll-to = Ortada bu kadar puan birikene dek zar at (2-100)
command-pig-hold = Ortadaki puanı skoruna yaz ve turunu bitir
command-pig-quit = Oyununda pes et
command-pig-rules = Pig kuralları
command-pig-stats = Galibiyetler, yenilgiler, doğruluk, en zararlı alışkanlık ve fazlası
command-pig-hint = Zar atarsan ve durursan kazanma şansın
command-pig-review = Son düellonda ya da bilgisayara karşı son oyununda doğruluk, şans ve hatalar
command-pig-challenge = Bir oyuncuya meydan oku ya da 2-6 kişilik masa aç
command-pig-challenge-player = Kime meydan okuyacağın (açık masa için boş bırak)
command-pig-challenge-pace = Oyunun bir oyuncuyu ne kadar bekleyeceği (seçmezsen quick)
command-pig-challenge-pace-quick = quick: her hamle için iki dakika
command-pig-challenge-pace-relaxed = relaxed: her hamle için bir gün; aynı anda çevrim içi olmayan arkadaşlar için
command-on-profile = Pig düellosuna çağır
command-pig-leaderboard = Bu sunucunun en iyi 10 oyuncusu
command-pig-leaderboard-by = Sıralama ölçütü
command-pig-leaderboard-by-wins = galibiyet
command-pig-leaderboard-by-skill = beceri
command-pig-leaderboard-by-daily = Günün Beşlisi
command-pig-leaderboard-period = Hangi sonuçlar sayılsın (bu ayınkiler; bu ay sıralamada kimse yoksa tümü)
command-pig-leaderboard-period-month = bu ay
command-pig-leaderboard-period-all = tüm zamanlar
command-pigadmin-remove = Bir oyuncunun şimdiye kadarki sonuçlarını bu sunucunun sıralamalarından kaldır
command-pigadmin-remove-player = Kimin sonuçları kaldırılsın
command-pigadmin-reset = Herkesin şimdiye kadarki sonuçlarını bu sunucunun sıralamalarından kaldır
command-dice = Üç Zar: eli iyi olan kazanır
command-dice-round = Bilgisayara karşı bir tur oyna
command-dice-stop = Oyununu bitir ve özetini gör
command-dice-stats = Kazanılan, berabere biten ve kaybedilen turlar ile gelen eller
command-dice-rules = Üç Zar kuralları
command-pigdice = Yardım, hilesiz zarlar ve verilerin
command-pigdice-help = Bu bot ne yapar
command-pigdice-fair = Zarlar nasıl doğrulanır
command-pigdice-export = Bitirdiğin oyunlar, Günün Beşlisi cevapların ve antrenmanın, JSON dosyası olarak
command-pigdice-forget = Tüm verilerini sil
command-pigadmin = Sunucu yöneticileri için: ayarlar ve sıralamalar
command-pigadmin-settings = Bu sunucunun ayarlarını göster ya da değiştir
command-pigadmin-settings-messages = Bir oyunun kaç mesaj göndereceği
command-pigadmin-settings-language = Herkesin gördüğü mesajların dili
command-pigadmin-settings-messages-default = default: bot sahibinin seçtiği ayar
command-pigadmin-settings-language-default = default: oyunu başlatan oyuncunun dili
command-pigadmin-settings-post = Sunucunun Günün Beşlisi'ndeki durumunu gösteren, günde bir sessiz mesaj
command-pigadmin-settings-post-here = here: her gün bu kanala gönder
command-pigadmin-settings-post-off = off: günlük gönderi yok
command-pigadmin-settings-zone = Sunucunun saat dilimi veya şehri, örneğin Europe/Berlin, Los Angeles, default
command-pigadmin-settings-hour = Günün Beşlisi ve gönderisinin geldiği saat, 0-23 (seçmezsen 0)

## Playing in a terminal

terminal-player = Oyuncu
terminal-how-to-answer = Zar atmak için y/r, durmak için n/h, ipucu için ? yaz.
terminal-roll-again = Tekrar atılsın mı? [y/n]
terminal-play-again = Bir tur daha? [y/n]
terminal-yes-or-no = Lütfen y ya da n yaz.
terminal-end-of-input = Başka girdi yok, oyun burada bitiyor. Oynadığın için teşekkürler!

## The party

party-invitation-title = **{ $host } herkesi Pig şenliğine çağırıyor!**
party-invitation-rules =
    Herkese tek zar: her atışta ortadaki puan artar, 1 gelirse hepsi yanar.
    Vaktinde **Dur** düğmesine bas, puanı kap. Birinin 100'e ulaştığı tur, son turdur.
party-invitation-joined = Katılanlar: { $players }
party-others = { $count } kişi daha
party-invitation-starts = Başlangıç: { $time } ya da ev sahibi “Başlat” düğmesine basınca.
party-invitation-started = Şenlik başladı. Katılmak için oyun tahtasındaki “Dur” düğmesine bas.
party-called-off = Şenlik iptal edildi.
party-round-title = **Şenlik, { $round }. tur** · { $players } oyuncu
party-last-round-title = **Son tur!** Geçilecek skor: { $points }
party-at-stake = Ortada { $points } puan var
party-bust = 1 geldi! { $points } puan yandı
party-everyone-held = Herkes durdu
party-the-rest-are-away = Kalanlar burada değil
party-only-the-absent = { $players }: orada mısınız? “Kal” demezseniz tur biter.
party-still-in = { $players } kişi devam ediyor
party-caught = { $players } kişi yandı
party-next-roll = Sonraki zar: { $time }
party-next-round = Sonraki tur: { $time }
party-pace = { $seconds } saniyede bir atış
party-round-ends = Tur sonu: { $time }
party-result-follows = Bu son turdu…
party-paused = Mola. Devam için bir düğmeye bas.
party-held = Duranlar: { $players }
party-nobody-held = Duran yok.
party-score-still-in = { $points } { $player }, devam ediyor
party-score-needs = { $points } { $player }, { $needed } puan lazım
party-score-has-enough = { $points } { $player }, öne geçebilir
party-over-title = **Şenlik bitti!** { $players } kişi oynadı
party-ended-unattended = Beş tur üst üste kimse “Dur” demediği için kazanan yok.
party-ended-too-long = 40 turda kimse 100'e ulaşamadığı için kazanan yok.
party-ended-waiting = Şenlik 15 dakika boyunca devam edemediği için kazanan yok.
party-ended-by-a-manager = Bir yönetici bitirdiği için kazanan yok.
party-boldest-hold = En cesur duruş: +{ $points }, { $players }
party-comeback = Geri dönüş: { $player }, { $round }. turdan sonra { $gap } gerideydi
party-button-my-score = Skorum
party-button-stay-in = Kal
party-button-standings = Sıralama

## The party: what one player is told

party-joined = Katıldın! Gözün tahtada olsun, 1 gelmeden “Dur” düğmesine bas.
party-already-joined = Zaten bu şenliktesin.
party-banked = **+{ $points }!** Skorun { $score } oldu.
party-best-shown = Son atışta en yüksek skor { $best } idi.
party-you-need = { $best } puanı geçmek için ortada { $needed } olmalı.
party-already-held = O turda zaten durdun: +{ $points }.
party-too-late = Geç kaldın: “Dur” bana ulaşmadan tur bitti, o turdan puan alamadın.
party-too-late-to-stay = O tur bitti ama sonrakiler seni bekleyecek.
party-my-score = Skorun **{ $score }**, { $players } oyuncu arasında { $place }. sıradasın.
party-my-score-alone = Skorun **{ $score }**.
party-standings-title = **Sıralama** · { $players } oyuncu
party-my-score-final = Şenliği **{ $score }** puanla, { $players } oyuncu arasında { $place }. sırada bitirdin.
party-you-are-in = Henüz durmadın, ortada { $points } puan var.
party-you-have-held = Durdun, bu turun kalanını kenardan izliyorsun.
party-not-playing = Henüz oyunda değilsin. Tahtadaki “Dur” düğmesine bas, 0 puanla katıl.
party-not-joined = Henüz oyunda değilsin. “Katıl” düğmesine bas.
party-did-not-play = Bu şenlikte oynamadın. `/pig party` yenisini başlatır.
party-already-started = Şenlik zaten başladı. Katılmak için oyun tahtasındaki “Dur” düğmesine bas.
party-not-host = Şenliği yalnızca ev sahibi ya da bir yönetici erken başlatabilir veya iptal edebilir. Kendiliğinden başlayacak.
party-options-ignored = Bu kanalda zaten bir şenlik var, bu yüzden seçeneklerin yok sayıldı.
party-played-on-its-board = Burada şenlikte oynuyorsun, onun düğmelerini kullan. `/pig party` onları yeniden gösterir.
party-stopped = Şenliği kazanan olmadan bitirdin.
party-none-here = Bu kanalda süren bir şenlik yok; hiçbir şey değişmedi.
party-full = Bu şenlik 1.000 oyuncuyla doldu. Başka bir kanalda `/pig party` ile bir tane daha başlatabilirsin.
party-is-over = Bu şenlik bitti. `/pig party` yenisini başlatır.
party-pace-out-of-range = `seconds`, 3 ile 10 arasında bir sayı olmalı; şenlik başlatılmadı. `/pig party` komutunu tekrar dene.
party-notice-out-of-range = `minutes`, 1 ile 10 arasında bir sayı olmalı; şenlik başlatılmadı. `/pig party` komutunu tekrar dene.
party-nobody-here = Bu DM'de başka kimse katılamaz. Bir sunucuda şenlik başlat ya da burada bilgisayara karşı oyna.
party-replies-private = Burada yanıtlarımı yalnızca sen görebiliyorsun, yani şenliği başka kimse göremez. Ya “Harici Uygulamaları Kullan” iznin olmalı ya da sunucu bu botu eklemeli. Yine de bilgisayara karşı oynayabilirsin.
party-rules = **Şenlik**
    - Herkes aynı zarla oynar. Her tur üç atışla açılır ve toplamları ortaya konur.
    - Birkaç saniyede bir yeniden zar atarım. 2'den 6'ya kadar her sayı ortadaki puana eklenir.
    - **Dur** ortadaki puanı skoruna yazar; turun kalanını kenardan izlersin.
    - 1 gelirse tur biter. Durmamış olan herkes yanar ve o turdan puan alamaz.
    - Birinin 100'e ulaştığı tur, son turdur. En yüksek skor kazanır; skoru eşit olanlar aynı sırayı paylaşır.
    - “Dur” düğmesine basarak istediğin an katılabilirsin.
    - Kimin durduğu bir sonraki atışa kadar gizlidir.
    - Tur, bu turda ve önceki iki turda hiçbir şeye basmayanları beklemez.
    - Kalabalığı yenmek için düellodakinden daha uzun kalmalısın: birinin şansı mutlaka yaver gider.

## The party elsewhere

help-party = **Şenlik**, bütün kanalın tek zar ve tek düğmeyle hep birlikte oynadığı Pig oyunudur: `/pig party`.
party-button-rules-elsewhere = Şenlik kuralları
stats-pig-parties = - Şenliklerde: { $played } oyun, { $won } galibiyet
stats-party-title-month = **Şenliklerde en çok rakip geçenler, bu ay**
stats-party-title-all = **Şenliklerde en çok rakip geçenler, tüm zamanlar**
stats-party-rule = Bu sunucuda kazananı olan her şenlikte, puan alıp da senin gerinde kalan herkesi geçmiş sayılırsın.
stats-party-entry = #{ $rank } { $player }: { $beaten } rakip geçti
stats-needs-party = { $player }, sıralamaya girmek için buradaki bir şenlikte (`/pig party`) 1 rakip geçmeli.
account-export-parties = Dışa aktarımda, oynadığın { $parties } şenlik var.
command-pig-party = Şenlik: bütün kanalla hep birlikte Pig. Tek zar, tek düğme
command-pig-party-seconds = İki atış arasındaki saniye, 3-10 (seçmezsen 6)
command-pig-party-minutes = Kendiliğinden başlamasına kalan dakika, 1-10 (seçmezsen 1)
command-pigadmin-stop = Bu kanaldaki şenliği kazanan olmadan bitir
command-pig-leaderboard-by-party = şenlikler

## pigdice try

page-about = Bu, Discord değil, pigdice'ın kendi sayfası. Gerçek bot bu bilgisayarda çalışır ve durdurduğunda hiçbir şey saklanmaz.
page-hosting = Gerçek bir sunucuya eklemek için `pigdice` komutunu çalıştır ve bot token'ı almak için adımları izle.
page-add-guests = Konuk ekle
page-skip-day = Bir gün atla
page-guest = Konuk { $number }
page-guests-came = { $guests } sanal konuk geldi. Şenliklere katılır, meydan okumaları kabul eder ve günün sorularını yanıtlarlar.
page-member = Kimsin
page-manager = { $player } (yönetici)
page-name = Ad
page-language = Dil
page-private = Bunu yalnızca sen görüyorsun
page-commands = Komutlar için / yaz
page-send = Gönder
page-stopped = pigdice durdu. Yeniden oynamak için `pigdice try` komutunu çalıştır ve gösterdiği adresi aç.

night-title = **Oyun gecesi!**
night-starts = Şenliğin başlangıcı: { $hour }, { $time }.
night-nobody-came = Oyun gecesi bitti: bu sefer kimse katılmadı.
night-off = - Oyun gecesi: kapalı. `/pigadmin night` ile ayarlanır.
night-on = - Oyun gecesi: { $days } { $time }, { $channel } kanalında
night-days = { $days ->
    [monday] her pazartesi
    [tuesday] her salı
    [wednesday] her çarşamba
    [thursday] her perşembe
    [friday] her cuma
    [saturday] her cumartesi
    [sunday] her pazar
   *[daily] her gün
}
night-next = Sıradaki: { $time }
night-resting = Üst üste dört kez kimse gelmediği için molada. Burada bir şenlik oynanınca geri döner.
night-resting-refused = Davet gönderilemediği için molada. Sorun giderilince yeniden `/pigadmin night` kullan.
night-pings = Davette { $role } etiketlenir.
night-invitation-comes = Davet beş dakika önce gelir.
night-is-in-utc = Bu saat UTC'ye göre. Kendi saatin için `/pigadmin settings` içinde `timezone` ayarla.
night-channel-gone = O kanal artık yok. Başka bir kanalda `/pigadmin night` kullan.
night-unreadable-time = Bu saati okuyamadım; hiçbir şey değişmedi. `20:00` ya da `8:30pm` gibi yaz.
night-not-everyone = Herkesi etiketlemem; hiçbir şey değişmedi. Oynamak isteyenler için bir rol seç.
night-role-closed = O rolü ikimizin de etiketleyebilmesi gerek; hiçbir şey değişmedi. Rolün ayarlarında herkesin etiketlemesine izin ver.
help-night = `/pigadmin night` belirli bir saatte şenlik açar ve bir rolü etiketleyebilir.
command-pigadmin-night = Bu kanalda belirli bir saatte şenlik aç
command-pigadmin-night-day = Hangi günler
command-pigadmin-night-day-off = off: oyun gecesi yok
command-pigadmin-night-time = Sunucunun saat dilimindeki saat, örneğin 19:30 (seçmezsen 20:00)
command-pigadmin-night-ping = Davette etiketlenecek rol
