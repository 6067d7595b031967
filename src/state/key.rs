//! Keys, and the shortcuts that they stand for.

use crate::game::{Move, Moves};

/// A key pressed outside any text field, and not held down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Enter, unless it works a control that was reached by keyboard.
    Enter,
    /// A key that types a character.
    Char {
        /// The character.
        typed: char,
        /// The letter or digit that an American keyboard has in its place, if any.
        place: Option<char>,
    },
}

impl Key {
    /// Reads the whole table aloud.
    pub const READ_TABLE: char = 'T';
    /// Asks for a hint. A is for advice, since H hits.
    pub const HINT: char = 'A';
    /// Opens and closes the help.
    pub const HELP: char = '?';

    /// The shortcut that it may be. A key that types no Latin letter or digit goes by its place, so that the
    /// same keys work on a Russian keyboard, and the chips need no Shift on a French one.
    pub fn shortcut(self) -> Option<char> {
        match self {
            Self::Char { typed: Self::HELP | '؟', .. } => Some(Self::HELP),
            Self::Char { typed, .. } if typed.is_ascii_alphanumeric() => Some(typed.to_ascii_uppercase()),
            Self::Char { typed, place } => place.filter(|place| place.is_ascii_digit() || !typed.is_ascii()),
            Self::Enter => None,
        }
    }

    /// The character that it adds to a count, if any.
    pub fn in_count(self) -> Option<char> {
        match self {
            Self::Char { typed: sign @ ('+' | '-' | '−' | '.' | ','), .. } => Some(sign),
            _ => self.shortcut().filter(char::is_ascii_digit),
        }
    }

    /// The move that a letter makes while these moves are on offer, legal or not.
    pub fn move_for(letter: char, offered: Moves) -> Option<Move> {
        Self::controls(offered).into_iter().find(|&choice| Self::letter(choice) == letter)
    }

    /// The move on each key and button. Even money takes the place of insurance when it is on offer.
    pub fn controls(offered: Moves) -> [Move; 7] {
        let insure = if offered.contains(Move::EvenMoney) { Move::EvenMoney } else { Move::Insure };
        [Move::Hit, Move::Stand, Move::Double, Move::Split, Move::Surrender, insure, Move::Decline]
    }

    /// The letter that makes a move.
    pub fn letter(choice: Move) -> char {
        match choice {
            Move::Hit => 'H',
            Move::Stand => 'S',
            Move::Double => 'D',
            Move::Split => 'P',
            Move::Surrender => 'R',
            Move::Insure | Move::EvenMoney => 'I',
            Move::Decline => 'N',
        }
    }
}
