//! The rest of `model`, with `api` and `widget`.

mod api {
    use coin_puzzle::api::{coin_to_flip, flip, parity, random_board};
    use coin_puzzle::puzzle::Error;
    use wasm_bindgen::JsValue;

    const _: fn(&JsValue, &JsValue) -> Result<usize, Error> = parity;
    const _: fn(&JsValue, &JsValue, &JsValue) -> Result<usize, Error> = coin_to_flip;
    const _: fn(&JsValue, &JsValue, &JsValue) -> Result<JsValue, Error> = flip;
    const _: fn(&JsValue) -> Result<JsValue, Error> = random_board;
}

mod model {
    use coin_puzzle::model::Model;
}

mod attributes {
    use coin_puzzle::model::attributes::{Attributes, Change, choice};
    use coin_puzzle::puzzle::text::Text;
    use coin_puzzle::puzzle::{Board, Chance, Error, Position, Size};

    const _: fn(&Change<'static>) -> bool = Change::is_opening;
    const _: fn(&Change<'static>, &str) -> bool = Change::touches;
    const _: for<'a> fn(&'a Change<'static>, &str) -> Option<&'a str> = Change::get;
    const _: fn(
        &Change<'static>,
        &str,
        fn(&str) -> Result<u8, Error>,
    ) -> Result<Option<u8>, Error> = Change::read;
    const _: fn(&Change<'static>, &mut Position, Size, &mut dyn Chance) -> Result<(), Error> =
        Change::apply_to;
    const _: fn(&Change<'static>, &mut Board) -> Result<bool, Error> = Change::lay_out;
    const _: fn(&str, &[&str]) -> Result<usize, Error> = choice;
    implements!(Attributes: Default);
    const _: fn(&mut Attributes, Text, Option<&str>) = Attributes::note;
    const _: for<'a> fn(&'a Attributes, &str) -> Option<&'a str> = Attributes::get;
    const _: fn(&Attributes) -> Option<&Error> = Attributes::refusal;
    const _: fn(
        &mut Attributes,
        &'_ mut dyn FnMut(&str, Option<&str>) -> Option<Result<(), Error>>,
    ) = Attributes::apply_each;
    const _: fn(&mut Attributes, &'_ mut dyn FnMut(&Change) -> Result<(), Error>) =
        Attributes::apply_together;
    const _: fn(&mut Attributes) = Attributes::renew;
}

mod game {
    use coin_puzzle::model::Model;
    use coin_puzzle::model::game::coach::Coach;
    use coin_puzzle::model::game::{Action, Game, HINTS, Help, LADDER, Player, Round, Stage};
    use coin_puzzle::puzzle::text::Text;
    use coin_puzzle::puzzle::{Error, Position, Size, Square};
    use std::fmt::Debug;

    implements!(Round: Copy + Debug + Eq);
    fields!(Round { position: Position, flip: Option<Square>, guess: Square, stage: Stage, is_by_link: bool, is_covered: bool, .. });
    const _: fn(&Position) -> Round = Round::new;
    const _: fn(&Round) -> Option<bool> = Round::outcome;
    const _: fn(&Round) -> bool = Round::awaits_prisoner;
    const _: fn(&Round) -> usize = Round::misflipped_bits;
    const _: fn(&Round) -> usize = Round::misread_bits;
    const _: fn(&Round) -> usize = Round::bits_off;
    implements!(Stage: Copy + Debug + Eq);
    variants!(Stage: Lay, Flip, Name, Judge, Count, Compare, Flipped, Verdict);
    const _: [Size; 4] = LADDER;
    const _: usize = HINTS;
    implements!(Player: Copy + Debug + Eq);
    variants!(Player: First, Second, Warden, Friends);
    const _: [Player; 4] = Player::ALL;
    implements!(Action: Clone + Debug);
    variants!(Action: Play(Player), Deal(Size), Choose(Square), Aim(Square), Random, Clear, Continue, SendLink, Again, Leave, Look, Hint, Shade(usize), ToggleCoach, Answer(bool), Paste(Text), Copied(bool));
    implements!(Help: Clone + Debug + Default + Eq);
    fields!(Help { hints: usize, shaded: Option<usize>, coach: Option<Coach>, is_leaving: bool, refusal: Option<Error>, copied: Option<bool>, .. });
    implements!(Game: Clone + Debug + Eq + Model<Action = Action>);
    fields!(Game {
        player: Player,
        round: Round,
        help: Help,
        ..
    });
    const _: fn(&Game) -> Size = Game::size;
    const _: fn(&Game, Size) -> bool = Game::has_climbed;
    const _: fn(&Game) -> Option<Size> = Game::next_rung;
    const _: fn(&Game) -> Text = Game::saved;
    const _: fn(&Game) -> Option<Text> = Game::to_send;
    const _: fn(&Game) -> bool = Game::awaits_link;
}

mod game_coach {
    use coin_puzzle::model::game::coach::{Coach, Line, row_and_column};
    use coin_puzzle::puzzle::{Board, Size, Square};
    use std::fmt::Debug;

    implements!(Line: Copy + Debug + Eq);
    fields!(Line {
        is_row: bool,
        number: usize,
        ..
    });
    const _: fn(usize, Size) -> Option<Line> = Line::at;
    const _: fn(Line, Square, Size) -> bool = Line::contains;
    const _: fn(Line, &Board) -> usize = Line::heads;
    const _: fn(Square, Size) -> (usize, usize) = row_and_column;
    implements!(Coach: Copy + Debug + Default + Eq);
    fields!(Coach {
        step: usize,
        column: usize,
        row: usize,
        has_missed: bool,
        ..
    });
    const _: fn(&Coach, Size) -> Option<Line> = Coach::line;
}

mod game_link {
    use coin_puzzle::model::game::Round;
    use coin_puzzle::model::game::link::{MARKER, read, write};
    use coin_puzzle::puzzle::Error;
    use coin_puzzle::puzzle::text::Text;

    const _: &str = MARKER;
    const _: fn(&Round) -> Text = write;
    const _: fn(&str) -> Result<Round, Error> = read;
}

mod options {
    use coin_puzzle::model::options::{Labels, Options};
    use coin_puzzle::puzzle::Error;
    use std::fmt::Debug;

    implements!(Labels: Copy + Debug + Default + Eq);
    variants!(Labels: None, Decimal, Binary, Chess);
    implements!(Options: Copy + Debug + Eq + Default);
    fields!(Options { hides_answer: bool, labels: Option<Labels>, shows_tails: bool, theme: &'static str, .. });
    const _: fn(&mut Options, &str, Option<&str>) -> Option<Result<(), Error>> = Options::apply;
}

mod two_boards {
    use coin_puzzle::model::Model;
    use coin_puzzle::model::two_boards::{Action, TwoBoards, UNDO_DEPTH};
    use coin_puzzle::puzzle::{Position, Square};
    use std::fmt::Debug;

    const _: usize = UNDO_DEPTH;
    implements!(TwoBoards: Model<Action = Action>);
    fields!(TwoBoards {
        position: Position,
        is_revealed: bool,
        ..
    });
    const _: fn(&TwoBoards) -> bool = TwoBoards::can_undo;
    implements!(Action: Copy + Debug);
    variants!(Action: Aim(Square), Flip(Square), Random, Clear, Undo, ToggleAnswer);
}

mod widget {
    use coin_puzzle::puzzle::Error;
    use coin_puzzle::widget::Widget;
    use js_sys::Array;
    use wasm_bindgen::JsValue;
    use web_sys::{Element, Event, HtmlElement};

    const _: fn(&mut Widget, &Element, &JsValue, &JsValue, &JsValue) -> bool = Widget::follow;
    const _: fn(&Widget) -> JsValue = Widget::saved;
    const _: fn(&mut Widget, &Element, bool) = Widget::copied;
    const _: fn(&mut Widget, &Element) = Widget::retell;
    const _: fn(&JsValue) -> Widget = Widget::new;
    const _: fn(&mut Widget, &Element, &Array) = Widget::configure;
    const _: fn(&mut Widget, &Element, &JsValue, &JsValue) -> Result<(), Error> = Widget::set;
    const _: fn(&Widget) -> Array = Widget::position;
    const _: fn(&mut Widget, &Element, &Event) -> Option<HtmlElement> = Widget::handle;
    const _: fn(&mut Widget) = Widget::rest;
}
