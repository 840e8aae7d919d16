//! `gridwise man`.

use clap::CommandFactory;
use clap_mangen::Man;

use super::Cli;
use super::groups::{self, GROUPS};
use super::outcome::Outcome;
use crate::export::Destination;

/// Print the man page
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridwise man | man -l -
  gridwise man > ~/.local/share/man/man1/gridwise.1")]
pub struct ManPage {}

/// The exit statuses, environment variables and files, of which clap knows nothing.
const CLOSING_SECTIONS: &str = include_str!("manual-sections.roff");

/// One page with every command in it, since `cargo install` could not put many in place.
pub fn man() -> anyhow::Result<Outcome> {
    let mut program = Cli::command().disable_help_subcommand(true);
    let commands = Vec::from_iter(groups::commands(&program).map(|(_, command)| command.clone()));
    program.build();
    let mut page = Vec::new();
    let man = Man::new(program.clone());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_description_section(&mut page)?;
    page.extend(list_of_commands(&program).bytes());
    man.render_options_section(&mut page)?;
    page.extend(examples(&program).bytes());
    for command in commands {
        let name = format!("gridwise {}", command.get_name());
        page.extend(format!(".SH \"{}\"\n", name.to_uppercase()).bytes());
        let man = Man::new(command.clone().bin_name(name).disable_help_flag(true));
        let mut sections = Vec::new();
        man.render_synopsis_section(&mut sections)?;
        man.render_description_section(&mut sections)?;
        man.render_options_section(&mut sections)?;
        page.extend(String::from_utf8(sections)?.replace("\n.SH ", "\n.SS ").bytes());
        page.extend(examples(&command).bytes());
    }
    page.extend(CLOSING_SECTIONS.bytes());
    Destination::Stdout.write(&page).map(|()| Outcome::Success)
}

fn list_of_commands(program: &clap::Command) -> String {
    let mut section = ".SH COMMANDS\n".to_owned();
    for (name, command) in groups::commands(program) {
        if let Some((heading, _)) = GROUPS.iter().find(|(_, names)| names[0] == name) {
            section += &format!(".SS {heading}\n");
        }
        let summary = command.get_about().map(ToString::to_string).unwrap_or_default();
        section += &format!(".TP 13\n.B {name}\n{}\n", escaped(&summary));
    }
    section
}

fn examples(command: &clap::Command) -> String {
    let text = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    format!(".PP\n.nf\n{}\n.fi\n", escaped(&text))
}

fn escaped(text: &str) -> String {
    text.replace('\\', "\\e").replace('-', "\\-")
}
