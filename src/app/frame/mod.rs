//! Draws the frame around every screen: the bar, the notices, and what stands in for a screen that cannot be shown.

mod header;
mod notices;
mod stand_ins;
mod title_and_styles;

use header::{MenuLinks, header};
use title_and_styles::TitleAndStyles;
use yew::prelude::*;

use super::App;
use crate::state::link::{Link, PLAY, SIMULATOR};
use crate::ui::{Focus, Sender};

impl App {
    /// The whole page: the frame, around the screen in view or what stands in for it.
    pub fn view(&self, send: &Sender) -> Html {
        let page = self
            .shown()
            .map_or_else(|| stand_ins::page(self, send), |screen| screen.view(&self.shared, send));
        let (preferences, games) = (self.shared.preferences(), self.shared.games());
        let class = classes!(
            "app",
            preferences.four_colours.then_some("four-colours"),
            preferences.shortcuts.then_some("keys")
        );
        let is_at_table = self.router.in_view().is_some_and(|screen| screen.path() == PLAY);
        let table = games.table();
        let simulator = self.shared.address().last_at(SIMULATOR).cloned();
        let menu = MenuLinks {
            simulator: simulator.unwrap_or_else(|| Link::to(SIMULATOR).table(&table)),
            table,
            is_practice: games.practice().is_some(),
            can_shuffle: games.has_any() && !games.is_lesson(),
            offline: self.shared.safekeeping().offline,
        };
        html! {
            <div {class} style={format!("--pace:{}ms", self.shared.speed().scale(220))}>
                {header((!is_at_table).then(|| games.link()), page.bar, preferences.sound, menu, send)}
                // From here on, `browser` keeps `aria-busy`, so that it never waits for a redrawing.
                <main aria-busy="true">
                    <div class="notices">{notices::notices(self, send)}{page.notices}</div>
                    <>
                        <div key={page.id} class="screen">
                            <TitleAndStyles title={page.title} styles={page.styles} />
                            {page.body}
                        </div>
                    </>
                </main>
                <div class="unseen" role="status" aria-live="polite">{page.speech}</div>
                <p class="unseen" aria-live="polite">{page.coaching}</p>
                <Focus on={format!("{} {}", page.id, page.part)} target="main h1" always=true />
            </div>
        }
    }
}
