//! Bringing a screen back scrolled as it was left.

/// The part of a screen that scrolls.
const SHEET: &str = ".sheet";
/// How many screens are remembered.
const KEPT: usize = 50;

/// How far the latest screens were scrolled.
#[derive(Default)]
pub struct Scrolls {
    /// Each one's link and its distance from the top, latest first.
    left: Vec<(String, i32)>,
    /// The distance that the screen in view has yet to be scrolled to.
    wanted: Option<i32>,
}

impl Scrolls {
    /// Notes the screen that is being left, which must still be drawn, and looks up the next.
    pub fn leave(&mut self, from: String, to: &str) {
        self.left.insert(0, (from, super::find(SHEET).map_or(0, |sheet| sheet.scroll_top())));
        self.left.truncate(KEPT);
        self.wanted = Some(self.left.iter().find(|(link, _)| link == to).map_or(0, |&(_, top)| top));
    }

    /// Scrolls a screen that has just been drawn. It may grow long enough only once it is no longer busy.
    pub fn restore(&mut self, is_busy: bool) {
        let Some(top) = self.wanted else { return };
        let has_arrived = super::find(SHEET).is_some_and(|sheet| {
            sheet.set_scroll_top(top);
            sheet.scroll_top() == top
        });
        self.wanted.take_if(|_| has_arrived || !is_busy);
    }
}
