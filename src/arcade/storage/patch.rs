//! A large value as its difference from a copy in the archive, so that a move in it is a small write.

const MARK: &str = "patch ";
/// The version line, the frame's line and the game's first: those that change at every move.
const HEAD_LINES: usize = 3;
const LONGEST_HEAD: usize = 2000;

fn split_head(text: &str) -> (&str, &str) {
    let ends = text.bytes().take(LONGEST_HEAD).enumerate().filter(|(_, byte)| *byte == b'\n');
    text.split_at(ends.take(HEAD_LINES).last().map_or(0, |(end, _)| end + 1))
}

/// `patch HASH HEAD START END`, and on the next line the head and what lies between the bytes of
/// the base's body that stay at its start and at its end.
pub fn write(base_hash: u64, base: &str, value: &str) -> String {
    let ((_, old), (head, new)) = (split_head(base), split_head(value));
    let mut start = old.bytes().zip(new.bytes()).take_while(|(old, new)| old == new).count();
    while !new.is_char_boundary(start) {
        start -= 1;
    }
    let (old_rest, new_rest) = (old[start..].bytes().rev(), new[start..].bytes().rev());
    let mut end = old_rest.zip(new_rest).take_while(|(old, new)| old == new).count();
    while !new.is_char_boundary(new.len() - end) {
        end -= 1;
    }
    format!("{MARK}{base_hash:x} {} {start} {end}\n{head}{}", head.len(), &new[start..new.len() - end])
}

/// The hash of the copy that a stored text is a patch of, if it is one.
pub fn base_of(stored: &str) -> Option<u64> {
    u64::from_str_radix(stored.strip_prefix(MARK)?.split(' ').next()?, 16).ok()
}

pub fn apply(patch: &str, base: &str) -> Option<String> {
    let (line, rest) = patch.split_once('\n')?;
    let mut numbers = line.split(' ').skip(2).map(|number| number.parse::<usize>().ok());
    let ((head, middle), (_, body)) = (rest.split_at_checked(numbers.next()??)?, split_head(base));
    let (start, end) =
        (body.get(..numbers.next()??)?, body.get(body.len().checked_sub(numbers.next()??)?..)?);
    Some([head, start, middle, end].concat())
}

#[cfg(test)]
mod tests {
    use crate::game::Rng;

    #[test]
    fn a_patch_gives_its_value_back() {
        let mut rng = Rng::new(1);
        let mut text =
            || (0..rng.below(14)).filter_map(|_| rng.pick(&['a', 'é', 'ĩ', '\n'])).collect::<String>();
        for _ in 0..5000 {
            let (base, value) = (text(), text());
            let patch = super::write(7, &base, &value);
            assert_eq!((super::base_of(&patch), super::apply(&patch, &base)), (Some(7), Some(value)));
        }
    }

    #[test]
    fn a_move_in_a_large_game_is_a_small_patch() {
        let game =
            |time: u32, moves: &str| format!("v1\ntime={time}\nply={time}\n{}{moves}", "rl".repeat(50_000));
        assert!(super::write(7, &game(9, ""), &game(10, "u")).len() < 50);
    }
}
