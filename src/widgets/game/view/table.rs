//! The whole game's one screen: the menu, the cast, the lamps, the board, the words and the buttons.

use super::{GAME, IS_FLIPPED, Play, SHADED, verdict, watch};
use crate::dom::grid::Mark;
use crate::dom::readout::status;
use crate::dom::{Node, block};
use crate::game::model::{Action, Game, HINTS, Stage};
use crate::view::board::Marks;
use crate::view::cast::{Fortune, Line, Room};
use crate::view::scene::scene;

impl Play<'_> {
    /// What the player at the board may see. Every mark, and every square in a phrase, comes from here.
    pub(super) fn marks(&self) -> Marks {
        let round = &self.game.round;
        let (target, parity) = (round.position.target, round.position.parity());
        let hints = self.game.help.hints;
        let (target, parity, flip) = match round.stage {
            _ if self.keeps_key_back() => (None, None, None),
            Stage::Lay => (Some(target), None, None),
            Stage::Flip => (
                Some(target),
                (hints >= HINTS - 1).then_some(parity),
                (hints == HINTS).then_some(parity ^ target),
            ),
            Stage::Name => (None, (hints == HINTS).then_some(parity), None),
            Stage::Judge => (self.game.help.remembered, None, None),
            Stage::Compare => (Some(target), Some(parity), Some(parity ^ target)),
            Stage::Count | Stage::Flipped | Stage::Verdict => {
                // The green ring is for the right coin alone.
                let flip = match self.right_coin() {
                    Some(right) => (hints == HINTS).then_some(right),
                    None => round.flip.filter(|_| parity == target),
                };
                (Some(target), Some(parity), flip)
            }
        };
        Marks {
            target,
            parity,
            flip,
        }
    }

    fn board(&self) -> Node {
        let Game { round, help, .. } = self.game;
        let size = self.game.size();
        let line = help.coach.and_then(|coach| coach.line(size));
        let shows_guess = matches!(round.stage, Stage::Judge | Stage::Verdict);
        let takes_move =
            round.awaits_prisoner() || matches!(round.stage, Stage::Lay | Stage::Judge);
        let mut marks = self.marks();
        let flipped = round.flip.filter(|_| marks.target.is_some());
        // A coin that has been turned keeps the ring, but must not be spoken of as the coin to flip.
        let was_right = marks.flip.take_if(|coin| flipped == Some(*coin)).is_some();
        let dress = |square, mut cell: Node| {
            if flipped == Some(square) {
                cell = match was_right {
                    true => cell.mark(Mark::Flip),
                    false => cell.child(block("slip")),
                };
                cell = cell.label(self.say(IS_FLIPPED));
            }
            let shade = match (line, help.shaded) {
                (Some(line), _) => Some((line.contains(square, size), 0)),
                (None, Some(bit)) => Some((square.is_in_region(bit), bit)),
                (None, None) => None,
            };
            if let Some((true, bit)) = shade {
                cell = cell.tinted(bit).label(self.say(SHADED));
            }
            let is_miss = shows_guess && square == round.guess && round.outcome() != Some(true);
            cell = self.with_axes(self.context.guessed(cell, is_miss), square);
            cell.way_in(takes_move && square.number() == 0)
        };
        let board = self
            .context
            .floor(&round.position.board, marks, &dress)
            .class("has-axes");
        match takes_move {
            true => board.on_square(Action::Choose),
            false => board.still(),
        }
    }

    fn cast(&self) -> Node {
        let round = &self.game.round;
        let room = match round.stage {
            Stage::Lay => Room::Empty,
            Stage::Name | Stage::Judge | Stage::Verdict => Room::Second,
            _ => Room::First,
        };
        let line = match round.stage {
            Stage::Count => Some(Line::Prisoner(self.say(watch::WATCH_LOOKING))),
            Stage::Compare | Stage::Flipped => {
                Some(Line::Prisoner(self.say(watch::WATCH_THIS_ONE)))
            }
            Stage::Lay if !round.is_covered => None,
            Stage::Verdict => None,
            _ => Some(Line::Warden(self.title())),
        };
        self.context.cast(Fortune::of(round.outcome()), room, line)
    }

    fn table(&self) -> Node {
        let Game { round, help, .. } = self.game;
        let (mut cast, mut words) = (self.cast(), block(""));
        let verdict = verdict(self.game, self.context);
        // The warden says a loss himself, which leaves the words room to explain it.
        match round.outcome() {
            Some(false) => cast = cast.child(verdict.class("bubble")),
            _ => words = words.child(verdict),
        }
        let has_lesson = help.hints > 0 || round.bits_off() != 0;
        let lesson = block("lesson").part("hint").text(self.lesson());
        let (mut panel, mut after) = (block("panel"), block(""));
        match (round.stage, &help.coach) {
            (Stage::Lay, _) => {
                let targets = self
                    .context
                    .target_board(self.game.size(), round.position.target);
                panel = panel.child(targets.on_square(Action::Aim));
                cast = self.coin_buttons(block("tools").key(1).child(cast));
                words = words.child(block("title").text(self.title()));
            }
            (Stage::Judge, _) => (panel, after) = (panel.child(self.reply()), self.refusal()),
            (_, Some(coach)) => {
                (panel, after) = (panel.child(self.coach_notes(coach)), self.coach(coach));
            }
            _ if round.awaits_prisoner() && !has_lesson => {
                panel = panel.child(lesson.class("soft"))
            }
            _ => (panel, after) = (panel.child(self.lamps().key(1)), lesson),
        }
        // The story gives way to help, to a refusal, and to the mistakes of two prisoners.
        let is_crowded = match round.outcome() {
            None => has_lesson || help.coach.is_some() || help.refusal.is_some(),
            Some(is_free) => !is_free && round.misflipped_bits() != 0 && round.misread_bits() != 0,
        };
        scene(
            block("").child(cast).child(panel),
            block("").child(self.board()).child(self.context.faces()),
            words
                .child(status(self.story()).hidden(is_crowded))
                .child(after),
            self.buttons(),
        )
        .class_if(round.stage == Stage::Lay, "laying")
    }

    /// A covered board is not drawn at all, so nothing of it is left for the next player.
    fn cover(&self) -> Node {
        let game = self.game;
        let story = status(self.story());
        let mut cover = block("cover");
        if game.help.held_link.is_some() {
            let cast = self.context.cast(Fortune::Open, Room::Empty, None);
            cover = cover.key(2).child(cast).child(story.catches_focus(true));
        } else {
            let story = story
                .hidden(game.help.refusal.is_some())
                .catches_focus(!game.round.is_by_link);
            cover = cover.key(1).child(self.cast()).child(story);
            if game.round.is_by_link {
                cover = cover.child(self.sending(block("")));
            }
            if game.awaits_link() {
                cover = cover.child(self.reply()).child(self.refusal());
            }
        }
        cover.child(self.cover_buttons())
    }

    pub(super) fn draw(&self) -> Node {
        let Game { round, help, .. } = self.game;
        let body = match round.is_covered || help.held_link.is_some() {
            true => self.cover(),
            false => self.table(),
        };
        block("figure game")
            .class_if(round.outcome() == Some(true), "solved")
            .role("group")
            .label(self.say(GAME))
            .child(self.menu())
            .child(body)
    }
}
