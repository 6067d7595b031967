//! The frame around every screen.

use gloo::utils::document;
use yew::{Html, classes, html};

use super::focus::Focus;
use super::widgets::{element, mark};
use super::{
    Sender, calculator, chart, editor, header, help, notices, replay, review, settings, simulator, storage,
    table, tables, train, welcome,
};
use crate::app::{Model, Screen};
use crate::store::Role;

/// The whole page.
pub fn page(model: &Model, send: &Sender) -> Html {
    let (name, screen) = screen(model, send);
    set_title(name);
    let preferences = model.preferences();
    let class = classes!(
        "app",
        preferences.four_colours.then_some("four-colours"),
        preferences.shortcuts.then_some("keys"),
        preferences.casino.then_some("casino")
    );
    // A new screen, or a new drill, takes the focus as a page load would.
    let drill = if let Screen::Train(train) = &model.screen { train.drill } else { None };
    let visit = format!("{name} {}", drill.map_or("", <&str>::from));
    let (count, speech) = model.play().map(|play| play.speech.clone()).unwrap_or_default();
    let coach_says = model.coaching().map(|coaching| {
        let sentences = [coaching.correction(), coaching.advice().map(|(_, why)| why), model.spoken_count()];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    });
    html! {
        <div {class} data-screen={name} style={format!("--pace:{}ms", model.speed().scale(220))}>
            {header::header(model, send)}
            // From here on, `browser` keeps `aria-busy`, so that it never waits for a redrawing.
            <main aria-busy="true">
                {notices::notices(model, send)}
                <>{[html! { <div key={name} class="screen">{screen}</div> }].to_vec()}</>
            </main>
            <div class="unseen" role="status" aria-live="polite">
                {vec![html! { <p key={count}>{speech}</p> }]}
            </div>
            <p class="unseen" aria-live="polite">{coach_says}</p>
            <Focus on={visit} target="main h1" always=true />
        </div>
    }
}

/// The name and the contents of the screen in view.
fn screen(model: &Model, send: &Sender) -> (&'static str, Html) {
    match &model.screen {
        _ if model.awaits_game() => match model.keeper.role() {
            Role::Displaced => ("In another tab", storage::elsewhere(send)),
            Role::Outdated => ("Update", storage::outdated(model, send)),
            _ => ("", element("div", "splash").with([mark()])),
        },
        Screen::Table => match model.play() {
            Some(play) => ("Table", table::table(model, play, send)),
            None => ("Welcome", welcome::welcome(model, send)),
        },
        Screen::Review(state) => ("Review", review::review(model, state, send)),
        Screen::Replay(state) => ("Replay", replay::replay(model, state, send)),
        Screen::Train(state) => ("Train", train::train(model, state, send)),
        Screen::Simulator => ("Simulator", simulator::simulator(model, send)),
        Screen::Tables(_) => ("Tables", tables::tables(model, send)),
        Screen::Editor(state) => ("Your own table", editor::editor(model, state, send)),
        Screen::Chart(state) => ("Strategy chart", chart::chart(model, state, send)),
        Screen::Calculator(state) => ("Odds calculator", calculator::calculator(model, state, send)),
        Screen::Settings(state) => ("Settings", settings::settings(model, state, send)),
        Screen::Help => ("Help", help::help(model)),
        Screen::BadLink(error) => ("Broken link", notices::bad_link(error)),
    }
}

/// Names the browser's tab after the screen.
fn set_title(screen: &str) {
    let title = match screen {
        "" | "Table" | "Welcome" => "Game of 21".to_owned(),
        _ => format!("{screen} · Game of 21"),
    };
    if document().title() != title {
        document().set_title(&title);
    }
}
