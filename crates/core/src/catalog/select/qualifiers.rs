//! What each qualifier asks of an object.

use crate::catalog::kind::Kind;
use crate::catalog::prerequisite;
use crate::catalog::snapshot::{SkillCost, Snapshot};
use crate::catalog::store::Object;
use crate::catalog::text::number;
use crate::catalog::token::{Atom, Qualifier};
use crate::catalog::verdict::Verdict;

pub fn test<'c>(qualifier: Qualifier, atom: &Atom, snapshot: &Snapshot<'c>, object: Object<'c>) -> Verdict {
    let passes = match qualifier {
        Qualifier::Any | Qualifier::Equipment => true,
        Qualifier::Qualified if snapshot.waives_prerequisites.get() => true,
        Qualifier::Qualified => return prerequisite::qualifies(snapshot, object),
        Qualifier::Held => snapshot.holding(object).is_some(),
        Qualifier::Spellcaster => {
            snapshot.held(Kind::Class).iter().any(|class| snapshot.casts_at(class).is_some_and(|level| level >= 1.0))
        }
        Qualifier::ClassSkill => snapshot.costs(object, SkillCost::Class),
        Qualifier::CrossClassSkill => snapshot.costs(object, SkillCost::CrossClass),
        Qualifier::ExclusiveSkill => snapshot.costs(object, SkillCost::Exclusive),
        Qualifier::Ranks | Qualifier::NoRank => {
            let least = || number(atom.value()).or_else(|| snapshot.max_ranks(object));
            let passes = match snapshot.ranks(object) {
                Some(ranks) if qualifier == Qualifier::NoRank => Some(ranks == 0.0),
                ranks => ranks.zip(least()).map(|(ranks, least)| ranks >= least),
            };
            return Verdict::of(passes, &atom.text);
        }
        Qualifier::Carried => snapshot.holding(object).is_some_and(|held| held.carried),
        Qualifier::Equipped => snapshot.holding(object).is_some_and(|held| held.equipped),
    };
    passes.into()
}
