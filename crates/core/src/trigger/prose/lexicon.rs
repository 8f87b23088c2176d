//! Gives words their meanings, from the table of the language that knows the most of them.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::lexer::Piece;
use super::token::Token;
use crate::near_miss;
use crate::trigger::Locale;
use crate::trigger::language::{LANGUAGES, Language, Meaning};
use crate::trigger::plain::folded;

static LEXICONS: LazyLock<Vec<Lexicon>> = LazyLock::new(|| LANGUAGES.into_iter().map(Lexicon::new).collect());

/// A language's table, ready for look-ups.
pub struct Lexicon {
    code: &'static str,
    words: Idioms,
    /// The forms of "even", "odd", "hit" and "miss", and the long ones of "natural".
    keywords: Vec<(String, Meaning)>,
}

/// A trie of words.
#[derive(Default)]
struct Idioms {
    meaning: Option<Meaning>,
    longer: FxHashMap<String, Idioms>,
}

impl Idioms {
    /// Adds an entry, given the forms of each of its words. The first meaning that it is given stays.
    fn insert(&mut self, entry: &[Vec<String>], meaning: Meaning) {
        match entry {
            [] => self.meaning = self.meaning.or(Some(meaning)),
            [forms, rest @ ..] => {
                forms.iter().for_each(|form| self.longer.entry(form.clone()).or_default().insert(rest, meaning));
            }
        }
    }

    /// The longest entry that `words` start with, and how many it takes.
    fn longest(&self, words: &[Option<String>]) -> Option<(Meaning, usize)> {
        let path = words.iter().scan(self, |idioms, word| {
            *idioms = idioms.longer.get(word.as_ref()?)?;
            Some(idioms.meaning)
        });
        path.zip(1..).filter_map(|(meaning, length)| Some((meaning?, length))).last()
    }
}

/// Each entry of a table, as the forms of each of its words.
fn entries(language: &Language) -> Vec<(Meaning, Vec<Vec<String>>)> {
    let forms = |word: &str| {
        let mut forms = Vec::new();
        for choice in word.split('/') {
            let (stem, endings) = choice.strip_suffix('~').map_or((choice, &[][..]), |stem| (stem, language.endings));
            forms.extend([""].iter().chain(endings).map(|ending| spelling(&[stem, ending].concat())));
        }
        forms
    };
    let mut entries = Vec::new();
    for (meaning, row) in language.rows() {
        entries.extend(folded(row).split(',').map(|entry| (meaning, entry.split_whitespace().map(forms).collect())));
    }
    entries
}

/// `ae`, `oe` and `ue` count as the umlauts that they stand for, which are folded away.
fn spelling(word: &str) -> String {
    let mut previous = ' ';
    let is_kept =
        |&letter: &char| !matches!((std::mem::replace(&mut previous, letter), letter), ('a' | 'o' | 'u', 'e'));
    word.chars().filter(is_kept).collect()
}

fn is_keyword(form: &str, meaning: Meaning) -> bool {
    match meaning {
        Meaning::Even | Meaning::Odd | Meaning::Hit | Meaning::Miss => true,
        // "Nat" and "raw" are one letter from too many words.
        Meaning::Natural => form.len() >= "natural".len(),
        _ => false,
    }
}

impl Lexicon {
    fn new(language: &Language) -> Lexicon {
        let mut lexicon = Lexicon { code: language.code, words: Idioms::default(), keywords: Vec::new() };
        for (meaning, entry) in entries(language) {
            lexicon.words.insert(&entry, meaning);
            if let [forms] = &entry[..] {
                let keywords = forms.iter().filter(|form| is_keyword(form, meaning));
                lexicon.keywords.extend(keywords.map(|form| (form.clone(), meaning)));
            }
        }
        lexicon
    }

    /// The lexicon that knows the most of `pieces`, and their tokens by it.
    pub fn best_for(pieces: &[Piece], locale: Locale) -> (&'static Lexicon, Vec<Token>) {
        let words: Vec<_> = pieces.iter().map(|piece| piece.word.map(spelling)).collect();
        let preferred = locale.language().code;
        let score = |lexicon: &&Lexicon| {
            let known: usize =
                lexicon.idioms(&words).map(|(meaning, _, length)| length * meaning.map_or(0, weight)).sum();
            (known, lexicon.code == preferred)
        };
        // Of several that are as good, the last is taken.
        let lexicon = LEXICONS.iter().rev().max_by_key(score).unwrap_or(&LEXICONS[0]);
        let mut tokens = Vec::new();
        for (meaning, start, length) in lexicon.idioms(&words) {
            let (first, last) = (&pieces[start], &pieces[start + length - 1]);
            let token = |meaning| Token { meaning, bytes: first.token.bytes.start..last.token.bytes.end };
            let meaning = meaning.or_else(|| misspelt(first.word?));
            match words[start].as_deref().filter(|_| meaning.is_none()).and_then(|word| lexicon.run_together(word)) {
                Some(meanings) => tokens.extend(meanings.map(token)),
                None => tokens.push(token(meaning.unwrap_or(first.token.meaning))),
            }
        }
        (lexicon, tokens)
    }

    /// The two keywords of a word that has lost a space, such as "evenhit".
    fn run_together(&self, word: &str) -> Option<[Meaning; 2]> {
        self.keywords.iter().find_map(|(form, first)| {
            let rest = word.strip_prefix(form.as_str())?;
            let &(_, second) = self.keywords.iter().find(|(form, _)| form == rest)?;
            (!first.is_result() || !second.is_result()).then_some([*first, second])
        })
    }

    /// The meaning, start and length of each idiom in turn. The longest wins.
    fn idioms(&self, words: &[Option<String>]) -> impl Iterator<Item = (Option<Meaning>, usize, usize)> {
        let at = |start: usize| {
            let (meaning, length) = self.words.longest(&words[start..]).unzip();
            (start < words.len()).then_some((meaning, start, length.unwrap_or(1)))
        };
        std::iter::successors(at(0), move |&(_, start, length)| at(start + length))
    }

    /// The meaning of the keyword that `word` may be a mistyping of.
    pub fn keyword_near(&self, word: &str) -> Option<Meaning> {
        let nearest = near_miss(word, self.keywords.iter().map(|(form, _)| form.as_str()))?;
        self.keywords.iter().find(|(form, _)| form == nearest).map(|&(_, meaning)| meaning)
    }
}

/// Two keywords are long enough to be known through a typing mistake, and alike in most languages.
fn misspelt(word: &str) -> Option<Meaning> {
    let (keyword, meaning) = match word.as_bytes() {
        [b'n', ..] => ("natural", Meaning::Natural),
        [b'e', b's', ..] => ("escalation", Meaning::Escalation),
        _ => return None,
    };
    near_miss(word, [keyword]).map(|_| meaning)
}

/// Small words are shared by chance between languages, so they say less about which one a text is in.
fn weight(meaning: Meaning) -> usize {
    use Meaning::*;
    if matches!(meaning, Filler | Your | Of | By | OfOrBy | To | One | Detail | Score(_)) { 1 } else { 2 }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn no_word_has_two_meanings_in_one_language() {
        let mut clashes = Vec::new();
        for (language, lexicon) in LANGUAGES.iter().zip(LEXICONS.iter()) {
            for (meaning, entry) in entries(language) {
                let forms = entry.into_iter().map(|forms| forms.into_iter().map(Some)).multi_cartesian_product();
                let clashing = forms.filter(|words| lexicon.words.longest(words) != Some((meaning, words.len())));
                clashes
                    .extend(clashing.map(|words| format!("{}: {}", language.code, words.iter().flatten().join(" "))));
            }
        }
        assert_eq!(clashes, [""; 0]);
    }
}
