//! A table's rules in a few words.

use super::count;
use crate::cards::Total;
use crate::game::{Charlie, DoubleCards, Money, Move, Preset, Rule, Rules, Variant};

/// What a counter must know of a table, if anything.
pub fn counting_caveat(rules: &Rules) -> Option<&'static str> {
    if rules.has_shuffling_machine() {
        Some("A shuffling machine takes every card back after each round, so counting is no use here.")
    } else {
        (!rules.has_tens())
            .then_some("The missing Tens count as seen, so the count of a fresh shoe is below zero.")
    }
}

/// What a preset is like, in a line.
pub fn blurb(preset: Preset) -> &'static str {
    match preset {
        Preset::GameOf21 => "Far harder than a casino: ties lose, and a blackjack pays only 1:1.",
        Preset::Simple => "Just hit or stand. A tie under 21 returns your stake.",
        Preset::Vegas => "The usual casino game: double, split, insure and surrender.",
        Preset::Atlantic => "A big shoe, and a dealer who stands on every 17.",
        Preset::DoubleDeck => "Few cards, so each one that you see matters more.",
        Preset::SingleDeck => "One deck looks generous, but a blackjack pays less.",
        Preset::European => "The dealer takes a second card only after you finish.",
        Preset::Strip => "Side bets, a shuffling machine, and a blackjack that pays less.",
        Preset::Spanish => "No Tens, but your 21 always wins, and some pay a bonus.",
        Preset::FreeBet => "Most doubles and splits are free, but the dealer’s 22 pushes.",
    }
}

/// The table's limits on a bet.
pub fn limits(rules: &Rules) -> String {
    match rules.max {
        Some(max) => format!("{} to {max}", rules.min).replace(' ', "\u{a0}"),
        None if rules.min == Money::ZERO => "no limit".to_owned(),
        None => format!("from {}, no limit", rules.min),
    }
}

/// The least and the most hard total that is doubled for nothing, if any is.
pub fn free_doubles(rules: &Rules) -> Option<(u8, u8)> {
    let is_free = |total: &Total| rules.doubles_free(*total, 2) && rules.may_double(*total, false);
    let points = || Total::all().filter(is_free).map(Total::points);
    points().min().zip(points().max())
}

/// The main rules, a few words each.
pub fn summary(rules: &Rules) -> String {
    let mut parts = [Rule::Decks, Rule::Blackjack, Rule::Soft17].map(|rule| rule.in_brief(rules)).to_vec();
    if rules.game != Variant::Blackjack {
        parts.insert(0, Rule::Game.in_brief(rules));
    }
    let notable = [
        (Rule::Surrender, rules.ever_allows(Move::Surrender)),
        (Rule::Charlie, rules.charlie != Charlie::Never),
        (Rule::Cut, rules.has_shuffling_machine()),
    ];
    parts.extend(
        notable.into_iter().filter(|&(_, is_notable)| is_notable).map(|(rule, _)| rule.in_brief(rules)),
    );
    parts.extend((rules.others() > 0).then(|| count(rules.others(), "other player")));
    parts.push(limits(rules));
    parts.join(" · ")
}

/// Every rule that bears on a chart, a few words each.
pub fn in_full(rules: &Rules) -> String {
    let (splits, doubles) = (rules.ever_allows(Move::Split), rules.ever_allows(Move::Double));
    let say = |&rule: &Rule| match rule {
        Rule::Min
        | Rule::Max
        | Rule::Cut
        | Rule::BelowCut
        | Rule::Side
        | Rule::Pay(_)
        | Rule::Before
        | Rule::After
        | Rule::Pitch => None,
        Rule::Game if rules.game == Variant::Blackjack => None,
        Rule::DoubleCards if !doubles || rules.double_cards == DoubleCards::Two => None,
        Rule::LateLoss if !rules.refunds_added_stakes() => None,
        Rule::Charlie if rules.charlie == Charlie::Never => None,
        Rule::Das if !(splits && doubles) => None,
        Rule::Hsa if !splits => None,
        Rule::Rsa if rules.hands < 3 => splits.then(|| "no resplitting aces".to_owned()),
        Rule::Dealing if rules.dealer_looks() => Some("dealer looks for blackjack".to_owned()),
        Rule::Dealing if rules.has_hole_card() => Some("dealer does not look for blackjack".to_owned()),
        _ => Some(rule.in_brief(rules)),
    };
    Rule::ALL.iter().filter_map(say).collect::<Vec<_>>().join(" · ")
}
