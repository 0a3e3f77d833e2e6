use crate::language::probe::{Blocks, Probe};

pub const PROBE: Probe = Probe {
    tidy: str::to_owned,
    support: |source| format!("{}\n{}", source.text, include_str!("probe.java")),
    call: |site, shows| format!("if (GridwhyProbe.visit({site})) {{ {shows} }}"),
    shapes: &[("grid", |label, name| format!("GridwhyProbe.show({label}, {name});"))],
    blocks: Blocks::Braced,
};
