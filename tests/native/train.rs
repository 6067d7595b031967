//! The drills, their schedule, and counting at the table.

use game_of_21::cards::{CardSet, Value};
use game_of_21::game::{Move, Preset, Rules};
use game_of_21::odds::Decision;
use game_of_21::preferences::{CountDisplay, Flash, Preference, ProfileChange};
use game_of_21::review::Timestamp;
use game_of_21::screens::play::{BetEdit, PlayMsg};
use game_of_21::screens::train::{Grade, TrainMsg, TrainScreen};
use game_of_21::state::{Crew, Effect, GameRequest, Key, Msg, SharedMsg};
use game_of_21::strategy::{Analysis, Count, Profile, Row, System};
use game_of_21::train::{Course, Filter, LESSONS, Question, Syllabus, Topic};
use rand::RngExt;
use rand::seq::IndexedRandom;
use strum::VariantArray;

use crate::support::{bets, counting, dice, moves, table};
use crate::tab::{Disk, Tab, key};

fn count_by(system: System) -> Preference {
    Preference::Profile(ProfileChange::Use(Profile::of(system).into()))
}

const NOW: Timestamp = Timestamp(0);

fn syllabus(rules: &Rules) -> Syllabus {
    Syllabus::of_chart(&Analysis::of(rules, rules.pack().counts()).unwrap().chart)
}

fn shown(tab: &Tab) -> &TrainScreen {
    tab.screen()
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
    let unusual =
        [("vegas", "charlie=7"), ("free-bet", "double-cards=any&hsa=yes"), ("spanish", "decks=2&hands=1")];
    let unusual = unusual.map(|(preset, changes)| table(preset, changes).rules);
    for rules in Preset::VARIANTS.iter().map(|preset| preset.rules()).chain(unusual) {
        let dice = &mut dice(1);
        let mut longer_hands = 0;
        for topic in syllabus(&rules).0 {
            let Question { position, round, .. } =
                Question::deal(&rules, &topic, dice).ok_or(topic.subject).unwrap();
            let decision = position.decision();
            assert!(decision.case == topic.subject.case || topic.drawn_share > 0.0);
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
    let worst = tab.shared().history().ledger().accounts(game_of_21::review::Span::AllTime)[0].habits.clone();
    tab.act(SharedMsg::Navigated("#/train?table=simple&drill=strategy".to_owned()));
    let subject = shown(&tab).hand.as_ref().unwrap().topic.subject;
    assert!(worst.iter().any(|habit| (habit.slip.row, habit.slip.up) == (subject.row, subject.up)));
}

#[test]
fn a_filter_keeps_to_its_hands() {
    let mut tab = Tab::open("#/train?table=vegas&drill=strategy", Disk::new());
    for filter in [Filter::Soft, Filter::Pairs, Filter::Surrender] {
        tab.act(TrainMsg::Filter(filter));
        for _ in 0..30 {
            let position = shown(&tab).hand.as_ref().unwrap().position;
            let decision = Decision::new(&position.hand, position.up);
            assert!(match filter {
                Filter::Soft => decision.total.is_soft(),
                Filter::Pairs => decision.pair.is_some(),
                _ => (12..=17).contains(&decision.total.points()) && !decision.total.is_soft(),
            });
            tab.act(TrainMsg::Move(Move::Stand));
            tab.act(TrainMsg::Proceed);
        }
    }
    assert_eq!(shown(&tab).score.asked, 90);
}

#[test]
fn a_count_that_cannot_be_read_is_asked_again_and_not_scored() {
    let mut tab = Tab::open("#/train?table=vegas&drill=running", Disk::new());
    tab.act(count_by(System::WongHalves));
    let mut tab = Tab::open("#/train?table=vegas&drill=running", tab.stored);
    tab.act(TrainMsg::Proceed);
    let count: Count = shown(&tab).cards().iter().map(|&card| System::WongHalves.tag_of(card)).sum();
    for (typed, grade, asked) in
        [("lots", Grade::Unread, 0), (&count.to_string().replace('.', ","), Grade::Right, 1)]
    {
        tab.act(TrainMsg::Type(typed.to_owned()));
        tab.act(TrainMsg::Proceed);
        assert_eq!((shown(&tab).feedback.as_ref().unwrap().0, shown(&tab).score.asked), (grade, asked));
    }
}

#[test]
fn indices_are_derived_once_and_then_kept() {
    let tab = Tab::open("#/chart?table=simple&count=hi-lo", Disk::new());
    let mut again = Tab::open("#/help", tab.stored);
    again.send(SharedMsg::Navigated("#/chart?table=simple&count=hi-lo".to_owned()));
    assert!(again.shared().answers().index_progress().is_none());
    assert_eq!(
        again.pending.iter().filter(|effect| matches!(effect, Effect::Work { crew: Crew::Odds, .. })).count(),
        1
    );
}

#[test]
fn the_count_is_of_the_cards_shown_and_starts_again_at_a_shuffle() {
    let mut tab = Tab::practice("table=simple&cut=45&cards=2,3,4,K,5,6,A,K");
    let running = |tab: &Tab| tab.table().count(tab.shared()).unwrap().running;
    tab.deal();
    assert_eq!(running(&tab), Count::whole(3), "the face-down king is not counted");
    tab.act(PlayMsg::Move(Move::Stand));
    assert_eq!(running(&tab), Count::whole(3), "the king is turned and a five is drawn");
    tab.act(GameRequest::NewDeck);
    assert_eq!(running(&tab), Count::ZERO);
}

#[test]
fn the_table_asks_for_the_count_and_says_what_it_was() {
    let mut tab = Tab::practice("table=simple&cards=T,9,K,8");
    tab.act(Preference::Count(CountDisplay::Asked));
    tab.deal();
    assert_eq!(tab.table().count_check(tab.shared()), None);
    tab.act(PlayMsg::Move(Move::Stand));
    tab.act(PlayMsg::TypeCount("−2".to_owned()));
    tab.act(PlayMsg::CheckCount);
    assert_eq!(
        tab.table().count_check(tab.shared()).unwrap().reply.unwrap().0,
        "Right: the running count is −2, a true count of −3."
    );
}

#[test]
fn the_coach_judges_by_the_indices_and_checks_the_bet() {
    // A first round of small cards leaves a high count, at which 12 stands against a 3.
    let mut tab = Tab::practice("table=single-deck&coach=mistakes&cards=2,4,2,4,5,4,5,5,3,3,7,3,5,9");
    tab.act(Preference::Standard(counting(System::HiLo)));
    tab.deal();
    for choice in moves("hit hit hit stand") {
        tab.act(PlayMsg::Move(choice));
    }
    tab.deal();
    let coach = |tab: &Tab| tab.correction().unwrap();
    assert_eq!(tab.play().position().unwrap().up, Value::Three);
    assert_eq!(coach(&tab), "Your ramp bets $80. The true count was +12, and you bet $10.");
    tab.act(PlayMsg::Move(Move::Hit));
    assert!(coach(&tab).starts_with("Standing was better"), "{}", coach(&tab));
}

#[test]
fn each_lesson_is_won_by_doing_as_it_says() {
    let told = ["stand", "hit hit stand", "stand", "hit", "double"];
    for (number, made) in (1..=LESSONS.len()).zip(told) {
        let mut tab = Tab::practice(&format!("lesson={number}"));
        tab.deal();
        for choice in moves(made) {
            tab.act(PlayMsg::Move(choice));
            assert_eq!(tab.correction(), None, "lesson {number}");
        }
        assert_eq!(tab.play().game().tally().won, 1, "lesson {number}");
    }
}

#[test]
fn a_lesson_speaks_only_of_cards_that_are_there() {
    let mut tab = Tab::practice("lesson=1");
    for msg in
        [Msg::from(PlayMsg::Bet(BetEdit::AddSpot)), GameRequest::NewDeck.into(), GameRequest::Quit.into()]
    {
        tab.act(msg);
    }
    tab.deal();
    assert!(tab.table().lesson_words(tab.shared()).unwrap().contains("you have 20"));
    assert_eq!(tab.play().position().unwrap().hand.total().points(), 20);
    tab.act(PlayMsg::Move(Move::Split));
    while tab.table().after_lesson(tab.shared()).is_none() {
        assert_eq!(
            tab.table().lesson_words(tab.shared()).unwrap(),
            "1 of 5. The lesson said to stand. Play this hand out: Hint will help."
        );
        tab.act(PlayMsg::Move(Move::Stand));
    }
    assert!(
        tab.table()
            .lesson_words(tab.shared())
            .unwrap()
            .starts_with("1 of 5. The lesson said to stand. The higher")
    );
    tab.act(PlayMsg::RepeatLesson);
    assert!(tab.table().lesson_words(tab.shared()).unwrap().ends_with("press Deal."));
}

#[test]
fn every_miss_comes_back_after_four_hands_however_little_it_costs() {
    let (syllabus, dice) = (syllabus(&Preset::Vegas.rules()), &mut dice(2));
    for missed in syllabus.0.iter().step_by(7) {
        let mut course = Course::default();
        course.answer(
            missed,
            missed.gaps.iter().min_by(|one, other| one.1.total_cmp(&other.1)).map(|gap| gap.0),
            NOW,
        );
        let mut ask = || {
            let topic = syllabus.next(&course, Filter::All, NOW, dice).unwrap();
            course.answer(topic, None, NOW);
            topic == missed
        };
        assert_eq!([(); 5].map(|()| ask()), [false, false, false, false, true], "{:?}", missed.subject);
    }
}

#[test]
fn training_remembers_its_table_and_keeps_its_course_when_only_the_limits_change() {
    let mut tab = Tab::seated(Preset::Simple);
    tab.go("#/train");
    assert_eq!(shown(&tab).table.preset, Preset::Simple);
    tab.go("#/train?table=atlantic&drill=strategy");
    let subject = shown(&tab).hand.as_ref().unwrap().topic.subject;
    tab.act(TrainMsg::Move(Move::Stand));
    let tab = Tab::open("#/train", tab.stored);
    assert_eq!(shown(&tab).table.preset, Preset::Atlantic);
    let has_met =
        |changes| tab.shared().progress().course(&table("atlantic", changes).rules).skill(subject).is_some();
    assert!(has_met("min=25&max=none&cut=52") && !has_met("soft17=hit"));
}

#[test]
fn a_wrong_answer_in_the_index_drill_is_named_as_the_wrong_one() {
    let mut tab = Tab::open("#/train?table=simple&drill=indices", Disk::new());
    while !shown(&tab).is_correcting() {
        tab.act(TrainMsg::Move(Move::Stand));
    }
    let (_, said) = shown(&tab).feedback.as_ref().unwrap();
    assert!(said.starts_with("Stand is wrong at ") && said.contains(": the move is Hit."), "{said}");
}

#[test]
fn each_card_is_shown_once_however_the_settings_change_in_mid_run() {
    let mut tab = Tab::open("#/train?table=vegas&drill=running", Disk::new());
    let mut seen = Vec::new();
    tab.act(TrainMsg::Flash(Flash { cards: 1, millis: None }));
    tab.act(TrainMsg::Proceed);
    for cards in [4, 2, 3].into_iter().cycle().take(5) {
        tab.act(TrainMsg::Flash(Flash { cards, millis: None }));
        seen.extend(shown(&tab).shown.clone());
        tab.act(TrainMsg::Proceed);
    }
    tab.send(TrainMsg::Flash(Flash { cards: 4, millis: Some(500) }));
    while !tab.pending.is_empty() {
        let in_view = shown(&tab).shown.clone();
        tab.step();
        seen.extend(in_view.clone().filter(|_| in_view != shown(&tab).shown));
    }
    assert!(shown(&tab).is_asking() && seen.iter().copied().eq(0..24), "{seen:?}");
}

#[test]
fn keys_typed_while_the_table_asks_for_the_count_answer_it() {
    let mut tab = Tab::practice("table=simple&cards=T,9,K,8");
    tab.act(Preference::Count(CountDisplay::Asked));
    tab.play_round("stand");
    for msg in [key('+'), key('5'), Msg::Key(Key::Enter)] {
        tab.act(msg);
    }
    assert!(tab.table().count_check(tab.shared()).unwrap().reply.unwrap().0.starts_with("Not quite"));
    tab.act(Msg::Key(Key::Enter));
    assert_eq!(tab.play().game().bets(), &bets(&[10]));
    assert!(tab.play().view().deck.left < 48);
}

#[test]
fn a_drill_outlasts_a_detour_and_its_cards_go_on() {
    let link = "#/train?table=vegas&drill=running";
    let mut tab = Tab::open(link, Disk::new());
    tab.send(TrainMsg::Proceed);
    let cards = shown(&tab).cards().to_vec();
    tab.go("#/help");
    tab.go(link);
    assert!(shown(&tab).cards() == cards && shown(&tab).is_asking());
    // Another system makes the answer another.
    tab.go("#/settings");
    tab.act(count_by(System::Zen));
    tab.go(link);
    assert_ne!(shown(&tab).cards(), cards);
}
