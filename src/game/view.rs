//! What a player can see. The face-down card and the deck's order are not in these types.

use super::{Dealing, Money, Moves, Outcome, PlayerHand, Round, Rules, Turn, Verdict};
use crate::cards::{Card, CardSet, Counts, Deck, Total};

/// The whole table at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// The player's money that is not on the table.
    pub bankroll: Money,
    /// The deck and the discards.
    pub deck: DeckView,
    /// The cards on the table.
    pub round: RoundView,
}

/// The deck, from outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DeckView {
    /// How many cards are still to come.
    pub left: usize,
    /// How many cards are in the discard tray.
    pub discards: usize,
    /// The cards still to come, and the face-down card unless it is a reshuffled discard.
    pub unseen: Counts,
}

/// A round, from the player's seat. It is empty before the first deal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RoundView {
    /// The dealer's cards in the order drawn; `None` is face down.
    pub dealer: Vec<Option<Card>>,
    /// Every player's hands, in playing order.
    pub hands: Vec<PlayerHand>,
    /// The decision awaited.
    pub turn: Option<Turn>,
    /// The legal moves.
    pub moves: Moves,
    /// The user's net win, once settled.
    pub net: Option<Money>,
}

impl View {
    /// What can be seen of a round and its deck.
    pub fn of(round: &Round, deck: &Deck) -> Self {
        let mut seen = Self { bankroll: round.bankroll(), deck: deck.into(), round: round.into() };
        if let Some(hole) = round.unseen_hole() {
            seen.deck.unseen[hole] += 1;
        }
        seen
    }
}

impl From<&Deck> for DeckView {
    fn from(deck: &Deck) -> Self {
        Self { left: deck.size(), discards: deck.discards().len(), unseen: deck.counts() }
    }
}

impl From<&Round> for RoundView {
    fn from(round: &Round) -> Self {
        Self {
            dealer: round.dealer().faces().collect(),
            hands: round.hands().to_vec(),
            turn: round.turn(),
            moves: round.moves(),
            net: round.net(),
        }
    }
}

impl RoundView {
    /// The dealer's face-up cards.
    pub fn dealer_cards(&self) -> impl Iterator<Item = Card> {
        self.dealer.iter().flatten().copied()
    }

    /// The total of the dealer's face-up cards, if there are any.
    pub fn dealer_total(&self) -> Option<Total> {
        self.dealer_cards().next()?;
        Some(self.dealer_cards().map(Card::value).collect())
    }

    /// The dealer's up card, even once the other has been turned.
    pub fn up_card(&self, dealing: Dealing) -> Option<Card> {
        *self.dealer.get(usize::from(dealing == Dealing::HoleFirst))?
    }

    /// Whether the dealer is seen to hold a blackjack.
    pub fn dealer_has_blackjack(&self) -> bool {
        self.dealer.len() == 2 && self.dealer_total().is_some_and(|total| total.points() == 21)
    }

    /// The user's hands, in playing order.
    pub fn your_hands(&self) -> impl Iterator<Item = &PlayerHand> {
        self.hands.iter().filter(|hand| hand.is_yours())
    }

    /// The hand whose decision is awaited.
    pub fn active_hand(&self) -> Option<&PlayerHand> {
        self.hands.get(self.turn?.hand)
    }

    /// Whether the round is settled, with a blackjack paid and no loss elsewhere to spoil it.
    pub fn is_blackjack_win(&self) -> bool {
        let paid = |hand: &PlayerHand| hand.outcome == Some(Outcome::Blackjack);
        self.net.is_some_and(|net| net >= Money::ZERO) && self.your_hands().any(paid)
    }

    /// How a settled round went. One played for nothing is judged as if each hand had a stake.
    pub fn verdict(&self, rules: &Rules) -> Option<Verdict> {
        let net = self.net?;
        if self.your_hands().any(|hand| hand.stake > Money::ZERO) {
            return Some(Verdict::of(net.cents()));
        }
        let outcomes = self.your_hands().filter_map(|hand| hand.outcome);
        Some(Verdict::of(outcomes.map(|outcome| rules.payout(outcome).on(Money::dollars(1)).cents()).sum()))
    }
}
