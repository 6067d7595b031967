//! The drills, their schedule, and counting at the table.

use game_of_21::app::train::{self, Grade, Train};
use game_of_21::app::{Effect, Msg, Screen, play};
use game_of_21::cards::{CardSet, Counts, Value};
use game_of_21::game::{Move, Preset, Rules};
use game_of_21::odds::Decision;
use game_of_21::preferences::{CountDisplay, Preference};
use game_of_21::review::Timestamp;
use game_of_21::strategy::{Analysis, Count, Row, Standard, System};
use game_of_21::train::{Course, Filter, LESSONS, Question, Syllabus, Topic};
use rand::RngExt;
use rand::seq::IndexedRandom;
use strum::VariantArray;

use crate::support::{dice, moves};
use crate::tab::{Disk, Tab};

const NOW: Timestamp = Timestamp(0);

fn syllabus(rules: &Rules) -> Syllabus {
    Syllabus::of_chart(rules, &Analysis::of(rules, &Counts::full(rules.decks)).unwrap().chart)
}

fn shown(tab: &Tab) -> &Train {
    let Screen::Train(train) = &tab.model.screen else { panic!("not training") };
    train
}

/// What a learner's errors cost after some questions. They start with a wrong answer to a third of
/// the chart, whichever the schedule might guess, and a correction sticks three times in five.
fn cost_after_study(Syllabus(topics): &Syllabus, seed: u64, is_scheduled: bool) -> f64 {
    let (syllabus, dice, mut course) = (Syllabus(topics.clone()), &mut dice(seed), Course::default());
    let wrong = |topic: &Topic| topic.gaps.iter().min_by(|one, other| one.1.total_cmp(&other.1)).unwrap();
    let mut errors: Vec<_> =
        topics.iter().map(|topic| dice.random_bool(1.0 / 3.0).then(|| wrong(topic))).collect();
    for _ in 0..150 {
        let topic = match is_scheduled {
            true => syllabus.next(&course, Filter::All, NOW, dice).unwrap(),
            // Hands as they are dealt, which beats picking cells evenly.
            false => topics.choose_weighted(dice, |topic| topic.frequency).unwrap(),
        };
        let error = &mut errors[topics.iter().position(|other| other == topic).unwrap()];
        course.answer(topic, error.map(|(choice, _)| choice), NOW);
        error.take_if(|_| dice.random_bool(0.6));
    }
    topics.iter().zip(errors).filter_map(|(topic, error)| Some(topic.frequency * error?.1)).sum()
}

#[test]
fn a_learner_cuts_their_cost_faster_under_the_schedule_than_with_random_hands() {
    let syllabus = syllabus(&Preset::Vegas.rules());
    let mean = |is_scheduled| {
        (0..30).map(|seed| cost_after_study(&syllabus, seed, is_scheduled)).sum::<f64>() / 30.0
    };
    let (scheduled, random) = (mean(true), mean(false));
    assert!(scheduled < random, "{scheduled} against {random}");
}

#[test]
fn every_topic_of_every_table_can_be_dealt() {
    for preset in Preset::VARIANTS {
        let (rules, dice) = (preset.rules(), &mut dice(1));
        let mut longer_hands = 0;
        for topic in syllabus(&rules).0 {
            let Question { position, round, .. } = Question::deal(&rules, &topic, dice).unwrap();
            let decision = Decision::new(&position.hand, position.up);
            let decision = Decision { pair: decision.pair.filter(|_| rules.hands > 1), ..decision };
            assert_eq!((Some(Row::of(decision)), position.up), (topic.subject.row, topic.subject.up));
            longer_hands += usize::from(round.hands[0].cards.size() > 2);
        }
        assert!(longer_hands > 10);
    }
}

#[test]
fn a_miss_comes_back_soon_and_a_known_hand_fades_with_time() {
    let (syllabus, dice, mut course) = (syllabus(&Preset::Vegas.rules()), &mut dice(1), Course::default());
    let before = syllabus.cost(&course, NOW);
    let mut asked = Vec::new();
    for _ in 0..60 {
        let topic = syllabus.next(&course, Filter::All, NOW, dice).unwrap();
        course.answer(topic, topic.gaps.iter().next().map(|gap| gap.0).filter(|_| asked.is_empty()), NOW);
        asked.push(topic.subject);
    }
    assert_eq!(asked.iter().skip(1).position(|&subject| subject == asked[0]), Some(4));
    let (after, a_month_on) =
        (syllabus.cost(&course, NOW), syllabus.cost(&course, Timestamp(30 * 86_400_000)));
    assert!(after < a_month_on && after < before * 0.7, "{before} {after} {a_month_on}");
}

#[test]
fn the_drill_starts_with_a_mistake_made_at_the_table() {
    let mut tab = Tab::seated(Preset::Simple);
    tab.play_until(30);
    let worst = tab.model.history.ledger.accounts(game_of_21::review::Span::AllTime)[0].habits.clone();
    tab.act(Msg::Navigated("#/train?table=simple&drill=strategy".to_owned()));
    let subject = shown(&tab).hand.as_ref().unwrap().topic.subject;
    assert!(worst.iter().any(|habit| (habit.slip.row, habit.slip.up) == (subject.row, subject.up)));
}

#[test]
fn a_filter_keeps_to_its_hands() {
    let mut tab = Tab::open("#/train?table=vegas&drill=strategy", Disk::new());
    for filter in [Filter::Soft, Filter::Pairs, Filter::Surrender] {
        tab.act(train::Msg::Filter(filter));
        for _ in 0..30 {
            let position = shown(&tab).hand.as_ref().unwrap().position;
            let decision = Decision::new(&position.hand, position.up);
            assert!(match filter {
                Filter::Soft => decision.total.is_soft(),
                Filter::Pairs => decision.pair.is_some(),
                _ => (12..=17).contains(&decision.total.points()) && !decision.total.is_soft(),
            });
            tab.act(play::Msg::Move(Move::Stand));
            tab.act(train::Msg::Proceed);
        }
    }
    assert_eq!(shown(&tab).score.asked, 90);
}

#[test]
fn a_count_that_cannot_be_read_is_asked_again_and_not_scored() {
    let mut tab = Tab::open("#/train?table=vegas&drill=running", Disk::new());
    tab.act(Preference::System(System::WongHalves));
    let mut tab = Tab::open("#/train?table=vegas&drill=running", tab.stored);
    tab.act(train::Msg::Proceed);
    let count: Count = shown(&tab).cards().iter().map(|card| System::WongHalves.tag(card.value())).sum();
    for (typed, grade, asked) in
        [("lots", Grade::Unread, 0), (&count.to_string().replace('.', ","), Grade::Right, 1)]
    {
        tab.act(train::Msg::Type(typed.to_owned()));
        tab.act(train::Msg::Proceed);
        assert_eq!((shown(&tab).feedback.as_ref().unwrap().0, shown(&tab).score.asked), (grade, asked));
    }
}

#[test]
fn indices_are_derived_once_and_then_kept() {
    let tab = Tab::open("#/chart?table=simple&count=hi-lo", Disk::new());
    let mut again = Tab::open("#/help", tab.stored);
    again.send(Msg::Navigated("#/chart?table=simple&count=hi-lo".to_owned()));
    assert!(again.model.index_progress().is_none());
    assert_eq!(again.pending.iter().filter(|effect| matches!(effect, Effect::Work(_))).count(), 1);
}

#[test]
fn the_count_is_of_the_cards_shown_and_starts_again_at_a_shuffle() {
    let mut tab = Tab::practice("table=simple&cut=45&cards=2,3,4,K,5,6,A,K");
    let running = |tab: &Tab| tab.model.count().unwrap().0;
    tab.deal();
    assert_eq!(running(&tab), Count::whole(3), "the face-down king is not counted");
    tab.act(play::Msg::Move(Move::Stand));
    assert_eq!(running(&tab), Count::whole(3), "the king is turned and a five is drawn");
    tab.act(play::Msg::NewDeck);
    assert_eq!(running(&tab), Count::ZERO);
}

#[test]
fn the_table_asks_for_the_count_and_says_what_it_was() {
    let mut tab = Tab::practice("table=simple&cards=T,9,K,8");
    tab.act(Preference::Count(CountDisplay::Asked));
    tab.deal();
    assert_eq!(tab.model.count_check(), None);
    tab.act(play::Msg::Move(Move::Stand));
    tab.act(Msg::CountAnswer(Some("−2".to_owned())));
    tab.act(Msg::CountAnswer(None));
    assert_eq!(
        tab.model.count_check().unwrap().reply.unwrap().0,
        "Right: the running count is −2, a true count of −3."
    );
}

#[test]
fn the_coach_judges_by_the_indices_and_checks_the_bet() {
    // A first round of small cards leaves a high count, at which 12 stands against a 3.
    let mut tab = Tab::practice("table=single-deck&coach=mistakes&cards=2,4,2,4,5,4,5,5,3,3,7,3,5,9");
    tab.act(Preference::Standard(Standard::Counting(System::HiLo)));
    tab.deal();
    for choice in moves("hit hit hit stand") {
        tab.act(play::Msg::Move(choice));
    }
    tab.deal();
    let coach = |tab: &Tab| tab.model.coaching().unwrap().correction().unwrap();
    assert_eq!(tab.play().position().unwrap().up, Value::Three);
    assert_eq!(coach(&tab), "Your ramp bets $80. The true count was +12, and you bet $10.");
    tab.act(play::Msg::Move(Move::Hit));
    assert!(coach(&tab).starts_with("Standing was better"), "{}", coach(&tab));
}

#[test]
fn each_lesson_is_won_by_doing_as_it_says() {
    let told = ["stand", "hit hit stand", "stand", "hit", "double"];
    for (number, made) in (1..=LESSONS.len()).zip(told) {
        let mut tab = Tab::practice(&format!("lesson={number}"));
        tab.deal();
        for choice in moves(made) {
            tab.act(play::Msg::Move(choice));
            assert_eq!(tab.model.coaching().unwrap().correction(), None, "lesson {number}");
        }
        assert_eq!(tab.play().game().tally().won, 1, "lesson {number}");
    }
}
