//! A host has every pose, and feels with the player.

use tilefair_app::{Host, Pose};
use tilefair_registry::GAMES;
use tilefair_scene::Sheets;

use crate::fake_shell::Browser;

#[test]
fn every_host_has_every_pose_and_all_that_they_refer_to() {
    let tab = Browser::new().open("");
    for game in GAMES.ids() {
        let host = Host::of(&tab.state.context, game).unwrap();
        let sheet = std::fs::read_to_string(format!("../../games/{}/art/host.svg", game.name())).unwrap();
        let symbols: Vec<&str> = Sheets::symbols_of(&sheet).map(|(id, _)| id).collect();
        let blinks = Pose::ALL.into_iter().filter_map(|pose| host.blink(pose));
        assert_eq!(symbols, Pose::ALL.map(|pose| host.symbol(pose)).into_iter().chain(blinks).collect::<Vec<_>>());
        for id in Sheets::references(&sheet) {
            assert_eq!(sheet.matches(&format!(" id=\"{id}\"")).count(), 1, "{id}");
        }
    }
}

#[test]
fn the_host_teaches_and_is_then_glad_of_a_win() {
    let mut tab = Browser::new().open("snow/level/first-light");
    assert_eq!(tab.screen().pose(), Pose::Teach);
    assert_eq!(tab.win().wait(5000.0).screen().pose(), Pose::Glad);
}

#[test]
fn the_host_worries_over_the_last_moves_is_glad_of_a_big_one_and_is_sorry_for_a_loss() {
    let keys = "mode = 'challenge'\nmoves = 4\ntarget = 90000\nboard = \"RGGGGBYP\\nRGGGGBYP\"";
    let mut tab = Browser::new().paste(&format!("format = 1\ngame = 'stars'\n{keys}"));
    assert_eq!(tab.rest().screen().pose(), Pose::Idle);
    assert_eq!(tab.play("h1").screen().pose(), Pose::Worried);
    assert_eq!(tab.make("b1").screen().pose(), Pose::Glad);
    assert_eq!(tab.wait(3000.0).screen().pose(), Pose::Worried);
    assert_eq!(tab.play("a1 a1 bomb:a1").screen().pose(), Pose::Sorry);
}
