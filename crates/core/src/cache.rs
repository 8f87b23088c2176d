//! A bounded cache of what was parsed from short texts.

use std::num::NonZeroUsize;

use lru::LruCache;
use rustc_hash::FxBuildHasher;

/// Longer texts are rarely repeated, and would let the cache hold megabytes.
const MAX_KEY_BYTES: usize = 512;

/// The values of the texts that were used most recently.
pub struct Cache<V, const CAPACITY: usize = 1024>(LruCache<Box<str>, V, FxBuildHasher>);

impl<V: Clone, const CAPACITY: usize> Cache<V, CAPACITY> {
    pub fn new() -> Self {
        Cache(LruCache::with_hasher(const { NonZeroUsize::new(CAPACITY).unwrap() }, FxBuildHasher))
    }

    pub fn get(&mut self, key: &str) -> Option<V> {
        self.0.get(key).cloned()
    }

    /// Keeps `value`, if `key` is short.
    pub fn put(&mut self, key: &str, value: V) {
        if key.len() <= MAX_KEY_BYTES {
            self.0.put(key.into(), value);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_short_text_is_kept() {
        let mut cache = Cache::<u8>::new();
        for (length, expected) in [(MAX_KEY_BYTES, Some(7)), (MAX_KEY_BYTES + 1, None)] {
            let key = "1".repeat(length);
            cache.put(&key, 7);
            assert_eq!(cache.get(&key), expected);
        }
    }
}
