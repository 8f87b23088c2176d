//! Names that ignore letter case, as keys and types do.

use std::hash::Hasher;

use hashbrown::HashTable;
use rustc_hash::FxHasher;

/// Whether two names are the same but for case.
pub fn same(a: &str, b: &str) -> bool {
    a.len() == b.len() && (a.eq_ignore_ascii_case(b) || !a.is_ascii() && lowercase(a) == lowercase(b))
}

/// Whether `name` starts with `prefix`, but for case.
pub fn starts_with(name: &str, prefix: &str) -> bool {
    name.get(..prefix.len()).is_some_and(|start| same(start, prefix))
}

pub fn lowercase(name: &str) -> String {
    name.chars().flat_map(char::to_lowercase).collect()
}

/// The rest of `name`, if it starts with `prefix` but for case.
pub fn strip_prefix<'n>(name: &'n str, prefix: &str) -> Option<&'n str> {
    starts_with(name, prefix).then(|| &name[prefix.len()..])
}

/// Sorts in dictionary order, without repeats: punctuation before digits, digits before letters, and case ignored.
pub fn sorted(mut texts: Vec<String>) -> Vec<String> {
    let rank = |byte: u8| (byte.is_ascii_alphanumeric() || !byte.is_ascii(), byte);
    texts.sort_by_cached_key(|text| (lowercase(text).bytes().map(rank).collect::<Vec<_>>(), text.clone()));
    texts.dedup();
    texts
}

/// Joins texts in dictionary order, without repeats.
pub fn join_sorted(texts: Vec<String>, separator: &str) -> String {
    sorted(texts).join(separator)
}

fn hash(name: &str, exact: bool) -> usize {
    let lowered = (!exact && !name.is_ascii()).then(|| lowercase(name));
    // Setting this bit of each byte makes an ASCII letter lower case.
    let case_bits = if exact { 0 } else { 0x2020_2020 };
    let (words, rest) = lowered.as_deref().unwrap_or(name).as_bytes().as_chunks::<4>();
    let mut hasher = FxHasher::default();
    words.iter().for_each(|word| hasher.write_u32(u32::from_le_bytes(*word) | case_bits));
    rest.iter().for_each(|byte| hasher.write_u8(byte | case_bits as u8));
    hasher.finish() as usize
}

/// A set of names, numbered from 0 in the order of their first mention.
#[derive(Clone, Debug, Default)]
pub struct Names {
    text: String,
    ends: Vec<usize>,
    /// Each number with its hash, so that growing the table need not read the names again.
    numbers: HashTable<(usize, usize)>,
    exact: bool,
}

impl Names {
    /// A set in which case does count, for paths and the text of tokens.
    pub fn exact() -> Self {
        Names { exact: true, ..Names::default() }
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.find_hashed(name, hash(name, self.exact))
    }

    fn find_hashed(&self, name: &str, hash: usize) -> Option<usize> {
        let is_name = |known| known == name || !self.exact && same(known, name);
        let found = self.numbers.find(hash as u64, |&(own, number)| own == hash && is_name(self.spelling(number)));
        found.map(|&(_, number)| number)
    }

    pub fn contains(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    /// The number of `name`, which is added if it is new.
    pub fn intern(&mut self, name: &str) -> usize {
        let hash = hash(name, self.exact);
        self.find_hashed(name, hash).unwrap_or_else(|| {
            let number = self.ends.len();
            self.text.push_str(name);
            self.ends.push(self.text.len());
            self.numbers.insert_unique(hash as u64, (hash, number), |&(own, _)| own as u64);
            number
        })
    }

    /// Adds `name`, and tells whether it is new.
    pub fn insert(&mut self, name: &str) -> bool {
        let count = self.ends.len();
        self.intern(name) == count
    }

    pub fn spelling(&self, number: usize) -> &str {
        &self.text[number.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[number]]
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        (0..self.ends.len()).map(|number| self.spelling(number))
    }
}

/// Values by name.
#[derive(Debug)]
pub struct NameMap<V> {
    pub names: Names,
    pub values: Vec<V>,
}

impl<V> Default for NameMap<V> {
    fn default() -> Self {
        NameMap { names: Names::default(), values: Vec::new() }
    }
}

impl<V> NameMap<V> {
    pub fn with_capacity(count: usize) -> Self {
        let names =
            Names { ends: Vec::with_capacity(count), numbers: HashTable::with_capacity(count), ..Names::default() };
        NameMap { names, values: Vec::with_capacity(count) }
    }

    /// A map in which case does count.
    pub fn exact() -> Self {
        NameMap { names: Names::exact(), values: Vec::new() }
    }

    pub fn get(&self, name: &str) -> Option<&V> {
        self.names.find(name).map(|number| &self.values[number])
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &V)> {
        self.names.iter().zip(&self.values)
    }

    /// The value of `name`, which starts as the default.
    pub fn entry(&mut self, name: &str) -> &mut V
    where
        V: Default,
    {
        let number = self.names.intern(name);
        if number == self.values.len() {
            self.values.push(V::default());
        }
        &mut self.values[number]
    }
}

impl<'n> FromIterator<&'n str> for Names {
    fn from_iter<I: IntoIterator<Item = &'n str>>(given: I) -> Self {
        let mut names = Names::default();
        given.into_iter().for_each(|name| _ = names.insert(name));
        names
    }
}
