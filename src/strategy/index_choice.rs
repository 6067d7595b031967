//! Which index plays a counter makes, and at what counts.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Count, Index, Row};
use crate::cards::Value;
use crate::game::{Move, Rules};

/// Don Schlesinger's Illustrious 18 and Fab 4, insurance aside. Only the cells are his; the counts are derived.
const ILLUSTRIOUS: [(Move, Row, &[Value]); 10] = {
    use Value::{Ace, Five, Four, Nine, Seven, Six, Ten, Three, Two};
    [
        (Move::Stand, Row::Hard(16), &[Nine, Ten]),
        (Move::Stand, Row::Hard(15), &[Ten]),
        (Move::Stand, Row::Hard(13), &[Two, Three]),
        (Move::Stand, Row::Hard(12), &[Two, Three, Four, Five, Six]),
        (Move::Split, Row::Pair(Ten), &[Five, Six]),
        (Move::Double, Row::Hard(11), &[Ace]),
        (Move::Double, Row::Hard(10), &[Ten, Ace]),
        (Move::Double, Row::Hard(9), &[Two, Seven]),
        (Move::Surrender, Row::Hard(15), &[Nine, Ten, Ace]),
        (Move::Surrender, Row::Hard(14), &[Ten]),
    ]
};

/// A set of index plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum IndexSet {
    /// Every one.
    #[default]
    All,
    /// The Illustrious 18 and the Fab 4.
    Illustrious,
    /// The most useful so many, which may be none.
    Best(u16),
}

/// What an index play is about: whether to make one move in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct IndexKey {
    /// The hands; `None` for insurance.
    pub row: Option<Row>,
    /// The dealer's up card.
    pub up: Value,
    /// The move: insure, surrender, split, double or stand.
    pub question: Move,
}

/// What a player has made of one index play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum IndexUse {
    /// It is not made.
    Off,
    /// It is made at the count that is derived.
    On,
    /// It is made at this count.
    At(i32),
}

/// A set of index plays, and the player's changes to it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct IndexChoice {
    /// The set.
    pub set: IndexSet,
    /// The changes, one for a play at most.
    pub edits: Vec<(IndexKey, IndexUse)>,
}

impl IndexKey {
    /// Insurance.
    pub const INSURANCE: Self = Self { row: None, up: Value::Ace, question: Move::Insure };

    /// The play of a hand, if an index can be about that move for it.
    pub fn of_hand(row: Row, up: Value, question: Move) -> Option<Self> {
        let fits = match question {
            Move::Split => matches!(row, Row::Pair(_)),
            Move::Surrender | Move::Double | Move::Stand => true,
            _ => false,
        };
        fits.then_some(Self { row: Some(row), up, question })
    }

    /// Whether it is among the Illustrious 18 or the Fab 4.
    fn is_illustrious(self) -> bool {
        let is_it = |&(question, row, ups): &(Move, Row, &[Value])| {
            (question, Some(row)) == (self.question, self.row) && ups.contains(&self.up)
        };
        self == Self::INSURANCE || ILLUSTRIOUS.iter().any(is_it)
    }

    /// An index for it that has not been derived: the move is made from this count up.
    fn index(self, count: i32) -> Index {
        let below = match self.row {
            None => Move::Decline,
            Some(Row::Hard(17..) | Row::Soft(19..) | Row::Pair(Value::Nine | Value::Ten))
                if self.question != Move::Stand =>
            {
                Move::Stand
            }
            Some(_) => Move::Hit,
        };
        let Self { row, up, question } = self;
        Index {
            row,
            up,
            crossover: count.into(),
            index: count,
            at_or_above: question,
            below,
            usefulness: 0.0,
        }
    }
}

impl IndexUse {
    /// Reads `on`, `off` or a whole count.
    pub fn read(text: &str) -> Option<Self> {
        match text.trim().to_ascii_lowercase().as_str() {
            "on" => Some(Self::On),
            "off" => Some(Self::Off),
            count => count.parse().ok().and_then(Count::as_whole).map(Self::At),
        }
    }
}

impl IndexSet {
    /// No index play.
    pub const NONE: Self = Self::Best(0);

    /// Whether it holds the play that has this place in the order of usefulness.
    pub fn holds(self, place: usize, key: IndexKey) -> bool {
        match self {
            Self::All => true,
            Self::Illustrious => key.is_illustrious(),
            Self::Best(most) => place < most.into(),
        }
    }
}

impl IndexChoice {
    /// Whether any index play could be made.
    pub fn has_any(&self) -> bool {
        self.set != IndexSet::NONE || self.edits.iter().any(|edit| edit.1 != IndexUse::Off)
    }

    /// The player's change to a play.
    pub fn edit_of(&self, key: IndexKey) -> Option<IndexUse> {
        self.edits.iter().find(|edit| edit.0 == key).map(|edit| edit.1)
    }

    /// Changes a play, or with `None` leaves it to the set.
    pub fn set_edit(&mut self, key: IndexKey, edit: Option<IndexUse>) {
        self.edits.retain(|edit| edit.0 != key);
        self.edits.extend(edit.map(|edit| (key, edit)));
    }

    /// Each of a table's indices with the changes made, and whether it is in use. The player's further ones follow.
    pub(super) fn apply(&self, rules: &Rules, derived: impl Iterator<Item = Index>) -> Vec<(Index, bool)> {
        let mut list: Vec<(Index, bool)> = Vec::new();
        let has = |list: &[(Index, bool)], key| list.iter().any(|(index, _)| index.key() == key);
        for (place, index) in derived.enumerate() {
            match self.edit_of(index.key()) {
                None => list.push((index, self.set.holds(place, index.key()))),
                // A move that is right only between two counts has two indices, and one number replaces both.
                Some(IndexUse::At(_)) if has(&list, index.key()) => {}
                Some(IndexUse::At(count)) => list.push((Index { index: count, ..index }, true)),
                Some(edit) => list.push((index, edit == IndexUse::On)),
            }
        }
        for &(key, edit) in &self.edits {
            if let IndexUse::At(count) = edit
                && rules.ever_allows(key.question)
                && !has(&list, key)
            {
                list.push((key.index(count), true));
            }
        }
        list
    }
}

impl fmt::Display for IndexSet {
    /// Writes it as links do.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::All => f.write_str("all"),
            Self::Illustrious => f.write_str("illustrious"),
            Self::NONE => f.write_str("none"),
            Self::Best(most) => most.fmt(f),
        }
    }
}

impl FromStr for IndexSet {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = [Self::All, Self::Illustrious, Self::NONE]
            .into_iter()
            .find(|set| set.to_string().eq_ignore_ascii_case(text));
        named
            .or_else(|| text.parse().ok().map(Self::Best))
            .ok_or("must be none, illustrious, all or a number")
    }
}
