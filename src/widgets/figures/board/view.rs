//! `board`: one picture, with one description.

use super::model::Diagram;
use crate::dom::{Node, block};
use crate::model::options::Labels;
use crate::prelude::*;
use crate::view::board::{COIN_GRID, Marks};
use crate::view::{Context, View};

phrases! {
    in "diagram";
    ALL_TAILS = "A board of {squares} coins, all tails.";
    HEADS_ON = "A board of {squares} coins, with heads on {list}.";
    TARGET_ON = "The target is square {square}.";
    RING_ON = "Coin {square} has a ring round it.";
    SHADED = "Region {bit} is shaded: each square whose number has a 1 in the binary place worth {worth}.";
}

impl Diagram {
    fn description(&self, context: &Context) -> Text {
        let size = self.board.size();
        let name = |square| context.square_name(square, size);
        let heads = self.board.heads().map(name);
        let list = heads.fold(Text::default(), |list, one| list.and_item(", ", one));
        let coins = context.say(if list.is_empty() { ALL_TAILS } else { HEADS_ON });
        let mut words = coins.with("squares", size.count()).with("list", list);
        for (square, phrase) in [(self.target, TARGET_ON), (self.ring, RING_ON)] {
            if let Some(square) = square {
                words = words.and_item(" ", context.say(phrase).with("square", name(square)));
            }
        }
        if let Some(bit) = self.region {
            let shaded = context.say(SHADED).with("bit", bit);
            words = words.and_item(" ", shaded.with("worth", 1_usize << bit));
        }
        words
    }
}

impl View for Diagram {
    fn draw(&self, context: &Context) -> Node {
        let marks = Marks {
            target: self.target,
            parity: None,
            flip: self.ring,
        };
        let board = context.named_board(
            COIN_GRID,
            Text::default(),
            &self.board,
            marks,
            Labels::None,
            &|square, cell| cell.in_region(square, self.region),
        );
        // The styles size it by its columns and by the width of its labels.
        let style = text!(board.get("style").unwrap_or_default());
        block("diagram")
            .role("img")
            .label(self.description(context))
            .attr("style", style)
            .child(board.attr("inert", "").attr("aria-hidden", "true"))
    }

    fn announce(&self, (): &(), _: &Context) -> Text {
        Text::default()
    }
}
