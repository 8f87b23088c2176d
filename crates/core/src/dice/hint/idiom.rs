//! What people bring from books and other rollers that has a spelling in `standard`.

use crate::Span;
use crate::dice::dialect::Dialect;
use crate::dice::parse::{NotationToken, TokenKind, tokenize};

/// The notation with each idiom in standard's spelling, if it has any.
pub(super) fn respelled(original: &str) -> Option<String> {
    let notation: String = original.chars().map(narrow).collect();
    let notation = notation.replace("==", "=").replace("=>", ">=").replace("=<", "<=").replace("vs.", "vs");
    let tokens = tokenize(&notation, Dialect::Standard);
    let has_dice = tokens.iter().any(|token| token.kind == TokenKind::Dice);
    let (mut words, mut has_idiom) = (Vec::new(), notation != original);
    for NotationToken { kind, start, end } in tokens {
        let word = Span { start, end }.slice(&notation);
        has_idiom |= kind == TokenKind::Unknown;
        let word = match word.to_lowercase().as_str() {
            _ if kind != TokenKind::Unknown => word,
            "x" => "*",
            // The letters for a die in German, Swedish, Ukrainian and Russian.
            "w" | "t" | "к" | "д" if !has_dice => "d",
            "ie" => "!",
            "ir" => "r",
            "t" => ">=",
            "ac" | "dc" if words.last() == Some(&"vs") => continue,
            "dc" => "vs",
            "advantage" => "adv",
            "disadvantage" => "dis",
            "l" => words.pop_if(|sign| *sign == "-").map(|_| "dl1")?,
            "h" => words.pop_if(|sign| *sign == "-").map(|_| "dh1")?,
            _ => return None,
        };
        words.push(word);
    }
    // Avrae's `1d20+5 adv` is for the d20 that starts the roll.
    if let ["1", "d" | "D", "20", "+" | "-", .., "adv" | "dis"] | ["d" | "D", "20", "+" | "-", .., "adv" | "dis"] =
        words[..]
    {
        let sign = words.iter().position(|word| matches!(*word, "+" | "-"))?;
        words[sign..].rotate_right(1);
        has_idiom = true;
    }
    has_idiom.then(|| words.join(" "))
}

/// The ASCII form of a full-width character, as East Asian keyboards type them.
fn narrow(character: char) -> char {
    ('！'..='～').contains(&character).then(|| char::from_u32(character as u32 - 0xfee0)).flatten().unwrap_or(character)
}
