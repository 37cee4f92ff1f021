//! The sets of pieces and the backdrops that chapters earn.

use tilefair_app::rewards::looks::{LookKind, LookOffer, chosen_backdrop};
use tilefair_app::{Message, overlays};
use tilefair_registry::GAMES;
use tilefair_scene::Sheets;

use crate::boosters::after_winning;
use crate::fake_shell::{Browser, Tab};
use crate::samples::game;

pub fn offers(tab: &mut Tab, name: &str, kind: LookKind) -> Vec<LookOffer> {
    kind.offers(&tab.send(Message::ShowOptions).state.context, game(name))
}

#[test]
fn a_look_is_earned_by_chapters_and_stays_chosen() {
    let mut tab = after_winning("fruit", 20).open("fruit/play/zen");
    let pieces = offers(&mut tab, "fruit", LookKind::Pieces);
    let shown: Vec<_> = pieces.iter().map(|offer| (offer.name, offer.is_chosen, offer.lock.as_deref())).collect();
    assert_eq!(shown, [("Classic", true, None), ("Felt", false, None), ("Neon", false, Some("Finish 3 chapters"))]);
    let backdrops = offers(&mut tab, "fruit", LookKind::Backdrop);
    tab.send(pieces[1].choose.clone()).send(backdrops[1].choose.clone()).reload();
    assert_eq!(overlays(&tab.state, game("fruit")), ["fruit_felt"]);
    assert_eq!(chosen_backdrop(&tab.state.context, game("fruit")), Some("felt"));
    tab.send(pieces[0].choose.clone()).send(backdrops[0].choose.clone());
    assert!(overlays(&tab.state, game("fruit")).is_empty());
    assert_eq!(chosen_backdrop(&tab.state.context, game("fruit")), None);
}

#[test]
fn what_was_free_is_free_and_an_earlier_choice_stands() {
    let settings = r#""look":{"choices":{"stars-shapes":"sea","stars-theme":"forest","fruit-theme":"../x"}}"#;
    let mut tab = Browser::new().storing("settings", settings).open("stars/play/classic");
    assert_eq!(overlays(&tab.state, game("stars")), ["stars_sea"]);
    assert_eq!(["stars", "fruit"].map(|name| chosen_backdrop(&tab.state.context, game(name))), [Some("forest"), None]);
    for kind in [LookKind::Pieces, LookKind::Backdrop] {
        assert_eq!(offers(&mut tab, "stars", kind).iter().filter(|offer| offer.lock.is_none()).count(), 4);
    }
}

#[test]
fn every_look_has_a_name_and_art_that_fits_its_games_sheet() {
    for info in GAMES.ids().map(|game| GAMES[game].info) {
        let name = info.id.name();
        let read = |file: String| {
            std::fs::read_to_string(format!("{}/../../games/{name}/art/{file}.svg", env!("CARGO_MANIFEST_DIR")))
                .unwrap()
        };
        let earned = |looks: &[tilefair_module::Look]| {
            looks.iter().copied().filter(|look| look.chapters > 0).collect::<Vec<_>>()
        };
        assert!(earned(info.piece_sets).len() >= 2 && earned(info.piece_sets) == earned(info.backdrops));
        for look in info.backdrops {
            assert!(info.text(&format!("backdrop_{}", look.id)).is_some());
            assert!(read(format!("worlds/{}", look.id)).starts_with("<svg"));
        }
        let own = read("sprites".to_owned());
        for look in info.piece_sets {
            assert!(info.text(&format!("pieces_{}", look.id)).is_some());
            let (sheet, prefix) = (read(format!("pieces/{}", look.id)), format!("{name}_{}-", look.id));
            assert!(look.chapters == 0 || Sheets::element(&sheet, &format!("{prefix}emblem")).is_some());
            for symbol in Sheets::symbols_of(&sheet).filter(|(id, _)| !id.starts_with(&prefix)) {
                assert!(Sheets::symbols_of(&own).any(|replaced| replaced == symbol), "{symbol:?} in {}", look.id);
            }
            for id in Sheets::references(&sheet) {
                assert!(id.starts_with(&prefix) && Sheets::element(&sheet, id).is_some(), "{id} in {}", look.id);
            }
        }
    }
}
