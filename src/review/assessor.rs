//! Works out the odds of a round that has been played.

use super::{Assessment, Check, Entry, Expectation, Slip};
use crate::cards::{Card, CardSet, Counts, Value};
use crate::game::{Bets, Move, Outcome, PlayerHand, RoundView, Rules, View};
use crate::odds::{self, Position};
use crate::strategy::{Analysis, Book, Chart, Indices, System};

/// Assesses rounds. It remembers the latest table's chart and indices, since rounds come in runs.
#[derive(Debug, Default)]
pub struct Assessor(Option<((Rules, Option<System>), Chart, Indices)>);

impl Assessor {
    /// The assessment of a round. One whose facts cannot be replayed is put down wholly to luck.
    pub fn assess(&mut self, entry: &Entry) -> Assessment {
        self.try_assess(entry).unwrap_or_default()
    }

    /// The assessment of a round, if its facts make one.
    fn try_assess(&mut self, entry: &Entry) -> Option<Assessment> {
        let (rules, record) = (&entry.table.rules, &entry.round);
        let views = record.replay(rules)?;
        let mut found = Assessment {
            expected: record.bets.total().as_cents() * odds::round_value(rules, &record.deck).ok()?.total(),
            variance: usual_variance(rules, &record.bets),
            ..Assessment::default()
        };
        for (seen, &played) in views.windows(2).zip(&record.moves) {
            // A position that has no odds leaves its move unjudged.
            self.judge(entry, seen, played, &mut found);
        }
        let end = &views.last()?.round;
        count_blackjacks(&record.deck, end, record.bets.0.len(), &mut found);
        if record.cards.len() < record.deck.size().into() {
            count_showdown(rules, &record.deck, end, &mut found);
        }
        Some(found)
    }

    /// Judges one move, from the views before and after it.
    fn judge(&mut self, entry: &Entry, seen: &[View], played: Move, found: &mut Assessment) -> Option<()> {
        let (rules, before) = (&entry.table.rules, &seen[0].round);
        let position = Position::at_table(rules, &seen[0]).ok()?;
        let odds = odds::evaluate(&position);
        let book = self.book(rules, entry.standard.system())?;
        let judgement = entry.standard.judge(book, &position, &odds, played)?;
        let cost = judgement.given_up * before.active_hand()?.stake.as_cents();
        if judgement.mistake.is_some() {
            let row = (!position.is_insurance()).then(|| book.chart.row(book.decision(&position)));
            found.slips.push(Slip { row, up: position.up, played, cost });
        } else {
            found.forgone -= cost;
        }
        if played == Move::Hit {
            let bust = seen[1].round.hands[before.turn?.hand].outcome == Some(Outcome::Bust);
            found.checks[Check::Busts as usize].add(Expectation::trial(odds.next_card_busts, bust));
        }
        Some(())
    }

    /// A table's basic strategy, with a system's index plays.
    fn book(&mut self, rules: &Rules, system: Option<System>) -> Option<Book<'_>> {
        if self.0.as_ref().is_none_or(|(known, ..)| *known != (*rules, system)) {
            let chart = Analysis::of(rules, &rules.pack().counts()).ok()?.chart;
            self.0 = Some(((*rules, system), chart, Indices::derive(rules, system)));
        }
        self.0.as_ref().map(|(_, chart, indices)| Book { chart, counting: system.zip(Some(indices)) })
    }
}

/// The variance of a round's net win under sound play: more with doubles and splits, and spots
/// move together because they face one dealer.
fn usual_variance(rules: &Rules, bets: &Bets) -> f64 {
    let raises = rules.ever_allows(Move::Double) || rules.ever_allows(Move::Split);
    let (variance, covariance) = if raises { (1.32, 0.48) } else { (0.95, 0.38) };
    let squares: f64 = bets.0.iter().map(|bet| bet.as_cents().powi(2)).sum();
    (variance - covariance) * squares + covariance * bets.total().as_cents().powi(2)
}

/// Counts each spot's chance of a blackjack, if the first cards all came from the deck.
fn count_blackjacks(deck: &Counts, end: &RoundView, spots: usize, found: &mut Assessment) {
    let size = f64::from(deck.size());
    let chance = 2.0 * f64::from(deck[Value::Ace]) * f64::from(deck[Value::Ten]) / (size * (size - 1.0));
    for spot in (0..spots).filter(|_| 2 * spots + 2 <= deck.size().into()) {
        let dealt = end.hands.iter().any(|hand| hand.spot == spot && hand.is_blackjack());
        found.checks[Check::Blackjacks as usize].add(Expectation::trial(chance, dealt));
    }
}

/// Counts what the dealer's turn brought, against its odds once the player had finished.
fn count_showdown(rules: &Rules, deck: &Counts, end: &RoundView, found: &mut Assessment) -> Option<()> {
    let stood = |hand: &&PlayerHand| {
        !hand.is_blackjack() && !matches!(hand.outcome, Some(Outcome::Bust | Outcome::Surrendered))
    };
    let standing = || end.hands.iter().filter(stood);
    if standing().count() == 0 || (rules.dealer_looks() && end.dealer_has_blackjack()) {
        return None;
    }
    let up = end.up_card(rules.dealing)?.value();
    let players = end.hands.iter().flat_map(|hand| hand.cards.visible()).map(Card::value).collect();
    let mut totals = odds::dealer_totals(rules, up, deck.less(&players).without(up)).ok()?;
    if rules.dealer_looks() {
        totals = totals.given_no_blackjack()?;
    }
    found.checks[Check::DealerBusts as usize] =
        Expectation::trial(totals.bust, end.dealer_total()?.is_bust());
    let wins = [Outcome::Higher, Outcome::DealerBust];
    for (check, outcomes) in [(Check::Wins, &wins[..]), (Check::Pushes, &[Outcome::Push])] {
        let count = |outcome: &dyn Fn(&PlayerHand) -> Option<Outcome>| -> u32 {
            standing().map(|hand| u32::from(outcome(hand).is_some_and(|it| outcomes.contains(&it)))).sum()
        };
        let (mut mean, mut square) = (0.0, 0.0);
        for (dealer, chance) in totals.standing().chain([(22, totals.bust)]) {
            let hands = f64::from(count(&|hand| Some(rules.showdown(hand.cards.total().points(), dealer))));
            mean += chance * hands;
            square += chance * hands * hands;
        }
        found.checks[check as usize] =
            Expectation { seen: count(&|hand| hand.outcome), mean, variance: square - mean * mean };
    }
    Some(())
}
