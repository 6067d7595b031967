//! A counter's whole way to count, bet and play.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::crossover::nearest;
use super::{
    CellEdit, Chart, CountScale, DeckEstimate, Index, IndexChoice, IndexUse, Indices, Ramp, Reading,
    Reckoning, Rounding, System, Wager,
};
use crate::cards::Pack;
use crate::game::{Bets, DeckView, Money, RoundRecord, Rules};

/// How one counter counts, bets and plays. The coach, the drills, the review and the simulator all go by it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    /// Its name; empty if it has none.
    pub name: String,
    /// The counting system.
    pub system: System,
    /// How the unseen cards are judged.
    pub estimate: DeckEstimate,
    /// How a true count becomes whole.
    pub rounding: Rounding,
    /// Which index plays are made.
    pub indices: IndexChoice,
    /// The bets; `None` is the usual ramp for the system and the table.
    pub ramp: Option<Ramp>,
    /// One unit of the ramp. With none, bets are not checked.
    pub unit: Option<Money>,
    /// The cells that it plays otherwise than the table's chart.
    pub chart: Vec<CellEdit>,
}

/// What a ramp asks for in one round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RampBet {
    /// The count that it goes by.
    pub reading: Reading,
    /// The bet on each spot; none, to sit out.
    pub asked: Vec<Money>,
    /// The nearest bets that the table and the bankroll allow.
    pub allowed: Bets,
}

impl Profile {
    /// The plain profile of a system: every index play, by an exact count, and no check of the bets.
    pub fn of(system: System) -> Self {
        Self { system, ..Self::default() }
    }

    /// Its name, or else its system's.
    pub fn title(&self) -> &str {
        if self.name.is_empty() { self.system.name() } else { &self.name }
    }

    /// The same with another system. Unless that counts alike from this pack, the counts that were chosen for the old one
    /// would be wrong, so the ramp and the indices' own counts go.
    pub fn with_system(&self, system: System, pack: Pack) -> Self {
        let mut profile = Self { system, ..self.clone() };
        if (system.tags(), system.start(pack)) != (self.system.tags(), self.system.start(pack)) {
            profile.ramp = None;
            for edit in profile.indices.edits.iter_mut().filter(|edit| edit.1 != IndexUse::Off) {
                edit.1 = IndexUse::On;
            }
        }
        profile
    }

    /// How it gets from the running count to the count that it goes by.
    pub fn reckoning(&self) -> Reckoning {
        if self.system.is_balanced() {
            Reckoning::True(self.estimate, self.rounding)
        } else {
            Reckoning::Running
        }
    }

    /// The count at a table.
    pub fn read(&self, rules: &Rules, deck: &DeckView) -> Reading {
        self.reckoning().read(self.system.running(rules.pack(), deck), deck.unseen.counts.size())
    }

    /// Its ramp at a table. The usual one has Hi-Lo's steps, at the counts that stand for theirs.
    pub fn ramp_at(&self, rules: &Rules) -> Ramp {
        self.ramp.clone().unwrap_or_else(|| {
            let scale = CountScale::new(self.system, rules);
            let mut steps: Vec<_> = (Ramp::USUAL.into_iter().rev())
                .map(|(count, units)| (nearest(scale.count_like(count.into())), Wager::of(units)))
                .collect();
            steps.dedup_by_key(|step| step.0);
            Ramp::new(Wager::of(1), steps).unwrap_or_default()
        })
    }

    /// What its ramp asks for at a count, with this much to bet; `None` if it has no unit.
    pub fn bet(&self, rules: &Rules, reading: Reading, funds: Money) -> Option<RampBet> {
        let wager = self.ramp_at(rules).at(reading.count());
        let asked = vec![wager.each(self.unit?); if wager.units == 0 { 0 } else { wager.spots.into() }];
        Some(RampBet { reading, allowed: Bets::on(asked.clone()).fitted(rules, funds), asked })
    }

    /// What its ramp asked for in a round that has been played.
    pub fn bet_for(&self, rules: &Rules, record: &RoundRecord) -> Option<RampBet> {
        self.bet_at(rules, &record.deck_after(rules, 0), record.bankroll, &record.bets)
    }

    /// What its ramp asked for when these `bets` were made. Their side bets come out of the bankroll first.
    pub fn bet_at(&self, rules: &Rules, deck: &DeckView, bankroll: Money, bets: &Bets) -> Option<RampBet> {
        self.bet(rules, self.read(rules, deck), bankroll - (bets.total() - bets.main_total()))
    }

    /// The system whose index plays must be derived before it can play, if it makes any.
    pub fn needs_indices(&self) -> Option<System> {
        self.indices.has_any().then_some(self.system)
    }

    /// Every index play that it could make at a table, by its own count, and whether it does.
    pub fn index_list(&self, rules: &Rules, derived: &Indices) -> Vec<(Index, bool)> {
        let (scale, is_balanced) = (CountScale::new(self.system, rules), self.system.is_balanced());
        let scaled = derived.all().iter().map(|&index| {
            let crossover = scale.count_at(index.crossover);
            // A running count is exact, so the move changes at the first one past the crossover.
            Index {
                crossover,
                index: nearest(if is_balanced { crossover } else { crossover.ceil() }),
                ..index
            }
        });
        self.indices.apply(rules, scaled)
    }

    /// The index plays that it makes at a table, given those `derived` for its system there.
    pub fn indices_at(&self, rules: &Rules, derived: &Indices) -> Indices {
        Indices(
            self.index_list(rules, derived)
                .into_iter()
                .filter_map(|(index, is_on)| is_on.then_some(index))
                .collect(),
        )
    }

    /// Its own chart, given the table's.
    pub fn chart_at<'a>(&self, basic: &'a Chart) -> Cow<'a, Chart> {
        if self.chart.is_empty() { Cow::Borrowed(basic) } else { Cow::Owned(basic.edited(&self.chart)) }
    }
}
