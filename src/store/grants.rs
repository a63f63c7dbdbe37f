//! The rights that PostgreSQL gives other roles on every new table, as some hosting services do for
//! the roles of their web API. What a host has granted to any other role stays.

use super::{Connection, DriverResult, sql};

const REVOCATIONS: &str = "
    SELECT DISTINCT format('REVOKE ALL ON %s FROM %s CASCADE', CAST(c.oid AS regclass),
        CASE g.grantee WHEN 0 THEN 'PUBLIC' ELSE CAST(CAST(g.grantee AS regrole) AS TEXT) END) AS sql
    FROM pg_class c
        JOIN pg_default_acl d ON d.defaclobjtype = 'r' AND d.defaclnamespace IN (0, c.relnamespace)
        CROSS JOIN aclexplode(d.defaclacl) g
    WHERE c.relname = ANY (string_to_array($1, ' ')) AND pg_table_is_visible(c.oid)
        AND d.defaclrole = c.relowner AND g.grantee <> c.relowner";

pub(super) async fn revoke_defaults(connection: &Connection, tables: &[&str]) -> DriverResult<()> {
    let Connection::Postgres(_) = connection else { return Ok(()) };
    let rows = connection.rows(sql!(REVOCATIONS, tables.join(" "))).await?;
    let all = rows.iter().map(|row| row.get("sql")).collect::<DriverResult<Vec<String>>>()?;
    connection.run(&all.join("; ")).await
}
