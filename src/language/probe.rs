//! Puts a probe before every statement of a source. `steps::trace` has what probes are told, and what they report.
//!
//! Where a language cannot list its variables as it runs, its `steps.scm` captures:
//!
//! | Capture | What |
//! |---|---|
//! | `@scope`, `@open-scope` | Where a variable is known from its declaration on, and where it is known throughout |
//! | `@variable` | The name in any declaration |
//! | Each of [`Probe::shapes`] | One of those that may be a grid |
//! | `@field`, `@member` | A field's name in its declaration, and a use such as `game.board`, where a probe cannot list fields |
//! | `@instance`, `@static` | A field that only an object has, and a method that has no object |
//! | `@unset` | A name that must be given `null` before it can be shown |

use std::collections::BTreeMap;

use super::Source;
use super::outline::{Kind, Outline, Site, Statement};
use super::source::Edit;
use super::syntax::{Span, Syntax};

/// How a language's probes are written.
pub struct Probe {
    /// Moves the spaces that the grammar misreads, and no other byte.
    pub tidy: fn(&str) -> String,
    /// Adds what the probes call to a source that has them.
    pub support: fn(&Source) -> String,
    /// The probe of a site, with the statements that show its variables.
    pub call: fn(Site, &str) -> String,
    pub shapes: &'static [Shape],
    pub blocks: Blocks,
}

/// A capture of variables, and the statement that shows one, given its label and its name.
pub type Shape = (&'static str, fn(&str, &str) -> String);

#[derive(PartialEq)]
pub enum Blocks {
    Braced,
    Indented,
}

struct Variable<'a> {
    name: &'a str,
    declared: &'a Span,
    /// `None` for the whole file.
    scope: Option<&'a Span>,
    is_known_throughout: bool,
    needs_object: bool,
    /// The statements that show it, or its fields.
    show: String,
}

impl Source {
    /// A copy with probes, and the outline that their sites index. `None` if there is nothing that could be probed.
    pub fn with_probes(&self) -> Option<(Self, Outline)> {
        let probe = self.language.probe.as_ref()?;
        let syntax = Syntax::parse_as(self.language.step_grammar, &self.text, &(probe.tidy)(&self.text));
        let (outline, variables) = (Outline::new(&syntax), variables(&syntax, probe));
        let mut edits: Vec<Edit> = syntax.spans("unset").map(|name| insert(name.bytes.end, " = null")).collect();
        for (site, statement) in outline.statements.iter().enumerate() {
            let call = (probe.call)(site, &shows(&syntax, &outline, &variables, statement));
            let bytes = &statement.code.span.bytes;
            if probe.blocks == Blocks::Indented {
                edits.push(insert(bytes.start, &self.on_its_line(&outline, statement, &call)));
            } else if statement.is_bare {
                edits.extend([insert(bytes.start, &format!("{{ {call} ")), insert(bytes.end, " }")]);
            } else {
                // A statement before this one may lack its semicolon.
                let after_loop = if matches!(statement.kind, Kind::AfterLoop(_)) { "\n" } else { "" };
                edits.push(insert(bytes.start, &format!("{after_loop}{call} ")));
            }
        }
        let probed = self.edited(edits);
        (!outline.statements.is_empty()).then(|| (Self { text: (probe.support)(&probed), ..probed }, outline))
    }

    /// A probe gets a line of its own, unless its statement shares one.
    fn on_its_line(&self, outline: &Outline, statement: &Statement, call: &str) -> String {
        let before = |statement: &Statement| {
            self.text[..statement.code.span.bytes.start].rsplit('\n').next().unwrap_or_default()
        };
        match statement.kind {
            Kind::AfterLoop(site) => format!("\n{}{call}", before(&outline.statements[site])),
            _ if before(statement).trim().is_empty() => format!("{call}\n{}", before(statement)),
            _ => format!("{call}; "),
        }
    }
}

fn insert(at: usize, text: &str) -> Edit {
    (at..at, text.to_owned())
}

fn variables<'a>(syntax: &'a Syntax, probe: &Probe) -> Vec<Variable<'a>> {
    let shape_of =
        |declared| probe.shapes.iter().find(|(capture, _)| syntax.spans_in(declared, capture).next().is_some());
    let describe = |(index, declared): (usize, &'a Span)| {
        let innermost = |capture| syntax.spans(capture).rfind(|scope| scope.contains(declared));
        let (ordered, open) = (innermost("scope"), innermost("open-scope"));
        let is_known_throughout = open.is_some_and(|open| ordered.is_none_or(|ordered| ordered.contains(open)));
        let (name, scope) = (syntax.text(declared), if is_known_throughout { open } else { ordered });

        let members = syntax.spans("member").filter(|member| scope.is_none_or(|scope| scope.contains(member)));
        let fields = members.filter_map(|member| {
            let field = syntax.text(member).strip_prefix(name)?;
            let field = field.strip_prefix('.').or_else(|| field.strip_prefix("->"))?;
            let declared = syntax.spans("field").find(|declared| syntax.text(declared) == field)?;
            Some((syntax.text(member), shape_of(declared)?))
        });
        let shown: BTreeMap<&str, &Shape> =
            shape_of(declared).map(|shape| (name, shape)).into_iter().chain(fields).collect();
        let show = shown.into_iter().map(|(name, (_, show))| show(&format!("\"{name}:{index}\""), name)).collect();
        let needs_object = syntax.spans_in(declared, "instance").next().is_some();
        Variable { name, declared, scope, is_known_throughout, needs_object, show }
    };
    syntax.spans("variable").enumerate().map(describe).collect()
}

/// The statements that show every grid that is known at a statement.
fn shows(syntax: &Syntax, outline: &Outline, variables: &[Variable], statement: &Statement) -> String {
    let here = &statement.code.span;
    let has_object_of = |class: &Span| {
        let method = statement.function.map(|function| &outline.functions[function].code.span);
        let innermost = syntax.spans("open-scope").rfind(|scope| scope.contains(here));
        innermost == Some(class) && !syntax.spans("static").any(|it| Some(it) == method)
    };
    // What a loop declares is not known after it, though that place is at the end of the loop's span.
    let reaches = |scope: &Span| scope.bytes.start <= here.bytes.start && here.bytes.start < scope.bytes.end;
    let mut known: Vec<&Variable> = variables.iter().filter(|it| it.scope.is_none_or(reaches)).collect();
    known.retain(|it| it.is_known_throughout || it.declared.bytes.end <= here.bytes.start);
    known.sort_by_key(|it| it.scope.map(|scope| scope.bytes.start));
    let innermost: BTreeMap<&str, &Variable> = known.into_iter().map(|it| (it.name, it)).collect();
    let reachable = innermost.into_values().filter(|it| !it.needs_object || it.scope.is_some_and(has_object_of));
    reachable.map(|it| &*it.show).collect()
}
