//! The built binary, end to end, against a double of Discord.

#[path = "../common/database.rs"]
mod database;
#[path = "../common/discord/mod.rs"]
mod discord;
#[path = "../common/process.rs"]
mod process;
#[path = "../common/relay.rs"]
mod relay;
#[path = "../common/trial.rs"]
mod trial;

mod audit;
mod chat;

mod chaos;
mod clearing;
mod coaching;
mod daily;
mod daily_post;
mod daily_together;
mod database_faults;
mod database_files;
mod dice;
mod distant_database;
mod docs;
mod earlier_games;
mod fairness;
mod first_answer;
mod gateway_faults;
mod heavy_players;
mod hosting;
mod languages;
mod leaderboard;
mod modes;
mod names;
mod network;
mod night;
mod offline;
mod others_stats;
mod party;
mod party_faults;
mod payloads;
mod pictures;
mod pig;
mod questions;
mod registration;
mod released;
mod rest_faults;
mod restoring;
mod scaling;
mod server;
mod shared_database;
mod tables;
mod training;
mod trying;
mod upgrade;
