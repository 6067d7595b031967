//! The parts of a screen that lie outside its elements: its name in the tab, and its own style sheet.

use gloo::utils::document;
use js_sys::Array;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::CssStyleSheet;
use yew::{Component, Context, Html, Properties};

/// The props of [`TitleAndStyles`].
#[derive(PartialEq, Properties)]
pub struct TitleAndStylesProps {
    /// The screen's name, if it has one besides the game's.
    pub title: Option<&'static str>,
    /// Its style sheet.
    pub styles: &'static str,
}

/// Draws nothing, and sets the document up for the screen that it is in.
///
/// The styles take the place of the last screen's, so they reach no other. Yew makes this just after that screen has
/// gone, which spares the browser laying it out again under the wrong styles.
pub struct TitleAndStyles;

impl Component for TitleAndStyles {
    type Message = ();
    type Properties = TitleAndStylesProps;

    fn create(context: &Context<Self>) -> Self {
        let TitleAndStylesProps { title, styles } = context.props();
        let prefix = title.map_or_default(|title| format!("{title} · "));
        document().set_title(&format!("{prefix}Game of 21"));
        let sheet = CssStyleSheet::new().unwrap_throw();
        sheet.replace_sync(styles).unwrap_throw();
        document().set_adopted_style_sheets(&Array::of1(&sheet));
        Self
    }

    fn view(&self, _: &Context<Self>) -> Html {
        Html::default()
    }
}
