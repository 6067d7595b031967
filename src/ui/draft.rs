//! The way back to a table that was left half made.

use yew::prelude::*;

use super::Sender;
use crate::state::SharedMsg;
use crate::state::link::Link;

/// The props of a [`DraftNotice`].
#[derive(PartialEq, Properties)]
pub struct DraftNoticeProps {
    /// The link to the editor's form, if it has edits that are not saved.
    pub draft: Option<Link>,
    /// Where messages go.
    pub send: Sender,
}

/// A strip for the screens that the editor leads to.
#[component]
pub fn DraftNotice(DraftNoticeProps { draft, send }: &DraftNoticeProps) -> Html {
    html! {
        if let Some(draft) = draft {
            <div class="notice">
                <p role="status">{"Your table has edits that are not saved."}</p>
                <div class="actions">
                    <a class="button small" href={draft.to_string()}>{"Go on editing"}</a>
                    <button type="button" class="button small" onclick={send.on(SharedMsg::DiscardDraft)}>
                        {"Discard"}
                    </button>
                </div>
            </div>
        }
    }
}
