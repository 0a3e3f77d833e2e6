use crate::language::syntax::{Span, Syntax};
use crate::language::{Call, Note, NoteKind, Purpose, Recipe, Setting, Source};

/// Flags for the judge's Java 11, for each long-term release after it, and for whatever the JDK here knows.
const STANDARDS: [(&[&str], Option<&str>); 5] = [
    (&["--release", "11"], None),
    (&["--release", "17"], Some("Java 17")),
    (&["--release", "21"], Some("Java 21")),
    (&["--release", "25"], Some("Java 25")),
    (&[], Some("Java 12+")),
];

/// The judge's collector, no file of counters left in the system's folder, and UTF-8 on any system.
const MACHINE: [&str; 5] = [
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
];

/// Short runs are over before the optimising compiler could pay for itself. No verdict comes from a run without it.
const QUICK_START: &str = "-XX:TieredStopAtLevel=1";

pub fn recipes(source: &Source, setting: &Setting) -> Vec<Recipe> {
    if setting.purpose == Purpose::Sanitize {
        return Vec::new();
    }
    let syntax = source.syntax();
    // Only a public class has to be named as its file is.
    let copy = source.edited(syntax.spans("public").map(|public| (public.bytes.clone(), " ".repeat("public".len()))));
    let files = vec![(source.language.copy, copy.text), ("GridwhyHost.java", include_str!("host.java").to_owned())];

    let java = Call::new(setting.runner).args(MACHINE).args(["-DONLINE_JUDGE=1", "-DBOJ=1"]);
    // A run starts in a folder within the build's, whose own path Java may be unable to spell on Windows.
    let java = java.args(["-Xss512m", "-Xms16m", "-cp", "../classes"]).arg(format!("-Xmx{}m", setting.megabytes));
    let class = main_class(&syntax);
    let recipe = |(flags, standard): (&[&str], _)| {
        let javac = Call::new(setting.tool).args(MACHINE.iter().chain([&QUICK_START]).map(|flag| format!("-J{flag}")));
        // Joining strings by `invokedynamic` would be set up again for every warm run.
        let javac = javac.args(flags).args(["-encoding", "UTF-8", "-nowarn", "-proc:none", "-XDstringConcat=inline"]);
        let mut files = files.clone();
        let build = vec![javac.args(["-d", "classes"]).args(files.iter().map(|(name, _)| name))];
        files.push(("classes/.keep", String::new()));
        let run = class.as_ref().map(|class| java.clone().arg(class));
        // What a shutdown hook prints would come only at the host's end.
        let held = class.as_ref().filter(|_| !source.text.contains("addShutdownHook"));
        let host = held.map(|class| java.clone().args([QUICK_START, "gridwhy.GridwhyHost", class]));
        let notes = notes(&syntax);
        let names_a_standard = notes.iter().any(|note| matches!(note.kind, NoteKind::Standard(_)));
        Recipe { files, build, run, host, notes }.under(if names_a_standard { None } else { standard })
    };
    STANDARDS.map(recipe).into()
}

/// The `main` that the learner means: `Main`'s, or else the public class's, or else the first.
fn main_method<'a>(syntax: &'a Syntax) -> Option<&'a Span> {
    syntax.spans("main").min_by_key(|main| {
        let is_public = |class| syntax.spans_in(class, "public").next().is_some();
        (class_names(syntax, main) != ["Main"], !classes_around(syntax, main).any(is_public), !is_classic(syntax, main))
    })
}

fn is_classic(syntax: &Syntax, main: &Span) -> bool {
    syntax.spans("classic-main").any(|classic| classic == main)
}

fn main_class(syntax: &Syntax) -> Option<String> {
    let names = class_names(syntax, main_method(syntax)?);
    // A method outside any class belongs to one that is named for the file.
    let class = if names.is_empty() { "Main".to_owned() } else { names.join("$") };
    Some(match syntax.spans("package").next() {
        Some(package) => format!("{}.{class}", syntax.text(package)),
        None => class,
    })
}

fn classes_around<'a>(syntax: &'a Syntax, inner: &'a Span) -> impl Iterator<Item = &'a Span> {
    syntax.spans("class").filter(|class| class.contains(inner))
}

fn class_names<'a>(syntax: &'a Syntax, inner: &'a Span) -> Vec<&'a str> {
    let names = classes_around(syntax, inner).filter_map(|class| syntax.spans_in(class, "class-name").next());
    names.map(|name| syntax.text(name)).collect()
}

fn notes(syntax: &Syntax) -> Vec<Note> {
    let Some(main) = main_method(syntax) else { return Vec::new() };
    let mut notes = Vec::new();
    let must_be_in_main = syntax.spans("public").chain([main]);
    let misnamed = must_be_in_main.filter(|inner| class_names(syntax, inner) != ["Main"]);
    let mut refused = syntax.spans("package").chain(misnamed.filter_map(|inner| classes_around(syntax, inner).last()));
    if let Some(refused) = refused.next() {
        notes.push(Note { kind: NoteKind::ClassNotMain, line: Some(refused.first_line) });
    }
    if !is_classic(syntax, main) {
        notes.push(Note { kind: NoteKind::Standard("Java 25"), line: Some(main.first_line) });
    }
    notes
}
