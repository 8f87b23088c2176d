//! Formulas and names. Each is a number, a text or a roll, so that a slip is refused before any die is rolled.

use itertools::Itertools;

use super::scope::{Compiler, Kind, KnownTexts, Meaning, Typed};
use crate::check::codes::CIRCULAR_RULE;
use crate::check::program::{Action, Id, Named, TextAction};
use crate::check::syntax::Role;
use crate::formula::ast::{self, Arm, Name, Node, Place};
use crate::formula::{Comparison, Operator, Value, fold};
use crate::{Diagnostic, Result, near_miss};

impl<'a> Compiler<'a> {
    pub fn formula(&mut self, node: &'a Node<'a>) -> Result<Typed> {
        self.nested(node.place, |this| this.form(node))
    }

    pub fn numeric(&mut self, node: &'a Node<'a>) -> Result<Id> {
        let typed = self.formula(node)?;
        self.as_number(&typed, node.place)
    }

    /// A formula that gives a number or a text, so that a roll is its total.
    pub fn plain(&mut self, node: &'a Node<'a>) -> Result<Typed> {
        let typed = self.formula(node)?;
        self.as_plain(typed, node.place)
    }

    pub fn as_plain(&mut self, typed: Typed, place: Place) -> Result<Typed> {
        match typed.kind {
            Kind::Roll => Ok(Typed { id: self.as_number(&typed, place)?, kind: Kind::Number }),
            _ => Ok(typed),
        }
    }

    fn form(&mut self, node: &'a Node<'a>) -> Result<Typed> {
        let place = node.place;
        match &node.kind {
            ast::Kind::Literal(Value::Text(text)) => self.quoted(text, place),
            ast::Kind::Literal(value) => Ok(self.literal(value)),
            ast::Kind::Name(name) => self.name(*name),
            ast::Kind::Call(function, arguments) => self.call(*function, arguments, place),
            ast::Kind::Negate(operand) => self.with_zero(Operator::Subtract, operand),
            ast::Kind::Not(operand) => self.with_zero(Operator::Compare(Comparison::Equal), operand),
            kind if kind.chains_comparisons() => {
                Err(self.invalid("comparisons can't be chained", place, "Join them with `and`."))
            }
            ast::Kind::Chain(first, rest) => rest.iter().try_fold(self.plain(first)?, |left, (operator, operand)| {
                let right = self.plain(operand)?;
                self.operate(*operator, (&left, first.place), (&right, operand.place))
            }),
            ast::Kind::If(parts) => {
                let [condition, yes, no] = &**parts;
                let (condition, yes, no) = (self.numeric(condition)?, self.plain(yes)?, self.plain(no)?);
                self.choose(condition, yes, no, place)
            }
            ast::Kind::Match(key, arms) => self.matched(key, arms),
            ast::Kind::Dotted(owner, part) => {
                let hint = format!("To read a roll, write `{}({})`.", part.text, owner.text);
                Err(self.invalid("a name has no parts", place, hint))
            }
            ast::Kind::Test(..) => {
                Err(self.invalid("a test can't stand here", place, "Only `count` and `sum` take one."))
            }
            _ => Err(self.invalid("only a ruleset can say this", place, "A check has no rows and stores nothing.")),
        }
    }

    pub fn name(&mut self, name: Name<'_>) -> Result<Typed> {
        self.spend_on_text(name.text.len(), name.place)?;
        let folded = fold(name.text);
        if let Some((_, argument)) = self.parameters.iter().find(|(parameter, _)| fold(parameter.text) == folded) {
            return Ok(argument.clone());
        }
        let Some((index, _, (declared, meaning))) = self.names.get_full(&*folded) else {
            if folded == "nothing" {
                return Ok(self.literal(&Value::blank()));
            }
            let known = self.parameters.iter().map(|(name, _)| name).chain(self.names.values().map(|(name, _)| name));
            return Err(self.unknown("name", name, known.map(|name| name.text)));
        };
        match (*declared, meaning.clone()) {
            (_, Meaning::Compiled(typed)) => Ok(typed),
            (_, Meaning::BeingCompiled) => Err(self.circular(name)),
            (_, Meaning::Symbol(_)) => {
                let hint = format!("Count it in a roll: count(dice, {})", name.text);
                Err(self.invalid(format!("`{}` is a symbol", name.text), name.place, hint).param("name", name.text))
            }
            (declared, Meaning::Waiting(role, formula)) => {
                self.names[index].1 = Meaning::BeingCompiled;
                let caller = (std::mem::take(&mut self.parameters), std::mem::take(&mut self.calls));
                let typed = if role == Role::Roll { self.roll(declared, formula)? } else { self.formula(formula)? };
                (self.parameters, self.calls) = caller;
                self.names[index].1 = Meaning::Compiled(typed.clone());
                Ok(typed)
            }
        }
    }

    pub fn circular(&self, name: Name<'_>) -> Box<Diagnostic> {
        let error = self.source.error(CIRCULAR_RULE, format!("`{}` depends on itself", name.text), name.place);
        error.hint("A formula can only read what does not need its result.").param("name", name.text)
    }

    fn roll(&mut self, name: Name<'a>, formula: &'a Node<'a>) -> Result<Typed> {
        let notation = self.notation(formula)?;
        let typed = self.add(Action::Roll(self.rolls.len()), &[notation], Kind::Roll);
        self.rolls.push(Named { name: name.text.into(), id: typed.id, place: formula.place });
        Ok(typed)
    }

    pub fn literal(&mut self, value: &Value) -> Typed {
        match value {
            Value::Number(number) => Typed { id: self.constant(*number), kind: Kind::Number },
            Value::Text(text) => {
                let text = self.intern(text);
                self.add(Action::Constant((text as f64).to_bits()), &[], Kind::Text(KnownTexts::new([text], true)))
            }
        }
    }

    fn with_zero(&mut self, operator: Operator, operand: &'a Node<'a>) -> Result<Typed> {
        let operands = [self.constant(0.0), self.numeric(operand)?];
        Ok(self.add(Action::Operator(operator), &operands, Kind::Number))
    }

    fn operate(&mut self, operator: Operator, left: (&Typed, Place), right: (&Typed, Place)) -> Result<Typed> {
        let operands = [left.0.id, right.0.id];
        match (operator, &left.0.kind, &right.0.kind) {
            (Operator::Join, one, other) => {
                let known = self.joined(one, other, right.1)?;
                Ok(self.add(Action::OfTexts(TextAction::Operator(operator)), &operands, Kind::Text(known)))
            }
            (Operator::Compare(Comparison::Equal | Comparison::Unequal), Kind::Text(one), Kind::Text(other)) => {
                self.require_overlap(one, other, right.1)?;
                // Only texts that spell numbers can be equal without being the same.
                let is_word = |&text: &usize| Value::Text(self.texts[text].clone()).numeral().is_none();
                let by_place = [one, other].iter().any(|known| known.is_complete && known.texts.iter().all(is_word));
                let action =
                    if by_place { Action::Operator(operator) } else { Action::OfTexts(TextAction::Operator(operator)) };
                Ok(self.add(action, &operands, Kind::Number))
            }
            _ => {
                let operands = [self.as_number(left.0, left.1)?, self.as_number(right.0, right.1)?];
                Ok(self.add(Action::Operator(operator), &operands, Kind::Number))
            }
        }
    }

    /// What `&` can make of two formulas.
    fn joined(&mut self, left: &Kind, right: &Kind, place: Place) -> Result<KnownTexts> {
        let (Kind::Text(left), Kind::Text(right)) = (left, right) else { return Ok(KnownTexts::default()) };
        let mut texts = Vec::new();
        for (&one, &other) in left.texts.iter().cartesian_product(right.texts.iter()) {
            let [one, other] = [one, other].map(|text| Value::Text(self.texts[text].clone()));
            let joined = Operator::Join.apply(&one, &other);
            self.spend(1, place)?;
            self.spend_on_text(joined.text().len(), place)?;
            texts.push(self.intern(&joined.text()));
        }
        Ok(KnownTexts::new(texts, left.is_complete && right.is_complete))
    }

    /// Refuses a comparison with a misspelt outcome or choice.
    fn require_overlap(&self, left: &KnownTexts, right: &KnownTexts, place: Place) -> Result<()> {
        let (&[wanted], [_, _, ..], true) = (&*right.texts, &*left.texts, left.is_complete && right.is_complete) else {
            return Ok(());
        };
        let (wanted, mut known) = (&self.texts[wanted], left.texts.iter().map(|&text| &*self.texts[text]));
        if known.clone().any(|text| Value::from(text).equals(&Value::Text(wanted.clone()))) {
            return Ok(());
        }
        let hint = match near_miss(wanted, known.clone()) {
            Some(meant) => format!("Did you mean \"{meant}\"?"),
            None => format!("It is one of: {}.", known.join(", ")),
        };
        Err(self.invalid(format!("this is never \"{wanted}\""), place, hint).param("text", wanted))
    }

    fn choose(&mut self, condition: Id, yes: Typed, no: Typed, place: Place) -> Result<Typed> {
        let kind = match (yes.kind, no.kind) {
            (Kind::Number, Kind::Number) => Kind::Number,
            (Kind::Text(yes), Kind::Text(no)) => {
                let texts = yes.texts.iter().chain(no.texts.iter()).copied();
                Kind::Text(KnownTexts::new(texts, yes.is_complete && no.is_complete))
            }
            _ => {
                let hint = "Make both texts or both numbers. A roll that is not made is `nothing`.";
                return Err(self.invalid("one branch gives a text, and another a number", place, hint));
            }
        };
        Ok(self.add(Action::Choose, &[condition, yes.id, no.id], kind))
    }

    /// A `match` is an `if` for each of its patterns.
    fn matched(&mut self, key: &'a Node<'a>, arms: &'a [Arm<Node<'a>>]) -> Result<Typed> {
        let typed_key = self.plain(key)?;
        let results: Vec<Typed> = arms.iter().map(|arm| self.plain(&arm.result)).try_collect()?;
        let mut matched = results[results.len() - 1].clone();
        for (arm, result) in arms.iter().zip(results).rev() {
            for (comparison, value) in &arm.patterns {
                self.spend(1, key.place)?;
                self.spend_on_text(value.text().len(), key.place)?;
                let (operator, pattern) = (Operator::Compare(*comparison), self.literal(value));
                let fits = self.operate(operator, (&typed_key, key.place), (&pattern, key.place))?;
                matched = self.choose(fits.id, result.clone(), matched, arm.result.place)?;
            }
        }
        Ok(matched)
    }
}
