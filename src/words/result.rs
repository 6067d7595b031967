//! How a round and a game ended, in plain words.

use super::{count, dealer};
use crate::cards::{CardSet, Value};
use crate::game::{Money, Outcome, PlayerHand, RoundView, Rule, Rules, Table, Ties, Verdict};

/// The large word and the money that lead a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Headline {
    /// "Win", "Bust", "Push".
    pub word: &'static str,
    /// The net win.
    pub net: Money,
    /// How the round went.
    pub verdict: Verdict,
}

impl Headline {
    /// The headline of a round, once it is settled.
    pub fn of(round: &RoundView, rules: &Rules) -> Option<Self> {
        let verdict = round.verdict(rules).unwrap_or(Verdict::Tied);
        let word = match (&round.your_hands().collect::<Vec<_>>()[..], verdict) {
            ([], _) => "Sat out",
            ([hand @ PlayerHand { insurance: None, .. }], _) if round.sides.is_empty() => hand_result(hand),
            _ if round.is_blackjack_win() => "Blackjack",
            (_, Verdict::Won) => "Win",
            (_, Verdict::Tied) => "Broke even",
            (_, Verdict::Lost) => "Lose",
        };
        Some(Self { word, net: round.net?, verdict })
    }
}

/// One hand's outcome in a word, once it is known.
pub fn hand_result(hand: &PlayerHand) -> &'static str {
    match hand.outcome {
        None => "",
        _ if hand.is_refunded() => "Stake back",
        Some(Outcome::Blackjack) => "Blackjack",
        Some(Outcome::EvenMoney | Outcome::DealerBust | Outcome::Higher | Outcome::TwentyOne) => "Win",
        Some(Outcome::Charlie) => "Charlie",
        Some(Outcome::Push | Outcome::Dealer22) => "Push",
        Some(Outcome::Surrendered) if hand.doubled => "Rescued",
        Some(Outcome::Surrendered) => "Surrender",
        Some(Outcome::TieLost | Outcome::Lower | Outcome::DealerBlackjack) => "Lose",
        Some(Outcome::Bust) => "Bust",
        Some(
            Outcome::FiveCard21
            | Outcome::SixCard21
            | Outcome::SevenCard21
            | Outcome::MixedTrio
            | Outcome::SuitedTrio
            | Outcome::SpadeTrio,
        ) => "Bonus",
    }
}

/// What a hand that won without a showdown is, and what that pays: "6-7-8 in one suit pays 2:1".
pub fn outright_win(rules: &Rules, hand: &PlayerHand) -> Option<String> {
    let (outcome, cards) = (hand.outcome?, hand.cards.size());
    let trio = if hand.cards.counts()[Value::Seven] == 3 { "7-7-7" } else { "6-7-8" };
    let what = match outcome {
        Outcome::Charlie => return Some(format!("{cards} cards without busting win")),
        Outcome::TwentyOne => return Some("21 wins at once".to_owned()),
        Outcome::FiveCard21 | Outcome::SixCard21 | Outcome::SevenCard21 => format!("21 of {cards} cards"),
        Outcome::MixedTrio => trio.to_owned(),
        Outcome::SuitedTrio => format!("{trio} in one suit"),
        Outcome::SpadeTrio => format!("{trio} in spades"),
        _ => return None,
    };
    Some(format!("{what} wins at once, and pays {}", rules.payout(outcome)))
}

/// Up to two notes for under a hand, such as "Doubled". If it is one of `several`, its outcome is one of them.
pub fn hand_notes(hand: &PlayerHand, several: bool) -> Vec<String> {
    let mut notes: Vec<_> = hand.doubled.then(|| "Doubled".to_owned()).into_iter().collect();
    notes.extend(
        hand.insurance.map(|bet| if several { "Insured".to_owned() } else { format!("Insured {bet}") }),
    );
    notes.extend(match hand.outcome {
        Some(Outcome::EvenMoney) => Some("Even money".to_owned()),
        Some(_) if several && notes.len() < 2 => Some(hand_result(hand).to_owned()),
        _ => None,
    });
    notes
}

/// Both totals of a settled round, and why it went as it did.
pub fn reason(table: &Table, round: &RoundView) -> String {
    let main = match round.your_hands().collect::<Vec<_>>()[..] {
        [hand @ PlayerHand { outcome: Some(outcome), .. }] => one_hand(table, round, hand, *outcome),
        _ => several_hands(table, round),
    };
    let refund: Money = round.your_hands().map(|hand| hand.refund).sum();
    let main =
        if refund > Money::ZERO { format!("{main}. The {refund} that you added comes back") } else { main };
    let insurance: Money =
        round.hands.iter().map(|hand| hand.insurance_net(round.dealer_has_blackjack())).sum();
    let main = match Verdict::of(insurance.cents()) {
        Verdict::Won => format!("{main}. Insurance pays {insurance}."),
        Verdict::Lost => format!("{main}. Insurance loses {}.", insurance.abs()),
        Verdict::Tied => format!("{main}."),
    };
    // Side bets have lines of their own, and are named here only if they turn the result.
    let sides: Money =
        round.sides.iter().map(|side| side.net(&table.rules, round.dealer_has_blackjack())).sum();
    let net = round.net.unwrap_or_default();
    match sides > Money::ZERO {
        _ if Verdict::of((net - sides).cents()) == Verdict::of(net.cents()) => main,
        true => format!("{main} Side bets win {sides}."),
        false => format!("{main} Side bets lose {}.", sides.abs()),
    }
}

/// The reason for a round of one hand.
fn one_hand(table: &Table, round: &RoundView, hand: &PlayerHand, outcome: Outcome) -> String {
    let (dealer, rules) = (dealer(table), &table.rules);
    let yours = hand.cards.total().points();
    let theirs = round.dealer_total().unwrap_or_default().points();
    let tie = if hand.is_blackjack() { "Two blackjacks".to_owned() } else { format!("Tie at {yours}") };
    let rate = Rule::Blackjack.get(rules);
    match outcome {
        Outcome::Blackjack if round.dealer.is_empty() => {
            format!("21 on two cards wins at once, and pays {rate}")
        }
        Outcome::Blackjack if round.dealer_has_blackjack() => {
            format!("Your blackjack wins even against the {dealer}’s, and pays {rate}")
        }
        Outcome::Blackjack => format!("Your blackjack beats the {dealer}’s {theirs}, and pays {rate}"),
        Outcome::EvenMoney => format!("You took even money for your blackjack; the {dealer} had {theirs}"),
        Outcome::DealerBust => format!("The {dealer} busts with {theirs}, so your {yours} wins"),
        Outcome::Higher => format!("Your {yours} beats the {dealer}’s {theirs}"),
        Outcome::Push => format!("{tie}: your stake comes back"),
        Outcome::Dealer22 => {
            format!("The {dealer}’s 22 pushes at this table, so your {yours} neither wins nor loses")
        }
        Outcome::Surrendered if hand.doubled => {
            format!("You gave up a doubled {yours} and rescued half the stake; the {dealer} had {theirs}")
        }
        Outcome::Surrendered => format!("You gave up {yours} for half the stake; the {dealer} had {theirs}"),
        Outcome::TieLost if rules.ties == Ties::Dealer => {
            format!("{tie}: the {dealer} wins ties at this table")
        }
        Outcome::TieLost => format!("{tie}: the {dealer} wins ties at 21 at this table"),
        Outcome::Lower => format!("The {dealer}’s {theirs} beats your {yours}"),
        Outcome::DealerBlackjack => format!("{}; you had {yours}", dealer_blackjack(table, round)),
        Outcome::Bust => format!("You went over 21 with {yours}; the {dealer} had {theirs}"),
        Outcome::Charlie
        | Outcome::TwentyOne
        | Outcome::FiveCard21
        | Outcome::SixCard21
        | Outcome::SevenCard21
        | Outcome::MixedTrio
        | Outcome::SuitedTrio
        | Outcome::SpadeTrio => {
            format!("Your {}; the {dealer} had {theirs}", outright_win(rules, hand).unwrap_or_default())
        }
    }
}

/// The reason for a round of no hands or of several, each of which shows its own result.
fn several_hands(table: &Table, round: &RoundView) -> String {
    let dealer = dealer(table);
    let opening = match round.dealer_total() {
        None => return "21 on two cards wins at once".to_owned(),
        Some(_) if round.dealer_has_blackjack() => dealer_blackjack(table, round),
        Some(total) if total.points() == 22 && table.rules.has_tokens() => {
            format!("The {dealer}’s 22 pushes")
        }
        Some(total) if total.is_bust() => format!("The {dealer} busts with {total}"),
        Some(total) => format!("The {dealer} has {}", total.points()),
    };
    // A hand whose stake a late blackjack leaves has not tied. The reason goes on to say what comes back.
    let judged = || round.your_hands().filter(|hand| !hand.is_refunded());
    let hands = |verdict| judged().filter(|hand| hand.verdict(&table.rules) == Some(verdict)).count();
    let score = [(Verdict::Won, "won"), (Verdict::Lost, "lost"), (Verdict::Tied, "tied")]
        .into_iter()
        .filter(|&(verdict, _)| hands(verdict) > 0)
        .map(|(verdict, verb)| format!("{} {verb}", count(hands(verdict), "hand")));
    if round.is_sat_out() {
        return opening;
    }
    format!("{opening}: {}", score.collect::<Vec<_>>().join(", "))
}

/// How the dealer came by a blackjack.
fn dealer_blackjack(table: &Table, round: &RoundView) -> String {
    let up = round.up_card(table.rules.dealing);
    let up = up.map_or_default(|card| card.rank().to_string().to_ascii_lowercase());
    let how = if table.rules.has_hole_card() { "had a blackjack under" } else { "drew a blackjack to" };
    format!("The {} {how} the {up}", dealer(table))
}
