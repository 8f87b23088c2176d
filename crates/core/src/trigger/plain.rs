//! A text in lower case, without markup, entities or accents and with ASCII marks, so that neither lexer
//! has to know how it was typed. Only the letters of other scripts are left outside ASCII.

use std::ops::Range;

use html_escape::decode_html_entities;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// An em dash, which unlike the other dashes never joins two words into one.
pub const EM_DASH: char = '~';

/// The end of an HTML paragraph or line. The text's own line ends are spaces.
const BREAK: char = '\n';

/// Stands for a symbol that means nothing here.
const SYMBOL: char = '*';

/// The length of `&CounterClockwiseContourIntegral;`.
const LONGEST_ENTITY: usize = 33;

pub struct Plain {
    pub text: String,
    /// For each byte of `text`, the bytes of the original that it came from.
    origins: Vec<Range<usize>>,
}

impl Plain {
    pub fn new(original: &str) -> Plain {
        let (mut text, mut origins) = (String::with_capacity(original.len()), Vec::with_capacity(original.len()));
        let mut start = 0;
        while start < original.len() {
            let length = convert_first(&original[start..], &mut text);
            origins.resize(text.len(), start..start + length);
            start += length;
        }
        Plain { text, origins }
    }

    /// The bytes of the original that some bytes of the text, at least one, came from.
    pub fn origin(&self, bytes: Range<usize>) -> Range<usize> {
        self.origins[bytes.start].start..self.origins[bytes.end - 1].end
    }
}

/// A name or a row of a word table in plain form.
pub fn folded(original: &str) -> String {
    let (mut text, mut rest) = (String::with_capacity(original.len()), original);
    while !rest.is_empty() {
        rest = &rest[convert_first(rest, &mut text)..];
    }
    text
}

/// Whether it is a space of any width. A line end is not.
pub fn is_space(character: char) -> bool {
    matches!(character, ' ' | '\t' | '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}')
}

/// Appends the plain form of the HTML tag, entity or character that `rest` starts with, and gives its length.
fn convert_first(rest: &str, text: &mut String) -> usize {
    if let Some(length) = markup(rest, text).or_else(|| entity(rest, text)) {
        return length;
    }
    let next = rest.char_indices().skip(1).find(|&(_, next)| next.is_ascii() || !is_combining_mark(next));
    let length = next.map_or(rest.len(), |(start, _)| start);
    fold(&rest[..length], text);
    length
}

fn markup(rest: &str, text: &mut String) -> Option<usize> {
    let inside = rest.strip_prefix('<')?;
    let (inside, after) = inside.split_at(inside.find(['<', '>'])?);
    let mut after = after.strip_prefix('>')?;
    let is_closing = inside.starts_with('/');
    let name = inside[usize::from(is_closing)..].split(|letter: char| !letter.is_ascii_alphanumeric()).next()?;
    let follows_a_word = text.ends_with(char::is_alphanumeric);
    // As in `{nat<ed hit >dazed}`.
    let is_comparison =
        inside.len() > name.len() && !inside.contains(['"', '\'', '/']) && (follows_a_word || !inside.contains('='));
    if !name.starts_with(|letter: char| letter.is_ascii_alphabetic()) || is_comparison {
        return None;
    }

    match (name.to_ascii_lowercase().as_str(), is_closing) {
        ("br", _) | ("p" | "li" | "div", true) => text.push(BREAK),
        // The 13th Age system makes each condition a link, with padding around an icon.
        ("a" | "img", false) if !follows_a_word => after = after.trim_start(),
        _ if follows_a_word && after.starts_with(|next: char| next.is_alphanumeric()) => text.push(' '),
        _ => {}
    }
    Some(rest.len() - after.len())
}

fn entity(rest: &str, text: &mut String) -> Option<usize> {
    let mut name = rest.strip_prefix('&')?.bytes().take(LONGEST_ENTITY).take_while(|&byte| byte != b'&');
    let entity = &rest[..name.position(|byte| byte == b';')? + "&;".len()];
    let decoded = decode_html_entities(entity);
    (decoded != entity).then(|| {
        fold(&decoded, text);
        entity.len()
    })
}

/// Appends the plain form of one character and the combining marks on it.
fn fold(cluster: &str, text: &mut String) {
    let Some(character) = cluster.chars().next() else { return };
    let folded = match character {
        _ if is_space(character) => ' ',
        '\n'..='\r' => ' ',
        '\0'..='\x7f' => character.to_ascii_lowercase(),
        '≤' => return text.push_str("<="),
        '≥' => return text.push_str(">="),
        '—' | '―' => EM_DASH,
        '\u{2010}'..='\u{2013}' | '−' => '-',
        '→' => ':',
        '×' => 'x',
        '÷' => '/',
        'ʼ' => SYMBOL,
        // "2º" is no "2 o".
        'ª' | 'º' | '°' => character,
        // Soft hyphens, stray accents and characters of no width.
        '\u{ad}' | '\u{300}'..='\u{36f}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => return,
        // The blocks of other scripts have signs that belong to words, and are no letters.
        '\u{100}'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}' | '！'..='～' => return fold_letter(cluster, text),
        _ if character.is_alphabetic() => return fold_letter(cluster, text),
        _ => SYMBOL,
    };
    text.push(folded);
}

fn fold_letter(cluster: &str, text: &mut String) {
    // Going through upper case makes one letter of `σ` and `ς`, and `ss` of `ß`.
    let letters = cluster.nfkd().flat_map(char::to_lowercase).flat_map(char::to_uppercase).flat_map(char::to_lowercase);
    // In Cyrillic, a mark makes another letter.
    let keeps_accents = cluster.starts_with(|first| matches!(first, '\u{400}'..='\u{52f}'));
    let bare = letters.filter(|letter| keeps_accents || !matches!(letter, '\u{300}'..='\u{36f}'));
    text.extend(bare.nfc().map(|letter| match letter {
        // Unicode doesn't take these apart.
        'æ' => 'a',
        'ð' | 'đ' => 'd',
        'ł' => 'l',
        'ø' => 'o',
        'þ' => 't',
        _ => letter,
    }));
}
