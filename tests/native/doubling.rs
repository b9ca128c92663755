//! The deals of "Double the board".

use crate::oracle::{heads_of, parity_of};
use crate::support::seeded;
use coin_puzzle::model::figures::doubling::Doubling;

#[test]
fn no_deal_is_won_before_the_reader_has_flipped() {
    let mut chance = seeded(5);
    for half in Doubling::halves() {
        for _ in 0..300 {
            let position = Doubling::deal(half, &mut chance).position;
            assert_ne!(
                parity_of(&heads_of(&position.board)),
                position.target.number()
            );
        }
    }
}
