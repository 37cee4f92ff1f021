//! Each day with a daily or a daily mission brings a postcard.

use std::collections::BTreeSet;
use std::path::Path;

use tilefair_app::rewards::postcards::{self, ALBUM_SIZE};

use crate::fake_shell::{Browser, Tab};

fn chapters(tab: &mut Tab) -> Vec<String> {
    postcards::received(&tab.go("today").state.context).into_iter().map(|postcard| postcard.chapter).collect()
}

fn wins_a_postcard(tab: &mut Tab, daily: &str) -> bool {
    tab.go(daily).win().result().gains.iter().any(|gain| gain.words == "A postcard has come for you!")
}

#[test]
fn only_a_days_first_daily_brings_one_and_two_devices_count_each_day_once() {
    let mut tab = Browser::new().open("");
    let dailies = ["snow/daily/2027-01-04", "blocks/daily/2027-01-04"];
    assert_eq!(dailies.map(|daily| wins_a_postcard(&mut tab, daily)), [true, false]);
    let (first, backup) = (chapters(&mut tab), tab.export());

    let mut other = Browser::new().on("2027-01-06").open("");
    assert!(wins_a_postcard(&mut other, "snow/daily/2027-01-06"));
    let both = chapters(other.open_file("backup.json", &backup).open_file("backup.json", &backup));
    assert_eq!((first.len(), both.len(), &both[0]), (1, 2, &first[0]));
}

#[test]
fn a_daily_mission_brings_its_days_postcard_and_a_weekly_or_swapped_one_does_not() {
    let levels = [
        r#""daily/snow/2026-12-01":{"done":true,"on_time":true}"#,
        r#""mission/fruit/2026-12-01/fruit_cleared":{"done":true}"#,
        r#""mission/fruit/2026-12-02/fruit_cleared":{"done":true}"#,
        r#""mission/fruit/2026-12-03/fruit_cleared":{"skipped":true}"#,
        r#""mission/fruit/2026-W50/fruit_cleared":{"done":true}"#,
    ];
    let fields = format!(r#""bests":{{}},"levels":{{{}}}"#, levels.join(","));
    assert_eq!(chapters(&mut Browser::new().storing("progress", &fields).open("")).len(), 2);
}

#[test]
fn the_album_fills_with_pictures_that_all_differ() {
    let days = (1..=31).map(|day| format!(r#""daily/snow/2026-12-{day:02}":{{"done":true,"on_time":true}}"#));
    let fields = format!(r#""bests":{{}},"levels":{{{}}}"#, days.collect::<Vec<_>>().join(","));
    let mut tab = Browser::new().storing("progress", &fields).open("today");
    let album = postcards::received(&tab.state.context);
    assert_eq!(album.iter().map(|postcard| &postcard.picture).collect::<BTreeSet<_>>().len(), ALBUM_SIZE);
    for postcard in album {
        assert!(Path::new(&format!("../../games/{}/art/{}", postcard.game.name(), postcard.picture)).is_file());
    }
    assert!(!wins_a_postcard(&mut tab, "snow/daily/2027-01-04"));
}
