//! Builds the tree as the grammar reads, and refuses what is well formed but has no meaning.

use super::fault::Fault;
use super::lexer::Tokens;
use super::token::{Roles, TextId, Token, TokenId, TokenValue};
use super::word::Word;
use crate::Span;
use crate::dice::BinaryOperator;
use crate::dice::codes::*;
use crate::dice::dialect::{Head, Rules};
use crate::dice::limits::{MAX_DEPTH, MAX_HEIGHT, MAX_NESTING};
use crate::dice::shape::Shape;
use crate::dice::tree::{Binding, Kind, Node, NodeId, Sides, Tree};

const TOO_DEEP: &str = "is nested too deeply";

pub(super) struct Builder {
    pub tree: Tree,
    pub tokens: Vec<Token>,
    /// The first thing that went wrong.
    pub fault: Option<Fault>,
    texts: Vec<Box<str>>,
    /// The operators and operands of the expressions that are being read, innermost last.
    pub steps: Vec<Step>,
    nesting: usize,
}

/// An operator and the operand after it.
pub(super) type Step = (TokenId, NodeId);

/// What follows the number of dice: the `d` word, and any sides.
pub(super) type Die = (TokenId, Option<NodeId>);

impl Builder {
    pub fn new(rules: &'static Rules, Tokens { tokens, texts }: Tokens) -> Self {
        let nodes = Vec::with_capacity(tokens.len() + 1);
        let tree = Tree { nodes, variables: Vec::new(), inline_rolls: Vec::new(), counts: false, rules };
        Builder { tree, tokens, texts, steps: Vec::new(), nesting: 0, fault: None }
    }

    /// Checks the whole notation, which the grammar has read as far as `next`.
    pub fn expect_end(&mut self, root: NodeId, next: TokenId) -> NodeId {
        if next < self.tokens.len() {
            self.expected("an operator or a modifier", next);
        } else if self.tree[root].shape.degrees > 1 {
            self.refuse(NESTED_VERSUS, self.tree[root].span, "has more than one `vs`");
        }
        root
    }

    /// Notes a missing piece, and gives a node to stand in for it.
    #[cold]
    pub fn expected(&mut self, what: &'static str, token: TokenId) -> NodeId {
        self.fault.get_or_insert(Fault::Expected { what, token });
        self.number(0.0, Span::default())
    }

    #[cold]
    pub fn refuse(&mut self, code: &'static str, span: Span, reason: &'static str) {
        self.fault.get_or_insert(Fault::Refused { code, span, reason });
    }

    /// Goes one level in, and says whether to read on.
    pub fn enter(&mut self, next: TokenId) -> bool {
        self.nesting += 1;
        if let Some(token) = self.tokens.get(next).filter(|_| self.nesting > MAX_NESTING) {
            self.refuse(MAX_DEPTH_EXCEEDED, token.span, TOO_DEEP);
        }
        self.fault.is_none()
    }

    pub fn leave(&mut self) {
        self.nesting -= 1;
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

    pub fn text(&mut self, text: TextId) -> Box<str> {
        std::mem::take(&mut self.texts[text as usize])
    }

    pub fn number(&mut self, value: f64, span: Span) -> NodeId {
        self.tree.nodes.push(Node { kind: Kind::Number(value), span, extent: span, label: None, shape: Shape::VALUE });
        self.tree.root()
    }

    pub fn word(&self, token: TokenId) -> Word {
        if let TokenValue::Word(word) = self.tokens[token].value { word } else { Word::default() }
    }

    fn operator(&self, token: TokenId) -> BinaryOperator {
        if let TokenValue::Operator(operator) = self.tokens[token].value { operator } else { BinaryOperator::Add }
    }

    fn between(&self, [first, last]: [TokenId; 2]) -> Span {
        self.tokens[first].span.to(self.tokens[last].span)
    }

    pub fn scalar(&mut self, token: TokenId) -> NodeId {
        let Token { value, span, .. } = self.tokens[token];
        let kind = match value {
            TokenValue::Variable(name) => {
                let value = Binding::Slot(self.tree.variables.len());
                self.tree.variables.push(NodeId(self.tree.nodes.len() as u32));
                Kind::Variable { name: self.text(name), value }
            }
            TokenValue::Pasted(name, value) => Kind::Variable { name: self.text(name), value: Binding::Pasted(value) },
            TokenValue::Number(value) => return self.number(value, span),
            _ => Kind::Number(f64::NAN),
        };
        self.push(kind, span)
    }

    pub fn dice(&mut self, count: Option<NodeId>, (word, sides): Die) -> NodeId {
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

    pub fn parentheses(&mut self, brackets: [TokenId; 2], members: Vec<NodeId>) -> NodeId {
        let inner = self.only(brackets, &members);
        self.push(Kind::Parentheses(inner), self.between(brackets))
    }

    pub fn inline_roll(&mut self, brackets: [TokenId; 2], members: Vec<NodeId>) -> NodeId {
        let inner = self.only(brackets, &members);
        let id = self.push(Kind::InlineRoll(inner, self.tree.inline_rolls.len()), self.between(brackets));
        self.tree.inline_rolls.push(id);
        id
    }

    fn only(&mut self, brackets: [TokenId; 2], members: &[NodeId]) -> NodeId {
        if members.len() > 1 {
            self.refuse(UNEXPECTED_TOKEN, self.between(brackets), "can't hold a list; a group is in braces");
        }
        members.first().copied().unwrap_or_default()
    }

    pub fn group(&mut self, brackets: [TokenId; 2], members: Vec<NodeId>) -> NodeId {
        let span = self.between(brackets);
        let sort = |member: &NodeId| (self.tree[*member].shape.terms > 0, self.tree[*member].shape.has_count);
        if self.tree.rules.uniform_groups && members.windows(2).any(|pair| sort(&pair[0]) != sort(&pair[1])) {
            self.refuse(INVALID_GROUP, span, "mixes rolls, counts and numbers; write a number as `5+0d0` or `{5}`");
        }
        self.push(Kind::Group(members), span)
    }

    /// The function's name is the token before the brackets.
    pub fn call(&mut self, [open, close]: [TokenId; 2], args: Vec<NodeId>) -> NodeId {
        let span = self.between([open - 1, close]);
        let Some(function) = self.word(open - 1).function else { return self.expected("a function", open - 1) };
        let arity = function.arity(self.tree.rules.fewest_extremes);
        if !arity.contains(&args.len()) {
            let reason = match arity.into_inner() {
                (1, 1) => "must have one argument",
                (2, 2) => "must have two arguments",
                (3, 3) => "must have three arguments",
                _ => "must have two arguments or more",
            };
            self.refuse(INVALID_FUNCTION_ARITY, span, reason);
        }
        self.push(Kind::Call(function, args), span)
    }

    pub fn signed(&mut self, sign: TokenId, operand: NodeId) -> NodeId {
        let span = self.tokens[sign].span.to(self.tree[operand].extent);
        if self.operator(sign) == BinaryOperator::Subtract {
            return self.push(Kind::Negation(operand), span);
        }
        self.tree.nodes[operand.0 as usize].extent = span;
        operand
    }

    /// Joins `first` and the last `count` steps, tightest operators first.
    #[inline]
    pub fn expression(&mut self, first: NodeId, count: usize) -> NodeId {
        if count == 0 {
            return first;
        }
        let mut steps = std::mem::take(&mut self.steps);
        let start = steps.len().saturating_sub(count);
        let joined = self.join(first, &mut steps[start..], &[Roles::VERSUS, Roles::SIGN]);
        steps.truncate(start);
        self.steps = steps;
        joined
    }

    /// Splits at the loosest of `levels`, joins each piece by the rest, and then the pieces.
    fn join(&mut self, mut first: NodeId, steps: &mut [Step], levels: &[Roles]) -> NodeId {
        let [level, tighter @ ..] = levels else {
            return if steps.is_empty() { first } else { self.chain(first, steps) };
        };
        let (mut start, mut pieces) = (0, 0);
        for end in 0..=steps.len() {
            if steps.get(end).is_some_and(|&(token, _)| !self.tokens[token].roles.any_of(*level)) {
                continue;
            }
            // Each joined piece takes the place of a step that is used up.
            match start {
                0 if end > 0 => first = self.join(first, &mut steps[..end], tighter),
                0 => {}
                _ => {
                    let (token, operand) = steps[start - 1];
                    let piece = if start < end { self.join(operand, &mut steps[start..end], tighter) } else { operand };
                    steps[pieces] = (token, piece);
                    pieces += 1;
                }
            }
            start = end + 1;
        }
        match *level {
            _ if pieces == 0 => first,
            Roles::VERSUS => self.versus(first, &steps[..pieces]),
            _ => self.chain(first, &steps[..pieces]),
        }
    }

    pub fn chain(&mut self, first: NodeId, steps: &[Step]) -> NodeId {
        let sums_dice = |node: &Node| node.shape.has_dice && !node.shape.has_count;
        let (mut span, mut summed) = (self.tree[first].extent, sums_dice(&self.tree[first]));
        let mut rest = Vec::with_capacity(steps.len());
        for &(token, operand) in steps {
            let (operator, node) = (self.operator(token), &self.tree[operand]);
            span = span.to(node.extent);
            // Whoever writes `1d20+1d4>=15` means the sum, and would be given a d20 plus a count.
            let bare_count = node.shape.is_count() && matches!(node.kind, Kind::Modified { .. });
            let ambiguous = summed && bare_count && operator.is_additive() && self.tree.rules.counts_without_a_word();
            summed |= sums_dice(node);
            if ambiguous {
                self.refuse(INVALID_MODIFIER, span, "compares a sum; put the dice to count in parentheses or braces");
            }
            rest.push((operator, operand));
        }
        self.push(Kind::Chain(first, rest), span)
    }

    fn versus(&mut self, roll: NodeId, steps: &[Step]) -> NodeId {
        let dc = steps.last().map_or(roll, |&(_, dc)| dc);
        let span = self.tree[roll].extent.to(self.tree[dc].extent);
        if steps.len() > 1 || self.tree[roll].shape.has_versus || self.tree[dc].shape.has_versus {
            self.refuse(NESTED_VERSUS, span, "has one `vs` inside another");
        }
        self.push(Kind::Versus { roll, dc }, span)
    }
}
