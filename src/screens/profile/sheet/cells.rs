//! Pasted or loaded text, as lines of cells.

use csv_core::{ReadFieldResult, ReaderBuilder};

/// What can part cells, the surest first. Commas are also decimal marks, and spaces are in titles.
const DELIMITERS: [u8; 4] = *b"\t;,|";

/// A line that is not empty.
#[derive(Clone, Debug)]
pub struct Line {
    /// What it is called in an error: `Line 3`, or `Column 3` once a sheet has been turned.
    place: String,
    /// Its cells, trimmed and in lower case, without the empty ones at the end.
    pub cells: Vec<String>,
}

impl Line {
    /// The cell in a column; empty if it has none.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The cells that are not empty.
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// The first column whose cell has one of some words in it.
    pub fn column_of(&self, words: &[&str]) -> Option<usize> {
        self.cells.iter().position(|cell| {
            cell.split(|letter: char| !letter.is_ascii_alphabetic() && letter != '$')
                .any(|word| words.contains(&word))
        })
    }

    /// A line in the same place, with other cells.
    pub fn with_cells<const N: usize>(&self, cells: [&str; N]) -> Self {
        Self { place: self.place.clone(), cells: cells.map(str::to_owned).into() }
    }

    /// An error on it.
    pub fn error(&self, problem: &str) -> String {
        format!("{}: {problem}", self.place)
    }

    /// The error for a cell that is not what is `wanted`.
    pub fn unreadable(&self, cell: &str, wanted: &str) -> String {
        let shown: String = cell.chars().take(30).collect();
        self.error(&if cell.is_empty() {
            format!("it lacks {wanted}.")
        } else {
            format!("“{shown}” is not {wanted}.")
        })
    }
}

/// The lines of a text, parted by whichever delimiter most of them have, or else by spaces. Columns that are empty
/// throughout are left out.
pub fn lines(text: &str) -> Vec<Line> {
    let text =
        text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n").to_ascii_lowercase();
    let lines_with = |delimiter: &u8| text.lines().filter(|line| line.as_bytes().contains(delimiter)).count();
    let delimiter = DELIMITERS
        .into_iter()
        .rev()
        .max_by_key(lines_with)
        .filter(|it| 2 * lines_with(it) >= lines_with(&b' ').clamp(1, 3));
    let mut reader = ReaderBuilder::new().delimiter(delimiter.unwrap_or(b' ')).build();
    let (mut rest, mut field) = (text.as_bytes(), vec![0; text.len() + 1]);
    let (mut lines, mut cells, mut written) = (Vec::new(), Vec::new(), 0);
    loop {
        let (result, read, more) = reader.read_field(rest, &mut field[written..]);
        let is_line_read = read > 0 && rest[read - 1] == b'\n';
        (rest, written) = (&rest[read..], written + more);
        match result {
            ReadFieldResult::Field { record_end } => {
                let cell = String::from_utf8_lossy(&field[..std::mem::take(&mut written)]);
                // A spreadsheet may keep a cell as text by a leading apostrophe.
                let cell = cell.trim().trim_start_matches('\'').to_owned();
                cells.extend((delimiter.is_some() || !cell.is_empty()).then_some(cell));
                if record_end {
                    lines.push(Line {
                        place: format!("Line {}", reader.line() - u64::from(is_line_read)),
                        cells: std::mem::take(&mut cells),
                    });
                }
            }
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::OutputFull | ReadFieldResult::End => return tidied(lines),
        }
    }
}

/// Lines without those that are empty or fence a block of code, the columns that are empty, or empty cells at their ends.
fn tidied(mut lines: Vec<Line>) -> Vec<Line> {
    let mut is_used = vec![false; lines.iter().map(|line| line.cells.len()).max().unwrap_or(0)];
    for line in &lines {
        is_used.iter_mut().zip(&line.cells).for_each(|(is_used, cell)| *is_used |= !cell.is_empty());
    }
    for line in &mut lines {
        let mut is_used = is_used.iter();
        line.cells.retain(|_| is_used.next() == Some(&true));
        while line.cells.pop_if(|cell| cell.is_empty()).is_some() {}
    }
    lines.retain(|line| !line.cells.is_empty() && !line.cell(0).starts_with("```"));
    lines
}

/// Some lines, turned so that each column is a line.
pub fn turned(lines: &[Line]) -> Vec<Line> {
    let column = |column: usize| Line {
        place: format!("Column {}", column + 1),
        cells: lines.iter().map(|line| line.cell(column).to_owned()).collect(),
    };
    (0..lines.iter().map(|line| line.cells.len()).max().unwrap_or(0)).map(column).collect()
}

/// Whether a line is only a title or a note: one cell, with more letters than a card or a step has.
pub fn is_note(line: &Line) -> bool {
    line.filled().count() == 1
        && line.filled().all(|cell| cell.chars().filter(char::is_ascii_alphabetic).count() > 2)
}
