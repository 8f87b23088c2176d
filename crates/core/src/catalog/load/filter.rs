//! The `(INCLUDE:…)` and `(EXCLUDE:…)` suffixes of a file.

use crate::catalog::names::{Names, lowercase};
use crate::catalog::text::{split_outside, trim};

/// One suffix.
pub struct Filter {
    includes: bool,
    /// Each key; with its category before it, if one is written.
    keys: Names,
}

impl Filter {
    pub fn new(includes: bool, items: &str) -> Filter {
        let mut keys = Names::exact();
        for item in items.split('|') {
            match item.strip_prefix("CATEGORY=").and_then(|rest| rest.split_once(',')) {
                Some((category, list)) => {
                    split_outside(list, ',').for_each(|key| _ = keys.insert(&in_category(category, trim(key))))
                }
                None => _ = keys.insert(trim(item)),
            }
        }
        Filter { includes, keys }
    }
}

/// What all the listings of one file keep between them.
pub struct Kept {
    included: Names,
    /// What every listing that is no `INCLUDE` drops. `None` while there is no such listing.
    excluded: Option<Names>,
}

impl Kept {
    pub fn nothing() -> Kept {
        Kept { included: Names::exact(), excluded: None }
    }

    /// Keeps what one more listing does. One without a filter keeps everything.
    pub fn add(&mut self, filter: Option<&Filter>) {
        match filter {
            Some(Filter { includes: true, keys }) => keys.iter().for_each(|key| _ = self.included.insert(key)),
            _ => {
                let dropped = filter.into_iter().flat_map(|filter| filter.keys.iter());
                let mut both = Names::exact();
                let by_all = dropped.filter(|key| self.excluded.as_ref().is_none_or(|earlier| earlier.contains(key)));
                by_all.for_each(|key| _ = both.insert(key));
                self.excluded = Some(both);
            }
        }
    }

    pub fn keeps(&self, key: &str, category: Option<&str>) -> bool {
        self.excluded.as_ref().is_some_and(|excluded| !has(excluded, key, category))
            || has(&self.included, key, category)
    }

    /// An `EXCLUDE` does not stop a `.MOD`.
    pub fn keeps_edit(&self, key: &str, category: Option<&str>) -> bool {
        self.excluded.is_some() || has(&self.included, key, category)
    }
}

fn has(keys: &Names, key: &str, category: Option<&str>) -> bool {
    keys.iter().next().is_some()
        && (keys.contains(key) || category.is_some_and(|category| keys.contains(&in_category(category, key))))
}

fn in_category(category: &str, key: &str) -> String {
    format!("{}|{key}", lowercase(category))
}
