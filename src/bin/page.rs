//! The page.

/// Mounts the app.
fn main() {
    #[cfg(target_arch = "wasm32")]
    game_of_21::root::mount();
}
