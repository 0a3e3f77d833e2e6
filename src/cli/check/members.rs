//! The programs that some files and folders hold.
//!
//! A repository also holds other problems and its own scripts, and running those can do harm. So a folder gives only
//! the sources that name the puzzle or, if none does, those that look like a solution and name no other problem.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::topic::{self, Topic};
use crate::cli::failure::Failure;
use crate::cli::words;
use crate::language::{self, Language};
use crate::process;

/// Folders of other people's code.
const SKIPPED: [&str; 3] = ["node_modules", "target", "venv"];

/// The extensions of other languages that the judge takes. A solution in one gets a row that says so.
const UNSUPPORTED: [&str; 10] = ["kt", "kts", "swift", "go", "cs", "rb", "ts", "php", "scala", "dart"];

/// What a repository's own scripts mention, and a solution has no use for.
const SCRIPT_SIGNS: &str = ".md\" .md' shutil subprocess pathlib os.walk os.listdir os.remove os.rename os.makedirs \
    child_process readdir java.nio.file";

#[derive(Default)]
pub struct Members {
    pub taken: Vec<Member>,
    /// How many sources in folders are not.
    pub left_out: usize,
}

pub struct Member {
    pub path: PathBuf,
    /// For a folder that gave no programs, why not.
    pub obstacle: Option<Failure>,
}

/// How sure it is that a source in a folder solves the puzzle, the least sure first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    None,
    ReadsInput,
    Named,
}

/// In the order given, a folder's by name. A file that is reached twice is listed once. With no `puzzle`, a folder gives
/// every source.
pub fn find(paths: &[PathBuf], puzzle: Option<&'static str>) -> Members {
    let mut members = Members::default();
    for path in paths {
        if path.is_dir() {
            members.add_folder(path, puzzle);
        } else {
            members.taken.push(Member { path: path.clone(), obstacle: None });
        }
    }
    let mut seen = HashSet::new();
    members.taken.retain(|member| seen.insert(fs::canonicalize(&member.path).unwrap_or_else(|_| member.path.clone())));
    members
}

impl Members {
    fn add_folder(&mut self, folder: &Path, puzzle: Option<&'static str>) {
        let mut sources = Vec::new();
        self.walk(folder, &mut sources);
        let claim = |path: &PathBuf| puzzle.map_or(Claim::Named, |puzzle| claim(folder, path, puzzle));
        let claims: Vec<Claim> = sources.iter().map(claim).collect();
        let best = claims.iter().copied().fold(Claim::ReadsInput, Claim::max);
        if !claims.contains(&best) {
            let why = puzzle.filter(|_| !sources.is_empty()).map_or_else(
                || words::no_sources(folder.display()),
                |puzzle| words::no_solutions(folder.display(), puzzle),
            );
            self.taken.push(Member { path: folder.to_owned(), obstacle: Some(why.into()) });
        }
        for (path, claim) in sources.into_iter().zip(claims) {
            if claim == best {
                self.taken.push(Member { path, obstacle: None });
            } else {
                self.left_out += 1;
            }
        }
    }

    fn walk(&mut self, folder: &Path, sources: &mut Vec<PathBuf>) {
        let mut entries = match fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>) {
            Ok(entries) => entries,
            Err(error) => {
                let obstacle = Some(Failure::Io(Some(words::cannot_read(folder.display())), error));
                return self.taken.push(Member { path: folder.to_owned(), obstacle });
            }
        };
        entries.sort_by_key(fs::DirEntry::file_name);
        for entry in entries {
            let (path, name) = (entry.path(), entry.file_name());
            if name.to_string_lossy().starts_with('.') || SKIPPED.iter().any(|skipped| name == *skipped) {
                continue;
            }
            // A link to a folder is not followed, since it could lead round in a circle.
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                self.walk(&path, sources);
            } else if path.is_file() && is_source(&path) {
                sources.push(path);
            }
        }
    }
}

fn is_source(path: &Path) -> bool {
    Language::of(path).is_some() || path.extension().is_some_and(|it| UNSUPPORTED.iter().any(|other| it == *other))
}

fn claim(folder: &Path, path: &Path, puzzle: &'static str) -> Claim {
    // One that cannot be read may still be named by its path, and then gets a row that says why.
    let text = process::read_text(path).unwrap_or_default();
    if Language::of(path).is_some() && !text.is_empty() && is_a_script(&text) {
        return Claim::None;
    }
    match topic::of(path.strip_prefix(folder).unwrap_or(path), &text) {
        Topic::Puzzle(named) if named == puzzle => Claim::Named,
        // The folder that was given may be the whole repository, so its name alone makes no script a solution.
        Topic::Unstated if language::reads_input(&text) && is_named_for(folder, puzzle) => Claim::Named,
        Topic::Unstated if language::reads_input(&text) => Claim::ReadsInput,
        _ => Claim::None,
    }
}

/// A script may stand beside the solutions, or give the puzzle as an example. A solution reads a board from somewhere.
fn is_a_script(text: &str) -> bool {
    let reads_a_board = language::reads_input(text) || ["input", ".txt"].iter().any(|sign| text.contains(sign));
    !reads_a_board || SCRIPT_SIGNS.split(' ').any(|sign| text.contains(sign))
}

fn is_named_for(folder: &Path, puzzle: &'static str) -> bool {
    let folder = fs::canonicalize(folder).unwrap_or_default();
    topic::of(&Path::new(folder.file_name().unwrap_or_default()).join("_"), "") == Topic::Puzzle(puzzle)
}

/// Each path without the folders that all share. A page is for sharing, and a whole path says who made it.
pub fn short_names(members: &[Member]) -> Vec<String> {
    let holds_all =
        |folder: &&Path| members.iter().all(|member| member.path.starts_with(folder) && member.path != *folder);
    let shared = members.first().and_then(|first| first.path.ancestors().find(holds_all)).unwrap_or(Path::new(""));
    members
        .iter()
        .map(|member| member.path.strip_prefix(shared).unwrap_or(&member.path).display().to_string())
        .collect()
}
