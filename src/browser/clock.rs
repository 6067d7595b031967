//! The time, and waiting.

use wasm_bindgen::prelude::*;

use crate::review::Timestamp;

/// The time.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "the cast saturates")]
pub fn now() -> Timestamp {
    Timestamp(js_sys::Date::now() as u64)
}

/// Does something after so many milliseconds. Unlike a forgotten gloo `Timeout`, it is then freed.
pub fn after(millis: u32, action: impl FnOnce() + 'static) {
    let (action, millis) = (Closure::once_into_js(action), millis.try_into().unwrap_or(i32::MAX));
    gloo::utils::window()
        .set_timeout_with_callback_and_timeout_and_arguments_0(action.unchecked_ref(), millis)
        .unwrap_throw();
}
