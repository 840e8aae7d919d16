//! Which version a file has, and how it comes by a higher one.

use std::sync::atomic::Ordering::Relaxed;

use super::durability::{failing, watched_store};
use super::*;

/// A daily with every event of version 3 but its win. It must never be edited.
const VERSION_3: &str = include_str!("../../../tests/integration/play/version-3.game");
const VERSION_2: &str = include_str!("../../../tests/integration/play/version-2-killer.game");
const VERSION_1: &str = include_str!("../../../tests/integration/play/version-1.game");
const SEEN: Event = Event::Seen(Spoiler::Solve);

fn colored(game: &Game) -> Vec<String> {
    let colors = game.board().candidate_colors();
    colors.map(|(candidate, color)| format!("{candidate:?} {}", color.number())).collect()
}

#[test]
fn a_version_3_save_opens_whole() {
    let mut game = format::decode(VERSION_3.as_bytes()).unwrap().game;
    assert_eq!(colored(&game), ["(3)r1c3 2", "(5)r1c3 4", "(1)r9c1 2"]);
    assert!(game.record(Duration::ZERO, Event::Redo(1)));
    assert_eq!(colored(&game), ["(3)r1c3 2", "(5)r1c3 4"]);
    assert!(game.board().grid().to_string().ends_with("1.4..8..6"));
}

#[test]
fn each_game_is_written_with_the_lowest_version_that_holds_it() {
    let with_win = VERSION_3.to_owned() + "13000 won 2027-01-03T21:05:09\n";
    for text in [VERSION_1, VERSION_2, &with_win] {
        let decoded = format::decode(text.as_bytes()).unwrap();
        assert_eq!(format::encode(&decoded.game, decoded.started).0, text);
    }
}

#[test]
fn a_file_gets_version_3_and_is_synced_before_a_new_event_goes_into_it() {
    let with_crlf = VERSION_1.replace('\n', "\r\n");
    for (old, version) in [(VERSION_1, 1), (&with_crlf, 1), (VERSION_2, 2)] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games/playing/old.game");
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, old).unwrap();
        let (store, syncs) = watched_store(folder.path());
        let mut loaded = resume(&store);
        record(&mut loaded, SEEN).unwrap();
        let raised = old.replace(&format!("version {version}"), "version 3");
        assert_eq!(syncs.recv().unwrap().1, raised);
        let line = format!("{} seen solve\n", loaded.game.score().time.as_millis());
        assert_eq!(fs::read_to_string(&path).unwrap(), raised + &line);
        assert_eq!(resume(&store).game.log(), loaded.game.log());
    }
}

#[test]
fn a_new_event_waits_while_the_version_cannot_be_synced() {
    let (_folder, store, _first) = store_with_one_game();
    let (faulty, is_failing) = failing(&store, io::ErrorKind::StorageFull);
    let mut loaded = resume(&faulty);
    assert!(record(&mut loaded, SEEN).is_err());
    assert_eq!(resume(&store).game.log(), []);
    is_failing.store(false, Relaxed);
    assert_eq!(loaded.journal.save(&loaded.game).unwrap(), Saved::InPlace);
    assert_eq!(resume(&store).game.log(), loaded.game.log());
}
