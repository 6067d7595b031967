//! Chart cells, standards and index plays, as stored.

use prost::Message;

use super::codes::Coded;
use super::{Opened, Rules, Unreadable, narrow, open_all, store_all};
use crate::cards::Value;
use crate::strategy::{self, Indices, Row};

/// A hand against an up card.
#[derive(Clone, Message)]
pub struct Cell {
    /// Insurance 0, a hard total 1, a soft total 2, a pair 3.
    #[prost(uint32, tag = 1)]
    pub kind: u32,
    /// The total, or the code of the pair's value.
    #[prost(uint32, tag = 2)]
    pub hand: u32,
    #[prost(uint32, tag = 3)]
    pub up: u32,
}

impl Cell {
    pub(super) fn new(row: Option<Row>, up: Value) -> Self {
        let (kind, hand) = match row {
            None => (0, 0),
            Some(Row::Hard(points)) => (1, points.into()),
            Some(Row::Soft(points)) => (2, points.into()),
            Some(Row::Pair(pair)) => (3, pair.code()),
        };
        Self { kind, hand, up: up.code() }
    }

    pub(super) fn open(self) -> Opened<(Option<Row>, Value)> {
        let row = match self.kind {
            0 => None,
            1 => Some(Row::Hard(narrow(self.hand)?)),
            2 => Some(Row::Soft(narrow(self.hand)?)),
            3 => Some(Row::Pair(Coded::from_code(self.hand)?)),
            _ => return Err(Unreadable::Newer),
        };
        Ok((row, Coded::from_code(self.up)?))
    }
}

/// What the player is held to.
#[derive(Clone, Message)]
pub struct Standard {
    /// The chart 0, perfect play 1, counting 2.
    #[prost(uint32, tag = 1)]
    pub kind: u32,
    /// The system, for counting.
    #[prost(uint32, tag = 2)]
    pub system: u32,
}

impl From<strategy::Standard> for Standard {
    fn from(standard: strategy::Standard) -> Self {
        let (kind, system) = match standard {
            strategy::Standard::Basic => (0, 0),
            strategy::Standard::Perfect => (1, 0),
            strategy::Standard::Counting(system) => (2, system.code()),
        };
        Self { kind, system }
    }
}

impl TryFrom<Standard> for strategy::Standard {
    type Error = Unreadable;

    fn try_from(standard: Standard) -> Opened<Self> {
        match standard.kind {
            0 => Ok(Self::Basic),
            1 => Ok(Self::Perfect),
            2 => Coded::from_code(standard.system).map(Self::Counting),
            _ => Err(Unreadable::Newer),
        }
    }
}

/// The sets of index plays derived most lately.
#[derive(Clone, Message)]
pub struct KeptIndices {
    #[prost(message, repeated, tag = 1)]
    pub sets: Vec<IndexSet>,
}

/// The index plays for some rules and a system.
#[derive(Clone, Message)]
pub struct IndexSet {
    #[prost(message, required, tag = 1)]
    pub rules: Rules,
    #[prost(uint32, tag = 2)]
    pub system: u32,
    #[prost(message, repeated, tag = 3)]
    pub indices: Vec<Index>,
}

impl From<&strategy::KeptIndices> for KeptIndices {
    fn from(kept: &strategy::KeptIndices) -> Self {
        let sets = kept.0.iter().map(|(rules, system, indices)| IndexSet {
            rules: rules.into(),
            system: system.code(),
            indices: store_all(indices.all()),
        });
        Self { sets: sets.collect() }
    }
}

impl TryFrom<KeptIndices> for strategy::KeptIndices {
    type Error = Unreadable;

    fn try_from(kept: KeptIndices) -> Opened<Self> {
        let open = |set: IndexSet| {
            Ok((set.rules.try_into()?, Coded::from_code(set.system)?, Indices(open_all(set.indices)?)))
        };
        kept.sets.into_iter().map(open).collect::<Opened<_>>().map(Self)
    }
}

/// One change of play.
#[derive(Clone, Message)]
pub struct Index {
    #[prost(message, required, tag = 1)]
    pub cell: Cell,
    #[prost(double, tag = 2)]
    pub crossover: f64,
    /// The whole count that a player learns.
    #[prost(sint32, tag = 3)]
    pub count: i32,
    #[prost(uint32, tag = 4)]
    pub at_or_above: u32,
    #[prost(uint32, tag = 5)]
    pub below: u32,
    #[prost(double, tag = 6)]
    pub usefulness: f64,
}

impl From<&strategy::Index> for Index {
    fn from(index: &strategy::Index) -> Self {
        Self {
            cell: Cell::new(index.row, index.up),
            crossover: index.crossover,
            count: index.index,
            at_or_above: index.at_or_above.code(),
            below: index.below.code(),
            usefulness: index.usefulness,
        }
    }
}

impl TryFrom<Index> for strategy::Index {
    type Error = Unreadable;

    fn try_from(index: Index) -> Opened<Self> {
        let (row, up) = index.cell.open()?;
        Ok(Self {
            row,
            up,
            crossover: index.crossover,
            index: index.count,
            at_or_above: Coded::from_code(index.at_or_above)?,
            below: Coded::from_code(index.below)?,
            usefulness: index.usefulness,
        })
    }
}
