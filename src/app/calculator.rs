//! The hand calculator.

use thiserror::Error;

use super::link::{Link, LinkError, Query, QueryWriter};
use super::{Effect, Model, Screen};
use crate::cards::{CardError, CardPattern, Counts, Value};
use crate::game::Table;
use crate::odds::{OddsError, Position};

/// One of the calculator's lists of cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pile {
    /// The player's hand.
    Hand,
    /// The dealer's up card.
    Dealer,
    /// Other cards that have been seen.
    Removed,
}

/// A hand to be valued. Cards are kept as typed, so a half-typed one loses nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Calculator {
    /// The table.
    pub table: Table,
    /// The text of each [`Pile`].
    piles: [String; 3],
    /// What each held when it was last cleared, so that Undo can bring it back.
    cleared: [String; 3],
    /// The unseen cards before any are removed, if they are not the rest of a fresh deck.
    pub unseen: Option<Counts>,
}

/// Why the calculator has no odds to give.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum CalculatorError {
    /// Some text is not a card.
    #[error(transparent)]
    Card(#[from] CardError),
    /// The dealer has no card, or several.
    #[error("Give the dealer one card: the one that is face up.")]
    UpCard,
    /// More cards of this value are removed than were unseen.
    #[error("More cards of value {0} are removed than are unseen.")]
    NotUnseen(Value),
    /// The cards are impossible.
    #[error(transparent)]
    Odds(#[from] OddsError),
}

/// What can happen in the calculator.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Msg {
    /// A list now reads so.
    Type(Pile, String),
    /// A card is added to a list, or replaces the dealer's.
    Add(Pile, Value),
    /// A list is emptied.
    Clear(Pile),
    /// A list loses its last card or, if it has been cleared, gets its cards back.
    Undo(Pile),
    /// The deck goes back to a fresh one.
    FreshDeck,
}

impl From<Msg> for super::Msg {
    fn from(msg: Msg) -> Self {
        Self::Calculator(msg)
    }
}

impl Pile {
    /// Every list.
    pub const ALL: [Self; 3] = [Self::Hand, Self::Dealer, Self::Removed];

    /// Its option in a link.
    fn key(self) -> &'static str {
        ["hand", "dealer", "removed"][self as usize]
    }
}

impl From<Table> for Calculator {
    /// Opens on the hand that players wonder about most.
    fn from(table: Table) -> Self {
        Self { table, piles: ["10,6", "10", ""].map(String::from), cleared: Default::default(), unseen: None }
    }
}

impl Calculator {
    /// Takes the calculator's options from a link.
    pub(super) fn read(query: &mut Query) -> Result<Self, LinkError> {
        let mut calculator = Self { unseen: query.unseen()?, ..query.table()?.into() };
        for pile in Pile::ALL {
            if let Some(text) = query.text(pile.key()) {
                calculator.piles[pile as usize] = text;
            }
        }
        Ok(calculator)
    }

    /// Adds its options to a link.
    pub(super) fn write(&self, link: QueryWriter) -> QueryWriter {
        let removed = Some(self.text(Pile::Removed)).filter(|text| !text.is_empty());
        link.table(&self.table)
            .with(Pile::Hand.key(), self.text(Pile::Hand))
            .with(Pile::Dealer.key(), self.text(Pile::Dealer))
            .maybe(Pile::Removed.key(), removed)
            .unseen(self.unseen)
    }

    /// The same cards at another table.
    pub fn at(&self, table: Table) -> Self {
        let unseen = self.unseen.filter(|_| table.rules.decks == self.table.rules.decks);
        Self { table, unseen, ..self.clone() }
    }

    /// A list, as typed.
    pub fn text(&self, pile: Pile) -> &str {
        &self.piles[pile as usize]
    }

    /// The values of a list's cards.
    pub fn values(&self, pile: Pile) -> Result<Vec<Value>, CardError> {
        Ok(CardPattern::parse_list(self.text(pile))?.iter().map(|card| card.rank.value()).collect())
    }

    /// Takes back the last change that a key made to a list.
    fn undo(&mut self, pile: Pile) {
        let is_gap = |letter: char| letter == ',' || letter.is_whitespace();
        self.piles[pile as usize] = match self.text(pile).trim_end_matches(is_gap) {
            "" => std::mem::take(&mut self.cleared[pile as usize]),
            cards => cards.trim_end_matches(|letter| !is_gap(letter)).trim_end_matches(is_gap).to_owned(),
        };
    }

    /// The decision that the cards make.
    pub fn position(&self) -> Result<Position, CalculatorError> {
        let (hand, removed) = (self.values(Pile::Hand)?, self.values(Pile::Removed)?);
        let [up] = self.values(Pile::Dealer)?[..] else { return Err(CalculatorError::UpCard) };
        let Some(mut unseen) = self.unseen else {
            return Ok(Position::dealt(&self.table.rules, &hand, up, &removed)?);
        };
        for card in removed {
            unseen[card] = unseen[card].checked_sub(1).ok_or(CalculatorError::NotUnseen(card))?;
        }
        Ok(Position::new(&self.table.rules, &hand, up, unseen)?)
    }
}

impl Model {
    /// Acts on the calculator, and keeps the address in step so that it can be shared.
    pub(super) fn calculate(&mut self, msg: Msg, effects: &mut Vec<Effect>) {
        let Screen::Calculator(calculator) = &mut self.screen else { return };
        match msg {
            Msg::Type(pile, text) => calculator.piles[pile as usize] = text,
            Msg::Add(pile, card) => {
                let kept = Some(calculator.text(pile).trim())
                    .filter(|text| !text.is_empty() && pile != Pile::Dealer);
                calculator.piles[pile as usize] =
                    kept.map_or_else(|| card.to_string(), |kept| format!("{kept},{card}"));
            }
            Msg::Clear(pile) if calculator.text(pile).is_empty() => {}
            Msg::Clear(pile) => {
                calculator.cleared[pile as usize] = std::mem::take(&mut calculator.piles[pile as usize])
            }
            Msg::Undo(pile) => calculator.undo(pile),
            Msg::FreshDeck => calculator.unseen = None,
        }
        let link = Link::Calculator(calculator.clone());
        self.show_link(&link, effects);
    }
}
