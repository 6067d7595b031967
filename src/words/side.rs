//! What is said of side bets.

use super::{capitalised, list, percent};
use crate::game::{Money, PayLine, RoundView, Rules, SideBet, SideHand, grouped};

/// A side bet's edge, written out.
#[derive(Clone, Debug, PartialEq)]
pub struct SideEdge {
    /// Whose it is.
    pub whose: &'static str,
    /// Its size, as it is shown.
    pub shown: String,
    /// The bet's value with every digit.
    pub exact: f64,
}

impl SideEdge {
    /// The edge of a bet that has this value.
    pub fn of(value: f64) -> Self {
        Self { whose: whose_edge(value), shown: percent(value.abs(), 2), exact: value }
    }
}

/// Who has the edge in a bet of this value.
pub fn whose_edge(value: f64) -> &'static str {
    if value > 0.0 { "Your edge" } else { "House edge" }
}

/// What a side bet is on, in a line.
pub fn side_bet_about(bet: SideBet) -> &'static str {
    match bet {
        SideBet::Pairs => {
            "Your first two cards have one rank. Perfect is one suit too, and coloured one colour."
        }
        SideBet::Poker => {
            "Your first two cards and the dealer’s up card make a poker hand. An ace is high or low."
        }
        SideBet::Ladies => "Your first two cards make 20.",
        SideBet::Match => "Each of your first two cards that has the up card’s rank is paid.",
    }
}

/// A side bet's name, with its spot if that needs saying.
pub fn side_bet_name(bet: SideBet, spot: Option<usize>) -> String {
    spot.map_or_else(|| bet.name().to_owned(), |spot| format!("{} on spot {}", bet.name(), spot + 1))
}

/// "25 to 1".
pub fn pay(rules: &Rules, line: PayLine) -> String {
    format!("{} to 1", grouped(rules.pays.of(line).into()))
}

/// How a round's side bets went, once their cards have been dealt: each winning line, and then the losses.
pub fn side_results(rules: &Rules, round: &RoundView) -> Option<String> {
    let blackjack = round.dealer_has_blackjack();
    let spots = || round.your_hands().map(|hand| hand.spot);
    let several = spots().min() != spots().max();
    let has_looked = round.net.is_some() || round.turn.is_some_and(|turn| !turn.insurance);
    let shows_ace_or_ten = round.up_card(rules.dealing)?.value().blackjack_partner().is_some();
    let (mut said, mut lost, mut total) = (Vec::new(), Vec::new(), Money::ZERO);
    for side @ SideHand { stake, .. } in &round.sides {
        let (lines, net) = (side.lines(blackjack)?, side.net(rules, blackjack));
        let name = side_bet_name(stake.bet, several.then_some(stake.spot));
        if lines.is_empty() {
            lost.push(name);
            total -= net;
        } else {
            let named = |same: &[PayLine]| {
                let times = if same.len() > 1 { " twice" } else { "" };
                format!("{}{times} at {}", same[0].name(), pay(rules, same[0]))
            };
            let lines = lines.chunk_by(PayLine::eq).map(named).collect();
            let may_win_more = shows_ace_or_ten && !has_looked && side.net(rules, true) > net;
            let at_least = if may_win_more { "at least " } else { "" };
            said.push(format!("{name} wins {at_least}{net}: {}.", list(lines, "and")));
        }
    }
    match &lost[..] {
        [] => {}
        [name] => said.push(format!("{name} loses {total}.")),
        _ if said.is_empty() => said.push(format!("The side bets lose {total}.")),
        _ => said.push(format!("The other side bets lose {total}.")),
    }
    (!said.is_empty()).then(|| said.join(" "))
}

/// A line's name, to head a row.
pub fn line_name(line: PayLine) -> String {
    capitalised(line.name())
}
