//! What a name means where it stands, and what working out a formula takes.

use rustc_hash::FxHashMap;

use super::declare::Compiler;
use super::{CHARACTER, FieldId, Owner, Role, SectionId, Slot};
use crate::Result;
use crate::formula::fold;
use crate::sheet::codes::RULESET_TOO_LARGE;
use crate::sheet::limits::{MAX_FORMULA_DEPTH, MAX_OPERATIONS};
use crate::sheet::syntax::ast::{Name, Node, Place};

/// What working out a formula can take, counting the functions that it calls.
#[derive(Clone, Default)]
pub struct Footprint {
    /// What it may read in its own row and on the character.
    pub reads: Vec<FieldId>,
    /// What it may read in the rows that it searches.
    pub searches: Vec<FieldId>,
    pub operations: usize,
    pub depth: usize,
    /// The outermost thing that it varies with: 0 for its own row or a parameter, and `n` for the row of the `n`th
    /// search around it. None if it reads only the character.
    pub outermost: Option<usize>,
    /// Likewise, the innermost.
    pub innermost: Option<usize>,
}

impl Footprint {
    pub fn of_operations(operations: usize) -> Self {
        Footprint { operations, ..Footprint::default() }
    }

    pub fn vary_with(&mut self, level: usize) {
        self.outermost = Some(self.outermost.map_or(level, |outermost| outermost.min(level)));
        self.innermost = self.innermost.max(Some(level));
    }

    /// Takes in a part that was measured in the same scope.
    pub fn merge(&mut self, part: &Footprint) {
        self.reads.extend(&part.reads);
        self.searches.extend(&part.searches);
        self.operations += part.operations;
        self.depth = self.depth.max(part.depth);
        part.outermost.into_iter().chain(part.innermost).for_each(|level| self.vary_with(level));
    }
}

/// The row of a search. Without a name of its own, its fields go by their bare names.
pub struct Binding<'s> {
    pub name: Option<&'s str>,
    pub section: SectionId,
}

/// Where a formula stands, and what has been seen of it.
#[derive(Default)]
pub struct Scope<'s> {
    pub section: SectionId,
    /// By folded name.
    pub parameters: FxHashMap<String, usize>,
    /// The searches around this part of the formula, the outermost first.
    pub bindings: Vec<Binding<'s>>,
    /// The formulas that this one overrides, the first one first.
    pub inherited: &'s [&'s Node<'s>],
    pub footprint: Footprint,
    pub depth: usize,
}

impl Scope<'_> {
    pub fn of(section: SectionId) -> Self {
        Scope { section, ..Scope::default() }
    }

    /// The row of the search that has this name for it.
    pub fn named_row(&self, name: &str) -> Option<(Owner, SectionId)> {
        let is_it = |binding: &Binding| binding.name.is_some_and(|own| fold(own) == fold(name));
        let mut outward = self.bindings.iter().rev().enumerate();
        outward.find(|(_, binding)| is_it(binding)).map(|(up, binding)| (Owner::Found(up), binding.section))
    }

    /// The rows whose fields go by their bare names, the nearest first.
    pub fn open_rows(&self) -> impl Iterator<Item = (Owner, SectionId)> {
        let unnamed = self.bindings.iter().rev().enumerate().filter(|(_, binding)| binding.name.is_none());
        let own = (self.section != CHARACTER).then_some((Owner::Own, self.section));
        unnamed.map(|(up, binding)| (Owner::Found(up), binding.section)).chain(own)
    }

    pub fn visit(&mut self, owner: Owner) {
        match owner {
            Owner::Character => {}
            Owner::Own => self.footprint.vary_with(0),
            Owner::Found(up) => self.footprint.vary_with(self.bindings.len() - up),
        }
    }
}

/// What a bare name stands for.
pub enum Referent {
    Parameter(usize),
    Field(Owner, FieldId),
}

impl Compiler<'_> {
    /// A parameter, a field of the nearest row that has it, or else an attribute of the character. Directly inside
    /// `sum(section, …)`, that section's fields and the character's come before all else.
    pub fn find(&self, name: &str, scope: &Scope) -> Option<Referent> {
        let field_of = |(owner, section)| self.find_field(section, name).map(|field| Referent::Field(owner, field));
        let character = (Owner::Character, CHARACTER);
        let summed = scope.bindings.last().filter(|binding| binding.name.is_none());
        summed
            .and_then(|binding| [(Owner::Found(0), binding.section), character].into_iter().find_map(field_of))
            .or_else(|| scope.parameters.get(&*fold(name)).copied().map(Referent::Parameter))
            .or_else(|| scope.open_rows().chain([character]).find_map(field_of))
    }

    /// The field that a name stands for, whatever the parameters are called.
    pub fn visible_field(&self, name: Name, scope: &mut Scope, kind: &str) -> Result<(Owner, FieldId)> {
        let parameters = std::mem::take(&mut scope.parameters);
        let found = self.find(name.text, scope);
        scope.parameters = parameters;
        if let Some(Referent::Field(owner, field)) = found {
            return Ok((owner, field));
        }
        let sections = scope.open_rows().map(|(_, section)| section).chain([CHARACTER]);
        let fields = sections.flat_map(|section| self.ruleset.sections[section].field_ids.keys());
        let error = self.unknown(kind, name, &mut fields.chain(scope.parameters.keys()).map(String::as_str));
        let has_it = |binding: &&Binding| self.find_field(binding.section, name.text).is_some();
        Err(match scope.bindings.iter().rfind(has_it).and_then(|binding| binding.name) {
            Some(row) => error.hint(format!("Write `{row}.{}`.", name.text)),
            None => error,
        })
    }

    pub fn require_value(&self, field: FieldId, name: Name) -> Result<FieldId> {
        if self.ruleset.fields[field].role != Role::Internal {
            return Ok(field);
        }
        let error = self.invalid(format!("`{}` is a link", name.text), name.place).param("name", name.text);
        Err(error.hint(format!("Write `{}.value`.", name.text)))
    }

    pub fn read(&self, owner: Owner, field: FieldId, scope: &mut Scope) -> Slot {
        scope.visit(owner);
        match owner {
            Owner::Found(_) => scope.footprint.searches.push(field),
            Owner::Character | Owner::Own => scope.footprint.reads.push(field),
        }
        Slot { owner, slot: self.ruleset.fields[field].slot }
    }

    /// Adds what a step or a call takes to its formula's footprint, within the limits.
    pub fn charge(&mut self, part: &Footprint, scope: &mut Scope, place: Place) -> Result<()> {
        let whole = &mut scope.footprint;
        whole.reads.extend(&part.reads);
        whole.searches.extend(&part.searches);
        whole.operations += part.operations;
        whole.depth = whole.depth.max(scope.depth + part.depth);
        self.operations += part.operations;
        let (message, limit) = if whole.depth > MAX_FORMULA_DEPTH {
            (
                format!("with its functions, this formula is more than {MAX_FORMULA_DEPTH} operations deep"),
                MAX_FORMULA_DEPTH,
            )
        } else if self.operations > MAX_OPERATIONS {
            (
                format!("the ruleset has more than {MAX_OPERATIONS} operations, counting a function's at each call"),
                MAX_OPERATIONS,
            )
        } else {
            return Ok(());
        };
        Err(self.source.error(RULESET_TOO_LARGE, message, place).param("limit", limit))
    }
}
