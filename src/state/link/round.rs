//! The link to a round that has been played. It holds every fact of the round.

use std::rc::Rc;

use super::{Link, LinkError, Practice, Query, REPLAY};
use crate::cards::{Card, CardPattern, split_list};
use crate::game::{Game, Money, Move, MoveLog, RoundRecord, RoundView, Table, View};
use crate::review::Entry;
use crate::strategy::{Count, Profile, Standard, System};

/// A round that has been played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayedRound {
    /// The table.
    pub table: Table,
    /// What its moves are judged by.
    pub standard: Standard,
    /// The running count that the player gave after it.
    pub counted: Option<Count>,
    /// What happened.
    record: RoundRecord,
    /// What the player saw before each move, and at the end.
    views: Vec<View>,
}

impl PlayedRound {
    /// A round, if its facts make one.
    pub fn new(table: Table, standard: Standard, mut record: RoundRecord) -> Option<Self> {
        // The link is for sharing, so it gives away no more of the bankroll than the round could have needed.
        let by_ramp = standard.profile().and_then(|profile| profile.bet_for(&table.rules, &record));
        let most_bet = record.bets.total().max(by_ramp.map_or(Money::ZERO, |bet| bet.allowed.total()));
        record.bankroll = record.bankroll.min(most_bet.tenths(100).max(Game::STARTING_BANKROLL));
        record
            .red_sevens
            .take_if(|_| standard.profile().is_none_or(|profile| profile.system != System::Red7));
        let views = record.replay(&table.rules)?;
        record.net = views.last()?.round.net?;
        Some(Self { table, standard, counted: None, record, views })
    }

    /// A round of the history, if its facts make one.
    pub fn of(entry: &Entry) -> Option<Self> {
        Some(Self {
            counted: entry.counted,
            ..Self::new(entry.table.clone(), entry.standard.clone(), entry.round.clone())?
        })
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
        let standard = read_standard(query)?;
        let counted = query.value("counted", |text| text.parse().or(Err("must be a count")))?;
        let red_sevens =
            query.value("red-sevens", |text| text.parse().or(Err("must be a number of cards")))?;
        let deck = unseen.unwrap_or(table.rules.pack().counts().into());
        // A round that takes every card goes on with a spare deck.
        let (first, spare) = wanted.split_at(wanted.len().min(table.rules.deck_size().into()));
        let cards = [table.rules.pack().find(first)?, table.rules.pack().find(spare)?].concat();
        let record = RoundRecord { deck, red_sevens, bankroll, bets, cards, moves, net: Money::ZERO };
        possible
            .then(|| Self::new(table, standard, record))
            .flatten()
            .map(|round| Self { counted, ..round })
            .ok_or(LinkError::NotARound)
    }

    /// The link to its replay.
    pub fn link(&self) -> Link {
        let keys = |moves: &[Move]| moves.iter().map(|choice| choice.key()).collect::<Vec<_>>().join(",");
        let MoveLog { yours, others } = &self.record.moves;
        let link = self
            .deal_of(&self.record.cards)
            .write(Link::to(REPLAY))
            .with("moves", &keys(yours))
            .maybe("others", (!others.is_empty()).then(|| keys(others)).as_deref())
            .maybe("counted", self.counted.map(Count::plain).as_deref())
            .maybe("red-sevens", self.record.red_sevens.map(|cards| cards.to_string()).as_deref());
        match &self.standard {
            Standard::Basic => link.with("standard", "basic"),
            Standard::Perfect => link.with("standard", "perfect"),
            Standard::Counting(profile) => link.with("standard", "counting").profile(profile),
        }
    }

    /// What happened.
    pub fn record(&self) -> &RoundRecord {
        &self.record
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

/// Takes `standard`, and for counting the profile that follows it.
fn read_standard(query: &mut Query) -> Result<Standard, LinkError> {
    let named = query.value("standard", |key| match key {
        "basic" => Ok(Some(Standard::Basic)),
        "perfect" => Ok(Some(Standard::Perfect)),
        "counting" => Ok(None),
        key => System::from_key(key)
            .map(|system| Some(Standard::Counting(Rc::new(Profile::of(system)))))
            .ok_or("must be basic, perfect, counting or a counting system"),
    })?;
    named
        .unwrap_or(Some(Standard::Basic))
        .map_or_else(|| Ok(Standard::Counting(Rc::new(query.profile()?))), Ok)
}
