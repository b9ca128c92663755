//! `model::figures`.

mod any_size {
    use coin_puzzle::model::Model;
    use coin_puzzle::model::figures::any_size::{Action, AnySize, FEWEST, RULES, SIZES};
    use coin_puzzle::puzzle::rules::{Rule, Verdict};
    use coin_puzzle::puzzle::{Board, Square};
    use std::fmt::Debug;

    const _: usize = FEWEST;
    const _: usize = SIZES;
    const _: [Rule; 3] = RULES;
    implements!(AnySize: Copy + Debug + Eq + Model<Action = Action>);
    fields!(AnySize {
        squares: usize,
        rule: Rule,
        board: Board,
        target: Square,
        verdicts: [Verdict; 63],
        ..
    });
    const _: fn(&AnySize) -> Verdict = AnySize::verdict;
    const _: fn(&AnySize) -> usize = AnySize::first;
    const _: fn(&AnySize) -> usize = AnySize::last;
    const _: fn(&AnySize) -> Option<[Option<Square>; 2]> = AnySize::plan;
    implements!(Action: Copy + Debug);
    variants!(Action: Resize(usize), Allow(Rule), Aim(usize), Flip(Square), Random);
}

mod cube {
    use coin_puzzle::model::Model;
    use coin_puzzle::model::figures::cube::{AWKWARD_SQUARES, Action, Cube, PROOF_STEPS, Topic};
    use coin_puzzle::puzzle::colouring::{Colouring, Search};
    use std::fmt::Debug;

    const _: usize = AWKWARD_SQUARES;
    const _: usize = PROOF_STEPS;
    implements!(Cube: Model<Action = Action>);
    fields!(Cube { colouring: Colouring, brush: Option<usize>, chosen: usize, topic: Topic, .. });
    const _: fn(&Cube) -> Colouring = Cube::shown;
    const _: fn(&Cube) -> bool = Cube::can_undo;
    implements!(Topic: Copy + Debug + Eq);
    variants!(Topic: Painting, Beaten(usize), Searched(Search), Xor, Proof(usize));
    implements!(Action: Copy + Debug);
    variants!(Action: Resize(usize), Brush(Option<usize>), Press(usize), Flip(usize), AskWarden, Search, Explain, Undo);
}

mod doubling {
    use coin_puzzle::model::figures::doubling::Doubling;
    use coin_puzzle::puzzle::{Board, Chance, Position, Size, Square};

    fields!(Doubling {
        position: Position,
        half: Size,
        ..
    });
    fn _halves() -> impl Iterator<Item = Size> {
        Doubling::halves()
    }
    const _: fn(Size, &mut dyn Chance) -> Doubling = Doubling::deal;
    const _: fn(&Doubling, Square, bool) -> Square = Doubling::square;
    const _: fn(&Doubling) -> Board = Doubling::overlay;
    const _: fn(&Doubling) -> usize = Doubling::second_half_heads;
    const _: fn(&Doubling) -> Square = Doubling::place_to_flip;
    const _: fn(&Doubling) -> bool = Doubling::flips_second_half;
}

mod four_squares {
    use coin_puzzle::model::Model;
    use coin_puzzle::model::figures::four_squares::{Action, FourSquares};
    use coin_puzzle::model::figures::steps::Steps;
    use coin_puzzle::puzzle::{Position, Square};
    use std::fmt::Debug;

    implements!(FourSquares: Model<Action = Action>);
    fields!(FourSquares { steps: Steps, position: Position, flipped: Option<Square>, tried: [bool; 4], .. });
    const _: fn(&FourSquares) -> bool = FourSquares::is_mending;
    const _: fn(&FourSquares, Square) -> Square = FourSquares::label;
    const _: fn(&FourSquares, Option<Square>) -> Square = FourSquares::message;
    const _: fn(&FourSquares, Square) -> Option<Square> = FourSquares::reaches;
    const _: fn(&FourSquares) -> usize = FourSquares::reach;
    implements!(Action: Copy + Debug);
    variants!(Action: Step(usize), Try(Square), Toggle(Square, usize), OwnNumbers, Shuffle, Warden);
}

mod hamming {
    use coin_puzzle::model::Model;
    use coin_puzzle::model::figures::hamming::{Action, Hamming, LENGTHS};
    use coin_puzzle::puzzle::hamming::Diagnosis;
    use coin_puzzle::puzzle::{Board, Square};
    use std::fmt::Debug;

    const _: [usize; 2] = LENGTHS;
    implements!(Hamming: Copy + Debug + Eq + Model<Action = Action>);
    fields!(Hamming {
        sent: Board,
        damage: Board,
        uses_square_zero: bool,
        ..
    });
    const _: fn(&Hamming) -> Board = Hamming::received;
    const _: fn(&Hamming) -> Diagnosis = Hamming::diagnosis;
    const _: fn(&Hamming) -> Option<Board> = Hamming::mended;
    implements!(Action: Copy + Debug);
    variants!(Action: Resize(usize), Write(Square), Damage(Square), ToggleSquareZero, Random, Undamage);
}

mod hats {
    use coin_puzzle::model::Model;
    use coin_puzzle::model::figures::hats::{Action, Hats, RECENT, RUN, TEAMS};
    use coin_puzzle::puzzle::hats::Tally;
    use coin_puzzle::puzzle::{Board, Square};
    use std::fmt::Debug;

    const _: [usize; 4] = TEAMS;
    const _: usize = RUN;
    const _: usize = RECENT;
    implements!(Hats: Copy + Debug + Eq + Model<Action = Action>);
    fields!(Hats { hats: Board, viewer: Option<Square>, tally: Tally, recent_losses: u64, .. });
    const _: fn(&Hats) -> usize = Hats::players;
    implements!(Action: Copy + Debug);
    variants!(Action: Resize(usize), Deal, DealLoss, Look(Square), Run);
}

mod ledger {
    use coin_puzzle::model::Model;
    use coin_puzzle::model::figures::ledger::{Action, Ledger, Stage};
    use coin_puzzle::puzzle::{Board, Position, Square};
    use std::fmt::Debug;

    implements!(Stage: Copy + Debug + Ord);
    variants!(Stage: List, Columns(usize), Target, Xor, SecondList, SecondColumns);
    implements!(Ledger: Model<Action = Action>);
    fields!(Ledger {
        position: Position,
        step: usize,
        ..
    });
    const _: fn(&Ledger) -> usize = Ledger::last_step;
    const _: fn(&Ledger) -> Stage = Ledger::stage;
    const _: fn(&Ledger) -> Board = Ledger::board;
    implements!(Action: Copy + Debug);
    variants!(Action: Forward, Back, Flip(Square), Random, FiveHeads, Clear);
}

mod regions {
    use coin_puzzle::model::Model;
    use coin_puzzle::model::figures::doubling::Doubling;
    use coin_puzzle::model::figures::regions::{Action, Regions};
    use coin_puzzle::model::figures::steps::Steps;
    use coin_puzzle::puzzle::{Position, Size, Square};
    use std::fmt::Debug;

    implements!(Regions: Model<Action = Action>);
    fields!(Regions { steps: Steps, position: Position, shown: usize, wishes: [Option<bool>; 8], doubling: Doubling, .. });
    const _: fn(&Regions, Square) -> bool = Regions::is_candidate;
    fn _candidates(it: &Regions) -> impl Iterator<Item = Square> {
        Regions::candidates(it)
    }
    implements!(Action: Copy + Debug);
    variants!(Action: Step(usize), Flip(Square), Show(usize), Wish(usize, bool), AimAtTarget, Double(Size), FlipInHalf(Square, bool));
}

mod steps {
    use coin_puzzle::model::attributes::Change;
    use coin_puzzle::model::figures::steps::Steps;
    use coin_puzzle::puzzle::Error;

    implements!(Steps: Copy + Default);
    fields!(Steps {
        current: usize,
        is_fixed: bool,
        ..
    });
    const _: fn(Steps, &Change, &[&str]) -> Result<Steps, Error> = Steps::changed;
    const _: fn(&mut Steps, usize, &[&str]) = Steps::go;
}

mod strategies {
    use coin_puzzle::model::Model;
    use coin_puzzle::model::figures::strategies::{Action, Strategies};
    use coin_puzzle::puzzle::rivals::Plan;
    use coin_puzzle::puzzle::{Board, Position, Square};
    use std::fmt::Debug;

    implements!(Strategies: Model<Action = Action>);
    fields!(Strategies { plan: Plan, position: Position, trial: Option<Square>, is_challenge: bool, .. });
    const _: fn(&Strategies) -> Board = Strategies::shown;
    const _: fn(&Strategies, Square) -> Option<Square> = Strategies::outcome;
    const _: fn(&Strategies) -> usize = Strategies::tried_count;
    implements!(Action: Copy + Debug);
    variants!(Action: Choose(Plan), Resize(usize), AskWarden, Random, Try(Square), TryAll);
}

mod two_squares {
    use coin_puzzle::model::Model;
    use coin_puzzle::model::figures::steps::Steps;
    use coin_puzzle::model::figures::two_squares::{
        Action, CASES, Finding, Plan, TwoSquares, position_of,
    };
    use coin_puzzle::puzzle::{Position, Square};
    use std::fmt::Debug;

    const _: usize = CASES;
    implements!(Plan: Copy + Debug + Eq);
    variants!(Plan: CountHeads, ReadCoinOne);
    implements!(Finding: Copy + Debug + Eq);
    variants!(Finding: Open, Won(Square), Lost);
    implements!(TwoSquares: Model<Action = Action>);
    fields!(TwoSquares { steps: Steps, plan: Plan, case: usize, flipped: Option<Square>, asked: Square, .. });
    const _: fn(&TwoSquares, usize, Square) -> Square = TwoSquares::named;
    const _: fn(&TwoSquares, usize) -> Finding = TwoSquares::finding;
    const _: fn(&TwoSquares) -> usize = TwoSquares::wins;
    implements!(Action: Copy + Debug);
    variants!(Action: Step(usize), Adopt(Plan), Case(usize), Try(Square), Ask(Square));
    const _: fn(usize) -> Position = position_of;
}
