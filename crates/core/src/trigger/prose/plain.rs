//! A text in lower-case ASCII, so that nothing later has to know how it was typed.

/// The letters that `À` to `ÿ` are without their accents.
const LATIN_1: &[u8; 64] = b"aaaaaaaceeeeiiiidnoooooxouuuuytsaaaaaaaceeeeiiiidnooooo/ouuuuyty";

/// An em dash, which unlike the other dashes never joins two words into one.
pub const EM_DASH: char = '~';

/// Stands for a letter of another script, and is in no word that is known.
const FOREIGN_LETTER: char = '_';

const ENTITIES: [(&str, char); 10] = [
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

/// Appends what a character is in lower-case ASCII.
pub fn fold(character: char, text: &mut String) {
    let folded = match character {
        '\0'..='\x7f' => character.to_ascii_lowercase(),
        'ß' => return text.push_str("ss"),
        '≤' | '⩽' => return text.push_str("<="),
        '≥' | '⩾' => return text.push_str(">="),
        'À'..='ÿ' => LATIN_1[character as usize - 0xc0].into(),
        'ª' | 'º' | '°' => FOREIGN_LETTER,
        '—' | '―' => EM_DASH,
        '\u{2010}'..='\u{2013}' | '−' => '-',
        '→' | '⇒' => ':',
        '！'..='～' => char::from((character as u32 - 0xfee0) as u8).to_ascii_lowercase(),
        // Soft hyphens, combining accents and characters of no width.
        '\u{ad}' | '\u{300}'..='\u{36f}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => return,
        'ʼ' => ' ',
        '\u{100}'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}' => FOREIGN_LETTER,
        _ => ' ',
    };
    text.push(folded);
}

/// The character of the HTML entity that `text` starts with after its `&`, and the rest of `text`.
fn entity(text: &str) -> Option<(char, &str)> {
    let length = text.bytes().take(10).position(|byte| byte == b';')?;
    let name = text.get(..length)?;
    let character = match name.as_bytes() {
        [b'#', b'x' | b'X', ..] => char::from_u32(u32::from_str_radix(name.get(2..)?, 16).ok()?)?,
        [b'#', ..] => char::from_u32(name.get(1..)?.parse().ok()?)?,
        [letter, ..] if matches!(name.get(1..), Some("acute" | "grave" | "uml" | "circ" | "tilde" | "cedil")) => {
            char::from(*letter)
        }
        b"shy" => '\u{ad}',
        other if other.iter().all(u8::is_ascii_alphabetic) => {
            ENTITIES.iter().find(|(known, _)| *known == name).map_or(' ', |&(_, character)| character)
        }
        _ => return None,
    };
    Some((character, text.get(length + 1..)?))
}
