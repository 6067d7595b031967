//! The player's ramp, while it is being edited.

use crate::strategy::{Ramp, RampError};

/// The ramp's fields, as typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RampFields {
    /// Their text.
    pub texts: Vec<String>,
    /// The field being typed in, and the ramp as it was before that began.
    typing: Option<(usize, Ramp)>,
}

impl From<&Ramp> for RampFields {
    fn from(ramp: &Ramp) -> Self {
        Self { texts: ramp.0.iter().map(ToString::to_string).collect(), typing: None }
    }
}

impl RampFields {
    /// The ramp that they make.
    pub fn read(&self) -> Result<Ramp, RampError> {
        Ramp::from_fields(self.texts.iter().map(String::as_str))
    }

    /// Takes a field's new text, and gives the ramp to keep in place of the `kept` one. If the text is
    /// wrong, that is the ramp from before the typing began, so that typing 1200 does not leave 120.
    pub(super) fn edit(&mut self, place: usize, text: String, kept: Ramp) -> Ramp {
        self.typing.take_if(|(field, _)| *field != place);
        let (_, before) = *self.typing.get_or_insert((place, kept));
        if let Some(field) = self.texts.get_mut(place) {
            *field = text;
        }
        self.read().unwrap_or(before)
    }

    /// Notes that the player has turned to something else.
    pub(super) fn stop_typing(&mut self) {
        self.typing = None;
    }
}
