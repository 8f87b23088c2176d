//! Works out the parts of a link.

use super::Sheet;
use super::store::RowId;
use crate::sheet::name::{REPEATING, fold};
use crate::sheet::ruleset::{FieldId, Link, LinkPart, LinkState, Target};
use crate::sheet::{Ruleset, Value};

impl Sheet {
    pub(super) fn follow_link(&mut self, ruleset: &Ruleset, row: RowId, index: usize, part: LinkPart) -> Value {
        let link = &ruleset.links[index];
        let targets = &ruleset.targets[link.targets];
        if part == LinkPart::Arm {
            return Value::Number(self.evaluator(row).arm(&link.key, &targets.arms) as f64);
        }
        let target = &targets.arms[self.read_field(row, link.field(LinkPart::Arm)).number() as usize].result;
        let is_chained = ruleset.sections[self.store.rows[row].section].chained_link == Some(index);
        if part == LinkPart::Row {
            let source = self.aim(ruleset, row, link, target);
            if is_chained {
                self.relink(row, source.filter(|_| continues_chain(ruleset, link, target)));
            }
            return source.map_or_else(Value::blank, |source| Value::Number(source as f64));
        }

        let source = self.read_field(row, link.field(LinkPart::Row)).numeral().map(|source| source as RowId);
        match (part, target, source) {
            (LinkPart::State, Target::Character(_), _) => LinkState::Found.into(),
            (LinkPart::State, _, None) => LinkState::Empty.into(),
            (LinkPart::State, &Target::Row { value, .. }, Some(source)) => {
                self.scratch.reads.push(self.store.rows[source].first_cell);
                let is_found = self.store.rows[source].is_present
                    && !(is_chained && self.store.rows[row].chain.is_in_loop)
                    && targets.condition.as_ref().is_none_or(|condition| {
                        let value = self.read_field(source, value);
                        self.evaluator(row).passes(condition, value)
                    });
                if is_found { LinkState::Found } else { LinkState::Dangling }.into()
            }
            (LinkPart::Value, Target::Character(formula), _) => self.evaluator(row).value(formula),
            (_, Target::Character(_), _) => self.evaluator(row).value(&link.key),
            (_, &Target::Row { value, name, .. }, source) => {
                let is_found = self.read_field(row, link.field(LinkPart::State)) == LinkState::Found.into();
                let field = if part == LinkPart::Value { Some(value) } else { name };
                match (source, field) {
                    (Some(source), Some(field)) if is_found => self.read_field(source, field),
                    _ => Value::blank(),
                }
            }
        }
    }

    /// The row that a link's id names, present or not. Reading its first cell keeps it from being released.
    fn aim(&mut self, ruleset: &Ruleset, row: RowId, link: &Link, target: &Target) -> Option<RowId> {
        let &Target::Row { section, .. } = target else { return None };
        let id = self.evaluator(row).value(&link.id);
        let id = id.text();
        if id.trim().is_empty() {
            return None;
        }
        let section = fold(&ruleset.sections[section].name);
        let source = self.store.reserve_row(&[REPEATING, &section, "_", &fold(id.trim())].concat(), &section);
        self.scratch.reads.push(self.store.rows[source].first_cell);
        Some(source)
    }

    fn read_field(&mut self, row: RowId, field: FieldId) -> Value {
        let cell = self.store.cell_of(row, field);
        self.evaluator(row).read(cell)
    }
}

/// Whether what a link reads from its target may itself come through the link.
fn continues_chain(ruleset: &Ruleset, link: &Link, target: &Target) -> bool {
    let shares_chain =
        |field: FieldId| ruleset.fields[field].chain == ruleset.fields[link.field(LinkPart::State)].chain;
    matches!(*target, Target::Row { value, name, .. } if shares_chain(value) || name.is_some_and(shares_chain))
}
