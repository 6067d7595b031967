//! The worker. `assets/worker-boot.js` loads it and passes messages to it.

/// Answers one job.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
#[must_use]
pub fn answer(request: &[u8]) -> Option<Vec<u8>> {
    game_of_21::jobs::answer(request)
}

/// There is nothing to do until a job arrives.
fn main() {}
