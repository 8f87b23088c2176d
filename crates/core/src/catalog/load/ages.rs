//! The stages of life in a `BIOSET` file.

use super::lines::Lines;
use crate::catalog::store::{AgeSet, FileId, Sources, Tag};
use crate::catalog::text::{number, trim};

/// More than any data has.
const MAX_AGE_SETS: usize = 32;

pub fn read(sources: &Sources, file: FileId, age_sets: &mut Vec<AgeSet>) {
    let mut lines = Lines::new(sources.file(file));
    let mut open = None;
    while let Some((head, cells)) = lines.next_cells() {
        match head.split_once(':') {
            Some(("AGESET", value)) => {
                let (stage, name) = value.split_once('|').unwrap_or((value, value));
                open = stage.parse::<usize>().ok().filter(|&stage| stage < MAX_AGE_SETS);
                if let Some(stage) = open {
                    age_sets.resize_with(age_sets.len().max(stage + 1), AgeSet::default);
                    let record = &mut age_sets[stage].record;
                    if record.tags.is_empty() {
                        record.key = sources.place(file, name);
                        record.tags.extend(cells.iter().filter_map(|cell| Tag::new(cell, sources.place(file, cell))));
                    }
                }
            }
            Some(("RACENAME", race)) => {
                let start = cells.iter().find_map(|cell| number(cell.strip_prefix("BASEAGE:")?));
                if let Some((stage, start)) = open.zip(start) {
                    *age_sets[stage].starts.entry(trim(race)) = start;
                }
            }
            _ => {}
        }
    }
}
