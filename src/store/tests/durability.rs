//! What is synced and when, and what a failing disk costs.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, mpsc};

use super::*;

/// A store under `folder` that reports each sync: the path from `folder`, in which a game's own
/// name is left out, and the contents that were synced.
pub fn watched_store(folder: &Path) -> (Store, mpsc::Receiver<(String, String)>) {
    let (sender, syncs) = mpsc::channel();
    let base = folder.to_owned();
    let disk = Disk::syncing_with(move |_, path| {
        let relative = path.strip_prefix(&base).unwrap();
        let name = match relative.extension() {
            Some(extension) => relative.with_file_name("*").with_extension(extension),
            None => relative.to_owned(),
        };
        let contents = fs::read_to_string(path).unwrap_or_default();
        let _ = sender.send((name.to_string_lossy().replace('\\', "/"), contents));
        Ok(())
    });
    (Store { disk, ..Store::at(&folder.join("games")) }, syncs)
}

/// A view of the same store in which syncs fail for as long as the flag is set.
pub fn failing(store: &Store, kind: io::ErrorKind) -> (Store, Arc<AtomicBool>) {
    let is_failing = Arc::new(AtomicBool::new(true));
    let flag = Arc::clone(&is_failing);
    let disk =
        Disk::syncing_with(move |_, _| if flag.load(Relaxed) { Err(kind.into()) } else { Ok(()) });
    (Store { disk, ..store.clone() }, is_failing)
}

fn new_game(store: &Store) -> Loaded {
    Loaded { game: game(W), journal: Journal::new(store) }
}

/// Leaves a game of one move whose file ends in half a line. Returns its path and contents.
fn tear(store: &Store, mut loaded: Loaded) -> (PathBuf, String) {
    record(&mut loaded, place(1, 3, 4)).unwrap();
    let path = path_of(store, &loaded);
    let torn = fs::read_to_string(&path).unwrap() + "2000 pla";
    fs::write(&path, &torn).unwrap();
    (path, torn)
}

#[test]
fn a_new_file_is_synced_before_it_is_renamed_and_its_folders_are_too() {
    let folder = tempfile::tempdir().unwrap();
    let (store, syncs) = watched_store(folder.path());
    record(&mut new_game(&store), place(1, 3, 4)).unwrap();
    let (names, contents): (Vec<_>, Vec<_>) = syncs.try_iter().unzip();
    assert_eq!(names, ["games", "", "games/playing/*.tmp", "games/playing"]);
    assert!(contents[2].ends_with("place r1c3=4\n"));
}

#[test]
fn every_move_is_synced_with_no_further_call_and_the_last_before_the_journal_goes() {
    let folder = tempfile::tempdir().unwrap();
    let (store, syncs) = watched_store(folder.path());
    let mut loaded = new_game(&store);
    record(&mut loaded, Event::Clock).unwrap();
    for (event, line) in [(place(1, 3, 4), "r1c3=4\n"), (place(1, 4, 6), "r1c4=6\n")] {
        record(&mut loaded, event).unwrap();
        // Only a failing test waits this long.
        while !syncs.recv_timeout(Duration::from_secs(60)).unwrap().1.ends_with(line) {}
    }
    record(&mut loaded, place(1, 9, 2)).unwrap();
    drop(loaded);
    assert!(syncs.try_iter().last().unwrap().1.ends_with("r1c9=2\n"));
}

#[test]
fn a_win_syncs_both_the_folder_that_the_game_enters_and_the_one_that_it_leaves() {
    let folder = tempfile::tempdir().unwrap();
    let (store, syncs) = watched_store(folder.path());
    let mut loaded = new_game(&store);
    solving_w().for_each(|event| assert!(record(&mut loaded, event).is_ok()));
    drop(loaded);
    let folders: Vec<_> =
        syncs.try_iter().map(|(name, _)| name).filter(|name| !name.contains('*')).collect();
    assert_eq!(folders[3..], ["games", "games/finished", "games/playing"]);
}

#[test]
fn after_a_failed_sync_the_game_counts_as_unsaved_until_it_is_in_a_new_file() {
    let (_folder, store, _first) = store_with_one_game();
    let (faulty, is_failing) = failing(&store, io::ErrorKind::StorageFull);
    let mut loaded = resume(&faulty);
    let old_id = loaded.journal.id().cloned();
    record(&mut loaded, place(1, 3, 4)).unwrap();
    assert!(loaded.journal.save_and_sync(&loaded.game).is_err());
    assert!(loaded.journal.save(&loaded.game).is_err());
    is_failing.store(false, Relaxed);
    loaded.journal.save(&loaded.game).unwrap();
    assert_ne!(loaded.journal.id().cloned(), old_id);
    assert_eq!(resume(&store).game.log(), loaded.game.log());
}

#[test]
fn a_file_system_that_cannot_sync_still_saves() {
    let folder = tempfile::tempdir().unwrap();
    let (store, _) = failing(&Store::at(folder.path()), io::ErrorKind::InvalidInput);
    let mut loaded = new_game(&store);
    record(&mut loaded, place(1, 3, 4)).unwrap();
    record(&mut loaded, place(1, 4, 6)).unwrap();
    loaded.journal.save_and_sync(&loaded.game).unwrap();
    assert_eq!(first_rows(&store), ["53467...."]);
}

#[test]
fn a_new_file_never_replaces_another() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("one.game");
    Disk::default().create(&path, b"first").unwrap();
    assert!(Disk::default().create(&path, b"second").is_err());
    assert_eq!(fs::read(&path).unwrap(), b"first");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_torn_save_on_a_full_disk_stays_in_place_and_is_repaired_once_there_is_room() {
    let (folder, store, loaded) = store_with_one_game();
    let (path, torn) = tear(&store, loaded);
    let (full, is_full) = failing(&store, io::ErrorKind::StorageFull);
    for _ in 0..2 {
        let listing = list(&full);
        assert!(listing.problems[0].contains("can't be repaired yet"), "{listing:?}");
        assert_eq!((listing.games.len(), fs::read_to_string(&path).unwrap()), (1, torn.clone()));
    }
    let mut loaded = full.last_unfinished(None, &mut Vec::new()).unwrap();
    assert!(record(&mut loaded, place(1, 4, 6)).is_err());
    is_full.store(false, Relaxed);
    assert_eq!(loaded.journal.save(&loaded.game).unwrap(), Saved::InPlace);
    assert_eq!(first_rows(&store), ["53467...."]);
    let kept = folder.path().join("damaged").join(path.file_name().unwrap());
    assert_eq!(fs::read_to_string(kept).unwrap(), torn);
}

#[test]
fn a_torn_save_that_can_never_be_set_aside_is_not_multiplied_and_can_be_played_on() {
    let (folder, store, loaded) = store_with_one_game();
    let (path, torn) = tear(&store, loaded);
    fs::write(folder.path().join("damaged"), "").unwrap();
    (0..3).for_each(|_| assert_eq!(first_rows(&store), ["534.7...."]));
    let mut loaded = store.last_unfinished(None, &mut Vec::new()).unwrap();
    assert_eq!(record(&mut loaded, place(1, 4, 6)).unwrap(), Saved::InPlace);
    assert_eq!(first_rows(&store), ["534.7....", "53467...."]);
    assert_eq!(fs::read_to_string(path).unwrap(), torn);
}

#[test]
fn a_listing_that_is_cancelled_reads_no_further() {
    let (folder, store, _game) = store_with_one_game();
    // Each of these is set aside when it is read, and the first sync that follows cancels.
    let unreadable = 1000 + rayon::current_num_threads();
    for number in 0..unreadable {
        fs::write(folder.path().join(format!("playing/{number}.game")), "unreadable").unwrap();
    }
    let cancel = Cancel::new();
    let on_sync = cancel.clone();
    let disk = Disk::syncing_with(move |_, _| {
        on_sync.cancel();
        Ok(())
    });
    assert!(Store { disk, ..store }.list(&cancel).is_err());
    let read = fs::read_dir(folder.path().join("damaged")).unwrap().count();
    assert!((1..=rayon::current_num_threads()).contains(&read), "{read} were read");
}

#[test]
fn after_a_failed_sync_the_courses_progress_goes_into_a_new_file_and_counts_once() {
    use crate::game::Topic;
    use crate::game::course::{CourseEvent, Entry};

    let folder = tempfile::tempdir().unwrap();
    let (store, is_failing) = failing(&Store::at(folder.path()), io::ErrorKind::StorageFull);
    let entries = [1, 2].map(|second| {
        Entry::new(Timestamp::constant(second, 0), &Topic::HowToPlay, CourseEvent::Lesson)
    });
    let mut journal = CourseJournal::new(&store);
    for (entry, fails) in entries.iter().zip([false, true]) {
        is_failing.store(fails, Relaxed);
        journal.add(entry.clone());
        assert_eq!(journal.save_and_sync().is_err(), fails);
    }
    is_failing.store(false, Relaxed);
    journal.save_and_sync().unwrap();
    assert_eq!(fs::read_dir(folder.path().join("course")).unwrap().count(), 2);
    assert_eq!(CourseJournal::new(&store).read(&mut Vec::new()), entries);
}
