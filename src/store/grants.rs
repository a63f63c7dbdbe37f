//! Other PostgreSQL roles that have rights on pigdice's tables. Some hosting services grant every
//! new table to the roles of their web API. A host may mean to grant them, so nothing is revoked.

use super::{Connection, DriverResult, sql, tables};

/// A user who does not own the tables needs the grants through which it reaches them.
const OTHER_ROLES: &str = "
    SELECT string_agg(DISTINCT CAST(CAST(c.oid AS regclass) AS TEXT), ', ') AS tables,
        string_agg(DISTINCT COALESCE(quote_ident(r.rolname), 'PUBLIC'), ', ') AS roles
    FROM pg_class c CROSS JOIN aclexplode(c.relacl) g LEFT JOIN pg_roles r ON r.oid = g.grantee
    WHERE c.relname = ANY (string_to_array($1, ' ')) AND pg_table_is_visible(c.oid)
        AND g.grantee <> c.relowner
        AND (pg_has_role(c.relowner, 'USAGE') OR pg_has_role(r.oid, 'USAGE') IS NOT TRUE)";

/// What to tell the host, if there are such roles.
pub(super) async fn warning(connection: &Connection) -> DriverResult<Option<String>> {
    let Connection::Postgres(_) = connection else { return Ok(None) };
    let names = tables().map(|table| table.name).collect::<Vec<_>>().join(" ");
    let rows = connection.rows(sql!(OTHER_ROLES, names)).await?;
    let Some(row) = rows.first() else { return Ok(None) };
    Ok(Option::zip(row.get("tables")?, row.get("roles")?).map(|(tables, roles): (String, String)| {
        format!(
            "pigdice's tables are open to other roles ({roles}), and hold players' data and the seeds of running games. Unless you want that, run in the database: REVOKE ALL ON {tables} FROM {roles}"
        )
    }))
}
