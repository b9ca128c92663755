//! What each action does at each stage.

use super::{Action, Game, HINTS, Player, Round, Stage, link};
use crate::model::deal_anew;
use crate::puzzle::{Chance, Position, Size, Square};

/// How many numbers a game by links may have.
const GAME_NUMBERS: usize = 999_999;

impl Game {
    pub(super) fn carry_out(&mut self, action: Action, chance: &mut dyn Chance) {
        let (size, awaits_link) = (self.size(), self.awaits_link());
        let (round, help) = (&mut self.round, &mut self.help);
        let is_laying = round.stage == Stage::Lay && !round.is_covered;
        let with_friends = self.player == Player::Friends;
        let was_leaving = core::mem::take(&mut help.is_leaving);
        match action {
            Action::Play(player) if player != self.player => {
                // The last player's board would tell this one the answer.
                self.player = player;
                self.deal(size, chance);
            }
            Action::Deal(other) if other == size && round.stage == Stage::Lay => {}
            Action::Deal(size) => self.deal_next(size, chance),
            Action::Choose(square) if size.contains(square) && !round.is_covered => {
                self.choose(square);
            }
            Action::Aim(square) if is_laying && size.contains(square) => {
                round.position.target = square;
            }
            Action::Random if is_laying => deal_anew(&mut round.position.board, chance),
            Action::Clear if is_laying => round.position.board.clear(),
            Action::Continue => self.go_on(),
            Action::SendLink if is_laying && with_friends => {
                round.number = 1 + chance.below(GAME_NUMBERS);
                round.is_by_link = true;
                round.hand_over(Stage::Flip);
            }
            Action::Again if round.stage == Stage::Verdict && !with_friends => self.begin(),
            Action::Leave if was_leaving => self.deal_next(size, chance),
            Action::Leave => help.is_leaving = with_friends,
            Action::Hint if round.awaits_prisoner() => {
                help.coach = None;
                help.hints = HINTS.min(help.hints + 1);
            }
            Action::Hint if round.outcome() == Some(false) => help.hints = HINTS,
            Action::Shade(bit) if bit < size.bits() && !round.is_covered => {
                help.shaded = (help.shaded != Some(bit)).then_some(bit);
            }
            Action::ToggleCoach if round.awaits_prisoner() => {
                help.shaded = None;
                help.coach = help.coach.is_none().then_some(help.counted);
            }
            Action::Answer(is_odd) => {
                if let Some(coach) = &mut help.coach {
                    coach.answer(is_odd, &round.position.board);
                    help.counted = *coach;
                }
            }
            Action::Paste(text) if awaits_link => {
                self.help.refusal = match link::read(&text) {
                    _ if text.is_empty() => None,
                    Ok(other) if self.meet(&other) => None,
                    Ok(_) => Some(error!("this link is not the other half of this game")),
                    Err(error) => Some(error),
                };
            }
            Action::Copied(is_copied) if round.is_by_link => help.copied = Some(is_copied),
            _ => {}
        }
    }

    pub(super) fn deal(&mut self, size: Size, chance: &mut dyn Chance) {
        self.round = Round::new(&Position::random(size, chance));
        self.begin();
    }

    /// Round a table anyone may be holding the device, so only the warden gets to see the new target.
    fn deal_next(&mut self, size: Size, chance: &mut dyn Chance) {
        let last = self.round;
        self.deal(size, chance);
        self.round.is_covered = self.player == Player::Friends
            && !last.is_by_link
            && (last.is_covered || last.stage != Stage::Lay);
    }

    fn choose(&mut self, square: Square) {
        let round = &mut self.round;
        match round.stage {
            Stage::Lay => return round.position.board.flip(square),
            Stage::Flip if round.is_by_link => {
                // Only the coins go on, so not even this player's own address can tell the second.
                round.position.board.flip(square);
                round.position.target = Square::FIRST;
                round.hand_over(Stage::Name);
            }
            Stage::Flip => {
                round.flip_coin(square);
                match self.player {
                    Player::Friends => round.hand_over(Stage::Name),
                    _ => round.name(round.position.parity()),
                }
            }
            Stage::Name if round.is_by_link => {
                round.guess = square;
                round.hand_over(Stage::Judge);
            }
            Stage::Name => round.name(square),
            Stage::Judge => (self.help.remembered, self.help.refusal) = (Some(square), None),
            _ => return,
        }
        if let (Some(true), Some(sizes)) =
            (round.outcome(), self.climbed.get_mut(self.player as usize))
        {
            *sizes |= round.position.size().count();
        }
    }

    pub(super) fn go_on(&mut self) {
        let round = &mut self.round;
        match round.stage {
            _ if round.is_covered => {
                round.is_covered = round.is_by_link && !self.help.is_from_link;
            }
            Stage::Judge => {
                if let Some(target) = self.help.remembered {
                    round.position.target = target;
                    round.stage = Stage::Verdict;
                }
            }
            Stage::Lay if self.player == Player::Friends => round.hand_over(Stage::Flip),
            Stage::Lay => round.stage = Stage::Count,
            Stage::Count => round.stage = Stage::Compare,
            Stage::Compare => {
                round.flip_coin(round.position.coin_to_flip());
                round.stage = Stage::Flipped;
            }
            Stage::Flipped => round.name(round.position.parity()),
            _ => {}
        }
    }
}
