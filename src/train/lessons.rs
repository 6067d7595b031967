//! A first lesson: a few practice deals, with a word on each.

use crate::game::Move;

/// One guided deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// The cards, from the top, for a table with American dealing.
    pub cards: &'static str,
    /// What is said before the deal.
    pub before: &'static str,
    /// The moves to make, each with what is said while it is awaited.
    pub steps: &'static [(Move, &'static str)],
    /// The rule to take away, which is true however the deal went.
    pub after: &'static str,
}

/// The deals, in order.
pub const LESSONS: [Lesson; 5] = [
    Lesson {
        cards: "KH,9C,QS,9D",
        before: "Beat the dealer’s total without going over 21. Your bet is ready: press Deal.",
        steps: &[(
            Move::Stand,
            "Kings and queens count 10, so you have 20. Any card but an ace is too many: Stand.",
        )],
        after: "The higher total wins as much as was bet, unless it is over 21.",
    },
    Lesson {
        cards: "4D,TS,3C,8H,5S,8D",
        before: "You see one of the dealer’s two cards. Deal.",
        steps: &[
            (Move::Hit, "The dealer’s 10 is strong, and 7 is low. Hit, to take a card."),
            (Move::Hit, "12 will seldom beat a dealer who shows a 10. Hit again."),
            (Move::Stand, "Now you have 20. Stand."),
        ],
        after: "Against a 7 or higher, hit to 17.",
    },
    Lesson {
        cards: "TC,6H,3D,KS,QD",
        before: "The dealer has no choices, and must draw to 17. Deal.",
        steps: &[(
            Move::Stand,
            "13 is poor, but a dealer who shows a 6 often goes over. Do not take that risk first: Stand.",
        )],
        after: "Against a 2 to 6, stand on 13 or more.",
    },
    Lesson {
        cards: "AS,9H,5D,TD,5C",
        before: "An ace counts 11, or 1 if that would be too many. Deal.",
        steps: &[(Move::Hit, "With the ace as 11 your total is soft: no card can bust it. Hit.")],
        after: "Never stand on a soft 17 or less.",
    },
    Lesson {
        cards: "6S,5H,5C,TH,9S,4C",
        before: "With a good start, you can double your stake in mid-hand. Deal.",
        steps: &[(
            Move::Double,
            "No card can bust 11, and many make it strong. Double: twice the stake, for exactly one more card.",
        )],
        after: "That is the game. Hint gives the move at any table, and Train teaches the rest.",
    },
];
