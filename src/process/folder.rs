//! The temporary folder of a build, and running things from it.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{env, fs, io};

use tempfile::TempDir;

use super::{BuildError, environment, run, words};
use crate::check::{KEPT_OUTPUT, Limits, MEGABYTE, Run};
use crate::language::Call;

/// Generous, since only a compiler that has run away should meet them.
const TOOL_LIMITS: Limits =
    Limits { time: Duration::from_secs(60), memory: 4096 * MEGABYTE, output: 64 * MEGABYTE, kept: KEPT_OUTPUT };

/// Removed, with all that is in it, when dropped.
pub struct Folder {
    folder: TempDir,
    /// Its path as a message may give it: with links resolved, and as it is.
    spellings: Vec<String>,
}

impl Folder {
    pub fn new() -> Result<Self, BuildError> {
        let create = |parent| TempDir::with_prefix_in("gridwhy-", parent);
        let elsewhere = ascii_substitute().and_then(|parent| create(parent).ok());
        let folder = elsewhere.map_or_else(|| create(env::temp_dir()), Ok).map_err(unusable)?;
        let paths = fs::canonicalize(&folder).into_iter().chain([folder.path().to_owned()]);
        Ok(Self { spellings: paths.map(|path| format!("{}{MAIN_SEPARATOR}", path.display())).collect(), folder })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn write(&self, name: &str, text: &str) -> Result<(), BuildError> {
        let path: PathBuf = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap_or(self.path())).and_then(|()| fs::write(path, text)).map_err(unusable)
    }

    /// A command with the judge's environment, that starts in the folder `within`.
    pub fn command(&self, call: &Call, within: &Path) -> Command {
        let mut command = Command::new(&call.program);
        environment::as_at_the_judge(&mut command, self.path());
        command.args(&call.arguments).envs(call.environment.iter().copied()).current_dir(within);
        command
    }

    /// Runs a compiler, or another tool, here.
    pub fn run_tool(&self, call: &Call, cancelled: &AtomicBool) -> io::Result<Run> {
        let run = run::run(self.command(call, self.path()), "", self.path(), TOOL_LIMITS, cancelled)?;
        Ok(Run { stderr: self.hidden_in(run.stderr), ..run })
    }

    /// Takes this folder's path, which is different every time, out of a message.
    pub fn hidden_in(&self, message: String) -> String {
        self.spellings.iter().fold(message, |message, path| message.replace(path, ""))
    }

    /// Says so if a program that was built here could not be started because of where it is.
    pub fn explain(&self, error: io::Error, call: &Call) -> io::Error {
        if error.kind() == io::ErrorKind::PermissionDenied && call.program.starts_with(self.path()) {
            let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
            io::Error::other(words::not_executable(self.path().parent().unwrap_or(self.path()).display(), variable))
        } else {
            error
        }
    }
}

/// On Windows, GCC and Java lose the letters of a path that the code page lacks, and MSYS2's linker any but ASCII. The
/// usual temporary folder has the user's name in it.
fn ascii_substitute() -> Option<PathBuf> {
    let is_needed = cfg!(windows) && !env::temp_dir().as_os_str().is_ascii();
    env::var_os("ProgramData").filter(|_| is_needed).map(PathBuf::from)
}

pub fn unusable(error: io::Error) -> BuildError {
    BuildError::Io(words::cannot_use(env::temp_dir().display()), error)
}
