mod durability;
mod versions;

use std::time::Duration;

use gridwise::Cancel;
use gridwise::logic::{Level, Rating};
use rand::SeedableRng;
use tempfile::TempDir;

use super::*;
use crate::game::tests::sukaku::{SUKAKU, sukaku};
use crate::game::tests::{Random, W, game, place, random_event, solving_w};
use crate::game::{Event, Spoiler};

/// A store with one game of W in it.
fn store_with_one_game() -> (TempDir, Store, Loaded) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(folder.path());
    let mut loaded = Loaded { game: game(W), journal: Journal::new(&store) };
    loaded.journal.save(&loaded.game).unwrap();
    (folder, store, loaded)
}

fn record(loaded: &mut Loaded, event: Event) -> io::Result<Saved> {
    loaded.game.record(loaded.game.score().time + Duration::from_secs(1), event);
    loaded.journal.save(&loaded.game)
}

fn resume(store: &Store) -> Loaded {
    let mut problems = Vec::new();
    let loaded = store.last_unfinished(None, &mut problems).expect("a game");
    assert_eq!(problems, [""; 0]);
    loaded
}

fn path_of(store: &Store, loaded: &Loaded) -> PathBuf {
    store.path(Folder::of(&loaded.game), loaded.journal.id().unwrap()).unwrap()
}

fn list(store: &Store) -> Listing {
    store.list(&Cancel::new()).unwrap()
}

fn first_rows(store: &Store) -> Vec<String> {
    let games = list(store).games;
    let mut rows: Vec<_> = games.iter().map(|g| g.grid.to_string()[..9].into()).collect();
    rows.sort();
    rows
}

#[test]
fn every_kind_of_event_comes_back() {
    let (_folder, store, mut loaded) = store_with_one_game();
    let mut random = Random::seed_from_u64(1);
    for _ in 0..2000 {
        record(&mut loaded, random_event(&mut random)).unwrap();
    }
    let resumed = resume(&store).game;
    assert_eq!(resumed.log(), loaded.game.log());
    assert_eq!((resumed.board(), resumed.score()), (loaded.game.board(), loaded.game.score()));
}

#[test]
fn two_sukakus_with_no_givens_are_different_games_and_each_comes_back_whole() {
    let (_folder, store, _classic) = store_with_one_game();
    let puzzles = [sukaku(SUKAKU), sukaku(&SUKAKU.replacen("356", "35", 1))];
    assert_ne!(heading::fingerprint(&puzzles[0]), heading::fingerprint(&puzzles[1]));
    let mut random = Random::seed_from_u64(2);
    let games = puzzles.map(|puzzle| {
        let mut loaded = Loaded {
            game: Game::new(puzzle, &Cancel::new()).unwrap(),
            journal: Journal::new(&store),
        };
        (0..300).for_each(|_| assert!(record(&mut loaded, random_event(&mut random)).is_ok()));
        loaded.game
    });
    for game in games {
        let resumed = store.last_unfinished(Some(game.puzzle()), &mut Vec::new()).unwrap().game;
        assert_eq!((resumed.log(), resumed.board()), (game.log(), game.board()));
    }
    let empty_grid = gridwise::Grid::EMPTY.into();
    assert!(store.last_unfinished(Some(&empty_grid), &mut Vec::new()).is_none());
}

#[test]
fn a_file_cut_anywhere_is_kept_and_gives_the_moves_before_the_cut() {
    let (folder, store, mut loaded) = store_with_one_game();
    solving_w().take(3).for_each(|event| assert!(record(&mut loaded, event).is_ok()));
    let (path, damaged) = (path_of(&store, &loaded), folder.path().join("damaged"));
    let whole = fs::read_to_string(&path).unwrap();
    for text in (0..whole.len()).map(|cut| &whole[..cut]).filter(|text| !text.ends_with('\n')) {
        fs::write(&path, text).unwrap();
        let mut problems = Vec::new();
        let recovered = store.load(loaded.journal.id().unwrap(), &mut problems);
        let moves = recovered.map(|recovered| recovered.game.log().len());
        assert_eq!(moves, text.matches('\n').count().checked_sub(3), "{text:?}");
        let kept = damaged.join(path.file_name().unwrap());
        assert!(problems[0].contains(kept.to_str().unwrap()), "{problems:?}");
        assert_eq!(fs::read_to_string(&kept).unwrap(), text);
        fs::remove_file(kept).unwrap();
        assert_eq!(list(&store).games.len(), usize::from(moves.is_some()));
    }
    assert_eq!(list(&store).problems, [""; 0]);
}

#[test]
fn the_second_copy_to_move_goes_on_in_a_file_of_its_own() {
    let (_folder, store, mut first) = store_with_one_game();
    let mut second = resume(&store);
    assert_eq!(record(&mut second, Event::Clock).unwrap(), Saved::InPlace);
    assert_eq!(record(&mut first, place(1, 3, 4)).unwrap(), Saved::InPlace);
    assert_eq!(record(&mut second, Event::Clock).unwrap(), Saved::InPlace);
    assert_eq!(first_rows(&store), ["534.7...."]);
    assert_eq!(record(&mut second, place(1, 3, 2)).unwrap(), Saved::AsCopy);
    assert_eq!(record(&mut first, place(1, 4, 6)).unwrap(), Saved::InPlace);
    assert_eq!(record(&mut second, place(1, 9, 8)).unwrap(), Saved::InPlace);
    assert_eq!(first_rows(&store), ["532.7...8", "53467...."]);
}

#[test]
fn moves_that_could_not_be_saved_go_in_with_the_next_that_can() {
    let (_folder, store, mut loaded) = store_with_one_game();
    let other_program = fs::File::open(path_of(&store, &loaded)).unwrap();
    other_program.lock().unwrap();
    assert!(record(&mut loaded, place(1, 3, 4)).is_err());
    other_program.unlock().unwrap();
    assert_eq!(record(&mut loaded, place(1, 4, 6)).unwrap(), Saved::InPlace);
    assert_eq!(first_rows(&store), ["53467...."]);
}

#[test]
fn a_game_whose_file_was_deleted_is_written_again() {
    let (folder, store, mut loaded) = store_with_one_game();
    record(&mut loaded, place(1, 3, 4)).unwrap();
    fs::remove_dir_all(folder.path().join("playing")).unwrap();
    record(&mut loaded, place(1, 4, 6)).unwrap();
    assert_eq!(first_rows(&store), ["53467...."]);
}

#[test]
fn a_solved_game_is_not_resumed_until_a_move_is_undone() {
    let (_folder, store, mut loaded) = store_with_one_game();
    solving_w().for_each(|event| assert!(record(&mut loaded, event).is_ok()));
    assert!(store.last_unfinished(None, &mut Vec::new()).is_none());
    record(&mut loaded, Event::Undo(1)).unwrap();
    assert_eq!(resume(&store).game.score().time, Duration::from_secs(51));
}

#[test]
fn records_give_the_best_and_median_of_the_games_won() {
    let (_folder, store, _unrated) = store_with_one_game();
    for seconds in [300, 100, 900, 200] {
        let mut won = game(W);
        for event in [Event::Rated(Rating::from_tenths(12))].into_iter().chain(solving_w()) {
            won.record(Duration::from_secs(seconds), event);
        }
        Journal::new(&store).save(&won).unwrap();
    }
    let [best, median] = [100, 250].map(|seconds| Some(Duration::from_secs(seconds)));
    let records = LevelRecord::all(&list(&store));
    let figures = records.iter().map(|r| (r.level, r.games, r.won, r.best(), r.median()));
    assert!(figures.eq([(Some(Level::Easy), 4, 4, best, median), (None, 1, 0, None, None)]));
}
