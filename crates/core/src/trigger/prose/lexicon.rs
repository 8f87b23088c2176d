//! Gives words their meanings, from the tables of all languages at once.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::Token;
use super::lexer::Piece;
use crate::near_miss;
use crate::trigger::Locale;
use crate::trigger::language::{LANGUAGES, Language, Meaning, cut};
use crate::trigger::plain::folded;

/// The meaning in each language, which is `Unknown` where there is none.
type Meanings = [Meaning; LANGUAGES.len()];

const NO_MEANINGS: Meanings = [Meaning::Unknown; LANGUAGES.len()];

/// A trie of words, flattened: the key is a hash of the words so far, and each start of an idiom has
/// an entry, so a miss ends the search.
static LEXICON: LazyLock<FxHashMap<u64, Meanings>> = LazyLock::new(|| {
    let mut lexicon = FxHashMap::default();
    for (index, language) in LANGUAGES.iter().enumerate() {
        each_key(language, &mut |key, meaning, _| {
            let known = &mut lexicon.entry(key).or_insert(NO_MEANINGS)[index];
            if *known == Meaning::Unknown {
                *known = meaning;
            }
        });
    }
    lexicon
});

/// Visits the key of each form of each entry, and with `Unknown`, of each start of one.
fn each_key(language: &Language, visit: &mut dyn FnMut(u64, Meaning, &str)) {
    let endings = folded(language.endings);
    language.each_row(&mut |meaning, row| {
        for entry in cut(&folded(row), ',').filter(|entry| !entry.is_empty()) {
            let mut keys = vec![START];
            for word in cut(entry, ' ') {
                keys.iter().for_each(|&key| visit(key, Meaning::Unknown, entry));
                keys = extended(&keys, word, &endings);
            }
            keys.iter().for_each(|&key| visit(key, meaning, entry));
        }
    });
}

/// The keys of `keys` followed by each form of a table's word: `hit/miss`, or `natural~` with any ending.
fn extended(keys: &[u64], word: &str, endings: &str) -> Vec<u64> {
    let mut longer = Vec::new();
    for &key in keys {
        for form in cut(word, '/') {
            let stem = form.as_bytes().strip_suffix(b"~");
            longer.push(next_key(key, stem.unwrap_or(form.as_bytes()), &[]));
            if let Some(stem) = stem {
                longer.extend(cut(endings, ' ').map(|ending| next_key(key, stem, ending.as_bytes())));
            }
        }
    }
    longer
}

/// FNV-1a's offset basis.
const START: u64 = 0xcbf2_9ce4_8422_2325;

/// Adds a word to a hash. `ae`, `oe` and `ue` count as the umlauts that they stand for, which are folded away.
fn next_key(mut key: u64, stem: &[u8], ending: &[u8]) -> u64 {
    let mut previous = 0;
    for part in [stem, ending, b" "] {
        for &letter in part {
            if letter != b'e' || !matches!(previous, b'a' | b'o' | b'u') {
                key = (key ^ u64::from(letter)).wrapping_mul(0x0100_0000_01b3);
            }
            previous = letter;
        }
    }
    key
}

/// The tokens of `pieces` in the language that knows the most of them. The longest idiom wins.
pub fn look_up(pieces: &[Piece], locale: Locale) -> Vec<Token> {
    // For each piece and language: the longest idiom that starts there, and how many pieces it takes.
    let mut longest = Vec::with_capacity(pieces.len());
    for (start, first) in pieces.iter().enumerate() {
        let mut found = [(first.token.meaning, 1); LANGUAGES.len()];
        let mut key = START;
        for (index, piece) in pieces[start..].iter().take_while(|piece| !piece.word.is_empty()).enumerate() {
            key = next_key(key, piece.word.as_bytes(), &[]);
            let Some(meanings) = LEXICON.get(&key) else { break };
            for (best, &meaning) in found.iter_mut().zip(meanings) {
                if meaning != Meaning::Unknown {
                    *best = (meaning, index as u8 + 1);
                }
            }
        }
        longest.push(found);
    }

    let walk = |language: usize, visit: &mut dyn FnMut(Meaning, &[Piece])| {
        let mut start = 0;
        while let Some(found) = longest.get(start) {
            let (meaning, length) = found[language];
            visit(meaning, &pieces[start..start + usize::from(length)]);
            start += usize::from(length);
        }
    };
    let mut best = (0, locale.0);
    for language in 0..LANGUAGES.len() {
        let mut score = usize::from(language == locale.0);
        walk(language, &mut |meaning, words| score += words.len() * weight(meaning));
        if score > best.0 {
            best = (score, language);
        }
    }
    let mut tokens = Vec::with_capacity(pieces.len());
    walk(best.1, &mut |meaning, words| {
        let meaning = if meaning == Meaning::Unknown { misspelt(words[0].word) } else { meaning };
        tokens.push(Token { meaning, bytes: words[0].token.bytes.start..words[words.len() - 1].token.bytes.end });
    });
    tokens
}

/// Two keywords are long enough to be known through a typing mistake, and alike in most languages.
fn misspelt(word: &str) -> Meaning {
    let (keyword, meaning) = match word.as_bytes() {
        [b'n', ..] => ("natural", Meaning::Natural),
        [b'e', b's', ..] => ("escalation", Meaning::Escalation),
        _ => return Meaning::Unknown,
    };
    near_miss(word, [keyword]).map_or(Meaning::Unknown, |_| meaning)
}

/// Small words are shared by chance between languages, so they say less about which one a text is in.
fn weight(meaning: Meaning) -> usize {
    match meaning {
        Meaning::Unknown => 0,
        Meaning::Filler | Meaning::Of | Meaning::To | Meaning::One | Meaning::Detail => 2,
        _ => 4,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trigger::language::CONDITIONS;

    #[test]
    fn no_word_has_two_meanings_in_one_language() {
        let mut clashes = Vec::new();
        for language in LANGUAGES {
            let mut seen = FxHashMap::default();
            each_key(language, &mut |key, meaning, entry| {
                if meaning != Meaning::Unknown {
                    let (first_meaning, first_entry) = seen.entry(key).or_insert((meaning, entry.to_owned()));
                    if *first_meaning != meaning {
                        clashes.push(format!("{}: {first_entry} and {entry}", language.code));
                    }
                }
            });
        }
        clashes.dedup();
        assert_eq!(clashes, [""; 0]);
    }

    #[test]
    fn each_table_has_every_number_and_condition() {
        for language in LANGUAGES {
            let counts = [language.numbers, language.conditions].map(|rows| rows.split(';').count());
            assert_eq!(counts, [21, CONDITIONS.len()], "{}", language.code);
        }
    }
}
