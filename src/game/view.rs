//! What a player can see. Face-down cards and the deck's order are not in these types.

use super::{Dealing, Money, Move, Moves, Outcome, PlayerHand, Round, Rules, SideHand, Turn, Verdict};
use crate::cards::{Card, CardSet, Deck, Supply, Total};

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
    /// The cards still to come, and each face-down card unless it is a reshuffled discard.
    pub unseen: Supply,
    /// How many of those are red sevens, if that is known.
    pub red_sevens: Option<u8>,
}

/// A round, from the player's seat. It is empty before the first deal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RoundView {
    /// The dealer's cards in the order drawn; `None` is face down.
    pub dealer: Vec<Option<Card>>,
    /// Every player's hands, in playing order.
    pub hands: Vec<PlayerHand>,
    /// The user's side bets.
    pub sides: Vec<SideHand>,
    /// The decision awaited.
    pub turn: Option<Turn>,
    /// The user's legal moves.
    pub moves: Moves,
    /// The user's net win, once settled.
    pub net: Option<Money>,
}

impl View {
    /// What can be seen of a round and its deck.
    pub fn of(round: &Round, deck: &Deck) -> Self {
        let mut seen = DeckView::of(deck, round.rules());
        for (card, _) in round.face_down_cards().filter(|&(_, left)| left > 0) {
            seen.add_unseen(card);
        }
        Self { bankroll: round.bankroll(), deck: seen, round: round.into() }
    }
}

impl DeckView {
    /// What can be seen of a deck. Its suits are kept only where the rules heed them.
    pub(super) fn of(deck: &Deck, rules: &Rules) -> Self {
        let among = rules.heeds_suits().then(|| deck.cards().iter().copied().collect());
        Self {
            left: deck.size(),
            discards: deck.discards().len(),
            unseen: Supply { counts: deck.counts(), among },
            red_sevens: Some(red_sevens_in(deck.cards())),
        }
    }

    /// Counts a face-down card as unseen.
    pub(super) fn add_unseen(&mut self, card: Card) {
        self.unseen.add(card);
        self.red_sevens = self.red_sevens.map(|red| red.saturating_add(card.is_red_seven().into()));
    }
}

/// How many of some cards are red sevens.
pub(super) fn red_sevens_in(cards: &[Card]) -> u8 {
    cards.iter().map(|card| u8::from(card.is_red_seven())).sum()
}

impl From<&Round> for RoundView {
    fn from(round: &Round) -> Self {
        Self {
            dealer: round.dealer().faces().collect(),
            hands: round.hands().iter().map(PlayerHand::as_seen).collect(),
            sides: round.sides().to_vec(),
            turn: round.turn(),
            moves: if round.awaits_other() { Moves::default() } else { round.moves() },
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

    /// The number, from one, that the hand in this place has among the user's.
    pub fn your_number(&self, place: usize) -> usize {
        self.hands.iter().take(place + 1).filter(|hand| hand.is_yours()).count()
    }

    /// Whether the user is sitting the round out.
    pub fn is_sat_out(&self) -> bool {
        !self.hands.is_empty() && self.your_hands().next().is_none()
    }

    /// The user's hand whose decision is awaited.
    pub fn active_hand(&self) -> Option<&PlayerHand> {
        self.hands.get(self.turn?.hand).filter(|hand| hand.is_yours())
    }

    /// The legal moves that the house would pay for.
    pub fn free_moves(&self, rules: &Rules) -> Moves {
        let is_free =
            |&choice: &Move| self.active_hand().is_some_and(|hand| rules.is_free(choice, &hand.cards));
        self.moves.iter().filter(is_free).collect()
    }

    /// Whether the hand in this place was added to its spot by a split.
    pub fn is_added_hand(&self, place: usize) -> bool {
        place > 0 && self.hands[place - 1].spot == self.hands[place].spot
    }

    /// Whether the round is settled, with a blackjack paid and no loss elsewhere to spoil it.
    pub fn is_blackjack_win(&self) -> bool {
        let paid = |hand: &PlayerHand| hand.outcome == Some(Outcome::Blackjack);
        self.net.is_some_and(|net| net >= Money::ZERO) && self.your_hands().any(paid)
    }

    /// How a settled round went, unless it was sat out. One played for nothing is judged as if each hand had a stake.
    pub fn verdict(&self, rules: &Rules) -> Option<Verdict> {
        let net = self.net.filter(|_| !self.is_sat_out())?;
        if self.your_hands().any(|hand| hand.stake > Money::ZERO) {
            return Some(Verdict::of(net.cents()));
        }
        let staked = self.your_hands().map(|hand| PlayerHand { stake: Money::dollars(1), ..hand.clone() });
        Some(Verdict::of(staked.map(|hand| hand.net(rules).cents()).sum()))
    }
}
