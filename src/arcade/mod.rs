//! The frame around the games: which one is open, settings, kept games and links. Pure, and unstable.

mod address;
mod backup;
mod browser;
mod command;
mod commands;
mod dialogs;
mod embed;
mod events;
mod files;
mod games;
mod height;
mod keeping;
mod layout;
mod my_games;
mod notice;
mod page;
mod places;
mod saving;
mod settings;
mod site;
mod slot;
mod stack;
mod state;
mod storage;
mod text;
mod trouble;

pub use backup::is_backup;
pub use browser::{Browser, Request};
pub use games::GAMES;
pub use page::Page;
pub use site::Edition;
pub use state::Arcade;
pub use storage::{Database, LocalStorage, Transaction};
pub use text::TAGLINE;
pub use trouble::WorkerTrouble;
