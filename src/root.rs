//! The root component, which runs the loop: messages update the model, the browser carries out
//! the effects, and the components draw what results.

use yew::{Component, Context, Html};

use crate::app::{Model, Msg, update};
use crate::browser::{self, Browser};
use crate::ui;

/// Starts the app in the page's `#app` element.
///
/// # Panics
/// If the page has no such element.
pub fn mount() {
    let host = gloo::utils::document().get_element_by_id("app").expect("index.html has #app");
    yew::Renderer::<Root>::with_root(host).render();
}

/// Owns the model.
struct Root {
    /// The state of the app.
    model: Model,
    /// Carries out effects.
    browser: Browser,
    /// How components send messages.
    send: ui::Sender,
}

impl Component for Root {
    type Message = Msg;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let browser = Browser::start(context.link().callback(|msg| msg));
        Self {
            model: Model::new(browser::entropy(), browser::cores()),
            send: browser.input.clone().into(),
            browser,
        }
    }

    fn update(&mut self, _: &Context<Self>, msg: Msg) -> bool {
        for effect in update(&mut self.model, msg, browser::now()) {
            self.browser.run(effect);
        }
        !self.model.is_unchanged
    }

    fn view(&self, _: &Context<Self>) -> Html {
        ui::page(&self.model, &self.send)
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.browser.follow_drawing(&self.model);
    }
}
