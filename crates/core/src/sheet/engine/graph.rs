//! Which cell read which, the last time that it was worked out.
//!
//! The edges are linked lists in one vector: a cell costs no allocation, and leaving the thousands
//! of readers of an attribute takes constant time.

use std::iter::successors;
use std::num::NonZeroU32;

use super::store::CellId;

/// An edge's index, plus one.
type EdgeId = NonZeroU32;

#[derive(Clone, Copy)]
struct Edge {
    source: u32,
    reader: u32,
    previous_reader: Option<EdgeId>,
    next_reader: Option<EdgeId>,
    /// The reader's next edge, or the next spare one.
    next_source: Option<EdgeId>,
}

#[derive(Clone, Copy, Default)]
struct Heads {
    readers: Option<EdgeId>,
    sources: Option<EdgeId>,
}

#[derive(Default)]
pub struct Graph {
    edges: Vec<Edge>,
    heads: Vec<Heads>,
    spare: Option<EdgeId>,
}

impl Graph {
    /// How many edges it has room for.
    pub fn edge_count(&self) -> usize {
        self.edges.len()
    }

    /// The cells that read `source`.
    pub fn readers(&self, source: CellId) -> impl Iterator<Item = CellId> {
        let first = self.heads.get(source).and_then(|heads| heads.readers);
        successors(first, |&id| self.edge(id).next_reader).map(|id| self.edge(id).reader as CellId)
    }

    /// The cells that `reader` read, in that order.
    pub fn sources(&self, reader: CellId) -> impl Iterator<Item = CellId> {
        let first = self.heads.get(reader).and_then(|heads| heads.sources);
        successors(first, |&id| self.edge(id).next_source).map(|id| self.edge(id).source as CellId)
    }

    pub fn set_sources(&mut self, reader: CellId, sources: &[CellId]) {
        if self.sources(reader).eq(sources.iter().copied()) {
            return;
        }
        let highest = sources.iter().fold(reader, |highest, &source| highest.max(source));
        if self.heads.len() <= highest {
            self.heads.resize(highest + 1, Heads::default());
        }
        while let Some(id) = self.heads[reader].sources {
            self.disconnect(id);
        }
        sources.iter().rev().for_each(|&source| self.connect(source, reader));
    }

    fn connect(&mut self, source: CellId, reader: CellId) {
        let edge = Edge {
            source: source as u32,
            reader: reader as u32,
            previous_reader: None,
            next_reader: self.heads[source].readers,
            next_source: self.heads[reader].sources,
        };
        let id = match self.spare {
            Some(id) => {
                self.spare = std::mem::replace(self.edge_mut(id), edge).next_source;
                id
            }
            None => {
                self.edges.push(edge);
                EdgeId::MIN.saturating_add(self.edges.len() as u32 - 1)
            }
        };
        if let Some(next) = edge.next_reader {
            self.edge_mut(next).previous_reader = Some(id);
        }
        self.heads[source].readers = Some(id);
        self.heads[reader].sources = Some(id);
    }

    /// Removes the first of a reader's edges.
    fn disconnect(&mut self, id: EdgeId) {
        let edge = *self.edge(id);
        match edge.previous_reader {
            Some(previous) => self.edge_mut(previous).next_reader = edge.next_reader,
            None => self.heads[edge.source as CellId].readers = edge.next_reader,
        }
        if let Some(next) = edge.next_reader {
            self.edge_mut(next).previous_reader = edge.previous_reader;
        }
        self.heads[edge.reader as CellId].sources = edge.next_source;
        self.edge_mut(id).next_source = self.spare.replace(id);
    }

    fn edge(&self, id: EdgeId) -> &Edge {
        &self.edges[id.get() as usize - 1]
    }

    fn edge_mut(&mut self, id: EdgeId) -> &mut Edge {
        &mut self.edges[id.get() as usize - 1]
    }
}
