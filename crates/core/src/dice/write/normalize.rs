//! A formula in its plainest form.

use crate::dice::formula::Formula;
use crate::dice::options::Options;
use crate::dice::print::Printer;
use crate::dice::source::undefined;
use crate::dice::tree::Kind;
use crate::{Result, Span};

impl Formula<'_> {
    /// The formula in its own dialect, with variables resolved and constants folded. A variable that the context
    /// lacks stays by name.
    ///
    /// ```
    /// use dicewright_core::dice::{Formula, Options};
    ///
    /// assert_eq!(Formula::new("2+(1+1)D20K+3", &Options::default())?.normalize()?, "2d20kh1 + 5");
    /// # Ok::<(), Box<dicewright_core::Diagnostic>>(())
    /// ```
    pub fn normalize(&self) -> Result<String> {
        self.check_nothing_is_lost()?;
        let text =
            Printer { resolve: Some(&|name, value| self.known(name, value)), ..Printer::new(self.tree()) }.whole()?;
        self.read_back(&text)?;
        Ok(text)
    }

    /// A missing variable can stay by name only where it is a value. The zero in `1@die` is the end of a 10.
    pub(super) fn check_nothing_is_lost(&self) -> Result<()> {
        let Some(expanded) = self.expanded().filter(|expanded| !expanded.missing.is_empty()) else { return Ok(()) };
        let nodes = &self.tree().nodes;
        let values = nodes.iter().filter(|node| matches!(node.kind, Kind::Variable { .. })).map(|node| node.span);
        let labels = nodes.iter().filter(|node| node.label.is_some());
        let mut harmless: Vec<Span> =
            values.chain(labels.map(|node| Span { start: node.span.end, ..node.extent })).collect();
        harmless.sort_by_key(|span| span.start);
        for reference in expanded.references.iter().filter(|reference| expanded.missing.contains(&reference.name)) {
            let before = &harmless[..harmless.partition_point(|span| span.start <= reference.span.start)];
            if before.last().is_none_or(|span| span.end < reference.span.end) {
                return Err(undefined(&reference.name, reference.span));
            }
        }
        Ok(())
    }

    /// A text that was written from this formula, which may have grown past the limits of a notation.
    pub(super) fn read_back<'t>(&self, text: &'t str) -> Result<Formula<'t>> {
        let tree = self.tree();
        let options = Options { dialect: tree.rules.dialect, limits: self.limits, ..Options::default() };
        Formula::unresolved(text, &options).map_err(|error| error.at(tree[tree.root()].span))
    }
}
