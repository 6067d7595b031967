//! What the coach says.

use std::fmt;

use super::side::whose_edge;
use super::{capitalised, decimal, marked, move_name, percent};
use crate::cards::Value;
use crate::game::{Money, Move, Suiting};
use crate::odds::{Case, MoveOdds, Odds, Position, Precision, RoundValue};
use crate::strategy::{Advice, Count, Ground, Index, Indices, Judgement, Reason, Row, Standard};

/// Something that the coach says: its point, and then the reasons.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// The first sentence, which the table sets in bold.
    pub lead: String,
    /// The other sentences, each with a space before it.
    pub rest: String,
}

impl Remark {
    /// A remark of one sentence.
    pub fn new(lead: String) -> Self {
        Self { lead, rest: String::new() }
    }

    /// Adds a sentence.
    pub fn then(self, sentence: &str) -> Self {
        Self { rest: format!("{} {sentence}", self.rest), ..self }
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.lead, self.rest)
    }
}

/// The footnote that explains the ≈ on figures of this precision.
pub fn estimate(precision: Precision) -> &'static str {
    match precision {
        Precision::Exact => "",
        Precision::SplitsAssumed => {
            "≈ marks an estimate: split hands are valued as if played without sight of each other."
        }
        Precision::Rough => {
            "≈ marks an estimate: the deck could run dry, and other hands’ draws are not followed."
        }
    }
}

/// What the book says, naming the index and the count if it is not the chart that says so.
fn book_says(Advice { book, ground, .. }: Advice) -> String {
    let Ground::Index(index, reading) = ground else { return format!("The chart says {}", move_name(book)) };
    let (above, from) = (move_name(index.at_or_above), Count::whole(index.index));
    format!("At {reading}, the index ({above} from {from} up) says {}", move_name(book))
}

/// What the book says and, where they differ from it, the cards.
fn both_say(advice: Advice) -> String {
    let cards = advice.disagrees().then(|| format!("; the cards left say {}", move_name(advice.cards)));
    format!("{}{}.", book_says(advice), cards.unwrap_or_default())
}

/// The two cards of a row that could become 6-7-8 or 7-7-7.
pub fn trio_start(row: Row) -> &'static str {
    match row {
        Row::Hard(13) => "6,7",
        Row::Hard(15) => "7,8",
        Row::Pair(_) => "7,7",
        _ => "6,8",
    }
}

/// The hands of a row and a case: "16", "16 of 4 cards", "6,7 in spades".
pub fn hand_name(row: Row, case: Case) -> String {
    match case {
        Case::Usual => row.to_string(),
        Case::Cards(cards) => format!("{row} of {cards} cards"),
        Case::Trio(suiting) => {
            let suits = match suiting {
                Suiting::Mixed => "mixed suits",
                Suiting::Suited => "one suit",
                Suiting::Spades => "spades",
            };
            format!("{} in {suits}", trio_start(row))
        }
        Case::Token => format!("{row} on a token"),
        Case::DrawnToken => format!("{row} of 3 cards on a token"),
        Case::Doubled => format!("a doubled {row}"),
    }
}

/// The book's move, as a rule to remember: "Stand on 13 against 2 to 6."
fn rule(advice: Advice) -> Remark {
    let name = move_name(advice.book);
    match advice.ground {
        Ground::Chart { row, case, ups: [first, last], barred } => {
            let ups = match (first, last) {
                (Value::Two, Value::Ace) => "any card".to_owned(),
                _ if first == last => first.to_string(),
                _ => format!("{first} to {last}"),
            };
            let on = if advice.book == Move::Stand { " on" } else { "" };
            let barred: Vec<_> = barred.iter().map(Move::verb).collect();
            let unless = if barred.is_empty() {
                String::new()
            } else {
                format!(" if you cannot {}", barred.join(" or "))
            };
            Remark::new(format!("{name}{on} {} against {ups}{unless}.", hand_name(row, case)))
        }
        Ground::Insurance => Remark::new(format!("{name}.")),
        Ground::Index(..) => Remark::new(format!("{name}.")).then(&format!("{}.", book_says(advice))),
    }
}

/// The move that a player would be tempted to make in place of the `advised` one.
fn temptation<'a>(advised: Move, position: &Position, odds: &'a Odds) -> Option<&'a MoveOdds> {
    let could_double = advised == Move::Hit && (9..=11).contains(&position.hand.total().points());
    let others = || odds.moves.iter().filter(|other| other.choice != advised);
    let plain = others().filter(|other| matches!(other.choice, Move::Hit | Move::Stand));
    let best_plain = plain.max_by(|one, other| one.value.total_cmp(&other.value));
    odds.of(Move::Double).filter(|_| could_double).or(best_plain).or(others().next())
}

/// The move that a standard asks for, and the case for it.
pub fn advice(advice: Advice, standard: &Standard, position: &Position, odds: &Odds) -> Option<Remark> {
    let (by_book, best) = (odds.of(advice.book)?, odds.of(advice.cards)?);
    Some(if !advice.disagrees() {
        let reason = Reason::new(odds, best, temptation(best.choice, position, odds)?);
        let free = if position.is_free(best.choice) { "It is free. " } else { "" };
        rule(advice).then(&format!("{free}{reason}"))
    } else if *standard == Standard::Perfect {
        Remark::new(format!("{}.", move_name(best.choice))).then(&format!(
            "{} {}.",
            Reason::new(odds, best, by_book),
            book_says(advice)
        ))
    } else {
        let gain = Some(best.value - by_book.value).filter(|&gain| gain >= 0.0005);
        let gain = gain.map_or_else(|| "under 0.1".to_owned(), |gain| decimal(gain * 100.0, 1));
        let other = best.choice.gerund().to_ascii_lowercase();
        rule(advice).then("That is the rule to learn.").then(&format!(
            "These very cards are an exception: {other} gains {gain}¢ per $1, so neither is a mistake."
        ))
    })
}

/// Corrects a mistake with the best move, the cost in money and the reason. A move that was no mistake gets a
/// remark only if the chart and the cards disagree.
pub fn correction(judgement: &Judgement, stake: Money) -> Option<Remark> {
    let Judgement { advice, given_up, mistake, off_count } = *judgement;
    let Some(mistake) = mistake else {
        if off_count.is_some() {
            return Some(
                Remark::new("Off your index, though these cards forgave it.".to_owned())
                    .then(&both_say(advice)),
            );
        }
        return advice.disagrees().then(|| Remark::new("No mistake.".to_owned()).then(&both_say(advice)));
    };
    let cost = match Money::nearest(stake.as_cents() * given_up) {
        _ if stake == Money::ZERO => format!("{} of a stake", percent(given_up, 1)),
        Money::ZERO => "under a cent".to_owned(),
        cost => marked(&cost.to_string(), mistake.precision),
    };
    let best = (advice.cards != mistake.taught)
        .then(|| format!(" and {} best for the cards left,", advice.cards.gerund().to_ascii_lowercase()));
    let (taught, reason) = (mistake.taught.gerund(), mistake.reason);
    let verdict =
        Remark::new(format!("{taught} was better,{} by {cost} on average.", best.unwrap_or_default()))
            .then(&reason.to_string());
    let is_chart_alone = !advice.disagrees() && !matches!(advice.ground, Ground::Index(..));
    Some(if is_chart_alone { verdict } else { verdict.then(&both_say(advice)) })
}

/// Whose edge a round has, and how large it is.
pub fn edge(value: &RoundValue) -> (&'static str, String) {
    (whose_edge(value.play), marked(&percent(value.play.abs(), 2), value.precision))
}

/// All the index plays of one cell, or of insurance, in the order that their questions are asked:
/// "16 against 10: Hit, or Surrender from −3 up. If you cannot surrender: Hit, or Stand from 0 up."
pub fn index_plays(indices: &Indices, row: Option<Row>, up: Value) -> String {
    let hand = row.map_or_else(|| "Any hand".to_owned(), |row| capitalised(&row.to_string()));
    let (mut said, mut given) = (Vec::new(), format!("{hand} against {up}"));
    // A move that is right only between two counts has two indices.
    for asked in indices.in_order(row, up).chunk_by(|index, next| index.question() == next.question()) {
        let step = |index: &&Index| {
            format!(", or {} from {} up", move_name(index.at_or_above), Count::whole(index.index))
        };
        said.push(format!(
            "{given}: {}{}.",
            move_name(asked[0].below),
            asked.iter().map(step).collect::<Vec<_>>().concat()
        ));
        given = format!("If you cannot {}", asked[0].question().verb());
    }
    said.join(" ")
}
