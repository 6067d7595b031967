//! Works out the odds of a round that has been played.

use super::{Assessment, Check, Entry, Expectation, Lapse, Lapses, SideSums, Slip};
use crate::cards::{Card, CardSet, Counts, Value};
use crate::game::{Bets, DeckView, Move, Outcome, PlayerHand, RoundRecord, RoundView, Rules, SideHand, View};
use crate::odds::{self, Case, Position, SideOdds};
use crate::strategy::{Book, Chart, Indices, Profile, Standard, System};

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
        let value = odds::round_value(rules, record.deck).ok()?.total();
        let mut found = Assessment {
            expected: record.bets.main_total().as_cents() * value,
            lapses: entry.standard.profile().map(|profile| check_bet_and_count(profile, entry, value)),
            variance: usual_variance(rules, &record.bets),
            ..Assessment::default()
        };
        for (seen, &played) in views.windows(2).zip(&record.moves.yours) {
            // A position that has no odds leaves its move unjudged.
            self.judge(entry, seen, played, &mut found);
        }
        let end = &views.last()?.round;
        found.sides = end.sides.iter().map(|side| assess_side_bet(rules, record, end, side)).collect();
        let deck = &record.deck.counts;
        count_blackjacks(deck, end, &mut found);
        if record.cards.len() < deck.size().into() {
            count_showdown(rules, deck, end, &mut found);
        }
        Some(found)
    }

    /// Judges one move, from the views before and after it.
    fn judge(&mut self, entry: &Entry, seen: &[View], played: Move, found: &mut Assessment) -> Option<()> {
        let (rules, before) = (&entry.table.rules, &seen[0].round);
        let position = Position::at_table(rules, &seen[0]).ok()?;
        let odds = odds::evaluate(&position);
        let book = self.book(rules, &entry.standard, &seen[0].deck)?;
        let judgement = entry.standard.judge(&book, &position, &odds, played)?;
        let stake = before.active_hand()?.stake.as_cents();
        let (cost, off_count) = (judgement.given_up * stake, judgement.off_count.map(|lost| lost * stake));
        match &mut found.lapses {
            Some(lapses) if position.is_insurance() => lapses.check(Lapse::Insurance, off_count),
            Some(lapses) if book.turns_on_count(&position) => {
                lapses.check(Lapse::Index, off_count);
            }
            _ => {}
        }
        if judgement.mistake.is_some() {
            let decision = (!position.is_insurance()).then(|| book.decision(&position));
            let row = decision.map(|decision| book.chart.row(decision));
            let case = decision.map_or(Case::Usual, |decision| book.chart.telling_case(decision));
            found.slips.push(Slip { row, case, up: position.up, played, cost });
        } else {
            found.forgone -= cost;
        }
        if played == Move::Hit {
            let bust = seen[1].round.hands[before.turn?.hand].outcome == Some(Outcome::Bust);
            found.checks[Check::Busts as usize].add(Expectation::trial(odds.next_card_busts, bust));
        }
        Some(())
    }

    /// What a standard has a player know at a table.
    fn book(&mut self, rules: &Rules, standard: &Standard, deck: &DeckView) -> Option<Book<'_>> {
        let system = standard.needs_indices();
        if self.0.as_ref().is_none_or(|(known, ..)| *known != (*rules, system)) {
            self.0 = Some(((*rules, system), Chart::basic(rules), Indices::derive(rules, system)));
        }
        self.0.as_ref().map(|(_, chart, indices)| standard.book(chart, indices, deck))
    }
}

/// Checks a counter's bet on a round of this value, and the count that they gave after it.
///
/// A wrong count costs what betting by it would have given up on the next round.
fn check_bet_and_count(profile: &Profile, entry: &Entry, value: f64) -> Lapses {
    let (rules, record, mut lapses) = (&entry.table.rules, &entry.round, Lapses::default());
    if let Some(by_ramp) = profile.bet_for(rules, record) {
        let missed = (by_ramp.allowed.main_total() - record.bets.main_total()).as_cents();
        lapses.check(Lapse::Bet, (by_ramp.allowed.main != record.bets.main).then_some(missed * value));
    }
    if let Some(said) = entry.counted {
        let (deck, funds) = (record.deck_after(rules, record.cards.len()), record.bankroll + record.net);
        let (right, wrong) =
            (profile.read(rules, &deck), profile.reckoning().read(said, deck.unseen.counts.size()));
        let bet = |reading| {
            profile.bet(rules, reading, funds).map_or(0.0, |bet| bet.allowed.main_total().as_cents())
        };
        let next_value = || odds::round_value(rules, deck.unseen).map_or(0.0, |value| value.total());
        lapses.check(Lapse::Count, (said != right.running).then(|| (bet(right) - bet(wrong)) * next_value()));
    }
    lapses
}

/// What a side bet was worth before the deal, and what it came to.
fn assess_side_bet(rules: &Rules, record: &RoundRecord, end: &RoundView, side: &SideHand) -> SideSums {
    let (odds, stake) = (SideOdds::count(side.stake.bet, rules.pack(), &record.deck), side.stake.amount);
    SideSums {
        bet: side.stake.bet,
        times: 1,
        staked: stake,
        net: side.net(rules, end.dealer_has_blackjack()),
        expected: stake.as_cents() * odds.value(&rules.pays),
        variance: stake.as_cents().powi(2) * odds.variance(&rules.pays),
    }
}

/// The variance of a round's net win under sound play: more with doubles and splits, and spots
/// move together because they face one dealer.
fn usual_variance(rules: &Rules, bets: &Bets) -> f64 {
    let raises = rules.ever_allows(Move::Double) || rules.ever_allows(Move::Split);
    let (variance, covariance) = if raises { (1.32, 0.48) } else { (0.95, 0.38) };
    let squares: f64 = bets.main.iter().map(|bet| bet.as_cents().powi(2)).sum();
    (variance - covariance) * squares + covariance * bets.main_total().as_cents().powi(2)
}

/// Counts the chance of a blackjack on each of the user's spots, if the first cards all came from the deck.
fn count_blackjacks(deck: &Counts, end: &RoundView, found: &mut Assessment) {
    let size = f64::from(deck.size());
    let chance = 2.0 * f64::from(deck[Value::Ace]) * f64::from(deck[Value::Ten]) / (size * (size - 1.0));
    let spots = || end.hands.chunk_by(|hand, next| hand.spot == next.spot).map(|hands| &hands[0]);
    if 2 * spots().count() + 2 <= deck.size().into() {
        for hand in spots().filter(|hand| hand.is_yours()) {
            found.checks[Check::Blackjacks as usize].add(Expectation::trial(chance, hand.is_blackjack()));
        }
    }
}

/// Counts what the dealer's turn brought, against its odds once the player had finished.
fn count_showdown(rules: &Rules, deck: &Counts, end: &RoundView, found: &mut Assessment) -> Option<()> {
    let stood = |hand: &&PlayerHand| {
        !hand.is_blackjack()
            && !matches!(hand.outcome, Some(Outcome::Bust | Outcome::Surrendered))
            && !rules.wins_outright(hand.cards.total(), hand.cards.size())
    };
    let standing = || end.your_hands().filter(stood);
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
        Expectation::trial(totals.bust + totals.pushing_22, end.dealer_total()?.is_bust());
    let wins = [Outcome::Higher, Outcome::DealerBust];
    for (check, outcomes) in [(Check::Wins, &wins[..]), (Check::Pushes, &[Outcome::Push, Outcome::Dealer22])]
    {
        let count = |outcome: &dyn Fn(&PlayerHand) -> Option<Outcome>| -> u32 {
            standing().map(|hand| u32::from(outcome(hand).is_some_and(|it| outcomes.contains(&it)))).sum()
        };
        let (mut mean, mut square) = (0.0, 0.0);
        for (dealer, chance) in totals.endings() {
            let hands = f64::from(count(&|hand| Some(rules.showdown(hand.cards.total().points(), dealer))));
            mean += chance * hands;
            square += chance * hands * hands;
        }
        found.checks[check as usize] =
            Expectation { seen: count(&|hand| hand.outcome), mean, variance: square - mean * mean };
    }
    Some(())
}
