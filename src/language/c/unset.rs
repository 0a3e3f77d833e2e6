//! Finding a variable that is read before it is set, by running the program. A compiler can only say that it may be.
//!
//! ```text
//! int hours; GRIDWHY_UNSET(hours);
//! while (melt()) GRIDWHY_READ(hours)++;
//! ```

use crate::language::Source;

/// A copy with the macros of `unset.h`, if there is any variable for them to check.
pub fn with_reads_checked(source: &Source) -> Option<Source> {
    let syntax = source.syntax();
    let (mut marks, mut reads) = (Vec::new(), Vec::new());
    for declaration in syntax.spans("unset-declaration") {
        let block = syntax.spans("block").rfind(|block| block.contains(declaration))?;
        let end = declaration.bytes.end;
        for name in syntax.spans_in(declaration, "unset-variable").map(|variable| syntax.text(variable)) {
            marks.push((end..end, format!(" GRIDWHY_UNSET({name});")));
            let own =
                syntax.spans_in(block, "read").filter(|read| read.bytes.start >= end && syntax.text(read) == name);
            reads.extend(own.map(|read| (read.bytes.clone(), format!("GRIDWHY_READ({name})"))));
        }
    }
    (!reads.is_empty()).then(|| source.edited(marks.into_iter().chain(reads)))
}
