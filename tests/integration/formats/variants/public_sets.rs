//! Published variants, with the answers of other solvers.

use gridwise::Cancel;
use gridwise::formats::Record;
use gridwise::general::search::{self, Verdict};
use serde_json::Value;

use super::{assert_survives_writing, only_record};
use crate::support::data;

fn solve(record: &Record) -> Verdict {
    search::solve(&record.puzzle().start(), &Cancel::new()).unwrap()
}

/// Reads each whole line, whose last field is its answer.
fn assert_answers(name: &str, count: usize) {
    let table = data(name);
    assert_eq!(table.lines().count(), count);
    for line in table.lines() {
        let record = only_record(line);
        let (_, answer) = line.rsplit_once('\t').unwrap();
        let Verdict::Unique(solution) = solve(&record) else { panic!("not unique: {line}") };
        assert_eq!(solution.to_string(), answer, "{line}");
        assert_survives_writing(&record);
    }
}

#[test]
#[ignore = "needs the public data sets"]
fn solos_ids_give_their_answers() {
    assert_answers("variants/solo.tsv", 438);
}

#[test]
#[ignore = "needs the public data sets"]
fn samurai_give_their_answers() {
    assert_answers("variants/samurai.tsv", 5);
}

#[test]
#[ignore = "needs the public data sets"]
fn hard_killers_give_their_answers() {
    assert_answers("variants/hard-killers.tsv", 67);
}

#[test]
#[ignore = "needs the public data sets"]
fn fpuzzles_give_their_status_and_answer_from_json_and_from_links() {
    let lines = data("variants/fpuzzles.jsonl");
    assert_eq!(lines.lines().count(), 324);
    for line in lines.lines() {
        let entry: Value = serde_json::from_str(line).unwrap();
        let (id, record) = (&entry["id"], only_record(&entry["fpuzzles"].to_string()));
        let puzzle = record.puzzle();
        if let Some(link) = entry["link"].as_str().filter(|link| !link.is_empty()) {
            assert_eq!(only_record(link).puzzle(), puzzle, "{id}");
        }
        // One puzzle has a note of its setter's tool in some cells.
        assert!(puzzle.source().unknown_keys.iter().all(|key| key == "parity"), "{id}");
        match solve(&record) {
            Verdict::Unique(solution) => {
                assert_eq!(
                    (&entry["status"], &entry["answer"]),
                    (&"unique".into(), &solution.to_string().into()),
                    "{id}"
                );
            }
            Verdict::Multiple => assert_eq!(entry["status"], "multiple", "{id}"),
            Verdict::None | Verdict::Invalid => assert_eq!(entry["status"], "none", "{id}"),
        }
        assert_survives_writing(&record);
    }
}
