//! The ids that the last release writes are read, and written again alike.

use crate::features::Press;
use crate::kit::view::Pressable;

/// One of each kind. `G` stands for a game.
const IDS: &str = "
    pig:roll:G:0:o pig:roll:G:0:w pig:roll15:G:7:p pig:hold:G:7:p pig:hold:G:7:l
    pig:skip:G:7:r pig:hint:G pig:review:G pig:again:G pig:quit:G pig:keep:G pig:rules
    pig:start pig:start:easy pig:start:steady pig:start:perfect table:accept:G
    table:decline:G table:join:G table:leave:G table:start:G table:withdraw:G table:stand:G
    dice:again:G:3 dice:stop:G dice:start dice:start:private share:G fair:verify:G
    party:join:G:0 party:start:G:0 party:rules:G:0 party:hold:G:7 party:score:G:7
    party:cancel:G:0 party:stay:G:3 party:standings:G:8 table:open
    party:rules party:again:6 daily:today daily:answers:401:25 bonus:open:401:25 bonus:24:401:25
    daily:results:25 daily:open daily:roll:401:25:0 daily:hold:401:25:4 daily:next:401:25 daily:share:401:25
    train:open train:open:35-48-18 train:next train:roll:401:7:35-48-18:own train:hold:401:7:35-48-18:new
    data:delete:401 data:cancel clear:confirm:401:9:5 clear:confirm:all:9:5
    clear:cancel:all:9:5 top:wins top:party:all top:daily:month";

#[test]
fn every_kind_of_id_comes_back_and_fits_whatever_it_names() {
    let largest = u64::MAX.to_string();
    for id in IDS.split_whitespace() {
        let vary = |part| match part {
            "G" => "abcde12345",
            "401" | "7" | "9" => largest.as_str(),
            part => part,
        };
        let id = Vec::from_iter(id.split(':').map(vary)).join(":");
        assert!(id.len() <= 100, "{id}");
        assert_eq!(Press::with_id(&id).map(Press::id), Some(id));
    }
}

#[test]
fn garbled_ids_ask_nothing() {
    let games = ["pig:hint", "pig:hint:short", "pig:hint:ABCDE12345", "pig:hint:ééééé"];
    let others = ["", ":", "pig", "dice:again:abcde12345:-1", "pig:roll:abcde12345:1:x"];
    for id in games.into_iter().chain(others) {
        assert_eq!(Press::with_id(id), None, "{id}");
    }
}
