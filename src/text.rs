//! Wording in English and Korean. A message cannot be declared without both.

use std::cell::Cell;
use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Serialize, Serializer};

/// The language of errors and of every [`Text`]. There is one for the whole process.
///
/// ```
/// use gridwhy::{Locale, shark};
///
/// let rule = shark::MISTAKES[0].rule;
/// Locale::Korean.choose();
/// assert_eq!(rule.get(), "무지개 블록 공유");
/// Locale::English.choose();
/// assert_eq!(rule.get(), "sharing rainbows");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Locale {
    /// The default.
    English,
    /// 한국어.
    Korean,
}

static IS_KOREAN: AtomicBool = AtomicBool::new(false);

thread_local! {
    /// Set by [`Locale::within`].
    static FOR_NOW: Cell<Option<Locale>> = const { Cell::new(None) };
}

impl Locale {
    /// Words something in this language, whichever has been chosen, and with no effect on other threads.
    #[cfg(feature = "check")]
    pub(crate) fn within<Worded>(self, word: impl FnOnce() -> Worded) -> Worded {
        let outer = FOR_NOW.replace(Some(self));
        let worded = word();
        FOR_NOW.set(outer);
        worded
    }

    /// Makes this the language from now on.
    pub fn choose(self) {
        IS_KOREAN.store(self == Self::Korean, Ordering::Relaxed);
    }

    /// The language that was chosen last.
    pub fn current() -> Self {
        FOR_NOW.get().unwrap_or(if IS_KOREAN.load(Ordering::Relaxed) { Self::Korean } else { Self::English })
    }
}

/// Fixed wording: the English, then the Korean. It is displayed in the current [`Locale`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(pub &'static str, pub &'static str);

impl Text {
    /// The wording in the current [`Locale`].
    pub fn get(self) -> &'static str {
        match Locale::current() {
            Locale::English => self.0,
            Locale::Korean => self.1,
        }
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.get())
    }
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.get())
    }
}

/// Declares messages. `NAME { english, korean }` is a [`Text`], and
/// `name(blanks…) { english, korean }` is a function that fills in the blanks.
macro_rules! words {
    ($($name:ident $(($($blank:ident),+))? { $english:literal, $korean:literal })*) => {
        $($crate::text::words!(@one $name $(($($blank),+))? $english $korean);)*
    };
    (@one $name:ident $english:literal $korean:literal) => {
        pub const $name: $crate::text::Text = $crate::text::Text($english, $korean);
    };
    (@one $name:ident ($($blank:ident),+) $english:literal $korean:literal) => {
        pub fn $name($($blank: impl std::fmt::Display),+) -> String {
            match $crate::text::Locale::current() {
                $crate::text::Locale::English => format!($english),
                $crate::text::Locale::Korean => format!($korean),
            }
        }
    };
}
pub(crate) use words;
