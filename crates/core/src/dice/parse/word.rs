//! Reads letters against a dialect's tables. Words may touch, as in `4d6khs`.

use crate::dice::dialect::{Head, Rules, Takes};
use crate::dice::function::Function;
use crate::dice::tree::Modifier;

/// No function has a longer name.
const MAX_NAME: usize = 8;

/// All that a word could be. Its place decides: `d` rolls in `4d6` and drops in `4d6d1`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Word {
    pub head: Option<Head>,
    pub modifier: Option<(Modifier, Takes)>,
    pub function: Option<&'static Function>,
    pub versus: bool,
    /// Its length in bytes.
    pub length: u8,
}

impl Word {
    /// Whether `text` starts with a spelling that is the word so far, or else a longer one that now takes its place.
    fn is_spelled(&mut self, text: &[u8], spelling: &[u8], at_most: usize) -> bool {
        let found = (usize::from(self.length)..=at_most).contains(&spelling.len())
            && text.get(..spelling.len()).is_some_and(|start| start.eq_ignore_ascii_case(spelling));
        if found && spelling.len() > usize::from(self.length) {
            *self = Word { length: spelling.len() as u8, ..Word::default() };
        }
        found
    }
}

/// The longest word at the start of `text` that doesn't leave stray letters behind it.
pub(super) fn read(text: &[u8], rules: &Rules) -> Option<Word> {
    // The `d` of `2d6` is the commonest word by far, and its spellings come first in each table.
    if let [b'd' | b'D', b'0'..=b'9', ..] = text {
        let modifier = rules.modifiers.first().map(|&(_, modifier, takes)| (modifier, takes));
        return Some(Word { head: Some(Head::Numbered), modifier, length: 1, ..Word::default() });
    }
    if let Some(function) = called(text, rules) {
        let word = longest(text, function.name.len(), rules).filter(|word| word.length as usize == function.name.len());
        return Some(Word { function: Some(function), length: function.name.len() as u8, ..word.unwrap_or_default() });
    }
    let mut word = longest(text, usize::MAX, rules)?;
    loop {
        let rest = &text[word.length as usize..];
        let stray = rest.first().is_some_and(u8::is_ascii_alphabetic) && text[0] != b'!';
        if !stray || longest(rest, usize::MAX, rules).is_some() || called(rest, rules).is_some() {
            return Some(word);
        }
        word = longest(text, word.length as usize - 1, rules)?;
    }
}

fn called(text: &[u8], rules: &Rules) -> Option<&'static Function> {
    text.get(1).filter(|second| second.is_ascii_alphabetic())?;
    let length = text.iter().take(MAX_NAME).take_while(|byte| byte.is_ascii_alphanumeric()).count();
    let (name, rest) = text.split_at(length);
    rest.iter().find(|byte| byte.is_ascii_graphic()).filter(|&&next| next == b'(')?;
    rules.functions.iter().find(|function| name.eq_ignore_ascii_case(function.name.as_bytes()))
}

fn longest(text: &[u8], at_most: usize, rules: &Rules) -> Option<Word> {
    let first = text.first()?.to_ascii_lowercase();
    let mut word = Word::default();
    let spells = |word: &mut Word, spelling: &str| {
        spelling.as_bytes().first() == Some(&first) && word.is_spelled(text, spelling.as_bytes(), at_most)
    };
    for &(spelling, head) in rules.heads {
        if spells(&mut word, spelling) {
            word.head = Some(head);
        }
    }
    for &(spelling, modifier, takes) in rules.modifiers {
        if spells(&mut word, spelling) {
            word.modifier = Some((modifier, takes));
        }
    }
    word.versus = rules.versus && spells(&mut word, "vs");
    (word.length > 0).then_some(word)
}
