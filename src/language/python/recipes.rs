use crate::language::recipe::LARGE_STACK;
use crate::language::{Call, Purpose, Recipe, Setting, Source};

pub fn recipes(source: &Source, setting: &Setting) -> Vec<Recipe> {
    if setting.purpose == Purpose::Sanitize {
        return Vec::new();
    }
    let files = vec![
        (source.language.copy, without_coding_line(&source.text)),
        ("host.py", include_str!("host.py").to_owned()),
        ("launch.py", include_str!("launch.py").to_owned()),
        ("judge/sitecustomize.py", include_str!("sitecustomize.py").to_owned()),
    ];
    // The seed fixes the order of a set of strings.
    let python = Call::new(setting.tool).args(["-X", "utf8", "-W", "ignore"]).env("PYTHONHASHSEED", "0");
    let thread_stack = if setting.has_large_stack() { 0 } else { LARGE_STACK };
    let launch = |mode: &str| {
        python.clone().arg("-S").arg(setting.folder.join("launch.py")).arg(mode).arg(thread_stack.to_string())
    };
    // A run starts in a folder of its own, within the build's.
    let plain = python.clone().arg("-s").env("PYTHONPATH", "../judge").arg(setting.folder.join(source.language.copy));
    let run = if setting.has_large_stack() { plain } else { launch("run") };
    vec![Recipe { host: Some(launch("serve")), ..Recipe::new(files, vec![launch("compile")], run) }]
}

/// The copy is UTF-8, whatever a comment on one of its first two lines says. Python looks for `coding` in lower case.
fn without_coding_line(text: &str) -> String {
    let lines = text.split_inclusive('\n').enumerate();
    let is_declaration = |index: usize, line: &str| index < 2 && line.trim_start().starts_with('#');
    lines
        .map(|(index, line)| if is_declaration(index, line) { line.replace("coding", "Coding") } else { line.into() })
        .collect()
}
