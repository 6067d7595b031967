//! Keeping the focus somewhere useful when the element that had it goes away.

use gloo::utils::{body, document};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::{Component, Context, Html, Properties};

/// When and where a [`Focus`] moves the focus.
#[derive(PartialEq, Properties)]
pub struct FocusProps {
    /// Any text that changes whenever controls come or go.
    pub on: String,
    /// A selector for the element that is then kept in view, and gets the focus if no control has it.
    pub target: &'static str,
    /// Whether it is taken from a control too, as a page load would.
    #[prop_or_default]
    pub always: bool,
    /// Whether it also acts when it first appears.
    #[prop_or_default]
    pub at_once: bool,
}

/// Draws nothing, and moves the focus.
pub struct Focus;

impl Component for Focus {
    type Message = ();
    type Properties = FocusProps;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn view(&self, _: &Context<Self>) -> Html {
        Html::default()
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        let FocusProps { target, always, at_once, .. } = context.props();
        let is_adrift = |focused: Element| focused == *body() || focused.get_attribute("tabindex").is_some();
        let Some(element) =
            document().query_selector(target).ok().flatten().filter(|_| *at_once || !is_first)
        else {
            return;
        };
        let least = ScrollIntoViewOptions::new();
        least.set_block(ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&least);
        if *always || document().active_element().is_none_or(is_adrift) {
            element.unchecked_into::<HtmlElement>().focus().ok();
        }
    }
}
