//! The form that every CSV file of the game has.

use csv::{QuoteStyle, Terminator, Writer, WriterBuilder};

/// Tells a spreadsheet program that the file is UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A CSV file that is being written, with this many columns.
pub(crate) struct Spreadsheet<const COLUMNS: usize>(Writer<Vec<u8>>);

impl<const COLUMNS: usize> Spreadsheet<COLUMNS> {
    /// Starts a file with its header.
    pub fn new(header: [&str; COLUMNS]) -> Self {
        // All text is quoted, because some programs also split a line at semicolons and tabs.
        let writer = WriterBuilder::new()
            .terminator(Terminator::CRLF)
            .quote_style(QuoteStyle::NonNumeric)
            .from_writer(BYTE_ORDER_MARK.into());
        let mut sheet = Self(writer);
        sheet.push(header);
        sheet
    }

    /// Adds a row. Text that a person typed must go through [`typed_text`] first.
    pub fn push(&mut self, cells: [&str; COLUMNS]) {
        self.0.write_record(cells).expect("rows are all one length, and are written to memory");
    }

    /// The finished file.
    pub fn into_bytes(self) -> Vec<u8> {
        self.0.into_inner().expect("writing to memory cannot fail")
    }
}

/// A typed name as a cell. Unless it starts with a letter, an apostrophe stops it being a formula or a number.
pub(crate) fn typed_text(name: &str) -> String {
    let guard = if name.starts_with(char::is_alphabetic) { "" } else { "'" };
    format!("{guard}{name}")
}
