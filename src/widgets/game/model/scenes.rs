//! The story's scenes: one short round each, with no menus. The `step` attribute chooses one.

use super::{Action, Game, Round, Stage};
use crate::model::deal_anew;
use crate::puzzle::Chance;

pub const STEPS: [&str; 3] = ["watch", "guess", "escape"];

/// A scene, in the order of [`STEPS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scene {
    /// The reader hides the key, lays the coins, and watches: Lay, Flipped, Name, Verdict.
    Watch { is_key_hidden: bool },
    /// The reader is the second prisoner, with no help. A miss does not give the key away.
    Guess,
    /// The same, with lamps. `heeded` counts those that the reader has read, from the highest bit.
    Escape { heeded: u8 },
}

impl Scene {
    pub(super) const ALL: [Self; 3] = [
        Self::Watch {
            is_key_hidden: false,
        },
        Self::Guess,
        Self::Escape { heeded: 0 },
    ];

    /// Its place in [`STEPS`].
    pub fn index(self) -> usize {
        match self {
            Self::Watch { .. } => 0,
            Self::Guess => 1,
            Self::Escape { .. } => 2,
        }
    }

    /// Starts the scene and its round. The second prisoner finds the coins just as they were given.
    pub(super) fn begin(&mut self, round: &mut Round) {
        match self {
            Self::Watch { is_key_hidden } => return *is_key_hidden = false,
            Self::Escape { heeded } => *heeded = 0,
            Self::Guess => {}
        }
        round.position.target = round.position.parity();
        round.stage = Stage::Name;
    }
}

impl Game {
    pub(super) fn play_scene(&mut self, action: Action, chance: &mut dyn Chance) {
        let (size, lamp) = (self.size(), self.next_lamp());
        let (Some(scene), round) = (&mut self.scene, &mut self.round) else {
            return;
        };
        let is_free = round.outcome() == Some(true);
        match (scene, round.stage, action) {
            (_, _, Action::Choose(square)) if !size.contains(square) => {}
            (_, Stage::Verdict, Action::Again) => self.begin(),
            (_, Stage::Verdict, Action::Deal(size)) => self.deal(size, chance),
            (Scene::Watch { is_key_hidden }, Stage::Lay, Action::Choose(square)) => {
                match core::mem::replace(is_key_hidden, true) {
                    false => round.position.target = square,
                    true => round.position.board.flip(square),
                }
            }
            (_, Stage::Lay, Action::Random) => deal_anew(&mut round.position.board, chance),
            (Scene::Watch { is_key_hidden }, stage, Action::Continue) => match stage {
                Stage::Lay if *is_key_hidden => {
                    round.flip_coin(round.position.coin_to_flip());
                    round.stage = Stage::Flipped;
                }
                Stage::Flipped => round.stage = Stage::Name,
                Stage::Name => round.name(round.position.parity()),
                _ => {}
            },
            (Scene::Guess, Stage::Name, Action::Choose(square)) => round.name(square),
            (Scene::Escape { .. }, _, Action::Choose(square)) if !is_free => round.name(square),
            (Scene::Escape { heeded }, _, Action::Answer(is_inside)) if !is_free => {
                if let Some(bit) = lamp {
                    let is_right = is_inside == round.position.parity().is_in_region(bit);
                    *heeded += u8::from(is_right);
                    self.help.shaded = (!is_right).then_some(bit);
                    round.stage = Stage::Name;
                }
            }
            _ => {}
        }
    }

    /// The bit whose lamp the reader is to read next.
    pub fn next_lamp(&self) -> Option<usize> {
        let Some(Scene::Escape { heeded }) = self.scene else {
            return None;
        };
        self.size().bits().checked_sub(usize::from(heeded) + 1)
    }
}
