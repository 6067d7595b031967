//! The link to a round that has been played. It holds every fact of the round.

use super::{Link, LinkError, Practice, Query, REPLAY};
use crate::cards::{Card, CardPattern, split_list};
use crate::game::{Game, Money, Move, MoveLog, RoundRecord, RoundView, Table, View};
use crate::strategy::Standard;

/// A round that has been played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayedRound {
    /// The table.
    pub table: Table,
    /// What its moves are judged by.
    pub standard: Standard,
    /// What happened.
    record: RoundRecord,
    /// What the player saw before each move, and at the end.
    views: Vec<View>,
}

impl PlayedRound {
    /// A round, if its facts make one.
    pub fn new(table: Table, standard: Standard, mut record: RoundRecord) -> Option<Self> {
        // The link is for sharing, so it gives away no more of the bankroll than the round could have needed.
        record.bankroll = record.bankroll.min(record.bets.total().tenths(100).max(Game::STARTING_BANKROLL));
        let views = record.replay(&table.rules)?;
        record.net = views.last()?.round.net?;
        Some(Self { table, standard, record, views })
    }

    /// Takes a round's facts from a link.
    pub fn read(query: &mut Query) -> Result<Self, LinkError> {
        let deal = Practice::read(query)?;
        let possible = deal.has_its_cards();
        let Practice { table, cards: wanted, unseen, bankroll, bets, .. } = deal;
        let read_moves = |text: &str| {
            let words = split_list(text);
            words.map(str::parse).collect::<Result<Vec<Move>, _>>().or(Err("must be moves such as hit,stand"))
        };
        let yours = query.value("moves", read_moves)?.unwrap_or_default();
        let moves = MoveLog { yours, others: query.value("others", read_moves)?.unwrap_or_default() };
        let known = "must be basic, perfect or a counting system";
        let standard = query.value("standard", |key| Standard::from_key(key).ok_or(known))?;
        let deck = unseen.unwrap_or(table.rules.pack().counts().into());
        // A round that takes every card goes on with a spare deck.
        let (first, spare) = wanted.split_at(wanted.len().min(table.rules.deck_size().into()));
        let cards = [table.rules.pack().find(first)?, table.rules.pack().find(spare)?].concat();
        let record = RoundRecord { deck, bankroll, bets, cards, moves, net: Money::ZERO };
        possible
            .then(|| Self::new(table, standard.unwrap_or_default(), record))
            .flatten()
            .ok_or(LinkError::NotARound)
    }

    /// The link to its replay.
    pub fn link(&self) -> Link {
        let keys = |moves: &[Move]| moves.iter().map(|choice| choice.key()).collect::<Vec<_>>().join(",");
        let MoveLog { yours, others } = &self.record.moves;
        self.deal_of(&self.record.cards)
            .write(Link::to(REPLAY))
            .with("moves", &keys(yours))
            .maybe("others", (!others.is_empty()).then(|| keys(others)).as_deref())
            .with("standard", self.standard.key())
    }

    /// A practice deal with the round's cards on top of the same cards left, in a new order.
    pub fn practice(&self) -> Practice {
        let cards = &self.record.cards;
        self.deal_of(&cards[..cards.len().min(self.table.rules.deck_size().into())])
    }

    /// The round's bets and deck, with these cards on top.
    fn deal_of(&self, cards: &[Card]) -> Practice {
        let RoundRecord { bankroll, bets, .. } = &self.record;
        let top = cards.iter().copied().map(CardPattern::from).collect();
        Practice {
            unseen: Some(self.record.deck),
            ..Practice::new(self.table.clone(), top, *bankroll, bets.clone())
        }
    }

    /// The moves that the user made.
    pub fn moves(&self) -> &[Move] {
        &self.record.moves.yours
    }

    /// The round as it ended.
    pub fn end(&self) -> &RoundView {
        &self.view(self.moves().len()).round
    }

    /// What the player saw before the move with this number, or after the last.
    pub fn view(&self, step: usize) -> &View {
        &self.views[step.min(self.moves().len())]
    }
}
