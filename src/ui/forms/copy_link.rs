//! The button that copies a link.

use yew::prelude::*;

/// The props of a [`CopyLink`].
#[derive(PartialEq, Properties)]
pub struct CopyLinkProps {
    /// Whether the link is on the clipboard.
    pub is_copied: bool,
    /// Asks for it to be copied.
    pub onclick: Callback<MouseEvent>,
}

/// A button that says that its link is copied only once it is.
#[component]
pub fn CopyLink(CopyLinkProps { is_copied, onclick }: &CopyLinkProps) -> Html {
    html! {
        <button type="button" class="button" {onclick}>{if *is_copied { "Link copied" } else { "Copy link" }}</button>
    }
}
