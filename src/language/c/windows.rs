//! Where a compiler for Windows differs from the judge's, in ways that no flag can undo.

use crate::language::{Note, NoteKind, Source};

/// A source that mentions one of these may keep some of its code from the judge.
const SYSTEM_MACROS: [&str; 5] = ["WIN32", "WIN64", "__MINGW", "__linux", "__unix"];

/// A copy in which what the judge lacks is missing here too, unless the use is switched off. Its new name says why.
pub fn with_extensions_refused(source: &Source) -> Source {
    if SYSTEM_MACROS.iter().any(|name| source.text.contains(name)) {
        return source.clone();
    }
    let syntax = source.syntax();
    let is_own = |name| syntax.spans("defined").any(|defined| syntax.text(defined) == name);
    source.edited(syntax.spans("windows-only").filter(|used| !is_own(syntax.text(used))).map(|used| {
        let renamed = match syntax.text(used).strip_suffix('>') {
            Some(header) => format!("{header} is only on Windows>"),
            // In brackets, C does not take it for a function that is yet to be declared.
            None => format!("({}_is_only_on_Windows)", syntax.text(used)),
        };
        (used.bytes.clone(), renamed)
    }))
}

pub fn narrow_long(source: &Source) -> Option<Note> {
    let line = source.syntax().spans("long").next()?.first_line;
    Some(Note { kind: NoteKind::NarrowLong, line: Some(line) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::{c, cpp};

    fn sources(text: &str) -> [Source; 2] {
        [&c::LANGUAGE, &cpp::LANGUAGE].map(|language| Source::new(language, "a", text))
    }

    #[test]
    fn only_what_the_judge_would_miss_is_refused() {
        for (text, errors) in [
            ("#include <Windows.h>\nint main() { scanf_s(\"\"); }", 2),
            ("int main() { scanf(\"scanf_s()\"); } // scanf_s()", 0),
            ("#define scanf_s scanf\nint main() { scanf_s(\"\"); }", 0),
            ("char *itoa(int n);\nint main() { itoa(1); }", 0),
            ("#ifdef _WIN32\n#include <conio.h>\n#endif", 0),
        ] {
            for source in sources(text) {
                assert_eq!(with_extensions_refused(&source).text.matches("only").count(), errors, "{text}");
            }
        }
    }

    #[test]
    fn only_a_single_long_is_narrow() {
        for (text, is_narrow) in [
            ("long a;", true),
            ("unsigned long int a;", true),
            ("long long a = 1L << 40;", true),
            ("long long int a = 1LL << 40;", false),
            ("long double a = 1.0L;", false),
        ] {
            for source in sources(text) {
                assert_eq!(narrow_long(&source).is_some(), is_narrow, "{text}");
            }
        }
    }
}
