//! Checks the prerequisites and class skills of each object: that they can be read, and name something.

use rustc_hash::FxHashSet;

use super::references::References;
use super::report::Report;
use crate::catalog::kind::Kind;
use crate::catalog::names::same;
use crate::catalog::rule::{ItemList, Prerequisite, Subject, Test};
use crate::catalog::store::{Pool, Store};
use crate::catalog::text::{is_everything, quote, split_conditions, trim};
use crate::catalog::{codes, work};
use crate::{Diagnostic, Severity};

pub fn check(store: &Store, report: &mut Report) {
    // Each text is reported where it first stands: copies, and whole families of objects, repeat theirs.
    let mut seen = FxHashSet::default();
    for object in store.pools().flat_map(Pool::objects) {
        if report.is_full() || work::is_spent() {
            return;
        }
        let references = References::new(store, &report.hints);
        let mut problems = Vec::new();
        for place in object.prerequisite_places() {
            let text = store.sources.text(place);
            if seen.insert(text) {
                faults(&Prerequisite::parse(text), &references, &mut |problem| problems.push((place, problem)));
            }
        }
        for (place, value) in object.placed("CSKILL").filter(|(place, _)| seen.insert(store.sources.text(*place))) {
            let keys = split_conditions(value).0.split('|').map(trim).filter(|key| *key != "LIST");
            let unknown = keys.filter_map(|key| names_nothing(&references, store.pool(Kind::Skill), key));
            problems.extend(unknown.map(|problem| (place, problem)));
        }
        problems.into_iter().for_each(|(place, problem)| report.add_at(&store.sources, place, problem));
    }
}

fn faults(prerequisite: &Prerequisite, references: &References, found: &mut impl FnMut(Box<Diagnostic>)) {
    let malformed = |why: &str| {
        let message = format!("{} can't be read: {why}", quote(&prerequisite.text));
        Diagnostic::warning(codes::MALFORMED_PREREQUISITE, message).hint("Whatever has it is offered as undecided.")
    };
    match &prerequisite.test {
        Test::Malformed(why) => found(malformed(why)),
        Test::Several(_, parts) => parts.iter().for_each(|part| faults(part, references, found)),
        Test::Formulas(_, pairs) => pairs
            .iter()
            .flatten()
            .filter_map(|formula| formula.tree.as_ref().err())
            .take(1)
            .for_each(|why| found(malformed(why))),
        // What must be absent may well be in a book that is not loaded.
        Test::List(_) if prerequisite.negated => {}
        Test::List(list) => {
            let Some(pool) = pool_asked_of(references.store, list) else { return };
            let keys = list.items.iter().filter(|item| !item.absent);
            keys.filter_map(|item| names_nothing(references, pool, &item.name)).for_each(found);
        }
    }
}

fn pool_asked_of<'c>(store: &'c Store, list: &ItemList) -> Option<Pool<'c>> {
    let kind = match list.subject {
        Subject::Ability => return store.parent_category(list.scope.as_deref()?),
        Subject::Feat => Kind::Ability,
        Subject::Align | Subject::DeityAlign => Kind::Alignment,
        Subject::Class => Kind::Class,
        Subject::Domain | Subject::DeityDomain => Kind::Domain,
        Subject::Lang => Kind::Language,
        Subject::Race => Kind::Race,
        Subject::Skill | Subject::CSkill => Kind::Skill,
        Subject::Spell => Kind::Spell,
        Subject::Stat => Kind::Stat,
        Subject::Template => Kind::Template,
        Subject::WeaponProf => Kind::WeaponProf,
        _ => return None,
    };
    Some(store.pool(kind))
}

/// A warning, if a reference is a key and the catalog, which has objects of its kind, lacks it.
fn names_nothing(references: &References, pool: Pool, reference: &str) -> Option<Box<Diagnostic>> {
    const GROUPS: [&str; 7] = ["TYPE", "!TYPE", "RACETYPE", "RACESUBTYPE", "SPELLCASTER", "DEITYWEAPON", "Deity"];
    let is_group = GROUPS.iter().any(|word| reference.split(['.', '=']).next().is_some_and(|own| same(own, word)));
    if is_group
        || is_everything(reference)
        || reference.contains('%')
        || reference.starts_with('.')
        || pool.members.is_clear()
    {
        return None;
    }
    let mut unknown = references.find(pool, reference).err()?;
    unknown.severity = Severity::Warning;
    Some(unknown)
}
