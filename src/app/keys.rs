//! What the keyboard does.

use super::link::Link;
use super::play::{self, CHIPS};
use super::{Effect, Model, Msg, Screen};
use crate::game::Move;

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
    /// Asks for a hint: advice.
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

impl Model {
    /// Does what a key stands for.
    pub(super) fn press(&mut self, key: Key, effects: &mut Vec<Effect>) {
        if self.type_count(key) {
            return;
        }
        let msg = match key.shortcut().filter(|_| self.preferences().shortcuts) {
            None => (key == Key::Enter).then_some(play::Msg::Proceed),
            Some(Key::HELP) => {
                let link = if self.screen == Screen::Help { self.table_link() } else { Link::Help };
                return self.go(&link, effects);
            }
            Some(letter) => self.table_shortcut(letter),
        };
        if let Some(msg) = msg {
            self.handle(Msg::Play(msg), effects);
        }
    }

    /// What a letter or digit does at the table.
    fn table_shortcut(&self, letter: char) -> Option<play::Msg> {
        match letter {
            Key::READ_TABLE => return Some(play::Msg::ReadTable),
            Key::HINT => return Some(play::Msg::Hint),
            _ => {}
        }
        if let Some((_, &chip)) = ('1'..).zip(&CHIPS).find(|&(digit, _)| digit == letter) {
            return Some(play::Msg::Bet(play::BetEdit::Add(chip)));
        }
        let controls =
            play::controls(self.play_at_table().map(|play| play.view().round.moves).unwrap_or_default());
        controls.into_iter().find(|&choice| Key::letter(choice) == letter).map(play::Msg::Move)
    }
}
