//! Parsing the arguments, with help and errors in the user's language.

use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};
use clap::{CommandFactory, FromArgMatches};

use super::args::{Arguments, Command};
use super::failure::Failure;
use super::words::{self, help};
use crate::render::terminal::BOLD;
use crate::text::Locale;

/// `--lang`, or else the system's locale. Help is worded as it is built, so this cannot wait for it.
pub fn language(arguments: &[OsString]) -> Locale {
    let own: Vec<_> =
        arguments.iter().map(|argument| argument.to_string_lossy()).take_while(|argument| argument != "--").collect();
    let chosen = own
        .windows(2)
        .find_map(|pair| if pair[0] == "--lang" { Some(&*pair[1]) } else { pair[1].strip_prefix("--lang=") });
    let locale = chosen.map(str::to_owned).or_else(sys_locale::get_locale).unwrap_or_default();
    if locale.split('-').next() == Some("ko") { Locale::Korean } else { Locale::English }
}

/// Every command, worded for help.
pub fn command() -> clap::Command {
    let mut command = Arguments::command();
    command.build();
    translate(command).mut_subcommands(translate)
}

/// Replaces the words that `clap` would add in English.
fn translate(command: clap::Command) -> clap::Command {
    let first =
        if command.has_subcommands() { (help::COMMANDS, "subcommands") } else { (help::ARGUMENTS, "positionals") };
    let lists =
        [first, (help::OPTIONS, "options")].map(|(heading, list)| format!("{BOLD}{heading}:{BOLD:#}\n{{{list}}}"));
    let template =
        format!("{{about}}\n\n{BOLD}{}:{BOLD:#} {{usage}}\n\n{}{{after-help}}", help::USAGE, lists.join("\n\n"));
    command.help_template(template).mut_args(|argument| {
        let takes_value = argument.get_action().takes_values();
        argument.hide_default_value(takes_value).hide_possible_values(takes_value)
    })
}

/// `None` if the arguments asked for help or the version, which has been printed.
pub fn parse(arguments: Vec<OsString>) -> Result<Option<Command>, Failure> {
    let parse = |command: clap::Command| Arguments::from_arg_matches(&command.try_get_matches_from(&arguments)?);
    // Arguments that are right need no wording.
    match parse(Arguments::command()).or_else(|_| parse(command())) {
        Ok(arguments) => Ok(Some(arguments.command)),
        Err(error) if !error.use_stderr() => Ok(error.print().map(|()| None)?),
        Err(error) if error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            error.print()?;
            Err(Failure::Reported)
        }
        Err(error) => Err(Failure::Message(explain(&error))),
    }
}

fn explain(error: &clap::Error) -> String {
    let context = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let argument =
        context(ContextKind::InvalidArg).or_else(|| context(ContextKind::InvalidSubcommand)).unwrap_or_default();
    let mut lines = vec![match (error.kind(), context(ContextKind::InvalidValue)) {
        (ErrorKind::InvalidSubcommand, _) => words::unknown_command(argument),
        (ErrorKind::MissingSubcommand, _) => words::missing_argument("<COMMAND>"),
        (ErrorKind::UnknownArgument, _) => words::unknown_argument(argument),
        (ErrorKind::MissingRequiredArgument, _) => words::missing_argument(argument),
        (ErrorKind::ArgumentConflict, _) => match context(ContextKind::PriorArg).filter(|prior| *prior != argument) {
            Some(prior) => words::conflict(argument, prior),
            None => words::repeated(argument),
        },
        (ErrorKind::InvalidUtf8, _) => words::NOT_UNICODE.to_string(),
        (_, Some(value)) => words::bad_value(value, argument),
        (_, None) => words::missing_value(argument),
    }];
    lines.extend(std::error::Error::source(error).map(ToString::to_string));
    lines.extend(context(ContextKind::ValidValue).map(words::choices));
    let suggestions = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    lines.extend(suggestions.into_iter().find_map(context).map(words::did_you_mean));
    lines.push(words::SEE_HELP.to_string());
    lines.join("\n")
}
