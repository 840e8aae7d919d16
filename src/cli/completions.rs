//! `gridwise completions`.

use std::any::TypeId;

use crate::game::Topic;
use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, CommandFactory};
use clap_complete::Shell;
use gridwise::general::generate::Variety;
use gridwise::logic::Technique;

use super::Cli;
use super::outcome::Outcome;
use crate::config::Paper;
use crate::export::Destination;

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridwise completions bash > ~/.local/share/bash-completion/completions/gridwise
  gridwise completions fish > ~/.config/fish/completions/gridwise.fish")]
pub struct Args {
    shell: Shell,
}

pub fn run(args: &Args) -> anyhow::Result<Outcome> {
    let mut program = Cli::command()
        .mut_subcommands(|command| command.mut_args(list_techniques).mut_args(list_varieties));
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut program, "gridwise", &mut script);
    if args.shell == Shell::Fish {
        script.extend(fish_positionals(&program).bytes());
    }
    Destination::Stdout.write(&script).map(|()| Outcome::Success)
}

/// The parser of technique names accepts many spellings, so it has no list of values for the script
/// to offer. This gives the list to any argument that takes a technique.
fn list_techniques(arg: Arg) -> Arg {
    let takes = arg.get_value_parser().type_id();
    let mut names = Vec::from_iter(Technique::with_variants().map(Technique::name));
    if takes == TypeId::of::<Topic>() {
        names.extend(Variety::all_variants());
    } else if takes != TypeId::of::<Technique>() {
        return arg;
    }
    arg.value_parser(PossibleValuesParser::new(names))
}

/// Sizes, variants and papers are checked where their faults can be explained. This lists them.
fn list_varieties(arg: Arg) -> Arg {
    match arg.get_long() {
        Some("size") => arg.value_parser(["4", "6", "8", "9", "12", "16"]),
        Some("paper") => arg.value_parser(Paper::NAMED.map(|(name, _)| name)),
        Some("variant") if arg.get_value_parser().type_id() == TypeId::of::<String>() => {
            arg.value_parser(Variety::all_variants())
        }
        _ => arg,
    }
}

/// The script that clap writes for fish completes the values of flags only. These lines add those
/// of positional arguments, as in `gridwise practice x-wing`.
fn fish_positionals(program: &Command) -> String {
    let mut lines = String::new();
    for command in program.get_subcommands() {
        let values: Vec<_> = command.get_positionals().flat_map(Arg::get_possible_values).collect();
        let names: Vec<_> = values.iter().map(|value| value.get_name()).collect();
        if !names.is_empty() {
            lines += &format!(
                "complete -c gridwise -n \"__fish_gridwise_using_subcommand {}\" -f -a \"{}\"\n",
                command.get_name(),
                names.join(" "),
            );
        }
    }
    lines
}
