//! Labelled form controls.

mod choices;
mod copy_link;
mod counting;
mod file_button;
mod row;
mod table_chooser;
mod text_field;

pub use choices::{Choices, Segments, Select, SelectRow, Switch};
pub use copy_link::CopyLink;
pub use counting::{profile_choices, profile_row, tag_table};
pub use file_button::file_button;
pub use row::FormRow;
use row::Label;
pub use table_chooser::TableChooser;
pub use text_field::{Keyboard, TextField, typed_text};
