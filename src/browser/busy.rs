//! `aria-busy` on `<main>`.
//!
//! Yew puts its work off whenever a redrawing has been slow, so an attribute that it drew could still say
//! "not busy" after an input. This one is set at once.

use std::cell::Cell;

/// The reasons for which the next input might not be taken.
#[derive(Default)]
pub struct Busy {
    /// The screen's figures are not final.
    is_working: Cell<bool>,
    /// A second tap in the same place would be ignored.
    is_guarding: Cell<bool>,
}

impl Busy {
    /// Notes whether the screen's figures are still to come.
    pub fn set_working(&self, is_working: bool) {
        self.is_working.set(is_working);
        self.show();
    }

    /// Notes whether a second tap would be ignored.
    pub fn set_guarding(&self, is_guarding: bool) {
        self.is_guarding.set(is_guarding);
        self.show();
    }

    /// Brings the attribute up to date.
    fn show(&self) {
        let value = if self.is_working.get() || self.is_guarding.get() { "true" } else { "false" };
        if let Some(main) = super::find(&format!("main:not([aria-busy={value}])")) {
            main.set_attribute("aria-busy", value).ok();
        }
    }
}
