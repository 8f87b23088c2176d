//! A text in lower case, without accents or entities and with ASCII marks, so that neither lexer has to
//! know how it was typed. Only the letters of other scripts are left outside ASCII.

/// The letters that `À` to `ÿ` are without their accents.
const LATIN_1: &[u8; 64] = b"aaaaaaaceeeeiiiidnoooooxouuuuytsaaaaaaaceeeeiiiidnooooo/ouuuuyty";

/// An em dash, which unlike the other dashes never joins two words into one.
pub const EM_DASH: char = '~';

/// Stands for a symbol that means nothing here.
const SYMBOL: char = '*';

/// The entity of a letter with an accent is the letter and one of these.
const ACCENTS: [&str; 6] = ["acute", "grave", "uml", "circ", "tilde", "cedil"];

const ENTITIES: [(&str, char); 15] = [
    ("nbsp", ' '),
    ("shy", '\u{ad}'),
    ("quot", SYMBOL),
    ("apos", SYMBOL),
    ("rsquo", SYMBOL),
    ("amp", '&'),
    ("lt", '<'),
    ("gt", '>'),
    ("le", '≤'),
    ("ge", '≥'),
    ("plus", '+'),
    ("minus", '-'),
    ("ndash", '-'),
    ("mdash", '—'),
    ("szlig", 'ß'),
];

pub struct Plain {
    pub text: String,
    /// For each byte of `text`, and for its end, where it came from in the original.
    pub origins: Vec<usize>,
}

impl Plain {
    /// Converts the first `limit` bytes of `original`.
    pub fn new(original: &str, limit: usize) -> Plain {
        let length = original.len().min(limit);
        let mut plain = Plain { text: String::with_capacity(length), origins: Vec::with_capacity(length + 1) };
        let mut rest = original;
        loop {
            let at = original.len() - rest.len();
            let mut characters = rest.chars();
            let Some(mut character) = characters.next().filter(|_| at < limit) else {
                plain.origins.push(at);
                return plain;
            };
            rest = characters.as_str();
            if character == '&' {
                (character, rest) = entity(rest).unwrap_or((character, rest));
            }
            fold(character, &mut plain.text);
            plain.origins.resize(plain.text.len(), at);
        }
    }
}

/// A name or a row of a word table in plain form.
pub fn folded(text: &str) -> String {
    Plain::new(text, usize::MAX).text
}

/// Whether it is a space of any width. A line end is not.
pub fn is_space(character: char) -> bool {
    matches!(character, ' ' | '\t' | '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}')
}

/// Appends a character's plain form. Unicode's tables would know more scripts, at a cost of many kilobytes.
fn fold(character: char, text: &mut String) {
    let folded = match character {
        _ if is_space(character) => ' ',
        '\n'..='\r' => ' ',
        '\0'..='\x7f' => character.to_ascii_lowercase(),
        'ß' => return text.push_str("ss"),
        '≤' => return text.push_str("<="),
        '≥' => return text.push_str(">="),
        'À'..='ÿ' => LATIN_1[character as usize - 0xc0].into(),
        '—' | '―' => EM_DASH,
        '\u{2010}'..='\u{2013}' | '−' => '-',
        '→' => ':',
        '！'..='～' => char::from((character as u32 - 0xfee0) as u8).to_ascii_lowercase(),
        // Soft hyphens, combining accents and characters of no width.
        '\u{ad}' | '\u{300}'..='\u{36f}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => return,
        'ʼ' => SYMBOL,
        'Α'..='Ω' | 'А'..='Я' => char::from_u32(character as u32 + 32).unwrap_or(character),
        'ª' | 'º' | '°' | '\u{100}'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}' => character,
        _ => SYMBOL,
    };
    text.push(folded);
}

/// The character of the HTML entity that `text` starts with after its `&`, and the rest of `text`.
fn entity(text: &str) -> Option<(char, &str)> {
    let length = text.bytes().take(10).position(|byte| byte == b';')?;
    let name = text.get(..length)?;
    let code = |digits: &[u8], radix| {
        char::from_u32(
            digits.iter().try_fold(0, |code, &digit| Some(code * radix + char::from(digit).to_digit(radix)?))?,
        )
    };
    let character = match name.as_bytes() {
        [b'#', b'x' | b'X', digits @ ..] => code(digits, 16)?,
        [b'#', digits @ ..] => code(digits, 10)?,
        [letter, ..] if ACCENTS.contains(&name.get(1..)?) => char::from(*letter),
        _ => ENTITIES.iter().find(|(known, _)| *known == name)?.1,
    };
    Some((character, text.get(length + 1..)?))
}
