//! From rules to chumsky's parsers.

use chumsky::Parser as _;
use chumsky::error::EmptyErr;
use chumsky::input::{Checkpoint, Cursor, InputRef, MapExtra};
use chumsky::inspector::Inspector;
use chumsky::prelude::{Boxed, choice, custom, empty, extra, recursive};
use chumsky::primitive::select;

use super::{END, Fault, Parse, Phrase, PhraseKind, Roles, Rule, TokenId};

/// One place for each token. The roles are in the state, because a parser that is built once and
/// kept can't borrow its input.
type Places = &'static [()];
pub(super) const PLACES: Places = &[(); usize::MAX];

type Extra = extra::Full<EmptyErr, Parse, ()>;
type At<'a, 'b> = &'a mut MapExtra<'static, 'b, Places, Extra>;
type Input<'a, 'b> = &'a mut InputRef<'static, 'b, Places, Extra>;
pub(super) type Parser = Boxed<'static, 'static, Places, (), Extra>;

/// A parser before it is boxed.
trait Step<T = ()>: chumsky::Parser<'static, Places, T, Extra> + Clone {}
impl<T, P: chumsky::Parser<'static, Places, T, Extra> + Clone> Step<T> for P {}

/// Backtracking takes back the phrases that were listed on the way.
impl Inspector<'static, Places> for Parse {
    type Checkpoint = usize;

    fn on_token(&mut self, (): &()) {}

    fn on_save(&self, _: &Cursor<'static, '_, Places>) -> usize {
        self.phrases.len()
    }

    fn on_rewind(&mut self, checkpoint: &Checkpoint<'static, '_, Places, usize>) {
        self.phrases.truncate(*checkpoint.inspector());
    }
}

impl Parse {
    fn has(&self, token: TokenId, roles: Roles) -> bool {
        token < self.roles.len() && self.roles[token] & roles != 0
    }

    fn list(&mut self, phrase: Phrase) {
        if self.fault.is_none() {
            self.phrases.push(phrase);
        }
    }
}

pub(super) fn compile(rule: &'static Rule) -> Parser {
    Compiler::default().parser(rule)
}

/// The parsers so far, so that a rule that is used twice is compiled once.
#[derive(Default)]
struct Compiler(Vec<(&'static Rule, Parser)>);

impl Compiler {
    fn parser(&mut self, rule: &'static Rule) -> Parser {
        if let Some((_, parser)) = self.0.iter().find(|(known, _)| std::ptr::eq(*known, rule)) {
            return parser.clone();
        }
        let parser = match *rule {
            Rule::Token(roles) => token(roles).boxed(),
            Rule::All(rules) => self.all(rules),
            Rule::AnyOf(rules) => choice(rules.iter().map(|rule| self.tried(rule)).collect::<Vec<_>>()).boxed(),
            Rule::Maybe(inner) => boxed(self.tried(inner).or_not()),
            Rule::Many(inner) => {
                // Unlike `repeated` alone, a fold asks for output, and only then are phrases listed.
                boxed(self.parser(inner).foldl(self.tried(inner).repeated(), |(), ()| ()))
            }
            Rule::Not(inner) => boxed(self.parser(inner).not()),
            Rule::Only(roles, inner) => boxed(guarded(roles, self.parser(inner))),
            Rule::Shortcut(kind, tokens, next) => shortcut(kind, tokens, next),
            Rule::Phrase(kind, inner) => listed(kind, self.parser(inner)),
            Rule::Required(what, inner) => required(what, self.parser(inner)),
            Rule::Nested(limit, inner) => boxed(recursive(|itself| {
                self.0.push((rule, itself.boxed()));
                nested(limit, self.parser(inner))
            })),
        };
        self.0.push((rule, parser.clone()));
        parser
    }

    fn all(&mut self, rules: &[&'static Rule]) -> Parser {
        match *rules {
            [only] => self.parser(only),
            // These two shapes are the commonest, and each spares a call.
            [ref first @ .., &Rule::Maybe(last)] => boxed(self.all(first).then(self.tried(last).or_not())),
            [&Rule::Token(roles), ref rest @ ..] => boxed(token(roles).then(self.all(rest))),
            _ => boxed(self.all(&rules[..rules.len() - 1]).then(self.parser(rules[rules.len() - 1]))),
        }
    }

    /// A parser that is called only where the next token could start it.
    fn tried(&mut self, rule: &'static Rule) -> impl Step + use<> {
        guarded(starts(rule), self.parser(rule))
    }
}

/// The roles of which a rule's first token has one.
fn starts(rule: &Rule) -> Roles {
    match *rule {
        Rule::Token(roles) | Rule::Only(roles, _) | Rule::Shortcut(_, &[roles, ..], _) => roles,
        Rule::All(&[first, ..]) | Rule::Many(first) | Rule::Phrase(_, first) | Rule::Nested(_, first) => starts(first),
        Rule::AnyOf(rules) => rules.iter().fold(0, |roles, rule| roles | starts(rule)),
        _ => Roles::MAX,
    }
}

fn boxed<T: 'static>(parser: impl Step<T> + 'static) -> Parser {
    parser.map(drop).boxed()
}

fn token(roles: Roles) -> impl Step {
    select(move |(), at: At| {
        let (token, parse) = (at.span().start, at.state());
        parse.has(token, roles).then(|| parse.furthest = parse.furthest.max(token + 1))
    })
}

fn guarded(roles: Roles, parser: Parser) -> impl Step {
    let guard = empty().try_map_with(move |(), at: At| {
        let next = at.span().start;
        if at.state().has(next, roles) { Ok(()) } else { Err(EmptyErr::default()) }
    });
    guard.ignore_then(parser)
}

fn listed(kind: PhraseKind, parser: Parser) -> Parser {
    let list = move |(), at: At| {
        let span = at.span();
        at.state().list(Phrase { kind, start: span.start, end: span.end });
    };
    parser.map_with(list).boxed()
}

fn shortcut(kind: PhraseKind, tokens: &'static [Roles], next: Roles) -> Parser {
    fn take(input: Input, kind: PhraseKind, tokens: &[Roles], next: Roles) -> Result<(), EmptyErr> {
        let (start, parse) = (*input.cursor().inner(), input.state());
        let end = start + tokens.len();
        if !parse.has(end, next) || !(start..end).zip(tokens).all(|(token, &roles)| parse.has(token, roles)) {
            return Err(EmptyErr::default());
        }
        parse.list(Phrase { kind, start, end });
        parse.furthest = parse.furthest.max(end);
        tokens.iter().for_each(|_| input.skip());
        Ok(())
    }
    custom(move |input: Input| take(input, kind, tokens, next)).boxed()
}

fn required(what: &'static str, parser: Parser) -> Parser {
    let check = move |found: Option<()>, at: At| {
        if found.is_none() {
            let next = at.span().start;
            at.state().fault.get_or_insert(Fault::Expected(what, next));
        }
    };
    parser.or_not().map_with(check).boxed()
}

fn nested(limit: usize, parser: Parser) -> impl Step {
    custom(move |input: Input| {
        let (next, parse) = (*input.cursor().inner(), input.state());
        if parse.depth >= limit && !parse.has(next, END) {
            parse.fault.get_or_insert(Fault::TooDeep(next));
            return Err(EmptyErr::default());
        }
        parse.depth += 1;
        let outcome = input.parse(&parser);
        input.state().depth -= 1;
        outcome
    })
}
