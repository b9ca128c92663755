//! The deals of "Double the board".

use crate::oracle::{heads_of, parity_of};
use crate::support::seeded;
use coin_puzzle::model::figures::doubling::Doubling;

#[test]
fn every_deal_has_a_pair_that_cancels_and_is_not_yet_won() {
    let mut chance = seeded(5);
    for half in Doubling::halves() {
        for _ in 0..300 {
            let position = Doubling::deal(half, &mut chance).position;
            let heads = heads_of(&position.board);
            assert!(heads.contains(&0) && heads.contains(&half.count()));
            assert_ne!(parity_of(&heads), position.target.number());
        }
    }
}
