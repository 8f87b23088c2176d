//! Gives each operand of a list its meaning, by looking it up among the registered qualifiers and primitives.

use super::primitives::{Piece, PrimitiveForm};
use super::qualifiers::{Qualifier, QualifierForm};
use super::reader::Reader;
use super::syntax::Operand;
use super::tree::{Atom, AtomType, Meaning};
use super::{canonical, old_spellings, primitives, qualifiers, subtoken};
use crate::catalog::codes;
use crate::catalog::hints::Hints;
use crate::catalog::kind::Kind;
use crate::catalog::names::Names;
use crate::catalog::text::{integer, is_everything, negation, quote, value_of};
use crate::{Diagnostic, Result};

/// Where an expression stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Position {
    Top,
    /// In a qualifier's brackets, where there are only primitives without brackets.
    Inside,
}

impl<'t> Reader<'t> {
    pub(super) fn top_expression(&mut self, text: &'t str, kind: Kind) -> Result<Vec<Vec<Atom>>> {
        let list = self.list(text, codes::CHOOSE_SYNTAX)?;
        if let Some(joined) = list.iter().find_map(|term| term.get(1)).filter(|_| subtoken::is_simple(kind)) {
            let message = format!("`,` can't be used to choose {}s", kind.noun());
            return Err(self.error(codes::INVALID_COMBINATION, joined.whole, &message));
        }
        self.expression(&list, kind, Position::Top)
    }

    pub(super) fn expression(&mut self, list: &[Vec<Operand<'t>>], kind: Kind, at: Position) -> Result<Vec<Vec<Atom>>> {
        let mut expression = Vec::new();
        for term in list {
            let mut atoms = Vec::new();
            term.iter().try_for_each(|operand| self.operand(operand, kind, at, &mut atoms))?;
            expression.push(atoms);
        }
        check_joins(&expression)?;
        Ok(expression)
    }

    fn operand(&mut self, operand: &Operand<'t>, kind: Kind, at: Position, atoms: &mut Vec<Atom>) -> Result<()> {
        let Operand { whole, head, inner } = operand;
        if let Some(nested) = inner.iter().flatten().find(|inner| !inner.inner.is_empty()) {
            let error = self.syntax_error(nested.whole, "brackets do not nest");
            return Err(error.hint("Join the two with a comma, as in `PC,ABILITY=FEAT[Weapon Focus]`."));
        }
        let spellings = match old_spellings::modernise(kind, head, operand.argument(), at == Position::Inside) {
            Some(modern) => {
                self.old_spelling(whole, &modern.iter().map(old_spellings::write).collect::<Vec<_>>().join(","));
                modern
            }
            None => vec![(String::from(*head), operand.argument())],
        };
        for (head, argument) in &spellings {
            let (name, _) = name_and_value(negation(head).1);
            atoms.push(
                match qualifiers::find(kind, name).filter(|_| at == Position::Top && !subtoken::is_simple(kind)) {
                    Some(qualifier) => self.qualifier(qualifier, kind, head, operand)?,
                    None => self.primitive(kind, head, *argument, whole)?,
                },
            );
        }
        Ok(())
    }

    fn qualifier(&mut self, form: &QualifierForm, kind: Kind, head: &str, operand: &Operand<'t>) -> Result<Atom> {
        let (negated, positive) = negation(head);
        let mut atom =
            self.plain_atom(AtomType::Qualifier, Meaning::Qualifier(form.qualifier), form.name, operand.whole);
        atom.negated = negated;
        atom.value = self.part(form.condition, name_and_value(positive).1, &atom, "a condition after `=`")?;
        let inner_kind = if form.qualifier == Qualifier::Equipment { Kind::Equipment } else { kind };
        atom.inner = self.expression(&operand.inner, inner_kind, Position::Inside)?;
        if negated && (!form.negatable || atom.stands_alone()) {
            return Err(invalid(&atom, &format!("{} can't be negated", quote(&operand.whole[1..]))));
        }
        let inner = (!atom.inner.is_empty()).then(|| canonical::ordered(&atom.inner));
        atom.text = spell_out(&atom, "=", inner.as_deref());
        Ok(atom)
    }

    /// Tries the kind's own primitives, the general ones, facts, the built-in forms, and last a key.
    pub(super) fn primitive(&self, kind: Kind, head: &str, argument: Option<&str>, at: &str) -> Result<Atom> {
        let (name, value) = name_and_value(head);
        let (negated, positive) = negation(head);
        let (r#type, form, name, value) = if let Some(form) = primitives::find(kind, name) {
            (AtomType::Primitive, form, name, value)
        } else if let Some(fact) = self.facts.find(kind, name) {
            (AtomType::Fact, PrimitiveForm::FACT, fact, value)
        } else if let Some(types) = value_of(positive, "TYPE") {
            (AtomType::Type, PrimitiveForm::TYPE, "TYPE", Some(types))
        } else if head == "ALL" {
            (AtomType::All, PrimitiveForm::ALL, head, None)
        } else {
            self.check_key(kind, head, argument, at)?;
            if head.ends_with('%') {
                (AtomType::Pattern, PrimitiveForm::PATTERN, head, None)
            } else {
                (AtomType::Key, PrimitiveForm::KEY, head, None)
            }
        };
        let mut atom = self.plain_atom(r#type, Meaning::Primitive(form.primitive), name, at);
        atom.negated = negated && r#type == AtomType::Type;
        atom.value = self.part(form.value, value, &atom, "a value after `=`")?;
        atom.argument = self.part(form.argument, argument, &atom, "an argument in brackets")?;
        // Where a kind has a `TYPE=` of its own, only the dot reaches the built-in one.
        let dotted = r#type == AtomType::Type && !negated && primitives::find(kind, name).is_some();
        atom.text = spell_out(&atom, if dotted { "." } else { "=" }, atom.argument.as_deref());
        Ok(atom)
    }

    pub(super) fn plain_atom(&self, r#type: AtomType, meaning: Meaning, name: &str, at: &str) -> Atom {
        let (name, text, span) = (name.into(), name.into(), self.span(at));
        Atom { r#type, name, negated: false, value: None, argument: None, inner: Vec::new(), span, text, meaning }
    }

    /// Reads a value, condition or argument into its canonical spelling.
    fn part(&self, part: Piece, written: Option<&str>, atom: &Atom, what: &str) -> Result<Option<String>> {
        let complaint = match (part, written) {
            (Piece::Absent | Piece::Optional(_), None) => return Ok(None),
            (Piece::Absent, Some(_)) => format!("does not take {what}"),
            (_, None | Some("")) => format!("needs {what}"),
            (Piece::Optional(read) | Piece::Required(read), Some(text)) => match read(text) {
                Ok(canonical) => return Ok(Some(canonical)),
                Err(expected) => format!("takes {expected}, not {}", quote(text)),
            },
        };
        Err(invalid(atom, &format!("{} {complaint}", quote(&atom.name))))
    }

    /// Refuses what can be neither a key nor a pattern.
    fn check_key(&self, kind: Kind, head: &str, argument: Option<&str>, at: &str) -> Result<()> {
        let (name, value) = name_and_value(head);
        let positive = negation(name).1;
        let message = if name == "TITLE" && value.is_some() {
            "`TITLE=` must come last, after what to choose from".into()
        } else if name == "NUMCHOICES" && value.is_some() {
            "`NUMCHOICES=` must come first, before the subtoken".into()
        } else if head.contains(':') {
            format!("{} holds `:`; a token takes no tags or prerequisites", quote(head))
        } else if value.is_some() && positive != name && primitives::find(kind, positive).is_some() {
            format!("{} can't be negated; only `TYPE` and qualifiers can", quote(positive))
        } else if value.is_some() || argument.is_some() {
            let message = format!("{} is no primitive or qualifier that selects a {} here", quote(name), kind.noun());
            let mut names = primitives::names(kind)
                .chain(qualifiers::names(kind))
                .map(|name| name as &str)
                .chain(self.facts.names(kind));
            return Err(Hints::new().suggest(self.error(codes::INVALID_OPERAND, at, &message), name, &mut names));
        } else if head.strip_suffix('%').unwrap_or(head).contains('%') {
            "`%` can only end a pattern".into()
        } else if integer(head).is_some() || is_everything(head) {
            format!("{} can't be a key", quote(head))
        } else {
            return Ok(());
        };
        Err(self.error(codes::INVALID_OPERAND, at, &message))
    }
}

fn name_and_value(head: &str) -> (&str, Option<&str>) {
    head.split_once('=').map_or((head, None), |(name, value)| (name, Some(value)))
}

fn spell_out(atom: &Atom, separator: &str, bracketed: Option<&str>) -> String {
    let mut pieces = vec![if atom.negated { "!" } else { "" }, &atom.name];
    pieces.extend(atom.value.iter().flat_map(|value| [separator, value]));
    pieces.extend(bracketed.into_iter().flat_map(|text| ["[", text, "]"]));
    pieces.concat()
}

fn invalid(atom: &Atom, message: &str) -> Box<Diagnostic> {
    Diagnostic::error(codes::INVALID_OPERAND, message).at(atom.span)
}

/// Refuses joins that can only be mistakes.
fn check_joins(expression: &[Vec<Atom>]) -> Result<()> {
    let refuse = |code, atom: &Atom, text: &str, why: &str| {
        Diagnostic::error(code, format!("{}{why}", quote(text))).at(atom.span)
    };
    let mut terms = Names::exact();
    for term in expression {
        let mut atoms = Names::exact();
        for atom in term {
            if atom.stands_alone() && (term.len() > 1 || expression.len() > 1) {
                return Err(refuse(
                    codes::INVALID_COMBINATION,
                    atom,
                    &atom.text,
                    " selects everything, so it stands alone",
                ));
            }
            if atom.is_single() && term.len() > 1 {
                let error =
                    refuse(codes::INVALID_COMBINATION, atom, &atom.text, " is one object, so `,` can't narrow it");
                return Err(error.hint("`,` means both at once; `|` means either."));
            }
            if term.len() > 1 && !atoms.insert(&atom.text) {
                return Err(refuse(codes::DUPLICATE_OPERAND, atom, &atom.text, " is given twice"));
            }
        }
        if expression.len() > 1 && !terms.insert(&canonical::ordered_term(term)) {
            return Err(refuse(codes::DUPLICATE_OPERAND, &term[0], &canonical::ordered_term(term), " is given twice"));
        }
    }
    Ok(())
}
