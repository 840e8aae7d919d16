//! Times gridwise against other solvers or raters, as whole processes on the same shuffled puzzles.
//!
//! ```text
//! cargo bench --bench compare -- top1465.txt --puzzles 50000 --peer path/to/tdoku
//! ```

mod answers;
mod measure;
#[path = "../support/process.rs"]
mod process;
mod puzzles;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use clap::{CommandFactory, Parser};

use answers::Task;
use measure::{Input, Usage};
use puzzles::PuzzleFile;

/// Time gridwise against other programs, and check that their answers agree
#[derive(Parser)]
#[command(bin_name = "cargo bench --bench compare --")]
struct Args {
    /// Files of puzzles, in any format that gridwise reads
    sets: Vec<PathBuf>,
    /// A command that takes a file of 81-character lines as its last argument, and prints a line
    /// for each: the solution, `multiple` or `none`; for --task rate, PUZZLE RATING; or for --task
    /// canonical, the form with . for a blank
    #[arg(long = "peer", value_name = "COMMAND")]
    peers: Vec<String>,
    #[arg(long, value_enum, default_value = "solve")]
    task: Task,
    /// Cut or repeat each set to this size, shuffling every copy anew
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    puzzles: Option<u32>,
    /// Run the programs in turn this many times, and keep the best time of each
    #[arg(long, default_value = "5", value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// Also pipe the set through gridwise once and ten times over, for time and memory
    #[arg(long)]
    pipe: bool,
    /// Picks the shuffles
    #[arg(long, default_value = "0")]
    seed: u64,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

/// A command in the comparison, and its best run so far.
struct Program {
    name: String,
    command: Command,
    output: PathBuf,
    best: Usage,
}

fn main() -> Result<()> {
    if let Some(report) = env::var_os(measure::REPORT_PATH_VARIABLE) {
        return measure::run_as_wrapper(Path::new(&report));
    }
    let args = Args::parse();
    if args.sets.is_empty() {
        return Ok(Args::command().print_help()?);
    }
    for path in &args.sets {
        compare(&args, path).with_context(|| path.display().to_string())?;
    }
    Ok(())
}

fn compare(args: &Args, path: &Path) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let set = PuzzleFile::shuffle(path, args.puzzles, args.seed, folder.path())?;
    let mut programs = programs(args, folder.path());
    let mut speed_ups = Vec::new();
    for _ in 0..args.rounds {
        let mut wall_times = Vec::new();
        for program in &mut programs {
            let usage =
                measure::run(&program.command, Input::File(&set.path), Some(&program.output))?;
            program.best = program.best.best(usage);
            wall_times.push(usage.wall);
        }
        speed_ups.push(wall_times[0].div_duration_f64(wall_times[1]));
    }

    println!("{}: {} puzzles, best of {}", path.display(), set.len, args.rounds);
    let all_agree = print_table(args.task, &set, &programs)?;
    let (one, two) = (&programs[0], &programs[1]);
    // On a shared machine, one core is free more often than two are. So the ratio of the best times
    // understates the speed-up, and the median ratio within a round is printed as well.
    speed_ups.sort_by(f64::total_cmp);
    println!(
        "  By the clock, two threads are {:.2} times as fast as one in the median round, \
         and {:.2} best against best.",
        speed_ups[speed_ups.len() / 2],
        one.best.wall.div_duration_f64(two.best.wall),
    );
    if args.pipe {
        print_pipe(&set, one, args.rounds)?;
        print_pipe(&set, two, args.rounds)?;
    }
    ensure!(all_agree || args.task == Task::Rate, "the answers differ");
    Ok(())
}

/// gridwise on one thread, gridwise on two, and the peers.
fn programs(args: &Args, folder: &Path) -> Vec<Program> {
    let ours = ["1", "2"].map(|threads| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridwise"));
        command.args(args.task.command()).args(["--threads", threads]);
        (format!("gridwise --threads {threads}"), command)
    });
    let peers = args.peers.iter().map(|line| (line.clone(), process::command(line)));
    let program = |(number, (name, command))| Program {
        name,
        command,
        output: folder.join(format!("{number}.out")),
        best: Usage::WORST,
    };
    ours.into_iter().chain(peers).enumerate().map(program).collect()
}

/// Returns whether every answer agrees with that of gridwise on one thread.
fn print_table(task: Task, set: &PuzzleFile, programs: &[Program]) -> Result<bool> {
    let ours = fs::read_to_string(&programs[0].output)?;
    ensure!(ours.lines().count() == set.len, "gridwise did not answer every puzzle");
    let mut all_agree = true;
    println!("  CPU µs a puzzle   puzzles a second   times ours   peak MB     agree   command");
    for Program { name, output, best, .. } in programs {
        let agreeing = task.agreeing(&ours, &fs::read_to_string(output)?);
        all_agree &= agreeing == set.len;
        println!(
            "  {:15.3} {:18.0} {:12.2} {:9.1} {:8.2}%   {name}",
            best.cpu.as_secs_f64() * 1e6 / set.len as f64,
            set.len as f64 / best.cpu.as_secs_f64(),
            best.cpu.div_duration_f64(programs[0].best.cpu),
            best.megabytes,
            // Rounding down keeps 100% for a perfect match.
            (agreeing * 10_000 / set.len) as f64 / 100.0,
        );
    }
    Ok(all_agree)
}

fn print_pipe(set: &PuzzleFile, program: &Program, rounds: u32) -> Result<()> {
    let text = fs::read(&set.path)?;
    let run = |times| measure::run(&program.command, Input::Pipe { text: &text, times }, None);
    let (mut once, mut tenfold) = (Usage::WORST, Usage::WORST);
    for _ in 0..rounds {
        (once, tenfold) = (once.best(run(1)?), tenfold.best(run(10)?));
    }
    println!(
        "  Through a pipe, {} takes {:.1} times as long for ten times the puzzles, \
         in {:.1} MB against {:.1}.",
        program.name,
        tenfold.wall.div_duration_f64(once.wall),
        tenfold.megabytes,
        once.megabytes,
    );
    Ok(())
}
