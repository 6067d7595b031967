//! A first lesson: a few practice deals, with a word on each.

/// One guided deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// The cards, from the top, for a table with American dealing.
    pub cards: &'static str,
    /// What is said before the deal.
    pub before: &'static str,
    /// What is said while a move is awaited.
    pub during: &'static str,
    /// What is said afterwards.
    pub after: &'static str,
}

/// The deals, in order.
pub const LESSONS: [Lesson; 5] = [
    Lesson {
        cards: "KH,9C,QS,9D",
        before: "Beat the dealer’s total without going over 21. Your bet is ready: press Deal.",
        during: "Kings and queens count 10, so you have 20. Another card would be too many: Stand.",
        after: "The higher total wins as much as was bet.",
    },
    Lesson {
        cards: "4D,TS,3C,8H,5S,8D",
        before: "You see one of the dealer’s two cards. Deal.",
        during: "The dealer’s 10 is strong, and you are low. Hit until you have 17 or more, then Stand.",
        after: "Against a 7 or higher, hit to 17.",
    },
    Lesson {
        cards: "TC,6H,3D,KS,QD",
        before: "The dealer has no choices, and must draw to 17. Deal.",
        during: "13 is poor, but a dealer who shows a 6 often goes over. Do not take that risk first: Stand.",
        after: "Against a 2 to 6, stand on 13 or more.",
    },
    Lesson {
        cards: "AS,9H,5D,TD,5C",
        before: "An ace counts 11, or 1 if that would be too many. Deal.",
        during: "With the ace as 11 your total is soft: no card can bust it. Hit.",
        after: "Never stand on a soft 17 or less.",
    },
    Lesson {
        cards: "6S,5H,5C,TH,9S,4C",
        before: "With a good start, you can double your stake in mid-hand. Deal.",
        during: "11 is the best start there is. Double: twice the stake, for exactly one more card.",
        after: "That is the game. Hint gives the best move at any table, and Train teaches the rest.",
    },
];
