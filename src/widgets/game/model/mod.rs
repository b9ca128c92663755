//! The rules of `<coin-game>`, as a state machine.
//!
//! | Player | Stages |
//! |---|---|
//! | First prisoner | Flip, Verdict |
//! | Second prisoner | Name, Verdict |
//! | Warden | Lay, Count, Compare, Flipped, Verdict |
//! | Friends on one device | Lay, Flip, Name, Verdict, covered between players |
//! | Friends by links | Lay, Flip, Name, Judge, Verdict, each player in a game of their own |

pub mod coach;
pub mod escape;
mod keeping;
pub mod link;
mod moves;
mod round;
pub mod scenes;

use crate::model::Model;
use crate::model::attributes::{Change, choice};
use crate::prelude::*;
use crate::puzzle::{Chance, Error, Position, Size, Square, notation};
use coach::Coach;
use scenes::Scene;

pub use round::{Round, Stage};

/// The sizes that a reader climbs through.
pub const LADDER: [Size; 4] = [Size::SMALLEST, Size::FOUR, Size::SIXTEEN, Size::CHESSBOARD];

/// The hints: the stripes, their counts, the lamps, the answer.
pub const HINTS: usize = 4;

pub const PLAYER_NAMES: [&str; 4] = ["first", "second", "warden", "friends"];

/// Who the reader is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// Flips one coin.
    First,
    /// Names the square.
    Second,
    /// Lays the coins and chooses the target.
    Warden,
    /// People take all three parts.
    Friends,
}

impl Player {
    /// In the order of the `player` attribute's values.
    pub const ALL: [Self; 4] = [Self::First, Self::Second, Self::Warden, Self::Friends];
}

/// What a reader can do in a game.
#[derive(Clone, Debug)]
pub enum Action {
    /// Start a new round as this player.
    Play(Player),
    /// Start a new round on a board of this size.
    Deal(Size),
    /// Choose a square of the coin board: the move, or for the warden a coin to turn over.
    Choose(Square),
    /// As the warden, choose the target.
    Aim(Square),
    /// As the warden, toss every coin.
    Random,
    /// As the warden, set every coin to tails.
    Clear,
    /// Go on to the next step, take over the device, or confirm a target given from memory.
    Continue,
    /// As the warden among friends, hand over by link.
    SendLink,
    /// Try the same board again.
    Again,
    /// Give up a game with friends. It takes two in a row, since it ends the game for everyone.
    Leave,
    /// Change nothing, but hear how the game stands.
    Look,
    /// Ask for the next hint, or after a wrong move for the right one.
    Hint,
    /// Shade the region for this bit, or stop shading it.
    Shade(usize),
    /// Call the coach, or send the coach away.
    ToggleCoach,
    /// Tell the coach whether the line holds an odd number of heads.
    Answer(bool),
    /// Give the other half of a game by links.
    Paste(Text),
    /// The link was copied, or with `false` the clipboard was refused.
    Copied(bool),
}

/// What is shown beside the board for one move only.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Help {
    /// How many hints have been given, up to [`HINTS`].
    pub hints: usize,
    /// The bit whose region is shaded.
    pub shaded: Option<usize>,
    /// The coach, if called.
    pub coach: Option<Coach>,
    /// The last action was a first [`Action::Leave`].
    pub is_leaving: bool,
    /// Why a pasted link was refused.
    pub refusal: Option<Error>,
    /// Whether the link reached the clipboard, once that has been tried.
    pub copied: Option<bool>,
    /// How far the coach had come when last sent away.
    counted: Coach,
    /// The target that the warden has given from memory, and has yet to confirm.
    pub remembered: Option<Square>,
    /// The round came in a link, so the sender's own screen may be in the next player's hands.
    pub is_from_link: bool,
    /// The warden has changed what was dealt.
    is_begun: bool,
    /// A link that has not been opened, because it is damaged or would end a waiting game.
    pub held_link: Option<Result<Round, Error>>,
}

/// The state of `<coin-game>`. It shows scripts no position, which would give the answer away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// Who the reader is.
    pub player: Player,
    /// The round in play.
    pub round: Round,
    /// Hints and notes for the move at hand.
    pub help: Help,
    /// For each prisoner, the sum of the sizes won on.
    climbed: [usize; 2],
    /// The scene of the story that is played in place of the whole game.
    pub scene: Option<Scene>,
    /// What the reader guessed when they first met this board, which the escape looks back on.
    pub first_guess: Option<Square>,
}

impl Game {
    /// How many squares the board has.
    pub fn size(&self) -> Size {
        self.round.position.size()
    }

    /// Whether the reader has gone free on this size, as the prisoner that they are now.
    pub fn has_climbed(&self, size: Size) -> bool {
        self.climbed
            .get(self.player as usize)
            .is_some_and(|sizes| sizes & size.count() != 0)
    }

    /// The size that a prisoner who has just won should try next.
    pub fn next_rung(&self) -> Option<Size> {
        let has_won = self.round.outcome() == Some(true) && self.has_climbed(self.size());
        LADDER
            .into_iter()
            .find(|&size| has_won && size > self.size())
    }

    /// The code that reopens a game with friends. It is empty for a game alone.
    pub fn saved(&self) -> Text {
        match self.player {
            Player::Friends if self.scene.is_none() => link::write(&self.round),
            _ => Text::default(),
        }
    }

    /// The code to send on: the next player's turn, or the verdict.
    pub fn to_send(&self) -> Option<Text> {
        let mut round = self.round;
        let is_ready = round.is_by_link && (round.is_covered || round.stage == Stage::Verdict);
        round.is_covered = false;
        is_ready.then(|| link::write(&round))
    }

    /// Whether the other half of a game by links would settle this one.
    pub fn awaits_link(&self) -> bool {
        let round = &self.round;
        round.is_by_link
            && matches!(
                (round.stage, round.is_covered),
                (Stage::Flip, true) | (Stage::Judge, false)
            )
    }

    /// Starts the round from the warden's position, playing any part that comes before the reader's.
    fn begin(&mut self) {
        self.round.take_back_flip();
        self.round = Round::new(&self.round.position);
        self.start_stage();
        if let Some(scene) = &mut self.scene {
            return scene.begin(&mut self.round);
        }
        match self.player {
            Player::First => self.round.stage = Stage::Flip,
            Player::Second => {
                self.round.flip_coin(self.round.position.coin_to_flip());
                self.round.stage = Stage::Name;
            }
            Player::Warden | Player::Friends => {}
        }
    }

    /// Clears away the last move's help, and shades a region that lost the round.
    fn start_stage(&mut self) {
        self.help = Help::default();
        self.help.shaded = self
            .round
            .bits_off()
            .checked_ilog2()
            .map(|bit| bit as usize);
    }
}

impl Model for Game {
    type Action = Action;

    fn new(chance: &mut dyn Chance) -> Self {
        let mut round = Round::new(&Position::random(Size::CHESSBOARD, chance));
        round.stage = Stage::Flip;
        Self {
            player: Player::First,
            round,
            help: Help::default(),
            climbed: [0; 2],
            scene: None,
            first_guess: None,
        }
    }

    fn configure(&mut self, change: &Change, chance: &mut dyn Chance) -> Result<(), Error> {
        let first_guess = change.read("guess", |text| {
            notation::decimal_square(text, Size::LARGEST)
        })?;
        let opening = ["player", "step", "squares", "board", "heads", "target"];
        if opening.iter().any(|name| change.touches(name)) {
            let mut round = self.round;
            round.take_back_flip();
            change.apply_to(&mut round.position, Size::CHESSBOARD, chance)?;
            let step = change.read("step", |text| choice(text, &scenes::STEPS))?;
            if change.touches("player") {
                let index = change.read("player", |text| choice(text, &PLAYER_NAMES))?;
                self.player = Player::ALL[index.unwrap_or(0)];
            }
            self.scene = step.map(Scene::at);
            self.round = round;
            self.begin();
        }
        self.first_guess = first_guess;
        if change.touches("coach") && self.round.awaits_prisoner() {
            self.help.coach = change.get("coach").map(|_| self.help.counted);
        }
        if change.touches("game") && self.scene.is_none() {
            self.receive(change.get("game"));
        }
        Ok(())
    }

    fn is_won(&self) -> bool {
        self.round.outcome() == Some(true) || self.guessed().is_some()
    }

    fn apply(&mut self, action: Action, chance: &mut dyn Chance) {
        if self.scene.is_some() {
            return self.play_scene(action, chance);
        }
        if self.help.held_link.is_some() {
            return self.settle_held_link(&action);
        }
        let Round {
            stage, position, ..
        } = self.round;
        let is_dealing = matches!(action, Action::Play(_) | Action::Deal(_) | Action::Leave);
        self.carry_out(action, chance);
        self.help.is_begun |= !is_dealing && self.round.position != position;
        if self.round.stage != stage {
            self.start_stage();
        }
    }
}
