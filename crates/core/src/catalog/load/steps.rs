//! The steps of a load, in order.

use super::definitions::Categories;
use super::files::{Content, Files, ReadFile, Roots};
use super::objects::Objects;
use super::plan::Plan;
use super::{ages, check, definitions, implied, mode, requirements};
use crate::Diagnostic;
use crate::catalog::store::{Sources, Store};
use crate::catalog::work;

pub fn load<'r>(
    entries: &[impl AsRef<str>],
    roots: &'r Roots,
    read: &'r mut ReadFile<'r>,
    system: Option<&'r mut ReadFile<'r>>,
) -> (Store, Vec<Diagnostic>) {
    let mut sources = Sources::default();
    let implied_file = sources.add(String::new(), implied::TEXT.into());
    let mut files = Files::new(read, system, roots, sources);
    let mut plan = Plan::new(&mut files, entries);
    let (mode, mode_files) = mode::read(&mut files, &plan.game_modes());
    plan.follow_includes(&mut files, &mode.rules_on);
    let planned = plan.read_files(&mut files, &mode.rules_on);
    let holding = |content| planned.iter().filter(move |from| from.content == content).map(|from| from.file);

    let (mut store, mut report) = (Store::new(files.sources, mode), files.report);
    for campaign in plan.campaigns() {
        campaign
            .forward_references
            .iter()
            .for_each(|(kind, key)| _ = store.forward_references[*kind as usize].insert(key));
        store.campaigns.extend(Some(campaign.record.clone()).filter(|record| !record.tags.is_empty()));
    }
    store.books = planned.iter().map(|from| (from.file, from.book.clone())).collect();
    store.campaign_truths = plan.truths.clone();
    holding(Content::Facts).for_each(|file| definitions::read_facts(store.sources.file(file), &mut store.facts));
    holding(Content::Ages).for_each(|file| ages::read(&store.sources, file, &mut store.age_sets));
    let mut categories = Categories { by_name: &mut store.categories, tables: &mut store.tables };
    categories.read(&store.sources, &mode_files, &holding(Content::Categories).collect::<Vec<_>>(), &mut report);
    Objects::new(&store.sources, categories, &mut report).read(&planned);
    implied::add(&mut store, implied_file, &mut report);

    check::attach_tokens(&mut store, &mut report);
    let checked = work::bounded(|| {
        check::check_objects(&store, &mut report);
        requirements::check(&store, &mut report);
        Ok(())
    });
    if let Err(limit) = checked {
        report.add(*limit.hint("The data is loaded, but not all of it was checked."));
    }
    (store, report.diagnostics)
}
