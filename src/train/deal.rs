//! Dealing a hand for a topic.

use rand_core::Rng;

use super::{Subject, Topic};
use crate::cards::{Card, CardSet, Deck, Hand, Stock, Total, below};
use crate::game::{Money, Move, Moves, PlayerHand, RoundView, Rules, Turn};
use crate::odds::{Case, Decision, Holding, Position, Suits};
use crate::strategy::{Index, Row};

/// How many shuffles are searched for a hand, before giving up on one that the decks cannot make.
const SHUFFLES: usize = 400;

/// A hand to make a move on.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// What it tests.
    pub topic: Topic,
    /// The cards, and the moves on offer.
    pub round: RoundView,
    /// The same, as the odds see it.
    pub position: Position,
    /// For an index play, the count to play by.
    pub count: Option<i32>,
}

impl Question {
    /// The stake that costs are stated for.
    pub const STAKE: Money = Money::dollars(10);

    /// Deals a hand of the topic's row, of more than two cards as often as that arises.
    pub fn deal(rules: &Rules, topic: &Topic, rng: &mut impl Rng) -> Option<Self> {
        let is_drawn = f64::from(rng.next_u32()) / f64::from(u32::MAX) < topic.drawn_share;
        let (hand, up) = (0..SHUFFLES).find_map(|_| find_cards(rules, topic, is_drawn, rng))?;
        let cards = hand.cards.cards();
        let values: Vec<_> = cards.iter().map(|card| card.value()).collect();
        let unseen = rules.pack().stock().less(&cards.iter().copied().chain([up]).collect::<Stock>());
        let position = Position::dealt(rules, &values, up.value(), &[]).ok()?;
        let position =
            position.with_suits(Suits::new(cards, unseen)).holding(Holding::of(&hand, false)).ok()?;
        let round = RoundView {
            dealer: std::iter::once(Some(up)).chain(rules.has_hole_card().then_some(None)).collect(),
            hands: vec![hand],
            sides: Vec::new(),
            turn: Some(Turn { hand: 0, insurance: false }),
            moves: position.moves,
            net: None,
        };
        Some(Self { topic: *topic, round, position, count: None })
    }

    /// The hand at a count near its index, with only the moves that leave the index to decide.
    pub fn near(mut self, index: &Index, rng: &mut impl Rng) -> Self {
        let offered = |&choice: &Move| {
            matches!(choice, Move::Hit | Move::Stand) || choice == index.at_or_above || choice == index.below
        };
        self.round.moves = match index.row {
            Some(_) => self.round.moves.iter().filter(offered).collect(),
            None => Moves::from_iter([Move::Insure, Move::Decline]),
        };
        self.round.turn = Some(Turn { hand: 0, insurance: index.row.is_none() });
        Self { count: Some(index.index + [-2, -1, 0, 1][below(4, rng)]), ..self }
    }
}

/// Searches one shuffled deck for the topic's up card, and for cards in a row that make its hand.
fn find_cards(
    rules: &Rules,
    topic: &Topic,
    is_drawn: bool,
    rng: &mut impl Rng,
) -> Option<(PlayerHand, Card)> {
    let Subject { row, case, .. } = topic.subject;
    let mut cards = Deck::shuffled(rules.pack(), rng).cards().to_vec();
    let up = cards.remove(cards.iter().position(|card| card.value() == topic.subject.up)?);
    // Insurance does not depend on the hand, so a hard 19 is dealt, which poses no question of its own.
    let wanted = row.unwrap_or(Row::Hard(19));
    let size = match case {
        Case::Cards(size) => size,
        Case::DrawnToken | Case::Doubled => 3,
        _ => 2 + u8::from(is_drawn),
    };
    // A long hand with a low total has only low cards, which would seldom come in a row.
    match wanted {
        Row::Soft(points) => cards.retain(|card| card.value().points() + size + 9 <= points),
        // An ace would make such a total soft.
        Row::Hard(points @ ..12) => {
            cards.retain(|card| (2..=(points + 2).saturating_sub(2 * size)).contains(&card.value().points()));
        }
        _ => {}
    }
    let is_wanted = |hand: &PlayerHand| {
        let decision = Decision::at_table(rules, hand, up.value());
        Row::at(rules, decision) == wanted && (decision.case == case || is_drawn)
    };
    let could_be_held = |run: &&[Card]| {
        (1..run.len())
            .all(|held| run[..held].iter().map(|card| card.value()).collect::<Total>().points() < 21)
    };
    let runs = cards.windows(size.into()).filter(could_be_held);
    Some((runs.map(|run| staked(run.iter().copied().collect(), case)).find(is_wanted)?, up))
}

/// A hand with the stake that its case calls for.
fn staked(cards: Hand, case: Case) -> PlayerHand {
    let (stake, first) = (Question::STAKE, cards.cards()[0].value());
    let hand = PlayerHand { cards, stake, ..PlayerHand::default() };
    match case {
        Case::Token | Case::DrawnToken => PlayerHand { tokens: 1, split_from: Some(first), ..hand },
        Case::Doubled => PlayerHand { doubled: true, ..hand },
        _ => hand,
    }
}
