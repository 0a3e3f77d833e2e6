use super::{unset, windows};
use crate::language::{Call, Note, Purpose, Recipe, Setting, Source};

/// The judge's stack is large. On Linux a process inherits that; elsewhere the linker sets it. Windows needs more.
const LINKING: &[&str] = if cfg!(windows) {
    &["-static", "-Wl,--stack,268435456", "-Wl,--wrap=system", "windows.c"]
} else if cfg!(target_os = "macos") {
    &["-Wl,-stack_size,0x10000000"]
} else {
    &[]
};

const SUPPORT: &[(&str, &str)] = &[
    ("checks.c", include_str!("checks.c")),
    ("lenient.h", include_str!("lenient.h")),
    ("unset.c", include_str!("unset.c")),
    ("unset.h", include_str!("unset.h")),
    ("windows.c", include_str!("windows.c")),
];

const CHECKS: &str = "-fsanitize=bounds,return,integer-divide-by-zero";

/// A dialect of C or C++, as the compiler is told it.
pub struct Dialect {
    pub flags: Vec<&'static str>,
    pub files: Vec<(&'static str, &'static str)>,
    /// Its name, unless it is the judge's usual one.
    pub standard: Option<&'static str>,
}

pub fn recipes(source: &Source, setting: &Setting) -> Vec<Recipe> {
    let dialect = |flag, standard| Dialect { flags: vec![flag], files: Vec::new(), standard };
    in_dialects(&[dialect("-std=gnu11", None), dialect("-std=gnu2x", Some("C23"))], source, setting)
}

pub fn in_dialects(dialects: &[Dialect], source: &Source, setting: &Setting) -> Vec<Recipe> {
    let in_each = |source: &Source| -> Vec<Recipe> {
        dialects.iter().flat_map(|dialect| in_dialect(dialect, source, setting)).collect()
    };
    match setting.purpose {
        Purpose::Judge if cfg!(windows) => {
            noting(windows::narrow_long(source), in_each(&windows::with_extensions_refused(source)))
        }
        Purpose::Judge | Purpose::Probe => in_each(source),
        Purpose::Sanitize => {
            let source = with_range_ends_unchecked(source);
            // A macro can mislead the parser, and then the checks of reads do not compile.
            unset::with_reads_checked(&source).iter().chain([&source]).flat_map(in_each).collect()
        }
    }
}

pub fn noting(note: Option<Note>, mut recipes: Vec<Recipe>) -> Vec<Recipe> {
    recipes.iter_mut().for_each(|recipe| recipe.notes.extend(note));
    recipes
}

/// `&board[N][0]` is only an address, but a bounds check stops at it. `&(&board[0])[N][0]` is the same one, unchecked.
fn with_range_ends_unchecked(source: &Source) -> Source {
    let syntax = source.syntax();
    source.edited(syntax.spans("range-end").filter_map(|end| {
        let (array, _) = syntax.text(end).split_once('[')?;
        let (name, bracket) = (array.trim_start_matches('&'), end.bytes.start + array.len());
        Some((bracket - name.len()..bracket, format!("(&{name}[0])")))
    }))
}

fn in_dialect(dialect: &Dialect, source: &Source, setting: &Setting) -> Vec<Recipe> {
    let copy = source.language.copy;
    let compile = Call::new(setting.tool).args(&dialect.flags).args(["-DONLINE_JUDGE", "-DBOJ", "-fsigned-char"]);
    // With `-w`, GCC would also take `int far[] = {1e9}`, which the judge's refuses.
    let compile = compile.args(["-include", "lenient.h"]).args((setting.purpose != Purpose::Judge).then_some("-w"));
    let link = |call: Call| call.args(["-o", "main", "-lm"]).args(LINKING);
    let recipe = |build, run| {
        let files = dialect.files.iter().chain(SUPPORT).copied().chain([(copy, &*source.text)]);
        Recipe::new(files.map(|(name, text)| (name, text.to_owned())).collect(), build, run).under(dialect.standard)
    };
    let run = setting.built("main");
    match setting.purpose {
        Purpose::Judge => {
            let optimised = link(compile.args(["-O2", copy]));
            let mut builds = vec![optimised.clone()];
            // As at the judge. It more than halves the start of a C++ program, but not every system has the libraries.
            if cfg!(target_os = "linux") && dialect.standard.is_none() {
                builds.insert(0, optimised.arg("-static"));
            }
            builds.into_iter().map(|build| recipe(vec![build], run.clone())).collect()
        }
        Purpose::Probe => {
            let probe = if copy.ends_with(".c") { "probe.c" } else { "probe.cpp" };
            let mut recipe = recipe(vec![link(compile.args([copy, probe]))], run);
            recipe
                .files
                .extend([("probe.h", include_str!("probe.h").to_owned()), (probe, include_str!("probe.c").to_owned())]);
            vec![recipe]
        }
        Purpose::Sanitize => {
            let checked = compile.args(["-g1", CHECKS, "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"]);
            let checked = checked.arg("-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE");
            let checked = checked.args(["-include", "unset.h", copy, "unset.c"]);
            let options = "detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:alloc_dealloc_mismatch=0";
            let sanitized = vec![link(checked.clone().arg("-fsanitize=address"))];
            // MinGW has no sanitizer's runtime, but its compiler still writes the checks, which `checks.c` reports.
            let with_own_reports =
                Call::new(setting.tool).args(["main.o", "unset.o", "-x", "c", "checks.c", "-x", "none"]);
            let bounded = vec![checked.arg("-c"), link(with_own_reports.arg("-DGRIDWHY_CITE"))];
            vec![recipe(sanitized, run.clone().env("ASAN_OPTIONS", options)), recipe(bounded, run)]
        }
    }
}
