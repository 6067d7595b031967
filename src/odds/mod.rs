//! The exact value of moves and rounds, for the very cards left.
//!
//! A *value* is the player's expected net win for each unit of a hand's stake. `docs/odds.md` says
//! what is exact and what splits assume.
//!
//! The functions of this module do the heavy work, and belong in a worker. Its types are plain data:
//! a page that only builds a [`Position`] and reads [`Odds`] links none of the engine.

mod case;
mod dealer;
mod decision;
mod draws;
mod lattice;
mod opening;
mod plan;
mod policy;
mod position;
mod reach;
mod results;
mod round;
mod search;
mod shoe;
mod side;
mod split;
mod stakes;
mod standing;
mod survey;
mod sweep;
mod trio;

pub use case::{Case, Holding};
pub use decision::{dealer_totals, evaluate};
pub(crate) use opening::Opening;
pub use policy::{Decision, Policy};
pub use position::{OddsError, Position, Situation};
pub use results::{Chances, DealerTotals, MoveOdds, MoveValues, Odds, Precision, RoundValue};
pub(crate) use round::{openings_and_value, survey};
pub use round::{removal_effects, round_value, round_value_under};
pub use side::SideOdds;
pub(crate) use stakes::{chance_of, insurance_value};
pub use trio::Suits;
