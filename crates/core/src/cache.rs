//! A bounded cache of what was parsed from short texts.

const SLOTS: usize = 1024;

/// Longer texts are rarely repeated, and would let the cache hold megabytes.
const MAX_KEY_BYTES: usize = 512;

/// A direct-mapped cache: each text has one slot, and takes it over from whatever was there.
/// Unlike an LRU list, that needs no bookkeeping on a hit and has no worst case for chosen keys.
#[derive(Debug)]
pub struct Cache<V> {
    slots: Vec<Slot<V>>,
}

#[derive(Debug)]
struct Slot<V> {
    /// A hash, its text and the value.
    entry: Option<(usize, Box<str>, V)>,
    /// The hash of the last text that was offered for this slot.
    offered: usize,
}

impl<V: Clone> Cache<V> {
    /// An empty cache, which allocates on the first offer.
    pub const fn new() -> Self {
        Cache { slots: Vec::new() }
    }

    /// The value last kept for `key`, if it is still there.
    pub fn get(&self, key: &str) -> Option<&V> {
        let hash = hash(key);
        let (stored_hash, stored, value) = self.slots.get(hash % SLOTS)?.entry.as_ref()?;
        (*stored_hash == hash && **stored == *key).then_some(value)
    }

    /// Keeps `value` if `key` is short, and its slot is free or it was offered just before. A text that is seen only once then
    /// costs no copy, and evicts nothing.
    pub fn offer(&mut self, key: &str, value: &V) {
        if self.slots.is_empty() {
            self.slots.resize_with(SLOTS, || Slot { entry: None, offered: 0 });
        }
        let hash = hash(key);
        let slot = &mut self.slots[hash % SLOTS];
        let repeated = std::mem::replace(&mut slot.offered, hash) == hash;
        if (repeated || slot.entry.is_none()) && key.len() <= MAX_KEY_BYTES {
            slot.entry = Some((hash, key.into(), value.clone()));
        }
    }
}

/// FNV-1a, with its better half last. On a few bytes nothing is quicker.
fn hash(key: &str) -> usize {
    let start = &key.as_bytes()[..key.len().min(MAX_KEY_BYTES)];
    start.iter().fold(0x811c_9dc5_u32, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)).rotate_left(10)
        as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_stays_bounded_and_never_answers_for_another_key() {
        let mut cache = Cache::new();
        let keys = || (0..10 * SLOTS).map(|number| (number.to_string(), number));
        keys().for_each(|(key, number)| cache.offer(&key, &number));
        let hits: Vec<_> = keys().filter_map(|(key, number)| Some((*cache.get(&key)?, number))).collect();
        assert!((SLOTS / 2..=SLOTS).contains(&hits.len()));
        assert!(hits.iter().all(|(found, stored)| found == stored));
    }

    #[test]
    fn a_text_takes_a_slot_from_another_only_when_it_comes_again() {
        let mut cache = Cache::new();
        (0..20 * SLOTS).for_each(|number| cache.offer(&number.to_string(), &number));
        cache.offer("1d20", &7);
        assert_eq!(cache.get("1d20"), None);
        cache.offer("1d20", &7);
        assert_eq!(cache.get("1d20"), Some(&7));
    }

    #[test]
    fn a_long_text_is_not_kept() {
        let mut cache = Cache::new();
        let key = "1".repeat(MAX_KEY_BYTES + 1);
        cache.offer(&key, &());
        assert_eq!(cache.get(&key), None);
    }
}
