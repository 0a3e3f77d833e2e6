use crate::language::probe::{Blocks, Probe, Shape};

pub const PROBE: Probe = Probe {
    tidy,
    support: |source| format!("#include \"probe.h\"\n{}", source.text),
    call: |site, shows| format!("if (gridwhy_visit({site})) {{ {shows} }}"),
    shapes: &[ARRAY, ROWS, FLAT],
    blocks: Blocks::Braced,
};

pub const ARRAY: Shape =
    ("array", |label, name| format!("gridwhy_array({label}, {name}, sizeof {name}, sizeof *{name}, sizeof **{name});"));

/// An array of pointers to rows.
pub const ROWS: Shape = ("rows", |label, name| format!("gridwhy_rows({label}, {name}, sizeof **{name});"));

pub const FLAT: Shape =
    ("flat", |label, name| format!("gridwhy_flat({label}, {name}, sizeof {name}, sizeof *{name});"));

/// After `#define NAME` and a space, the grammar takes the next line for the value.
fn tidy(text: &str) -> String {
    let tidy_line = |line: &str| match line.split_at(line.trim_end().len()) {
        (code, spaces) if code.starts_with('#') => code.chars().chain(spaces.chars().rev()).collect(),
        _ => line.to_owned(),
    };
    text.split_inclusive('\n').map(tidy_line).collect()
}
