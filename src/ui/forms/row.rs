//! A control's name, and the row that holds them both.

use yew::prelude::*;

/// The props of a [`Label`] or a [`FormRow`].
#[derive(PartialEq, Properties)]
pub struct LabelProps {
    /// The control's name.
    pub label: AttrValue,
    /// A line about it.
    #[prop_or_default]
    pub about: AttrValue,
    /// The control.
    #[prop_or_default]
    pub children: Html,
}

/// A control's name, over a line about it.
#[component]
pub fn Label(LabelProps { label, about, .. }: &LabelProps) -> Html {
    html! { <span><b>{label}</b><small>{about}</small></span> }
}

/// A control beside its name.
#[component]
pub fn FormRow(LabelProps { label, about, children }: &LabelProps) -> Html {
    html! { <div class="row"><Label {label} {about} />{children.clone()}</div> }
}
