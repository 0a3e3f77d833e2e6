//! Source files as people save them.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::{BuildError, words};
use crate::language::{self, Language, Source};

const MAX_BYTES: u64 = 1 << 20;

pub fn read_source(path: &Path) -> Result<Source, BuildError> {
    let text = read_text(path)?;
    let Some(language) = Language::of(path) else {
        let known = language::ALL.map(|language| format!(".{}", language.extensions[0]));
        return Err(BuildError::Refused(words::unknown_language(path.display(), known.join(" "))));
    };
    Ok(Source::new(language, &path.file_name().unwrap_or_default().to_string_lossy(), &text))
}

/// Reads a file in UTF-8, UTF-16 or CP949.
pub fn read_text(path: &Path) -> Result<String, BuildError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| BuildError::Io(words::cannot_read(path.display()), error))?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(BuildError::Refused(words::too_large(path.display(), MAX_BYTES)));
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes, true);
    let (text, ..) = detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(&bytes);
    Ok(text.into_owned())
}
