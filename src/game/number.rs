//! Whole numbers: to and from floats, and as text.

/// A whole number as a float.
#[expect(clippy::cast_precision_loss, reason = "sixteen digits are plenty")]
pub const fn real(number: i64) -> f64 {
    number as f64
}

/// The nearest whole number.
#[expect(clippy::cast_possible_truncation, reason = "the cast saturates")]
pub fn rounded(figure: f64) -> i64 {
    figure.round() as i64
}

/// A number with its thousands marked, and a true minus sign.
///
/// ```
/// use game_of_21::game::grouped;
///
/// assert_eq!([999, 1000, -123_456].map(grouped), ["999", "1,000", "−123,456"]);
/// ```
pub fn grouped(number: i64) -> String {
    let mut text = String::from(if number < 0 { "−" } else { "" });
    let digits = number.unsigned_abs().to_string();
    for (place, digit) in digits.char_indices() {
        if place > 0 && (digits.len() - place).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}
