//! Colourings of the cube, and the figure that paints them.

use super::model::{Action, Cube, PROOF_STEPS};
use crate::oracle::parity_of;
use crate::support::{Element, seeded};
use coin_puzzle::puzzle::colouring::Colouring;

fn is_one_flip_apart(first: usize, second: usize) -> bool {
    let differs = |weight: &&usize| first / *weight % 2 != second / *weight % 2;
    [1, 2, 4, 8].iter().filter(differs).count() == 1
}

/// Plays every case: is there a board one flip away that has the target's colour?
fn score_by_playing(squares: usize, colours: &[usize]) -> usize {
    let boards = 0..colours.len();
    let wins = |&(board, target): &(usize, usize)| {
        boards
            .clone()
            .any(|next| is_one_flip_apart(board, next) && colours[next] == target)
    };
    let cases = boards
        .clone()
        .flat_map(|board| (0..squares).map(move |target| (board, target)));
    cases.filter(wins).count()
}

fn digits(number: usize, base: usize, count: usize) -> Vec<usize> {
    (0..count)
        .map(|place| number / base.pow(place as u32) % base)
        .collect()
}

fn painted(squares: usize, colours: &[usize]) -> Colouring {
    let mut colouring = Colouring::blank(squares);
    for (corner, &colour) in colours.iter().enumerate() {
        colouring.paint(corner, colour);
    }
    colouring
}

fn colours_of(colouring: &Colouring) -> Vec<usize> {
    (0..colouring.corners())
        .map(|corner| colouring.colour(corner).unwrap())
        .collect()
}

fn open(squares: &str) -> Element<Cube> {
    Element::open(&[("squares", squares)])
}

#[test]
fn the_search_agrees_with_playing_every_colouring_of_two_and_three_squares() {
    for (squares, all, best, perfect) in [(2, 16, 8, 4), (3, 6561, 20, 0)] {
        let mut scores = Vec::new();
        for number in 0..all {
            let colours = digits(number, squares, 1 << squares);
            let score = score_by_playing(squares, &colours);
            assert_eq!(painted(squares, &colours).score(), score, "{colours:?}");
            scores.push(score);
        }
        let count = |wanted| scores.iter().filter(|&&score| score == wanted).count();
        assert_eq!(scores.iter().max(), Some(&best));
        assert_eq!(count(squares << squares), perfect);

        let search = Colouring::search(squares, &mut seeded(1));
        assert_eq!(
            (search.scored, search.best_score, search.best_count),
            (all, best, count(best))
        );
        assert_eq!(
            score_by_playing(squares, &colours_of(&search.example)),
            best
        );
    }
}

#[test]
fn four_squares_have_576_perfect_colourings() {
    // A flip makes the number of heads odd or even, so the two halves are painted independently.
    let ways_to_paint = |oddness| {
        let (half, others): (Vec<usize>, Vec<usize>) =
            (0..16_usize).partition(|corner| corner.count_ones() % 2 == oddness);
        let serves_the_others = |number: &usize| {
            let colours = digits(*number, 4, 8);
            others.iter().all(|&board| {
                (0..4).all(|target| {
                    (0..8).any(|at| colours[at] == target && is_one_flip_apart(board, half[at]))
                })
            })
        };
        (0..4_usize.pow(8)).filter(serves_the_others).count()
    };
    assert_eq!(ways_to_paint(0) * ways_to_paint(1), 576);

    let [first, second] = [1, 2].map(|seed| Colouring::search(4, &mut seeded(seed)));
    assert_eq!((first.best_score, first.best_count), (64, 576));
    assert_eq!(score_by_playing(4, &colours_of(&first.example)), 64);
    assert_ne!(first.example, second.example);
}

#[test]
fn xor_paints_each_corner_with_its_parity_and_is_perfect() {
    for squares in ["2", "4"] {
        let mut cube = open(squares);
        cube.apply(Action::Explain);
        let colouring = cube.model.shown();
        for corner in 0..colouring.corners() {
            let coins = digits(corner, 2, 4);
            let heads: Vec<_> = (0..4).filter(|&square| coins[square] == 1).collect();
            assert_eq!(colouring.colour(corner), Some(parity_of(&heads)));
        }
        assert!(colouring.is_perfect());
        assert_eq!(cube.model.weak_spot(), None);
    }
}

#[test]
fn the_warden_beats_every_colouring_of_three_squares() {
    for number in 0..6561 {
        let (mut cube, colours) = (open("3"), digits(number, 3, 8));
        for (corner, &colour) in colours.iter().enumerate() {
            assert_eq!(cube.model.weak_spot(), None, "he waits for the last corner");
            (0..=colour).for_each(|_| cube.apply(Action::Press(corner)));
        }
        let (corner, target) = cube.model.weak_spot().unwrap();
        let mut neighbours = (0..8).filter(|&next| is_one_flip_apart(corner, next));
        assert!(target < 3 && neighbours.all(|next| colours[next] != target));
    }
}

#[test]
fn the_readers_work_survives_a_lesson_and_another_size() {
    let mut cube = open("3");
    cube.apply(Action::Press(3));
    let work = cube.model.shown();
    let detours: [&[Action]; 2] = [
        &[Action::Explain, Action::Explain, Action::Press(4)],
        &[Action::Resize(4), Action::Press(9), Action::Resize(3)],
    ];
    for detour in detours {
        detour.iter().for_each(|&action| cube.apply(action));
        assert_eq!(cube.model.shown(), work, "{detour:?}");
    }
}

#[test]
fn the_proofs_pictures_show_what_its_words_say() {
    let mut cube = open("3");
    let mut steps = Vec::new();
    cube.apply(Action::Explain);
    for _ in 0..PROOF_STEPS {
        cube.apply(Action::Explain);
        let picture = cube.model.shown();
        let having = |colour| {
            (0..8)
                .filter(|&at| picture.colour(at) == Some(colour))
                .count()
        };
        let served = (0..8).filter(|&at| picture.reaches(at, 0)).count();
        steps.push(([0, 1, 2].map(having), served));
    }
    assert_eq!(
        steps,
        [
            ([0, 0, 0], 0),
            ([1, 0, 0], 3),
            ([2, 0, 0], 6),
            ([2, 3, 3], 6)
        ]
    );
    assert_eq!(cube.model.shown().corners_per_colour(), 3);
}

#[test]
fn a_bad_size_states_the_range_and_keeps_the_painting() {
    let mut cube = open("4");
    cube.apply(Action::Press(15));
    for squares in ["1", "5", "64", "three", "", "-2", "99999999999999999999999"] {
        cube.set(&[("squares", squares)]);
        assert_eq!(
            cube.error(),
            format!("squares: “{squares}” is not a size for this figure; use 2, 3 or 4")
        );
        assert_eq!(cube.model.shown().colour(15), Some(0));
    }
    cube.change(&[("squares", None)]);
    assert_eq!((cube.error(), cube.model.squares), ("", 3));
}
