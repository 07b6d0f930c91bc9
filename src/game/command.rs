//! Commands. They are text in buttons and in scripts, and an enum for each screen everywhere else.

/// What a button can send. [`commands!`] implements it.
pub trait Command {
    /// `name`, or `name:argument`.
    fn text(&self) -> String;
}

/// Declares a screen's commands with their names. An argument is anything that prints and parses.
///
/// ```
/// use gridcade::game::{Command, Event};
///
/// gridcade::commands! {
///     enum Turn { Undo = "undo", Level(usize) = "level" }
/// }
/// assert_eq!(Turn::Level(7).text(), "level:7");
/// assert_eq!(Turn::of(&Event::Command("level", "7")), Some(Turn::Level(7)));
/// assert_eq!(Turn::of(&Event::Command("level", "x")), None);
/// ```
#[macro_export]
macro_rules! commands {
    ($(#[$note:meta])* $visibility:vis enum $enum:ident {
        $($(#[$variant_note:meta])* $variant:ident $(($argument:ty))? = $name:literal),* $(,)?
    }) => {
        $(#[$note])*
        #[derive(Clone, Debug, PartialEq)]
        $visibility enum $enum {
            $($(#[$variant_note])* $variant $(($argument))?),*
        }

        impl $enum {
            /// The command that an event carries, if it is one of these.
            pub fn of(event: &$crate::game::Event) -> Option<Self> {
                let $crate::game::Event::Command(name, argument) = *event else { return None };
                $($crate::commands!(@parse name argument $variant $name $($argument)?);)*
                None
            }
        }

        impl $crate::game::Command for $enum {
            fn text(&self) -> String {
                match self {
                    $($crate::commands!(@pattern value $variant $($argument)?) => $crate::commands!(@text value $name $($argument)?)),*
                }
            }
        }
    };
    (@parse $given:ident $rest:ident $variant:ident $name:literal) => {
        if $crate::game::split_command($name) == ($given, $rest) {
            return Some(Self::$variant);
        }
    };
    (@parse $given:ident $rest:ident $variant:ident $name:literal $argument:ty) => {
        if $given == $name && let Ok(value) = $rest.parse::<$argument>() {
            return Some(Self::$variant(value));
        }
    };
    (@pattern $value:ident $variant:ident) => { Self::$variant };
    (@pattern $value:ident $variant:ident $argument:ty) => { Self::$variant($value) };
    (@text $value:ident $name:literal) => { $name.into() };
    (@text $value:ident $name:literal $argument:ty) => { [$name, ":", &$value.to_string()].concat() };
}

/// A command's name and its argument, which may be empty.
pub fn split_command(command: &str) -> (&str, &str) {
    command.split_once(':').unwrap_or((command, ""))
}
