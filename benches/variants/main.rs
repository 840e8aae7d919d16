//! Times the solver for variants against another, puzzle by puzzle, and checks that they agree.
//!
//! ```text
//! cargo bench --bench variants -- killers.txt --peer 'node peer.mjs'
//! ```
//!
//! Each side times itself, so that starting a process and warming a JIT compiler are left out.

#[path = "../support/percentile.rs"]
mod percentile;
#[path = "../support/process.rs"]
#[expect(dead_code, reason = "the peer reports its own times")]
mod process;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use gridwise::Cancel;
use gridwise::formats::Reader;
use gridwise::general::search::{self, Verdict};
use gridwise::general::{Puzzle, Rules};

use percentile::percentile;

/// Time the solver for variants against another, and check that their answers agree
#[derive(Parser)]
#[command(bin_name = "cargo bench --bench variants --")]
struct Args {
    /// Files of puzzles, in any format that gridwise reads
    sets: Vec<PathBuf>,
    /// A command that takes a file of gridwise's lines as its last argument. For each it prints the
    /// solution, `multiple` or `none`, then the CPU microseconds and the guesses that it took
    #[arg(long, value_name = "COMMAND")]
    peer: Option<String>,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

/// A puzzle that takes less than this is solved three times, and its best time counts.
const QUICK: Duration = Duration::from_millis(50);

/// What one solver made of one puzzle.
struct Run {
    answer: String,
    cpu: Duration,
    guesses: u64,
}

fn main() -> Result<()> {
    let args = Args::parse();
    for path in &args.sets {
        compare(path, args.peer.as_deref()).with_context(|| path.display().to_string())?;
    }
    Ok(())
}

fn compare(path: &Path, peer: Option<&str>) -> Result<()> {
    let lines = read_lines(path)?;
    println!("{}: {} puzzles", path.display(), lines.len());
    let ours = lines.iter().map(|line| best_run(line)).collect::<Result<Vec<_>>>()?;
    let (our_total, our_median) = report("gridwise", &ours);
    let Some(peer) = peer else { return Ok(()) };

    let theirs = run_peer(peer, &lines)?;
    let (total, median) = report("peer", &theirs);
    println!(
        "  gridwise is {:.1} times as fast in all, and {:.1} times at the median.",
        total.div_duration_f64(our_total),
        median.div_duration_f64(our_median),
    );
    let differing = (0..lines.len()).filter(|&index| ours[index].answer != theirs[index].answer);
    let numbers = Vec::from_iter(differing.map(|index| index + 1));
    ensure!(numbers.is_empty(), "the answers to puzzles {numbers:?} differ");
    Ok(())
}

/// Each puzzle's line, without its title and drawings.
fn read_lines(path: &Path) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    for record in Reader::with_variants(File::open(path)?) {
        let puzzle = record?.puzzle();
        let rules = Rules::new(puzzle.shape(), puzzle.rules().list().to_vec())?;
        lines.push(Puzzle::new(rules, *puzzle.givens()).to_string());
    }
    Ok(lines)
}

fn best_run(line: &str) -> Result<Run> {
    let mut best = run(line)?;
    if best.cpu < QUICK {
        best.cpu = best.cpu.min(run(line)?.cpu).min(run(line)?.cpu);
    }
    Ok(best)
}

/// Starts from the text, so that the time includes all that is worked out from the rules.
fn run(line: &str) -> Result<Run> {
    let (start, before) = (Instant::now(), own_cpu());
    let puzzle: Puzzle = line.parse()?;
    let (verdict, guesses) = search::solve_as_variant(&puzzle.start(), &Cancel::new())?;
    let cpu = own_cpu().zip(before).map_or(start.elapsed(), |(after, before)| after - before);
    let answer = match verdict {
        Verdict::Unique(solution) => solution.to_string(),
        Verdict::Multiple => "multiple".to_owned(),
        Verdict::None | Verdict::Invalid => "none".to_owned(),
    };
    Ok(Run { answer, cpu, guesses })
}

fn run_peer(peer: &str, lines: &[String]) -> Result<Vec<Run>> {
    let file = tempfile::NamedTempFile::new()?;
    fs::write(&file, lines.join("\n") + "\n")?;
    let output = process::command(peer).arg(file.path()).stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "{peer}: {}", output.status);
    let mut runs = Vec::new();
    for line in String::from_utf8(output.stdout)?.lines() {
        let words = <[&str; 3]>::try_from(Vec::from_iter(line.split_whitespace()));
        let [answer, micros, guesses] = words.ok().with_context(|| format!("{peer}: {line:?}"))?;
        let cpu = Duration::from_micros(micros.parse()?);
        runs.push(Run { answer: answer.to_owned(), cpu, guesses: guesses.parse()? });
    }
    ensure!(runs.len() == lines.len(), "{peer} did not answer every puzzle");
    Ok(runs)
}

/// Prints a solver's figures, and gives its total and median times.
fn report(name: &str, runs: &[Run]) -> (Duration, Duration) {
    let times = Vec::from_iter(runs.iter().map(|run| run.cpu));
    let (total, median) = (times.iter().sum(), percentile(&times, 50));
    let guesses: u64 = runs.iter().map(|run| run.guesses).sum();
    println!("  {name:8} {total:9.2?} in all, {median:9.2?} at the median, {guesses} guesses");
    (total, median)
}

#[cfg(unix)]
fn own_cpu() -> Option<Duration> {
    process::cpu_of(nix::sys::resource::UsageWho::RUSAGE_SELF)
}

#[cfg(not(unix))]
fn own_cpu() -> Option<Duration> {
    None
}
