//! The twists that take a few lines.

use super::rule::Rule;
use crate::snake::rules::thing::Kind;

/// Leaving by one edge enters by the opposite one.
pub const WRAP: Rule = Rule { build: |board, _| board.wraps = true, ..Rule::NONE };

/// Entering one portal of a pair leaves by the other. No wall stays beside them.
pub const PORTALS: Rule = Rule {
    build: |board, _| {
        let (x, y) = (board.size.cols / 4, board.size.rows / 4);
        let (left, right) = (board.cell(x, y), board.cell(board.size.cols - 1 - x, y));
        board.portals = vec![left, board.opposite(left), right, board.opposite(right)];
        let mut walls = std::mem::take(&mut board.walls);
        walls.retain(|&wall| board.portals.iter().all(|&portal| board.distance(wall, portal) > 2));
        board.walls = walls;
    },
    ..Rule::NONE
};

/// Each food adds a thirtieth of the first speed, up to two and a half times that.
pub const SPEEDUP: Rule = Rule { pace: |field| 30.0 / (30 + field.top_score().min(45)) as f64, ..Rule::NONE };

pub const DARK: Rule = Rule { sight: Some(3), ..Rule::NONE };

/// Head and tail change places at each food. The next step is slow, so that the player can find the head.
pub const SWAP: Rule = Rule {
    after_meal: |field, player| field.snakes[player].turn_round(),
    pace: |field| if field.snakes.iter().any(|snake| snake.ate) { 4.0 } else { 1.0 },
    ..Rule::NONE
};

/// At each food the snake leaves a statue of itself where it lay, and its last one crumbles.
pub const STATUES: Rule = Rule {
    after_meal: |field, player| {
        field.remove(&|thing| thing.kind == Kind::Statue);
        for (index, snake) in field.snakes.iter_mut().enumerate() {
            snake
                .body
                .iter_mut()
                .for_each(|segment| segment.leaves = (index == player).then_some(Kind::Statue));
        }
    },
    // Which side of its statue the snake is on shows only once it has come out of it.
    after_step: |field| {
        if field.snakes.iter().any(|snake| snake.body[snake.body.len() - 2].leaves.is_some()) {
            field.survey();
        }
    },
    ..Rule::NONE
};
