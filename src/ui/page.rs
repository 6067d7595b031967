//! The frame around every screen.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::{Html, Properties, classes, component, html, use_effect_with, use_mut_ref};

use super::widgets::{element, mark};
use super::{
    Sender, calculator, chart, editor, header, help, notices, replay, review, settings, table, tables,
    welcome,
};
use crate::app::{Custody, Model, Screen};

/// The whole page.
pub fn page(model: &Model, send: &Sender) -> Html {
    let (name, screen) = screen(model, send);
    let preferences = &model.preferences;
    let class = classes!(
        "app",
        preferences.four_colours.then_some("four-colours"),
        preferences.shortcuts.then_some("keys")
    );
    let (count, speech) = model.play().map(|play| play.speech.clone()).unwrap_or_default();
    let coach_says = model.coaching().map(|coaching| {
        let sentences = [coaching.correction(), coaching.advice().map(|(_, why)| why)];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    });
    html! {
        <div {class} data-screen={name} style={format!("--pace:{}ms", model.speed().scale(220))}>
            {header::header(model, send)}
            <main aria-busy={model.is_busy().to_string()}>
                {notices::notices(model, send)}
                <>{[html! { <div key={name} class="screen">{screen}</div> }].to_vec()}</>
            </main>
            <div class="unseen" role="status" aria-live="polite">{vec![html! { <p key={count}>{speech}</p> }]}</div>
            <p class="unseen" aria-live="polite">{coach_says}</p>
            <Arrival {name} />
        </div>
    }
}

/// The name and the contents of the screen in view.
fn screen(model: &Model, send: &Sender) -> (&'static str, Html) {
    let loading = || ("", element("div", "splash", [mark()]));
    match &model.screen {
        _ if model.custody == Custody::Loading => loading(),
        _ if model.lacks_custody() && model.custody == Custody::Elsewhere => {
            ("In another tab", notices::elsewhere(send))
        }
        _ if model.lacks_custody() => loading(),
        Screen::Table => match model.play() {
            Some(play) => ("Table", table::table(model, play, send)),
            None => ("Welcome", welcome::welcome(model, send)),
        },
        Screen::Review(state) => ("Review", review::review(model, state, send)),
        Screen::Replay(state) => ("Replay", replay::replay(model, state, send)),
        Screen::Tables => ("Tables", tables::tables(model, send)),
        Screen::Editor(state) => ("Your own table", editor::editor(model, state, send)),
        Screen::Chart(state) => ("Strategy chart", chart::chart(model, state, send)),
        Screen::Calculator(state) => ("Odds calculator", calculator::calculator(model, state, send)),
        Screen::Settings(state) => ("Settings", settings::settings(model, state, send)),
        Screen::Help => ("Help", help::help(model)),
        Screen::BadLink(error) => ("Broken link", notices::bad_link(error)),
    }
}

/// The screen that is in view.
#[derive(PartialEq, Properties)]
struct ArrivalProps {
    /// Its name; empty while loading.
    name: &'static str,
}

/// Does what a page load would on each change of screen: sets the title, and moves the focus.
#[component]
fn Arrival(props: &ArrivalProps) -> Html {
    let has_arrived = use_mut_ref(|| false);
    use_effect_with(props.name, move |&name| {
        let is_home = matches!(name, "" | "Table" | "Welcome");
        document().set_title(&if is_home {
            "Game of 21".to_owned()
        } else {
            format!("{name} · Game of 21")
        });
        if !name.is_empty() && has_arrived.replace(true) {
            focus("main h1");
        }
    });
    Html::default()
}

/// Moves the focus to the first element that matches `selector`.
pub fn focus(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        element.unchecked_into::<HtmlElement>().focus().ok();
    }
}
