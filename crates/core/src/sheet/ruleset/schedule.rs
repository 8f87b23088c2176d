//! Puts the fields in the order of their dependencies, and refuses circles.
//!
//! A circle is allowed if it passes through other rows, by a link or a search, as when a technique is based on a
//! technique or a pack weighs what it holds. The fields on such a circle share a *recursive* stage, in which a sheet
//! finds the order cell by cell.

use super::declare::Compiler;
use super::{CHARACTER, FieldId, LinkPart, Role, Rule, Stage, Target};
use crate::sheet::codes::CIRCULAR_RULE;
use crate::{Diagnostic, Result};

const KEY_IN_CIRCLE: &str = "What a search compares with `==` can't depend on what it finds.";

/// For each field, other fields.
type Edges = Vec<Vec<FieldId>>;

impl Compiler<'_> {
    pub fn schedule(&mut self) -> Result<()> {
        let mut reads: Edges = self.drafts.iter_mut().map(|draft| std::mem::take(&mut draft.reads)).collect();
        for (rank, group) in groups(&reads).iter().enumerate() {
            if is_circle(group, &reads) {
                let is_key = group.iter().any(|&field| matches!(self.ruleset.fields[field].rule, Rule::File(_)));
                return Err(self.circular(group, if is_key { KEY_IN_CIRCLE } else { "Make one of them an input." }));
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
        for (chain, group) in groups(&reads).iter().enumerate() {
            for &field in group {
                self.ruleset.fields[field].chain = chain;
                if group.len() > 1 {
                    self.admit_to_circle(field, group)?;
                    self.admit_to_chain(field, group)?;
                }
            }
        }

        reads.iter_mut().zip(&mut self.drafts).for_each(|(reads, draft)| reads.append(&mut draft.searches));
        for (stage, fields) in groups(&reads).into_iter().enumerate() {
            let is_recursive = is_circle(&fields, &reads);
            for &field in &fields {
                self.ruleset.fields[field].stage = stage;
                if is_recursive {
                    self.admit_to_circle(field, &fields)?;
                }
            }
            self.ruleset.stages.push(Stage { fields, is_recursive });
        }
        Ok(())
    }

    fn admit_to_circle(&self, field: FieldId, group: &[FieldId]) -> Result<()> {
        let field = &self.ruleset.fields[field];
        let hint = match field.rule {
            _ if field.section == CHARACTER => "Links may chain rows, but not through a sum or the character.",
            Rule::Link(_, LinkPart::Row) => "Where a link points can't depend on what it finds.",
            Rule::File(_) => KEY_IN_CIRCLE,
            _ => return Ok(()),
        };
        Err(self.circular(group, hint))
    }

    fn admit_to_chain(&mut self, field: FieldId, group: &[FieldId]) -> Result<()> {
        let field = &self.ruleset.fields[field];
        match field.rule {
            Rule::Link(link, LinkPart::State)
                if self.ruleset.sections[field.section].chained_link.replace(link).is_some() =>
            {
                Err(self.circular(group, "Only one link of a section can lead back to that section."))
            }
            _ => Ok(()),
        }
    }

    fn circular(&self, group: &[FieldId], hint: &str) -> Box<Diagnostic> {
        const SHOWN: usize = 8;
        let fields = &self.ruleset.fields;
        let is_named = |&field: &FieldId| {
            fields[field].role != Role::Internal || matches!(fields[field].rule, Rule::Link(_, LinkPart::State))
        };
        let named: Vec<FieldId> = group.iter().rev().copied().filter(is_named).collect();
        let first = named.iter().copied().min_by_key(|&field| self.drafts[field].place.start).unwrap_or(group[0]);
        let mut message = format!("`{}` depends on itself", fields[first].name);
        for (index, &other) in named.iter().filter(|&&field| field != first).take(SHOWN).enumerate() {
            message += &format!("{} `{}`", if index == 0 { ", through" } else { "," }, fields[other].name);
        }
        let error =
            self.source.error(CIRCULAR_RULE, message, self.drafts[first].place).param("name", &fields[first].name);
        error.hint(if group.len() == 1 { "To leave a value as it is, write `keep`." } else { hint })
    }
}

fn is_circle(group: &[FieldId], reads: &Edges) -> bool {
    group.len() > 1 || reads[group[0]].contains(&group[0])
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
