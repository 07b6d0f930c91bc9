//! What outlasts a reload, a second tab and an import.

use gridcade::chess::Chess;
use gridcade::game::{Event, Game, Status};

use crate::driver::Disk;
use crate::player::Player;

/// As the first release saved it. It must always load.
const SAMPLE: &str =
    "side=black&opponent=3&clock=5%2B3&ply=3&bottom=black&white-ms=302600&black-ms=291200&saved=1798165000
[Date \"2026.12.25\"]
[White \"Gridcade level 3\"]
[TimeControl \"300+3\"]
1. e4 {[%clk 0:05:00]} 1... c5 {[%clk 0:04:58.1]} 2. Nf3 {[%clk 0:05:02.6]}";

fn with_saved(game: &str) -> Player {
    Player::with_disk(&Disk::with_old(&[("chess/game", game)]), "")
}

fn kept(player: &Player) -> Vec<String> {
    let mut games = player.kept(|game| game.get("moves"));
    games.sort();
    games
}

#[test]
fn the_saved_sample_loads() {
    let player = with_saved(SAMPLE);
    assert_eq!(
        ["moves", "bottom", "clocks"].map(|name| player.get(name)),
        ["e4 c5 Nf3", "black", "302600 291200"]
    );
    assert_eq!(player.state().status, Status::Paused);
    assert_eq!(Chess::WHOLE.progress(&player.env.store), "A game is under way, at move 2");
}

#[test]
fn a_damaged_save_is_set_aside() {
    for damaged in [SAMPLE.replace("c5", "c4"), "nonsense".into()] {
        let player = with_saved(&damaged);
        assert!(player.notice().contains("set aside"));
        assert_eq!(player.get("moves"), "");
        assert!(player.env.store.under("aside/").any(|(_, kept)| kept == damaged));
    }
}

#[test]
fn a_link_is_saved_apart_from_the_players_own_game() {
    let mut player = Player::new("");
    player.play("e4");
    let mut player = player.visit("moves=d4");
    player.play("d5");
    assert_eq!([player.visit("").get("moves"), player.visit("moves=d4").get("moves")], ["e4", "d4 d5"]);
}

#[test]
fn a_hundred_embeds_each_resume_whatever_the_order_of_their_parameters() {
    let mut player = Player::new("");
    for minutes in 1..=100 {
        player = player.new_tab(&format!("game=chess&embed=1&clock={minutes}&side=black"));
        player.play("e4");
    }
    for minutes in 1..=100 {
        assert_eq!(player.visit(&format!("side=black&clock={minutes}&embed=1")).get("moves"), "e4");
    }
}

#[test]
fn a_game_outlasts_any_number_of_restarts() {
    let mut player = Player::new("");
    player.play("e4 e5");
    player.commands("restart restart");
    player.paste("1. d4 *");
    player.paste("1. c4 *");
    assert_eq!(kept(&player), ["c4", "d4", "e4 e5"]);
}

#[test]
fn a_second_tab_follows_the_first() {
    let mut first = Player::new("");
    let mut second = first.new_tab("game=chess");
    first.play("e4 e5 Nf3");
    first.commands("undo");
    second.hear();
    second.play("Nc3");
    first.hear();
    assert_eq!((first.get("moves"), kept(&first)), ("e4 e5 Nc3".into(), vec!["e4 e5 Nc3".into()]));
}

#[test]
fn two_tabs_that_part_keep_both_games_and_each_its_own() {
    let mut first = Player::new("");
    first.play("e4");
    let mut second = first.new_tab("game=chess");
    first.play("e5");
    second.play("c5");
    first.hear();
    first.play("Nf3");
    second.hear();
    second.play("d4");
    assert_eq!(kept(&second), ["e4 c5 d4", "e4 e5 Nf3"]);
}

#[test]
fn a_position_outlasts_a_reload_in_the_editor_and_the_next_game() {
    let mut player = Player::new("");
    player.commands("edit square:e4");
    let built = player.get("fen");
    player.crash_and_reload();
    assert_eq!((player.get("fen"), player.offers("clear")), (built.clone(), true));
    player.commands("clear cancel new start");
    assert_eq!(player.kept(|game| game.get("fen")), [built]);
}

#[test]
fn variations_outlast_another_game_of_their_file_and_the_list_a_reload() {
    let mut player = Player::new("");
    player.paste("[White \"Ann\"]\ne4 e5 1-0\n\n[White \"Bo\"]\nd4 0-1");
    player.commands("close previous");
    player.play("c5");
    player.commands("file-games choose:1");
    player.crash_and_reload();
    assert_eq!(player.get("moves"), "d4");
    player.commands("file-games choose:0");
    assert_eq!((player.movetext(), kept(&player).len()), ("1. e4 e5 (1... c5) 1-0".into(), 1));
}

#[test]
fn a_rematch_outlasts_a_reload_before_its_first_move() {
    let mut player = Player::new("clock=5");
    player.play("f3 e5 g4 Qh4#");
    player.commands("rematch");
    player.crash_and_reload();
    assert_eq!(["moves", "bottom", "clocks"].map(|name| player.get(name)), ["", "black", "300000 300000"]);
}

#[test]
fn an_embed_resumes_the_game_that_its_reader_went_on_to_and_offers_the_start() {
    let mut own = Player::new("");
    own.play("c4");
    let mut reader = own.new_tab("game=chess&embed=1&moves=e4");
    reader.commands("new start");
    reader.play("d4");
    let mut reader = reader.new_tab("game=chess&embed=1&moves=e4");
    assert_eq!([reader.get("moves"), reader.visit("").get("moves")], ["d4", "c4"]);
    reader.commands("start-over");
    assert_eq!([reader.get("moves"), reader.visit("embed=1&moves=e4").get("moves")], ["e4", "e4"]);
    assert_eq!(kept(&reader), ["c4", "d4"]);
}

#[test]
fn an_import_keeps_the_backups_game_beside_the_devices() {
    let mut player = with_saved("side=white&bottom=white\n1. d4");
    player.paste(&format!("gridcade-backup 1\nchess/game\tv1\\n{}\t;\nend\n", SAMPLE.replace('\n', "\\n")));
    assert_eq!((player.get("moves"), kept(&player)), ("d4".into(), vec!["d4".into(), "e4 c5 Nf3".into()]));
}

#[test]
fn a_finished_game_stays_when_its_end_is_taken_back() {
    let mut player = Player::new("");
    player.play("f3 e5 g4 Qh4#");
    player.commands("undo undo");
    player.play("e4");
    assert_eq!(kept(&player), ["f3 e5 e4", "f3 e5 g4 Qh4#"]);
}

#[test]
fn a_mate_after_a_step_back_is_the_games_end() {
    let mut player = Player::new("");
    player.play("e4 e5 Nf3");
    player.commands("previous");
    player.play("Bc4 Nc6 Qh5 Nf6 Qxf7#");
    assert!(player.offers("rematch"));
    assert_eq!(player.movetext(), "1. e4 e5 2. Bc4 (2. Nf3) 2... Nc6 3. Qh5 Nf6 4. Qxf7# 1-0");
}

#[test]
fn a_loaded_game_keeps_its_result_and_its_end() {
    let mut player = Player::new("pgn=e4 e5 1-0&ply=0");
    player.play("d4");
    player.commands("main-line undo");
    assert_eq!(player.movetext(), "1. e4 e5 1-0");
    let mut player = Player::new("pgn=e4 e5 *");
    player.play("Nf3");
    assert_eq!(player.movetext(), "1. e4 e5 (1... e5 2. Nf3) *");
}

#[test]
fn the_computer_takes_a_draw_when_far_behind_after_a_reload() {
    for (fen, result) in
        [("4k3/8/8/8/8/8/8/QQ2K3 w - - 0 1", "1/2-1/2"), ("qq2k3/8/8/8/8/8/8/4K3 w - - 0 1", "*")]
    {
        let mut player = Player::new(&format!("opponent=3&fen={fen}"));
        player.commands("draw draw:agreed");
        assert_eq!(player.get("result"), result);
    }
    let mut player = with_saved("opponent=3&bottom=white&outlook=950\n1. e4 e5");
    player.send(Event::Command("draw", "agreed"));
    assert_eq!(player.get("result"), "1/2-1/2");
}

#[test]
fn undo_takes_back_a_restart_until_the_next_move() {
    for link in ["side=white", "clock=5", "embed=1&clock=5"] {
        let mut player = Player::new(link);
        player.play("e4 e5");
        player.env.now += 321.0;
        player.commands("restart restart");
        assert!(player.view().hint.contains("Undo brings"), "{link}");
        player.wait(5000.0);
        player.keys("z");
        player.play("Nf3");
        player.crash_and_reload();
        assert_eq!((player.get("moves"), kept(&player)), ("e4 e5 Nf3".into(), vec!["e4 e5 Nf3".into()]));
        player.commands("restart");
        player.play("d4");
        player.commands("undo undo");
        assert_eq!(player.get("moves"), "", "{link}");
    }
}
