//! The components that several screens use. They are handed what to show, and send back messages.
//!
//! `docs/design.md` says which parts are components and which are functions. Their styles are in `styles/`.

mod card;
mod chips;
mod draft;
mod figures;
mod focus;
mod forms;
mod grids;
mod hand;
mod icons;
mod lapses;
mod move_buttons;
mod odds;
mod others;
mod page;
pub mod plot;
mod progress;
mod question;
mod result;
mod seats;
mod sender;
mod sheet;
mod side_pays;
mod workshop;

pub use card::{Entrance, PlayingCard, pile};
pub use chips::{CHIPS, chip_stack, token};
pub use draft::DraftNotice;
pub use figures::{DataTable, Tile, figure, local_time, real_figure};
pub use focus::{Focus, find};
pub use forms::{
    Choices, CopyLink, FormRow, Keyboard, Segments, Select, SelectRow, Switch, TableChooser, TextField,
    file_button, profile_choices, profile_row, tag_table, typed_text,
};
pub use grids::{Grids, grid_of};
pub use icons::{icon, key_hint, logo};
pub use lapses::{RoundLine, lapse_tiles, round_in_brief};
pub use move_buttons::move_buttons;
pub use odds::{BarRow, Edge, Meter, MoveOddsPanel, UnseenCards, value_scale};
pub use others::other_seats;
pub use page::PageView;
pub use progress::{IndexProgress, run_progress};
pub use question::QuestionPanel;
pub use result::RoundResult;
pub use seats::{DealerSeat, PlayerSeats, SeatsProps, Snapshot};
pub use sender::Sender;
pub use sheet::Sheet;
pub use side_pays::side_pays;
pub use workshop::{checked_ramp, planner_link, pocket_card, ramp_table, workshop_steps};
