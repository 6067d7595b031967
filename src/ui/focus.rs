//! Keeping the focus somewhere useful when the element that had it goes away.

use gloo::utils::{body, document};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Element, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::{AttrValue, Component, Context, Html, Properties};

/// When and where a [`Focus`] moves the focus.
#[derive(PartialEq, Properties)]
pub struct FocusProps {
    /// Any text that changes whenever controls come or go.
    #[prop_or_default]
    pub on: AttrValue,
    /// A selector for the element that is then kept in view, and gets the focus if no control has it.
    pub target: AttrValue,
    /// Whether it is taken from a control too, as a page load would.
    #[prop_or_default]
    pub always: bool,
    /// Whether it acts as a dialog does: it takes the focus when it appears, and gives it back when it goes.
    #[prop_or_default]
    pub borrows: bool,
    /// Whether the target gets the focus when this goes, if the control that had it has gone too.
    #[prop_or_default]
    pub on_leaving: bool,
}

/// Draws nothing, and moves the focus.
pub struct Focus {
    /// The element that the focus was borrowed from.
    lender: Option<Element>,
}

impl Component for Focus {
    type Message = ();
    type Properties = FocusProps;

    fn create(context: &Context<Self>) -> Self {
        Self { lender: document().active_element().filter(|_| context.props().borrows) }
    }

    fn view(&self, _: &Context<Self>) -> Html {
        Html::default()
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        let FocusProps { target, always, borrows, .. } = context.props();
        let Some(element) = find(target).filter(|_| *borrows || !is_first) else { return };
        let least = ScrollIntoViewOptions::new();
        least.set_block(ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&least);
        let is_adrift = |focused: Element| focused == *body() || focused.get_attribute("tabindex").is_some();
        if *always || *borrows || document().active_element().is_none_or(is_adrift) {
            focus(element);
        }
    }

    fn destroy(&mut self, context: &Context<Self>) {
        let FocusProps { target, on_leaving, .. } = context.props();
        let Some(heir) = (if *on_leaving { find(target) } else { self.lender.take() }) else { return };
        // The rest of the screen has to be drawn first, and may have taken the focus by then.
        spawn_local(async move {
            if document().active_element().is_none_or(|focused| focused == *body()) {
                focus(heir);
            }
        });
    }
}

/// Gives an element the focus, if it can take it.
fn focus(element: Element) {
    element.unchecked_into::<HtmlElement>().focus().ok();
}

/// The first element that matches a selector.
pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}
