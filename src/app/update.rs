//! The one update loop.

use super::link::Link;
use super::play;
use super::{
    Answer, Effect, Key, Model, Screen, StorageMsg, calculator, editor, review, safekeeping, settings,
    simulator, tables, train,
};
use crate::cards::Value;
use crate::game::Table;
use crate::preferences::Preference;
use crate::review::{Entry, Timestamp};
use crate::store::StoreEvent;
use crate::strategy::Row;

/// Everything that can happen to the app.
#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    /// The page opened at this `#` part, or that changed.
    Navigated(String),
    /// Storage or another tab answered, or the player acted on a message about them.
    Storage(StorageMsg),
    /// The browser said how safe the stored game is, or the player acted on that.
    Safekeeping(safekeeping::Msg),
    /// A new release is ready, or the player has put it off.
    ReleaseReady(bool),
    /// The player wants the new release.
    Upgrade,
    /// A key was pressed outside any text field.
    Key(Key),
    /// Something happened at the table.
    Play(play::Msg),
    /// Something was asked of the table from outside it, so it comes into view first.
    AtTable(play::Msg),
    /// A table was proposed, or the proposal was turned down.
    Offer(Option<Table>),
    /// The player chose to take their own game to this table, or to begin it there.
    Sit(Table),
    /// A preference changed.
    Prefer(Preference),
    /// The player chose something that leads to this link.
    Go(Link),
    /// The worker answered its job; `None` if it failed.
    Answered(Option<Answer>),
    /// The history's worker answered about these rounds; `None` if it failed.
    Assessed(Vec<Entry>, Option<Answer>),
    /// The player wants another try with a worker that failed.
    RetryWorker,
    /// A cell of the chart was opened, or closed.
    OpenCell(Option<(Row, Value)>),
    /// Something happened in the simulator.
    Simulator(simulator::Msg),
    /// Something happened in a drill.
    Train(train::Msg),
    /// The answer to the table's question about the count was edited, or with `None` given.
    CountAnswer(Option<String>),
    /// Something happened in the review.
    Review(review::Msg),
    /// A replay was moved to this step.
    ReplayStep(usize),
    /// The player wants the link to the screen in view.
    CopyLink,
    /// A link reached the clipboard.
    LinkCopied,
    /// The player wants the screen on paper.
    Print,
    /// The player wants the same guided deal again.
    RepeatLesson,
    /// Something happened in the calculator.
    Calculator(calculator::Msg),
    /// Something happened to a listed table.
    Tables(tables::Msg),
    /// Something happened in the table editor.
    Editor(editor::Msg),
    /// Something happened on the settings screen.
    Settings(settings::Msg),
}

impl From<play::Msg> for Msg {
    fn from(msg: play::Msg) -> Self {
        Self::Play(msg)
    }
}

impl From<StorageMsg> for Msg {
    fn from(msg: StorageMsg) -> Self {
        Self::Storage(msg)
    }
}

impl From<StoreEvent> for Msg {
    fn from(event: StoreEvent) -> Self {
        StorageMsg::Event(event).into()
    }
}

impl From<Preference> for Msg {
    fn from(change: Preference) -> Self {
        Self::Prefer(change)
    }
}

/// Applies a message, and returns what the browser must do about it.
pub fn update(model: &mut Model, msg: Msg, now: Timestamp) -> Vec<Effect> {
    (model.now, model.is_unchanged) = (now, false);
    let mut effects = Vec::new();
    model.handle(msg, &mut effects);
    model.tend_table(&mut effects);
    model.save_game(&mut effects);
    model.tend_review();
    model.tend_indices();
    model.tend_train();
    model.tend_history(&mut effects);
    model.tend_worker(&mut effects);
    model.simulator.tend(now, &mut effects);
    model.tend_safekeeping(&mut effects);
    model.tend_storage(&mut effects);
    effects.retain(|effect| model.preferences().sound || !matches!(effect, Effect::Sound(_)));
    effects
}

impl Model {
    /// Passes a message to the part that it concerns.
    pub(super) fn handle(&mut self, msg: Msg, effects: &mut Vec<Effect>) {
        match msg {
            Msg::Navigated(hash) if hash == self.hash => {}
            Msg::Navigated(hash) => self.navigate(hash, effects),
            Msg::Storage(msg) => self.handle_storage(msg, effects),
            Msg::Safekeeping(msg) => self.keep_safe(msg, effects),
            Msg::ReleaseReady(is_offered) => self.release_ready = is_offered,
            Msg::Upgrade => effects.push(Effect::Upgrade),
            Msg::Key(key) => self.press(key, effects),
            Msg::Simulator(msg) => self.simulate(msg, effects),
            Msg::Train(msg) => self.train(msg, effects),
            Msg::CountAnswer(typed) => self.answer_count(typed),
            Msg::Play(msg) => self.play_on_screen(msg, effects),
            Msg::AtTable(msg) => {
                self.go(&self.table_link(), effects);
                self.request = Some(msg);
            }
            Msg::Offer(table) => {
                self.offer.clone_from(&table);
                if self.screen == Screen::Table && self.practice.is_none() {
                    self.show_link(&Link::Play(table), effects);
                }
            }
            Msg::Sit(table) => self.ask_own_game(play::Msg::ChangeTable(table), effects),
            Msg::Prefer(change) => self.keeper.prefer(change),
            Msg::Go(link) => self.go(&link, effects),
            Msg::Answered(answer) => self.take_answer(answer, effects),
            Msg::Assessed(entries, answer) => self.count_rounds(&entries, answer, effects),
            Msg::RetryWorker => self.answers.failed = false,
            Msg::OpenCell(cell) => {
                if let Screen::Chart(chart) = &mut self.screen {
                    chart.open = cell;
                }
            }
            Msg::Review(msg) => self.review(msg, effects),
            Msg::ReplayStep(step) => {
                if let Screen::Replay(replay) = &mut self.screen {
                    replay.step = step;
                    let link = Link::Replay(replay.clone());
                    self.show_link(&link, effects);
                }
            }
            Msg::CopyLink => effects.push(Effect::CopyLink(self.hash.clone())),
            Msg::LinkCopied => self.link_copied = true,
            Msg::Print => effects.push(Effect::Print),
            Msg::RepeatLesson => self.repeat_lesson(effects),
            Msg::Calculator(msg) => self.calculate(msg, effects),
            Msg::Tables(msg) => self.change_tables(msg),
            Msg::Editor(msg) => self.edit_table(msg, effects),
            Msg::Settings(msg) => self.change_settings(msg, effects),
        }
    }
}
