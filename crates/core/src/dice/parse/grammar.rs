//! The one grammar of all dialects, loosest first:
//!
//! ```text
//! expression = factor (("*" | "/" | "%" | "+" | "-" | "vs") factor)*     the builder ranks these
//! factor     = ("+" | "-") factor | term ("**" factor)?
//! term       = roll (modifier | label)*
//! roll       = count die? | die
//! die        = "d" count | "d%" | "dF" | "dc"
//! count      = quantity | function "(" list ")" | "{" list "}"
//! quantity   = number | variable | "(" expression ")" | "[[" expression "]]"
//! ```
//!
//! It never backtracks over more than a token, so its time is linear: where something is
//! [`required`] and missing, the fault is noted and a placeholder stands in.

use chumsky::error::EmptyErr;
use chumsky::extra::SimpleState;
use chumsky::input::{InputRef, MapExtra};
use chumsky::prelude::*;

use super::builder::{Builder, Die};
use super::postfix::Postfix;
use super::token::{Roles, TokenId};
use crate::dice::dialect::{Rules, Takes};

use crate::dice::tree::NodeId;

/// One place for each token. The tokens themselves are in the state, because a parser that is built
/// once and kept can't borrow its input.
pub(super) type Places = &'static [()];
pub(super) const PLACES: Places = &[(); usize::MAX];

type Extra = extra::Full<EmptyErr, SimpleState<Builder>, ()>;
type At<'a, 'b> = &'a mut MapExtra<'static, 'b, Places, Extra>;
pub(super) type Rule<T = NodeId> = Boxed<'static, 'static, Places, T, Extra>;

const VALUE: &str = "a number or dice";
const DIE: Roles = Roles::NUMBERED_DIE.or(Roles::OTHER_DIE);

/// The parser of a whole notation. It leaves the tree, or a fault, in its state.
pub(super) fn notation(rules: &'static Rules) -> Rule {
    let expression = recursive(|expression| {
        let term = term(nested(expression.boxed()), rules);
        let factor = recursive(|factor| {
            let factor = nested(factor.boxed());
            let raised = term.then(is(Roles::POWER).then(factor.clone()).or_not());
            let power =
                raised.map_with(|(base, step), at: At| step.map_or(base, |step| at.state().chain(base, &[step])));
            power.or(prefixed(Roles::SIGN, factor, Builder::signed))
        });
        let step = is(Roles::PRODUCT | Roles::SIGN | Roles::VERSUS).then(required(factor.clone(), VALUE));
        let steps = step.map_with(|step, at: At| at.state().steps.push(step)).repeated();
        let counted = factor.map(|first| (first, 0)).foldl(steps, |(first, count), ()| (first, count + 1));
        counted.map_with(|(first, steps), at: At| at.state().expression(first, steps))
    });
    let checked = required(expression, VALUE).map_with(|root, at: At| {
        let next = at.span().end;
        at.state().expect_end(root, next)
    });
    checked.lazy().boxed()
}

fn term(expression: Rule, rules: &'static Rules) -> Rule {
    let scalar = is(Roles::SCALAR).map_with(|token, at: At| at.state().scalar(token));
    let parentheses = enclosed(Roles::OPEN_PARENTHESIS, &expression, Roles::CLOSE_PARENTHESIS, Builder::parentheses);
    let inline_roll = enclosed(Roles::OPEN_INLINE, &expression, Roles::CLOSE_INLINE, Builder::inline_roll);
    let group = enclosed(Roles::OPEN_BRACE, &expression, Roles::CLOSE_BRACE, Builder::group);
    let arguments = enclosed(Roles::OPEN_PARENTHESIS, &expression, Roles::CLOSE_PARENTHESIS, Builder::call);
    let call = prefixed(Roles::FUNCTION, arguments, |_, _, call| call);

    let quantities = [parentheses, inline_roll];
    let any_of = |others: &[Rule]| scalar.clone().or(choice([&quantities[..], others].concat())).boxed();
    let quantity = any_of(&[]);
    let count = if rules.loose_parameters { any_of(&[call, group.clone()]) } else { any_of(&[call]) };

    let without_count = |die: Rule<Die>| die.map_with(|die, at: At| at.state().dice(None, die)).boxed();
    let die = recursive(|die| {
        let mut sides = vec![count.clone()];
        if rules.loose_parameters {
            sides.push(ahead(DIE, nested(without_count(die.boxed()))).boxed());
        }
        let numbered = is(Roles::NUMBERED_DIE).then(required(choice(sides).boxed(), "a number of sides").map(Some));
        numbered.or(is(Roles::OTHER_DIE).map(|head| (head, None)))
    })
    .boxed();
    let counted = |count: &Rule| {
        let parts = count.clone().then(ahead(DIE, die.clone()).or_not());
        parts.map_with(|(count, die), at: At| die.map_or(count, |die| at.state().dice(Some(count), die)))
    };
    let roll = counted(&count).or(choice(vec![without_count(die.clone()), group]));

    let (amount, unsigned) = if rules.loose_parameters {
        (counted(&quantity).boxed(), roll.clone().boxed())
    } else {
        (quantity.clone(), count)
    };
    let signed = prefixed(Roles::SIGN, required(unsigned.clone(), VALUE).boxed(), Builder::signed);
    let value = required(choice(vec![unsigned, signed]).boxed(), "a number to compare with").boxed();
    let postfixes = ahead(Roles::MODIFIER | Roles::COMPARATOR | Roles::LABEL, postfix(amount, quantity, value, rules));
    roll.then(postfixes.repeated().collect())
        .map_with(|(target, postfixes): (_, Vec<_>), at: At| at.state().postfixed(target, &postfixes))
        .boxed()
}

/// A modifier or a label.
fn postfix(amount: Rule, bare: Rule, value: Rule, rules: &Rules) -> Rule<Postfix> {
    type Test = (Option<TokenId>, NodeId);
    let optional_comparator = |value: &Rule| is(Roles::COMPARATOR).or_not().then(value.clone()).boxed();
    let comparison: Rule<Test> = is(Roles::COMPARATOR).map(Some).then(value.clone()).boxed();
    let bare_or_comparison = choice(vec![comparison.clone(), optional_comparator(&bare)]).boxed();
    let (no_amount, no_test): (Rule, Rule<Test>) =
        (choice(Vec::<Rule>::new()).boxed(), choice(Vec::<Rule<Test>>::new()).boxed());

    // A word, then an amount and a test where they match.
    let form = |word: Rule<TokenId>, amount: &Rule, test: &Rule<Test>| {
        let parts = word.then(amount.clone().or_not()).then(test.clone().or_not());
        parts.map(|((word, amount), test)| Postfix { word, amount, test }).boxed()
    };
    let word = |takes| is(Roles::taking(takes)).boxed();
    let mut forms = vec![
        form(word(Takes::Amount), &amount, &no_test),
        form(word(Takes::Test), &no_amount, &bare_or_comparison),
        form(word(Takes::AmountAndTest), &amount, &comparison),
        form(word(Takes::Number), &required(amount.clone(), "a number").boxed(), &no_test),
        form(word(Takes::Value), &no_amount, &optional_comparator(&value)),
        form(is(Roles::taking(Takes::Nothing) | Roles::LABEL).boxed(), &no_amount, &no_test),
    ];
    if rules.counts_without_a_word() {
        forms.push(form(is(Roles::COMPARATOR).rewind().boxed(), &no_amount, &comparison));
    }
    choice(forms).boxed()
}

fn prefixed(prefix: Roles, operand: Rule, build: fn(&mut Builder, TokenId, NodeId) -> NodeId) -> Rule {
    is(prefix).then(operand).map_with(move |(prefix, operand), at: At| build(at.state(), prefix, operand)).boxed()
}

/// `rule`, tried only where the next token has one of `roles`.
fn ahead<T>(roles: Roles, rule: Rule<T>) -> impl Parser<'static, Places, T, Extra> + Clone {
    is(roles).rewind().ignore_then(rule)
}

/// A list in brackets. The builder refuses a comma where only one member may stand.
fn enclosed(
    open: Roles,
    member: &Rule,
    close: Roles,
    build: fn(&mut Builder, [TokenId; 2], Vec<NodeId>) -> NodeId,
) -> Rule {
    let members = member.clone().separated_by(is(Roles::COMMA)).collect();
    let whole = is(open).then(members).then(is(close).or_not());
    let built = move |((open, members), end): (_, Option<_>), at: At| {
        let next = at.span().end;
        match end {
            Some(end) => build(at.state(), [open, end], members),
            None => at.state().expected(close.closing(), next),
        }
    };
    whole.map_with(built).boxed()
}

/// `rule`, or else a fault that says what was expected.
fn required(
    rule: impl Parser<'static, Places, NodeId, Extra> + Clone,
    what: &'static str,
) -> impl Parser<'static, Places, NodeId, Extra> + Clone {
    rule.or_not().map_with(move |found, at: At| {
        let next = at.span().start;
        found.unwrap_or_else(|| at.state().expected(what, next))
    })
}

/// A required value one level further in. Every recursion passes through here.
fn nested(rule: Rule) -> Rule {
    let guarded = custom(move |input: &mut InputRef<'static, '_, Places, Extra>| {
        let next = input.span_since(&input.cursor()).start;
        let value = if input.state().enter(next) { input.parse(&rule) } else { Err(EmptyErr::default()) };
        input.state().leave();
        value
    });
    required(guarded.boxed(), VALUE).boxed()
}

/// A token with one of `roles`.
fn is(roles: Roles) -> impl Parser<'static, Places, TokenId, Extra> + Clone {
    chumsky::primitive::select(move |(), at: At| {
        let id = at.span().start;
        at.state().tokens.get(id).filter(|token| token.roles.any_of(roles)).map(|_| id)
    })
}
