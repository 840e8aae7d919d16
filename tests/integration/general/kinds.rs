//! Each kind of rule against a plain check that is written from the rule's words, on every 4x4 grid
//! and on every 5x5 Latin square with one first row.

use std::sync::LazyLock;

use gridwise::Cancel;
use gridwise::general::{Grid, Kind, Puzzle, search};

/// A full grid, whose cells are named by row and column: 23 is r2c3.
struct Square {
    side: i32,
    digits: Vec<i32>,
}

impl Square {
    fn at(&self, cell: i32) -> i32 {
        self.digits[((cell / 10 - 1) * self.side + cell % 10 - 1) as usize]
    }

    fn along(&self, cells: &[i32]) -> Vec<i32> {
        cells.iter().map(|&cell| self.at(cell)).collect()
    }

    fn sum(&self, cells: &[i32]) -> i32 {
        self.along(cells).iter().sum()
    }

    fn differ(&self, cells: &[i32]) -> bool {
        let digits = self.along(cells);
        (0..digits.len()).all(|index| !digits[..index].contains(&digits[index]))
    }

    fn cells(&self) -> Vec<i32> {
        (1..=self.side)
            .flat_map(|row| (1..=self.side).map(move |column| 10 * row + column))
            .collect()
    }

    /// Whether every two cells that are so many rows and columns apart, either way round, pass a
    /// test, other than the excepted pairs.
    fn all_apart(&self, step: [i32; 2], except: &[[i32; 2]], test: fn(i32, i32) -> bool) -> bool {
        let cells = self.cells();
        cells.iter().all(|&one| {
            cells.iter().all(|&other| {
                let (rows, columns) =
                    ((one / 10 - other / 10).abs(), (one % 10 - other % 10).abs());
                let is_apart = one < other && ([rows, columns] == step || [columns, rows] == step);
                !is_apart || except.contains(&[one, other]) || test(self.at(one), self.at(other))
            })
        })
    }

    /// A row, from the left.
    fn row(&self, row: i32) -> Vec<i32> {
        (1..=self.side).map(|column| self.at(10 * row + column)).collect()
    }

    fn text(&self) -> String {
        self.digits.iter().map(i32::to_string).collect()
    }
}

/// Every grid that starts with these digits. Only a 4x4 has boxes.
fn squares(side: usize, digits: &mut Vec<i32>, all: &mut Vec<Square>) {
    let next = digits.len();
    if next == side * side {
        return all.push(Square { side: side as i32, digits: digits.clone() });
    }
    let box_of = |cell: usize| (cell / 8, cell % 4 / 2);
    let sees = |cell: usize| {
        cell / side == next / side
            || cell % side == next % side
            || side == 4 && box_of(cell) == box_of(next)
    };
    for digit in 1..=side as i32 {
        if (0..next).all(|cell| !sees(cell) || digits[cell] != digit) {
            digits.push(digit);
            squares(side, digits, all);
            digits.pop();
        }
    }
}

struct Board {
    empty_puzzle: &'static str,
    squares: LazyLock<Vec<Square>>,
}

fn starting_with(side: usize, first_digits: &[i32]) -> Vec<Square> {
    let mut all = Vec::new();
    squares(side, &mut first_digits.to_vec(), &mut all);
    all
}

static FOUR: Board = Board {
    empty_puzzle: "4x4/................",
    squares: LazyLock::new(|| starting_with(4, &[])),
};
static FIVE: Board = Board {
    empty_puzzle: "5x5/13524....................",
    squares: LazyLock::new(|| starting_with(5, &[1, 3, 5, 2, 4])),
};

/// Writes cells in full: `:23,24` becomes `:r2c3r2c4`.
fn spelled(rules: &str) -> String {
    let spell = |rule: &str| {
        let mut parts = rule.split(':');
        let mut text = parts.next().unwrap().to_owned();
        for cells in parts {
            text.push(':');
            cells.split(',').for_each(|cell| text += &format!("r{}c{}", &cell[..1], &cell[1..]));
        }
        text
    };
    Vec::from_iter(rules.split('/').map(spell)).join("/")
}

/// The rules must allow exactly the grids that `obeys` does, in the checker and in the solver.
#[track_caller]
fn check(board: &Board, rules: &str, obeys: impl Fn(&Square) -> bool) {
    let puzzle: Puzzle = format!("{}/{}", board.empty_puzzle, spelled(rules)).parse().unwrap();
    let mut allowed = 0;
    for square in board.squares.iter() {
        let grid = Grid::parse(puzzle.shape(), &square.text()).unwrap();
        assert_eq!(puzzle.rules().clashes(&grid).is_empty(), obeys(square), "{rules} on {grid}");
        allowed += usize::from(obeys(square));
    }
    assert!(0 < allowed && allowed < board.squares.len(), "{rules} allows {allowed} grids");
    assert_eq!(
        search::count(&puzzle.start(), 10_000, &Cancel::new()),
        Ok(allowed as u64),
        "{rules}"
    );
    assert_eq!(puzzle.to_string().parse(), Ok(puzzle.clone()));
    for constraint in puzzle.rules().constraints() {
        assert!(puzzle.rules().explain(constraint).ends_with('.'), "{rules}");
    }
    puzzle.rules().decorations();
}

#[test]
fn there_are_288_small_grids() {
    assert_eq!((FOUR.squares.len(), FIVE.squares.len()), (288, 161_280 / 120));
}

#[test]
fn houses() {
    check(&FOUR, "diagonal=1", |s| s.differ(&[11, 22, 33, 44]));
    check(&FIVE, "diagonal=2", |s| s.differ(&[51, 42, 33, 24, 15]));
    check(&FOUR, "windows", |s| s.differ(&[22, 23, 32, 33]));
    check(&FOUR, "extra-region:11,23,32,44", |s| s.differ(&[11, 23, 32, 44]));
    check(&FIVE, "extra-region:21,32,43", |s| s.differ(&[21, 32, 43]));
    check(&FIVE, "region:21,22,31,32,43", |s| s.differ(&[21, 22, 31, 32, 43]));
    check(&FOUR, "disjoint-groups", |s| {
        [11, 12, 21, 22].iter().all(|&cell| s.differ(&[cell, cell + 2, cell + 20, cell + 22]))
    });
}

#[test]
fn chess_moves() {
    check(&FOUR, "anti-knight", |s| s.all_apart([1, 2], &[], |a, b| a != b));
    check(&FIVE, "anti-king", |s| s.all_apart([1, 1], &[], |a, b| a != b));
}

#[test]
fn negative_rules() {
    let not_consecutive = |a: i32, b: i32| (a - b).abs() != 1;
    check(&FIVE, "non-consecutive", |s| s.all_apart([0, 1], &[], not_consecutive));
    // Each grid in turn is given all its marks, so that it obeys the negative rule.
    for square in FOUR.squares.iter().step_by(41) {
        let marked = |test: fn(i32, i32) -> bool| {
            let edges = square.cells().into_iter().flat_map(|c| [[c, c + 1], [c, c + 10]]);
            let on_grid = edges.filter(|[_, other]| square.cells().contains(other));
            Vec::from_iter(on_grid.filter(|&[a, b]| test(square.at(a), square.at(b))))
        };
        let written = |name: &str, edges: &[[i32; 2]]| {
            String::from_iter(edges.iter().map(|[a, b]| format!("/{name}:{a},{b}")))
        };
        let all = |s: &Square, edges: &[[i32; 2]], test: fn(i32, i32) -> bool| {
            edges.iter().all(|&[a, b]| test(s.at(a), s.at(b)))
        };

        let is_five = |a, b| a + b == 5;
        let fives = marked(is_five);
        check(&FOUR, &format!("negative-xv{}", written("xv=5", &fives)), |s| {
            all(s, &fives, is_five) && s.all_apart([0, 1], &fives, |a, b| a + b != 5)
        });

        // A 1 beside a 2 gets only the filled dot.
        let is_double = |a, b| a == 2 * b || b == 2 * a;
        let (filled, hollow) = (marked(is_double), marked(|a, b| (a - b).abs() == 1 && a + b != 3));
        let (dots, dotted) = (
            written("ratio", &filled) + &written("difference", &hollow),
            [&filled[..], &hollow].concat(),
        );
        check(&FOUR, &format!("non-consecutive/negative-ratio{dots}"), |s| {
            all(s, &filled, is_double)
                && all(s, &hollow, |a, b| (a - b).abs() == 1)
                && s.all_apart([0, 1], &dotted, |a, b| {
                    (a - b).abs() != 1 && a != 2 * b && b != 2 * a
                })
        });

        let is_triple = |a, b| a == 3 * b || b == 3 * a;
        let triples = marked(is_triple);
        if !triples.is_empty() {
            check(&FOUR, &format!("negative-ratio{}", written("ratio=3", &triples)), |s| {
                all(s, &triples, is_triple)
                    && s.all_apart([0, 1], &triples, |a, b| a != 3 * b && b != 3 * a)
            });
        }
    }
}

#[test]
fn sums() {
    check(&FIVE, "cage=8:21,22,32", |s| s.differ(&[21, 22, 32]) && s.sum(&[21, 22, 32]) == 8);
    check(&FIVE, "arrow:21:32,43", |s| s.at(21) == s.sum(&[32, 43]));
    check(&FIVE, "arrow:33,32:22,23,24,35", |s| {
        10 * s.at(32) + s.at(33) == s.sum(&[22, 23, 24, 35])
    });
    check(&FOUR, "little-killer=6:21,32,43", |s| s.sum(&[21, 32, 43]) == 6);
    check(&FOUR, "little-killer=3:44", |s| s.at(44) == 3);
    check(&FIVE, "double-arrow:21,32,43,44,55", |s| s.sum(&[21, 55]) == s.sum(&[32, 43, 44]));
    check(&FIVE, "zipper:21,32,33,44,55", |s| {
        s.sum(&[21, 55]) == s.at(33) && s.sum(&[32, 44]) == s.at(33)
    });
    check(&FOUR, "zipper:11,22,23,34", |s| s.sum(&[11, 34]) == s.sum(&[22, 23]));
    check(&FOUR, "region-sum:12,23,22,21", |s| {
        s.at(12) == s.at(23) && s.at(23) == s.sum(&[22, 21])
    });
    check(&FOUR, "region-sum:11,22,23,33,44", |s| {
        s.sum(&[11, 22]) == s.at(23) && s.at(23) == s.sum(&[33, 44])
    });
}

#[test]
fn marks_on_cells_edges_and_corners() {
    check(&FIVE, "difference:22,23", |s| (s.at(22) - s.at(23)).abs() == 1);
    check(&FIVE, "difference=3:32,22", |s| (s.at(22) - s.at(32)).abs() == 3);
    check(&FIVE, "ratio:22,23", |s| s.at(22) == 2 * s.at(23) || s.at(23) == 2 * s.at(22));
    check(&FOUR, "ratio=4:22,23", |s| s.at(22) * s.at(23) == 4);
    check(&FIVE, "xv=5:22,23", |s| s.sum(&[22, 23]) == 5);
    check(&FIVE, "odd:22/even:33", |s| s.at(22) % 2 == 1 && s.at(33) % 2 == 0);
    check(&FOUR, "marks=1.4:22", |s| [1, 4].contains(&s.at(22)));
    check(&FIVE, "maximum:31/maximum:32", |s| {
        [21, 41].iter().all(|&c| s.at(31) > s.at(c))
            && [22, 33, 42].iter().all(|&c| s.at(32) > s.at(c))
    });
    check(&FIVE, "minimum:33/maximum:34", |s| {
        [23, 32, 34, 43].iter().all(|&c| s.at(33) < s.at(c))
            && [24, 35, 44].iter().all(|&c| s.at(34) > s.at(c))
    });
    check(&FIVE, "quadruple=2.2.5:22,23,32,33", |s| {
        let count = |digit| s.along(&[22, 23, 32, 33]).iter().filter(|&&d| d == digit).count();
        count(2) >= 2 && count(5) >= 1
    });
    check(&FIVE, "clone:21,22,55:43,44,55", |s| s.along(&[21, 22]) == s.along(&[43, 44]));
}

#[test]
fn clues_in_the_margin() {
    for total in [0, 2, 5, 9] {
        check(&FIVE, &format!("sandwich={total}:31,32,33,34,35"), |s| {
            let is_crust = |digit: &i32| *digit == 1 || *digit == 5;
            s.row(3).split(is_crust).nth(1).unwrap().iter().sum::<i32>() == total
        });
    }
    for total in [1, 6, 10, 15] {
        check(&FIVE, &format!("x-sum={total}:35,34,33,32,31"), |s| {
            s.row(3).iter().rev().take(s.at(35) as usize).sum::<i32>() == total
        });
    }
    for count in 1..=4 {
        check(&FIVE, &format!("skyscrapers={count}:31,32,33,34,35"), |s| {
            let row = s.row(3);
            (0..5).filter(|&place| row[..place].iter().all(|&d| d < row[place])).count() == count
        });
    }
}

#[test]
fn indexers() {
    check(&FIVE, "row-indexer:32", |s| s.at(10 * s.at(32) + 2) == 3);
    check(&FIVE, "column-indexer:32,44", |s| s.at(30 + s.at(32)) == 2 && s.at(40 + s.at(44)) == 4);
    check(&FOUR, "box-indexer:23", |s| s.at([13, 14, 23, 24][s.at(23) as usize - 1]) == 3);
}

#[test]
fn lines() {
    const PATH: [i32; 4] = [22, 32, 33, 44];
    let steps = |s: &Square, test: fn(i32, i32) -> bool| {
        s.along(&PATH).windows(2).all(|w| test(w[0], w[1]))
    };
    check(&FIVE, "thermo:22,32,33,44", |s| steps(s, |a, b| a < b));
    check(&FIVE, "slow-thermo:22,32,33,44", |s| steps(s, |a, b| a <= b));
    check(&FIVE, "whisper:22,32,33,44", |s| steps(s, |a, b| (a - b).abs() >= 3));
    check(&FIVE, "whisper=2:21,32,33,21", |s| {
        s.along(&[21, 32, 33, 21]).windows(2).all(|w| (w[0] - w[1]).abs() >= 2)
    });
    check(&FIVE, "palindrome:21,32,33,43,44", |s| s.at(21) == s.at(44) && s.at(32) == s.at(43));
    check(&FIVE, "renban:21,32,44", |s| {
        let mut digits = s.along(&[21, 32, 44]);
        digits.sort_unstable();
        digits[1] == digits[0] + 1 && digits[2] == digits[0] + 2
    });
    check(&FIVE, "nabner:21,32,44", |s| {
        s.differ(&[21, 32, 44]) && s.along(&[21, 32, 44]).iter().all(|d| d % 2 == 1)
    });
}

#[test]
fn lines_with_ends_or_classes() {
    let range = |s: &Square| (s.at(21).min(s.at(44)), s.at(21).max(s.at(44)));
    check(&FIVE, "between:21,32,33,44", |s| {
        let (low, high) = range(s);
        s.along(&[32, 33]).iter().all(|&digit| low < digit && digit < high)
    });
    check(&FIVE, "lockout:21,32,33,44", |s| {
        let (low, high) = range(s);
        high - low >= 2 && s.along(&[32, 33]).iter().all(|&digit| digit < low || high < digit)
    });
    let by_turns = |s: &Square, classes: [i32; 5]| {
        let line =
            Vec::from_iter(s.along(&[21, 32, 33, 44]).iter().map(|&d| classes[d as usize - 1]));
        line.windows(3).all(|w| w[0] != w[1] && w[1] != w[2] && w[0] != w[2])
    };
    check(&FIVE, "entropic:21,32,33,44", |s| by_turns(s, [0, 0, 1, 2, 2]));
    check(&FIVE, "modular:21,32,33,44", |s| by_turns(s, [1, 2, 0, 1, 2]));
    check(&FOUR, "entropic:11,23", |s| s.at(11) != s.at(23) && s.at(11) * s.at(23) != 6);
}

#[test]
fn rules_that_cannot_be_are_named() {
    for (rules, message) in [
        ("thermo:11,12,13,14,24", "the thermometer at r1c1 has 5 cells, so a digit would repeat"),
        ("thermo:11,12,11", "the thermometer at r1c1 comes back to one of its cells"),
        ("ratio:11,22", "the filled dot at r1c1 must join two cells that share a side"),
        ("ratio=4000000000:11,12", "the filled dot at r1c1 has 4000000000, which is too large"),
        ("difference=4:11,12", "no digits can obey the hollow dot at r1c1"),
        ("xv=10:11,12", "no digits can obey the X or V at r1c1"),
        ("xv=7:11,12", "the X or V at r1c1 must stand for 10 or 5, not 7"),
        ("sandwich=4:11,12,13,14", "no digits can obey the sandwich at r1c1"),
        ("sandwich=2:11,12,13", "the sandwich at r1c1 must have a whole row or column"),
        (
            "little-killer=4:22,33,44",
            "the little killer diagonal at r2c2 must run diagonally from edge to edge",
        ),
        ("quadruple=5:11,12,21,22", "the quadruple at r1c1 has 5, which is not a digit"),
        (
            "quadruple=1:11,12,13,14",
            "the quadruple at r1c1 must have the four cells around a corner",
        ),
        ("arrow:11:12,13,14,24,34", "no digits can obey the arrow at r1c1"),
        ("clone:11,12:33", "the clone at r1c1 has the wrong number of cells"),
    ] {
        let error =
            format!("{}/{}", FOUR.empty_puzzle, spelled(rules)).parse::<Puzzle>().unwrap_err();
        assert_eq!(error.to_string(), message);
    }
}

#[test]
fn no_cells_or_values_make_a_kind_panic() {
    let places = [
        "",
        ":11",
        ":11,11",
        ":11,12",
        ":11,12,11",
        ":11,12,21,22",
        ":14,13,12,11",
        ":11,22,33,44",
        ":11:11",
        ":11,12:12,11",
        ":11,12,13,14,21:22",
        ":15",
    ];
    let values = ["", "=0", "=1", "=4", "=5", "=40", "=99999", "=4294967295", "=1.1.1.1", "=0.300"];
    let mut accepted = 0;
    for kind in Kind::ALL {
        for (place, value) in places.iter().flat_map(|place| values.map(|value| (place, value))) {
            let rule = spelled(&format!("{}{value}{place}", kind.name()));
            let Ok(puzzle) = format!("{}/{rule}", FOUR.empty_puzzle).parse::<Puzzle>() else {
                continue;
            };
            let rules = puzzle.rules();
            rules.decorations();
            rules.sentences();
            rules.constraints().iter().for_each(|constraint| drop(rules.explain(constraint)));
            search::count(&puzzle.start(), 2, &Cancel::new()).unwrap();
            accepted += 1;
        }
    }
    assert!(accepted > 3 * Kind::ALL.len(), "only {accepted} rules got past the checks");
}

#[test]
fn a_thermometer_is_explained_by_the_place_on_it() {
    let puzzle: Puzzle =
        format!("9x9/{}/{}", ".".repeat(81), spelled("thermo:32,33,34")).parse().unwrap();
    let rules = puzzle.rules();
    let words =
        Vec::from_iter(rules.constraints().iter().map(|constraint| rules.explain(constraint)));
    assert!(words.contains(&"r3c4 is third on its thermometer, so it is at least 3.".to_owned()));
}
