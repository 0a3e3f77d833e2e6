use super::streams;
use crate::language::c::recipes::{Dialect, in_dialects, noting};
use crate::language::{Recipe, Setting, Source};

const STANDARDS: [(&str, Option<&str>); 4] = [
    ("-std=gnu++17", None),
    ("-std=gnu++20", Some("C++20")),
    ("-std=gnu++14", Some("C++14")),
    ("-std=gnu++2b", Some("C++23")),
];

/// What gives any compiler the library of the judge's GCC.
const AS_GCC: &[&str] = &["-Iinclude", "-include", "gnu.h"];

pub fn recipes(source: &Source, setting: &Setting) -> Vec<Recipe> {
    let files = vec![
        ("include/bits/stdc++.h", include_str!("stdc++.h")),
        ("include/bits/char_traits.h", include_str!("char_traits.h")),
        ("gnu.h", include_str!("gnu.h")),
    ];
    let dialect = |(flag, standard)| Dialect { flags: [&[flag], AS_GCC].concat(), files: files.clone(), standard };
    noting(streams::mixed(source), in_dialects(&STANDARDS.map(dialect), source, setting))
}
