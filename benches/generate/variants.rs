//! The rows for other sizes and variants.

use anyhow::Result;
use gridwise::general::generate::Variety;

use super::{cpu_time, generate, process};

/// Our options, and Solo's parameters for the same kind of puzzle at a like difficulty.
pub struct Speed {
    pub options: &'static str,
    solo_parameters: &'static str,
    /// How many puzzles each program makes.
    count: u32,
}

const fn speed(options: &'static str, solo_parameters: &'static str, count: u32) -> Speed {
    Speed { options, solo_parameters, count }
}

/// Solo's intermediate level (`di`) ends with locked candidates, as medium does. Its advanced one
/// (`da`) has subsets, as hard does, and its extreme one (`de`) has short chains, as expert does.
/// For killers those letters don't choose the steps on cages, which are always about our hard ones.
pub const SPEEDS: &[Speed] = &[
    speed("--variant x --level medium", "3x3xdi", 40),
    speed("--variant x --level hard", "3x3xda", 40),
    speed("--variant x --level expert", "3x3xde", 40),
    speed("--variant jigsaw --level medium", "9jdi", 40),
    speed("--variant jigsaw --level hard", "9jda", 40),
    speed("--variant jigsaw --level expert", "9jde", 40),
    speed("--variant killer --level medium", "3x3kdi", 40),
    speed("--variant killer --level hard", "3x3kda", 40),
    speed("--size 16 --level medium", "4x4di", 10),
    speed("--size 16 --level hard", "4x4da", 10),
];

impl Speed {
    /// Prints the CPU time for a puzzle, on one thread, and how many times that Solo takes.
    pub fn print(&self, solo: Option<&str>) -> Result<()> {
        let Self { options, solo_parameters, count } = *self;
        let ours =
            cpu_time(&mut generate(&format!("{options} --seed 1 --count {count} --threads 1")))?;
        print!("speed {options:<36} {:>8.1} ms each", ours.as_secs_f64() * 1e3 / f64::from(count));
        if let Some(solo) = solo {
            let arguments = ["--generate", &count.to_string(), solo_parameters];
            let theirs = cpu_time(process::command(solo).args(arguments))?;
            print!(
                ", {:.1} times as fast as Solo's {solo_parameters}",
                theirs.div_duration_f64(ours)
            );
        }
        println!();
        Ok(())
    }
}

/// Each other size and each variant alone, at each of its levels.
pub fn wait_options() -> Vec<String> {
    let sizes =
        Variety::SIZES.iter().map(|&size| (Variety::new(size, &[]), format!("--size {size}")));
    let variants = Variety::all_variants().into_iter();
    let variants = variants.map(|name| (Variety::new(9, &[name]), format!("--variant {name}")));
    let mut rows = Vec::new();
    for (variety, option) in sizes.chain(variants) {
        if let Some(variety) = variety.ok().filter(|variety| !variety.is_classic()) {
            rows.extend(variety.levels().iter().map(|level| format!("{option} --level {level}")));
        }
    }
    rows
}
