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
    /// How far it has got.
    reached: Option<i32>,
}

impl Scrolls {
    /// Notes the screen that is being left, which must still be drawn, and looks up the next.
    pub fn leave(&mut self, from: String, to: &str) {
        self.left.insert(0, (from, super::find(SHEET).map_or(0, |sheet| sheet.scroll_top())));
        self.left.truncate(KEPT);
        self.reached = None;
        self.wanted = Some(self.left.iter().find(|(link, _)| link == to).map_or(0, |&(_, top)| top));
    }

    /// Scrolls a screen that has just been drawn. It may still be growing, so this goes on until it is no longer
    /// busy, or the player scrolls it.
    pub fn restore(&mut self, is_busy: bool) {
        if let Some((top, sheet)) = self.wanted.and_then(|top| Some((top, super::find(SHEET)?))) {
            if self.reached.is_some_and(|reached| reached != sheet.scroll_top()) {
                return self.wanted = None;
            }
            sheet.set_scroll_top(top);
            self.reached = Some(sheet.scroll_top());
        }
        self.wanted.take_if(|top| !is_busy || self.reached == Some(*top));
    }
}
