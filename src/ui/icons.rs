//! Small pictures, from the sprites that are inlined in the page.

use yew::prelude::*;

/// A line icon from `assets/icons.svg`.
pub fn icon(name: &str) -> Html {
    sprite("icon", "0 0 24 24", &format!("icon-{name}"))
}

/// The product's emblem.
pub fn logo() -> Html {
    sprite("mark", "0 0 100 100", "mark")
}

/// A picture from the sprites, hidden from screen readers.
pub(super) fn sprite(class: &'static str, view_box: &'static str, id: &str) -> Html {
    html! { <svg {class} viewBox={view_box} aria-hidden="true"><use href={format!("#{id}")} /></svg> }
}

/// A key's name on a button. The styles show it only where there is a keyboard.
pub fn key_hint(name: &str) -> Html {
    html! { <kbd aria-hidden="true">{name}</kbd> }
}
