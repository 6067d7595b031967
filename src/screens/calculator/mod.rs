//! The hand calculator.

mod view;

use thiserror::Error;

use super::Screen;
use crate::cards::{CardError, CardPattern, Counts, Rank, Stock, Suit, Value};
use crate::game::Table;
use crate::jobs::Job;
use crate::odds::{Holding, OddsError, Position, Suits};
use crate::state::link::{CALCULATOR, Link, LinkError, Query};
use crate::state::{Needs, ScreenMsg, Shared};
use crate::ui::{PageView, Sender};

/// One of the calculator's lists of cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardList {
    /// The player's hand.
    Hand,
    /// The dealer's up card.
    Dealer,
    /// Other cards that have been seen.
    Removed,
}

/// A hand to be valued. Cards are kept as typed, so a half-typed one loses nothing.
#[derive(Debug, Default)]
pub struct CalculatorScreen {
    /// The table.
    table: Table,
    /// The text of each [`CardList`].
    lists: [String; 3],
    /// What each held when it was last cleared, so that Undo can bring it back.
    cleared: [String; 3],
    /// The unseen cards before any are removed, if they are not the rest of a fresh deck.
    unseen: Option<Counts>,
    /// What the hand holds, if that is not its bet.
    stake: Option<Holding>,
}

/// What a hand may hold besides its bet, each with its name in a link.
const STAKES: [(Holding, &str); 2] = [(Holding::Token, "token"), (Holding::Doubled, "doubled")];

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
pub enum CalculatorMsg {
    /// A list now reads so.
    Type(CardList, String),
    /// A card is added to a list, or replaces the dealer's.
    Add(CardList, Value),
    /// The hand's next card without a suit gets this one.
    Suit(Suit),
    /// The hand holds this, or with `None` its bet.
    Stake(Option<Holding>),
    /// A list is emptied.
    Clear(CardList),
    /// A list loses its last card or, if it has been cleared, gets its cards back.
    Undo(CardList),
    /// The deck goes back to a fresh one.
    FreshDeck,
}

impl ScreenMsg for CalculatorMsg {}

impl CardList {
    /// Every list.
    pub const ALL: [Self; 3] = [Self::Hand, Self::Dealer, Self::Removed];

    /// Its option in a link.
    fn key(self) -> &'static str {
        ["hand", "dealer", "removed"][self as usize]
    }
}

impl Screen for CalculatorScreen {
    const PATH: &'static str = CALCULATOR;
    type Msg = CalculatorMsg;

    fn open(&mut self, query: Query, _: &mut Shared) -> Result<(), LinkError> {
        let mut opened = query.read(Self::read)?;
        // The same cards at a table without Tens would only be refused.
        if opened.lists == self.lists && !opened.table.rules.has_tens() && self.table.rules.has_tens() {
            opened.lists = opened.lists.map(|list| list.replace("10", "K").replace(['T', 't'], "K"));
        }
        *self = opened;
        Ok(())
    }

    fn update(&mut self, msg: CalculatorMsg, _: &mut Shared) {
        match msg {
            CalculatorMsg::Type(list, text) => self.lists[list as usize] = text,
            CalculatorMsg::Suit(suit) => self.set_suit(suit),
            CalculatorMsg::Stake(stake) => self.stake = stake,
            CalculatorMsg::Add(list, card) => {
                let card = self.key_name(card);
                let kept =
                    Some(self.text(list).trim()).filter(|text| !text.is_empty() && list != CardList::Dealer);
                self.lists[list as usize] =
                    kept.map_or_else(|| card.clone(), |kept| format!("{kept},{card}"));
            }
            CalculatorMsg::Clear(list) if self.text(list).is_empty() => {}
            CalculatorMsg::Clear(list) => {
                self.cleared[list as usize] = std::mem::take(&mut self.lists[list as usize])
            }
            CalculatorMsg::Undo(list) => self.undo(list),
            CalculatorMsg::FreshDeck => self.unseen = None,
        }
    }

    fn view(&self, shared: &Shared, send: &Sender) -> PageView {
        view::page(self, shared, send)
    }

    fn link(&self) -> Option<Link> {
        Some(self.to_link())
    }

    fn needs(&self, _: &Shared) -> Needs {
        Needs::jobs(self.position().map(Job::Odds))
    }
}

impl CalculatorScreen {
    /// Takes the calculator's options from a link. It opens on the hand that players wonder about most.
    fn read(query: &mut Query) -> Result<Self, LinkError> {
        let table = query.table()?;
        let usual = if table.rules.has_tens() { ["10,6", "10", ""] } else { ["K,6", "K", ""] };
        let known = |text: &str| STAKES.into_iter().find_map(|(stake, key)| (key == text).then_some(stake));
        let stake = query.value("stake", |text| known(text).ok_or("must be token or doubled"))?;
        let lists = CardList::ALL
            .map(|list| query.text(list.key()).unwrap_or_else(|| usual[list as usize].to_owned()));
        Ok(Self { lists, unseen: query.unseen()?, table, stake, ..Self::default() })
    }

    /// The link to these cards.
    fn to_link(&self) -> Link {
        let removed = Some(self.text(CardList::Removed)).filter(|text| !text.is_empty());
        Link::to(CALCULATOR)
            .table(&self.table)
            .with(CardList::Hand.key(), self.text(CardList::Hand))
            .with(CardList::Dealer.key(), self.text(CardList::Dealer))
            .maybe(CardList::Removed.key(), removed)
            .unseen(self.unseen)
            .maybe(
                "stake",
                STAKES.into_iter().find_map(|(stake, key)| (Some(stake) == self.stake()).then_some(key)),
            )
    }

    /// What a hand can hold at this table besides its bet.
    fn other_stake(&self) -> Option<Holding> {
        let rules = &self.table.rules;
        rules.has_token_hands().then_some(Holding::Token).or(rules.has_rescues().then_some(Holding::Doubled))
    }

    /// What the hand holds besides its bet. A choice that was made for another table lapses.
    fn stake(&self) -> Option<Holding> {
        self.stake.filter(|_| self.stake == self.other_stake())
    }

    /// What the key for a value types. Where there are no Tens, that is the picture card used least so far.
    fn key_name(&self, card: Value) -> String {
        if card != Value::Ten || self.table.rules.has_tens() {
            return card.to_string();
        }
        let typed = CardPattern::parse_list(&self.lists.join(",")).unwrap_or_default();
        let uses = |rank: &Rank| typed.iter().filter(|card| card.rank == *rank).count();
        [Rank::King, Rank::Queen, Rank::Jack]
            .into_iter()
            .min_by_key(uses)
            .unwrap_or(Rank::King)
            .letter()
            .into()
    }

    /// Gives a suit to the first of the hand's cards that has none, or else changes the last card's.
    fn set_suit(&mut self, suit: Suit) {
        let Ok(mut cards) = CardPattern::parse_list(self.text(CardList::Hand)) else { return };
        let place = cards.iter().position(|card| card.suit.is_none()).or(cards.len().checked_sub(1));
        if let Some(place) = place {
            cards[place].suit = Some(suit);
            self.lists[CardList::Hand as usize] =
                cards.iter().map(|card| card.code()).collect::<Vec<_>>().join(",");
        }
    }

    /// A list, as typed.
    pub fn text(&self, list: CardList) -> &str {
        &self.lists[list as usize]
    }

    /// The values of a list's cards.
    fn values(&self, list: CardList) -> Result<Vec<Value>, CardError> {
        Ok(CardPattern::parse_list(self.text(list))?.iter().map(|card| card.rank.value()).collect())
    }

    /// Takes back the last change that a key made to a list.
    fn undo(&mut self, list: CardList) {
        let is_gap = |letter: char| letter == ',' || letter.is_whitespace();
        self.lists[list as usize] = match self.text(list).trim_end_matches(is_gap) {
            "" => std::mem::take(&mut self.cleared[list as usize]),
            cards => cards.trim_end_matches(|letter| !is_gap(letter)).trim_end_matches(is_gap).to_owned(),
        };
    }

    /// The decision that the cards make.
    pub fn position(&self) -> Result<Position, CalculatorError> {
        let suits = self.table.rules.has_bonuses().then(|| self.suits()).transpose()?;
        let position = suits.into_iter().fold(self.position_by_value()?, Position::with_suits);
        Ok(self.stake().map_or(Ok(position), |stake| position.holding(stake))?)
    }

    /// The suits that were typed, once the decks are known to have all the cards.
    fn suits(&self) -> Result<Suits, CardError> {
        let pack = self.table.rules.pack();
        let [hand, all] = [self.text(CardList::Hand), &self.lists.join(",")].map(CardPattern::parse_list);
        let (hand, all) = (hand?, all?);
        pack.find(&all)?;
        let suited = |cards: &[CardPattern]| cards.iter().filter_map(|card| card.card()).collect::<Vec<_>>();
        Ok(Suits::new(&suited(&hand), pack.stock().less(&Stock::from_iter(suited(&all)))))
    }

    /// The decision that the cards' values make.
    fn position_by_value(&self) -> Result<Position, CalculatorError> {
        let (hand, removed) = (self.values(CardList::Hand)?, self.values(CardList::Removed)?);
        let [up] = self.values(CardList::Dealer)?[..] else { return Err(CalculatorError::UpCard) };
        let Some(mut unseen) = self.unseen else {
            return Ok(Position::dealt(&self.table.rules, &hand, up, &removed)?);
        };
        for card in removed {
            unseen[card] = unseen[card].checked_sub(1).ok_or(CalculatorError::NotUnseen(card))?;
        }
        Ok(Position::new(&self.table.rules, &hand, up, unseen)?)
    }
}
