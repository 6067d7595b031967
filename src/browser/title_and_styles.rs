//! The parts of a screen that lie outside its elements: its name in the tab, and its own style sheet.

use std::cell::Cell;

use gloo::utils::document;
use js_sys::Array;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::CssStyleSheet;

use crate::ui::PageView;

/// Which screen the document is set up for.
#[derive(Default)]
pub struct TitleAndStyles(Cell<Option<&'static str>>);

impl TitleAndStyles {
    /// Sets the document up for a screen. Its styles take the place of the last screen's, so they reach no other.
    pub fn apply(&self, page: &PageView) {
        if self.0.replace(Some(page.id)) == Some(page.id) {
            return;
        }
        let prefix = page.title.map(|title| format!("{title} · ")).unwrap_or_default();
        document().set_title(&format!("{prefix}Game of 21"));
        let sheet = CssStyleSheet::new().unwrap_throw();
        sheet.replace_sync(page.styles).unwrap_throw();
        document().set_adopted_style_sheets(&Array::of1(&sheet));
    }
}
