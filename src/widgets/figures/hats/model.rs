//! The hat game with the reader as its last player, and the score over many more.

use crate::model::example::lay_out_example;
use crate::model::odd_boards::{read_heads, size_to_hold};
use crate::model::sizes::read_squares;
use crate::model::{Model, attributes::Change};
use crate::puzzle::hats::{Tally, is_right};
use crate::puzzle::{Board, Chance, Error, Position, Square};

/// The teams on offer.
pub const TEAMS: [usize; 4] = [3, 7, 15, 31];
/// The rounds in one run.
pub const RUN: usize = 1000;

const USUAL_TEAM: usize = 7;

/// The state of the `hats` figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hats {
    /// Heads for each player in a gold hat.
    pub hats: Board,
    /// Once the reader has spoken: whether they said gold, or `None` for a pass.
    pub said: Option<Option<bool>>,
    /// How many rounds the reader has won, and played.
    pub score: [usize; 2],
    pub knows_plan: bool,
    /// The score over every run so far, and whether one has just ended.
    pub tally: (Tally, bool),
}

/// What a reader can do to the `hats` figure.
#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// Say gold or silver, or pass.
    Say(Option<bool>),
    /// Deal new hats.
    Deal,
    /// Hear the plan that the others follow.
    Learn,
    /// Have the whole team play [`RUN`] rounds by the plan.
    Run,
}

impl Hats {
    /// How many players there are.
    pub fn players(&self) -> usize {
        self.hats.size().count() - 1
    }

    /// The reader, who is the last of them.
    pub fn reader(&self) -> Square {
        Square::from(self.players() as u8)
    }

    /// Once everyone has spoken, whether this player was right, or `None` for a pass.
    pub fn verdict_on(&self, player: Square) -> Option<bool> {
        match self.said? {
            said if player == self.reader() => {
                said.map(|is_gold| is_gold == self.hats.is_heads(player))
            }
            _ => is_right(&self.hats, player),
        }
    }

    /// Whether any player's guess was right, or with `false` wrong.
    pub fn was_anyone(&self, is_right: bool) -> bool {
        let mut players = self.hats.size().squares().skip(1);
        players.any(|player| self.verdict_on(player) == Some(is_right))
    }

    fn with_team(players: usize) -> Self {
        let mut hats = Board::all_tails(size_to_hold(players));
        lay_out_example(&mut hats);
        Self {
            hats,
            said: None,
            score: [0; 2],
            knows_plan: false,
            tally: Default::default(),
        }
    }

    fn run(&mut self, chance: &mut dyn Chance) {
        // The browser's randomness is too slow to ask every round.
        let seed = u64::from(chance.bits()) << 32 | u64::from(chance.bits());
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut hats = self.hats;
        for _ in 0..RUN {
            // A fork's seed is the next 64 random bits, without the weight of `Rng::u32`'s ranges.
            hats.toss(&mut || rng.fork().get_seed() as u32);
            self.tally.0.play(&hats);
        }
    }
}

impl Model for Hats {
    type Action = Action;

    fn new(_: &mut dyn Chance) -> Self {
        Self::with_team(USUAL_TEAM)
    }

    fn configure(&mut self, change: &Change, _: &mut dyn Chance) -> Result<(), Error> {
        let mut next = *self;
        if change.touches("squares") {
            let is_allowed = |players| TEAMS.contains(&players);
            let players = read_squares(change, USUAL_TEAM, is_allowed, "3, 7, 15 or 31")?;
            if players != self.players() {
                next = Self::with_team(players);
                if !change.is_opening() {
                    let (board, target) = (self.hats, Square::FIRST);
                    let mut kept = Position { board, target };
                    change.resize(&mut kept, board.size().count(), next.hats.size());
                    next.hats = kept.board;
                }
            }
        }
        let players = next.players();
        read_heads(change, &mut next.hats, 1, players)?;
        next.said = next.said.filter(|_| next.hats == self.hats);
        *self = next;
        Ok(())
    }

    fn apply(&mut self, action: Action, chance: &mut dyn Chance) {
        self.tally.1 = matches!(action, Action::Run);
        match action {
            Action::Say(choice) => {
                self.said = Some(choice);
                self.score = [
                    self.score[0] + usize::from(self.is_won()),
                    self.score[1] + 1,
                ];
            }
            Action::Deal => {
                self.hats.toss(chance);
                self.hats.set(Square::FIRST, false);
                self.said = None;
            }
            Action::Learn => self.knows_plan = true,
            Action::Run => self.run(chance),
        }
    }

    fn is_won(&self) -> bool {
        self.was_anyone(true) && !self.was_anyone(false)
    }
}
