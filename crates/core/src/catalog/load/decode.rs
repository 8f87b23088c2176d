//! From a file's bytes to its text.

/// The characters of bytes 0x80 to 0x9F in Windows-1252. Every other byte is its own code point.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// The text, with any byte-order mark still in it, and what is amiss if it was not plain UTF-8.
pub fn decode(bytes: Vec<u8>) -> (String, Option<&'static str>) {
    if let [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] = bytes[..] {
        let unit = if bytes[0] == 0xFF { u16::from_le_bytes } else { u16::from_be_bytes };
        let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        return (String::from_utf16_lossy(&units), Some("the file is UTF-16, which PCGen does not read"));
    }
    match String::from_utf8(bytes) {
        Ok(text) if text.starts_with('\u{feff}') => (text, Some("the file starts with a byte-order mark")),
        Ok(text) => (text, None),
        Err(error) => {
            let high: Vec<char> = WINDOWS_1252.chars().collect();
            let character = |&byte: &u8| *high.get(usize::from(byte.wrapping_sub(0x80))).unwrap_or(&byte.into());
            let bytes = error.as_bytes();
            let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).iter().map(character).collect();
            (text, Some("the file is not UTF-8, and was read as Windows-1252"))
        }
    }
}
