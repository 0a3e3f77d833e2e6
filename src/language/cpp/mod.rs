//! C++.

mod probe;
mod recipes;
mod reword;
mod streams;

use super::{Grammar, Language, Tool, c};

pub const LANGUAGE: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    copy: "main.cpp",
    tool: Tool { names: &["g++", "clang++"], ..c::LANGUAGE.tool },
    recipes: recipes::recipes,
    reword: reword::reword,
    grammar: Some(&GRAMMAR),
    step_grammar: Some(&STEP_GRAMMAR),
    probe: Some(probe::PROBE),
    ..c::LANGUAGE
};

static GRAMMAR: Grammar = Grammar::new(|| tree_sitter_cpp::LANGUAGE.into(), &[c::QUERIES, include_str!("queries.scm")]);
static STEP_GRAMMAR: Grammar =
    Grammar::new(|| tree_sitter_cpp::LANGUAGE.into(), &[c::STEP_QUERIES, include_str!("steps.scm")]);

#[cfg(test)]
mod tests {
    use super::LANGUAGE;
    use crate::language::Source;

    #[test]
    fn files_that_are_read_are_told_from_those_that_are_written() {
        let text = r#"int main() {
            freopen("a", "r", stdin); freopen("b", "w", stdout); freopen("c", "w", stderr);
            fopen("d", "r"); fopen("e", "w"); fopen_s(&file, "f", "a");
            ifstream in("g"); ofstream out("h");
            fin.open("about/i"); fout.open("j"); file.open("output");
        }"#;
        let source = Source::new(&LANGUAGE, "a.cpp", text);
        let syntax = source.syntax();
        let found = |name| syntax.spans(name).map(|span| syntax.text(span).replace('"', "")).collect::<Vec<_>>();
        assert_eq!(found("input-path"), ["a", "d", "g", "about/i"]);
        assert_eq!(found("output-path"), ["b", "e", "f", "h", "j", "output"]);
    }
}
