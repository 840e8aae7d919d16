//! The groups in which `--help` and the man page list the commands.

use clap::Command;

/// Each group's heading and its commands. The common ones come first.
pub const GROUPS: &[(&str, &[&str])] = &[
    ("Common commands", &["play", "generate", "solve", "hint", "rate"]),
    ("Learning and records", &["practice", "techniques", "games", "stats"]),
    ("Printing and converting", &["book", "export"]),
    ("Examining puzzles", &["analyze", "check", "count", "enumerate", "select", "transform"]),
    ("Setting up", &["config", "completions", "man"]),
];

/// The program's commands, in the order of their groups.
pub fn commands(program: &Command) -> impl Iterator<Item = (&'static str, &Command)> {
    let names = GROUPS.iter().flat_map(|(_, names)| *names);
    names.map(|&name| (name, program.find_subcommand(name).expect("a group lists only commands")))
}

/// Gives the program a help that lists its commands in groups. Clap has no groups of commands, so it
/// lays out one list for the terminal's width, and the headings are put into that.
pub fn with_grouped_help(program: Command) -> Command {
    let summaries = commands(&program).map(|(name, command)| {
        Command::new(name).about(command.get_about().cloned().unwrap_or_default())
    });
    let list = Command::new("gridwise").subcommands(summaries).disable_help_subcommand(true);
    let mut list = list.help_template("{subcommands}").render_help().ansi().to_string();

    let (header, literal) = (program.get_styles().get_header(), program.get_styles().get_literal());
    for (heading, names) in GROUPS {
        let first = format!("  {literal}{}{literal:#}", names[0]);
        list = list.replacen(&first, &format!("\n{header}{heading}:{header:#}\n{first}"), 1);
    }
    let template = format!(
        "{{about-with-newline}}\n{{usage-heading}} {{usage}}\n{list}\n\
         {header}Options:{header:#}\n{{options}}{{after-help}}"
    );
    program.help_template(template)
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;
    use crate::cli::Cli;

    #[test]
    fn every_command_is_in_one_group() {
        let program = Cli::command();
        let mut all = Vec::from_iter(program.get_subcommands().map(Command::get_name));
        let mut grouped = Vec::from_iter(commands(&program).map(|(name, _)| name));
        all.sort_unstable();
        grouped.sort_unstable();
        assert_eq!(grouped, all);
    }
}
