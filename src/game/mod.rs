//! The rules of play. Moves go in, events come out.

mod amount;
mod bets;
mod bonus;
mod checkpoint;
mod event;
#[expect(clippy::module_inception, reason = "files are named for the players' nouns")]
mod game;
mod lookup;
mod money;
mod move_log;
mod moves;
mod number;
mod options;
mod outcome;
mod payout;
mod player_hand;
mod record;
mod round;
mod rule;
mod rule_book;
mod rules;
mod side;
mod side_stake;
mod spot;
mod table;
mod tally;
mod view;

pub use amount::AmountError;
pub use bets::{BetError, Bets};
pub use bonus::{Suiting, spanish_21, trio_card};
pub(crate) use checkpoint::Checkpoint;
pub use checkpoint::{Ending, SavedGame};
pub use event::{Event, Watcher};
pub use game::{Game, Scene};
pub use money::Money;
pub use move_log::MoveLog;
pub use moves::{Move, Moves, Refusal};
pub use number::{fixed, grouped, real, rounded};
pub use options::{
    BelowCut, BlackjackPays, Charlie, Dealing, DoubleCards, Doubling, LateLoss, Options, Soft17, Surrender,
    Ties, Variant,
};
pub use outcome::{Outcome, Verdict};
pub use payout::Payout;
pub use player_hand::PlayerHand;
pub use record::RoundRecord;
pub use round::{Round, Turn};
pub use rule::{Conflict, Rule, RulesError};
pub use rule_book::{PlainRules, RuleBook};
pub use rules::Rules;
pub use side::{PayLine, PayLines, Pays, SideBet, SideBets};
pub use side_stake::{SideHand, SideStake};
pub use spot::{Owner, Spot};
pub use table::{Preset, Table};
pub use tally::Tally;
pub use view::{DeckView, RoundView, View};
