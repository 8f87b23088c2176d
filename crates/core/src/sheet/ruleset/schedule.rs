//! Puts the fields in the order of their dependencies, and refuses circles.
//!
//! One kind of circle is allowed: a link from a row to another whose value may itself come through a
//! link, as when a technique is based on a technique. The fields on such a circle share a *chained*
//! stage, which a sheet works out row by row, from the start of each chain.

use super::declare::Compiler;
use super::{CHARACTER, FieldId, LinkPart, Role, Rule, Target};
use crate::sheet::codes::CIRCULAR_RULE;
use crate::{Diagnostic, Result};

/// For each field, other fields.
type Edges = Vec<Vec<FieldId>>;

impl Compiler<'_> {
    pub fn schedule(&mut self) -> Result<()> {
        let mut reads: Edges = self.drafts.iter_mut().map(|draft| std::mem::take(&mut draft.reads)).collect();
        for (rank, group) in groups(&reads).iter().enumerate() {
            if group.len() > 1 || reads[group[0]].contains(&group[0]) {
                return Err(self.circular(group, "Make one of them an input."));
            }
            self.ruleset.fields[group[0]].rank = rank;
        }

        for link in &self.ruleset.links {
            for arm in &self.ruleset.targets[link.targets].arms {
                if let Target::Row { value, name, .. } = arm.result {
                    reads[link.field(LinkPart::State)].extend([value, name.unwrap_or(value)]);
                }
            }
        }
        for (stage, group) in groups(&reads).iter().enumerate() {
            self.ruleset.chained_stages.push(group.len() > 1);
            for &field in group {
                self.ruleset.fields[field].stage = stage;
                if group.len() > 1 {
                    self.admit_to_chain(field, group)?;
                }
            }
        }
        Ok(())
    }

    fn admit_to_chain(&mut self, field: FieldId, group: &[FieldId]) -> Result<()> {
        let field = &self.ruleset.fields[field];
        let hint = match field.rule {
            _ if field.section == CHARACTER => "Links may chain rows, but not through a sum or the character.",
            Rule::Link(_, LinkPart::Row) => "Where a link points can't depend on what it finds.",
            Rule::Link(link, LinkPart::State) => {
                match self.ruleset.sections[field.section].chained_link.replace(link) {
                    Some(_) => "Only one link of a section can lead back to that section.",
                    None => return Ok(()),
                }
            }
            _ => return Ok(()),
        };
        Err(self.circular(group, hint))
    }

    fn circular(&self, group: &[FieldId], hint: &str) -> Box<Diagnostic> {
        const SHOWN: usize = 8;
        let fields = &self.ruleset.fields;
        let is_named = |&field: &FieldId| {
            fields[field].role != Role::Internal || matches!(fields[field].rule, Rule::Link(_, LinkPart::State))
        };
        let named: Vec<FieldId> = group.iter().rev().copied().filter(is_named).collect();
        let first = named.iter().copied().min().unwrap_or(group[0]);
        let mut message = format!("`{}` depends on itself", fields[first].name);
        for (index, &other) in named.iter().filter(|&&field| field != first).take(SHOWN).enumerate() {
            message += &format!("{} `{}`", if index == 0 { ", through" } else { "," }, fields[other].name);
        }
        let error = self.source.error(CIRCULAR_RULE, message, self.drafts[first].place);
        error.hint(if group.len() == 1 { "To leave a value as it is, write `keep`." } else { hint })
    }
}

/// The groups of fields that all depend on each other, each after the groups that it reads (Kosaraju).
fn groups(reads: &Edges) -> Vec<Vec<FieldId>> {
    let mut readers = vec![Vec::new(); reads.len()];
    for (reader, sources) in reads.iter().enumerate() {
        sources.iter().for_each(|&source| readers[source].push(reader));
    }
    let mut seen = vec![false; reads.len()];
    let mut finished = Vec::new();
    for field in 0..reads.len() {
        finished.extend(reach(&readers, field, &mut seen));
    }
    seen.fill(false);
    finished.iter().rev().map(|&field| reach(reads, field, &mut seen)).filter(|group| !group.is_empty()).collect()
}

/// The fields not yet seen that `start` leads to, each after those that it leads to.
fn reach(edges: &Edges, start: FieldId, seen: &mut [bool]) -> Vec<FieldId> {
    let mut finished = Vec::new();
    let mut path = Vec::new();
    if !std::mem::replace(&mut seen[start], true) {
        path.push((start, edges[start].iter()));
    }
    while let Some((field, rest)) = path.last_mut() {
        if let Some(&next) = rest.find(|&&next| !seen[next]) {
            seen[next] = true;
            path.push((next, edges[next].iter()));
        } else {
            finished.push(*field);
            path.pop();
        }
    }
    finished
}
