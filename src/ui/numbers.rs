//! Writing fractions. The browser does it, since Rust's own float printing is a large download.

/// A number with every digit that it has.
pub fn exact(number: f64) -> String {
    js_sys::Number::from(number).to_string_with_radix(10).map(String::from).unwrap_or_default()
}
