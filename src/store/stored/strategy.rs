//! Chart cells, standards and index plays, as stored.

use std::rc::Rc;

use prost::Message;

use super::codes::Coded;
use super::{Opened, StoredRules, Unreadable, narrow, open_all, open_system, store_all, store_system};
use crate::cards::Value;
use crate::odds::Case;
use crate::strategy::{Index, IndexSet, Indices, KeptIndices, Profile, Row, Standard, System};

/// A hand against an up card.
#[derive(Clone, Message)]
pub struct StoredCell {
    /// Insurance 0, a hard total 1, a soft total 2, a pair 3.
    #[prost(uint32, tag = 1)]
    pub kind: u32,
    /// The total, or the code of the pair's value.
    #[prost(uint32, tag = 2)]
    pub hand: u32,
    #[prost(uint32, tag = 3)]
    pub up: u32,
    /// The usual case 0, a number of cards 1, a trio 2, a token 3, a token after a hit 4, a doubled hand 5.
    #[prost(uint32, tag = 4)]
    pub case: u32,
    /// The number of cards, or the code of the trio's suiting.
    #[prost(uint32, tag = 5)]
    pub detail: u32,
}

impl StoredCell {
    pub(super) fn new(row: Option<Row>, case: Case, up: Value) -> Self {
        let (kind, hand) = match row {
            None => (0, 0),
            Some(Row::Hard(points)) => (1, points.into()),
            Some(Row::Soft(points)) => (2, points.into()),
            Some(Row::Pair(pair)) => (3, pair.code()),
        };
        let (case, detail) = match case {
            Case::Usual => (0, 0),
            Case::Cards(cards) => (1, cards.into()),
            Case::Trio(suiting) => (2, suiting.code()),
            Case::Token => (3, 0),
            Case::DrawnToken => (4, 0),
            Case::Doubled => (5, 0),
        };
        Self { kind, hand, up: up.code(), case, detail }
    }

    pub(super) fn open(self) -> Opened<(Option<Row>, Case, Value)> {
        let row = match self.kind {
            0 => None,
            1 => Some(Row::Hard(narrow(self.hand)?)),
            2 => Some(Row::Soft(narrow(self.hand)?)),
            3 => Some(Row::Pair(Coded::from_code(self.hand)?)),
            _ => return Err(Unreadable::Newer),
        };
        let case = match self.case {
            0 => Case::Usual,
            1 => Case::Cards(narrow(self.detail)?),
            2 => Case::Trio(Coded::from_code(self.detail)?),
            3 => Case::Token,
            4 => Case::DrawnToken,
            5 => Case::Doubled,
            _ => return Err(Unreadable::Newer),
        };
        Ok((row, case, Coded::from_code(self.up)?))
    }
}

/// What the player is held to.
#[derive(Clone, Message)]
pub struct StoredStandard {
    /// The chart 0, perfect play 1, counting 2.
    #[prost(uint32, tag = 1)]
    pub kind: u32,
    /// The system, for counting where no profile goes with it.
    #[prost(uint32, tag = 2)]
    pub system: u32,
}

impl From<&Standard> for StoredStandard {
    fn from(standard: &Standard) -> Self {
        let kind = match standard {
            Standard::Basic => 0,
            Standard::Perfect => 1,
            Standard::Counting(_) => 2,
        };
        Self { kind, system: 0 }
    }
}

impl StoredStandard {
    pub(super) fn open(self, profile: Option<&Rc<Profile>>) -> Opened<Standard> {
        match (self.kind, profile) {
            (0, _) => Ok(Standard::Basic),
            (1, _) => Ok(Standard::Perfect),
            (2, Some(profile)) => Ok(Standard::Counting(profile.clone())),
            (2, None) => {
                let mut profile = Profile::of(open_system(self.system, &[])?);
                // Such a round was judged by the chart alone, and its replay must agree with its mark.
                if profile.system == System::Ko {
                    profile.indices.set = IndexSet::NONE;
                }
                Ok(Standard::Counting(Rc::new(profile)))
            }
            _ => Err(Unreadable::Newer),
        }
    }
}

/// The sets of index plays derived most lately.
#[derive(Clone, Message)]
pub struct StoredKeptIndices {
    #[prost(message, repeated, tag = 1)]
    pub sets: Vec<StoredIndexSet>,
}

/// The index plays for some rules and a system.
#[derive(Clone, Message)]
pub struct StoredIndexSet {
    #[prost(message, required, tag = 1)]
    pub rules: StoredRules,
    #[prost(uint32, tag = 2)]
    pub system: u32,
    #[prost(message, repeated, tag = 3)]
    pub indices: Vec<StoredIndex>,
    #[prost(sint32, repeated, tag = 4)]
    pub tags: Vec<i32>,
    /// The number of the method by which they were derived.
    #[prost(uint32, tag = 5)]
    pub method: u32,
}

impl From<&KeptIndices> for StoredKeptIndices {
    fn from(kept: &KeptIndices) -> Self {
        let sets = kept.0.iter().map(|(rules, system, indices, method)| {
            let (system, tags) = store_system(*system);
            StoredIndexSet {
                rules: rules.into(),
                system,
                tags,
                indices: store_all(indices.all()),
                method: *method,
            }
        });
        Self { sets: sets.collect() }
    }
}

impl TryFrom<StoredKeptIndices> for KeptIndices {
    type Error = Unreadable;

    fn try_from(kept: StoredKeptIndices) -> Opened<Self> {
        let open = |set: StoredIndexSet| {
            Ok((
                set.rules.try_into()?,
                open_system(set.system, &set.tags)?,
                Indices(open_all(set.indices)?),
                set.method,
            ))
        };
        kept.sets.into_iter().map(open).collect::<Opened<_>>().map(Self)
    }
}

/// One change of play.
#[derive(Clone, Message)]
pub struct StoredIndex {
    #[prost(message, required, tag = 1)]
    pub cell: StoredCell,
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

impl From<&Index> for StoredIndex {
    fn from(index: &Index) -> Self {
        Self {
            cell: StoredCell::new(index.row, Case::Usual, index.up),
            crossover: index.crossover,
            count: index.index,
            at_or_above: index.at_or_above.code(),
            below: index.below.code(),
            usefulness: index.usefulness,
        }
    }
}

impl TryFrom<StoredIndex> for Index {
    type Error = Unreadable;

    fn try_from(index: StoredIndex) -> Opened<Self> {
        let (row, _, up) = index.cell.open()?;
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
