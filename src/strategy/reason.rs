//! Why one move is better than another, in a sentence.

use std::fmt;

use super::judge::ROUNDING;
use crate::game::{Move, fixed, real, rounded};
use crate::odds::{MoveOdds, Odds};

/// The figures behind a correction. It displays as one plain sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    /// The fact that best explains the difference, if one stands out.
    cause: Option<Cause>,
    /// The better move, and its value in tenths of a cent for each dollar.
    better: (Move, i64),
    /// The other move, and its value likewise.
    worse: (Move, i64),
}

/// A fact that favours the better move. The figures are percentages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cause {
    /// How often the dealer has blackjack.
    DealerBlackjack(i64),
    /// How often one more card busts the hand.
    NextCardBusts(i64),
    /// One more card cannot bust the hand.
    FreeCard,
    /// How often a hand wins and loses after this move.
    WinsAndLoses(Move, i64, i64),
    /// Standing can win only if the dealer busts, which is this often.
    NeedsDealerBust(i64),
    /// How often a hand wins after this move, and how often after the better one.
    WinsLess(Move, i64, i64),
}

impl Reason {
    /// Why `better` is worth more than `worse`, both being among `odds`.
    pub fn new(odds: &Odds, better: &MoveOdds, worse: &MoveOdds) -> Self {
        let figure = |odds: &MoveOdds| (odds.choice, rounded(odds.value * 1000.0));
        Self { cause: Cause::find(odds, better, worse), better: figure(better), worse: figure(worse) }
    }
}

impl Cause {
    /// The first fact that is true of these figures and bears on these moves.
    fn find(odds: &Odds, better: &MoveOdds, worse: &MoveOdds) -> Option<Self> {
        let percent = |chance: f64| rounded(chance * 100.0);
        let record = |odds: &MoveOdds| (percent(odds.chances.win), percent(odds.chances.lose));
        let ((wins, losses), (worse_wins, worse_losses)) = (record(better), record(worse));
        let busts = percent(odds.next_card_busts);
        Some(match (better.choice, worse.choice) {
            (choice, _) if choice.answers_insurance() => {
                Self::DealerBlackjack(percent(odds.dealer.blackjack))
            }
            (Move::Stand, Move::Hit | Move::Double) if busts > 0 => Self::NextCardBusts(busts),
            (Move::Hit, Move::Stand) if odds.next_card_busts == 0.0 => Self::FreeCard,
            (Move::Double | Move::Split, _) if wins > losses => {
                Self::WinsAndLoses(better.choice, wins, losses)
            }
            (_, Move::Surrender) if wins > 0 => Self::WinsAndLoses(better.choice, wins, losses),
            (Move::Surrender, choice) => Self::WinsAndLoses(choice, worse_wins, worse_losses),
            (_, Move::Stand) if (worse.chances.win - odds.dealer.bust).abs() < ROUNDING => {
                Self::NeedsDealerBust(worse_wins)
            }
            (_, choice) if worse_wins < wins => Self::WinsLess(choice, worse_wins, wins),
            (_, choice @ (Move::Double | Move::Split)) if worse_wins < worse_losses => {
                Self::WinsAndLoses(choice, worse_wins, worse_losses)
            }
            _ => return None,
        })
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hand = |choice| match choice {
            Move::Double => "A doubled hand",
            Move::Split => "Each split hand",
            _ => Move::gerund(choice),
        };
        match *self {
            Self::DealerBlackjack(often) => write!(f, "The dealer has blackjack {often}% of the time"),
            Self::NextCardBusts(often) => write!(f, "One more card busts you {often}% of the time"),
            Self::FreeCard => f.write_str("One more card cannot bust you"),
            Self::WinsAndLoses(choice, wins, losses) => {
                write!(f, "{} wins {wins}% of the time and loses {losses}%", hand(choice))
            }
            Self::NeedsDealerBust(often) => {
                write!(f, "Standing wins only if the dealer busts, {often}% of the time")
            }
            Self::WinsLess(choice, wins, instead) => {
                write!(f, "{} wins {wins}% of the time instead of {instead}%", hand(choice))
            }
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ((better, high), (worse, low)) = (self.better, self.worse);
        match self.cause {
            Some(cause) => write!(f, "{cause}: {}", in_lower_case(better))?,
            None => f.write_str(subject(better))?,
        }
        if high == low {
            return write!(f, " beats {} by less than 0.1¢ per $1 on average.", in_lower_case(worse));
        }
        // Tenths of a cent are shown only where whole cents would hide the difference.
        let tenths = high - low < 10;
        let [high, low] = [high, low].map(|value| Gain { cents: real(value) / 10.0, tenths });
        write!(f, " {high} per $1 on average; {} {low}.", in_lower_case(worse))
    }
}

/// A value in words: `wins 12¢`, `loses 53.6¢`.
struct Gain {
    /// The value in cents, to a tenth.
    cents: f64,
    /// Whether to show the tenths.
    tenths: bool,
}

impl fmt::Display for Gain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = if self.cents < 0.0 { "loses" } else { "wins" };
        let size = self.cents.abs();
        write!(f, "{verb} {}¢", fixed(size, u8::from(self.tenths || (size > 0.0 && size < 1.0))))
    }
}

/// A move as the subject of a value. The value of insuring is that of the whole hand, not the side bet.
fn subject(choice: Move) -> &'static str {
    if choice == Move::Insure { "Insuring" } else { choice.gerund() }
}

/// [`subject`], in the middle of a sentence.
fn in_lower_case(choice: Move) -> String {
    subject(choice).to_ascii_lowercase()
}
