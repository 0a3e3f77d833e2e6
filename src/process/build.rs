//! Building a source: its language's recipes, in turn, until one works.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use super::folder::{self, Folder};
use super::tools::Tools;
use super::{BuildError, os, words};
use crate::check::{End, Limits, MEGABYTE};
use crate::language::{Call, Note, NoteKind, Purpose, Recipe, Setting, Source};

pub struct Built {
    pub run: Call,
    pub host: Option<Call>,
    pub notes: Vec<Note>,
    pub folder: Folder,
}

pub struct Builder<'a> {
    pub tools: &'a Tools,
    pub purpose: Purpose,
    pub cancelled: &'a AtomicBool,
}

impl Builder<'_> {
    pub fn build(&self, source: &Source, limits: Limits) -> Result<Built, BuildError> {
        let folder = Folder::new()?;
        let setting = Setting {
            purpose: self.purpose,
            tool: &self.tools.tool,
            runner: &self.tools.runner,
            folder: folder.path(),
            megabytes: limits.memory / MEGABYTE,
            stack: os::enlarge_stack(),
        };
        let mut complaints: Vec<String> = Vec::new();
        // A complaint that cites no line may be about a flag that this compiler lacks.
        let is_about_source = |complaint: &&String| source.first_error_in(complaint).is_some();
        for mut recipe in (source.language.recipes)(source, &setting) {
            let Some(complaint) = self.follow(&recipe, &folder)? else {
                if !complaints.iter().any(|complaint| is_about_source(&complaint)) {
                    recipe.notes.retain(|note| !matches!(note, Note { kind: NoteKind::Standard(_), line: None }));
                }
                let run = recipe.run.ok_or_else(|| BuildError::Complaint(words::NO_MAIN.to_string()))?;
                return Ok(Built { run, host: recipe.host, notes: recipe.notes, folder });
            };
            if let Some(reworded) = (source.language.reword)(source, &complaint) {
                return self.build(&reworded, limits);
            }
            complaints.push(complaint);
        }
        // One that only asks for a newer standard hides the error that the newer one finds.
        let asks_for_newer = |complaint: &&String| ["-source ", "-std="].iter().any(|flag| complaint.contains(flag));
        let complaint = complaints.iter().filter(is_about_source).min_by_key(asks_for_newer);
        if complaint.is_none() && self.purpose == Purpose::Judge {
            self.tools.ensure_real(source.language, &folder)?;
        }
        Err(BuildError::Complaint(complaint.or(complaints.first()).cloned().unwrap_or_default()))
    }

    /// Returns the tool's complaint, if it has one.
    fn follow(&self, recipe: &Recipe, folder: &Folder) -> Result<Option<String>, BuildError> {
        for (name, text) in &recipe.files {
            // Reading the source dropped its first byte order mark, so the tool must not be left to drop a second.
            let dropped = if text.starts_with('\u{feff}') { "\u{feff}" } else { "" };
            folder.write(name, &[dropped, text].concat())?;
        }
        for call in &recipe.build {
            let run = folder.run_tool(call, self.cancelled)?;
            if run.stderr.contains("No space left on device") {
                return Err(folder::unusable(io::ErrorKind::StorageFull.into()));
            }
            match run.end {
                End::Finished => {}
                End::Crashed(_) if !self.cancelled.load(Ordering::Relaxed) => {
                    return Ok(Some(without_warnings(&(run.stdout + &run.stderr))));
                }
                _ => return Err(BuildError::Complaint(words::SLOW_BUILD.to_string())),
            }
        }
        Ok(None)
    }
}

/// A warning of GCC's or Clang's takes with it the headings before it, and the code and notes after it.
fn without_warnings(complaint: &str) -> String {
    let (mut kept, mut in_warning) = (Vec::new(), false);
    let is_heading = |line: &mut &str| line.trim_end().ends_with([':', ',']) && !line.contains(" | ");
    for line in complaint.split_inclusive('\n') {
        let goes_on = line.starts_with(' ') || line.contains(": note: ") || !line.contains(':');
        in_warning = if goes_on { in_warning } else { line.contains(": warning: ") };
        if in_warning {
            while kept.pop_if(is_heading).is_some() {}
        } else {
            kept.push(line);
        }
    }
    kept.concat()
}
