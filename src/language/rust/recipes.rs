use crate::language::recipe::LARGE_STACK;
use crate::language::{Call, Purpose, Recipe, Setting, Source};

const EDITIONS: [(&str, Option<&str>); 3] = [("2021", None), ("2024", Some("Rust 2024")), ("2018", Some("Rust 2018"))];

pub fn recipes(source: &Source, setting: &Setting) -> Vec<Recipe> {
    if setting.purpose == Purpose::Sanitize {
        return Vec::new();
    }
    let text = if setting.has_large_stack() { source.text.clone() } else { on_a_large_stack(&source.text) };
    let recipe = |(edition, standard)| {
        let rustc = Call::new(setting.tool).args(["-O", "-A", "warnings", "--edition", edition, source.language.copy]);
        Recipe::new(vec![(source.language.copy, text.clone())], vec![rustc], setting.built("main")).under(standard)
    };
    EDITIONS.map(recipe).into()
}

/// Renames `main`, and adds one that calls it on a thread. The learner's lines keep their numbers.
fn on_a_large_stack(text: &str) -> String {
    // A module or a type may have a `main` of its own, which is indented further.
    let column = |at: &usize| text[..*at].rsplit('\n').next().map_or(0, |line| line.trim_end_matches("pub ").len());
    let main = text.match_indices("fn main(").map(|(at, _)| at).min_by_key(column);
    let Some(main) = main.filter(|_| !text.contains("no_main")) else { return text.to_owned() };
    let mut renamed = text.to_owned();
    renamed.insert_str(main + "fn ".len(), "judged_");
    format!(
        "{renamed}
fn main() -> std::process::ExitCode {{
    let thread = std::thread::Builder::new().stack_size({LARGE_STACK});
    let running = thread.spawn(|| std::process::Termination::report(judged_main())).unwrap();
    running.join().unwrap_or(std::process::ExitCode::from(101))
}}
"
    )
}
