//! One round, replayed move by move.

use super::coach::MadeMove;
use super::link::{LinkError, Practice, Query, QueryWriter};
use crate::cards::{CardPattern, CardSet, Deck, Seed};
use crate::game::{Game, Money, Move, RoundRecord, RoundView, Table, View};
use crate::jobs::Job;
use crate::odds::Position;
use crate::strategy::Standard;

/// A round that has been played, and how far it has been stepped through.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// The table.
    pub table: Table,
    /// What its moves are judged by.
    pub standard: Standard,
    /// What happened.
    record: RoundRecord,
    /// What the player saw before each move, and at the end.
    views: Vec<View>,
    /// Which of those is shown.
    pub step: usize,
}

impl Replay {
    /// The replay of a round, if its facts make one.
    pub fn new(table: Table, standard: Standard, mut record: RoundRecord) -> Option<Self> {
        // More than every split, double and insurance could need changes nothing, and is nobody's business.
        record.bankroll = record.bankroll.min(record.bets.total().tenths(100).max(Game::STARTING_BANKROLL));
        let views = record.replay(&table.rules)?;
        record.net = views.last()?.round.net?;
        Some(Self { table, standard, record, views, step: 0 })
    }

    /// Takes a round's facts from a link.
    pub(super) fn read(query: &mut Query) -> Result<Self, LinkError> {
        let deal = Practice::read(query)?;
        let possible = deal.has_its_cards();
        let Practice { table, cards: wanted, unseen, bankroll, bets, .. } = deal;
        let read_moves = |text: &str| {
            let words = crate::cards::split_list(text);
            words.map(str::parse).collect::<Result<Vec<Move>, _>>().or(Err("must be moves such as hit,stand"))
        };
        let moves = query.value("moves", read_moves)?.unwrap_or_default();
        let known = "must be basic, perfect or a counting system";
        let standard = query.value("standard", |key| Standard::from_key(key).ok_or(known))?;
        let step = query.value("step", |text| text.parse::<usize>().or(Err("must be a whole number")))?;
        let deck = unseen.unwrap_or(table.rules.pack().counts());
        // Stacking a deck checks the supply of each card, and gives a suit to those without one.
        let rng = &mut Seed::default().generator();
        let mut stacked = Deck::shuffled(table.rules.pack(), rng);
        stacked.stack(&wanted, rng)?;
        let cards = stacked.cards()[..wanted.len()].to_vec();
        let record = RoundRecord { deck, bankroll, bets, cards, moves, net: Money::ZERO };
        possible
            .then(|| Self::new(table, standard.unwrap_or_default(), record))
            .flatten()
            .map(|replay| Self { step: step.unwrap_or(0).min(replay.moves()), ..replay })
            .ok_or(LinkError::NotARound)
    }

    /// Adds the round's facts to a link.
    pub(super) fn write(&self, link: QueryWriter) -> QueryWriter {
        let moves: Vec<_> = self.record.moves.iter().map(|choice| choice.key()).collect();
        let link =
            self.practice().write(link).with("moves", &moves.join(",")).with("standard", self.standard.key());
        link.maybe("step", (self.step > 0).then(|| self.step.to_string()).as_deref())
    }

    /// A practice deal with the round's cards on top of the same cards left, in a new order.
    pub fn practice(&self) -> Practice {
        let RoundRecord { cards, bankroll, bets, .. } = &self.record;
        let top = cards.iter().copied().map(CardPattern::from).collect();
        Practice {
            unseen: Some(self.record.deck),
            ..Practice::new(self.table.clone(), top, *bankroll, bets.clone())
        }
    }

    /// The number of moves, which is also the last step.
    pub fn moves(&self) -> usize {
        self.record.moves.len()
    }

    /// How the round began, the moves, and how it ended.
    pub fn outline(&self) -> (&RoundView, &[Move], &RoundView) {
        (&self.views[0].round, &self.record.moves, &self.views[self.moves()].round)
    }

    /// The table at this step.
    pub fn view(&self) -> &View {
        &self.views[self.step.min(self.moves())]
    }

    /// The move made at this step.
    pub fn made(&self) -> Option<MadeMove> {
        Some(MadeMove {
            position: Position::at_table(&self.table.rules, self.view()).ok()?,
            choice: *self.record.moves.get(self.step)?,
            stake: self.view().round.active_hand()?.stake,
        })
    }

    /// The jobs behind its odds and its verdict.
    pub(super) fn wanted(&self) -> Vec<Job> {
        self.made().map(|made| Job::for_judging(&made.position).into()).unwrap_or_default()
    }
}
