//! The choice of the table that a screen is about.

use yew::prelude::*;

use super::{Choices, Select};
use crate::game::Table;
use crate::state::link::Link;
use crate::ui::Sender;

/// The props of a [`TableChooser`].
#[derive(PartialEq, Properties)]
pub struct TableChooserProps {
    /// The tables to choose among.
    pub tables: Vec<Table>,
    /// The table that the screen is about.
    pub current: Table,
    /// Its rules, in words.
    pub rules: AttrValue,
    /// The link to the screen.
    pub here: Link,
    /// Where messages go.
    pub send: Sender,
}

/// A screen's table and its rules, with ways to the same screen for any other.
#[component]
pub fn TableChooser(TableChooserProps { tables, current, rules, here, send }: &TableChooserProps) -> Html {
    let editor = Link::editor(current).with("from", &here.to_string());
    html! {
        <div class="chooser">
            <Select label="Table" choices={Choices::of_tables(tables, current, send, |table| here.at_table(&table))} />
            <a class="button quiet" href={editor.to_string()}>{"Change rules"}</a>
            <small>{rules}</small>
        </div>
    }
}
