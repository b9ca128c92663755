//! Timed rounds, with a best time and a streak for each size and prisoner.

use crate::model::sizes::read_squares;
use crate::model::{Model, attributes::Change};
use crate::puzzle::{Chance, Error, Position, Size, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Ready,
    Running,
    /// The reader has chosen this square.
    Done(Square),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// In seconds.
    pub best: Option<usize>,
    pub streak: usize,
}

pub struct Practice {
    /// The coins as they were dealt.
    pub position: Position,
    pub is_first_prisoner: bool,
    pub stage: Stage,
    /// How long the round has taken.
    pub seconds: usize,
    /// The lamps that the reader has noted as lit, as they would on their fingers.
    pub noted: Square,
    /// After the round, the stripe that the reader has asked to see.
    pub shown: Option<usize>,
    /// By size, and then by prisoner.
    records: [[Record; 2]; 2],
    now: u32,
    started: u32,
}

#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// Deal, and start the clock. `true` is for the first prisoner.
    Start(bool),
    /// Flip this coin, or name this square.
    Choose(Square),
    /// Press the lamp for this bit.
    Lamp(usize),
    Resize(Size),
}

impl Practice {
    /// The square to choose.
    pub fn answer(&self) -> Square {
        match self.is_first_prisoner {
            true => self.position.coin_to_flip(),
            false => self.position.parity(),
        }
    }

    pub fn is_large(&self) -> bool {
        self.position.size() == Size::CHESSBOARD
    }

    pub fn record(&self) -> Record {
        self.records[usize::from(self.is_large())][usize::from(self.is_first_prisoner)]
    }

    fn deal(&mut self, size: Size, stage: Stage, chance: &mut dyn Chance) {
        (self.position, self.stage) = (Position::random(size, chance), stage);
        (self.started, self.seconds, self.noted, self.shown) = (self.now, 0, Square::FIRST, None);
    }

    fn finish(&mut self, square: Square) {
        self.stage = Stage::Done(square);
        let Record { best, streak } = self.record();
        self.records[usize::from(self.is_large())][usize::from(self.is_first_prisoner)] =
            match self.is_won() {
                true => Record {
                    best: Some(best.map_or(self.seconds, |best| best.min(self.seconds))),
                    streak: streak + 1,
                },
                false => Record { best, streak: 0 },
            };
    }
}

impl Model for Practice {
    type Action = Action;

    fn new(chance: &mut dyn Chance) -> Self {
        Self {
            position: Position::random(Size::SIXTEEN, chance),
            is_first_prisoner: false,
            stage: Stage::Ready,
            seconds: 0,
            noted: Square::FIRST,
            shown: None,
            records: Default::default(),
            now: 0,
            started: 0,
        }
    }

    fn configure(&mut self, change: &Change, chance: &mut dyn Chance) -> Result<(), Error> {
        if change.touches("squares") {
            let squares =
                read_squares(change, 16, |squares| matches!(squares, 16 | 64), "16 or 64")?;
            self.deal(Size::new(squares)?, Stage::Ready, chance);
        }
        Ok(())
    }

    fn apply(&mut self, action: Action, chance: &mut dyn Chance) {
        let size = self.position.size();
        match (self.stage, action) {
            (_, Action::Resize(size)) => self.deal(size, Stage::Ready, chance),
            (Stage::Running, Action::Choose(square)) => self.finish(square),
            (Stage::Running, Action::Lamp(bit)) => self.noted ^= Square::from(1 << bit),
            (Stage::Done(_), Action::Lamp(bit)) => {
                self.shown = (self.shown != Some(bit)).then_some(bit)
            }
            (Stage::Ready | Stage::Done(_), Action::Start(is_first)) => {
                self.is_first_prisoner = is_first;
                self.deal(size, Stage::Running, chance);
            }
            _ => {}
        }
    }

    fn is_won(&self) -> bool {
        self.stage == Stage::Done(self.answer())
    }

    fn tick(&mut self, now: u32) -> bool {
        self.now = now;
        let is_running = self.stage == Stage::Running;
        if is_running {
            self.seconds = (now.saturating_sub(self.started) / 10) as usize;
        }
        is_running
    }
}
