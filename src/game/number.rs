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

/// A figure to so many decimal places, with a half rounded up, and never `-0`. One that is not finite gives nothing.
///
/// ```
/// use game_of_21::game::fixed;
///
/// assert_eq!([0.125, -0.001, -12.0, f64::NAN].map(|figure| fixed(figure, 2)), ["0.13", "0.00", "-12.00", ""]);
/// assert_eq!((fixed(9.996, 2), fixed(2.5, 0), fixed(1e15, 7)), ("10.00".into(), "3".into(), "1000000000000000.0000000".into()));
/// ```
pub fn fixed(figure: f64, places: u8) -> String {
    if !figure.is_finite() {
        return String::new();
    }
    // The whole part is kept apart, so that a large figure can have many places.
    let (size, one) = (figure.abs(), 10_i64.pow(places.into()));
    let parts = rounded((size * real(one)).round() - size.floor() * real(one));
    let (whole, parts) = (rounded(size.floor()).saturating_add(parts / one), parts % one);
    let sign = if figure < 0.0 && (whole, parts) != (0, 0) { "-" } else { "" };
    if places == 0 {
        format!("{sign}{whole}")
    } else {
        format!("{sign}{whole}.{parts:0width$}", width = places.into())
    }
}
