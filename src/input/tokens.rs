//! The numbers on a line, in every spelling that is accepted.

/// A number, clamped to 64 bits, and the byte offset at which it starts.
#[derive(Clone, Copy)]
pub struct Number {
    pub value: i64,
    pub offset: usize,
}

/// Quotes come from spreadsheets and from Python lists of strings. The zero-width space and the
/// byte-order mark are not white space to Unicode, but blogs and joined files leave them around.
fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '[' | ']' | '"' | '\'' | '\u{200b}' | '\u{feff}')
}

/// Puts the numbers of `line` in `numbers`. If the line has anything else, which makes it a
/// caption, returns the offset of the first such character.
pub fn split(line: &str, numbers: &mut Vec<Number>) -> Result<(), usize> {
    numbers.clear();
    let bytes = line.as_bytes();
    let mut at = 0;
    let mut parted = true;
    while let Some(character) = line[at..].chars().next() {
        if is_separator(character) {
            at += character.len_utf8();
            parted = true;
            continue;
        }
        let (offset, negative) = (at, character == '-');
        at += usize::from(negative);
        if !parted || !bytes.get(at).is_some_and(u8::is_ascii_digit) {
            return Err(offset);
        }
        let mut value = 0_i64;
        while let Some(digit @ b'0'..=b'9') = bytes.get(at) {
            value = value.saturating_mul(10).saturating_add((digit - b'0').into());
            at += 1;
        }
        numbers.push(Number { value: if negative { -value } else { value }, offset });
        parted = false;
    }
    Ok(())
}

/// Whether `numbers` are just `count`, or a row ends after that many within the line: where one list
/// closes and another opens, as in Python's `[[1, 2], [3, 4]]`, or at the lone CR of a Macintosh CSV.
pub fn make_a_row(line: &str, numbers: &[Number], count: usize) -> bool {
    let Some([last, next, ..]) = numbers.get(count - 1..) else { return numbers.len() == count };
    let between = &line[last.offset..next.offset];
    between.contains('\r') || between.split_once(']').is_some_and(|(_, rest)| rest.contains('['))
}
