//! Fetching the code that the first deal does not need.
//!
//! `scripts/build` moves whatever only the marked function reaches into a file of its own. Any other build is one
//! file, and nothing is fetched.
#![cfg_attr(feature = "split", expect(clippy::unnecessary_wraps, reason = "the macro adds the failure"))]

use crate::app::{Later, later};

/// The rest of the app, unless its code cannot be fetched.
#[cfg(feature = "split")]
pub async fn fetch() -> Option<Later> {
    /// The point at which the code is split.
    #[wasm_split_helpers::wasm_split(later, fallible)]
    fn load() -> Result<Later, wasm_split_helpers::SplitLoaderError> {
        Ok(later())
    }
    load().await.ok()
}

/// The rest of the app.
#[cfg(not(feature = "split"))]
#[expect(clippy::unused_async, reason = "it stands in for one that waits")]
pub async fn fetch() -> Option<Later> {
    Some(later())
}
