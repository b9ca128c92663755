//! The four functions, given real JavaScript values.

use crate::js;
use coin_widgets::api::{coin_to_flip, flip, parity, random_board};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

const NONE: &JsValue = &JsValue::UNDEFINED;

#[wasm_bindgen_test]
fn a_board_is_an_array_a_string_or_a_bigint() {
    for board in [
        "[17, 21, 38, 44, 55]",
        "['b6', '21', 38, 44, 55]",
        "'b6 f6 g4 e3 h2'",
        "0x0080104000220000n",
    ] {
        assert_eq!(parity(&js(board), NONE), Ok(57));
        assert_eq!(coin_to_flip(&js(board), &js("11"), NONE), Ok(50));
        assert_eq!(
            flip(&js(board), &js("50"), NONE).unwrap(),
            "0x0084104000220000"
        );
    }
    assert_eq!(parity(&js("'0101'"), &js("{ squares: 4 }")), Ok(2));
    assert_eq!(parity(&js("[0, 1]"), &js("{}")), Ok(1));
    assert_eq!(parity(&js("2n ** 255n"), &js("{ squares: 256 }")), Ok(255));
}

#[wasm_bindgen_test]
fn nothing_is_wrapped_rounded_or_clamped() {
    for (board, cause) in [
        ("-1n", "negative"),
        ("2n ** 64n", "square 64 is off the board"),
        ("5", "an array of squares or a BigInt, not 5"),
        ("null", "not null"),
        ("Object.create(null)", "not <object>"),
        ("Symbol('x')", "not Symbol(x)"),
        ("[1.5]", "board[0]: unknown symbol “1.5”"),
        ("[1, NaN]", "board[1]: unknown symbol “NaN”"),
        ("[2 ** 32 + 1]", "off the board"),
        ("[[5]]", "board[0]"),
        ("[3, , 4]", "board[1]"),
        ("[7, 7]", "listed twice"),
        ("'x'.repeat(1e7)", "64 KiB"),
    ] {
        let error = parity(&js(board), NONE).unwrap_err().0;
        assert!(error.message().contains(cause), "{board}: {error}");
    }
    for target in ["64", "-1", "1.5", "NaN", "undefined", "true", "[5]", "''"] {
        assert!(
            coin_to_flip(&js("[]"), &js(target), NONE)
                .unwrap_err()
                .0
                .message()
                .starts_with("target: ")
        );
    }
    for options in [
        "16",
        "null",
        "{ squares: 5 }",
        "{ squares: 512 }",
        "{ squares: 4.5 }",
    ] {
        assert!(random_board(&js(options)).is_err(), "{options}");
    }
}

#[wasm_bindgen_test]
fn a_set_or_a_typed_array_is_a_list_too() {
    for board in [
        "new Set([17, 'f6', 38, 44, 55])",
        "Uint8Array.of(17, 21, 38, 44, 55)",
        "BigInt64Array.of(17n, 21n, 38n, 44n, 55n)",
        "new Proxy([17, 21, 38, 44, 55], {})",
    ] {
        assert_eq!(parity(&js(board), NONE), Ok(57), "{board}");
    }
    for board in [
        "new String('17')",
        "new Map([[1, 17]])",
        "{ length: 1, 0: 17 }",
    ] {
        assert!(parity(&js(board), NONE).is_err(), "{board}");
    }
}

#[wasm_bindgen_test]
fn an_array_of_coins_is_told_that_arrays_are_lists() {
    for board in [
        "Array(64).fill(0)",
        "new Uint8Array(64)",
        "[true, false]",
        "['H', 'T']",
        "[[0, 1], [1, 0]]",
    ] {
        let error = parity(&js(board), NONE).unwrap_err().0;
        assert!(error.message().contains("An array is a list"), "{error}");
    }
}

#[wasm_bindgen_test]
fn the_bytes_of_a_buffer_are_not_taken_for_squares() {
    let buffer = js("Object.assign(new TextEncoder().encode('17'), { readUInt8() {} })");
    let error = parity(&buffer, NONE).unwrap_err().0;
    assert!(error.message().contains("toString()"), "{error}");
}

#[wasm_bindgen_test]
fn an_exception_from_the_callers_object_becomes_an_error() {
    let array = js("Object.defineProperty([1], 1, { get() { throw new Error('no') } })");
    let options = js("{ get squares() { throw 'never' } }");
    let message = |board, options| String::from(parity(board, options).unwrap_err().0.message());
    assert_eq!(message(&array, NONE), "board[1]: reading it threw “no”");
    assert_eq!(
        message(&array, &options),
        "options: reading it threw “never”"
    );
}

#[wasm_bindgen_test]
fn a_number_is_decimal_even_where_its_digits_would_be_a_label() {
    let four = js("{ squares: 4 }");
    assert_eq!(coin_to_flip(&js("[]"), &js("'10'"), &four), Ok(2));
    assert!(coin_to_flip(&js("[]"), &js("10"), &four).is_err());
}

#[wasm_bindgen_test]
fn random_boards_are_full_width_and_differ() {
    let deal = |options| random_board(&js(options)).unwrap().as_string().unwrap();
    assert_eq!(deal("{ squares: 2 }").len(), 3);
    assert_eq!(deal("{ squares: 256 }").len(), 66);
    assert_ne!(deal("undefined"), deal("undefined"));
}
