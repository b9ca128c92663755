//! The story's scenes: one short round each, with no menus. The `step` attribute chooses one.

use super::escape::Escape;
use super::{Action, Game, HINTS, Round, Stage};
use crate::model::deal_anew;
use crate::puzzle::{Chance, Square};

pub const STEPS: [&str; 3] = ["watch", "guess", "escape"];

/// A scene, in the order of [`STEPS`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scene {
    /// The reader hides the key, lays the coins, and watches: Lay, Flipped, Name, Verdict.
    Watch(Key),
    /// The reader is the second prisoner, with no help. A miss does not give the key away.
    Guess,
    Escape(Escape),
}

/// How far the warden has come with the key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    InHand,
    /// It is on a square, and a press on another moves it.
    Placed,
    Hidden,
}

impl Scene {
    /// The scene at this place in [`STEPS`].
    pub(super) fn at(index: usize) -> Self {
        match index {
            0 => Self::Watch(Key::InHand),
            1 => Self::Guess,
            _ => Self::Escape(Escape::default()),
        }
    }

    /// Starts the scene and its round. The second prisoner finds the coins just as they were given.
    pub(super) fn begin(&mut self, round: &mut Round) {
        match self {
            Self::Watch(key) => return *key = Key::InHand,
            Self::Escape(escape) => {
                *escape = Escape {
                    first_board: escape.first_board,
                    ..Escape::default()
                }
            }
            Self::Guess => {}
        }
        round.position.target = round.position.parity();
        round.stage = Stage::Name;
    }
}

impl Game {
    /// The square that the reader has named with no help.
    pub fn guessed(&self) -> Option<Square> {
        let is_over = self.scene == Some(Scene::Guess) && self.round.outcome().is_some();
        is_over.then_some(self.round.guess)
    }

    pub(super) fn play_scene(&mut self, action: Action, chance: &mut dyn Chance) {
        let size = self.size();
        let (Some(scene), round) = (&mut self.scene, &mut self.round) else {
            return;
        };
        match (scene, round.stage, action) {
            (_, _, Action::Choose(square)) if !size.contains(square) => {}
            (Scene::Escape(escape), _, Action::Random) => {
                escape.first_board.get_or_insert(round.position.board);
                deal_anew(&mut round.position.board, chance);
                self.begin();
            }
            (Scene::Escape(escape), _, Action::Again) => {
                round.position.board = escape.first_board.take().unwrap_or(round.position.board);
                self.begin();
            }
            (Scene::Escape(escape), _, action) => escape.play(&action, round),
            (_, Stage::Verdict, Action::Again) => self.begin(),
            (Scene::Watch(key), _, action) => watch(key, &action, round, chance),
            (Scene::Guess, Stage::Name, Action::Choose(square)) => round.name(square),
            (Scene::Guess, Stage::Verdict, Action::Hint) => self.help.hints = HINTS,
            _ => {}
        }
    }
}

fn watch(key: &mut Key, action: &Action, round: &mut Round, chance: &mut dyn Chance) {
    match (round.stage, *key, action) {
        (Stage::Lay, Key::Hidden, &Action::Choose(square)) => round.position.board.flip(square),
        (Stage::Lay, _, &Action::Choose(square)) => {
            (round.position.target, *key) = (square, Key::Placed)
        }
        (Stage::Lay, Key::Placed, Action::Continue) => *key = Key::Hidden,
        (Stage::Lay, Key::Hidden, Action::Again) => *key = Key::Placed,
        (Stage::Lay, _, Action::Random) => deal_anew(&mut round.position.board, chance),
        (Stage::Lay, Key::Hidden, Action::Continue) => {
            round.flip_coin(round.position.coin_to_flip());
            round.stage = Stage::Flipped;
        }
        (Stage::Flipped, _, Action::Continue) => round.stage = Stage::Name,
        (Stage::Name, _, Action::Continue) => round.name(round.position.parity()),
        _ => {}
    }
}
