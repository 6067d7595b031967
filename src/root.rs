//! The root component, which runs the loop: messages update the app, the browser carries out
//! the effects, and the components draw what results.

use yew::{Component, Context, Html};

use crate::app::{App, Later};
use crate::browser::{self, Browser};
use crate::state::Msg;
use crate::ui::Sender;

/// Starts the app in the page's `#app` element.
///
/// # Panics
/// If the page has no such element.
pub fn mount() {
    let host = gloo::utils::document().get_element_by_id("app").expect("index.html has #app");
    yew::Renderer::<Root>::with_root(host).render();
}

/// What reaches the root.
enum RootMsg {
    /// A message for the app.
    App(Box<Msg>),
    /// The part of the app that loads later, unless it could not be fetched.
    Fetched(Option<Later>),
}

/// Owns the app.
struct Root {
    /// The state of the app.
    app: App,
    /// Carries out effects.
    browser: Browser,
    /// How components send messages.
    send: Sender,
}

impl Component for Root {
    type Message = RootMsg;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let link = context.link();
        let browser =
            Browser::start(link.callback(|msg| RootMsg::App(Box::new(msg))), link.callback(RootMsg::Fetched));
        Self {
            app: App::new(browser::entropy(), browser::cores()),
            send: browser.input.clone().into(),
            browser,
        }
    }

    fn update(&mut self, _: &Context<Self>, msg: RootMsg) -> bool {
        let effects = match msg {
            RootMsg::App(msg) => self.app.update(*msg, browser::now()),
            RootMsg::Fetched(later) => self.app.add_later_part(later),
        };
        for effect in effects {
            self.browser.run(effect);
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        self.app.view(&self.send)
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.browser.follow_drawing(self.app.is_busy(), self.app.shared().speed());
    }
}
