//! How GCS writes weights, dice and other figures.

use crate::formula::{Value, tidy};

/// A weight such as `1,200 lb` or `+0.5 kg`, in pounds as GURPS counts them. None for a script.
pub fn pounds(text: &str, default_unit: &str) -> Option<f64> {
    let text = text.trim().to_ascii_lowercase();
    let amount = text.trim_end_matches(|last: char| last.is_ascii_alphabetic() || last == '#');
    let factor = match if amount.len() < text.len() { &text[amount.len()..] } else { default_unit } {
        "lb" | "lbs" | "#" | "" => 1.0,
        "oz" => 1.0 / 16.0,
        "tn" | "t" => 2000.0,
        "kg" => 2.0,
        "g" => 1.0 / 500.0,
        _ => return None,
    };
    Some(tidy(Value::from(&*amount.replace(',', "")).numeral()? * factor))
}

/// The number that a text such as `11U` or `12†` starts with.
pub fn leading_number(text: &str) -> Option<f64> {
    let text = text.trim();
    let end = text.find(|character: char| !(character.is_ascii_digit() || "+-.".contains(character)));
    Value::from(&text[..end.unwrap_or(text.len())]).numeral()
}

/// Whether a text is dice such as `2d-1` or `+2`, and not a script.
pub fn is_dice(text: &str) -> bool {
    text.chars().all(|character| character.is_ascii_digit() || "dDxX×+- ".contains(character))
}

/// The dice that a text such as `2d+1(2) cut` starts with, in standard notation.
pub fn notation(text: &str) -> Option<String> {
    let dice = text.split([' ', '(']).next().filter(|dice| is_dice(dice) && leading_number(dice).is_some())?;
    let (dice, times) = dice.split_once('x').map_or((dice, None), |(dice, times)| (dice, Some(times)));
    let dice = match dice.split_once('d') {
        Some((count, rest)) if !rest.starts_with(|first: char| first.is_ascii_digit()) => format!("{count}d6{rest}"),
        _ => dice.to_owned(),
    };
    Some(times.map_or_else(|| dice.clone(), |times| format!("({dice})*{times}")))
}
