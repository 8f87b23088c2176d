//! Links: a value that comes from wherever a key and a row id point.

use super::declare::Compiler;
use super::scope::Scope;
use super::{CHARACTER, Expr, FieldId, Rule, SectionId};
use crate::Result;
use crate::formula::{Comparison, Operator};
use crate::sheet::Value;
use crate::sheet::name::fold;
use crate::sheet::syntax::ast::{self, Arm, Kind, Name};

/// What links can point at, by key.
pub struct Targets {
    pub arms: Vec<Arm<Target>>,
    /// What a row's value, its one parameter, must pass for the row to count as found.
    pub condition: Option<Expr>,
}

pub enum Target {
    /// A formula over the character's attributes. The row id is ignored.
    Character(Expr),
    Row {
        section: SectionId,
        value: FieldId,
        name: Option<FieldId>,
    },
}

pub struct Link {
    pub targets: usize,
    pub key: Expr,
    pub id: Expr,
    /// The field of the first of its parts.
    pub first: FieldId,
}

impl Link {
    pub fn field(&self, part: LinkPart) -> FieldId {
        self.first + part as usize
    }
}

/// A link is worked out in parts, each a field of its own. Where every link points is therefore
/// known, and loops are found, before any is followed.
#[derive(Clone, Copy, PartialEq)]
pub enum LinkPart {
    /// The index of the target that the key picks.
    Arm,
    /// The index of the row that the id picks, or a blank.
    Row,
    /// A [`LinkState`].
    State,
    Value,
    Name,
}

impl LinkPart {
    pub const ALL: [LinkPart; 5] = [LinkPart::Arm, LinkPart::Row, LinkPart::State, LinkPart::Value, LinkPart::Name];
}

#[derive(Clone, Copy)]
pub enum LinkState {
    Empty,
    Dangling,
    Found,
}

impl From<LinkState> for Value {
    fn from(state: LinkState) -> Self {
        Value::Number(f64::from(state as u8))
    }
}

const PROPERTIES: [(&str, LinkPart, Option<LinkState>); 5] = [
    ("value", LinkPart::Value, None),
    ("name", LinkPart::Name, None),
    ("found", LinkPart::State, Some(LinkState::Found)),
    ("dangling", LinkPart::State, Some(LinkState::Dangling)),
    ("empty", LinkPart::State, Some(LinkState::Empty)),
];

impl<'s> Compiler<'s> {
    pub fn define_targets(&mut self, targets: &'s ast::Targets<'s>) -> Result<()> {
        let &ast::Targets { name, ref arms, named, ref condition } = targets;
        if self.targets_ids.insert(fold(name.text).into_owned(), self.ruleset.targets.len()).is_some() {
            return Err(self.duplicate(name));
        }
        let mut scope = Scope::of(CHARACTER);
        let mut targets = Targets { arms: Vec::new(), condition: None };
        for Arm { patterns, result } in arms {
            let result = match result.kind {
                Kind::Dotted(section, field) if fold(section.text) != "character" => {
                    let section = self.section(section)?;
                    let value_of = |name| self.require_value(self.field(section, name)?, name);
                    Target::Row { section, value: value_of(field)?, name: named.map(value_of).transpose()? }
                }
                _ => Target::Character(self.resolve(result, &mut scope)?),
            };
            scope.footprint.operations += patterns.len();
            targets.arms.push(Arm { patterns: patterns.clone(), result });
        }
        scope.parameters.insert("value".to_owned(), 0);
        targets.condition = condition.as_ref().map(|condition| self.resolve(condition, &mut scope)).transpose()?;
        self.ruleset.targets.push(targets);
        self.targets_footprints.push(scope.footprint);
        Ok(())
    }

    pub fn define_link(&mut self, section: SectionId, link: &'s ast::Link<'s>) -> Result<()> {
        let &ast::Link { name, targets, ref key, ref id } = link;
        let targets = self.look_up(&self.targets_ids, "`targets`", targets)?;
        let [mut key_scope, mut id_scope, mut targets_scope] = [section; 3].map(Scope::of);
        let (key, id) = (self.resolve(key, &mut key_scope)?, self.resolve(id, &mut id_scope)?);
        self.charge(&self.targets_footprints[targets].clone(), &mut targets_scope, name.place)?;

        let link = Link { targets, key, id, first: self.field(section, name)? };
        for part in LinkPart::ALL {
            let field = link.field(part);
            self.ruleset.fields[field].rule = Rule::Link(self.ruleset.links.len(), part);
            // The parts up to the state each follow those before them, and the rest follow the state.
            self.drafts[field].reads.extend(link.first..field.min(link.field(LinkPart::Value)));
        }
        self.record(link.field(LinkPart::Arm), key_scope.footprint);
        self.record(link.field(LinkPart::Row), id_scope.footprint);
        self.record(link.field(LinkPart::State), targets_scope.footprint);
        self.ruleset.links.push(link);
        Ok(())
    }

    /// `source.value`, `source.found` and the like.
    pub fn resolve_link_property(&mut self, link: Name, property: Name, scope: &mut Scope) -> Result<Expr> {
        let (owner, first) = self.visible_field(link, scope, "link").map_err(|error| match self.section(link) {
            Ok(_) => error.hint("To read a section, use `sum`, `first` or another function over rows, or a `link`."),
            Err(_) => error,
        })?;
        if !matches!(self.ruleset.fields[first].rule, Rule::Link(..)) {
            return Err(self.invalid(format!("`{}` is not a link", link.text), link.place).param("name", link.text));
        }
        let Some(&(_, part, state)) = PROPERTIES.iter().find(|(name, ..)| *name == fold(property.text)) else {
            let error = self.unknown("link property", property, &mut std::iter::empty());
            return Err(error.hint("A link has `value`, `name`, `found`, `dangling` and `empty`."));
        };
        let read = Expr::Read(self.read(owner, first + part as usize, scope));
        Ok(match state {
            Some(state) => {
                Expr::Chain(Box::new(read), vec![(Operator::Compare(Comparison::Equal), Expr::Constant(state.into()))])
            }
            None => read,
        })
    }
}
