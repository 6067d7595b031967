//! The form that every CSV file of the game has.

/// Tells a spreadsheet program that the file is UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A CSV file that is being written, with this many columns.
pub(crate) struct Spreadsheet<const COLUMNS: usize>(String);

impl<const COLUMNS: usize> Spreadsheet<COLUMNS> {
    /// Starts a file with its header.
    pub fn new(header: [&str; COLUMNS]) -> Self {
        let mut sheet = Self(BYTE_ORDER_MARK.to_owned());
        sheet.push(header);
        sheet
    }

    /// Adds a row. Text that a person typed must go through [`typed_text`] first.
    pub fn push(&mut self, cells: [&str; COLUMNS]) {
        for (column, cell) in cells.into_iter().enumerate() {
            if column > 0 {
                self.0.push(',');
            }
            if is_number(cell) {
                self.0.push_str(cell);
            } else {
                // All text is quoted, because some programs also split a line at semicolons and tabs.
                self.0.extend(["\"", &cell.replace('"', "\"\""), "\""]);
            }
        }
        self.0.push_str("\r\n");
    }

    /// The finished file.
    pub fn into_bytes(self) -> Vec<u8> {
        self.0.into_bytes()
    }
}

/// Whether a cell is a plain decimal, such as `-12.50`. Parsing it as a float would add 15 KB to the download.
fn is_number(cell: &str) -> bool {
    let size = cell.strip_prefix(['-', '+']).unwrap_or(cell);
    size.splitn(2, '.').all(|digits| !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit()))
}

/// A typed name as a cell. Unless it starts with a letter, an apostrophe stops it being a formula or a number.
pub(crate) fn typed_text(name: &str) -> String {
    let guard = if name.starts_with(char::is_alphabetic) { "" } else { "'" };
    format!("{guard}{name}")
}
