//! Reads letters against a dialect's tables. Words may touch, as in `4d6khs`.

use crate::dice::dialect::{Head, Rules, Spelling};
use crate::dice::function::Function;

/// No die or modifier has a longer spelling.
const MAX_SPELLING: usize = 4;

/// No function has a longer name.
const MAX_NAME: usize = 8;

/// The words that are tokens of their own.
const KEYWORDS: [&str; 3] = ["vs", "adv", "dis"];

/// All that a word could be. The grammar decides: `d` rolls in `4d6` and drops in `4d6d1`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Word {
    pub head: Option<Head>,
    pub modifier: Option<&'static Spelling>,
    pub function: Option<&'static Function>,
}

impl Word {
    fn spelled(text: &str, rules: &'static Rules) -> Self {
        let head = rules.heads.iter().find(|(spelling, _)| spelling.eq_ignore_ascii_case(text));
        let modifier = rules.modifiers.iter().find(|(spelling, ..)| spelling.eq_ignore_ascii_case(text));
        Word { head: head.map(|&(_, head)| head), modifier, function: None }
    }

    /// Whether it can be the `d` of `2d6`.
    pub fn needs_sides(self) -> bool {
        self.head == Some(Head::Numbered)
    }
}

/// The word at the start of `text`, and its length: the longest that leaves no stray letters behind it, and
/// cuts no `!!` in two.
pub(super) fn read(text: &str, rules: &'static Rules) -> Option<(Word, usize)> {
    if let Some(function) = called(text, rules) {
        return Some((Word { function: Some(function), ..Word::spelled(function.name, rules) }, function.name.len()));
    }
    let cuts_well = |length: usize| !text[length - 1..].starts_with("!!") && !is_stray(&text[length..], rules);
    let whole = prefixes(text, rules).find(|&(_, length)| cuts_well(length));
    whole.or_else(|| prefixes(text, rules).next())
}

/// The dice and modifiers that `text` starts with, longest first.
fn prefixes(text: &str, rules: &'static Rules) -> impl Iterator<Item = (Word, usize)> {
    let in_word = |byte: &u8| byte.is_ascii_alphabetic() || matches!(byte, b'!' | b'%');
    let longest = text.bytes().take(MAX_SPELLING).take_while(in_word).count();
    let words = (1..=longest).rev().map(move |length| (Word::spelled(&text[..length], rules), length));
    words.filter(|(word, _)| word.head.is_some() || word.modifier.is_some())
}

fn is_stray(text: &str, rules: &'static Rules) -> bool {
    let starts_with =
        |keyword: &&str| text.get(..keyword.len()).is_some_and(|start| start.eq_ignore_ascii_case(keyword));
    text.starts_with(|first: char| first.is_ascii_alphabetic())
        && prefixes(text, rules).next().is_none()
        && called(text, rules).is_none()
        && !KEYWORDS.iter().any(starts_with)
}

/// The function whose name and opening parenthesis start `text`.
fn called(text: &str, rules: &'static Rules) -> Option<&'static Function> {
    let (name, rest) = text.split_at(text.bytes().take(MAX_NAME).take_while(u8::is_ascii_alphanumeric).count());
    rest.chars().find(|&next| next.is_ascii_graphic() || next == '（').filter(|next| matches!(next, '(' | '（'))?;
    rules.functions.iter().find(|function| function.name.eq_ignore_ascii_case(name))
}
