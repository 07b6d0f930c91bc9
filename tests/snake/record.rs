use gridcade::game::Rng;
use gridcade::snake::format;

use crate::common::{MODES, play_hungrily, random_settings, settings};

#[test]
fn in_every_mode_a_replay_gives_the_same_round() {
    let mut rng = Rng::new(2);
    for mode in MODES {
        let mut foods = 0;
        for _ in 0..100 {
            let round = play_hungrily(random_settings(mode, &mut rng), rng.below(400), &mut rng);
            assert_eq!(format::read(&format::write(&round)).as_ref(), Some(&round));
            foods += round.score();
        }
        assert!(foods > 200, "{mode:?} was hardly played");
    }
}

#[test]
fn moves_may_be_spelled_out_or_in_capitals() {
    let replay = |moves| format::replay(settings("classic", 17, 15, 1), moves).unwrap();
    assert_eq!(replay("rr R 2r\nuuL"), replay("5r2ul"));
    assert_eq!(format::moves(&replay("rrrrruul")), "5r2ul");
}

#[test]
fn bad_moves_name_the_cause_and_the_place() {
    for (mode, moves, message) in [
        ("classic", "2r3x", "“x” at character 4 is not a move."),
        ("classic", "0r", "“r” at character 2 is not a move."),
        ("classic", "r-l", "“-” at character 2 is not a move."),
        ("classic", "2r3", "The last count has no letter."),
        ("classic", "2ud", "The snake reverses at step 3."),
        ("classic", "9u", "The round already ends at step 6."),
        ("wrap", "99999999999999999999r", "There are more than 5000000 steps."),
        ("duel", "2r-l", "The players' steps differ in number."),
    ] {
        assert_eq!(format::replay(settings(mode, 17, 15, 1), moves).unwrap_err(), message);
    }
}

#[test]
fn a_record_with_an_unknown_or_a_missing_part_is_refused() {
    let good = "mode=wrap&speed=fast&foods=3&size=10x9&seed=7&moves=9r2u";
    assert_eq!(format::read(good).unwrap().ticks(), 11);
    for (from, to) in [("&seed", "&gravity=1&seed"), ("&seed=7", ""), ("&size=10x9", ""), ("wrap", "warp")] {
        assert_eq!(format::read(&good.replace(from, to)), None, "{from} to {to}");
    }
}

#[test]
fn a_damaged_record_is_refused_or_is_another_legal_round() {
    let mut rng = Rng::new(3);
    for mode in MODES.repeat(100) {
        let round = play_hungrily(random_settings(mode, &mut rng), 40, &mut rng);
        let mut letters: Vec<char> = format::write(&round).chars().collect();
        let at = rng.below(letters.len());
        letters[at] = *rng.pick(&['0', '9', 'u', 'l', '-', '&', '=', 'x', 'é', '\0']).unwrap();
        let damaged: String = letters.into_iter().collect();
        if let Some(other) = format::read(&damaged) {
            assert_eq!(format::write(&other), damaged);
            assert_eq!(
                format::link(&other).get("check") == format::link(&round).get("check"),
                other == round || round.ticks() == 0
            );
        }
    }
}
