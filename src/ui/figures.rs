//! Numbers on screen: alone, in tiles and in tables.

use yew::prelude::*;

use crate::review::Timestamp;

/// A number on screen, with its unrounded `value` under a test `id`, for tests and tools.
pub fn figure(id: &str, value: String, shown: &str) -> Html {
    html! { <b class="figure" data-testid={id.to_owned()} data-value={value}>{shown}</b> }
}

/// A [`figure`] that need not be whole. The browser writes out its value.
pub fn real_figure(id: &str, value: f64, shown: &str) -> Html {
    figure(id, js_sys::Number::from(value).to_string_with_radix(10).map_or_default(String::from), shown)
}

/// The props of a [`Tile`].
#[derive(PartialEq, Properties)]
pub struct TileProps {
    /// The figure's name.
    pub name: AttrValue,
    /// A line under the figure.
    pub remark: AttrValue,
    /// The figure.
    pub children: Html,
}

/// One figure in a `<dl class="tiles">`.
#[component]
pub fn Tile(TileProps { name, remark, children }: &TileProps) -> Html {
    html! {
        <div>
            <dt>{name}</dt>
            <dd>{children.clone()}<small>{remark}</small></dd>
        </div>
    }
}

/// The props of a [`DataTable`].
#[derive(PartialEq, Properties)]
pub struct DataTableProps {
    /// The name of each column.
    pub heads: Vec<AttrValue>,
    /// The rows. The first cell of each heads it.
    pub rows: Vec<Vec<String>>,
}

/// A table of text.
#[component]
pub fn DataTable(DataTableProps { heads, rows }: &DataTableProps) -> Html {
    html! {
        <table class="data">
            <thead>
                <tr>for head in heads { <th>{head}</th> }</tr>
            </thead>
            <tbody>
                for row in rows {
                    <tr>
                        <th>{&row[0]}</th>
                        for cell in &row[1..] { <td>{cell}</td> }
                    </tr>
                }
            </tbody>
        </table>
    }
}

/// A date and a time, as the player's device writes them.
pub fn local_time(time: Timestamp) -> String {
    let date = js_sys::Date::new(&(time.seconds_since(Timestamp(0)) * 1000.0).into());
    date.to_locale_string("default", &wasm_bindgen::JsValue::UNDEFINED).into()
}
