//! The versions of a ruleset, and which of two is newer.

#[derive(Clone, Default)]
pub struct Version {
    pub text: String,
    /// The numbers between the dots, without trailing zeros. Their order is that of the versions.
    pub numbers: Vec<u64>,
}

impl Version {
    /// Reads whatever a character holds: `v2.7-beta` is 2.7, and text with no number is the oldest version.
    pub fn read(text: &str) -> Self {
        let digits = text.trim_start_matches(|character: char| !character.is_ascii_digit());
        let mut numbers = vec![0_u64];
        for byte in digits.bytes() {
            match (byte, numbers.last_mut()) {
                (b'0'..=b'9', Some(last)) => *last = last.saturating_mul(10).saturating_add(u64::from(byte - b'0')),
                (b'.', _) => numbers.push(0),
                _ => break,
            }
        }
        while numbers.last() == Some(&0) {
            numbers.pop();
        }
        Version { text: text.to_owned(), numbers }
    }

    /// Whether it is just numbers and dots, as a ruleset's own versions must be.
    pub fn is_plain(&self) -> bool {
        self.text.split('.').all(|part| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit()))
    }
}
