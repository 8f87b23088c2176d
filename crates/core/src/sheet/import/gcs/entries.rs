//! A `.gcs` file's lists: traits, skills, spells, equipment and notes.

use super::file::Entry;
use super::reader::{Owner, Reader, filled};
use super::scores::skill_base;
use super::units::pounds;
use crate::Result;
use crate::formula::Value;
use crate::sheet::import::draft::Row;

impl Entry {
    fn is_container(&self) -> bool {
        !self.children.is_empty() || self.id.starts_with(['T', 'S', 'P', 'E', 'N'])
    }

    fn fill(&self, text: &str) -> String {
        filled(text, &self.replacements)
    }

    fn title(&self) -> String {
        self.fill(either(&self.name, &self.description))
    }

    /// The attribute, and the difficulty as the sheet stores it, from a text such as `dx/a`.
    fn attribute_and_difficulty(&self) -> (String, &'static str) {
        let written = self.difficulty.to_lowercase();
        let (attribute, difficulty) = written.split_once('/').unwrap_or(("", &written));
        let difficulty = match difficulty.trim() {
            "a" => "-2",
            "h" => "-3",
            "vh" => "-4",
            "w" => "-5 + 1",
            _ => "-1",
        };
        (skill_base(attribute.trim()), difficulty)
    }
}

impl Reader<'_> {
    pub fn traits(&mut self, entries: &[Entry], container: &str) -> Result<()> {
        for entry in entries {
            let row = self.add_entry("traits", entry)?;
            self.draft.put_texts(&row, &[("container", container), ("control_effect", &entry.cr_adj)]);
            self.draft.put_numbers(&row, &[("control_rating", entry.cr), ("frequency", entry.frequency)]);
            self.draft.put(&row, "disabled", entry.disabled);
            self.draft.put_flags(&row, &[("round_down", entry.round_down)]);
            let is_leveled = entry.can_level || entry.levels > 0.0 || entry.points_per_level != 0.0;
            if entry.is_container() {
                self.draft.put(&row, "container_type", either(&entry.container_type, "group"));
            } else {
                self.draft.put(&row, "base_points", entry.base_points);
                if is_leveled {
                    self.draft.put(&row, "trait_level", entry.levels.max(0.0));
                    self.draft.put(&row, "points_per_level", entry.points_per_level);
                }
            }
            self.expect(
                &format!("The cost of {}", entry.title()),
                row.attribute("points"),
                entry.calc["points"].as_f64(),
            );
            self.add_parts(&row, entry, is_leveled)?;
            self.traits(&entry.children, &row.id)?;
        }
        Ok(())
    }

    pub fn skills(&mut self, entries: &[Entry]) -> Result<()> {
        for entry in self.leaves(entries) {
            let is_technique = entry.id.starts_with('q') || entry.default.is_some();
            let row = self.add_learned(if is_technique { "techniquesrevised" } else { "skills" }, entry)?;
            let (base, difficulty) = entry.attribute_and_difficulty();
            self.draft.put_texts(&row, &[("specialization", &entry.fill(&entry.specialization))]);
            if is_technique {
                self.technique(&row, entry, difficulty == "-3")?;
            } else {
                let optional = entry.fill(&entry.optional_specialization);
                self.draft.put_texts(
                    &row,
                    &[("base", &base), ("difficulty", difficulty), ("optional_specialization", &optional)],
                );
                self.draft.put_numbers(&row, &[("encumbrance_penalty", entry.encumbrance_penalty_multiplier)]);
                if let Some(chosen) = &entry.defaulted_from {
                    let [name, specialization] =
                        [&chosen.name, &chosen.specialization].map(|text| entry.fill(text.parts().1));
                    let texts = [
                        ("default_type", &*chosen.r#type),
                        ("default_name", &name),
                        ("default_specialization", &specialization),
                    ];
                    self.draft.put_texts(&row, &texts);
                }
                for fallback in &entry.defaults {
                    self.add_default(&row, fallback, fallback.modifier, &entry.title(), &entry.replacements)?;
                }
            }
            self.add_parts(&row, entry, false)?;
        }
        Ok(())
    }

    fn technique(&mut self, row: &Row, entry: &Entry, is_hard: bool) -> Result<()> {
        self.draft.put(row, "difficulty", if is_hard { "Hard" } else { "Average" });
        self.draft.put(row, "max_modifier", entry.limit.map_or_else(Value::blank, Value::Number));
        let Some(fallback) = &entry.default else { return Ok(()) };
        self.draft.put(row, "default", fallback.modifier);
        self.draft.put(row, "parent", either(&entry.fill(fallback.name.parts().1), &fallback.r#type));
        self.add_default(row, fallback, 0.0, &entry.title(), &entry.replacements)
    }

    pub fn spells(&mut self, entries: &[Entry]) -> Result<()> {
        for entry in self.leaves(entries) {
            let row = self.add_learned("spells", entry)?;
            let (base, difficulty) = entry.attribute_and_difficulty();
            let texts = [
                ("difficulty", difficulty),
                ("spell_college", &entry.fill(&entry.college.join(", "))),
                ("power_source", &entry.fill(&entry.power_source)),
                ("spell_class", &entry.spell_class),
                ("spell_resisted_by", &entry.resist),
                ("cost", &entry.casting_cost),
                ("maintain", &entry.maintenance_cost),
                ("casttime", &entry.casting_time),
                ("duration", &entry.duration),
            ];
            self.draft.put_texts(&row, &texts);
            if entry.id.starts_with('r') {
                self.draft.put(&row, "ritual_skill", either(&entry.fill(&entry.base_skill), "Ritual Magic"));
                self.draft.put(&row, "prerequisite_count", entry.prereq_count);
            } else if base != skill_base("iq") {
                self.draft.put(&row, "own_base", &*base);
            }
            self.add_parts(&row, entry, false)?;
        }
        Ok(())
    }

    pub fn items(&mut self, entries: &[Entry], container: &str, is_carried: bool) -> Result<()> {
        for entry in entries {
            let row = self.add_entry("item", entry)?;
            let texts =
                [("container", container), ("legality_class", &entry.legality_class), ("cost", &entry.base_value)];
            self.draft.put_texts(&row, &texts);
            self.draft.put_numbers(
                &row,
                &[("level", entry.level), ("rated_strength", entry.rated_strength), ("cost", entry.value)],
            );
            self.draft.put_flags(&row, &[("weightless_for_skills", entry.ignore_weight_for_skills)]);
            self.draft.put(&row, "count", entry.quantity.max(0.0));
            self.draft.put(&row, "equipped", entry.equipped);
            // What is in a container goes with it, so picking up the outermost picks up everything.
            self.draft.put(&row, "carried", is_carried || !container.is_empty());
            match pounds(either(&entry.fill(either(&entry.base_weight, &entry.weight)), "0"), self.weight_unit) {
                Some(weight) => self.draft.put(&row, "weight", weight),
                None => self.draft.leave_out("the weight of these items, which is a script", &entry.title()),
            }
            self.add_parts(&row, entry, entry.level > 0.0)?;
            self.items(&entry.children, &row.id, is_carried)?;
        }
        Ok(())
    }

    pub fn notes(&mut self, entries: &[Entry]) -> Result<()> {
        for entry in entries {
            let row = self.draft.add_row("notes")?;
            self.draft.put(&row, "text", either(&entry.markdown, &entry.text));
            self.draft.put_texts(&row, &[("idkey", &entry.id), ("ref", &entry.reference)]);
            self.notes(&entry.children)?;
        }
        Ok(())
    }

    /// The skills or spells of a list. Their containers only sort them.
    fn leaves<'e>(&mut self, entries: &'e [Entry]) -> Vec<&'e Entry> {
        let mut leaves = Vec::new();
        for entry in entries {
            if entry.is_container() {
                self.draft.leave_out("these folders of skills and spells, but not what is in them", &entry.title());
                leaves.append(&mut self.leaves(&entry.children));
            } else {
                leaves.push(entry);
            }
        }
        leaves
    }

    fn add_learned(&mut self, section: &str, entry: &Entry) -> Result<Row> {
        let row = self.add_entry(section, entry)?;
        self.draft.put(&row, "points", entry.points);
        self.expect(&entry.title(), row.attribute("level"), entry.calc["level"].as_f64());
        Ok(row)
    }

    fn add_entry(&mut self, section: &str, entry: &Entry) -> Result<Row> {
        let row = self.draft.add_row(section)?;
        self.draft.put(&row, "name", &*entry.title());
        let notes = either(&entry.local_notes, &entry.notes);
        let notes = if entry.replacements.is_empty() { notes } else { &entry.fill(notes) };
        let tags = entry.tags.join(", ");
        let texts = [
            ("idkey", &*entry.id),
            ("ref", &entry.reference),
            ("notes", notes),
            ("tags", &tags),
            ("tl", &entry.tech_level),
        ];
        self.draft.put_texts(&row, &texts);
        if entry.prereqs.is_some() {
            self.draft.leave_out("the prerequisites of these", &entry.title());
        }
        Ok(row)
    }

    /// Its modifiers, features and weapons.
    fn add_parts(&mut self, row: &Row, entry: &Entry, is_leveled: bool) -> Result<()> {
        let name = entry.title();
        let owner =
            Owner { id: &row.id, name: &name, replacements: &entry.replacements, is_switched_on: entry.switched_on };
        let has_levels = matches!(&*row.section, "traits" | "item");
        self.add_modifiers(&entry.modifiers, &owner, &*row.section == "item")?;
        entry.features.iter().try_for_each(|feature| self.add_feature(feature, &owner, has_levels))?;
        entry.weapons.iter().try_for_each(|weapon| self.add_weapon(weapon, &owner, is_leveled))
    }
}

/// The first text, unless it is empty.
fn either<'a>(text: &'a str, other: &'a str) -> &'a str {
    if text.is_empty() { other } else { text }
}
