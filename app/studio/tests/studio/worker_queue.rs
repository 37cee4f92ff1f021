//! When the worker is asked, ignored or replaced.

use tilefair_studio::{EditorMessage, Headline, StudioEffect, StudioMessage, WorkerEvent};

use crate::maker::Maker;
use crate::{TWO_POPS, level};

fn last_timer(maker: &Maker) -> WorkerEvent {
    let timer = |effect: &StudioEffect| match effect {
        StudioEffect::StartWorkerTimer { timer, .. } => Some(WorkerEvent::TimerEnded(*timer)),
        _ => None,
    };
    maker.last(timer).unwrap()
}

fn workers_started(maker: &Maker) -> usize {
    maker.effects.iter().filter(|effect| matches!(effect, StudioEffect::StartWorker)).count()
}

#[test]
fn a_reply_about_an_earlier_text_is_dropped() {
    let mut maker = Maker::editing(&level("stars", TWO_POPS));
    maker.set("Pops", "1");
    maker.work_once();
    assert!(maker.editor().report.is_none());
    maker.work_once();
    assert_eq!(maker.editor().fresh_report().unwrap().casual.wins, 0);
}

#[test]
fn only_a_worker_that_keeps_a_newer_job_waiting_is_replaced() {
    let mut maker = Maker::editing(&level("stars", TWO_POPS));
    maker.set("Pops", "3");
    let outlived = last_timer(&maker);
    maker.work_once();
    maker.set("Pops", "4");
    maker.send(StudioMessage::Worker(outlived));
    assert_eq!(workers_started(&maker), 1);
    maker.send(StudioMessage::Worker(last_timer(&maker)));
    maker.work();
    assert_eq!((workers_started(&maker), maker.editor().fresh_report().unwrap().is_done), (2, true));
}

#[test]
fn a_worker_that_fails_is_reported_and_the_level_can_still_be_shared() {
    let mut maker = Maker::editing(&level("stars", TWO_POPS));
    maker.send(StudioMessage::Worker(WorkerEvent::Failed));
    assert!(matches!(maker.editor().headline(), Headline::Fault(why) if why.contains("their worker stopped")));
    assert!(maker.editor().publishing().can_share);
    maker.edit(EditorMessage::Type(level("stars", &format!("moves = 5\n{TWO_POPS}"))));
    maker.work();
    assert!(matches!(maker.editor().headline(), Headline::Verdict(..)));
}

#[test]
fn leaving_the_studio_ends_the_study() {
    let mut maker = Maker::editing(&level("stars", TWO_POPS));
    maker.send(StudioMessage::Leave);
    assert_eq!([maker.work_once(), maker.work_once()], [true, false]);
}
