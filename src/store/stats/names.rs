//! The name that a player last played under in a place.

use crate::game::{Place, Player, RequestId};
use crate::store::driver::Statement;

/// The name of `own.player` in `own.place`.
macro_rules! name_of_own {
    () => {
        "(SELECT name FROM (
              SELECT name, named_by FROM names WHERE player = own.player AND place = own.place
              UNION ALL
              SELECT name, named_by FROM pig_tallies WHERE player = own.player AND place = own.place
              UNION ALL
              SELECT name, named_by FROM dice_tallies WHERE player = own.player AND place = own.place
          ) AS known WHERE name IS NOT NULL ORDER BY named_by DESC LIMIT 1)"
    };
}
pub(crate) use name_of_own;

pub(super) fn keep(player: &Player, place: Place, request: RequestId) -> Statement {
    let sql = "INSERT INTO names (player, place, name, named_by) VALUES ($1, $2, $3, $4)
               ON CONFLICT (player, place) DO UPDATE SET name = $3, named_by = $4";
    let statement = Statement::new(sql).number(player.id.0).number(place.0);
    statement.text(player.name.as_str()).number(request.0)
}
