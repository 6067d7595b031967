//! Cards, totals and typed cards.

use game_of_21::cards::{Card, CardPattern, CardSet, Deck, Hand, Pack, Rank, Total, Value};

use crate::support::{cards, dice};

#[test]
fn every_total_of_up_to_four_cards_counts_one_ace_high_when_it_can() {
    let mut hands = vec![vec![]];
    for _ in 0..4 {
        let live = hands
            .iter()
            .filter(|hand: &&Vec<Value>| hand.iter().map(|value| value.points()).sum::<u8>() < 21);
        hands = live.flat_map(|hand| Value::ALL.map(|value| [&hand[..], &[value]].concat())).collect();
        for hand in &hands {
            let hard: u8 = hand.iter().map(|value| value.points()).sum();
            let soft = hand.contains(&Value::Ace) && hard + 10 <= 21;
            let total: Total = hand.iter().copied().collect();
            assert_eq!((total.points(), total.is_soft()), (if soft { hard + 10 } else { hard }, soft));
            assert_eq!(total.is_bust(), hard > 21);
        }
    }
}

#[test]
fn a_face_down_card_is_held_but_not_visible() {
    let mut hand = Hand::default();
    hand.push_face_down(cards("AS")[0]);
    hand.push(cards("KC")[0]);
    assert_eq!((hand.size(), hand.visible().collect::<Vec<_>>()), (2, cards("KC")));
    hand.turn_over();
    assert_eq!(hand.visible().collect::<Vec<_>>(), cards("AS KC"));
}

#[test]
fn cards_are_read_as_people_type_them() {
    let names: Vec<_> = CardPattern::parse_list(" K,kc  10h,TH, A♠ q♥\u{fe0f}")
        .unwrap()
        .iter()
        .map(|card| card.name())
        .collect();
    assert_eq!(
        names,
        ["King", "King of Clubs", "Ten of Hearts", "Ten of Hearts", "Ace of Spades", "Queen of Hearts"]
    );
    for card in Card::all() {
        assert_eq!(cards(&card.code()), [card]);
    }
    for wrong in ["1", "11", "KX", "H", "♠", "é", "KK"] {
        assert!(CardPattern::parse_list(wrong).unwrap_err().to_string().starts_with(&format!("“{wrong}”")));
    }
}

#[test]
fn stacking_keeps_the_deck_whole() {
    let stack = |text| {
        let mut deck = Deck::shuffled(Pack::standard(1), &mut dice(1));
        deck.stack(&CardPattern::parse_list(text).unwrap(), &mut dice(2)).map(|()| deck)
    };
    let deck = stack("A AS AH AC").unwrap();
    assert_eq!(deck.cards()[..4], cards("AD AS AH AC"));
    assert!(deck.is_whole(Pack::standard(1)) && !deck.is_whole(Pack::standard(2)));
    assert_eq!(deck.counts(), Pack::standard(1).counts());
    assert!(stack("A A A A A").unwrap_err().to_string().contains("(Ace): this deck holds 4"));
    assert!(stack("KC KC").unwrap_err().to_string().contains("(King of Clubs): this deck holds 1"));
}

#[test]
fn a_spanish_pack_has_no_tens_but_keeps_its_court_cards() {
    let spanish = Pack::standard(2).without(Rank::Ten);
    let mut deck = Deck::shuffled(spanish, &mut dice(1));
    assert_eq!((spanish.per_deck(), spanish.size(), deck.size()), (48, 96, 96));
    assert_eq!([spanish.counts().0, deck.counts().0], [[8, 8, 8, 8, 8, 8, 8, 8, 8, 24]; 2]);
    assert!(deck.cards().iter().all(|card| card.rank() != Rank::Ten));
    assert!(deck.is_whole(spanish) && !deck.is_whole(Pack::standard(2)));
    assert!(!Deck::shuffled(Pack::standard(2), &mut dice(1)).is_whole(spanish));
    let refused = deck.stack(&CardPattern::parse_list("K T").unwrap(), &mut dice(2)).unwrap_err();
    assert!(refused.to_string().contains("have no Tens"));
}
