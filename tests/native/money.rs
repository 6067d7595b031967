//! Reading and writing amounts.

use game_of_21::game::{AmountError, Money};

#[test]
fn amounts_are_read_as_people_type_them() {
    for (dollars, texts) in [
        (25, &["25", "$25", " 25 ", "$ 25", "25$", "+25", "025", "25.00", "25.", "２５"][..]),
        (1000, &["1,000", "$1,000.00", "1 000", "1000"]),
        (0, &["0", "$0"]),
    ] {
        for text in texts {
            assert_eq!(Money::parse_dollars(text), Ok(Money::dollars(dollars)), "{text}");
        }
    }
}

#[test]
fn other_text_is_refused_with_the_reason() {
    for (error, texts) in [
        (AmountError::Empty, &["", "  "][..]),
        (AmountError::Negative, &["-5", "−5", "$-5", "-$5"]),
        (AmountError::Fractional, &["2.5", "2,50", ".5", "1.000", "1,000.01"]),
        (AmountError::NotANumber, &["ten", "$", ".", "1e3", "1,0,0", "2 5", "1.2.3", "NaN", "0x10"]),
        (AmountError::TooLarge, &["1000000000001", "99999999999999999999999999"]),
    ] {
        for text in texts {
            assert_eq!(Money::parse_dollars(text), Err(error), "{text}");
        }
    }
}

#[test]
fn amounts_show_cents_only_when_there_are_some() {
    for (cents, shown, signed, decimal) in [
        (0, "$0", "$0", "0"),
        (750, "$7.50", "+$7.50", "7.5"),
        (-5, "−$0.05", "−$0.05", "-0.05"),
        (100_000_000, "$1,000,000", "+$1,000,000", "1000000"),
    ] {
        let amount = Money::from_cents(cents);
        assert_eq!([amount.to_string(), amount.signed(), amount.decimal()], [shown, signed, decimal]);
    }
}
