//! A source as its statements and functions, which are alike in every language.
//!
//! Each language's `steps.scm` captures:
//!
//! | Capture | What |
//! |---|---|
//! | `@statement`, `@bare` | A statement in a block, and one that is a body without braces |
//! | `@loop`, `@last-loop` | A loop, and one that ends a function and can itself end |
//! | `@function`, `@defined` | A function, and its name |
//! | `@declaration` | A constant, field or global that is no statement |
//! | `@opaque` | Code in which a probe would not compile |
//! | `@name`, `@assigned` | Any identifier, and one that is given a value |
//! | `@print`, `@push`, `@return` | Printing, adding to a queue, and returning a value |
//!
//! `probe` has the captures for variables.

use std::collections::BTreeSet;

use super::syntax::{Span, Syntax};

/// A statement's index. Its probe stands just before it.
pub type Site = usize;

pub type Names = BTreeSet<String>;

pub struct Outline {
    /// In the order of the source, so a loop is followed by the first statement of its body.
    pub statements: Vec<Statement>,
    /// The outer before the inner.
    pub functions: Vec<Function>,
    declarations: Vec<Code>,
}

/// A stretch of source, and what it mentions.
pub struct Code {
    pub span: Span,
    pub names: Names,
    pub assigned: Names,
    /// For a statement that pushes, this is the queue.
    pub first_name: Option<String>,
}

pub struct Statement {
    /// Its names are its own, not those of the statements in it.
    pub code: Code,
    /// As far as the first statement in it.
    pub heading: Span,
    pub kind: Kind,
    /// The statement that it is in, within its function.
    pub parent: Option<Site>,
    /// Of [`Outline::functions`].
    pub function: Option<usize>,
    pub is_bare: bool,
    pub prints: bool,
    pub pushes: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Plain,
    Loop,
    Return,
    /// No statement, but the place after a function's last loop, where its variables can still be seen.
    AfterLoop(Site),
}

pub struct Function {
    pub code: Code,
    pub name: Option<String>,
}

impl Function {
    pub fn is_recursive(&self) -> bool {
        self.name.as_ref().is_some_and(|name| self.code.names.contains(name) && !self.code.assigned.contains(name))
    }
}

impl Code {
    fn new(syntax: &Syntax, span: &Span, is_own: impl Fn(&Span) -> bool) -> Self {
        let names = |capture| {
            syntax
                .spans_in(span, capture)
                .filter(|name| is_own(name))
                .map(|name| syntax.text(name).to_owned())
                .collect()
        };
        let first_name = syntax.spans_in(span, "name").next().map(|name| syntax.text(name).to_owned());
        Self { span: span.clone(), names: names("name"), assigned: names("assigned"), first_name }
    }
}

impl Outline {
    pub fn new(syntax: &Syntax) -> Self {
        let functions = functions(syntax);
        let declarations = syntax.spans("declaration").map(|span| Code::new(syntax, span, |_| true)).collect();
        Self { statements: statements(syntax, &functions), functions, declarations }
    }

    /// Every statement within a span.
    pub fn sites_in<'a>(&'a self, span: &'a Span) -> impl Iterator<Item = Site> + 'a {
        let first = self.statements.partition_point(|statement| statement.code.span.bytes.start < span.bytes.start);
        (first..self.statements.len()).take_while(|&site| span.contains(&self.statements[site].code.span))
    }

    /// The first statement of a loop's body.
    pub fn body_of(&self, site: Site) -> Option<Site> {
        self.sites_in(&self.statements[site].code.span).find(|&inner| self.statements[inner].parent == Some(site))
    }

    pub fn loops(&self) -> impl Iterator<Item = Site> {
        (0..self.statements.len()).filter(|&site| self.statements[site].kind == Kind::Loop)
    }

    /// Declarations, and statements outside every function that set names from literals alone.
    pub fn constants(&self) -> impl Iterator<Item = &Code> {
        let at_the_top = self.statements.iter().filter(|it| it.function.is_none() && it.parent.is_none());
        let literal = at_the_top.filter(|it| it.heading == it.code.span && it.code.names.is_subset(&it.code.assigned));
        literal.map(|statement| &statement.code).chain(&self.declarations)
    }

    pub fn calls_a_function(&self, site: Site) -> bool {
        self.functions
            .iter()
            .filter_map(|it| it.name.as_ref())
            .any(|name| self.statements[site].code.names.contains(name))
    }

    /// Whether one statement sets a variable that another mentions, or returns from a function that it calls.
    pub fn gives_a_value_to(&self, giver: Site, user: Site) -> bool {
        let (giver, user) = (&self.statements[giver], &self.statements[user]);
        let function = giver.function.and_then(|function| self.functions[function].name.as_ref());
        let is_shared = |name: &String| giver.function == user.function || self.is_global(name);
        (giver.kind == Kind::Return && function.is_some_and(|name| user.code.names.contains(name)))
            || giver.code.assigned.intersection(&user.code.names).any(is_shared)
    }

    /// Whether a name is given a value outside every function, or in one that has functions within it.
    fn is_global(&self, name: &str) -> bool {
        let has_functions = |function: usize| {
            let next = self.functions.get(function + 1);
            next.is_some_and(|next| next.name.is_some() && self.functions[function].code.span.contains(&next.code.span))
        };
        let at_the_top = self.statements.iter().filter(|statement| statement.function.is_none_or(has_functions));
        at_the_top.map(|statement| &statement.code).chain(&self.declarations).any(|code| code.assigned.contains(name))
    }

    /// A span for each run of statements. One that begins a function takes in the function's first line.
    pub fn spans_of(&self, sites: &BTreeSet<Site>) -> Vec<Span> {
        let sites = Vec::from_iter(sites.iter().copied());
        let follows = |site: &Site, next: &Site| {
            site + 1 == *next && self.statements[*site].function == self.statements[*next].function
        };
        let span = |run: &[Site]| {
            let (first, last) = (&self.statements[run[0]], &self.statements[run[run.len() - 1]]);
            let function = first.function.map(|function| &self.functions[function].code.span);
            let begins = |function: &&Span| self.sites_in(function).next() == Some(run[0]);
            function.filter(begins).unwrap_or(&first.heading).through(&last.heading)
        };
        sites.chunk_by(follows).map(span).collect()
    }
}

fn functions(syntax: &Syntax) -> Vec<Function> {
    let spans: Vec<&Span> = syntax.spans("function").collect();
    let define = |(index, &span): (usize, &&Span)| {
        let is_own = |name: &&Span| spans.get(index + 1).is_none_or(|inner| name.bytes.start < inner.bytes.start);
        let name = syntax.spans_in(span, "defined").next().filter(is_own);
        Function {
            code: Code::new(syntax, span, |other| Some(other) != name),
            name: name.map(|name| syntax.text(name).to_owned()),
        }
    };
    spans.iter().enumerate().map(define).collect()
}

fn statements(syntax: &Syntax, functions: &[Function]) -> Vec<Statement> {
    let is = |span: &Span, capture| syntax.spans_in(span, capture).next() == Some(span);
    let is_open = |span: &&Span| !syntax.spans("opaque").any(|opaque| opaque.contains(span));
    let mut spans: Vec<&Span> = syntax.spans("statement").chain(syntax.spans("bare")).filter(is_open).collect();
    spans.sort_by_key(|span| span.bytes.start);

    let mut statements: Vec<Statement> = Vec::new();
    // The statements around the current one, in any function.
    let mut open: Vec<Site> = Vec::new();
    for (index, &span) in spans.iter().enumerate() {
        close(&mut statements, &mut open, Some(span), syntax);
        let function = functions.iter().rposition(|it| it.code.span.contains(span) && it.code.span != *span);
        let parent = open.last().copied().filter(|&outer| statements[outer].function == function);
        let inner: Vec<_> = spans[index + 1..].iter().take_while(|inner| span.contains(inner)).collect();
        let is_own = |part: &Span| !inner.iter().any(|inner| inner.contains(part));
        let has = |capture| syntax.spans_in(span, capture).any(is_own);
        let kind = [("loop", Kind::Loop), ("return", Kind::Return)].into_iter().find(|(capture, _)| is(span, capture));
        open.push(statements.len());
        statements.push(Statement {
            code: Code::new(syntax, span, is_own),
            heading: inner.first().map_or(span.clone(), |first| syntax.trimmed(span.bytes.start..first.bytes.start)),
            kind: kind.map_or(Kind::Plain, |(_, kind)| kind),
            parent,
            function,
            is_bare: is(span, "bare"),
            prints: has("print"),
            pushes: has("push"),
        });
    }
    close(&mut statements, &mut open, None, syntax);
    statements
}

/// Ends the open statements that do not hold `next`, and adds the place after each that is a function's last loop.
fn close(statements: &mut Vec<Statement>, open: &mut Vec<Site>, next: Option<&Span>, syntax: &Syntax) {
    while let Some(site) = open.pop_if(|site| !next.is_some_and(|next| statements[*site].code.span.contains(next))) {
        let Statement { code: Code { span, .. }, parent, function, .. } = &statements[site];
        if syntax.spans_in(span, "last-loop").next() == Some(span) {
            let end =
                Span { bytes: span.bytes.end..span.bytes.end, first_line: span.last_line, last_line: span.last_line };
            statements.push(Statement {
                heading: end.clone(),
                code: Code { span: end, names: Names::new(), assigned: Names::new(), first_name: None },
                kind: Kind::AfterLoop(site),
                parent: *parent,
                function: *function,
                is_bare: false,
                prints: false,
                pushes: false,
            });
        }
    }
}
