//! What a screen hands to the frame around it.

use yew::Html;

/// A screen, drawn.
#[derive(Default)]
pub struct PageView {
    /// A name that no other screen has. When this changes, its elements are made afresh and its heading takes the focus.
    pub id: &'static str,
    /// Tells the parts of one screen apart. When this changes, the heading takes the focus.
    pub part: &'static str,
    /// Its name in the browser's tab, if it has one besides the game's.
    pub title: Option<&'static str>,
    /// Its own style sheet, which is in the document only while the screen is in view.
    pub styles: &'static str,
    /// What it adds to the bar at the top.
    pub bar: Html,
    /// The strips that it shows above itself.
    pub notices: Html,
    /// The screen itself.
    pub body: Html,
    /// The latest sentence for a screen reader, keyed so that a repeated one is read again.
    pub speech: Html,
    /// What the coach adds to that.
    pub coaching: String,
}

impl PageView {
    /// A screen that has only a title, styles and a body.
    pub fn new(id: &'static str, title: &'static str, styles: &'static str, body: Html) -> Self {
        Self { id, title: Some(title), styles, body, ..Self::default() }
    }
}
