//! How fast puzzles are made: against peers, as waits for one puzzle, and in memory.
//!
//! Every figure is of the whole program, run as a process.

#[path = "../support/percentile.rs"]
mod percentile;
#[path = "../support/process.rs"]
mod process;
mod variants;

use std::collections::HashSet;
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use gridwise::logic::{Level, Technique, Tutor};
use percentile::percentile;

/// Times `gridwise generate`
#[derive(Parser)]
struct Args {
    /// Run only the rows whose name contains one of these, such as "speed", "clues" or "x-wing"
    rows: Vec<String>,
    /// A command that, given a number as its last argument, prints that many minimal puzzles
    #[arg(long, value_name = "COMMAND")]
    minimal_peer: Option<String>,
    /// The same for hard puzzles
    #[arg(long, value_name = "COMMAND", default_value = "qqwing --difficulty expert --generate")]
    level_peer: String,
    /// Solo, from Simon Tatham's puzzles, as the peer for variants. Debian calls it sgt-solo
    #[arg(long, value_name = "COMMAND")]
    solo: Option<String>,
    /// Seeds for each wait
    #[arg(long, default_value_t = 11)]
    seeds: u64,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

const ROUNDS: usize = 3;
/// Once a row has taken this long and has timed three seeds, it times no more.
const ROW_TIME: Duration = Duration::from_secs(10);

fn main() -> Result<()> {
    let args = Args::parse();
    let wanted =
        |name: &str| args.rows.is_empty() || args.rows.iter().any(|row| name.contains(row));

    if wanted("speed --minimal") {
        print_speeds(&[("--minimal".into(), 5000)], args.minimal_peer.as_deref(), 5000)?;
    }
    let levels = Level::ALL.map(|level| (format!("--level {level}"), 300));
    let levels = levels.into_iter().filter(|(options, _)| wanted(&format!("speed {options}")));
    print_speeds(&levels.collect::<Vec<_>>(), Some(&args.level_peer), 40)?;

    for row in variants::SPEEDS.iter().filter(|row| wanted(&format!("speed {}", row.options))) {
        row.print(args.solo.as_deref())?;
    }

    let waits = wait_options().chain(variants::wait_options());
    for options in waits.filter(|options| wanted(&format!("wait {options}"))) {
        print_wait(&options, args.seeds)?;
    }
    if wanted("memory") && cfg!(target_os = "linux") {
        print_memory()?;
    }
    Ok(())
}

/// The options for which the wait for one puzzle is timed.
fn wait_options() -> impl Iterator<Item = String> {
    let levels = Level::ALL.map(|level| format!("--level {level}"));
    // These are what a new game asks for.
    let games = [("medium", 3), ("hard", 3), ("expert", 3), ("extreme", 6)]
        .map(|(level, count)| format!("--level {level} --hard-steps {count} --ladder 2"));
    let symmetric = [22, 23, 24, 25, 26, 30, 40, 60, 80].map(|clues| format!("--clues {clues}"));
    let asymmetric = [20, 21, 22].map(|clues| format!("--clues {clues} --symmetry none"));
    let others = ["--clues 25 --solvable-by singles", "--rating 8.5..", "--rating 9.0.."];
    let techniques = Tutor::LADDER
        .iter()
        .filter(|&&technique| technique != Technique::NestedChain)
        .map(|technique| format!("--technique {technique}"));
    levels
        .into_iter()
        .chain(games)
        .chain(symmetric)
        .chain(asymmetric)
        .chain(others.map(String::from))
        .chain(techniques)
}

fn generate(options: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridwise"));
    command.arg("generate").args(options.split(' '));
    command
}

/// Prints the puzzles made in a CPU second, on one thread, and the ratio to the peer's.
fn print_speeds(rows: &[(String, u32)], peer: Option<&str>, peer_count: u32) -> Result<()> {
    let (mut ours, mut theirs) = (vec![Duration::ZERO; rows.len()], Duration::ZERO);
    // The mean is used and not the best, since each run of a peer makes different puzzles.
    for seed in (0..ROUNDS).filter(|_| !rows.is_empty()) {
        if let Some(peer) = peer {
            theirs += cpu_time(process::command(peer).arg(peer_count.to_string()))? / peer_count;
        }
        for ((options, count), total) in rows.iter().zip(&mut ours) {
            let options = format!("{options} --seed {seed} --count {count} --threads 1");
            *total += cpu_time(&mut generate(&options))? / *count;
        }
    }
    let rate = |total: Duration| ROUNDS as f64 / total.as_secs_f64();
    for ((options, _), ours) in rows.iter().zip(ours) {
        print!("speed {options:<36} {:>8.0}/s", rate(ours));
        match peer {
            Some(_) => println!(
                ", {:.1} times the peer's {:.0}/s",
                rate(ours) / rate(theirs),
                rate(theirs)
            ),
            None => println!(" (no peer given)"),
        }
    }
    Ok(())
}

fn cpu_time(command: &mut Command) -> Result<Duration> {
    let cost = process::measure(command.stdout(Stdio::null()))?;
    ensure!(cost.status.success(), "{command:?} failed");
    Ok(cost.cpu)
}

/// Prints how long one puzzle takes, start-up included. A timeout counts as its 30 seconds.
fn print_wait(options: &str, seeds: u64) -> Result<()> {
    let (mut times, mut timeouts) = (Vec::new(), 0);
    for seed in 1..=seeds {
        let mut command = generate(&format!("{options} --seed {seed}"));
        let cost = process::measure(command.stdout(Stdio::null()).stderr(Stdio::null()))?;
        ensure!(matches!(cost.status.code(), Some(0 | 1)), "{command:?} failed");
        timeouts += usize::from(!cost.status.success());
        times.push(cost.wall);
        if times.len() >= 3 && times.iter().sum::<Duration>() > ROW_TIME {
            break;
        }
    }
    let [median, worst] = [50, 100].map(|percent| percentile(&times, percent).as_secs_f64() * 1e3);
    let runs = times.len();
    println!(
        "wait  {options:<36} {median:>8.1} ms median, {worst:.0} worst of {runs}, {timeouts} timed out"
    );
    Ok(())
}

/// Prints the peak memory as a million puzzles go by, and checks that none comes twice.
fn print_memory() -> Result<()> {
    let mut child =
        generate("--level easy --seed 1 --count 2000000").stdout(Stdio::piped()).spawn()?;
    let mut lines = BufReader::new(child.stdout.take().context("no pipe")?).lines();
    let mut seen = HashSet::new();
    for milestone in [10_000, 100_000, 1_000_000] {
        while seen.len() < milestone {
            ensure!(seen.insert(lines.next().context("too few puzzles")??), "a puzzle came twice");
        }
        let status = fs::read_to_string(format!("/proc/{}/status", child.id()))?;
        let peak =
            status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("no VmHWM")?;
        println!("memory after {milestone:>7} easy puzzles, all different: {}", peak.trim());
    }
    drop(lines);
    ensure!(child.wait()?.success(), "a closed pipe was not a quiet exit");
    Ok(())
}
