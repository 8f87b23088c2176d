//! The exports in a browser, beneath the package's TypeScript.

#![cfg(all(target_family = "wasm", feature = "dicewright"))]

use dicewright_core::dice::{Bump, Formula, Generator, Options};
use dicewright_wasm::dice::notation::normalize;
use dicewright_wasm::dice::request::Host;
use dicewright_wasm::dice::roll::{evaluate, roll_totals};
use js_sys::{JSON, Reflect};

use wasm_bindgen::prelude::*;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

fn host(fields: &str) -> Option<Host> {
    Some(JSON::parse(fields).unwrap().unchecked_into())
}

fn field(value: &JsValue, key: &str) -> JsValue {
    Reflect::get(value, &key.into()).unwrap()
}

#[wasm_bindgen_test]
fn the_browser_seeds_the_default_dice() {
    let mut totals = [0.0; 600];
    roll_totals("1d6", None, &mut totals).unwrap();
    assert!(totals.iter().all(|total| (1.0..=6.0).contains(total)));
    assert!((1..=6).all(|face| totals.contains(&f64::from(face))));
}

#[wasm_bindgen_test]
fn a_seed_of_the_host_is_the_cores_seed() {
    let mut total = [0.0];
    roll_totals("100d100", host(r#"{"seed": "1"}"#), &mut total).unwrap();
    let formula = Formula::new("100d100", &Options::default()).unwrap();
    assert_eq!(total[0], formula.roll(&mut Generator::from_seed("1"), &Bump::new()).unwrap().total);
}

#[wasm_bindgen_test]
fn a_failure_crosses_as_a_diagnostic_and_the_next_call_works() {
    let thrown = JsValue::from(evaluate("1[🎲]/0", None).unwrap_err());
    assert_eq!(field(&thrown, "code"), "DIVISION_BY_ZERO");
    assert_eq!(field(&field(&thrown, "span"), "end"), 7);
    assert!(evaluate("1d6", None).is_ok());
}

#[wasm_bindgen_test]
fn foundrys_functions_are_those_of_math() {
    assert_eq!(
        normalize("atan2(1, 3)", host(r#"{"dialect": "foundry"}"#)).unwrap(),
        js_sys::Math::atan2(1.0, 3.0).to_string()
    );
}

#[wasm_bindgen_test]
fn a_remainder_is_that_of_javascript() {
    for (x, y) in [(7.0, 3.0), (-7.0, 3.0), (7.0, -3.0), (5.5, 2.0), (1e30, 7.0), (4_294_967_296.0, 10.0), (3.0, 1e20)]
    {
        let expected = (JsValue::from(x) % JsValue::from(y)).as_f64().unwrap();
        assert_eq!(normalize(&format!("({x}) % ({y})"), None).unwrap(), expected.to_string());
    }
}
