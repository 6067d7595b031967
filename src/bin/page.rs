//! The page.

/// Mounts the app.
fn main() {
    #[cfg(all(target_arch = "wasm32", feature = "page"))]
    game_of_21::root::mount();
}
