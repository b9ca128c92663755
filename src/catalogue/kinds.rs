//! Each `kind` of `<coin-figure>`. All have what `FIGURE` lists as well.

use super::attributes::*;
use super::subject::open;
use super::{AboutKind, Kind, Opens, unshipped};
use crate::model::figures::*;
use crate::view::{cast, figures as view, lamps, scene};

pub const KINDS: &[Kind] = &[
    Kind {
        name: "two-squares",
        open: open::<two_squares::TwoSquares>,
        attributes: &[SQUARES, BOARD, HEADS, TARGET, step(&two_squares::STEPS)],
        phrases: &[
            view::two_squares::PHRASES,
            view::binary::PHRASES,
            cast::PHRASES,
        ],
        retired: view::two_squares::RETIRED,
        about: unshipped(AboutKind {
            title: "Two squares",
            opens: Opens::OnSquares(2),
            parts: &[],
        }),
    },
    Kind {
        name: "four-squares",
        open: open::<four_squares::FourSquares>,
        attributes: &[SQUARES, BOARD, HEADS, TARGET, step(&four_squares::STEPS)],
        phrases: &[
            view::four_squares::PHRASES,
            view::wiring::PHRASES,
            cast::PHRASES,
            lamps::PHRASES,
        ],
        retired: view::four_squares::RETIRED,
        about: unshipped(AboutKind {
            title: "Two lamps",
            opens: Opens::OnSquares(4),
            parts: &[("verdict", "Whether the wiring always wins.")],
        }),
    },
    Kind {
        name: "regions",
        open: open::<regions::Regions>,
        attributes: &[SQUARES, BOARD, HEADS, TARGET, FOR, step(&regions::STEPS)],
        phrases: &[
            view::regions::PHRASES,
            view::doubling::PHRASES,
            lamps::PHRASES,
            scene::PHRASES,
        ],
        retired: view::regions::RETIRED,
        about: unshipped(AboutKind {
            title: "Six lamps",
            opens: Opens::OnAnyPosition,
            parts: &[
                ("first-half", "The first half of the doubled board."),
                ("second-half", "The second half of the doubled board."),
                ("overlay-board", "The two halves, laid one on the other."),
            ],
        }),
    },
    Kind {
        name: "ledger",
        open: open::<ledger::Ledger>,
        attributes: &[SQUARES, BOARD, HEADS, TARGET, FOR],
        phrases: &[view::ledger::PHRASES],
        retired: &[],
        about: unshipped(AboutKind {
            title: "The ledger",
            opens: Opens::OnAnyPosition,
            parts: &[],
        }),
    },
    Kind {
        name: "cube",
        open: open::<cube::Cube>,
        attributes: &[SQUARES],
        phrases: &[
            view::cube::PHRASES,
            view::cube::drawing::PHRASES,
            view::cube::words::PHRASES,
        ],
        retired: &[],
        about: unshipped(AboutKind {
            title: "The cube",
            opens: Opens::InItsOwnWay,
            parts: &[
                ("corners", "The cube."),
                ("served", "A corner next to every colour."),
                ("beaten", "The corner that the warden chose."),
                ("reach", "Which colours a corner cannot reach."),
                ("score", "How well the colouring does."),
            ],
        }),
    },
    Kind {
        name: "strategies",
        open: open::<strategies::Strategies>,
        attributes: &[SQUARES, BOARD, HEADS, TARGET],
        phrases: &[view::strategies::PHRASES],
        retired: &[],
        about: unshipped(AboutKind {
            title: "Rival strategies",
            opens: Opens::InItsOwnWay,
            parts: &[
                ("rate", "How often a plan wins."),
                ("rule", "The plan, in words."),
                ("tried", "A coin that was tried, and where it leads."),
            ],
        }),
    },
    Kind {
        name: "any-size",
        open: open::<any_size::AnySize>,
        attributes: &[SQUARES, BOARD, HEADS, TARGET, RULE],
        phrases: &[view::any_size::PHRASES, view::odd_boards::PHRASES],
        retired: &["coin-heading", "flip-zero"],
        about: unshipped(AboutKind {
            title: "Any size of board",
            opens: Opens::InItsOwnWay,
            parts: &[
                ("sizes", "The chart of sizes."),
                ("reason", "Why this size works or fails."),
            ],
        }),
    },
    Kind {
        name: "hamming",
        open: open::<hamming::Hamming>,
        attributes: &[SQUARES, BOARD, HEADS],
        phrases: &[view::hamming::PHRASES, view::odd_boards::PHRASES],
        retired: &[],
        about: unshipped(AboutKind {
            title: "The Hamming code",
            opens: Opens::InItsOwnWay,
            parts: &[
                ("sent-board", "The coins as they were sent."),
                ("is-damaged", "A coin that was turned on the way."),
                ("message", "The digits that were sent."),
                ("decoded", "The digits after mending."),
            ],
        }),
    },
    Kind {
        name: "hats",
        open: open::<hats::Hats>,
        attributes: &[SQUARES, BOARD, HEADS],
        phrases: &[view::hats::PHRASES],
        retired: &[],
        about: unshipped(AboutKind {
            title: "Hats",
            opens: Opens::InItsOwnWay,
            parts: &[
                ("players", "The team."),
                ("guesses", "The totals of right and wrong guesses."),
                ("score", "The score over every run."),
            ],
        }),
    },
];
