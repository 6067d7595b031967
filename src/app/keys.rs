//! What the keyboard does.

use super::link::Link;
use super::play::{self, CHIPS};
use super::{Effect, Model, Msg, Screen};
use crate::game::Move;

/// A key pressed outside any text field, and not held down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Enter, with no control focused.
    Enter,
    /// A character.
    Char(char),
}

impl Key {
    /// Reads the whole table aloud.
    pub const READ_TABLE: char = 'T';
    /// Asks for a hint: advice.
    pub const HINT: char = 'A';
    /// Opens and closes the help.
    pub const HELP: char = '?';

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
        let msg = match key {
            Key::Enter => Some(play::Msg::Proceed),
            Key::Char(_) if !self.preferences().shortcuts => None,
            Key::Char(Key::HELP) => {
                let link = if self.screen == Screen::Help { self.table_link() } else { Link::Help };
                return self.go(&link, effects);
            }
            Key::Char(letter) => self.table_shortcut(letter.to_ascii_uppercase()),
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
