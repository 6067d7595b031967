//! A screen of text and forms.

use yew::prelude::*;

/// The props of a [`Sheet`].
#[derive(PartialEq, Properties)]
pub struct SheetProps {
    /// The class of its column.
    pub class: AttrValue,
    /// Its heading.
    pub title: AttrValue,
    /// What stands under that.
    pub children: Html,
}

/// A scrolling column under a heading.
#[component]
pub fn Sheet(SheetProps { class, title, children }: &SheetProps) -> Html {
    html! {
        <div class="sheet">
            <div {class}>
                <h1 tabindex="-1">{title}</h1>
                {children.clone()}
            </div>
        </div>
    }
}
