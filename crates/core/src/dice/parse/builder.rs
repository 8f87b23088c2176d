//! Makes the nodes of what the grammar reads, and refuses what is well formed but has no meaning.

use std::ops::Range;

use smallvec::SmallVec;

use super::fault::Fault;
use super::infer::shape_of;
use super::lexer::Lexed;
use super::token::{Text, TextId};
use crate::Span;
use crate::dice::codes::{
    INVALID_DICE_SIDES, INVALID_FUNCTION_ARITY, INVALID_GROUP, INVALID_MODIFIER, MAX_DEPTH_EXCEEDED,
    MAX_LENGTH_EXCEEDED, NESTED_VERSUS, UNEXPECTED_TOKEN,
};
use crate::dice::dialect::Rules;
use crate::dice::function::Function;
use crate::dice::limits::{MAX_DEPTH, MAX_HEIGHT, MAX_LISTED_FACES};
use crate::dice::operator::BinaryOperator;
use crate::dice::shape::Shape;
use crate::dice::tree::{Binding, Kind, ListId, Node, NodeId, Sides, Tree};

const TOO_DEEP: &str = "is nested too deeply";

/// What a pair of brackets holds.
pub(super) type Members = SmallVec<[NodeId; 2]>;

/// What follows a number of dice.
#[derive(Clone, Copy)]
pub(super) enum Die {
    Numbered(NodeId),
    /// Sides that go without saying: the 100 of `d%`, and the 6 of `2d+1`.
    Fixed(f64),
    Listed(ListId),
    Fate,
    Coin,
}

pub(super) struct Builder {
    pub tree: Tree,
    /// How many brackets, signs and powers are open.
    pub nesting: usize,
    pub lexed: Lexed,
    /// The first thing that went wrong.
    fault: Option<Fault>,
}

impl Builder {
    pub fn new(rules: &'static Rules) -> Self {
        let tree = Tree {
            nodes: Vec::new(),
            variables: Vec::new(),
            inline_rolls: Vec::new(),
            lists: Vec::new(),
            counts: false,
            rules,
        };
        Builder { tree, nesting: 0, lexed: Lexed::default(), fault: None }
    }

    pub fn finish(mut self) -> Result<Tree, Fault> {
        if let Some(root) = self.tree.nodes.last().filter(|root| root.shape.degrees > 1) {
            self.refuse(NESTED_VERSUS, root.span, "has more than one `vs`");
        }
        self.fault.map_or(Ok(self.tree), Err)
    }

    pub fn has_failed(&self) -> bool {
        self.fault.is_some()
    }

    /// Notes that something else should have stood at a token, which may be the one past the end.
    pub fn expected(&mut self, what: &'static str, token: usize) {
        let found = self.lexed.places.get(token).cloned();
        self.fault.get_or_insert(Fault::Expected { what, found });
    }

    pub fn too_deep(&mut self, token: usize) {
        if let Some(place) = self.lexed.places.get(token) {
            self.refuse(MAX_DEPTH_EXCEEDED, place.span, TOO_DEEP);
        }
    }

    pub fn refuse(&mut self, code: &'static str, span: Span, reason: &'static str) {
        self.fault.get_or_insert(Fault::Refused { code, span, reason });
    }

    /// The span of one token or more.
    pub fn span(&self, tokens: Range<usize>) -> Span {
        let places = &self.lexed.places[..];
        places[tokens.start].span.to(places[tokens.end - 1].span)
    }

    /// Whether something parts a token from the one before it.
    pub fn is_spaced(&self, token: usize) -> bool {
        self.lexed.places[token - 1].bytes.end < self.lexed.places[token].bytes.start
    }

    /// A name or a label, which only its own token asks for.
    pub fn take_text(&mut self, text: TextId) -> Text {
        std::mem::take(&mut self.lexed.texts[text as usize])
    }

    pub fn push(&mut self, kind: Kind, span: Span) -> NodeId {
        let shape = shape_of(&kind, &self.tree);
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

    pub fn variable(&mut self, name: TextId, span: Span) -> NodeId {
        let Text { text: name, pasted } = self.take_text(name);
        let value = pasted.map_or(Binding::Slot(self.tree.variables.len()), Binding::Pasted);
        let id = self.push(Kind::Variable { name, value }, span);
        if pasted.is_none() {
            self.tree.variables.push(id);
        }
        id
    }

    pub fn counted(&mut self, (count, die): (NodeId, Die), span: Span) -> NodeId {
        let sides = match die {
            Die::Numbered(sides) => Sides::Numbered(sides),
            Die::Fixed(sides) => Sides::Numbered(self.number(sides, span)),
            Die::Listed(list) => Sides::Listed(list),
            Die::Fate => Sides::Fate,
            Die::Coin => Sides::Coin,
        };
        self.push(Kind::Dice { count, sides }, span)
    }

    pub fn one_die(&mut self, die: Die, span: Span) -> NodeId {
        let count = self.number(1.0, span);
        self.counted((count, die), span)
    }

    pub fn faces(&mut self, faces: SmallVec<[f64; 2]>, span: Span) -> ListId {
        if faces.len() > MAX_LISTED_FACES {
            self.refuse(INVALID_DICE_SIDES, span, "lists too many faces");
        } else if !faces.iter().all(|face| face.is_finite()) {
            self.refuse(INVALID_DICE_SIDES, span, "has a face that is too large for a number");
        }
        self.tree.lists.push(faces.into_boxed_slice());
        ListId(self.tree.lists.len() as u32 - 1)
    }

    pub fn signed(&mut self, (sign, operand): (BinaryOperator, NodeId), span: Span) -> NodeId {
        if sign == BinaryOperator::Subtract {
            return self.push(Kind::Negation(operand), span);
        }
        self.tree.nodes[operand.0 as usize].extent = span;
        operand
    }

    pub fn parentheses(&mut self, members: Members, span: Span) -> NodeId {
        let inner = self.only_member(&members, span);
        self.push(Kind::Parentheses(inner), span)
    }

    pub fn inline_roll(&mut self, members: Members, span: Span) -> NodeId {
        let inner = self.only_member(&members, span);
        let id = self.push(Kind::InlineRoll(inner, self.tree.inline_rolls.len()), span);
        self.tree.inline_rolls.push(id);
        id
    }

    fn only_member(&mut self, members: &[NodeId], span: Span) -> NodeId {
        if members.len() > 1 {
            self.refuse(UNEXPECTED_TOKEN, span, "can't hold a list; a group is in braces");
        }
        members[0]
    }

    pub fn group(&mut self, members: Members, span: Span) -> NodeId {
        let sort = |member: NodeId| (self.tree[member].shape.terms > 0, self.tree[member].shape.has_count);
        if self.tree.rules.uniform_groups && members.iter().any(|&member| sort(member) != sort(members[0])) {
            self.refuse(INVALID_GROUP, span, "mixes rolls, counts and numbers; write a number as `5+0d0` or `{5}`");
        }
        self.push(Kind::Group(members.into_vec()), span)
    }

    pub fn call(&mut self, (function, arguments): (&'static Function, Members), span: Span) -> NodeId {
        let arity = function.arity(self.tree.rules.fewest_extremes);
        if !arity.contains(&arguments.len()) {
            let reason = match arity.into_inner() {
                (1, 1) => "must have one argument",
                (2, 2) => "must have two arguments",
                (3, 3) => "must have three arguments",
                _ => "must have two arguments or more",
            };
            self.refuse(INVALID_FUNCTION_ARITY, span, reason);
        }
        self.push(Kind::Call(function, arguments.into_vec()), span)
    }

    pub fn chain(&mut self, (first, rest): (NodeId, Vec<(BinaryOperator, NodeId)>), span: Span) -> NodeId {
        // Whoever writes `1d20+1d4>=15` means the sum, and would be given a d20 plus a count.
        if self.tree.counts
            && self.tree.rules.counts_without_a_word
            && rest[0].0.is_additive()
            && let Some(count) = self.tree.count_after_dice(first, &rest)
        {
            let reason = "compares a sum; put the count in parentheses, with its comparison";
            self.refuse(INVALID_MODIFIER, self.tree[first].extent.to(self.tree[count].extent), reason);
        }
        self.push(Kind::Chain(first, rest), span)
    }

    pub fn versus(&mut self, (roll, difficulties): (NodeId, Vec<NodeId>), span: Span) -> NodeId {
        let dc = difficulties[0];
        if difficulties.len() > 1 || self.tree[roll].shape.has_versus || self.tree[dc].shape.has_versus {
            self.refuse(NESTED_VERSUS, span, "has one `vs` inside another");
        }
        self.push(Kind::Versus { roll, dc }, span)
    }
}
