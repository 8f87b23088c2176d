//! The checks that need every file and every `.MOD` to be in.

use rustc_hash::FxHashSet;

use super::references::References;
use super::report::Report;
use crate::catalog::kind::Kind;
use crate::catalog::limits::MAX_CHOOSE_BYTES;
use crate::catalog::names::NameMap;
use crate::catalog::store::{FileId, Object, Place, Store};
use crate::catalog::text::quote;
use crate::catalog::token::{ChooseToken, Offer};
use crate::catalog::{codes, grouping, work};
use crate::{Diagnostic, Result, Severity};

/// Parses each distinct CHOOSE once, and gives every object the last of its own that is not refused.
pub fn attach_tokens(store: &mut Store, report: &mut Report) {
    let Store { sources, tables, facts, tokens, .. } = store;
    let mut parsed = NameMap::<Option<Result<usize>>>::exact();
    let mut reported = Reported::default();
    let mut token_bytes = 0;
    for table in tables {
        let may_choose = Kind::CHOOSERS.contains(&table.kind);
        for record in &mut table.records.values {
            for &tag in &record.tags {
                let place = tag.place();
                let problem = match (sources.value(tag, "CHOOSE"), sources.value(tag, "MODIFYOTHER")) {
                    (Some(".CLEAR"), _) => {
                        record.choose = None;
                        continue;
                    }
                    (Some(_), _) if may_choose => {
                        let token = parsed.entry(sources.text(place)).get_or_insert_with(|| {
                            token_bytes += sources.text(place).len();
                            if token_bytes > MAX_CHOOSE_BYTES {
                                let message =
                                    format!("a catalog takes {MAX_CHOOSE_BYTES} bytes of CHOOSE tokens at most");
                                return Err(Diagnostic::error(codes::CATALOG_LIMIT, message));
                            }
                            tokens.push(ChooseToken::parse(sources.text(place), facts)?);
                            Ok(tokens.len() - 1)
                        });
                        token.clone().map(|token| record.choose = Some((place, token))).map_err(|error| (place, error))
                    }
                    (Some(_), _) => Err((place, misplaced(table.kind))),
                    (_, Some(value)) => value.split('|').nth(1).map_or(Ok(()), |written| {
                        grouping::check(written, facts).map_err(|error| (sources.place(place.file, written), error))
                    }),
                    _ => continue,
                };
                if let Some((place, error)) = problem.err().filter(|_| reported.is_new(place)) {
                    report.add_at(sources, place, error);
                }
            }
        }
    }
}

/// Checks what each object's CHOOSE refers to, and that an ability's `MULT` and `STACK` suit it.
pub fn check_objects(store: &Store, report: &mut Report) {
    let mut problems: Vec<Option<Vec<Diagnostic>>> = vec![None; store.tokens.len()];
    let mut reported = Reported::default();
    for object in store.pools().filter(|pool| Kind::CHOOSERS.contains(&pool.kind())).flat_map(|pool| pool.objects()) {
        let record = object.record();
        if report.is_full() || work::is_spent() {
            return;
        }
        if let Some((place, token)) = record.choose.filter(|(place, _)| reported.is_new(*place)) {
            let found = problems[token]
                .get_or_insert_with(|| References::new(store, &report.hints).check(&store.tokens[token]));
            for mut problem in found.iter().cloned().take_while(|_| !work::is_spent()) {
                // Shipped data does this, and PCGen lets it. Only choosing by the token is refused.
                if problem.code == codes::WRONG_CHOICE_KIND {
                    problem.severity = Severity::Warning;
                }
                report.add_at(&store.sources, place, problem.into());
            }
        }
        if let Some(fault) = mult_fault(object) {
            let error = Diagnostic::error(codes::MULT_MISMATCH, format!("{} has {fault}", quote(object.key())));
            report.add_at(&store.sources, record.choose.map_or(record.name, |(place, _)| place), error);
        }
    }
}

fn mult_fault(ability: Object) -> Option<&'static str> {
    if ability.kind() != Kind::Ability {
        return None;
    }
    match (ability.is_repeatable(), ability.choose()) {
        // A CHOOSE that was refused has been reported already.
        (true, None) if ability.value("CHOOSE").is_none() => Some("`MULT:YES` but no CHOOSE"),
        (false, Some(_)) => Some("a CHOOSE but not `MULT:YES`"),
        (true, Some(token)) if token.offer == Offer::Nothing && ability.flag("STACK") != Some(true) => {
            Some("`CHOOSE:NOCHOICE` but not `STACK:YES`")
        }
        _ => None,
    }
}

fn misplaced(kind: Kind) -> Box<Diagnostic> {
    Diagnostic::error(codes::MISPLACED_CHOOSE, format!("no {} can have a CHOOSE", kind.noun()))
        .hint("Only abilities, domains, races, templates and skills can.")
}

/// The tags that were reported on. A `.COPY` shares its original's, and must not repeat their faults.
#[derive(Default)]
struct Reported(FxHashSet<(FileId, u32)>);

impl Reported {
    fn is_new(&mut self, place: Place) -> bool {
        self.0.insert((place.file, place.start))
    }
}
