//! The grammar of what stands between a tag's braces. Nothing in it nests.
//!
//! ```text
//! tag         = alternative { "|" alternative }
//! alternative = term { " " term }
//! term        = [ "!" ] ( comparison | [ "ed" ] intervals | [ ">" ] word | "??" )
//! comparison  = "outcome" "=" word | figure "=" intervals | figure sign ( number | figure )
//! figure      = [ "target" "." ] word
//! intervals   = interval { "," interval }
//! interval    = number [ "+" | "-" [ number ] ]
//! ```

use chumsky::prelude::*;
use chumsky::span::Spanned;

use super::lexer::Token;
use super::{ABOVE, AT_LEAST, BELOW, EQUAL, Figure, Flag, Interval, Relation, Term};
use crate::trigger::outcome;

type Tokens<'s> = &'s [Token<'s>];

/// A piece that is well formed but makes no sense is reported as a custom error, and parsing goes on.
type Extra<'s> = extra::Err<Rich<'s, Token<'s>>>;

/// The alternatives. Spans count tokens.
pub fn tag<'s>() -> impl Parser<'s, Tokens<'s>, Vec<Vec<Spanned<Term>>>, Extra<'s>> {
    let alternative = term().spanned().separated_by(just(Token::Space)).at_least(1).collect();
    alternative.separated_by(padded(Token::Or)).at_least(1).collect()
}

fn term<'s>() -> impl Parser<'s, Tokens<'s>, Term, Extra<'s>> + Clone {
    // The text of a card has the padding of a condition's link after these marks.
    let mark = |token| just(token).then(just(Token::Space).then(word().rewind()).or_not());
    let face = number(select! { Token::Number(digits) => digits });
    let first_escalation = number(select! { Token::Escalation(digits) => digits });
    let name = word().validate(|word, extra, errors| {
        if word == "ed" {
            errors.emit(Rich::custom(extra.span(), "the escalation die needs its numbers right after it"));
        }
        Flag::keyword(word).unwrap_or_else(|| Flag::Attacker(word.into()))
    });
    let flag = choice((
        intervals(face.clone(), face.clone()).map(|list| Flag::Among(Figure::Natural, list)),
        intervals(first_escalation, face).map(|list| Flag::Among(Figure::Escalation, list)),
        mark(Token::Greater).ignore_then(word()).map(|name| Flag::Target(name.into())),
        just(Token::Unknown).to(Flag::Unknown),
        name,
    ));
    let term = mark(Token::Not).or_not().then(comparison().or(flag.map(Term::from)));
    term.validate(|(not, term), extra, errors| {
        if not.is_some() && term.flag == Flag::Unknown {
            errors.emit(Rich::custom(extra.span(), "what only a person can judge has no negation"));
        }
        term.negated_if(not.is_some())
    })
}

fn comparison<'s>() -> impl Parser<'s, Tokens<'s>, Term, Extra<'s>> + Clone {
    let outcome = just(Token::Word("outcome")).then(padded(Token::Equals)).ignore_then(word());
    let outcome = outcome.map(outcome::key).filter(|key| key.starts_with(char::is_alphabetic));
    let figure = choice((
        just([Token::Word("target"), Token::Dot]).ignore_then(word()).map(|name| Figure::Target(name.into())),
        word().filter(|&word| Flag::keyword(word).is_none() && word != "outcome").map(Figure::named),
    ));
    let unsigned = number(select! { Token::Number(digits) => digits });
    let signed = just(Token::Dash).ignore_then(unsigned.clone()).map(|number| -number).or(unsigned);

    let listed = figure.clone().then_ignore(padded(Token::Equals)).then(intervals(signed.clone(), signed.clone()));
    let with_number = group((figure.clone(), sign(), signed)).map(|(figure, relation, number)| {
        let interval = match relation {
            AT_LEAST | BELOW => Interval::at_least(number),
            _ => Interval::at_most(number),
        };
        Term { flag: Flag::Among(figure, vec![interval]), negated: !relation.equal }
    });
    let with_figure = group((figure.clone(), sign(), figure)).filter(|parts| match parts {
        // `{raging>dazed}` lacks a space, and `{raging > dazed}` has a link's padding.
        (Figure::Own(_), ABOVE, Figure::Own(_)) => false,
        (left, _, Figure::Escalation) => matches!(left, Figure::Natural | Figure::Total | Figure::Margin),
        (_, _, right) => matches!(right, Figure::Own(_) | Figure::Target(_)),
    });
    choice((
        outcome.map(|key| Flag::Outcome(key).into()),
        listed.map(|(figure, list)| Flag::Among(figure, list).into()),
        with_number,
        with_figure.map(|(left, relation, right)| Term::comparing(left, relation, right)),
    ))
    .filter(|term: &Term| match &term.flag {
        Flag::Among(figure, list) if figure.is_die() => {
            list.iter().flat_map(|one| one.low.or(one.high)).all(|end| end >= 0)
        }
        _ => true,
    })
    .boxed()
}

fn sign<'s>() -> impl Parser<'s, Tokens<'s>, Relation, Extra<'s>> + Clone {
    let space = just(Token::Space).or_not();
    let unmistakable = select! { Token::Sign(relation) => relation, Token::Equals => EQUAL }.padded_by(space);
    // In `{total >dazed}` it marks a flag of the target.
    let target_flag = just([Token::Space, Token::Greater]).then(word());
    unmistakable.or(target_flag.not().then(padded(Token::Greater)).to(ABOVE))
}

/// A list whose first number is spelled as `first`.
fn intervals<'s>(
    first: impl Parser<'s, Tokens<'s>, i32, Extra<'s>> + Clone,
    number: impl Parser<'s, Tokens<'s>, i32, Extra<'s>> + Clone,
) -> impl Parser<'s, Tokens<'s>, Vec<Interval>, Extra<'s>> + Clone {
    let others = padded(Token::Comma).ignore_then(interval(number.clone(), number.clone())).repeated();
    interval(first, number).map(|first| vec![first]).foldl(others, |mut list, next| {
        list.push(next);
        list
    })
}

fn interval<'s>(
    first: impl Parser<'s, Tokens<'s>, i32, Extra<'s>> + Clone,
    last: impl Parser<'s, Tokens<'s>, i32, Extra<'s>> + Clone,
) -> impl Parser<'s, Tokens<'s>, Interval, Extra<'s>> + Clone {
    #[derive(Clone)]
    enum End {
        OrMore,
        OrLess,
        To(i32),
    }
    let end = choice((
        just(Token::Plus).to(End::OrMore),
        just(Token::Dash).ignore_then(last.or_not()).map(|last| last.map_or(End::OrLess, End::To)),
    ));
    first.then(end.or_not()).validate(|(first, end), extra, errors| match end {
        None => Interval::exactly(first),
        Some(End::OrMore) => Interval::at_least(first),
        Some(End::OrLess) => Interval::at_most(first),
        Some(End::To(last)) => {
            if first > last {
                errors.emit(Rich::custom(extra.span(), "a range must have its lower number first"));
            }
            Interval::between(first, last)
        }
    })
}

fn number<'s>(
    digits: impl Parser<'s, Tokens<'s>, &'s str, Extra<'s>> + Clone,
) -> impl Parser<'s, Tokens<'s>, i32, Extra<'s>> + Clone {
    digits.validate(|digits, extra, errors| {
        let number = digits.parse::<u16>().unwrap_or_else(|_| {
            errors.emit(Rich::custom(extra.span(), "no die has a number this large"));
            u16::MAX
        });
        number.into()
    })
}

fn word<'s>() -> impl Parser<'s, Tokens<'s>, &'s str, Extra<'s>> + Clone {
    select! { Token::Word(word) => word }
}

fn padded<'s>(token: Token<'s>) -> impl Parser<'s, Tokens<'s>, Token<'s>, Extra<'s>> + Clone {
    just(token).padded_by(just(Token::Space).or_not())
}
