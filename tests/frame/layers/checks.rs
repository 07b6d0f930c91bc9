//! What a file may import. Each check gives one line for each fault.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::imports::{Import, Sources, imports};

const GAMES: [&str; 3] = ["snake", "sokoban", "chess"];
/// From the bottom up.
const LAYERS: [&[&str]; 4] = [&["game"], &GAMES, &["arcade"], &["web", "cli"]];
const REASONING: [&str; 9] =
    ["autopilot", "rival", "advice", "solver", "generator", "engine", "puzzle", "worker", "remote"];
/// The rooms of a game, from the bottom up. The last two are its `game.rs` and `mod.rs`.
const ROOMS: [&[&str]; 5] = [&["rules"], &["format"], &REASONING, &["saves"], &["ui", "game", "mod"]];

/// The folder or file at this depth of a path, without `.rs`.
fn part(file: &str, depth: usize) -> &str {
    file.trim_end_matches(".rs").split('/').nth(depth).unwrap_or_default()
}

fn layer(file: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&part(file, 0)))
}

fn is_in_a_game(file: &str) -> bool {
    GAMES.contains(&part(file, 0))
}

fn room_height(file: &str) -> usize {
    let height = ROOMS.iter().position(|rooms| rooms.contains(&part(file, 1)));
    height.unwrap_or_else(|| panic!("{file} is in no known room: move it, or add its room to ROOMS"))
}

fn forbid(sources: &Sources, is_fault: impl Fn(&Import) -> bool) -> Vec<String> {
    let faults = imports(sources).into_iter().filter(is_fault);
    faults.map(|Import { from, to, item }| format!("{from} imports {item} from {to}")).collect()
}

/// Imports from a higher layer, or from a neighbour in the same one.
pub fn against_the_layers(sources: &Sources) -> Vec<String> {
    forbid(sources, |Import { from, to, .. }| part(from, 0) != part(to, 0) && layer(to) >= layer(from))
}

pub fn games_in_the_web_module(sources: &Sources) -> Vec<String> {
    forbid(sources, |Import { from, to, .. }| part(from, 0) == "web" && is_in_a_game(to))
}

pub fn browser_outside_the_web_module(sources: &Sources) -> Vec<String> {
    let mut faults = Vec::new();
    for (file, text) in sources.iter().filter(|(file, _)| !["web", "bin"].contains(&part(file, 0))) {
        let code = text.lines().map(str::trim).filter(|line| !line.starts_with("//"));
        let lines =
            code.filter(|line| ["web_sys", "js_sys", "wasm_bindgen"].iter().any(|name| line.contains(name)));
        faults.extend(lines.map(|line| format!("{file}: {line}")));
    }
    faults
}

/// Imports from a higher room of the same game.
pub fn against_the_rooms(sources: &Sources) -> Vec<String> {
    forbid(sources, |Import { from, to, .. }| {
        is_in_a_game(from) && part(from, 0) == part(to, 0) && room_height(to) > room_height(from)
    })
}

pub fn painting_outside_the_ui(sources: &Sources) -> Vec<String> {
    forbid(sources, |Import { from, item, .. }| {
        is_in_a_game(from)
            && !["ui", "game"].contains(&part(from, 1))
            && ["Painter", "Widget"].contains(&item.as_str())
    })
}

/// The shortest circle through each file that lies on one, with an item that each step imports.
pub fn circles(sources: &Sources) -> Vec<String> {
    let imports = imports(sources);
    let mut by_file: BTreeMap<&str, Vec<&Import>> = BTreeMap::new();
    for import in &imports {
        by_file.entry(&import.from).or_default().push(import);
    }
    let mut shown = BTreeSet::new();
    let mut faults = Vec::new();
    for file in by_file.keys() {
        let Some(circle) = shortest_circle(file, &by_file) else { continue };
        if shown.insert(circle.iter().map(|import| &import.to).collect::<BTreeSet<_>>()) {
            let steps: Vec<_> =
                circle.iter().map(|Import { to, item, .. }| format!("{to} ({item})")).collect();
            faults.push(format!("{file} -> {}", steps.join(" -> ")));
        }
    }
    faults
}

fn shortest_circle<'a>(start: &str, by_file: &BTreeMap<&str, Vec<&'a Import>>) -> Option<Vec<&'a Import>> {
    let mut seen = BTreeSet::new();
    let mut queue = VecDeque::from([(start, Vec::new())]);
    while let Some((file, way)) = queue.pop_front() {
        for &import in by_file.get(file).into_iter().flatten().filter(|import| seen.insert(&import.to)) {
            let way = [way.as_slice(), &[import]].concat();
            if import.to == start {
                return Some(way);
            }
            queue.push_back((&import.to, way));
        }
    }
    None
}
