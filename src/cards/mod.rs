//! Cards and collections of them. Nothing here knows a table's rules.

mod card;
mod card_set;
mod counts;
mod deck;
mod draw;
mod hand;
mod pack;
mod pattern;
mod rank;
mod shuffle;
mod stock;
mod suit;
mod total;
mod value;

pub use card::Card;
pub use card_set::CardSet;
pub use counts::Counts;
pub use deck::Deck;
pub(crate) use draw::{Draw, Preview};
pub use hand::Hand;
pub use pack::Pack;
pub use pattern::{CardError, CardPattern, split_list};
pub use rank::Rank;
pub(crate) use shuffle::below;
pub use shuffle::{Seed, shuffle};
pub use stock::{Stock, Supply};
pub use suit::Suit;
pub use total::Total;
pub use value::Value;
