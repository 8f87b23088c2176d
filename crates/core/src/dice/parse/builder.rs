//! Builds the tree from the phrases that the grammar found, and refuses what is well formed but has no meaning.

use super::fault::Fault;
use super::grammar::phrase;
use super::lexer::Tokens;
use super::postfix::Postfix;
use super::token::{TextId, Token, TokenValue, role};
use super::word::Word;
use crate::Span;
use crate::dice::BinaryOperator;
use crate::dice::codes::*;
use crate::dice::dialect::{Head, Rules};
use crate::dice::function::Function;
use crate::dice::limits::{MAX_DEPTH, MAX_HEIGHT};
use crate::dice::shape::Shape;
use crate::dice::tree::{Binding, Kind, Node, NodeId, Sides, Suffix, Tree};
use crate::grammar::{self, Phrase, Roles, TokenId};

const TOO_DEEP: &str = "is nested too deeply";

/// A node that no other has taken in yet.
#[derive(Clone, Copy)]
pub(super) struct Operand {
    /// Its first token. Any operator or comparator is the one before that.
    pub start: TokenId,
    pub node: NodeId,
}

/// What waits for the phrase around it, innermost last.
#[derive(Default)]
pub(super) struct Stacks {
    operands: Vec<Operand>,
    postfixes: Vec<Postfix>,
    suffixes: Vec<Suffix>,
}

pub(super) struct Builder<'a> {
    pub tree: Tree,
    pub tokens: &'a [Token],
    roles: &'a [Roles],
    texts: &'a [Box<str>],
    /// The first thing that went wrong.
    pub fault: Option<Fault>,
}

impl<'a> Builder<'a> {
    pub fn build(
        Tokens { tokens, texts, parse }: &'a Tokens,
        stacks: &mut Stacks,
        rules: &'static Rules,
    ) -> Result<Tree, Fault> {
        let nodes = Vec::with_capacity(tokens.len() + 1);
        let tree =
            Tree { nodes, variables: Vec::new(), inline_rolls: Vec::new(), lists: Vec::new(), counts: false, rules };
        let mut builder = Builder { tree, tokens, roles: &parse.roles, texts, fault: None };
        stacks.operands.clear();
        stacks.postfixes.clear();
        for &phrase in &parse.phrases {
            builder.phrase(phrase, stacks);
            if let Some(fault) = builder.fault {
                return Err(fault);
            }
        }
        let tree = builder.tree;
        let (code, span, reason) = match parse.fault {
            Some(grammar::Fault::Expected(what, token)) => return Err(Fault::Expected { what, token }),
            Some(grammar::Fault::TooDeep(token)) => (MAX_DEPTH_EXCEEDED, tokens[token].span, TOO_DEEP),
            None if tree[tree.root()].shape.degrees > 1 => {
                (NESTED_VERSUS, tree[tree.root()].span, "has more than one `vs`")
            }
            None => return Ok(tree),
        };
        Err(Fault::Refused { code, span, reason })
    }

    /// Puts a phrase's node in the place of the operands that it takes in.
    fn phrase(&mut self, Phrase { kind, start, end }: Phrase, Stacks { operands, postfixes, suffixes }: &mut Stacks) {
        let mut first = operands.len();
        while first > 0 && operands[first - 1].start >= start {
            first -= 1;
        }
        first -= usize::from(kind >= phrase::DIE);
        let taken = &mut operands[first..];
        let node = match (kind, taken) {
            (phrase::SCALAR, _) => self.scalar(start),
            (phrase::PLAIN_DICE, _) => {
                let (count, sides) = (self.scalar(start), self.scalar(start + 2));
                self.dice(Some(count), start + 1, Some(sides))
            }
            (phrase::DIE, [count, sides @ ..]) => {
                self.dice(Some(count.node), start, sides.first().map(|sides| sides.node))
            }
            (phrase::LONE_DIE, sides) => self.dice(None, start, sides.first().map(|sides| sides.node)),
            (phrase::SIGNED, [operand]) => self.signed(start, operand.node),
            (phrase::POWER, [base, exponent @ ..]) => self.chain(base.node, exponent),
            (phrase::STEPS, [left, steps @ ..]) => self.expression(left.node, steps),
            (phrase::POSTFIX, numbers) => {
                postfixes.push(self.postfix(start, numbers));
                return operands.truncate(first);
            }
            (phrase::POSTFIXES, [target]) => {
                let own = postfixes.iter().rposition(|postfix| postfix.word == start).unwrap_or(0);
                let node = self.postfixed(target.node, &postfixes[own..], suffixes);
                postfixes.truncate(own);
                node
            }
            (_, members) => self.enclosed(start, end - 1, members),
        };
        let start = if kind >= phrase::DIE { operands[first].start } else { start };
        operands.truncate(first);
        operands.push(Operand { start, node });
    }

    #[cold]
    pub fn refuse(&mut self, code: &'static str, span: Span, reason: &'static str) {
        self.fault.get_or_insert(Fault::Refused { code, span, reason });
    }

    pub fn push(&mut self, kind: Kind, span: Span) -> NodeId {
        // After a fault nothing more is checked, so that nothing grows past a limit.
        let shape = if self.fault.is_none() { Shape::of(&kind, &self.tree) } else { Shape::VALUE };
        if shape.versus_in_parameter {
            self.refuse(NESTED_VERSUS, span, "takes a number from a `vs`");
        } else if usize::from(shape.depth) > MAX_DEPTH {
            self.refuse(MAX_DEPTH_EXCEEDED, span, TOO_DEEP);
        } else if usize::from(shape.height) > MAX_HEIGHT {
            self.refuse(MAX_LENGTH_EXCEEDED, span, "has too many terms");
        }
        self.tree.nodes.push(Node { kind, span, extent: span, label: None, shape });
        self.tree.root()
    }

    pub fn number(&mut self, value: f64, span: Span) -> NodeId {
        self.tree.nodes.push(Node { kind: Kind::Number(value), span, extent: span, label: None, shape: Shape::VALUE });
        self.tree.root()
    }

    pub fn is(&self, token: TokenId, roles: Roles) -> bool {
        self.roles[token] & roles != 0
    }

    pub fn text(&self, text: TextId) -> &'a str {
        &self.texts[text as usize]
    }

    pub fn word(&self, token: TokenId) -> Word {
        if let TokenValue::Word(word) = self.tokens[token].value { word } else { Word::default() }
    }

    pub fn operator(&self, token: TokenId) -> BinaryOperator {
        if let TokenValue::Operator(operator) = self.tokens[token].value { operator } else { BinaryOperator::Add }
    }

    fn scalar(&mut self, token: TokenId) -> NodeId {
        match &self.tokens[token] {
            &Token { value: TokenValue::Number(value), span, .. } => self.number(value, span),
            variable => self.variable(variable),
        }
    }

    fn variable(&mut self, &Token { value, span, .. }: &Token) -> NodeId {
        let (name, value) = match value {
            TokenValue::Variable(name) => {
                self.tree.variables.push(NodeId(self.tree.nodes.len() as u32));
                (name, Binding::Slot(self.tree.variables.len() - 1))
            }
            TokenValue::Pasted(name, value) => (name, Binding::Pasted(value)),
            _ => return self.number(f64::NAN, span),
        };
        self.push(Kind::Variable { name: self.text(name).into(), value }, span)
    }

    fn dice(&mut self, count: Option<NodeId>, word: TokenId, sides: Option<NodeId>) -> NodeId {
        let span = self.tokens[word].span;
        let end = sides.map_or(span, |sides| self.tree[sides].extent);
        let count = count.unwrap_or_else(|| self.number(1.0, span));
        let sides = match self.word(word).head {
            Some(Head::Fate) => Sides::Fate,
            Some(Head::Coin) => Sides::Coin,
            _ => Sides::Numbered(sides.unwrap_or_else(|| self.number(100.0, span))),
        };
        self.push(Kind::Dice { count, sides }, self.tree[count].extent.to(end))
    }

    fn signed(&mut self, sign: TokenId, operand: NodeId) -> NodeId {
        let span = self.tokens[sign].span.to(self.tree[operand].extent);
        if self.operator(sign) == BinaryOperator::Subtract {
            return self.push(Kind::Negation(operand), span);
        }
        self.tree.nodes[operand.0 as usize].extent = span;
        operand
    }

    fn enclosed(&mut self, first: TokenId, last: TokenId, members: &[Operand]) -> NodeId {
        let span = self.tokens[first].span.to(self.tokens[last].span);
        let list = || members.iter().map(|member| member.node).collect();
        let kind = if let Some(function) = self.word(first).function {
            self.check_arity(function, members.len(), span);
            Kind::Call(function, list())
        } else if self.is(first, role::OPEN_BRACE) {
            self.check_uniform(members, span);
            Kind::Group(list())
        } else {
            if members.len() > 1 {
                self.refuse(UNEXPECTED_TOKEN, span, "can't hold a list; a group is in braces");
            }
            if self.is(first, role::OPEN_INLINE) {
                self.tree.inline_rolls.push(NodeId(self.tree.nodes.len() as u32));
                Kind::InlineRoll(members[0].node, self.tree.inline_rolls.len() - 1)
            } else {
                Kind::Parentheses(members[0].node)
            }
        };
        self.push(kind, span)
    }

    fn check_uniform(&mut self, members: &[Operand], span: Span) {
        let sort = |member: &Operand| (self.tree[member.node].shape.terms > 0, self.tree[member.node].shape.has_count);
        if self.tree.rules.uniform_groups && members.iter().any(|member| sort(member) != sort(&members[0])) {
            self.refuse(INVALID_GROUP, span, "mixes rolls, counts and numbers; write a number as `5+0d0` or `{5}`");
        }
    }

    fn check_arity(&mut self, function: &Function, args: usize, span: Span) {
        let arity = function.arity(self.tree.rules.fewest_extremes);
        if !arity.contains(&args) {
            let reason = match arity.into_inner() {
                (1, 1) => "must have one argument",
                (2, 2) => "must have two arguments",
                (3, 3) => "must have three arguments",
                _ => "must have two arguments or more",
            };
            self.refuse(INVALID_FUNCTION_ARITY, span, reason);
        }
    }
}
