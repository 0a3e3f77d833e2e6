use crate::language::c;
use crate::language::c::probe::{ARRAY, FLAT, ROWS};
use crate::language::probe::Probe;

pub const PROBE: Probe = Probe {
    support: |source| format!("{}{}", include_str!("probe.hpp"), source.text),
    shapes: &[ARRAY, ROWS, FLAT, ("container", |label, name| format!("gridwhy_container({label}, {name});"))],
    ..c::probe::PROBE
};
