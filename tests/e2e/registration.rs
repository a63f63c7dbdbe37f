//! Registering the commands, and what the application's settings allow.

use serde_json::json;

use crate::chat::{Chat, stranger};
use crate::database::{Database, on_both_databases};
use crate::discord::{Discord, Fault, Route};
use crate::process::Process;

on_both_databases!(commands_are_registered_in_one_scope_at_a_time);

async fn commands_are_registered_in_one_scope_at_a_time(database: Database) {
    let discord = Discord::start().await;
    discord.world().commands.insert(None, vec![json!({ "type": 4, "name": "launch" })]);
    discord.world().application["integration_types_config"] = json!({ "0": {} });
    let mut chat = Chat::launch(discord, database, &[]);
    let listed = |chat: &Chat| {
        [None, Some(7), Some(8)]
            .map(|scope| chat.discord.world().commands.get(&scope).map_or(0, Vec::len))
    };
    chat.bot.logs("ready as").await;
    assert_eq!(
        (listed(&chat), chat.discord.world().commands[&None][0]["contexts"].clone()),
        ([6, 0, 0], json!([0, 1]))
    );

    chat.discord.world().application["integration_types_config"]["1"] = json!({});
    for (guild, expected) in [("7", [1, 5, 0]), ("8", [1, 0, 5]), ("", [6, 0, 0])] {
        chat.settings.push(("DISCORD_GUILD_ID", guild.into()));
        chat.kill_and_restart().await;
        assert_eq!(listed(&chat), expected);
    }
    assert_eq!(chat.discord.world().commands[&None][0]["integration_types"], json!([0, 1]));
}

#[tokio::test(flavor = "multi_thread")]
async fn another_programs_commands_are_kept_in_every_scope() {
    let others = [
        json!({ "id": "1", "type": 1, "name": "music", "description": "Play", "description_localizations": { "de": "Spielen" } }),
        json!({ "id": "2", "type": 3, "name": "dice", "description": "" }),
    ];
    let discord = Discord::start().await;
    discord.world().commands = [None, Some(7)].map(|scope| (scope, others.to_vec())).into();
    let mut chat = Chat::launch(discord, Database::sqlite(), &[]);
    for (guild, unused) in [("", Some(7)), ("7", None), ("", Some(7))] {
        chat.settings.push(("DISCORD_GUILD_ID", guild.into()));
        chat.kill_and_restart().await;
        assert!(chat.bot.count("not pigdice's: music, dice.") > 0);
        let commands = chat.discord.world().commands.clone();
        assert!(commands.values().all(|listed| listed.ends_with(&others)));
        assert_eq!(commands[&unused], others);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_option_has_only_the_keys_of_its_type() {
    fn check(option: &serde_json::Value) {
        let own = match option["type"].as_u64().unwrap() {
            1 => "options",
            3 => "required choices min_length max_length",
            4 => "required choices min_value max_value",
            7 => "required channel_types",
            _ => "required",
        };
        let keys = format!("type name description description_localizations {own}");
        for key in option.as_object().unwrap().keys() {
            assert!(keys.split(' ').any(|known| known == key), "{key} in {option}");
        }
        option["options"].as_array().into_iter().flatten().for_each(check);
    }

    let chat = Chat::open(Database::sqlite()).await;
    let commands = chat.discord.world().commands[&None].clone();
    commands.iter().filter_map(|command| command["options"].as_array()).flatten().for_each(check);
    assert!(!json!(commands).to_string().contains(":null"));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_links_are_those_that_the_application_allows() {
    for (kinds, config) in [
        (vec![0], json!({ "0": {} })),
        (vec![1], json!({ "1": {} })),
        (vec![0, 1], json!({ "0": {}, "1": {} })),
    ] {
        let discord = Discord::start().await;
        discord.world().application["integration_types_config"] = config;
        let chat = Chat::launch(discord, Database::sqlite(), &[]);
        chat.bot.logs("ready as").await;
        assert_eq!(chat.discord.world().commands[&None][0]["integration_types"], json!(kinds));
        for said in [chat.bot.log(), String::from_utf8(chat.run(&["doctor"]).stdout).unwrap()] {
            assert_eq!(said.contains("scope=bot"), kinds.contains(&0), "{said}");
            assert_eq!(said.contains("integration_type=1"), kinds.contains(&1), "{said}");
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn help_links_the_privacy_policy_and_doctor_notes_what_the_portal_lacks() {
    let longest = format!("https://example.com/{}", "p".repeat(380));
    let cases = [
        (json!(longest), json!(["bot", "applications.commands"]), true),
        (json!(null), json!(["applications.commands"]), false),
        (json!("javascript:alert(1)"), json!([]), false),
    ];
    for (policy, scopes, is_filled_in) in cases {
        let discord = Discord::start().await;
        discord.world().application["privacy_policy_url"] = policy;
        discord.world().application["integration_types_config"]["0"] =
            json!({ "oauth2_install_params": { "scopes": scopes, "permissions": "0" } });
        let chat = Chat::launch(discord, Database::sqlite(), &[]);
        chat.bot.logs("ready as").await;
        for locale in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/locales")).unwrap() {
            let locale = locale.unwrap().file_name().into_string().unwrap();
            let asker = stranger(locale.bytes().map(u64::from).fold(0, |id, it| id * 128 + it));
            let help =
                chat.send(chat.command(asker, "/pigdice help").with("locale", json!(locale)));
            let help = help.await.text();
            assert!(!help.contains("javascript"), "{help}");
            assert_eq!(help.contains(&format!("<{longest}>")), is_filled_in, "{help}");
        }
        let doctor = chat.run(&["doctor"]);
        let said = String::from_utf8(doctor.stdout).unwrap();
        assert!(doctor.status.success(), "{said}");
        for note in ["no privacy policy", "the scope \"bot\""] {
            assert_eq!(said.contains(note), !is_filled_in, "{said}");
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_switch_that_breaks_or_limits_the_link_is_named() {
    let switches = [
        ("bot_require_code_grant", json!(true), "Turn off Requires OAuth2 Code Grant", 2),
        ("bot_public", json!(false), "Public Bot is off", 0),
        ("integration_types_config", json!({ "1": {} }), "Guild Install is off", 0),
    ];
    for (field, value, name, code) in &switches {
        let discord = Discord::start().await;
        discord.world().application[field] = value.clone();
        let chat = Chat::launch(discord, Database::sqlite(), &[]);
        chat.bot.logs("ready as").await;
        let doctor = chat.run(&["doctor"]);
        assert_eq!(doctor.status.code(), Some(*code), "{doctor:?}");
        for said in [chat.bot.log(), String::from_utf8(doctor.stdout).unwrap()] {
            let named = switches.iter().map(|it| it.2).filter(|name| said.contains(name));
            assert_eq!(named.collect::<Vec<_>>(), [*name], "{said}");
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_failed_registration_says_why_and_gives_the_links() {
    let discord = Discord::start().await;
    discord.world().faults = vec![(Route::Register, Fault::Invalid); 100];
    let mut chat = Chat::launch(discord, Database::sqlite(), &[]);
    chat.bot.logs("Invalid Form Body; at body.0.description: Must be between 1 and 100").await;
    assert!(chat.bot.count("scope=bot") > 0 && chat.bot.count("integration_type=1") > 0);

    chat.bot.kill();
    chat.discord.world().faults.clear();
    chat.discord.world().application["integration_types_config"] = json!({ "1": {} });
    chat.settings.push(("DISCORD_GUILD_ID", "7".into()));
    Process::spawn(&mut chat.program()).logs("Turn on Guild Install").await;
    assert!(
        String::from_utf8_lossy(&chat.run(&["doctor"]).stdout).contains("Turn on Guild Install")
    );
}
