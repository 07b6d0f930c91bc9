//! Real collections, from a folder beside the checkout.

use std::collections::HashSet;
use std::path::PathBuf;

use gridcade::game::decode;
use gridcade::sokoban::advice::deadlock;
use gridcade::sokoban::format::{self, Collection};
use gridcade::sokoban::rules::{lurd, step};

fn text(name: &str) -> String {
    let path = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../shared/data/sokoban").join(name);
    decode::text(&std::fs::read(path).unwrap())
}

fn collection(name: &str) -> Collection {
    format::read(&text(name)).unwrap()
}

#[test]
#[cfg_attr(not(feature = "with-shared-data"), ignore = "needs ../shared/data")]
fn every_file_gives_the_expected_levels_and_survives_an_export() {
    for row in text("expected.tsv").lines().skip(1) {
        let name = row.split('\t').next().unwrap();
        let original = collection(name);
        let entries = &original.entries;
        let levels: Vec<_> = entries.iter().map(|entry| entry.level().unwrap()).collect();
        let boxes: usize = levels.iter().map(|level| level.box_count()).sum();
        let (first, last) = (&entries[0].title, &entries[entries.len() - 1].title);
        assert_eq!(format!("{name}\t{}\t{boxes}\t{first}\t{last}", entries.len()), row);

        let mut copy = format::read(&format::write(&original)).unwrap();
        copy.entries.iter_mut().zip(entries).for_each(|(copy, entry)| copy.line = entry.line);
        assert!(copy == original, "{name} changed on export");

        for (level, entry) in levels.iter().zip(entries) {
            let is_known_unsolvable = name.starts_with("original") && entry.title == "Level 37";
            assert!(
                is_known_unsolvable || deadlock::find(level, level.start()).is_none(),
                "{name} {}",
                entry.title
            );
        }
    }
}

#[test]
#[cfg_attr(not(feature = "with-shared-data"), ignore = "needs ../shared/data")]
fn copies_of_one_set_have_the_same_keys() {
    let keys = |name| collection(name).entries.iter().map(|e| e.level().unwrap().key()).collect::<Vec<_>>();
    for name in ["microban.slc", "microban-title-after.txt", "microban-crlf.txt", "microban-level-n.txt"] {
        assert_eq!(keys(name), keys("microban.xsb"), "{name}");
    }
}

#[test]
#[cfg_attr(not(feature = "with-shared-data"), ignore = "needs ../shared/data")]
fn saved_solutions_win_without_a_warning_on_the_way() {
    let mut judged = HashSet::new();
    for (name, expected) in [("original-and-extra.sok", (193, 3)), ("original-and-extra-crlf.sok", (107, 3))]
    {
        let collection = collection(name);
        let (mut won, mut unfinished) = (0, 0);
        for entry in &collection.entries {
            let level = entry.level().unwrap();
            let key = level.key();
            for solution in &entry.solutions {
                let replay = lurd::replay(&level, &solution.moves).unwrap();
                if !level.is_solved(&replay.position) {
                    unfinished += 1;
                    continue;
                }
                won += 1;
                // A walk changes nothing that the warnings look at.
                let mut position = level.start().clone();
                for step in replay.moves {
                    step::step(&level, &mut position, step.dir);
                    if step.push && judged.insert((key, position.keeper, position.boxes.clone())) {
                        assert_eq!(deadlock::find(&level, &position), None, "{}", entry.title);
                    }
                }
            }
        }
        assert_eq!((won, unfinished), expected);
    }
}
