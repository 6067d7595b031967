//! The table's link.

use crate::game::Table;
use crate::state::link::{LinkError, Practice, Query};

/// What a link to the table asks for.
pub enum PlayLink {
    /// The player's own game, perhaps with the offer of a table.
    Own(Option<Table>),
    /// A practice deal.
    Practice(Practice),
}

impl PlayLink {
    /// Takes it from a link.
    pub fn read(query: &mut Query) -> Result<Self, LinkError> {
        let lesson = |text: &str| Practice::lesson(text.parse::<usize>().ok()?.checked_sub(1)?);
        if let Some(lesson) = query.value("lesson", |text| lesson(text).ok_or("must be from 1 to 5"))? {
            return Ok(Self::Practice(lesson));
        }
        if !Practice::KEYS.into_iter().any(|key| query.has(key)) {
            return query.table_if_any().map(Self::Own);
        }
        Some(Practice::read(query)?)
            .filter(Practice::has_its_cards)
            .map(Self::Practice)
            .ok_or(LinkError::Unseen)
    }
}
