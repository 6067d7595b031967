//! A decision as the player sees it, checked to be possible.

use std::ops::Deref;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::policy::{pair_in, unsplit_moves};
use super::shoe::{POINTS_FOR_A_ROUND, Shoe};
use super::stakes::{blackjack_chance, chance_of_play};
use crate::cards::{Card, CardSet, Counts, Value};
use crate::game::{Move, Moves, Rules, View};

/// Why there are no odds to give.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq, Serialize, Deserialize)]
pub enum OddsError {
    /// No decision is awaited at the table.
    #[error("No hand is waiting for a decision.")]
    NoDecision,
    /// The hand has fewer than two cards.
    #[error("A hand needs at least two cards.")]
    ShortHand,
    /// The hand has this total, which is over 21.
    #[error("That hand is bust, with {0}.")]
    Bust(u16),
    /// There are more cards of a value than the table's decks hold.
    #[error("That takes {wanted} cards of value {value}, but the deck has only {held}.")]
    TooMany {
        /// The value.
        value: Value,
        /// How many were asked for.
        wanted: u32,
        /// How many a fresh deck has.
        held: u16,
    },
    /// The cards could run out.
    #[error("Too few cards are left to play the round.")]
    TooFewCards,
    /// The dealer has looked, yet every unseen card would make a blackjack.
    #[error("Every unseen card gives the dealer a blackjack, so this hand would not be played.")]
    CertainBlackjack,
    /// A move is listed that the hand could not make.
    #[error("{} is not possible with that hand.", .0.gerund())]
    ImpossibleMove(Move),
}

/// Loose facts about a decision. [`Position`] is the checked form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Situation {
    /// The table's rules.
    pub rules: Rules,
    /// The player's cards.
    pub hand: Counts,
    /// The dealer's up card.
    pub up: Value,
    /// The cards still to come, and the face-down card unless it is a reshuffled discard.
    pub unseen: Counts,
    /// The cards that finish the round if the deck runs dry.
    pub discards: Counts,
    /// How many hands the spot has: more than one if this hand came from a split.
    pub spot_hands: u8,
    /// How many other hands may yet draw before the dealer does.
    pub hands_waiting: u8,
    /// The legal moves.
    pub moves: Moves,
}

/// A [`Situation`] that can arise. It dereferences to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Situation", into = "Situation")]
pub struct Position(Situation);

impl Position {
    /// The decision awaited at the table.
    pub fn at_table(rules: &Rules, view: &View) -> Result<Self, OddsError> {
        let round = &view.round;
        let (Some(turn), Some(hand), Some(up)) =
            (round.turn, round.active_hand(), round.dealer_cards().next())
        else {
            return Err(OddsError::NoDecision);
        };
        let shown = round.hands.iter().flat_map(|hand| hand.cards.visible()).chain([up]);
        let (mut spot_hands, mut hands_waiting) = (0, 0);
        for (place, other) in round.hands.iter().enumerate() {
            let to_play = place > turn.hand || (turn.insurance && place != turn.hand);
            spot_hands += u8::from(other.spot == hand.spot);
            hands_waiting += u8::from(to_play && other.is_live());
        }
        Self::try_from(Situation {
            rules: *rules,
            hand: hand.cards.counts(),
            up: up.value(),
            unseen: view.deck.unseen,
            discards: rules.pack().counts().less(&view.deck.unseen).less(&shown.map(Card::value).collect()),
            spot_hands,
            hands_waiting,
            moves: round.moves,
        })
    }

    /// An unsplit hand against `up`, after any look for blackjack. The rest of the deck is the discards.
    pub fn new(rules: &Rules, hand: &[Value], up: Value, unseen: Counts) -> Result<Self, OddsError> {
        let hand = counted(hand);
        check_hand(&hand)?;
        if unseen == Counts::default() {
            return Err(OddsError::TooFewCards);
        }
        let discards = rules.pack().counts().less(&unseen).less(&hand).without(up);
        let moves = unsplit_moves(rules, &hand);
        Situation { rules: *rules, hand, up, unseen, discards, spot_hands: 1, hands_waiting: 0, moves }
            .try_into()
    }

    /// An unsplit hand against `up`, from a fresh deck with `removed` taken out too.
    pub fn dealt(rules: &Rules, hand: &[Value], up: Value, removed: &[Value]) -> Result<Self, OddsError> {
        let gone = [counted(hand), counted(&[up]), counted(removed)];
        check_supply(rules, &gone)?;
        Self::new(rules, hand, up, gone.iter().fold(rules.pack().counts(), |deck, gone| deck.less(gone)))
    }
}

impl Situation {
    /// Whether the question is insurance, as against how to play the hand.
    pub fn is_insurance(&self) -> bool {
        self.moves.contains(Move::Decline)
    }

    /// The cards that can yet be drawn.
    pub(super) fn shoe(&self) -> Shoe {
        Shoe::new(self.unseen, self.discards)
    }

    /// Whether the engine can give `choice` a meaning here. The table may forbid more.
    fn can_make(&self, choice: Move) -> bool {
        let draws = self.hand.total().points() < 21;
        choice.answers_insurance() == self.is_insurance()
            && match choice {
                Move::Hit | Move::Double => draws,
                Move::Split => pair_in(&self.hand).is_some(),
                _ => true,
            }
    }
}

impl TryFrom<Situation> for Position {
    type Error = OddsError;

    fn try_from(facts: Situation) -> Result<Self, OddsError> {
        check_hand(&facts.hand)?;
        let cards = [facts.hand, counted(&[facts.up]), facts.unseen, facts.discards];
        check_supply(&facts.rules, &cards)?;
        let blackjack = blackjack_chance(facts.up, facts.shoe().unseen());
        if cards.iter().map(Counts::points).sum::<u16>() < POINTS_FOR_A_ROUND {
            Err(OddsError::TooFewCards)
        } else if facts.moves == Moves::default() {
            Err(OddsError::NoDecision)
        } else if let Some(choice) = facts.moves.iter().find(|&choice| !facts.can_make(choice)) {
            Err(OddsError::ImpossibleMove(choice))
        } else if !facts.is_insurance() && chance_of_play(&facts.rules, blackjack) == 0.0 {
            Err(OddsError::CertainBlackjack)
        } else {
            Ok(Self(facts))
        }
    }
}

impl From<Position> for Situation {
    fn from(position: Position) -> Self {
        position.0
    }
}

impl Deref for Position {
    type Target = Situation;

    fn deref(&self) -> &Situation {
        &self.0
    }
}

/// Counts typed cards, of which there may be absurdly many.
fn counted(cards: &[Value]) -> Counts {
    cards.iter().copied().take(u16::MAX.into()).collect()
}

/// Checks that a hand has two cards or more, and is not bust.
fn check_hand(hand: &Counts) -> Result<(), OddsError> {
    match hand.values().fold(0_u16, |sum, card| sum.saturating_add(card.points().into())) {
        sum @ 22.. => Err(OddsError::Bust(sum)),
        _ if hand.size() < 2 => Err(OddsError::ShortHand),
        _ => Ok(()),
    }
}

/// Checks that the table's decks hold all these cards at once.
pub(super) fn check_supply(rules: &Rules, piles: &[Counts]) -> Result<(), OddsError> {
    let fresh = rules.pack().counts();
    Value::ALL.into_iter().try_for_each(|value| {
        let (wanted, held) = (piles.iter().map(|pile| u32::from(pile[value])).sum(), fresh[value]);
        if wanted > u32::from(held) { Err(OddsError::TooMany { value, wanted, held }) } else { Ok(()) }
    })
}
