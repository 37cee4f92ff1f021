//! The streak, and this week as a string of lamps.

use sycamore::prelude::*;
use sycamore::web::tags::{div, li, ol, p, section, span};
use tilefair_app::Context;
use tilefair_app::streak::{Streak, StreakDay};
use tilefair_app::text::today as text;
use tilefair_levels::calendar::Week;

use crate::{locale, widgets};

pub(super) fn view(context: &Context) -> View {
    let (today, monday) = (context.today(), Week::of(context.today()).first_day());
    let streak = Streak::of(context.progress(), today);
    let lamp = |((name, day), place): ((String, StreakDay), i64)| -> View {
        let date = monday.add_days(place);
        let spoken = context.device.dates.day(date);
        let (class, face, spoken) = match day {
            StreakDay::Kept => ("kept", Some("ui-check"), text::day_kept(spoken)),
            StreakDay::Forgiven => ("forgiven", Some("ui-shield"), text::day_forgiven(spoken)),
            StreakDay::Empty => ("", None, text::day_empty(spoken)),
        };
        li().class(if date == today { format!("{class} now") } else { class.to_owned() })
            .children((
                span().class("lamp").children(face.map(widgets::icon)),
                span().attr("aria-hidden", "true").children(name),
                (date <= today).then(|| View::from(span().class("unseen").children(spoken))),
            ))
            .into()
    };
    let week: Vec<View> = locale::weekdays(monday).into_iter().zip(streak.week).zip(0..).map(lamp).collect();
    let count = div().class("streak-days").role("img").attr("aria-label", text::streak_spoken(streak.days)).children((
        widgets::icon("ui-flame"),
        span().class("lettered").children(streak.days.to_string()),
        span().children(text::streak(streak.days)),
    ));
    section()
        .class(if streak.is_kept_today { "streak-board lit" } else { "streak-board" })
        .children((count, ol().children(week), p().children(streak.advice())))
        .into()
}
