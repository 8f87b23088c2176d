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

fn hash(name: &str) -> u64 {
    let mut hasher = FxHasher::default();
    let mut feed = |text: &str| {
        let (words, rest) = text.as_bytes().as_chunks::<4>();
        words.iter().for_each(|word| hasher.write_u32(u32::from_le_bytes(*word) | 0x2020_2020));
        rest.iter().for_each(|byte| hasher.write_u8(byte | 0x20));
    };
    if name.is_ascii() {
        feed(name)
    } else {
        feed(&lowercase(name))
    }
    hasher.finish()
}

/// A set of names, numbered from 0 in the order of their first mention.
#[derive(Debug, Default)]
pub struct Names {
    text: String,
    ends: Vec<usize>,
    numbers: HashTable<usize>,
}

fn spelling<'n>(text: &'n str, ends: &[usize], number: usize) -> &'n str {
    &text[number.checked_sub(1).map_or(0, |before| ends[before])..ends[number]]
}

impl Names {
    pub fn find(&self, name: &str) -> Option<usize> {
        self.numbers.find(hash(name), |&number| same(self.spelling(number), name)).copied()
    }

    pub fn contains(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    /// The number of `name`, which is added if it is new.
    pub fn intern(&mut self, name: &str) -> usize {
        self.find(name).unwrap_or_else(|| {
            let Names { text, ends, numbers } = self;
            text.push_str(name);
            ends.push(text.len());
            *numbers.insert_unique(hash(name), ends.len() - 1, |&number| hash(spelling(text, ends, number))).get()
        })
    }

    /// Adds `name`, and tells whether it is new.
    pub fn insert(&mut self, name: &str) -> bool {
        let count = self.ends.len();
        self.intern(name) == count
    }

    pub fn spelling(&self, number: usize) -> &str {
        spelling(&self.text, &self.ends, number)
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
    pub fn get(&self, name: &str) -> Option<&V> {
        self.names.find(name).map(|number| &self.values[number])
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
