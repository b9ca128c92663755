//! The board of `four-squares`: a lamp on each side, and a plug for each under every coin.

use super::model::{Action, FourSquares};
use crate::dom::fields::toggle;
use crate::dom::{Node, block, element, span};
use crate::model::with_trial;
use crate::puzzle::{Size, Square};
use crate::view::Context;
use crate::view::board::Marks;
use crate::view::lamps::Glow;

phrases! {
    in "four-squares";
    BOTTOM_ROW = "Bottom row?";
    RIGHT_COLUMN = "Right column?";
    LEFT_BIT = "Coin {coin}, wires to the left lamp: {digit}";
    RIGHT_BIT = "Coin {coin}, wires to the right lamp: {digit}";
}

const SIZE: Size = Size::FOUR;

// In thousandths of the drawing's width, as style.css places the board and the lamps.
const MARGIN: usize = 190;
const SIDE: usize = 310;
const PLUG_Y: usize = 240;
const LAMP_Y: usize = 296;
/// For each bit: its plug's place across a square, its wire's place down it, and its lamp's place.
const PLACES: [(usize, usize, usize); 2] = [(225, 290, 910), (85, 302, 90)];

pub fn draw(figure: &FourSquares, context: &Context) -> Node {
    let coins = with_trial(figure.position.board, figure.flipped);
    let pointed = figure.message(figure.flipped);
    let marks = Marks {
        parity: Some(pointed),
        ..Marks::target(figure.position.target)
    };
    let board = context
        .coin_board(&coins, marks, &|_, cell| cell)
        .class("floor")
        .trail(Some(figure.message(None)), pointed, SIZE)
        .on_square(Action::Try);
    let mut wires = element("svg:svg")
        .attr("aria-hidden", "true")
        .attr("viewBox", text!("0 0 1000 ", 2 * SIDE));
    let mut plugs = block("");
    for coin in SIZE.squares() {
        let (left, top) = (
            MARGIN + SIDE * (coin.number() % 2),
            SIDE * (coin.number() / 2),
        );
        for (bit, &(across, down, lamp)) in PLACES.iter().enumerate().rev() {
            let (x, y) = (left + across, top + PLUG_Y);
            let is_wired = figure.label(coin).is_in_region(bit);
            let wire = element("svg:path")
                .coloured(bit)
                .class_if(is_wired, "is-wired")
                .class_if(coins.is_heads(coin), "is-live")
                .attr(
                    "d",
                    text!("M", x, " ", y, "V", top + down, "H", lamp, "V", LAMP_Y),
                );
            wires = wires.child(wire);
            let plug = plug(figure, context, coin, bit).attr("style", text!("--x:", x, ";--y:", y));
            plugs = plugs.child(plug.hidden(!is_wired && !figure.is_mending()));
        }
    }
    let lamp = |bit, question| {
        let question = context.say(question);
        context
            .lamp("div", SIZE, bit, Glow::of(pointed, bit))
            .class("wall")
            .label(text!("(", &question, ")"))
            .child(span("", question))
    };
    block("wiring")
        .child(board)
        .child(wires)
        .child(lamp(1, BOTTOM_ROW))
        .child(lamp(0, RIGHT_COLUMN))
        .child(plugs)
}

fn plug(figure: &FourSquares, context: &Context, coin: Square, bit: usize) -> Node {
    let is_wired = figure.label(coin).is_in_region(bit);
    let name = context
        .say(if bit == 1 { LEFT_BIT } else { RIGHT_BIT })
        .with("coin", coin)
        .with("digit", usize::from(is_wired));
    toggle(text!(""), is_wired)
        .class("plug")
        .coloured(bit)
        .label(name)
        .unavailable(!figure.is_mending())
        .on_press(Action::Toggle(coin, bit))
}
