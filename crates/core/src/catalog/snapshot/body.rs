//! What a character's race and templates make of it.

use super::{Snapshot, get};
use crate::catalog::Kind;
use crate::catalog::names::same;
use crate::catalog::store::Object;
use crate::catalog::text::{number, split, trim};

/// The keys of the sizes, smallest first.
const SIZES: &[u8] = b"FDTSMLHGCP";

impl<'c> Snapshot<'c> {
    /// The race, then the templates, each of which overrides those before it.
    pub fn lineage(&self) -> impl DoubleEndedIterator<Item = Object<'c>> {
        self.objects(Kind::Race).chain(self.objects(Kind::Template))
    }

    fn race_value(&self, tag: &'static str) -> Option<&'c str> {
        self.objects(Kind::Race).next()?.value(tag)
    }

    pub fn has_race_type(&self, name: &str) -> bool {
        self.lineage().rev().find_map(|object| object.value("RACETYPE")).is_some_and(|own| same(own, name))
    }

    pub fn has_race_subtype(&self, name: &str) -> bool {
        let subtypes = self.lineage().flat_map(|object| object.list("RACESUBTYPE", b'|'));
        subtypes.fold(false, |has, subtype| match subtype.strip_prefix(".REMOVE.") {
            Some(removed) => has && !same(removed, name),
            None => has || same(subtype, name),
        })
    }

    /// A size's place in the order of sizes, by its key or its name. `None` for a formula.
    pub fn size_rank(&self, size: &str) -> Option<i32> {
        let by_name = || Some(self.store.pool(Kind::Size).objects().find(|known| same(known.name(), size))?.key());
        let [letter] = (if size.len() == 1 { size } else { by_name()? }).as_bytes() else { return None };
        SIZES.iter().position(|known| known.eq_ignore_ascii_case(letter)).map(|rank| rank as i32)
    }

    pub fn size(&self) -> Option<i32> {
        let of_race = || self.objects(Kind::Race).next()?.base_size();
        self.size_rank(self.character.size.as_deref().or_else(of_race).unwrap_or("M"))
    }

    /// The size that race and templates give, before anything changes it.
    pub fn base_size(&self) -> Option<i32> {
        self.size_rank(self.lineage().rev().find_map(Object::base_size).unwrap_or("M"))
    }

    pub fn hands(&self) -> f64 {
        self.character.hands.or_else(|| number(self.race_value("HANDS")?)).unwrap_or(2.0)
    }

    pub fn speed(&self, mode: &str) -> Option<f64> {
        if !self.character.r#move.is_empty() {
            return get(&self.character.r#move, mode);
        }
        let speeds = self.race_value("MOVE")?;
        // A number alone is the walking speed.
        number(speeds).filter(|_| same(mode, "Walk")).or_else(|| {
            let mut pieces = split(speeds, b',').map(trim);
            pieces.find(|piece| same(piece, mode))?;
            number(pieces.next()?)
        })
    }

    pub fn score(&self, stat: &str) -> f64 {
        get(&self.character.stats, stat).unwrap_or(10.0)
    }
}
