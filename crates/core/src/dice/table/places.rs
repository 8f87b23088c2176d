use rustc_hash::FxHashMap;

/// Numbers names in the order of their first mention.
#[derive(Default)]
pub(super) struct Places<'a>(FxHashMap<Option<&'a str>, usize>);

impl<'a> Places<'a> {
    /// The number of a name, which for a new one is that of the names before it.
    pub fn of(&mut self, name: Option<&'a str>) -> usize {
        let next = self.0.len();
        *self.0.entry(name).or_insert(next)
    }
}
