//! Adds up a player's records from scratch, and holds the stored tallies to the result.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::chat::Chat;
use crate::discord::User;

type Columns = BTreeMap<(&'static str, String), i64>;

/// For a player none of whose games is still running. Gives their records, verified.
pub async fn audit(chat: &Chat, user: User) -> Vec<Value> {
    let records = chat.records(user);
    let mut expected = Columns::new();
    for record in &records {
        match record["game"].as_str() {
            Some("pig") => add_pig(&mut expected, record, user),
            _ => add_sitting(&mut expected, record),
        }
    }
    for table in ["pig_tallies", "dice_tallies", "standings"] {
        let rows = match table {
            "standings" => "SELECT COALESCE(score, 0) AS won, losses AS lost FROM standings
                            WHERE ranking = 'wins' AND period = 0 AND"
                .into(),
            _ => format!("SELECT * FROM {table} WHERE"),
        };
        let rows = format!("{rows} player = {}", user.id);
        let mut stored = Columns::new();
        for (column, value) in chat.database.rows(&rows).await.concat() {
            if !["player", "place", "name", "named_by"].contains(&&*column) {
                add(&mut stored, table, &column, value.parse().unwrap());
            }
        }
        let due: Columns =
            expected.clone().into_iter().filter(|((own, _), _)| *own == table).collect();
        assert_eq!(stored, due, "{table} of {}", user.name);
    }
    records
}

fn add(columns: &mut Columns, table: &'static str, column: &str, amount: i64) {
    if amount > 0 {
        let cell = columns.entry((table, column.to_owned())).or_default();
        *cell = if column.starts_with("best_") { amount.max(*cell) } else { *cell + amount };
    }
}

pub fn numbers(list: &Value) -> Vec<i64> {
    list.as_array().unwrap().iter().map(|number| number.as_i64().unwrap()).collect()
}

fn add_pig(columns: &mut Columns, record: &Value, user: User) {
    let seats = record["seats"].as_array().unwrap();
    let own = seats.iter().position(|seat| seat["player"] == user.id.to_string().as_str()).unwrap();
    let opponent = seats[0]["computer"].as_str().unwrap_or("table");
    let mut count = |column: &str, amount| add(columns, "pig_tallies", column, amount);
    let mut quit = false;
    for turn in record["turns"].as_array().unwrap() {
        let (rolls, end) = (numbers(&turn["rolls"]), turn["end"].as_str().unwrap());
        if turn["seat"] != own {
            rolls.iter().for_each(|face| {
                count(&format!("computer_{face}"), i64::from(opponent != "table"))
            });
            continue;
        }
        rolls.iter().for_each(|face| count(&format!("own_{face}"), 1));
        count("turns", i64::from(["hold", "bust", "skip"].contains(&end)));
        count("busts", i64::from(end == "bust"));
        count("best_turn", if ["hold", "skip"].contains(&end) { rolls.iter().sum() } else { 0 });
        quit |= end == "quit";
    }
    if quit || !record["winner"].is_null() {
        let result = if record["winner"] == own { "won" } else { "lost" };
        count(&format!("{opponent}_{result}"), 1);
        let by_forfeit = result == "won" && numbers(&record["scores"])[own] < 50;
        let is_ranked = ["perfect", "table"].contains(&opponent) && !by_forfeit;
        add(columns, "standings", result, i64::from(is_ranked));
    }
}

fn add_sitting(columns: &mut Columns, record: &Value) {
    let mut count = |column: &str, amount| add(columns, "dice_tallies", column, amount);
    let mut run = 0;
    for round in record["rounds"].as_array().unwrap() {
        run = if round["result"] == "win" { run + 1 } else { 0 };
        count("best_run", run);
        count(
            if run > 0 {
                "won"
            } else if round["result"] == "tie" {
                "tied"
            } else {
                "lost"
            },
            1,
        );
        let mut own = numbers(&round["player"]);
        own.iter().for_each(|face| count(&format!("own_{face}"), 1));
        numbers(&round["computer"]).iter().for_each(|face| count(&format!("computer_{face}"), 1));
        own.sort_unstable();
        own.dedup();
        let hand = match own[..] {
            [_] => "triples",
            [_, _] => "pairs",
            [2, _, 7] => "junk",
            _ => "straights",
        };
        count(hand, 1);
    }
}
