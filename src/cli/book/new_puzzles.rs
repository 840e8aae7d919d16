//! Generates a book's puzzles, each from a solved grid of its own.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::{bail, ensure};
use gridwise::general::Grid;
use gridwise::general::generate::{Generator, Variety};
use gridwise::logic::Level;

use super::{Args, Made};
use crate::cli::generate::Batch;
use crate::cli::outcome::{Outcome, complain};
use crate::cli::progress::Progress;
use crate::export::PuzzleCount;
use crate::print::Sheet;
use crate::spec::GeneratedPuzzle;

const DEFAULT_LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];
const DEFAULT_COUNT: usize = 20;
/// A seed's puzzles with one index start from the same solved grid at every level. So each level
/// takes its own range of indexes.
const INDEXES_PER_LEVEL: u64 = 1_000_000;
/// How many ways there are to fill a 4x4 grid.
const SOLVED_4X4_GRIDS: usize = 288;
/// After this many puzzles in a row whose grids are taken, none is thought to be left.
const MOST_REPEATS: usize = 3000;

/// The puzzles of one level and size.
struct Part {
    variety: Variety,
    level: Level,
    generator: Generator,
    count: usize,
}

/// The puzzles in rising order: by level, then by size, then by rating.
pub(super) fn generate(args: &Args, threads: usize) -> Made<Vec<Sheet>> {
    let parts = parts(args)?;
    let count = parts.iter().map(|part| part.count).fold(0, usize::saturating_add);
    let are_classic = parts.iter().all(|part| part.variety.is_classic());
    if let Some(limit) = PuzzleCount::of(count as u64, are_classic).passed_limit() {
        bail!("a book holds at most {limit}, not {count}");
    }
    let smallest = parts.iter().filter(|part| part.variety.size() == 4);
    ensure!(
        smallest.map(|part| part.count).sum::<usize>() <= SOLVED_4X4_GRIDS,
        "no two puzzles in a book have the same solution, and a 4x4 has only {SOLVED_4X4_GRIDS}"
    );

    let (seed, progress) = (args.resolve_seed(), Progress::start());
    progress.set_total(count as u64);
    let (mut sheets, mut grids) = (Vec::new(), HashSet::new());
    for Part { variety, level, generator, count } in parts {
        let (start, timeout) = (level as u64 * INDEXES_PER_LEVEL, args.timeout);
        let mut batch = Batch { generator, seed, start, count: count as u64, timeout, rated: true };
        let (mut part, mut repeats) = (Vec::new(), 0);
        while part.len() < count {
            if repeats >= MOST_REPEATS {
                let found = part.len();
                bail!(
                    "only {found} {level} {variety} puzzles turned up with solutions of their own"
                );
            }
            let timed_out = batch.run(threads, |puzzles| {
                for sheet in puzzles.iter().map(GeneratedPuzzle::sheet) {
                    repeats += 1;
                    if part.len() < count && grids.insert(sheet.solution) {
                        part.push(Sheet { level: Some(level), ..sheet.without_preparations() });
                        progress.advance(1);
                        repeats = 0;
                    }
                }
                Ok(())
            })?;
            if let Some(timed_out) = timed_out {
                progress.suspend(|| complain(timed_out));
                return Ok((None, Outcome::Unanswered));
            }
            batch.start += batch.count;
            batch.count = (count - part.len()).max(repeats) as u64;
        }
        part.sort_by_key(|sheet| sheet.rating);
        sheets.append(&mut part);
    }
    Ok((Some(sheets), Outcome::Success))
}

/// Every request is checked here, so that none is refused after a long wait for the others.
fn parts(args: &Args) -> anyhow::Result<Vec<Part>> {
    let mut sizes = match args.sizes[..] {
        [] if args.children => vec![4, 6],
        [] => vec![Variety::default().size()],
        _ => args.sizes.clone(),
    };
    sizes.sort_unstable();
    sizes.dedup();
    let variants = Vec::from_iter(args.variants.iter().map(String::as_str));
    let mut parts = Vec::new();
    for size in sizes {
        let variety = Variety::new(size, &variants)?;
        let mut levels = args.levels.clone();
        if levels.is_empty() {
            levels.extend(DEFAULT_LEVELS.iter().filter(|level| variety.levels().contains(level)));
            levels.truncate(if args.children { 1 } else { DEFAULT_LEVELS.len() });
        }
        let count = match args.count {
            Some(count) => count.get(),
            None if args.children => args.pages.per_page.unwrap_or(if size == 4 { 6 } else { 4 }),
            None => DEFAULT_COUNT,
        };
        for level in levels {
            let generator = Generator::new(&variety, &level.into())?;
            parts.push(Part { variety: variety.clone(), level, generator, count });
        }
    }
    parts.sort_by_key(|part| part.level);
    Ok(parts)
}

/// An easy puzzle for each plain size and each variant in the book, where one can be generated.
/// None gives away the solution of one of the book's own.
pub(super) fn examples(sheets: &[Sheet], timeout: Duration) -> Vec<Sheet> {
    let mut varieties: Vec<Variety> = Vec::new();
    for sheet in sheets {
        let (shape, names) = (sheet.puzzle.shape(), sheet.puzzle.rules().variants());
        if names.is_empty() {
            let plain = Variety::new(shape.side(), &[]).ok();
            varieties.extend(plain.filter(|it| it.shape() == shape && !varieties.contains(it)));
        }
        for name in names {
            if !varieties.iter().any(|variety| variety.variants() == [name]) {
                varieties.extend(Variety::new(shape.side(), &[name]));
            }
        }
    }
    let mut grids = HashSet::from_iter(sheets.iter().map(|sheet| sheet.solution));
    varieties.iter().filter_map(|variety| example(variety, &mut grids, timeout)).collect()
}

fn example(
    variety: &Variety,
    taken: &mut HashSet<Option<Grid>>,
    timeout: Duration,
) -> Option<Sheet> {
    const TRIES: u64 = 20;
    let generator = Generator::new(variety, &variety.levels()[0].into()).ok()?;
    let first = Level::ALL.len() as u64 * INDEXES_PER_LEVEL;
    let mut batch = Batch { generator, seed: 0, start: first, count: 1, timeout, rated: false };
    while batch.start < first + TRIES {
        let mut made = Vec::new();
        let collect = |puzzles: &[GeneratedPuzzle]| {
            made.extend(puzzles.iter().map(GeneratedPuzzle::sheet));
            Ok(())
        };
        batch.run(1, collect).ok()?;
        let sheet = made.pop()?;
        if taken.insert(sheet.solution) {
            return Some(sheet);
        }
        batch.start += 1;
    }
    None
}
