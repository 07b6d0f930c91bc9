//! The dialog of modes or, on the journey, of stages.

use super::command::Command;
use super::names::{self, ALONE, RIVAL};
use super::paint::{self, Look, Outfit};
use super::session::Session;
use super::{journey, starts, text, tiles};
use crate::game::{Common, Context, Env, Icon, Reply, Store, Text, Widget, shared_text};
use crate::snake::saves::taste::Taste;
use crate::snake::{Fit, Settings, Size, Speed, Twist};

const SIZES: [Size; 3] = [Size::new(10, 9), Size::new(17, 15), Size::new(24, 21)];
/// The garden is a way to play, and no choice here.
const PLAIN_LOOKS: usize = Look::Garden as usize;

/// The figure on each tile: a best score, or a stage's stars. Each takes a replay, so they are kept while the dialog is open.
pub fn records(session: &Session, store: &Store) -> Vec<usize> {
    if session.settings.stage.is_some() {
        journey::stars(store)
    } else {
        tiles::bests(session.settings, store)
    }
}

fn items(list: Text, count: usize) -> Vec<String> {
    (0..count).map(|index| list.item(index).into()).collect()
}

pub fn widgets(session: &Session, records: &[usize], env: &Env) -> Vec<Widget> {
    let (settings, outfit) = (&session.settings, session.outfit());
    let speed =
        Widget::choice("speed", text::SPEED, items(text::SPEEDS, Speed::ALL.len()), settings.speed as usize);
    if !env.shows_choices {
        return vec![speed];
    }
    let mut widgets = vec![Widget::swatches(text::WAY, starts::cards(session, env)).leaves_start()];
    widgets.push(speed);
    if outfit.look == Look::Garden {
        let color = |color| (Command::Color(color), Outfit { color, ..outfit });
        widgets.push(swatches(text::COLOR, text::COLORS, &color, paint::snake_swatch, outfit));
        let fruit = |fruit| (Command::Fruit(fruit), Outfit { fruit, ..outfit });
        widgets.push(swatches(text::FRUIT, text::FRUITS, &fruit, paint::fruit_swatch, outfit));
    } else {
        widgets.push(Widget::choice(
            "look",
            text::LOOK,
            items(text::LOOKS, PLAIN_LOOKS),
            outfit.look as usize,
        ));
    }
    widgets.extend(match settings.stage {
        Some(stage) => journey::gallery(stage, records, outfit).into(),
        None => rules(settings, records, outfit, env),
    });
    let playing = session.play.round.settings();
    if settings.choices().write() != playing.choices().write() || settings.speed != playing.speed {
        widgets.push(Widget::text(text::NEXT_ROUND).quiet());
        widgets.push(Widget::action(Command::StartNow, Icon::PLAY, text::START_NOW).primary());
    } else if settings.stage.is_none() {
        let label = format!("{}: {}", shared_text::PLAY, names::of_round(settings));
        widgets.push(Widget::action(Common::Close, Icon::PLAY, label).primary());
    }
    widgets
}

fn rules(settings: &Settings, bests: &[usize], outfit: Outfit, env: &Env) -> Vec<Widget> {
    let gallery = |tiles| tiles::gallery(tiles, settings, bests, outfit, env);
    let numbers = |numbers: &[&str]| numbers.iter().map(ToString::to_string).collect();
    let mut widgets = vec![Widget::heading(text::TWISTS), gallery(0..ALONE)];
    if settings.twists.contains(Twist::Maze) {
        widgets.push(Widget::choice("maze", text::MAZE, numbers(&["1", "2", "3", "4", "5"]), settings.maze));
    }
    widgets.extend([Widget::heading(text::COMPANY), gallery(ALONE..RIVAL + 1)]);
    if let Some(strength) = settings.rival {
        let strengths = items(names::STRENGTHS, Settings::RIVALS);
        widgets.push(Widget::choice("rival", names::RULES.item(RIVAL), strengths, strength - 1));
    }
    if settings.fit != Fit::Large {
        let sizes = SIZES.iter().map(Size::to_string).chain([text::WHOLE_AREA.into()]).collect();
        // A size that only a link can ask for leaves none chosen.
        let listed = SIZES.iter().position(|&listed| listed == settings.size).unwrap_or(usize::MAX);
        let chosen = if settings.fit == Fit::Area { SIZES.len() } else { listed };
        widgets.push(Widget::choice("size", text::BOARD, sizes, chosen));
    }
    widgets.push(Widget::choice("foods", text::FOODS, numbers(&Settings::FOODS), settings.foods / 2));
    widgets.into_iter().map(Widget::leaves_start).collect()
}

fn swatches(
    label: Text,
    names: Text,
    variety: &dyn Fn(usize) -> (Command, Outfit),
    paint: paint::Swatch,
    worn: Outfit,
) -> Widget {
    let card = |index| {
        let (command, outfit) = variety(index);
        let picture =
            Widget::picture(names.item(index), 40, 40, |painter, area| paint(painter, outfit, area));
        Widget::card(command, vec![picture]).pressed(outfit == worn)
    };
    Widget::swatches(label, (0..Taste::VARIETIES).map(card).collect())
}

/// Takes the new value of one of those widgets.
pub fn apply(session: &mut Session, key: &str, value: &str, cx: &mut Context) -> Reply {
    let Ok(index) = value.parse::<usize>() else { return Reply::Ignored };
    match key {
        "speed" if index < Speed::ALL.len() => session.choose(&|it| it.speed = Speed::ALL[index], cx),
        "look" if index < PLAIN_LOOKS => session.choose_look(Look::ALL[index], cx),
        _ if session.settings.stage.is_some() => return Reply::Ignored,
        "maze" if index < Settings::MAZES => session.choose(&|it| it.maze = index, cx),
        "rival" if index < Settings::RIVALS => {
            session.choose(&|it| it.rival = it.rival.and(Some(index + 1)), cx)
        }
        "size" if session.settings.fit != Fit::Large => match SIZES.get(index) {
            Some(&size) => session.choose(&|it| (it.size, it.fit) = (size, Fit::Fixed), cx),
            None => session.choose(&|it| it.fit = Fit::Area, cx),
        },
        "foods" if index < Settings::FOODS.len() => session.choose(&|it| it.foods = 1 + 2 * index, cx),
        _ => return Reply::Ignored,
    }
    Reply::Changed
}
