//! From `.pcc` and `.lst` files to a [`Store`]. No fault in them stops a load.

mod campaign;
mod check;
mod decode;
mod definitions;
mod entries;
mod files;
mod implied;
mod lines;
mod objects;
mod plan;
mod report;

use self::campaign::Content;
use self::definitions::Categories;
use self::files::Files;
pub use self::files::{ReadFile, Roots};
use self::objects::Objects;
use self::plan::Plan;
use super::store::{FileId, Sources, Store};
use crate::Diagnostic;

pub fn load<'r>(entries: &[impl AsRef<str>], roots: &'r Roots, read: &'r mut ReadFile<'r>) -> (Store, Vec<Diagnostic>) {
    let mut sources = Sources::default();
    let implied_file = sources.add(String::new(), implied::TEXT.into());
    let mut files = Files::new(read, roots, sources);
    let plan = Plan::new(&mut files, entries);
    let planned = plan.read_files(&mut files);
    let holding = |content| planned.iter().filter(move |from| from.content == content).map(|from| from.file);

    let (mut store, mut report) = (Store::new(files.sources), files.report);
    for (kind, key) in plan.campaigns().flat_map(|campaign| &campaign.forward_references) {
        store.forward_references[*kind as usize].insert(key);
    }
    holding(Content::Facts).for_each(|file| definitions::read_facts(store.sources.file(file), &mut store.facts));
    let mut categories = Categories { by_name: &mut store.categories, tables: &mut store.tables };
    categories.read(&store.sources, &holding(Content::Categories).collect::<Vec<FileId>>(), &mut report);
    Objects::new(&store.sources, categories, &mut report).read(&planned);
    implied::add(&mut store, implied_file, &mut report);

    check::attach_tokens(&mut store, &mut report);
    check::check_objects(&store, &mut report);
    (store, report.diagnostics)
}
