//! How a setting is described, and the macro that makes code of a table of descriptions.

use std::ops::RangeInclusive;

use tanchi_rules::Mode;

use super::look::FrontEnd;
use crate::text::Language;

/// What a setting is about. That decides its menu, and when it can be changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    /// Shapes a game for one. It is locked in play, and on a board that has its own rules.
    Rule,
    /// Is only a look, but is locked in play, as the classic design has it.
    Colour,
    /// Can be changed at any time.
    Preference,
    /// Shapes a match. It is in the Versus menu, and is locked in play.
    Match,
}

/// The part of a description that is the same whatever the type of the values.
pub(super) struct Heading {
    /// The key in `settings.toml`.
    pub(super) key: &'static str,
    pub(super) group: Group,
    pub(super) name: fn(Language) -> String,
    /// The numbers that it takes besides its listed values.
    pub(super) range: Option<RangeInclusive<u32>>,
    pub(super) is_offered: fn(FrontEnd) -> bool,
    /// Why it would do nothing in a mode, if it would.
    pub(super) why_useless: fn(Language, Mode) -> Option<String>,
}

/// All that there is to know about a setting whose values are `T`s.
pub(super) struct Row<T> {
    pub(super) heading: Heading,
    pub(super) default: fn(FrontEnd) -> T,
    /// The values that a menu lists.
    pub(super) values: fn(FrontEnd) -> Vec<T>,
    /// A value as `settings.toml` has it.
    pub(super) id: fn(T) -> String,
    /// A value as a menu shows it, where that isn't its id.
    pub(super) label: Option<fn(T, Language) -> String>,
    pub(super) hint: fn(T, Language) -> Option<String>,
    pub(super) of_number: Option<fn(u32) -> T>,
    pub(super) as_switch: Option<fn(T) -> bool>,
}

impl Heading {
    pub(super) fn new(key: &'static str, group: Group, name: fn(Language) -> String) -> Self {
        Self { key, group, name, range: None, is_offered: |_| true, why_useless: |_, _| None }
    }

    /// A setting with a list of values. `id` writes one as `settings.toml` has it.
    pub(super) fn list<T>(
        self,
        default: fn(FrontEnd) -> T,
        values: fn(FrontEnd) -> Vec<T>,
        id: fn(T) -> String,
    ) -> Row<T> {
        let (label, of_number, as_switch) = (None, None, None);
        Row { heading: self, default, values, id, label, hint: |_, _| None, of_number, as_switch }
    }

    /// A setting that is off until it is turned on.
    pub(super) fn switch(self) -> Row<bool> {
        let row = self.list(|_| false, |_| vec![false, true], |on| on.to_string());
        Row { as_switch: Some(|on| on), ..row }
    }

    pub(super) fn offered(self, is_offered: fn(FrontEnd) -> bool) -> Self {
        Self { is_offered, ..self }
    }

    pub(super) fn useless(self, why_useless: fn(Language, Mode) -> Option<String>) -> Self {
        Self { why_useless, ..self }
    }
}

impl<T> Row<T> {
    pub(super) fn labels(self, label: fn(T, Language) -> String) -> Self {
        Self { label: Some(label), ..self }
    }

    pub(super) fn hints(self, hint: fn(T, Language) -> Option<String>) -> Self {
        Self { hint, ..self }
    }

    /// Lets any number in `range` be typed too.
    pub(super) fn or_number(self, range: RangeInclusive<u32>, of_number: fn(u32) -> T) -> Self {
        let heading = Heading { range: Some(range), ..self.heading };
        Self { heading, of_number: Some(of_number), ..self }
    }
}

/// Makes `Setting`, `Choice` and `Chosen` from lines of the form `Variant, field: Type = row;`.
macro_rules! settings {
    ($($(#[$doc:meta])* $variant:ident, $field:ident: $type:ty = $row:expr;)*) => {
        /// One thing that the player can set.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Setting {
            $($variant,)*
        }

        /// A [`Setting`] together with a value for it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Choice {
            $($(#[$doc])* $variant($type),)*
        }

        /// The value of every [`Setting`].
        #[derive(Clone, Debug, PartialEq)]
        pub(crate) struct Chosen {
            $($(#[$doc])* pub(crate) $field: $type,)*
        }

        $(fn $field() -> Row<$type> {
            $row
        })*

        impl Setting {
            /// Every setting, in the order of the menus.
            pub(crate) fn all() -> impl Iterator<Item = Self> {
                [$(Self::$variant),*].into_iter()
            }

            fn heading(self) -> Heading {
                match self {
                    $(Self::$variant => $field().heading,)*
                }
            }

            /// The choices that a menu lists.
            pub(crate) fn choices(self, front_end: FrontEnd) -> Vec<Choice> {
                match self {
                    $(Self::$variant => {
                        ($field().values)(front_end).into_iter().map(Choice::$variant).collect()
                    })*
                }
            }

            fn of_number(self, number: u32) -> Option<Choice> {
                match self {
                    $(Self::$variant => $field().of_number.map(|of| Choice::$variant(of(number))),)*
                }
            }
        }

        impl Choice {
            pub(crate) fn setting(self) -> Setting {
                match self {
                    $(Self::$variant(_) => Setting::$variant,)*
                }
            }

            /// The value as `settings.toml` has it.
            pub(crate) fn id(self) -> String {
                match self {
                    $(Self::$variant(value) => ($field().id)(value),)*
                }
            }

            pub(crate) fn label(self, language: Language) -> String {
                let label = match self {
                    $(Self::$variant(value) => $field().label.map(|label| label(value, language)),)*
                };
                label.unwrap_or_else(|| self.id())
            }

            pub(crate) fn hint(self, language: Language) -> Option<String> {
                match self {
                    $(Self::$variant(value) => ($field().hint)(value, language),)*
                }
            }

            /// For a setting that is only on or off, which it is.
            pub(crate) fn switch(self) -> Option<bool> {
                match self {
                    $(Self::$variant(value) => $field().as_switch.map(|is_on| is_on(value)),)*
                }
            }
        }

        impl Chosen {
            pub(super) fn new(front_end: FrontEnd) -> Self {
                Self { $($field: ($field().default)(front_end),)* }
            }

            pub(crate) fn get(&self, setting: Setting) -> Choice {
                match setting {
                    $(Setting::$variant => Choice::$variant(self.$field),)*
                }
            }

            pub(crate) fn set(&mut self, choice: Choice) {
                match choice {
                    $(Choice::$variant(value) => self.$field = value,)*
                }
            }
        }
    };
}

pub(super) use settings;
