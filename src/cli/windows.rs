//! The arguments as they were meant. On Windows the shell leaves it to each program to split them and expand wildcards.

use std::ffi::OsString;
use std::path::PathBuf;

use glob::{MatchOptions, Pattern};
use windows::Win32::System::Environment::GetCommandLineW;

/// What follows `--` belongs to another program, and is left as it is.
pub fn mended(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let own = |arguments: &[OsString]| arguments.iter().take_while(|argument| *argument != "--").count();
    // Tab completion writes ".\my study\", whose last two characters are read as a quote. No path can hold one.
    if arguments[..own(&arguments)].iter().any(|argument| argument.as_encoded_bytes().contains(&b'"')) {
        arguments = split_without_escapes(&command_line());
    }
    let command = arguments.split_off(own(&arguments));
    arguments.into_iter().flat_map(expanded).chain(command).collect()
}

#[allow(unsafe_code)]
fn command_line() -> String {
    // SAFETY: the system keeps the line, with a zero at its end, for as long as the process lives.
    unsafe { String::from_utf16_lossy(GetCommandLineW().as_wide()) }
}

fn split_without_escapes(line: &str) -> Vec<OsString> {
    let mut is_quoted = false;
    let words = line.split(|character| {
        is_quoted ^= character == '"';
        !is_quoted && matches!(character, ' ' | '\t')
    });
    words.filter(|word| !word.is_empty()).map(|word| word.replace('"', "").into()).collect()
}

/// Only `*` and `?` are wildcards, so `[Gold III]` is a name. A pattern that matches nothing stands for itself.
fn expanded(argument: OsString) -> Vec<OsString> {
    let Some(text) = argument.to_str().filter(|text| text.contains(['*', '?'])) else { return vec![argument] };
    let pattern = Pattern::escape(text).replace("[*]", "*").replace("[?]", "?");
    let found = glob::glob_with(&pattern, MatchOptions { case_sensitive: false, ..MatchOptions::new() });
    let paths: Vec<_> = found.into_iter().flatten().flatten().map(PathBuf::into_os_string).collect();
    if paths.is_empty() { vec![argument] } else { paths }
}
