//! One deal of the hat game to look into, and the score over many more.

use crate::model::example::lay_out_example;
use crate::model::odd_boards::{read_heads, size_to_hold};
use crate::model::sizes::read_squares;
use crate::model::{Model, attributes::Change};
use crate::puzzle::hats::Tally;
use crate::puzzle::{Board, Chance, Error, Position, Square, parity};

/// The teams on offer.
pub const TEAMS: [usize; 4] = [3, 7, 15, 31];
/// The rounds in one run.
pub const RUN: usize = 1000;
/// How many of the latest rounds are remembered one by one.
pub const RECENT: usize = u64::BITS as usize;

const USUAL_TEAM: usize = 7;

/// The state of the `hats` figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hats {
    /// Heads for each player in a gold hat.
    pub hats: Board,
    /// The player through whose eyes the reader looks.
    pub viewer: Option<Square>,
    /// The score over every run so far. Single deals stay out of it, since some are rigged.
    pub tally: Tally,
    /// A bit for each recent round, set if it was lost. Bit 0 is the latest.
    pub recent_losses: u64,
}

/// What a reader can do to the `hats` figure.
#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// Change to a team of this many players.
    Resize(usize),
    /// Deal new hats.
    Deal,
    /// Deal hats with which the team loses.
    DealLoss,
    /// Look through this player's eyes, or stop doing so.
    Look(Square),
    /// Play [`RUN`] rounds.
    Run,
}

impl Hats {
    /// How many players there are.
    pub fn players(&self) -> usize {
        self.hats.size().count() - 1
    }

    fn with_team(players: usize) -> Self {
        let mut hats = Board::all_tails(size_to_hold(players));
        lay_out_example(&mut hats);
        Self {
            hats,
            viewer: None,
            tally: Tally::default(),
            recent_losses: 0,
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
            self.recent_losses = self.recent_losses << 1 | u64::from(!self.tally.play(&hats));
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
        *self = next;
        Ok(())
    }

    fn apply(&mut self, action: Action, chance: &mut dyn Chance) {
        match action {
            Action::Resize(players) if TEAMS.contains(&players) && players != self.players() => {
                *self = Self::with_team(players);
            }
            Action::Look(player) if (1..=self.players()).contains(&player.number()) => {
                self.viewer = (self.viewer != Some(player)).then_some(player);
            }
            Action::Resize(_) | Action::Look(_) => {}
            Action::Deal | Action::DealLoss => {
                self.hats.toss(chance);
                if matches!(action, Action::DealLoss) {
                    self.hats.flip(parity(&self.hats));
                }
                self.hats.set(Square::FIRST, false);
                self.viewer = None;
            }
            Action::Run => self.run(chance),
        }
    }
}
