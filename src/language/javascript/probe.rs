use crate::language::Source;
use crate::language::probe::{Blocks, Probe};

pub const PROBE: Probe = Probe {
    tidy: str::to_owned,
    support,
    call: |site, shows| format!("if (gridwhy_.visit({site})) {{ gridwhy_.show('this', () => this); {shows} }}"),
    shapes: &[("variable", |label, name| format!("gridwhy_.show({label}, () => {name});"))],
    blocks: Blocks::Braced,
};

fn support(source: &Source) -> String {
    let is_module = source.text.lines().any(|line| line.starts_with("import "));
    let fs = if is_module { "await import('fs')" } else { "require('fs')" };
    // `#!` is allowed only at the very start.
    let program = source.text.strip_prefix("#!").map_or(source.text.clone(), |rest| format!("//{rest}"));
    format!("{}const gridwhy_ = gridwhyProbe({fs});\n{program}", include_str!("probe.cjs"))
}
