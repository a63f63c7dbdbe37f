//! What a server's managers can set.

use serde_json::json;

use crate::chat::{ANN, Chat, SERVER};
use crate::database::{Database, on_both_databases};
use crate::discord::MANAGE_SERVER;

on_both_databases!(
    settings_are_kept_for_each_server,
    only_a_manager_of_a_server_with_the_bot_changes_anything,
    a_change_by_another_process_counts_from_the_next_request,
);

async fn settings_are_kept_for_each_server(database: Database) {
    let mut chat = Chat::open_with(database, &[("PIG_MESSAGES", "board")]).await;
    chat.say(ANN, "/pigdice help").await.whispers("/pigadmin settings");
    chat.manage("/pigadmin settings").await.whispers("board: one message for a whole game (the");
    chat.manage("/pigadmin settings messages:roll").await.whispers("Saved").whispers("roll:");
    chat.manage("/pigadmin settings language:en").await.whispers("roll:").whispers("English");

    chat.kill_and_restart().await;
    chat.start_known_game(ANN).await.shows("against Ann");
    chat.guild = Some(SERVER + 1);
    assert_eq!(chat.start_known_game(ANN).await.messages.len(), 1);
    chat.guild = Some(SERVER);
    chat.manage("/pigadmin settings messages:default").await.whispers("board:").whispers("English");
    chat.manage("/pigadmin settings language:default").await.whispers("who starts a game");
}

async fn only_a_manager_of_a_server_with_the_bot_changes_anything(database: Database) {
    let mut chat = Chat::open(database).await;
    let line = "/pigadmin settings messages:private";
    chat.say(ANN, line).await.whispers("need the Manage Server");
    let visiting = chat.command(ANN, line).permitted(MANAGE_SERVER).by_user_install();
    chat.send(visiting).await.whispers("only in a server that has added");
    for bad in ["messages:loud", "language:tlh", "language:en-US"] {
        chat.manage(&format!("/pigadmin settings {bad}")).await.whispers("do not know");
    }
    chat.guild = None;
    chat.say(ANN, line).await.whispers("only in a server that has added");
    assert_eq!(chat.database.number("SELECT COUNT(*) FROM servers").await, 0);

    chat.guild = Some(SERVER);
    let administrator = 1 << 3;
    chat.send(chat.command(ANN, line).permitted(administrator)).await.whispers("Saved");
    let commands = chat.discord.world().commands[&None].clone();
    let admin = commands.iter().find(|command| command["name"] == "pigadmin").unwrap();
    assert_eq!(
        [&admin["default_member_permissions"], &admin["contexts"], &admin["integration_types"]],
        [&json!("32"), &json!([0]), &json!([0])]
    );
}

async fn a_change_by_another_process_counts_from_the_next_request(database: Database) {
    let chat = Chat::open(database).await;
    chat.say(ANN, "/dice round").await.shows("Round 1");
    chat.database
        .execute(&format!(
            "INSERT INTO servers (place, messages, language) VALUES ({SERVER}, 'roll', NULL)"
        ))
        .await;
    chat.start_known_game(ANN).await.shows("against Ann");
    chat.database.execute("UPDATE servers SET messages = 'board'").await;
    chat.manage("/pigadmin settings language:en").await.whispers("board:");
    // A request that stores nothing has no commit to check what it believed.
    chat.database.execute("UPDATE servers SET messages = 'private'").await;
    chat.say(ANN, "/pig start").await.whispers("Computer rolled");
    chat.database.execute("DELETE FROM servers").await;
    chat.say(ANN, "/dice round").await.shows("Round 2");
}
