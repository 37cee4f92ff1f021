//! Sharing a level or a result. The link and the picture go separately, because some iOS apps drop one of the two.

use sycamore::prelude::*;
use sycamore::web::tags::{div, img, p};
use tilefair_app::dialog::ShareOffer;
use tilefair_app::text::sharing as text;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, File, FilePropertyBag, ShareData, Url};

use super::share_card;
use crate::dom::{self, window};
use crate::shell::Shell;
use crate::{link_box, sharing, widgets};

/// What Discord takes.
const LONGEST_MESSAGE: usize = 2000;

pub(super) fn view(shell: Shell, offer: ShareOffer) -> View {
    let about = if offer.game.is_some() { text::about_game() } else { text::about_level() };
    let address = sharing::address_of(&offer.fragment);
    let about = if address.len() + offer.words.len() < LONGEST_MESSAGE { about } else { text::about_long() };
    let (picture, said) = (create_signal(None::<Blob>), create_signal(link_box::caveat_or(about)));
    let link = link_box::view(address, offer.words.clone(), said);
    let (game, mut waiting) = (offer.level.game(), Some(offer));
    create_effect(move || {
        let Some(offer) = waiting.take_if(|_| shell.art().has_board(game)) else { return };
        spawn_local(async move {
            let blob = share_card::draw(shell, &offer.level, offer.game.as_ref()).await.ok();
            if picture.is_alive() {
                shell.run(|| picture.set(blob));
            }
        });
    });

    let can_send = dom::blob_of("", "image/png").as_ref().and_then(as_share).is_some();
    let send = can_send.then(|| {
        let send = widgets::labelled("blue", "ui-share", text::send_picture(), move || {
            if let Some((data, blob)) = picture.get_clone().and_then(|blob| Some((as_share(&blob)?, blob))) {
                let sending = sharing::send(&data);
                spawn_local(async move {
                    if !sending.await {
                        dom::download(&blob, text::card_file());
                    }
                });
            }
        });
        send.disabled(move || picture.with(Option::is_none))
    });
    let save = widgets::labelled("blue", "ui-download", text::save_card(), move || {
        picture.with(|blob| blob.iter().for_each(|blob| dom::download(blob, text::card_file())));
    });
    let choices = div().class("choices").children((
        link,
        div()
            .class("actions wrapping")
            .children((widgets::maybe(send), save.disabled(move || picture.with(Option::is_none)))),
        p().class("standing").role("status").children(move || said.get()),
    ));
    let card = move || picture.get_clone().as_ref().and_then(preview).unwrap_or_else(|| text::making_card().into());
    (div().class("result-card").children(card), choices).into()
}

fn preview(picture: &Blob) -> Option<View> {
    let address = Url::create_object_url_with_blob(picture).ok()?;
    let view = img().src(address.clone()).alt(text::card()).into();
    on_cleanup(move || drop(Url::revoke_object_url(&address)));
    Some(view)
}

/// `None` where the device's sheet takes no picture.
fn as_share(picture: &Blob) -> Option<ShareData> {
    let (navigator, options, data) = (window().navigator(), FilePropertyBag::new(), ShareData::new());
    options.set_type("image/png");
    let file =
        File::new_with_blob_sequence_and_options(&js_sys::Array::of1(picture), text::card_file(), &options).ok()?;
    data.set_files(&js_sys::Array::of1(&file));
    (dom::has(&navigator, "canShare") && navigator.can_share_with_data(&data)).then_some(data)
}
