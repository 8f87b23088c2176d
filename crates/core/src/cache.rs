//! A bounded cache of what was parsed from short texts.

use std::hash::Hasher;

use rustc_hash::FxHasher;

const SLOTS: usize = 1024;

/// Longer texts are rarely repeated, and would let the cache hold megabytes.
const MAX_KEY_BYTES: usize = 512;

/// A direct-mapped cache: each text has one slot, and takes it over from whatever was there.
/// Unlike an LRU list, that needs no bookkeeping on a hit and has no worst case for chosen keys.
#[derive(Debug)]
pub struct Cache<V> {
    slots: Vec<(String, Option<V>)>,
}

impl<V> Default for Cache<V> {
    fn default() -> Self {
        Self::new()
    }
}

impl<V> Cache<V> {
    /// An empty cache, which allocates on the first insertion.
    pub const fn new() -> Self {
        Cache { slots: Vec::new() }
    }

    /// The value last stored for `key`, if it is still there.
    pub fn get(&self, key: &str) -> Option<&V> {
        let (stored, value) = self.slots.get(slot_of(key))?;
        value.as_ref().filter(|_| stored == key)
    }

    /// Stores `value`, unless `key` is too long to be worth keeping.
    pub fn insert(&mut self, key: &str, value: V) {
        if key.len() <= MAX_KEY_BYTES {
            self.slots.resize_with(SLOTS, Default::default);
            let (stored, slot) = &mut self.slots[slot_of(key)];
            key.clone_into(stored);
            *slot = Some(value);
        }
    }
}

fn slot_of(key: &str) -> usize {
    let mut hasher = FxHasher::default();
    hasher.write(key.as_bytes());
    hasher.finish() as usize % SLOTS
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_stays_bounded_and_never_answers_for_another_key() {
        let mut cache = Cache::new();
        let keys = || (0..10 * SLOTS).map(|number| (number.to_string(), number));
        keys().for_each(|(key, number)| cache.insert(&key, number));
        let hits: Vec<_> = keys().filter_map(|(key, number)| Some((*cache.get(&key)?, number))).collect();
        assert!((SLOTS / 2..=SLOTS).contains(&hits.len()));
        assert!(hits.iter().all(|(found, stored)| found == stored));
    }

    #[test]
    fn a_long_text_is_not_kept() {
        let mut cache = Cache::new();
        let key = "1".repeat(MAX_KEY_BYTES + 1);
        cache.insert(&key, ());
        assert_eq!(cache.get(&key), None);
    }
}
