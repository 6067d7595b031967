//! A decision as the player sees it, checked to be possible.

use std::ops::Deref;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::policy::{doubled_moves, pair_in, plays_on, split_moves, unsplit_moves};
use super::shoe::{POINTS_FOR_A_ROUND, Shoe};
use super::stakes::{blackjack_chance, chance_of_play};
use super::{Case, Decision, Holding, Suits};
use crate::cards::{CardSet, Counts, Stock, Value};
use crate::game::{Move, Moves, Rules, Suiting, View};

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
    /// A pair of tens is said to hold a token.
    #[error("Two tens never hold a token, since tens are split with money.")]
    TokenOnTens,
    /// A hand of two cards is said to have been doubled.
    #[error("A doubled hand has three cards or more: add the card that the double drew.")]
    ShortDouble,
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
    /// What the hand holds.
    pub holding: Holding,
    /// What is known of the suits, where they bear on the play.
    pub suits: Option<Suits>,
    /// The cards still to come, and each face-down card unless it is a reshuffled discard.
    pub unseen: Counts,
    /// The cards that finish the round if the deck runs dry.
    pub discards: Counts,
    /// How many hands the spot has: more than one if this hand came from a split.
    pub spot_hands: u8,
    /// How many other hands may yet draw before the dealer does, or hold cards that are unseen.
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
        let shown: Stock = round.hands.iter().flat_map(|hand| hand.cards.visible()).chain([up]).collect();
        let (mut spot_hands, mut hands_waiting) = (0, 0);
        for (place, other) in round.hands.iter().enumerate() {
            let to_play = place > turn.hand || (turn.insurance && place != turn.hand);
            spot_hands += u8::from(other.spot == hand.spot);
            hands_waiting += u8::from((to_play && other.is_live()) || other.face_down > 0);
        }
        let (pack, unseen) = (rules.pack(), view.deck.unseen);
        let suits = rules.has_bonuses().then(|| {
            let (off_table, among) = (pack.stock().less(&shown), unseen.among);
            let next = if view.deck.left == 0 { among.map(|among| off_table.less(&among)) } else { among };
            Suits::new(hand.cards.cards(), next.unwrap_or(off_table))
        });
        Self::try_from(Situation {
            rules: *rules,
            hand: hand.cards.counts(),
            up: up.value(),
            holding: Holding::of(hand, round.is_added_hand(turn.hand)),
            suits,
            unseen: unseen.counts,
            discards: pack.counts().less(&unseen.counts).less(&shown.counts()),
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
        Situation::unsplit(rules, hand, up, unseen, discards).try_into()
    }

    /// An unsplit hand against `up`, from a fresh deck with `removed` taken out too.
    pub fn dealt(rules: &Rules, hand: &[Value], up: Value, removed: &[Value]) -> Result<Self, OddsError> {
        let gone = [counted(hand), counted(&[up]), counted(removed)];
        check_supply(rules, &gone)?;
        Self::new(rules, hand, up, gone.iter().fold(rules.pack().counts(), |deck, gone| deck.less(gone)))
    }

    /// The same decision with these suits, if they bear on it.
    pub fn with_suits(self, suits: Suits) -> Self {
        Self(Situation { suits: self.rules.has_bonuses().then_some(suits), ..self.0 })
    }

    /// The same cards on another stake, with the moves that go with it.
    pub fn holding(self, holding: Holding) -> Result<Self, OddsError> {
        let Situation { rules, hand, up, .. } = &self.0;
        let (moves, spot_hands) = match holding {
            Holding::Bet => (unsplit_moves(rules, hand, *up), 1),
            Holding::Token if pair_in(hand) == Some(Value::Ten) => return Err(OddsError::TokenOnTens),
            Holding::Added | Holding::Token => (split_moves(rules, hand), 2),
            Holding::Doubled if hand.size() < 3 => return Err(OddsError::ShortDouble),
            Holding::Doubled => (doubled_moves(rules, hand.total(), *up), 1),
        };
        Situation { holding, spot_hands, moves, ..self.0 }.try_into()
    }
}

impl Situation {
    /// A spot's only hand, with its first bet and money no object.
    pub(super) fn unsplit(rules: &Rules, hand: Counts, up: Value, unseen: Counts, discards: Counts) -> Self {
        let (holding, moves) = (Holding::Bet, unsplit_moves(rules, &hand, up));
        Self {
            rules: *rules,
            hand,
            up,
            holding,
            suits: None,
            unseen,
            discards,
            spot_hands: 1,
            hands_waiting: 0,
            moves,
        }
    }

    /// What a chart is told of it.
    pub fn decision(&self) -> Decision {
        let case = Case::of(&self.rules, &self.hand, self.holding, self.suiting());
        Decision { case, ..Decision::new(&self.hand, self.up) }
    }

    /// How the hand's suits go together. Those that are not known count as mixed.
    pub(super) fn suiting(&self) -> Suiting {
        Suiting::of(self.suits.and_then(|suits| suits.shared(self.hand.size())))
    }

    /// What is known of the suits, even if that is nothing.
    pub(super) fn known_suits(&self) -> Suits {
        self.suits.unwrap_or_else(|| Suits::new(&[], self.rules.pack().stock()))
    }

    /// Whether the house pays for a move here.
    pub fn is_free(&self, choice: Move) -> bool {
        match choice {
            Move::Double => self.rules.doubles_free(self.hand.total(), self.hand.size().into()),
            Move::Split => pair_in(&self.hand).is_some_and(|pair| self.rules.splits_free(pair)),
            _ => false,
        }
    }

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
        let draws = plays_on(&self.rules, self.hand.total(), self.hand.size());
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
