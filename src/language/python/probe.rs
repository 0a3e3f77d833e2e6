use crate::language::Source;
use crate::language::probe::{Blocks, Probe};

/// A probe lists the variables itself, as it runs.
pub const PROBE: Probe =
    Probe { tidy, support, call: |site, _| format!("_gridwhy_({site})"), shapes: &[], blocks: Blocks::Indented };

const OPERATORS: [&str; 8] = [" and", " or", " not", " in", "+", "-", "==", "="];

/// Within brackets the grammar takes a line that follows an operator, and is indented less, for the end of the block.
fn tidy(text: &str) -> String {
    let goes_on = |line: &str| !line.contains('#') && OPERATORS.iter().any(|it| line.trim_end().ends_with(it));
    text.split_inclusive('\n')
        .map(|line| if goes_on(line) { line.replace('\n', " ") } else { line.to_owned() })
        .collect()
}

fn support(source: &Source) -> String {
    let text = &source.text;
    let future = text.rfind("from __future__ ").and_then(|start| Some(start + text[start..].find('\n')? + 1));
    let (first, rest) = text.split_at(future.unwrap_or(0));
    format!("{first}{}{rest}\n", include_str!("probe.py"))
}
