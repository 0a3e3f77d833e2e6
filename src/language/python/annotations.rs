//! Python 3.14 evaluates an annotation only when asked to. The judge's does so at once, so this crashes there:
//!
//! ```python
//! def melting() -> List[int]:  # `List` was never imported
//! ```

use crate::language::{Source, Stricter};

/// Ends each line that is added.
const ADDED: &str = "  # evaluated early";

pub const STRICTER: Stricter = Stricter { standard: "Python 3.14", copy: with_annotations_evaluated, own_line };

fn with_annotations_evaluated(source: &Source) -> Option<Source> {
    if source.text.contains("from __future__ import annotations") {
        return None;
    }
    let syntax = source.syntax();
    let evaluate = |annotation| {
        let statement = syntax.spans("annotated").rfind(|statement| statement.contains(annotation))?;
        let start = statement.bytes.start;
        let indent = source.text[..start].rsplit('\n').next().filter(|before| before.trim().is_empty())?;
        Some((start..start, format!("({}){ADDED}\n{indent}", syntax.text(annotation).replace('\n', " "))))
    };
    let edits: Vec<_> = syntax.spans("annotation").filter_map(evaluate).collect();
    (!edits.is_empty()).then(|| source.edited(edits))
}

/// The line of the statement that an added line stands before.
fn own_line(copy: &Source, line: usize) -> Option<usize> {
    let is_added = |line: &&str| line.ends_with(ADDED);
    copy.text.lines().nth(line.checked_sub(1)?).filter(is_added)?;
    Some(line - copy.text.lines().take(line - 1).filter(is_added).count())
}
