//! `count("ABILITIES", "TYPE=Metamagic")` and the older `COUNT[FEATTYPE=Metamagic]`.

use super::state::{Held, Origin, Snapshot};
use super::sum::Figure;
use crate::catalog::kind::Kind;
use crate::catalog::names::{same, starts_with, strip_prefix};
use crate::catalog::rule::Nature;
use crate::catalog::store::Object;
use crate::catalog::text::{split_selection, trim};
use crate::catalog::work;

impl<'c> Snapshot<'c> {
    /// The held things that pass every filter. `None` for a kind of thing or a filter that is not known.
    pub(super) fn count(&self, what: &str, filters: &[&str], distinct: bool) -> Option<f64> {
        let (kind, distinct) = match &*what.to_ascii_uppercase() {
            "ABILITIES" => (Kind::Ability, distinct),
            "ABILITIESDISTINCT" => (Kind::Ability, true),
            "CLASSES" => (Kind::Class, true),
            "DOMAINS" => (Kind::Domain, true),
            "EQUIPMENT" => (Kind::Equipment, true),
            "LANGUAGES" => (Kind::Language, true),
            "RACESUBTYPE" => return Some(self.race_subtypes().len() as f64),
            "FOLLOWERS" => return Some(self.choices?.companions.len() as f64),
            _ => return None,
        };
        let selection = filters.iter().find_map(|filter| split_selection(strip_prefix(filter, "KEY=")?));
        let mut total = 0;
        for held in self.held(kind) {
            work::spend(filters.iter().map(|filter| 2 + filter.len() / 4).sum());
            if filters.iter().try_fold(true, |all, filter| Some(all && passes(held, filter)?))? {
                total += match selection.filter(|(key, _)| same(key, held.key)) {
                    Some((_, pick)) => held.choices.iter().filter(|own| same(own, pick)).count(),
                    None if distinct => 1,
                    None => self.times_taken(held)?.max(1.0) as usize,
                };
            }
        }
        Some(total as f64)
    }

    /// How often an ability was taken: its picks, over those that one taking gives.
    pub fn times_taken(&self, ability: &Held<'c>) -> Figure {
        let select = ability.object.and_then(|object| object.value("SELECT"));
        let at_once = select.map_or(Some(1.0), |formula| self.evaluate_text(formula, Origin::default()))?;
        Some((ability.choices.len() as f64 / at_once.trunc().max(1.0)).trunc())
    }

    /// What stands in the brackets of `COUNT[…]`.
    pub(super) fn count_term(&self, argument: &str) -> Option<f64> {
        let (word, rest) = argument.split_once(['.', '=']).unwrap_or((argument, ""));
        let (named, shown) = match rest.rsplit_once('.').unwrap_or(("", rest)) {
            (named, shown @ ("ALL" | "HIDDEN" | "VISIBLE")) => (named, shown),
            _ => (rest, "VISIBLE"),
        };
        let feats = |nature: Option<Nature>, test: &dyn Fn(Object) -> bool| {
            let is_counted = |feat: Object| {
                feat.table.id == Kind::Ability as usize
                    && (shown == "ALL" || feat.is_hidden() == (shown == "HIDDEN"))
                    && test(feat)
            };
            let of_nature =
                self.held(Kind::Ability).iter().filter(|held| nature.is_none_or(|nature| held.nature == nature));
            of_nature
                .filter(|held| held.object.is_some_and(is_counted))
                .map(|held| Some(self.times_taken(held)?.max(1.0)))
                .sum()
        };
        let of_type = |feat: Object| named.split('.').any(|name| feat.has_types(name));
        let count = match &*word.to_ascii_uppercase() {
            "FEATS" => return feats(Some(Nature::Normal), &|_| true),
            "FEATSALL" => return feats(None, &|_| true),
            "FEATSAUTO" => return feats(Some(Nature::Automatic), &|_| true),
            "VFEATS" => return feats(Some(Nature::Virtual), &|_| true),
            "FEATTYPE" => return feats(None, &of_type),
            "FEATAUTOTYPE" => return feats(Some(Nature::Automatic), &of_type),
            "VFEATTYPE" => return feats(Some(Nature::Virtual), &of_type),
            "FEATNAME" => return feats(None, &|feat| same(feat.key(), named)),
            "ATTACKS" => return Some((self.base_attack()? / 5.0).ceil().clamp(1.0, 4.0)),
            "CLASSES" => self.held(Kind::Class).len(),
            "DOMAINS" => self.held(Kind::Domain).len(),
            "LANGUAGES" => self.held(Kind::Language).len(),
            "TEMPLATES" => self.held(Kind::Template).len(),
            "VISIBLETEMPLATES" => self.objects(Kind::Template).filter(|template| !template.is_hidden()).count(),
            "SPELLCLASSES" => self.casters("Any").count(),
            "RACESUBTYPES" => self.race_subtypes().len(),
            "MOVE" => self.base_speeds().values.len(),
            "STATS" => self.store.pool(Kind::Stat).objects().count(),
            "CHECKS" => self.store.pool(Kind::Save).objects().count(),
            "FOLLOWERS" => self.choices?.companions.len(),
            // Equipment is not applied.
            "EQTYPE" | "EQUIPMENT" | "CONTAINERS" | "TEMPBONUSNAMES" => 0,
            _ => return None,
        };
        Some(count as f64)
    }
}

/// A filter is tests joined by `[and]` and `[or]`, from left to right.
fn passes(held: &Held, filter: &str) -> Option<bool> {
    let mut pieces = filter.split(['[', ']']);
    let mut passes = passes_one(held, pieces.next()?)?;
    while let Some(joint) = pieces.next() {
        let next = passes_one(held, pieces.next()?)?;
        passes = if same(joint, "or") { passes || next } else { passes && next };
    }
    Some(passes)
}

fn passes_one(held: &Held, test: &str) -> Option<bool> {
    let Some(object) = held.object else { return Some(false) };
    let (name, value) = test.split_once('=')?;
    Some(match &*trim(name).to_ascii_uppercase() {
        "CATEGORY" | "CAT" => object.table.category.as_deref().is_some_and(|own| same(own, value)),
        "NAME" | "NAM" => same(object.name(), value),
        "KEY" => same(held.key, value) || split_selection(value).is_some_and(|(key, _)| same(held.key, key)),
        "NATURE" | "NAT" => value.parse().ok().is_none_or(|nature: Nature| nature == held.nature),
        "TYPE" | "TYP" => same(value, "ALL") || object.has_types(value),
        "EXCLUDETYPE" => !value.split('.').any(|name| object.has_types(name)),
        "ASPECT" => object.values("ASPECT").any(|aspect| aspect.split('|').next().is_some_and(|own| same(own, value))),
        "VISIBILITY" | "VIS" => {
            let tags = [
                ("DEFAULT", "Y"),
                ("HIDDEN", "N"),
                ("OUTPUT_ONLY", "EXPORT"),
                ("DISPLAY_ONLY", "DISPLAY"),
                ("QUALIFY", "Q"),
            ];
            let written = tags.into_iter().find(|(visibility, _)| same(visibility, value));
            written.is_none_or(|(_, start)| starts_with(object.value("VISIBLE").unwrap_or("YES"), start))
        }
        _ => return None,
    })
}
